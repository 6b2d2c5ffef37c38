//! A pure state machine: `decide` turns a command into an event, `apply` folds it in.

mod apply;
mod by_hand;
mod command;
mod decide;
mod event;
mod refusal;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use damier_rules::Colour;

pub use self::command::Command;
pub use self::event::{Event, FORMAT};
pub use self::refusal::{Refusal, TournamentReason};
use crate::{Absence, Board, Cell, MemberId, Player, Round, System, TieBreak};

/// A player who has entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub player: Player,
    pub withdrawn: bool,
    /// By the number of the round.
    pub absences: BTreeMap<usize, Absence>,
}

impl Entrant {
    fn new(player: &Player) -> Self {
        Self { player: player.clone(), withdrawn: false, absences: BTreeMap::new() }
    }

    pub fn is_expected_in(&self, round: usize) -> bool {
        !self.withdrawn && !self.absences.contains_key(&round)
    }
}

/// Rounds and boards are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    seq: u32,
    system: System,
    tie_breaks: Vec<TieBreak>,
    /// Inside the crate, a player is an index into this.
    entrants: Vec<Entrant>,
    indices: BTreeMap<MemberId, usize>,
    rounds: Vec<Round>,
    ended_early: bool,
}

impl Tournament {
    /// The number of events so far.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn system(&self) -> System {
        self.system
    }

    pub fn tie_breaks(&self) -> &[TieBreak] {
        &self.tie_breaks
    }

    /// In order of entry.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The rounds that are paired.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// How many rounds there are when it is played to its end.
    pub fn planned_rounds(&self) -> usize {
        match self.system {
            System::Swiss { rounds } => rounds,
            System::Keizer(keizer) => keizer.rounds,
            System::RoundRobin { double } => {
                System::rounds_to_meet_all(self.entrants.len()) * if double { 2 } else { 1 }
            }
        }
    }

    /// Results can still be corrected afterwards.
    pub fn is_finished(&self) -> bool {
        self.ended_early
            || self.rounds.len() == self.planned_rounds() && self.check_results_are_in().is_ok()
    }

    /// Only the latest round can lack any.
    fn check_results_are_in(&self) -> Result<(), Refusal> {
        match self.rounds.last().map_or(0, Round::open_boards) {
            0 => Ok(()),
            boards => Err(Refusal::ResultsMissing { round: self.rounds.len(), boards }),
        }
    }

    fn index(&self, member: &MemberId) -> Result<usize, Refusal> {
        self.indices.get(member).copied().ok_or_else(|| Refusal::NotEntered(member.clone()))
    }

    pub(crate) fn member(&self, player: usize) -> MemberId {
        self.entrants[player].player.member.clone()
    }

    fn round(&self, round: usize) -> Result<&Round, Refusal> {
        self.rounds.get(round.wrapping_sub(1)).ok_or(Refusal::NotPaired { round })
    }

    /// A board with two players.
    pub fn game(&self, round: usize, board: usize) -> Result<&Board, Refusal> {
        let boards = &self.round(round)?.boards;
        let most = boards.len();
        let found = boards.get(board.wrapping_sub(1)).ok_or(Refusal::NoSuchBoard { most })?;
        if found.black.is_some() { Ok(found) } else { Err(Refusal::ByeHasNoResult) }
    }

    /// All players, the first seed first.
    pub(crate) fn seeding(&self) -> Vec<usize> {
        let mut players: Vec<usize> = (0..self.entrants.len()).collect();
        players.sort_by_key(|&player| Reverse(self.entrants[player].player.rating));
        players
    }

    /// For each player, a cell for each of the first `rounds` rounds.
    pub(crate) fn cells(&self, rounds: usize) -> Vec<Vec<Cell>> {
        let unpaired = |entrant: &Entrant| {
            let absences = (1..=rounds).map(|round| entrant.absences.get(&round).copied());
            absences.map(|it| it.map_or(Cell::Out, |absence| Cell::Absent { absence })).collect()
        };
        let mut cells: Vec<Vec<Cell>> = self.entrants.iter().map(unpaired).collect();
        for (column, round) in self.rounds[..rounds].iter().enumerate() {
            for &Board { ref white, ref black, result, .. } in &round.boards {
                let white = self.indices[white];
                let Some(black) = black.as_ref().map(|black| self.indices[black]) else {
                    cells[white][column] = Cell::Bye;
                    continue;
                };
                cells[white][column] =
                    Cell::Game { opponent: black, colour: Colour::White, result };
                cells[black][column] =
                    Cell::Game { opponent: white, colour: Colour::Black, result };
            }
        }
        cells
    }
}
