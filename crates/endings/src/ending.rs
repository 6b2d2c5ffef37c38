use damier_rules::{Game, Move, Position, Rules};

use crate::prospect::{Prospect, judge_of};
use crate::{EndingError, MAX_PIECES, Playout};

/// What the side to move at the start, the learner, has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// Keep a draw.
    Hold,
}

impl Goal {
    /// `win` or `hold`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Hold => "hold",
        }
    }

    pub(crate) fn is_kept_by(self, prospect: Prospect) -> bool {
        prospect > Prospect::Draw || (self == Self::Hold && prospect == Prospect::Draw)
    }
}

/// A position that the side to move wins or draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    start: Position,
    rules: Rules,
    goal: Goal,
}

impl Ending {
    /// Any position of up to [`MAX_PIECES`]. A win that a draw rule would cut short is one to hold.
    pub fn new(start: Position, rules: Rules) -> Result<Self, EndingError> {
        if start.occupied().len() > MAX_PIECES {
            return Err(EndingError::TooManyPieces);
        }
        if !start.can_move() || start.pieces(!start.turn()).is_empty() {
            return Err(EndingError::Over);
        }
        let game = Game::from_position(start, rules);
        let goal = match judge_of(&game).prospect(&start, game.draw_counts()) {
            Prospect::Win(_) => Goal::Win,
            Prospect::Draw => Goal::Hold,
            Prospect::Loss(_) => return Err(EndingError::Lost),
        };
        Ok(Self { start, rules, goal })
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The first moves that keep the result, the best first.
    pub fn keeping(&self) -> Vec<Move> {
        Playout::begin(*self).keeping()
    }

    /// The best move each time against the defence, until the ending is won or held.
    pub fn main_line(&self) -> Game {
        let mut playout = Playout::begin(*self);
        while let Some(&best) = playout.keeping().first() {
            playout.play(best).expect("the move keeps the result");
        }
        playout.game().clone()
    }
}
