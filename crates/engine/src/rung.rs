//! The ladder of opponents.

use crate::{Sight, Style};

/// An opponent, by its place on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(u8);

/// Each rung's rating and style, weakest first. The ratings are explained in
/// `docs/opponents.md`, and the sentences in `api`'s locales describe the styles.
#[rustfmt::skip]
const LADDER: [(u16, Style); 15] = [
    //          plies  moves  captures  hard captures  sacrifices
    ( 400, sight(1,    85,    100,      100,           0)),
    ( 540, sight(1,    68,    90,       100,           0)),
    ( 700, sight(1,    35,    62,       90,            0)),
    ( 830, sight(1,    5,     28,       65,            0)),
    ( 980, sight(1,    0,     6,        37,            0)),
    (1140, sight(1,    0,     0,        13,            0)),
    (1280, sight(1,    0,     0,        0,             0)),
    (1430, sight(2,    0,     0,        0,             42)),
    (1590, sight(2,    0,     0,        0,             0)),
    (1740, sight(3,    0,     0,        0,             9)),
    (1940, Style::Nodes(1_200)),
    (2120, Style::Nodes(2_600)),
    (2270, Style::Nodes(6_000)),
    (2500, Style::Nodes(30_000)),
    (2720, Style::Master),
];

const fn sight(plies: u8, moves: u8, captures: u8, hard_captures: u8, sacrifices: u8) -> Style {
    Style::Sight(Sight { plies, moves, captures, hard_captures, sacrifices })
}

impl Rung {
    pub const BEGINNER: Self = Self(4);
    pub const CASUAL: Self = Self(8);
    pub const CLUB: Self = Self(11);
    pub const MASTER: Self = Self(LADDER.len() as u8);
    /// The named levels, which are numbered 1 to 4.
    pub const LEVELS: [Self; 4] = [Self::BEGINNER, Self::CASUAL, Self::CLUB, Self::MASTER];

    /// The weakest is number 1.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::MASTER.0).contains(&number).then_some(Self(number))
    }

    pub fn of_level(level: u8) -> Option<Self> {
        Self::LEVELS.get(usize::from(level).checked_sub(1)?).copied()
    }

    /// Weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MASTER.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn level(self) -> Option<u8> {
        (1..).zip(Self::LEVELS).find_map(|(level, rung)| (rung == self).then_some(level))
    }

    /// In Elo points on Damier's own scale, which no federation shares.
    pub fn rating(self) -> u16 {
        LADDER[usize::from(self.0 - 1)].0
    }

    pub fn style(self) -> Style {
        LADDER[usize::from(self.0 - 1)].1
    }
}
