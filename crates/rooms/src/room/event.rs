//! The stored format. Its version is that of the newest migration: an event that an older server
//! could not read needs a new migration, even an empty one.
//!
//! A stored log must replay as it was played. So where a rule changes what an event does, the event
//! gains a field, whose default is the earlier rule.

use damier_rules::{Colour, Notation, Position, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{ClubSeats, Ending, Offer, Outage, TimeControl};
use crate::{Millis, RoomId, TokenHash};

/// An entry of a room's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub at: Millis,
    pub event: Event,
    /// How the game ended, if this event ended it. Format 1 left that to the replay.
    pub ending: Option<Ending>,
}

/// A record's JSON: the event's fields, and the ending among them.
#[derive(Serialize, Deserialize)]
struct Stored<E> {
    #[serde(flatten)]
    event: E,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
}

impl Record {
    pub fn from_json(at: Millis, json: &str) -> serde_json::Result<Self> {
        let Stored { event, ending } = serde_json::from_str(json)?;
        Ok(Self { at, event, ending })
    }

    /// All but the time, which has a column of its own.
    pub fn to_json(&self) -> String {
        let stored = Stored { event: &self.event, ending: self.ending };
        serde_json::to_string(&stored).expect("events are plain data")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Created(Box<Setup>),
    Joined {
        by: Colour,
        player: Player,
    },
    Named {
        by: Colour,
        name: Option<String>,
        /// The player also erased all that they had said.
        #[serde(default, skip_serializing_if = "is_default")]
        erased: bool,
    },
    /// `lag` is how long before its record's time the move counts as made.
    Moved {
        route: Notation,
        lag: Millis,
    },
    Offered {
        by: Colour,
        offer: Offer,
    },
    Declined {
        by: Colour,
        offer: Offer,
    },
    Accepted {
        by: Colour,
        offer: Offer,
        /// The moves that are taken back lose their increments.
        #[serde(default, skip_serializing_if = "is_default")]
        increments_returned: bool,
    },
    Resigned {
        by: Colour,
    },
    Aborted {
        by: Colour,
    },
    Claimed {
        by: Colour,
    },
    /// An erased line has no text.
    Said {
        by: Colour,
        text: String,
        id: Option<u32>,
    },
    Outage {
        #[serde(flatten)]
        span: Outage,
        /// How much longer the clock waits for the player to move. The next outage ends the wait,
        /// and the player's return is one of no length.
        #[serde(default, skip_serializing_if = "is_default")]
        wait: Millis,
    },
    /// The clock ran out, or the time for a first move.
    Flagged,
    /// A club's organiser has decided the game.
    Stopped,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Event {
    /// The event without the name or the chat of `side`.
    pub fn without_words_of(mut self, side: Colour) -> Self {
        match &mut self {
            Self::Created(setup) => {
                let seat = if side == Colour::White { &mut setup.white } else { &mut setup.black };
                if let Some(player) = seat {
                    player.name = None;
                }
            }
            Self::Joined { by, player } if *by == side => player.name = None,
            Self::Named { by, name, .. } if *by == side => *name = None,
            Self::Said { by, text, .. } if *by == side => text.clear(),
            _ => {}
        }
        self
    }
}

/// How a room begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    pub start: Position,
    pub clock: Option<TimeControl>,
    pub white: Option<Player>,
    pub black: Option<Player>,
    pub score: Score,
    /// The room that this one is the rematch of. The first release did not store it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub previous: Option<RoomId>,
    /// In place of `white` and `black`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub club: Option<ClubSeats>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub token: TokenHash,
    pub name: Option<String>,
}

/// The finished games of a series of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Score {
    /// Games won by the person who has White in this room.
    pub white: u32,
    /// Games won by the person who has Black in this room.
    pub black: u32,
    pub draws: u32,
}
