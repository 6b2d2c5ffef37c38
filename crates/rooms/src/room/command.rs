use damier_rules::Colour;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Millis;

/// What needs both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// Lapses when the other player moves.
    Draw,
    /// Undoes the asker's last move, and the reply to it if any. Lapses at the next move.
    TakeBack,
    /// Once the game has ended: the same game in a new room, with colours swapped.
    Rematch,
}

/// What a seated player can do, over the WebSocket or over HTTP.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    /// Plays a move. Sending it again changes nothing.
    Move {
        /// The number of moves already played.
        ply: u32,
        /// Such as `32-28` or `35x24x13`.
        #[serde(rename = "move")]
        written: String,
    },
    /// Gives up the game.
    Resign,
    /// Ends the game without a result, until both sides have moved.
    Abort,
    /// Takes the win from an opponent who has been gone too long.
    Claim,
    /// Makes an offer. A draw or rematch that both players offer is agreed.
    Offer { offer: Offer },
    /// Accepts the opponent's offer.
    Accept { offer: Offer },
    /// Declines the opponent's offer, or withdraws one's own.
    Decline { offer: Offer },
    /// Sets one's name, of up to 30 characters. An empty name removes it.
    Name { name: String },
    /// Says up to 300 characters to the opponent.
    Chat {
        text: String,
        /// Any 32-bit number. A line with an id that this seat has used is not said again.
        #[ts(optional)]
        id: Option<u32>,
    },
}

/// Who sent a command, and what the server knows of the connections.
#[derive(Clone, Copy, Debug)]
pub struct Sender {
    pub side: Colour,
    /// The measured round trip.
    pub lag: Millis,
    /// `None` while the opponent is connected.
    pub opponent_gone_since: Option<Millis>,
}
