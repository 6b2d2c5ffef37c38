//! A round, its boards and their results.

use damier_rules::Colour;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::MemberId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "BoardResult")]
#[schema(as = BoardResult)]
pub enum GameResult {
    #[serde(rename = "2-0")]
    WhiteWins,
    #[serde(rename = "1-1")]
    Draw,
    #[serde(rename = "0-2")]
    BlackWins,
    /// Neither came, or both lost by the arbiter's decision.
    #[serde(rename = "0-0")]
    BothLose,
    #[serde(rename = "2-0F")]
    WhiteWinsByForfeit,
    #[serde(rename = "0-2F")]
    BlackWinsByForfeit,
}

impl GameResult {
    /// As it is stored and sent, such as `2-0`.
    pub fn name(self) -> &'static str {
        match self {
            Self::WhiteWins => "2-0",
            Self::Draw => "1-1",
            Self::BlackWins => "0-2",
            Self::BothLose => "0-0",
            Self::WhiteWinsByForfeit => "2-0F",
            Self::BlackWinsByForfeit => "0-2F",
        }
    }

    pub fn points(self, side: Colour) -> u32 {
        match (self, side) {
            (Self::WhiteWins | Self::WhiteWinsByForfeit, Colour::White)
            | (Self::BlackWins | Self::BlackWinsByForfeit, Colour::Black) => 2,
            (Self::Draw, _) => 1,
            _ => 0,
        }
    }

    /// Whether play decided it. Only such a game should count for a rating.
    pub fn is_played(self) -> bool {
        matches!(self, Self::WhiteWins | Self::Draw | Self::BlackWins)
    }
}

/// Who sits at a board. A bye has no `black`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Pair {
    pub white: MemberId,
    pub black: Option<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub white: MemberId,
    /// `None` for a bye.
    pub black: Option<MemberId>,
    /// `None` until known, and always for a bye.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<GameResult>,
    /// The caller's id for the room of an online game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
}

impl Board {
    pub fn awaits_result(&self) -> bool {
        self.black.is_some() && self.result.is_none()
    }

    pub fn pair(&self) -> Pair {
        Pair { white: self.white.clone(), black: self.black.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Board 1 comes first.
    pub boards: Vec<Board>,
    /// Set by [`Command::Start`](crate::Command::Start) or by a result. The pairing is then final,
    /// until a result is removed and that leaves no board with a result or a room.
    pub started: bool,
}

impl Round {
    /// How many boards await a result.
    pub fn open_boards(&self) -> usize {
        self.boards.iter().filter(|board| board.awaits_result()).count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    /// Earns a share in the Keizer system.
    Excused,
    Unexcused,
}

/// One player's part in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "CrossCell")]
#[schema(as = CrossCell)]
pub enum Cell {
    Game {
        /// The index of the opponent's row.
        opponent: usize,
        #[ts(type = "Colour")]
        #[schema(value_type = String)]
        colour: Colour,
        result: Option<GameResult>,
    },
    Bye,
    Absent {
        absence: Absence,
    },
    /// Not yet entered, or withdrawn.
    Out,
}
