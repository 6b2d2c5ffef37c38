//! What best play gives in a game that has a past.
//!
//! The tables know the counts against a lone king. They know neither which positions have stood
//! twice, nor whether a man's move restarts `kings_25` in time. Where either could matter, a search
//! through the won positions decides.

use std::cmp::Reverse;
use std::collections::HashMap;

use damier_rules::{DrawCounts, Game, Move, Position, Rules};

use crate::Forecast;

/// A win that a search of this many positions has not proved counts as a draw.
const MOST_SEARCHED: usize = 20_000;

/// Plain or compact tables. They must hold every position that is judged.
type Forecasts<'a> = &'a dyn Fn(&Position, Rules, DrawCounts) -> Option<Forecast>;

/// A result from worst to best, with the plies that the tables give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loss(u8),
    Draw,
    Win(Reverse<u8>),
}

impl Prospect {
    pub fn plies(self) -> Option<u8> {
        match self {
            Self::Loss(plies) | Self::Win(Reverse(plies)) => Some(plies),
            Self::Draw => None,
        }
    }

    fn for_last_mover(self) -> Self {
        match self {
            Self::Loss(plies) => Self::Win(Reverse(plies + 1)),
            Self::Draw => Self::Draw,
            Self::Win(Reverse(plies)) => Self::Loss(plies + 1),
        }
    }
}

/// Judges what may follow in one game.
pub struct Judge<'a> {
    tables: Forecasts<'a>,
    rules: Rules,
    /// The positions that draw if they stand once more, each with its plies in the tables.
    stood_twice: Vec<(Position, u8)>,
    /// Whether the tables' win or loss stands.
    searched: HashMap<(Position, DrawCounts), bool>,
}

impl<'a> Judge<'a> {
    pub fn new(tables: Forecasts<'a>, game: &Game) -> Self {
        let mut judge = Self::without_repetition(tables, game.rules());
        for (ply, position) in game.positions().iter().enumerate() {
            if game.positions()[..ply].contains(position) {
                let (fresh, _) = judge.in_tables(position, DrawCounts::new(position));
                judge.stood_twice.push((*position, fresh.plies().unwrap_or(u8::MAX)));
            }
        }
        judge
    }

    pub fn without_repetition(tables: Forecasts<'a>, rules: Rules) -> Self {
        Self { tables, rules, stood_twice: Vec::new(), searched: HashMap::new() }
    }

    /// Whether the search reached its limit. A draw may then be a win that was not proved.
    pub fn gave_up(&self) -> bool {
        self.searched.len() >= MOST_SEARCHED
    }

    /// For the side to move, and whether the counts leave it certain.
    fn in_tables(&self, position: &Position, counts: DrawCounts) -> (Prospect, bool) {
        match (self.tables)(position, self.rules, counts).expect("play adds no piece to an ending")
        {
            Forecast::Win(plies) => (Prospect::Win(Reverse(plies)), true),
            Forecast::Loss(plies) => (Prospect::Loss(plies), true),
            Forecast::Draw => (Prospect::Draw, true),
            Forecast::LikelyWin(plies) => (Prospect::Win(Reverse(plies)), false),
            Forecast::LikelyLoss(plies) => (Prospect::Loss(plies), false),
        }
    }

    /// What a move gives to the side that plays it.
    pub fn worth(&mut self, before: &Position, counts: DrawCounts, played: Move) -> Prospect {
        self.prospect(&before.after(played), counts.after(before, played)).for_last_mover()
    }

    /// For the side to move, in a position that is about to stand.
    pub fn prospect(&mut self, position: &Position, counts: DrawCounts) -> Prospect {
        if self.stood_twice.iter().any(|(earlier, _)| earlier == position) {
            return Prospect::Draw;
        }
        let (prospect, is_certain) = self.in_tables(position, counts);
        let Some(plies) = prospect.plies() else { return prospect };
        // The quickest win passes only through positions that are quicker still.
        let may_repeat = |&(earlier, its_plies): &(Position, u8)| {
            its_plies < plies && earlier.men() == position.men()
        };
        let is_certain = is_certain && !self.stood_twice.iter().any(may_repeat);
        if is_certain || self.stands(position, counts, prospect) {
            prospect
        } else {
            Prospect::Draw
        }
    }

    /// It ends, because each move runs a count down or cannot be undone.
    fn stands(&mut self, position: &Position, counts: DrawCounts, expected: Prospect) -> bool {
        if let Some(&stands) = self.searched.get(&(*position, counts)) {
            return stands;
        }
        if self.gave_up() {
            return false;
        }
        let mut moves = self.best_first(position, counts).into_iter();
        let stands = if expected > Prospect::Draw {
            moves.any(|played| self.worth(position, counts, played) > Prospect::Draw)
        } else {
            moves.all(|played| self.worth(position, counts, played) < Prospect::Draw)
        };
        self.searched.insert((*position, counts), stands);
        stands
    }

    /// Never inlined: a list of moves is 4 kB, too much for each level of a browser's stack.
    #[inline(never)]
    fn best_first(&self, position: &Position, counts: DrawCounts) -> Vec<Move> {
        let mut moves = position.legal_moves(self.rules).to_vec();
        moves.sort_by_cached_key(|&played| {
            self.in_tables(&position.after(played), counts.after(position, played))
        });
        moves
    }
}
