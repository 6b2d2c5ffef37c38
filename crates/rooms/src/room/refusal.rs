use std::fmt;

use damier_rules::{Position, Rules};
use serde::Serialize;
use strum::IntoStaticStr;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::limits;

/// Why nothing changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchRoom,
    UnknownToken,
    WeakToken,
    RoomFull,
    BadClock,
    GameOver,
    GameNotOver,
    WrongPly {
        expected: usize,
    },
    NotYourTurn,
    /// Holds what the coach needs to say why.
    Illegal {
        position: Position,
        rules: Rules,
        written: String,
    },
    NoOpponent,
    TooLateToAbort,
    TooEarlyToClaim,
    /// A claim before both sides have moved.
    NotUnderWay,
    NoOffer,
    /// The opponent moved or made an offer while the command was on its way.
    OutOfDate,
    NothingToTakeBack,
    NotInClubGame,
    NotInTournament,
    TooEarlyForDraw {
        moves: u32,
    },
    TooManyRequests,
    NameTooLong,
    ChatTooLong,
    EmptyChat,
    ChatFull,
    ChatTooFast,
    /// Too much chat and too many names and offers from one address.
    TooManyWrites,
    ControlCharacter,
    /// The database did not confirm. Every command is safe to send again.
    TryAgain,
    /// The stored log does not replay.
    Damaged,
}

/// A refusal's name for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RoomReason {
    NoSuchRoom,
    UnknownToken,
    WeakToken,
    RoomFull,
    BadClock,
    GameOver,
    GameNotOver,
    WrongPly,
    NotYourTurn,
    Illegal,
    NoOpponent,
    TooLateToAbort,
    TooEarlyToClaim,
    NoOffer,
    OutOfDate,
    NothingToTakeBack,
    NotInClubGame,
    NotInTournament,
    TooEarlyForDraw,
    TooManyOffers,
    NameTooLong,
    ChatTooLong,
    EmptyChat,
    ChatFull,
    TooManyLines,
    TooManyWrites,
    ControlCharacter,
    TryAgain,
    DamagedRoom,
}

impl Refusal {
    pub fn reason(&self) -> RoomReason {
        match self {
            Self::NoSuchRoom => RoomReason::NoSuchRoom,
            Self::UnknownToken => RoomReason::UnknownToken,
            Self::WeakToken => RoomReason::WeakToken,
            Self::RoomFull => RoomReason::RoomFull,
            Self::BadClock => RoomReason::BadClock,
            Self::GameOver => RoomReason::GameOver,
            Self::GameNotOver => RoomReason::GameNotOver,
            Self::WrongPly { .. } => RoomReason::WrongPly,
            Self::NotYourTurn => RoomReason::NotYourTurn,
            Self::Illegal { .. } => RoomReason::Illegal,
            Self::NoOpponent => RoomReason::NoOpponent,
            Self::TooLateToAbort => RoomReason::TooLateToAbort,
            Self::TooEarlyToClaim | Self::NotUnderWay => RoomReason::TooEarlyToClaim,
            Self::NoOffer => RoomReason::NoOffer,
            Self::OutOfDate => RoomReason::OutOfDate,
            Self::NothingToTakeBack => RoomReason::NothingToTakeBack,
            Self::NotInClubGame => RoomReason::NotInClubGame,
            Self::NotInTournament => RoomReason::NotInTournament,
            Self::TooEarlyForDraw { .. } => RoomReason::TooEarlyForDraw,
            Self::TooManyRequests => RoomReason::TooManyOffers,
            Self::NameTooLong => RoomReason::NameTooLong,
            Self::ChatTooLong => RoomReason::ChatTooLong,
            Self::EmptyChat => RoomReason::EmptyChat,
            Self::ChatFull => RoomReason::ChatFull,
            Self::ChatTooFast => RoomReason::TooManyLines,
            Self::TooManyWrites => RoomReason::TooManyWrites,
            Self::ControlCharacter => RoomReason::ControlCharacter,
            Self::TryAgain => RoomReason::TryAgain,
            Self::Damaged => RoomReason::DamagedRoom,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = <&str>::from(self.reason()).replace('_', "-");
        f.write_str(&match self {
            Self::WrongPly { expected } => say!(id, expected = *expected),
            Self::TooEarlyForDraw { moves } => say!(id, moves = *moves),
            Self::BadClock => say!(
                id,
                least = *limits::INITIAL_SECONDS.start(),
                hours = *limits::INITIAL_SECONDS.end() / 3600,
                increment = limits::INCREMENT_SECONDS,
            ),
            Self::TooManyRequests => say!(id, most = limits::REQUESTS),
            Self::NameTooLong => say!(id, most = limits::NAME_LENGTH),
            Self::ChatTooLong => say!(id, most = limits::CHAT_LENGTH),
            Self::ChatFull => say!(id, most = limits::CHAT_LINES),
            Self::NotUnderWay => say!("not-under-way"),
            _ => say!(id),
        })
    }
}

impl std::error::Error for Refusal {}
