//! Answers from the files.

use damier_rules::{Countdown, DrawCounts, DrawRule, MoveList, Position, Rules};

use crate::board::Board;
use crate::file::{Bytes, TableFile};
use crate::material::Material;
use crate::value::{Value, allowed_plies};
use crate::{FileDefect, MAX_PIECES, Outcome, TableError};

/// What `kings_25` allows while no king has moved yet.
const KINGS_ONLY_PLIES: u8 = 50;

/// How the game ends for the side to move under the move-count draws. The number is the plies
/// until the loser has no move, when the winner hurries and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    Win(u8),
    Loss(u8),
    /// Also a win that a count against a lone king would cut short, now or later.
    Draw,
    /// The win takes longer than `kings_25` allows, so it stands only if a capture or a man's move
    /// restarts that count in time. The tables do not say whether one does.
    LikelyWin(u8),
    LikelyLoss(u8),
}

impl Forecast {
    pub fn plies(self) -> Option<u8> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::LikelyWin(plies) | Self::LikelyLoss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    #[inline]
    pub(crate) fn of(value: Value, counts: DrawCounts) -> Self {
        let Some(plies) = value.plies() else { return Self::Draw };
        // A count against a lone king starts with `kings_25` at rest, so it is always the nearer.
        let unstarted = Countdown { rule: DrawRule::Kings25, plies_left: KINGS_ONLY_PLIES };
        let Countdown { rule, plies_left } = counts.nearest().unwrap_or(unstarted);
        let wins = value.outcome() == Outcome::Win;
        match (plies <= plies_left, wins) {
            (true, true) => Self::Win(plies),
            (true, false) => Self::Loss(plies),
            _ if rule != DrawRule::Kings25 || plies_left == 0 => Self::Draw,
            (false, true) => Self::LikelyWin(plies),
            (false, false) => Self::LikelyLoss(plies),
        }
    }
}

/// The tables of one rule set. Probing takes no lock and allocates nothing.
#[derive(Debug)]
pub struct Tables {
    rules: Rules,
    pieces: usize,
    /// By [`Material::slot`].
    files: Vec<Option<TableFile>>,
}

impl Tables {
    pub(crate) fn empty(rules: Rules) -> Self {
        Self { rules, pieces: 0, files: (0..Material::SLOTS).map(|_| None).collect() }
    }

    /// The files that hold every ending of up to `pieces` pieces, such as `k-m.table`.
    pub fn file_names(pieces: usize) -> impl Iterator<Item = String> {
        let wanted = move |material: &Material| material.pieces() <= pieces;
        Material::all().into_iter().filter(wanted).map(Material::file_name)
    }

    /// Checks and keeps files that are in memory, each given by its name and its contents.
    pub fn from_bytes(
        rules: Rules,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Self, TableError> {
        let mut tables = Self::empty(rules);
        for (name, bytes) in files {
            let refuse = |defect| TableError { path: name.as_str().into(), defect };
            let material = Material::all().into_iter().find(|one| one.file_name() == name);
            let material = material.ok_or_else(|| refuse(FileDefect::OtherMaterial))?;
            let file = TableFile::new(Bytes::Owned(bytes), rules, material).map_err(refuse)?;
            tables.insert(material, file);
        }
        Ok(tables)
    }

    pub(crate) fn insert(&mut self, material: Material, file: TableFile) {
        self.files[material.slot()] = Some(file);
        let first_missing = self.missing().next();
        self.pieces = match first_missing.map(Material::pieces) {
            None => MAX_PIECES,
            Some(2) => 0,
            Some(incomplete) => incomplete - 1,
        };
    }

    /// In the order of [`Material::all`].
    pub(crate) fn missing(&self) -> impl Iterator<Item = Material> {
        Material::all().into_iter().filter(|material| self.files[material.slot()].is_none())
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Every position with at most this many pieces has an answer.
    #[inline]
    pub fn pieces(&self) -> usize {
        self.pieces
    }

    /// The result with the move-count draws aside. `None` for more pieces than the tables hold,
    /// unless a side has none.
    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.held(position).map(Value::outcome)
    }

    /// The result in a game whose counts stand at `counts`. `None` as for
    /// [`outcome`](Self::outcome).
    #[inline]
    pub fn forecast(&self, position: &Position, counts: DrawCounts) -> Option<Forecast> {
        self.held(position).map(|value| Forecast::of(value, counts))
    }

    #[inline]
    pub(crate) fn held(&self, position: &Position) -> Option<Value> {
        if position.pieces(position.turn()).is_empty() {
            Some(Value::LOST)
        } else if position.pieces(!position.turn()).is_empty() {
            // Only a set-up position gets here. Whoever cannot move first loses, as ever.
            Some(if position.can_move() { Value::LOST.for_last_mover() } else { Value::LOST })
        } else if position.occupied().len() <= self.pieces {
            self.value(position)
        } else {
            None
        }
    }

    /// The side that moved last has a piece. `None` if a file is missing.
    pub(crate) fn value(&self, position: &Position) -> Option<Value> {
        if position.pieces(position.turn()).is_empty() {
            return Some(Value::LOST);
        }
        if position.must_capture() {
            return self.best_capture(position);
        }
        let board = Board::of(position);
        let material = Material::of(board);
        self.files[material.slot()].as_ref()?.value(material.index(board))
    }

    /// Positions with a capture are not stored: they are many, and would spoil the compression.
    #[inline(never)]
    fn best_capture(&self, position: &Position) -> Option<Value> {
        let mut captures = MoveList::new();
        position.legal_moves_into(self.rules, &mut captures);
        let best = captures.iter().try_fold(Value::LOST, |best, &capture| {
            Some(best.max(self.value(&position.after(capture))?.for_last_mover()))
        })?;
        Some(best.within(allowed_plies(position)))
    }
}
