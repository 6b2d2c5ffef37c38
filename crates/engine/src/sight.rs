//! A player who judges positions well, but fails to see some of the moves in them.

use damier_rules::{Colour, Game, Move, MoveList, Position, Rules};

use crate::cpu::Portable;
use crate::network::{Evaluator, Network};
use crate::node::{Node, fold};
use crate::search::Candidate;
use crate::{Report, Score, Variation};

/// Kings have many moves. Past this many nodes, the last whole look ahead decides.
const MOST_NODES: u64 = 6_000;
/// In hundredths of a man: the least that a lost piece costs in the eyes of a one-ply player.
const LOST_PIECE: i32 = 40;

/// How far a player looks, and what it overlooks there, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// Captures that follow are played out, and do not count.
    pub plies: u8,
    /// Its own moves that it never thinks of.
    pub moves: u8,
    /// The opponent's captures of one piece, forward with a man.
    pub captures: u8,
    /// The opponent's captures that go backward, take several pieces or are a king's.
    pub hard_captures: u8,
    /// Later moves, of either side, that offer a piece.
    pub sacrifices: u8,
}

impl Sight {
    /// The candidate that looks best. `seed` decides what is overlooked.
    pub(crate) fn choose(
        self,
        game: &Game,
        network: &Network,
        mut candidates: Vec<Candidate>,
        seed: u64,
    ) -> Report {
        let mut lookahead = Lookahead {
            sight: self,
            seed,
            rules: game.rules(),
            own: game.position().turn(),
            lead: lead(&game.position(), game.position().turn()),
            after_a_loss: network.evaluate(&game.position()).plus(-LOST_PIECE),
            evaluator: Evaluator::new(network),
            nodes: 0,
        };
        // However many moves it overlooks, it thinks of the one that stands out most.
        let visibility = |candidate: &Candidate| lookahead.visibility(candidate.line.moves[0]);
        let needed = candidates.iter().map(visibility).max().unwrap_or(0).min(self.moves);
        candidates.retain(|candidate| visibility(candidate) >= needed);
        let mut report = Report { lines: vec![candidates[0].line.clone()], depth: 0, nodes: 0 };
        for depth in 1..=self.plies {
            let line = lookahead.best(game, &candidates, depth);
            if lookahead.nodes > MOST_NODES {
                break;
            }
            report = Report { lines: vec![line], depth, nodes: lookahead.nodes };
        }
        report
    }
}

/// Alpha-beta over the moves that are seen.
struct Lookahead<'a> {
    sight: Sight,
    seed: u64,
    rules: Rules,
    own: Colour,
    /// Its lead in pieces at the start, and the best that it thinks of a position with less.
    lead: isize,
    after_a_loss: Score,
    evaluator: Evaluator<'a>,
    nodes: u64,
}

impl Lookahead<'_> {
    fn best(&mut self, game: &Game, candidates: &[Candidate], depth: u8) -> Variation {
        let root = Node::root(game);
        let (mut best, mut line) = (-Score::INFINITE, candidates[0].line.clone());
        for candidate in candidates {
            let played = candidate.line.moves[0];
            let alpha = best.plus(-candidate.bias);
            let score = -self.search(&root.after(played), depth - 1, -Score::INFINITE, -alpha);
            if score > alpha {
                best = score.plus(candidate.bias);
                line = Variation { score, moves: vec![played] };
            }
        }
        line
    }

    fn search(&mut self, node: &Node, depth: u8, alpha: Score, beta: Score) -> Score {
        self.nodes += 1;
        let position = &node.position;
        if !position.can_move() {
            return Score::loss_in(node.ply.into());
        }
        let mut moves = MoveList::new();
        if (depth > 0 || position.must_capture()) && self.nodes <= MOST_NODES {
            position.legal_moves_into(self.rules, &mut moves);
            // The generator promises no order, and the count of nodes depends on it.
            moves.sort_unstable();
        }
        let mut best = None;
        for &played in &moves {
            let child = node.after(played);
            if self.visibility(played) < self.chance_to_overlook(position, played, &child.position)
            {
                continue;
            }
            let depth = if played.is_capture() { depth } else { depth - 1 };
            let alpha = best.map_or(alpha, |best| alpha.max(best));
            best = best.max(Some(-self.search(&child, depth, -beta, -alpha)));
            if best >= Some(beta) {
                break;
            }
        }
        best.unwrap_or_else(|| node.fade(self.estimate(position)))
    }

    /// The network knows common shots by sight. A player who looks one ply ahead does not.
    fn estimate(&mut self, position: &Position) -> Score {
        let estimate = self.evaluator.evaluate(Portable, position);
        if self.sight.plies > 1 || lead(position, self.own) >= self.lead {
            estimate
        } else if position.turn() == self.own {
            estimate.min(self.after_a_loss)
        } else {
            estimate.max(-self.after_a_loss)
        }
    }

    fn chance_to_overlook(&self, before: &Position, played: Move, after: &Position) -> u8 {
        match played.is_capture() {
            true if before.turn() == self.own => 0,
            true if is_plain_capture(before, played) => self.sight.captures,
            true => self.sight.hard_captures,
            false if after.must_capture() => self.sight.sacrifices,
            false => 0,
        }
    }

    /// From 0 to 99, by chance. It depends on the squares alone, so a move that is overlooked in
    /// one line is overlooked in all of them.
    fn visibility(&self, played: Move) -> u8 {
        let squares = u64::from(played.from().number()) << 8 | u64::from(played.to().number());
        (fold(fold(self.seed ^ squares)) % 100) as u8
    }
}

fn lead(position: &Position, side: Colour) -> isize {
    position.pieces(side).len() as isize - position.pieces(!side).len() as isize
}

/// A man jumps one piece, forward.
fn is_plain_capture(position: &Position, capture: Move) -> bool {
    let is_forward = match position.turn() {
        Colour::White => capture.to().row() > capture.from().row(),
        Colour::Black => capture.to().row() < capture.from().row(),
    };
    is_forward && capture.taken().len() == 1 && position.men().contains(capture.from())
}
