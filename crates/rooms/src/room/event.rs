//! The stored format. Its version is that of the newest migration: an event that an older server
//! could not read needs a new migration, even an empty one.

use damier_rules::{Colour, Notation, Position, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Offer, Outage, TimeControl};
use crate::{Millis, TokenHash};

/// An entry of a room's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub at: Millis,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Created(Box<Setup>),
    Joined { by: Colour, player: Player },
    Named { by: Colour, name: Option<String> },
    Moved { route: Notation, lag: Millis },
    Offered { by: Colour, offer: Offer },
    Declined { by: Colour, offer: Offer },
    Accepted { by: Colour, offer: Offer },
    Resigned { by: Colour },
    Aborted { by: Colour },
    Claimed { by: Colour },
    Said { by: Colour, text: String, id: Option<u32> },
    Outage(Outage),
    Flagged,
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
