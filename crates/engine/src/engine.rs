//! Iterative deepening at the root.

use damier_rules::{Game, Move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::node::Node;
use crate::search::{Search, Stopped};
use crate::table::Table;
use crate::{Evaluate, Score};

/// When a search must end. However soon that is, it still names a legal move.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The most positions to visit.
    pub nodes: u64,
    /// Asked every 128 positions. The caller's clock and cancellation go here.
    pub stop: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub const UNLIMITED: Self = Self::nodes(u64::MAX);

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, stop: &|| false }
    }

    pub const fn until(stop: &'a dyn Fn() -> bool) -> Self {
        Self { nodes: u64::MAX, stop }
    }
}

/// How to search.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The last iteration, in plies. Forced moves and pending captures come on top.
    pub depth: u8,
    /// Whether unpromising lines are cut short. If not, the score is that of plain minimax.
    pub selective: bool,
    /// The most that chance adds to a move's estimate, in hundredths of a man.
    pub variety: i32,
    /// Draws those additions, and decides between equal moves.
    pub seed: u64,
}

impl Style {
    pub const STRONGEST: Self = Self { depth: 80, selective: true, variety: 0, seed: 0 };
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    pub best: Move,
    /// The score of `best`. `None` if the budget ended before any move had one.
    pub score: Option<Score>,
    /// The last iteration that was completed.
    pub depth: u8,
    pub nodes: u64,
}

/// An evaluation and a transposition table. The table is kept from one search to the next, so an
/// engine serves one rule set.
pub struct Engine<'a> {
    evaluation: &'a dyn Evaluate,
    table: Table,
}

#[derive(Clone, Copy)]
struct Candidate {
    played: Move,
    luck: i32,
}

impl<'a> Engine<'a> {
    pub fn new(evaluation: &'a dyn Evaluate, table_bytes: usize) -> Self {
        Self { evaluation, table: Table::new(table_bytes) }
    }

    /// The best move found within the budget, or `None` if the game is over.
    pub fn search(&mut self, game: &Game, style: Style, budget: Budget) -> Option<Report> {
        if game.outcome().is_some() {
            return None;
        }
        let root = Node::root(game);
        let mut candidates = candidates(game, style);
        let mut report = Report { best: candidates[0].played, score: None, depth: 0, nodes: 0 };
        let mut search =
            Search::new(game, self.evaluation, &mut self.table, budget, style.selective);
        for depth in 1..=style.depth {
            if iterate(&mut search, &root, &mut candidates, depth, &mut report).is_err() {
                break;
            }
            report.depth = depth;
            // Reductions can hide a quicker win, so look well past the one that was found.
            let end = report.score.and_then(Score::plies_to_end);
            if end.is_some_and(|plies| i32::from(depth) >= 2 * plies) {
                break;
            }
        }
        Some(Report { nodes: search.nodes, ..report })
    }
}

fn candidates(game: &Game, style: Style) -> Vec<Candidate> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(style.seed);
    let mut moves = game.position().legal_moves(game.rules());
    moves.shuffle(&mut rng);
    let with_luck = |&played| Candidate { played, luck: rng.random_range(0..=style.variety) };
    moves.iter().map(with_luck).collect()
}

/// One iteration. The last best move goes first, so whatever beats it can be trusted even if the
/// iteration is cut short.
fn iterate(
    search: &mut Search,
    root: &Node,
    candidates: &mut [Candidate],
    depth: u8,
    report: &mut Report,
) -> Result<(), Stopped> {
    let mut to_beat = -Score::INFINITE;
    for index in 0..candidates.len() {
        let Candidate { played, luck } = candidates[index];
        let (alpha, beta) = (to_beat.plus(-luck), Score::INFINITE);
        let score = match index {
            0 => search.score_move(root, played, depth - 1, alpha, beta)?,
            _ => search.score_later_move(root, played, (depth - 1, 0), alpha, beta)?,
        };
        if score > alpha {
            to_beat = score.plus(luck);
            candidates[..=index].rotate_right(1);
            (report.best, report.score) = (played, Some(score));
        }
    }
    Ok(())
}
