//! Principal variation search below the root.

use damier_rules::{Game, Move, MoveList, Position, Rules};

use crate::node::Node;
use crate::ordering::{History, MoveId};
use crate::table::{Bound, Entry, Table};
use crate::{Budget, Evaluate, Score};

/// Bounds the stack, at a little over 4 KiB a ply.
const MAX_PLY: u8 = 120;
const NODES_BETWEEN_POLLS: u64 = 128;

/// The budget ran out, and the unfinished score means nothing.
pub(crate) struct Stopped;

pub(crate) struct Search<'a> {
    rules: Rules,
    evaluation: &'a dyn Evaluate,
    table: &'a mut Table,
    history: History,
    /// The game so far, then the line being searched, up to the current node's parent.
    earlier: Vec<Position>,
    budget: Budget<'a>,
    /// Whether unpromising lines may be cut short.
    selective: bool,
    pub nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        game: &Game,
        evaluation: &'a dyn Evaluate,
        table: &'a mut Table,
        budget: Budget<'a>,
        selective: bool,
    ) -> Self {
        let (rules, earlier, history) = (game.rules(), game.positions().to_vec(), History::new());
        Self { rules, evaluation, table, history, earlier, budget, selective, nodes: 0 }
    }

    /// The score of a move for the side that makes it, searched `depth` plies further.
    pub fn score_move(
        &mut self,
        node: &Node,
        played: Move,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let child = node.after(played);
        self.count_node()?;
        if let Some(result) = child.result(&self.earlier) {
            return Ok(-result);
        }
        if child.ply == MAX_PLY {
            return Ok(-self.estimate(&child));
        }
        self.earlier.push(child.position);
        let score = match depth {
            0 => self.quiesce(&child, -beta, -alpha),
            _ => self.search(&child, depth, -beta, -alpha),
        };
        self.earlier.pop();
        Ok(-score?)
    }

    /// A later move is expected to fail: prove that with a null window and less depth, and search
    /// it properly only if it does not.
    pub fn score_later_move(
        &mut self,
        node: &Node,
        played: Move,
        (depth, reduction): (u8, u8),
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let mut score = self.score_move(node, played, depth - reduction, alpha, alpha.next())?;
        if score > alpha && reduction > 0 {
            score = self.score_move(node, played, depth, alpha, alpha.next())?;
        }
        if score > alpha && score < beta {
            score = self.score_move(node, played, depth, alpha, beta)?;
        }
        Ok(score)
    }

    fn search(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        // Win distance: nothing here beats a quicker win that is already known.
        let quickest_win = Score::win_in(node.ply + 1);
        if quickest_win <= alpha {
            return Ok(quickest_win);
        }

        // Transposition: men's moves commute, so most positions are reached in many orders.
        let key = node.key();
        let known = self.table.probe(key, node.ply);
        let on_main_line = beta > alpha.next();
        let usable = |entry: &Entry| !on_main_line && (self.selective || entry.depth == depth);
        if let Some(entry) = known.filter(|e| usable(e) && e.settles(depth, alpha, beta)) {
            return Ok(entry.score);
        }

        // Forced move: it costs no depth, so a combination is seen as far as it is forced.
        let mut moves = MoveList::new();
        node.position.legal_moves_into(self.rules, &mut moves);
        if let [only] = moves[..] {
            return self.score_move(node, only, depth, alpha, beta);
        }

        // Clear lead: lost men rarely come back, so a shallow search with a margin settles it.
        if self.selective && !on_main_line && depth >= 4 && beta.plies_to_end().is_none() {
            let margin = 20 + 8 * i32::from(depth);
            let raised = beta.plus(margin);
            let score = self.search(node, depth / 2, raised.plus(-1), raised)?;
            if score >= raised {
                return Ok(score.plus(-margin));
            }
        }

        // Ordering: the table's move, then those that were best elsewhere.
        self.history.sort(node.position.turn(), &mut moves, known.map(|entry| entry.best));
        let entry = self.best_of(node, &moves, depth, alpha, beta)?;
        self.table.store(key, node.ply, entry);
        Ok(entry.score)
    }

    fn best_of(
        &mut self,
        node: &Node,
        moves: &[Move],
        depth: u8,
        alpha: Score,
        beta: Score,
    ) -> Result<Entry, Stopped> {
        let (mut best, mut score) = (0, self.score_move(node, moves[0], depth - 1, alpha, beta)?);
        for (index, &later) in moves.iter().enumerate().skip(1) {
            if score >= beta {
                break;
            }
            let depths = (depth - 1, self.reduction(later, index, depth, beta > alpha.next()));
            let floor = alpha.max(score);
            let found = self.score_later_move(node, later, depths, floor, beta)?;
            if found > floor {
                best = index;
            }
            score = score.max(found);
        }
        if score > alpha && !moves[best].is_capture() {
            self.history.record(node.position.turn(), moves[best], &moves[..best]);
        }
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        Ok(Entry { score, bound, depth, best: MoveId::of(moves[best]) })
    }

    /// Late-move reduction: quiet moves far down the order get less depth at first.
    fn reduction(&self, played: Move, index: usize, depth: u8, on_main_line: bool) -> u8 {
        if !self.selective || depth < 3 || played.is_capture() {
            return 0;
        }
        match (on_main_line, index) {
            (true, ..3) | (false, ..2) => 0,
            (true, _) | (false, ..5) => 1,
            (false, _) => 2,
        }
    }

    /// Captures are compulsory, so the side facing one may not stand on its estimate.
    fn quiesce(&mut self, node: &Node, alpha: Score, beta: Score) -> Result<Score, Stopped> {
        if !node.position.must_capture() {
            return Ok(self.estimate(node));
        }
        let mut captures = MoveList::new();
        node.position.legal_moves_into(self.rules, &mut captures);
        let mut best = -Score::INFINITE;
        for &capture in &captures {
            best = best.max(self.score_move(node, capture, 0, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    fn estimate(&self, node: &Node) -> Score {
        node.fade(self.evaluation.evaluate(&node.position))
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let polled = self.nodes.is_multiple_of(NODES_BETWEEN_POLLS);
        if self.nodes >= self.budget.nodes || polled && (self.budget.stop)() {
            return Err(Stopped);
        }
        Ok(())
    }
}
