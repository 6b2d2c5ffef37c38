//! What to tell a person about a position: no win that a draw count forbids is called a win.

use damier_rules::{DrawCounts, DrawRule, Position};

use crate::{Forecast, Judge, Outcome, Prospect, Tables};

/// A position's result for the side to move. Repetition is left aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The draw counts do not change it.
    Stands(Outcome),
    /// A win or loss that this count turns into a draw.
    TooSlow(Outcome, Count),
    /// A win or loss that `kings_25` may turn into a draw: a short search did not tell.
    Unsettled(Outcome),
}

/// A draw count that a win does not fit in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// `two_v_king` or `three_v_king`, which runs already or starts on the way.
    LoneKing,
    Kings25,
}

impl Count {
    /// `lone_king` or `kings_25`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LoneKing => "lone_king",
            Self::Kings25 => "kings_25",
        }
    }
}

impl Verdict {
    /// The result under the draw counts, if it is sure.
    pub fn with_counts(self) -> Option<Outcome> {
        match self {
            Self::Stands(outcome) => Some(outcome),
            Self::TooSlow(..) => Some(Outcome::Draw),
            Self::Unsettled(_) => None,
        }
    }

    pub fn without_counts(self) -> Outcome {
        let (Self::Stands(outcome) | Self::TooSlow(outcome, _) | Self::Unsettled(outcome)) = self;
        outcome
    }

    /// The count that makes it a draw, or may.
    pub fn count(self) -> Option<Count> {
        match self {
            Self::Stands(_) => None,
            Self::TooSlow(_, count) => Some(count),
            Self::Unsettled(_) => Some(Count::Kings25),
        }
    }

    #[must_use]
    pub fn for_opponent(mut self) -> Self {
        let (Self::Stands(outcome) | Self::TooSlow(outcome, _) | Self::Unsettled(outcome)) =
            &mut self;
        *outcome = match outcome {
            Outcome::Win => Outcome::Loss,
            Outcome::Draw => Outcome::Draw,
            Outcome::Loss => Outcome::Win,
        };
        self
    }
}

impl Tables {
    /// As [`forecast`](Self::forecast), but it searches where that gives only what is likely.
    pub fn verdict(&self, position: &Position, counts: DrawCounts) -> Option<Verdict> {
        let value = self.held(position)?;
        let outcome = value.outcome();
        Some(match Forecast::of(value, counts) {
            Forecast::LikelyWin(_) | Forecast::LikelyLoss(_) => {
                let forecast = |position: &Position, _, counts| self.forecast(position, counts);
                let mut judge = Judge::without_repetition(&forecast, self.rules());
                match judge.prospect(position, counts) {
                    Prospect::Draw if judge.gave_up() => Verdict::Unsettled(outcome),
                    Prospect::Draw => Verdict::TooSlow(outcome, Count::Kings25),
                    Prospect::Win(_) | Prospect::Loss(_) => Verdict::Stands(outcome),
                }
            }
            Forecast::Draw if outcome != Outcome::Draw => {
                let running = counts.nearest().map(|countdown| countdown.rule);
                let by_kings = value.plies().is_some() && running == Some(DrawRule::Kings25);
                Verdict::TooSlow(outcome, if by_kings { Count::Kings25 } else { Count::LoneKing })
            }
            Forecast::Win(_) | Forecast::Loss(_) | Forecast::Draw => Verdict::Stands(outcome),
        })
    }
}
