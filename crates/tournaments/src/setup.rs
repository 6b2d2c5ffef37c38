//! What an organiser chooses before the first round.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Refusal, limits};

/// The caller's id for a player. A tournament holds no name, so erasing a member leaves it whole.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS, ToSchema,
)]
pub struct MemberId(pub String);

impl AsRef<str> for MemberId {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl From<&str> for MemberId {
    fn from(id: &str) -> Self {
        Self(id.to_owned())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub member: MemberId,
    /// Seeds the player: the highest first, the unrated last, and equals in order of entry.
    pub rating: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub system: System,
    /// The first that tells two players apart decides. None may stand twice.
    pub tie_breaks: Vec<TieBreak>,
    /// In a round robin, this order gives the numbers in the Berger table.
    pub players: Vec<Player>,
}

impl Setup {
    /// With the tie-breaks that suit the system.
    pub fn new(system: System, players: Vec<Player>) -> Self {
        use TieBreak::{MutualResult, Solkoff, SonnebornBerger, Wins};
        let tie_breaks = match system {
            System::Swiss { .. } => vec![Solkoff, SonnebornBerger, Wins, MutualResult],
            // Equal points mean an equal Solkoff here.
            System::RoundRobin { .. } => vec![Wins, MutualResult, SonnebornBerger],
            System::Keizer(_) => Vec::new(),
        };
        Self { system, tie_breaks, players }
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if !limits::PLAYERS.contains(&self.players.len()) {
            return Err(Refusal::PlayerCount);
        }
        for (index, Player { member, .. }) in self.players.iter().enumerate() {
            check_id(&member.0)?;
            if self.players[..index].iter().any(|earlier| earlier.member == *member) {
                return Err(Refusal::ListedTwice(member.clone()));
            }
        }
        let tie_breaks = &self.tie_breaks;
        if (0..tie_breaks.len()).any(|index| tie_breaks[..index].contains(&tie_breaks[index])) {
            return Err(Refusal::TieBreakTwice);
        }
        match self.system {
            System::Swiss { rounds } => {
                check_rounds(rounds, System::most_swiss_rounds(self.players.len()))
            }
            System::RoundRobin { .. } => Ok(()),
            System::Keizer(keizer) => keizer.check(),
        }
    }
}

pub(crate) fn check_id(id: &str) -> Result<(), Refusal> {
    if limits::ID_LENGTH.contains(&id.len()) { Ok(()) } else { Err(Refusal::BadId) }
}

fn check_rounds(rounds: usize, most: usize) -> Result<(), Refusal> {
    if (1..=most).contains(&rounds) { Ok(()) } else { Err(Refusal::RoundCount { most }) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum System {
    Swiss {
        rounds: usize,
    },
    RoundRobin {
        /// The table is played a second time, with the colours reversed.
        double: bool,
    },
    Keizer(Keizer),
}

impl System {
    /// A Swiss of two rounds more than a knock-out would take, where the field allows it.
    pub fn swiss(players: usize) -> Self {
        let knock_out = (players.max(2) - 1).ilog2() as usize + 1;
        Self::Swiss { rounds: (knock_out + 2).min(Self::most_swiss_rounds(players)) }
    }

    /// As many as a round robin has, up to [`limits::SWISS_ROUNDS`].
    pub fn most_swiss_rounds(players: usize) -> usize {
        Self::rounds_to_meet_all(players).min(limits::SWISS_ROUNDS)
    }

    /// An odd field needs one more, for each player's bye.
    pub fn rounds_to_meet_all(players: usize) -> usize {
        players.saturating_sub(1) | 1
    }
}

/// The numbers that a club sets for the Keizer system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Keizer {
    pub rounds: usize,
    /// The value of the first place. Each next place is worth one less, but never less than 1.
    pub top_value: u32,
    /// A score starts from the player's own value, not from zero.
    pub adds_own_value: bool,
    /// What a bye earns, of the player's own value.
    pub bye: Share,
    /// What an excused absence earns, of the player's own value.
    pub excused: Share,
    /// For this many rounds after a game, its players are kept apart.
    pub rounds_apart: usize,
}

impl Keizer {
    /// The usual numbers: the last place is worth a third of the first, or more in a small field.
    pub fn new(players: usize, rounds: usize) -> Self {
        let players = players.min(*limits::PLAYERS.end());
        Self {
            rounds,
            top_value: (players as u32 * 3 / 2).max(30),
            adds_own_value: false,
            bye: Share { numerator: 2, denominator: 3 },
            excused: Share { numerator: 1, denominator: 3 },
            rounds_apart: (players / 2).min(5),
        }
    }

    fn check(&self) -> Result<(), Refusal> {
        check_rounds(self.rounds, limits::KEIZER_ROUNDS)?;
        if !(1..=limits::KEIZER_TOP_VALUE).contains(&self.top_value) {
            return Err(Refusal::BadTopValue);
        }
        if self.rounds_apart > limits::KEIZER_ROUNDS {
            return Err(Refusal::BadRoundsApart);
        }
        if self.bye.is_valid() && self.excused.is_valid() { Ok(()) } else { Err(Refusal::BadShare) }
    }
}

/// A fraction from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "KeizerShare")]
#[schema(as = KeizerShare)]
pub struct Share {
    pub numerator: u32,
    pub denominator: u32,
}

impl Share {
    fn is_valid(self) -> bool {
        (1..=limits::SHARE_DENOMINATOR).contains(&self.denominator)
            && self.numerator <= self.denominator
    }
}

/// A way to order players with the same score. More is better in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    /// The sum of the opponents' points.
    Solkoff,
    SolkoffWithoutLowest,
    /// Without the lowest and the highest.
    SolkoffWithoutEnds,
    /// The sum of each opponent's points times the points scored against them.
    SonnebornBerger,
    /// Games won by play: not by forfeit, and not a bye.
    Wins,
    /// The points scored among the players who are still level, if each of them has met all the
    /// others. Otherwise 0 for all.
    MutualResult,
}
