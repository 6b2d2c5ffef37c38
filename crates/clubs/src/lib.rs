//! Clubs. Internal to the `damier` binary: the routes are a stable interface, these items are not.
//!
//! Each route is a function of a [`Caller`] and a request, declared once in [`declare`] with the
//! least [`Role`] that may use it. Nothing here knows HTTP.

damier_words::catalogue!(translated);

/// A statement's parameters.
macro_rules! args {
    ($($arg:expr),* $(,)?) => { &[$(damier_rooms::Arg::from($arg)),*] };
}

mod access;
mod change;
mod club;
mod feed;
mod games;
mod homework;
pub mod limits;
mod lobby;
mod members;
mod refusal;
mod registry;
mod rooms;
mod routes;
mod spreadsheet;
mod tournaments;

use std::sync::Arc;

use damier_rooms::{Arg, RoomId, Rooms, Row, Sql};

pub use self::access::{Caller, Identity, Role};
use self::change::Change;
pub use self::feed::{ClubFollower, ClubUpdate};
pub use self::games::pdn::{result_view, room_pdn};
pub use self::games::ratings::Ratings;
pub use self::games::{ClubGame, TournamentPlace};
pub use self::members::Link;
pub use self::refusal::{ClubReason, Refusal};
pub use self::registry::{ListedClub, NewClub, Registry};
pub use self::rooms::{AccessWatcher, NewClubRoom, RoomAccess};
pub use self::routes::{Route, Router, declare};
pub use self::tournaments::tournament_status;

type Result<T, E = Refusal> = std::result::Result<T, E>;

/// All the clubs in the rooms' database.
pub struct Clubs {
    sql: Sql,
    rooms: Arc<Rooms>,
    tournaments: tournaments::Recent,
    feeds: feed::Feeds,
    rating_cache: games::ratings::RatingCache,
    /// Held while a file of games is written, so that many at once cannot crowd out moves.
    exporting: tokio::sync::Mutex<()>,
}

impl Clubs {
    pub fn new(rooms: Arc<Rooms>) -> Arc<Self> {
        Arc::new(Self {
            sql: rooms.sql(),
            rooms,
            tournaments: Default::default(),
            feeds: Default::default(),
            rating_cache: Default::default(),
            exporting: Default::default(),
        })
    }

    /// Sees what is committed. During a [`Change`], that is the club as the change found it.
    async fn read<T: Row>(&self, sql: &str, args: &[Arg<'_>]) -> Result<Vec<T>> {
        Ok(self.sql.read(sql, args).await?)
    }

    async fn read_one<T: Row>(&self, sql: &str, args: &[Arg<'_>]) -> Result<Option<T>> {
        Ok(self.read(sql, args).await?.into_iter().next())
    }
}

/// For a club or anything in one. It is spelled as a room's is.
fn random_id() -> String {
    RoomId::random().to_string()
}

/// For `JSON_ROWS`, or a column that holds JSON.
fn json(value: &(impl serde::Serialize + ?Sized)) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
