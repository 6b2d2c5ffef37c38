use std::fmt;

use serde::Serialize;
use strum::{EnumDiscriminants, IntoStaticStr};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{MemberId, limits};

/// Why nothing changed. The sentences name no player: only the caller knows the names.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[strum_discriminants(name(TournamentReason), derive(Serialize, TS, ToSchema))]
#[strum_discriminants(serde(rename_all = "snake_case"), doc = "A refusal's name for programs.")]
pub enum Refusal {
    PlayerCount,
    RoundCount {
        most: usize,
    },
    BadId,
    ListedTwice(MemberId),
    TieBreakTwice,
    BadTopValue,
    BadShare,
    BadRoundsApart,
    NotEntered(MemberId),
    /// A round robin that has begun has no free number in its table.
    TableFull,
    Finished,
    NoSuchRound {
        most: usize,
    },
    NotPaired {
        round: usize,
    },
    ResultsMissing {
        round: usize,
        boards: usize,
    },
    RoundStarted,
    TooFewPresent,
    /// Every pairing of those present would break a rule of the Swiss system.
    NoPairing,
    NoSuchBoard {
        most: usize,
    },
    ByeHasNoResult,
    /// A result of an earlier round can be corrected, but not removed.
    ResultNeeded,
    RoomCount {
        expected: usize,
    },
    /// A pairing by hand has a player who is absent or has withdrawn.
    NotPresent(MemberId),
    LeftOut(MemberId),
    SeveralByes,
    AlreadyMet(MemberId, MemberId),
    SecondBye(MemberId),
    ColourImbalance(MemberId),
    /// A pairing by hand has a board that this round of the Berger table lacks.
    NotInTable(MemberId),
    NewerFormat,
    /// The stored log does not replay.
    Damaged,
}

impl Refusal {
    /// The players whom it is about.
    pub fn players(&self) -> Vec<&MemberId> {
        match self {
            Self::ListedTwice(one)
            | Self::NotEntered(one)
            | Self::NotPresent(one)
            | Self::LeftOut(one)
            | Self::SecondBye(one)
            | Self::ColourImbalance(one)
            | Self::NotInTable(one) => vec![one],
            Self::AlreadyMet(one, other) => vec![one, other],
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id: &str = self.into();
        f.write_str(&match *self {
            Self::PlayerCount => {
                say!(id, least = *limits::PLAYERS.start(), most = *limits::PLAYERS.end())
            }
            Self::RoundCount { most } | Self::NoSuchRound { most } | Self::NoSuchBoard { most } => {
                say!(id, most = most)
            }
            Self::BadId => say!(id, most = *limits::ID_LENGTH.end()),
            Self::BadTopValue => say!(id, most = limits::KEIZER_TOP_VALUE),
            Self::BadShare => say!(id, most = limits::SHARE_DENOMINATOR),
            Self::BadRoundsApart => say!(id, most = limits::KEIZER_ROUNDS),
            Self::NotPaired { round } => say!(id, round = round),
            Self::ResultsMissing { round, boards } => say!(id, round = round, boards = boards),
            Self::RoomCount { expected } => say!(id, expected = expected),
            _ => say!(id),
        })
    }
}

impl std::error::Error for Refusal {}
