//! The tags that a search reads.

use damier_pdn::Game;
use serde::{Deserialize, Serialize};

use crate::names::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    WhiteWon,
    Drawn,
    BlackWon,
}

impl Score {
    pub fn turned(self) -> Self {
        match self {
            Self::WhiteWon => Self::BlackWon,
            Self::Drawn => Self::Drawn,
            Self::BlackWon => Self::WhiteWon,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading {
    pub white: Name,
    pub black: Name,
    pub event: Name,
    pub round: Box<str>,
    /// The year, month and day. What is unknown is 0.
    pub day: (u16, u8, u8),
    pub score: Option<Score>,
}

/// Empty where a file says that it is unknown.
pub fn known<'a>(game: &'a Game, tag: &str) -> &'a str {
    let value = game.tag(tag).unwrap_or_default().trim();
    if value.chars().all(|c| "?*.-".contains(c)) { "" } else { value }
}

/// `01-02-1996` can mean two days, so only a date that begins with its year gives more than that.
fn day_of(date: &str) -> (u16, u8, u8) {
    let parts: Vec<&str> = date.split(|c: char| !c.is_ascii_digit() && c != '?').collect();
    let number = |at: usize| parts.get(at).and_then(|part| part.parse().ok()).unwrap_or(0);
    let year = |part: &str| part.get(..4).filter(|_| matches!(part.len(), 4 | 8))?.parse().ok();
    match year(parts[0]) {
        Some(year) => (year, number(1), number(2)),
        None => (parts.iter().find_map(|part| year(part)).unwrap_or(0), 0, 0),
    }
}

impl Heading {
    pub fn new(game: &Game) -> Self {
        Self {
            white: Name::new(known(game, "White")),
            black: Name::new(known(game, "Black")),
            event: Name::new(known(game, "Event")),
            round: known(game, "Round").into(),
            day: day_of(known(game, "Date")),
            score: match game.result() {
                Some("2-0") => Some(Score::WhiteWon),
                Some("1-1") => Some(Score::Drawn),
                Some("0-2") => Some(Score::BlackWon),
                _ => None,
            },
        }
    }

    /// Whether nothing that both know tells them apart. Each source words an event in its own way.
    pub fn agrees_with(&self, other: &Self) -> bool {
        fn agree<T: Default + PartialEq>(a: T, b: T) -> bool {
            a == b || a == T::default() || b == T::default()
        }
        let (day, other_day) = (self.day, other.day);
        agree(day.0, other_day.0)
            && agree(day.1, other_day.1)
            && agree(day.2, other_day.2)
            && agree(self.score, other.score)
            && agree(&*self.round, &*other.round)
            && self.white.may_be(&other.white)
            && self.black.may_be(&other.black)
    }
}
