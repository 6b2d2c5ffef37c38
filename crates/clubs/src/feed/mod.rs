//! What a server's sockets are told of their clubs. However many they are, the server reads the
//! revisions of the clubs that they follow five times a second, and a club once for each rise.

mod follower;
mod presence;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

pub use self::follower::{ClubFollower, ClubUpdate};
use crate::games::{ClubGame, personal_data};
use crate::lobby::challenges::Challenge;
use crate::{Change, Clubs, Result, json};

const LOOK_EVERY: Duration = Duration::from_millis(200);
const REPORT_PRESENCE_EVERY: Duration = Duration::from_millis(500);
const REMOVE_ROOMS_EVERY: Duration = Duration::from_secs(5);

/// A club at one revision or later. A deleted club is empty.
#[derive(Default)]
pub(crate) struct ClubState {
    revision: i64,
    pub chat: bool,
    /// The hash of each token that works.
    pub tokens: HashSet<String>,
    /// By member.
    pub names: HashMap<String, String>,
    games: Vec<ClubGame>,
    challenges: Vec<Challenge>,
}

/// The name of each member who is here.
type Here = Arc<BTreeMap<String, String>>;

#[derive(Default)]
pub(crate) struct Feed {
    /// `None` until it has been read.
    pub state: watch::Sender<Option<Arc<ClubState>>>,
    here: watch::Sender<Here>,
    /// The club's own sockets on this server, by member. Wall links are under the empty id.
    sockets: Mutex<BTreeMap<String, usize>>,
}

impl Feed {
    fn sockets(&self) -> MutexGuard<'_, BTreeMap<String, usize>> {
        self.sockets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub(crate) struct Feeds(Mutex<HashMap<String, Arc<Feed>>>);

impl Feeds {
    /// It is kept up to date for as long as it is held.
    pub fn of(&self, club: &str) -> Arc<Feed> {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(club.into())
            .or_default()
            .clone()
    }

    fn followed(&self) -> HashMap<String, Arc<Feed>> {
        let mut feeds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        feeds.retain(|_, feed| Arc::strong_count(feed) > 1);
        feeds.clone()
    }
}

/// For `JSON_ROWS`.
fn ids_of(feeds: &HashMap<String, Arc<Feed>>) -> String {
    json(&feeds.keys().map(|club| [club]).collect::<Vec<_>>())
}

impl Clubs {
    /// Never returns. A failure has been logged, and the next look tries again.
    pub async fn tend_feeds(self: Arc<Self>) {
        let revisions = async {
            loop {
                sleep(LOOK_EVERY).await;
                let _ = self.follow_revisions().await;
            }
        };
        let presence = async {
            let mut has_rows = false;
            loop {
                sleep(REPORT_PRESENCE_EVERY).await;
                has_rows = self.share_presence(has_rows).await.unwrap_or(true);
            }
        };
        let removals = async {
            loop {
                sleep(REMOVE_ROOMS_EVERY).await;
                let _ = self.remove_deleted_rooms().await;
            }
        };
        tokio::join!(revisions, presence, removals);
    }

    async fn follow_revisions(&self) -> Result<()> {
        let feeds = self.feeds.followed();
        if feeds.is_empty() {
            return Ok(());
        }
        let ids = ids_of(&feeds);
        // A database that takes no writes can still be followed.
        let _ = self.tend_lobbies(&ids).await;
        let sql =
            "SELECT id, revision, chat FROM clubs WHERE id IN (SELECT value ->> 0 FROM JSON_ROWS)";
        let rows = self.read::<(String, i64, i64)>(sql, args![&ids]).await?;
        let clubs: HashMap<_, _> =
            rows.into_iter().map(|(id, revision, chat)| (id, (revision, chat == 1))).collect();
        for (club, feed) in feeds {
            let (revision, chat) = clubs.get(&club).copied().unwrap_or_default();
            let known = feed.state.borrow().as_ref().map(|state| state.revision);
            if known != Some(revision)
                && let Ok(state) = self.read_state(&club, revision, chat).await
            {
                feed.state.send_replace(Some(Arc::new(state)));
            }
        }
        Ok(())
    }

    async fn read_state(&self, club: &str, revision: i64, chat: bool) -> Result<ClubState> {
        let sql = "SELECT token_hash, id, name FROM members WHERE club = $1
            UNION ALL SELECT token_hash, '', '' FROM wall_links WHERE club = $1";
        let rows = self.read::<(String, String, String)>(sql, args![club]).await?;
        let (tokens, mut names): (_, HashMap<_, _>) =
            rows.into_iter().map(|(hash, id, name)| (hash, (id, name))).unzip();
        names.remove("");
        let (games, challenges) = (self.open_games(club).await?, self.challenges(club).await?);
        Ok(ClubState { revision, chat, tokens, names, games, challenges })
    }

    async fn remove_deleted_rooms(&self) -> Result<()> {
        while self.read_one::<()>("SELECT room FROM rooms_to_remove LIMIT 1", &[]).await?.is_some()
        {
            let mut change = Change::unannounced(&self.sql).await?;
            personal_data::remove_rooms(&mut change).await?;
            change.commit().await?;
            sleep(LOOK_EVERY).await;
        }
        Ok(())
    }
}
