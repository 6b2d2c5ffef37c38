//! Why a move is bad when no shot follows it at once. Each cause is read off a line of play, and
//! ends where that line has shown it.

mod gain;
mod wording;

use std::cmp::Ordering;

use damier_engine::Score;
use damier_rules::{Colour, DrawCounts, Move, Position, Rules, SquareSet};
use damier_tables::{Outcome, Tables, Verdict};

use crate::lock::Lock;
use crate::shot::{safe_moves, threat};
use crate::tactic::{MaterialChange, Tactic, TacticKind, material_changes, score_of_lead};

/// A lock or a threat that comes later than this has little to do with the move.
pub(crate) const SOON: usize = 6;
/// The same for a loss of pieces, and for a king: a man needs many moves to cross the board.
const HORIZON: usize = 18;
const HORIZON_OF_A_KING: usize = 26;
/// Men that get free sooner were not locked.
const PLIES_LOCKED: usize = 6;
/// A threat that more moves parry forces nothing.
const MOST_PARRIES: usize = 2;
/// In hundredths of a man: the least that a man shows in the score if it is lost, and not given.
const LOST: i32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CauseKind {
    /// The marked men are attacked, and one is lost.
    Attack,
    /// The marked men are attacked, and saving them costs another.
    CostlyDefence,
    /// A shot on the marked men is threatened, and pieces are lost.
    Forcing(Tactic),
    /// A shot on the marked men is threatened, and only so many moves parry it.
    Threat(Tactic, usize),
    /// A shot takes the marked men.
    Combination(Tactic),
    /// The best defence gives up the marked men.
    Sacrifice,
    /// Nothing is threatened, but every move of the marked men loses a piece.
    OutOfMoves,
    /// The same between a few men, as many on each side.
    Opposition,
    Lock(Lock),
    /// The marked king is taken.
    KingCaught,
    /// The marked piece has just been crowned, by these moves.
    Breakthrough(Tactic),
    /// The tables' verdict, for the winner.
    Tables(Verdict),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub kind: CauseKind,
    /// The side that profits.
    pub winner: Colour,
    /// From the position that is reviewed, as far as the point is shown.
    pub moves: Vec<Move>,
    /// After this many of them, `squares` are the pieces that it is about.
    pub ply: usize,
    pub squares: SquareSet,
    /// The winner's count at the end of `moves`.
    pub material: MaterialChange,
}

/// A line, replayed to see what one side gets out of it.
pub(crate) struct Replay<'a> {
    winner: Colour,
    rules: Rules,
    moves: &'a [Move],
    /// The start, and the position after each move.
    positions: Vec<Position>,
    /// The first ply at which no capture is pending. Pieces are counted from there.
    first_quiet: usize,
    /// The winner's count in each position.
    counts: Vec<MaterialChange>,
}

pub(crate) fn positions_along(start: Position, moves: &[Move]) -> Vec<Position> {
    let later = moves.iter().scan(start, |position, &played| {
        *position = position.after(played);
        Some(*position)
    });
    [start].into_iter().chain(later).collect()
}

impl<'a> Replay<'a> {
    pub fn new(start: Position, rules: Rules, moves: &'a [Move], winner: Colour) -> Self {
        let positions = positions_along(start, moves);
        let first_quiet = positions.iter().position(|at| !at.must_capture()).unwrap_or(moves.len());
        let mut counts = vec![MaterialChange::default(); first_quiet + 1];
        counts.extend(material_changes(positions[first_quiet], &moves[first_quiet..], winner));
        Self { winner, rules, moves, positions, first_quiet, counts }
    }

    /// The first thing that this line shows and `other`, the line of the other move, does not.
    /// `score` is the winner's.
    pub fn cause(&self, other: &Self, score: Score) -> Option<Cause> {
        let is_new = |found: &Cause, there: Option<Cause>| {
            there.is_none_or(|there| {
                there.moves.len() > found.moves.len() + SOON
                    || !found.is_breakthrough() && there.material.gain() < found.material.gain()
            })
        };
        // A man that is given by choice, for a king or for room, does not show in the score.
        let was_lost =
            score.hundredths() >= score_of_lead(self.winner, self.quiet_start()).max(-LOST) + LOST;
        let find = |line: &Self| {
            let gain = line.gain().filter(|_| was_lost);
            [line.out_of_moves(), gain, line.last_king_caught(), line.breakthrough()]
        };
        let pairs = find(self).into_iter().zip(find(other));
        let found =
            pairs.filter_map(|(it, there)| it.filter(|it| it.is_near() && is_new(it, there)));
        self.new_lock(other).or_else(|| found.min_by_key(|cause| cause.moves.len()))
    }

    /// A breakthrough that `other` has too, but later or at a higher cost.
    pub fn easier_breakthrough(&self, other: &Self) -> Option<Cause> {
        let (found, there) = (self.breakthrough()?, other.breakthrough()?);
        let is_sooner = found.moves.len() + 2 < there.moves.len();
        let is_easier = match found.material.gain().cmp(&there.material.gain()) {
            Ordering::Greater => true,
            Ordering::Equal => is_sooner,
            Ordering::Less => false,
        };
        (is_easier && found.ply <= HORIZON).then_some(found)
    }

    /// A lock that this line shows and `other` does not.
    pub fn new_lock(&self, other: &Self) -> Option<Cause> {
        let is_in_other = |lock: Lock| {
            let mut soon = other.positions.iter().take(SOON + PLIES_LOCKED);
            soon.any(|at| Lock::held_by(self.winner, at).is_some_and(|(held, _)| held == lock))
        };
        self.lock().filter(|found| matches!(found.kind, CauseKind::Lock(it) if !is_in_other(it)))
    }

    fn quiet_start(&self) -> Position {
        self.positions[self.first_quiet]
    }

    fn shown(&self, kind: CauseKind, ply: usize, squares: SquareSet, end: usize) -> Cause {
        let (moves, material) = (self.moves[..end].to_vec(), self.counts[end]);
        Cause { kind, winner: self.winner, moves, ply, squares, material }
    }

    /// The plies from `first` on at which no capture is pending.
    fn quiet_from(&self, first: usize) -> impl Iterator<Item = usize> {
        let plies = first.max(self.first_quiet)..self.positions.len();
        plies.filter(|&ply| !self.positions[ply].must_capture())
    }

    fn is_losers_turn(&self, ply: usize) -> bool {
        self.positions[ply].turn() != self.winner
    }

    /// The ply at which the loser is first locked in, if that is soon.
    pub fn start_of_lock(&self) -> Option<usize> {
        let is_locked = |&ply: &usize| Lock::held_by(self.winner, &self.positions[ply]).is_some();
        self.quiet_from(0).take(SOON + 1).find(is_locked)
    }

    fn lock(&self) -> Option<Cause> {
        let held = |ply: usize| Lock::held_by(self.winner, self.positions.get(ply)?);
        let ply = self.start_of_lock()?;
        let (lock, locked) = held(ply)?;
        let end = ply.max(1) + PLIES_LOCKED;
        let holds = (ply..=end).all(|later| held(later) == Some((lock, locked)));
        holds.then(|| self.shown(CauseKind::Lock(lock), ply.max(1), locked, end))
    }

    /// The winner's first new king that is not taken at once, or only at a loss.
    fn breakthrough(&self) -> Option<Cause> {
        let has_king = |ply: usize| !self.counts[ply].crowned.is_empty();
        let is_kept = |ply: usize| {
            let mut soon = self.quiet_from(ply + 2);
            soon.next().is_none_or(|later| has_king(later) || self.counts[later].gain() > 0)
        };
        let ply = self.quiet_from(1).find(|&ply| has_king(ply) && is_kept(ply))?;
        let first = usize::from(self.is_losers_turn(0));
        let (start, moves) = (self.positions[first], self.moves[first..ply].to_vec());
        let (kind, material) = (TacticKind::Breakthrough, self.counts[ply]);
        let way = Tactic { start, moves, kind, material };
        Some(self.shown(CauseKind::Breakthrough(way), ply, material.crowned, ply))
    }

    /// The shot that the winner would have after `ply` moves if the loser could pass.
    fn threat_at(&self, ply: usize) -> Option<Tactic> {
        let position = self.positions[ply];
        Tactic::of(position.passed(), self.rules, &threat(position, self.rules)?)
    }

    /// An early threat of a shot that leaves the loser next to no choice.
    pub fn forced_parry(&self) -> Option<Cause> {
        let mut plies = self.quiet_from(1).take_while(|&ply| ply <= SOON && ply < self.moves.len());
        plies.find_map(|ply| {
            let shot = self.is_losers_turn(ply).then(|| self.threat_at(ply))??;
            let shot = Some(shot).filter(|shot| shot.kind != TacticKind::Capture)?;
            let safe = safe_moves(self.positions[ply], self.rules);
            let parries = Vec::from_iter(safe.take(MOST_PARRIES + 1));
            let end = self.quiet_from(ply + 1).next()?;
            let is_forced = parries.len() <= MOST_PARRIES && parries.contains(&self.moves[ply]);
            let targets = shot.targets();
            is_forced.then(|| self.shown(CauseKind::Threat(shot, parries.len()), ply, targets, end))
        })
    }

    /// The first position after the move that the tables hold, unless a count draws the game
    /// before it. `counts` are those at the start.
    pub fn tables_verdict(&self, tables: &Tables, mut counts: DrawCounts) -> Option<Cause> {
        for (ply, &played) in (1..).zip(self.moves) {
            if counts.nearest().is_some_and(|countdown| countdown.plies_left == 0) {
                break;
            }
            counts = counts.after(&self.positions[ply - 1], played);
            if let Some(found) = tables.verdict(&self.positions[ply], counts) {
                let verdict = if self.is_losers_turn(ply) { found.for_opponent() } else { found };
                return Some(self.shown(
                    CauseKind::Tables(verdict),
                    ply,
                    SquareSet::default(),
                    ply,
                ));
            }
        }
        None
    }
}

impl Cause {
    fn is_breakthrough(&self) -> bool {
        matches!(self.kind, CauseKind::Breakthrough(_))
    }

    /// Whether the player would still win if no moves were counted.
    pub(crate) fn is_too_slow(&self) -> bool {
        matches!(self.kind, CauseKind::Tables(Verdict::TooSlow(Outcome::Loss, _)))
    }

    fn is_near(&self) -> bool {
        self.ply <= if self.is_breakthrough() { HORIZON_OF_A_KING } else { HORIZON }
    }

    /// The shot that is threatened after `ply` moves, and never played.
    pub fn threat(&self) -> Option<&Tactic> {
        match &self.kind {
            CauseKind::Forcing(shot) | CauseKind::Threat(shot, _) => Some(shot),
            _ => None,
        }
    }

    /// The shot that is threatened or played.
    pub(crate) fn shot(&self) -> Option<&Tactic> {
        match &self.kind {
            CauseKind::Combination(shot) | CauseKind::Breakthrough(shot) => Some(shot),
            _ => self.threat(),
        }
    }
}
