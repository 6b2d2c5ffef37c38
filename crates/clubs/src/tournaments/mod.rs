//! A club's tournaments: the log of a `damier_tournaments::Tournament` in the database, and the
//! rooms of its online games.
//!
//! A round's rooms are named in its event and opened afterwards, and a result is read from the
//! table of games. Either step can be repeated by any server, so a crash between the tournament's
//! log and a room's loses nothing.

pub(crate) mod boards;
pub(crate) mod commands;
pub(crate) mod export;
mod log;
mod online;
pub(crate) mod pdn;
pub(crate) mod setup;
pub(crate) mod views;
pub(crate) mod wall;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use damier_tournaments::{MemberId, Tournament, TournamentReason};

use self::setup::Conditions;
use crate::{Change, Refusal, Result};

/// How long a tournament that nobody asks for stays in memory.
const IDLE: Duration = Duration::from_secs(60);

/// A tournament as the database had it at one revision of its club.
#[derive(Clone)]
struct Stored {
    id: String,
    club: String,
    revision: i64,
    name: String,
    conditions: Conditions,
    state: Tournament,
    /// Without those who have been erased.
    names: BTreeMap<MemberId, String>,
}

#[derive(Default)]
struct Slot {
    /// Held while the tournament is read or changed, so that this server does not race itself.
    stored: tokio::sync::Mutex<Option<Arc<Stored>>>,
    boards: tokio::sync::Mutex<Option<boards::Reading>>,
}

/// The tournaments that were asked for lately.
#[derive(Default)]
pub(crate) struct Recent(Mutex<HashMap<String, (Arc<Slot>, Instant)>>);

impl Recent {
    fn slot(&self, id: &str) -> Arc<Slot> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        let (slot, used) = all.entry(id.to_owned()).or_insert_with(|| (Arc::default(), now));
        *used = now;
        slot.clone()
    }

    fn evict(&self) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, (_, used)| used.elapsed() < IDLE);
    }
}

impl Stored {
    fn name_of(&self, member: &MemberId) -> String {
        self.names.get(member).cloned().unwrap_or_else(|| say!("former-player"))
    }

    /// With the names of the players whom it is about.
    fn refusal(&self, refusal: damier_tournaments::Refusal) -> Refusal {
        let names = refusal.players().into_iter().filter_map(|player| self.names.get(player));
        let names = names.map(String::as_str).collect::<Vec<_>>().join(", ");
        if names.is_empty() {
            return refusal.into();
        }
        let message = say!("about-players", refusal = refusal.to_string(), names = names);
        Refusal::Tournament { reason: refusal.into(), message }
    }
}

impl From<damier_tournaments::Refusal> for Refusal {
    fn from(refusal: damier_tournaments::Refusal) -> Self {
        Self::Tournament { message: refusal.to_string(), reason: refusal.into() }
    }
}

/// As HTTP numbers it.
pub fn tournament_status(reason: TournamentReason) -> u16 {
    use TournamentReason::*;
    match reason {
        TableFull | Finished | NotPaired | ResultsMissing | RoundStarted | TooFewPresent
        | NoPairing | ResultNeeded => 409,
        NewerFormat | Damaged => 500,
        _ => 422,
    }
}

pub(crate) async fn delete_club(change: &mut Change, club: &str) -> Result<()> {
    for sql in [
        "DELETE FROM tournament_events
            WHERE tournament IN (SELECT id FROM tournaments WHERE club = $1)",
        "DELETE FROM tournaments WHERE club = $1",
        "DELETE FROM wall_links WHERE club = $1",
    ] {
        change.write(sql, args![club]).await?;
    }
    Ok(())
}
