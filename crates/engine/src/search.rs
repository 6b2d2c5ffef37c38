//! Principal variation search below the root.

mod moves;
mod pruning;
mod root;

use std::sync::atomic::{AtomicU64, Ordering};

use damier_rules::{Game, Move, MoveList, Position, Rules};
use damier_tables::{Forecast, Tables};

use crate::contempt::Contempt;
use crate::cpu::Cpu;
use crate::memory::Memory;
use crate::network::{Evaluator, Network};
use crate::node::Node;
use crate::transposition::TranspositionTable;
use crate::{Score, Tuning, handwritten};

pub(crate) use root::Candidate;

/// Bounds the stack, at a little over 4 KiB a ply.
const MAX_PLY: u8 = 120;
const UNCERTAIN_WIN: i32 = 500;
const NODES_BETWEEN_POLLS: u64 = 512;

/// The search was told to end, and the unfinished score means nothing.
pub(crate) struct Stopped;

/// What all the threads of one search have in common.
pub(crate) struct Shared<'a> {
    pub game: &'a Game,
    pub table: &'a TranspositionTable,
    /// Without one, the hand-written evaluation serves.
    pub network: Option<&'a Network>,
    pub endgame_tables: Option<&'a Tables>,
    pub tuning: Tuning,
    pub contempt: Contempt,
    /// Whether unpromising lines may be cut short. If not, the score is that of plain minimax.
    pub selective: bool,
    pub node_limit: u64,
    /// The nodes of all threads, as of their last polls.
    pub nodes: AtomicU64,
}

/// One thread's search.
pub(crate) struct Search<'a, C> {
    cpu: C,
    shared: &'a Shared<'a>,
    rules: Rules,
    evaluator: Option<Evaluator<'a>>,
    /// The most pieces that the endgame tables cover.
    tabled_pieces: usize,
    memory: &'a mut Memory,
    /// The game so far, then the line being searched, up to the current node.
    earlier: Vec<Position>,
    /// For each ply, the best line from there, last move first.
    lines: Vec<Vec<Move>>,
    stop: &'a dyn Fn() -> bool,
    /// The nodes from one poll to the next, and how many of them are left.
    poll_interval: u64,
    nodes_to_poll: u64,
}

/// The scores that matter to a node: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: Score,
    beta: Score,
}

impl Window {
    /// Asks only whether the score beats `alpha`.
    #[inline(always)]
    fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha.next() }
    }

    #[inline(always)]
    fn is_pv(self) -> bool {
        self.beta > self.alpha.next()
    }
}

impl<'a, C: Cpu> Search<'a, C> {
    pub fn new(
        cpu: C,
        shared: &'a Shared<'a>,
        memory: &'a mut Memory,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        let (rules, earlier) = (shared.game.rules(), shared.game.positions().to_vec());
        let lines = vec![Vec::new(); usize::from(MAX_PLY) + 1];
        let poll_interval = NODES_BETWEEN_POLLS.min(shared.node_limit).max(1);
        Self {
            cpu,
            shared,
            rules,
            evaluator: shared.network.map(Evaluator::new),
            tabled_pieces: shared.endgame_tables.map_or(0, Tables::pieces),
            memory,
            earlier,
            lines,
            stop,
            poll_interval,
            nodes_to_poll: poll_interval,
        }
    }

    /// The score of the move that led to `child`, for the side that made it.
    // Copies of it would add 8 kB to the module's download, and no speed.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[cfg_attr(target_family = "wasm", inline(never))]
    fn score(&mut self, child: &Node, depth: i32, window: Window) -> Result<Score, Stopped> {
        self.nodes_to_poll -= 1;
        if self.nodes_to_poll == 0 {
            self.poll()?;
        }
        if window.is_pv() {
            self.lines[usize::from(child.ply)].clear();
        }
        if child.is_drawn(&self.earlier) {
            return Ok(Score::DRAW);
        }
        if child.position.occupied().len() <= self.tabled_pieces
            && let Some(score) = self.look_up(child, depth)
        {
            return Ok(-score);
        }
        let window = Window { alpha: -window.beta, beta: -window.alpha };
        let (position, cpu) = (&child.position, self.cpu);
        // Captures are compulsory, so the side facing one may not stand on its estimate.
        if depth <= 0 && !position.must_capture() || child.ply == MAX_PLY {
            let estimate = self.estimate(child, child.key());
            if !self.must_answer_attack(child, estimate, window) {
                return Ok(-estimate);
            }
            let mut child = *child;
            child.is_extended = true;
            self.earlier.push(*position);
            let score = self.search(&child, 1, window);
            self.earlier.pop();
            return Ok(-score?);
        }
        self.earlier.push(*position);
        let score = match depth {
            ..=0 => cpu.run(
                #[inline(always)]
                || self.quiesce(child, window),
            ),
            _ => self.search(child, depth, window),
        };
        self.earlier.pop();
        Ok(-score?)
    }

    #[inline(always)]
    fn search(&mut self, node: &Node, depth: i32, window: Window) -> Result<Score, Stopped> {
        self.cpu.run(
            #[inline(always)]
            || self.visit(node, depth, window),
        )
    }

    #[inline(always)]
    fn visit(&mut self, node: &Node, depth: i32, window: Window) -> Result<Score, Stopped> {
        let Shared { table, selective, .. } = self.shared;
        let Window { alpha, beta } = window;

        // Win-distance pruning: nothing here beats a quicker win that is already known.
        let quickest_win = Score::win_in(u16::from(node.ply) + 1);
        if quickest_win <= alpha {
            return Ok(quickest_win);
        }

        let key = node.key();
        let table_key = key ^ self.shared.contempt.salt();
        self.cpu.prefetch(table.bucket(table_key));
        let estimate = if *selective && !node.position.must_capture() {
            Some(self.estimate(node, key))
        } else {
            None
        };
        if let Some(estimate) = estimate
            && let Some(score) = self.reverse_futility(node, estimate, depth, window)
        {
            return Ok(score);
        }

        // Forced move: it costs no depth, so a combination is seen as far as it is forced.
        let mut moves = MoveList::new();
        node.position.legal_moves_into(self.rules, &mut moves);
        match moves[..] {
            [] => return Ok(Score::loss_in(node.ply.into())),
            [only] => {
                let score = self.score(&node.after(only), depth, window)?;
                self.extend_line(node, only, window);
                return Ok(score);
            }
            _ => {}
        }

        // Transposition: men's moves commute, so most positions are reached in many orders.
        let known = table.probe(table_key, node.ply);
        if let Some(entry) = known
            && (entry.depth == depth || entry.depth > depth && *selective)
            && !window.is_pv()
            && entry.settles(alpha, beta)
        {
            return Ok(entry.score);
        }

        if let Some(score) = self.probcut(node, estimate, depth, window)? {
            return Ok(score);
        }

        let entry = self.best_of(node, &mut moves, depth, window, known, estimate)?;
        table.store(table_key, node.ply, entry);
        Ok(entry.score)
    }

    /// Past the horizon: captures are played out.
    #[inline(always)]
    fn quiesce(&mut self, node: &Node, window: Window) -> Result<Score, Stopped> {
        let mut moves = MoveList::new();
        node.position.legal_moves_into(self.rules, &mut moves);
        let mut best = Score::loss_in(node.ply.into());
        for &played in &moves {
            let window = Window { alpha: window.alpha.max(best), ..window };
            let score = self.score(&node.after(played), 0, window)?;
            if score > best {
                best = score;
                self.extend_line(node, played, window);
            }
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn estimate(&mut self, node: &Node, key: u64) -> Score {
        let estimate = match self.memory.estimates.get(key) {
            Some(estimate) => estimate,
            None if !node.position.can_move() => return Score::loss_in(node.ply.into()),
            None => self.cpu.run(
                #[inline(always)]
                || {
                    let estimate = node.fade(match &mut self.evaluator {
                        Some(evaluator) => evaluator.evaluate(self.cpu, &node.position),
                        None if cfg!(target_family = "wasm") => unreachable!("it is for training"),
                        None => handwritten::evaluate(&node.position),
                    });
                    self.memory.estimates.insert(key, estimate);
                    estimate
                },
            ),
        };
        estimate.plus(self.shared.contempt.bonus(&node.position))
    }

    /// What the endgame tables know. A win that the count of king moves may cut short is only an
    /// estimate, and only at the horizon.
    fn look_up(&self, node: &Node, depth: i32) -> Option<Score> {
        let from_root = |plies: u8| u16::from(node.ply) + u16::from(plies);
        let likely_win = |plies: u8| node.fade(Score::estimate(UNCERTAIN_WIN - i32::from(plies)));
        match self.shared.endgame_tables?.forecast(&node.position, node.counts)? {
            Forecast::Win(plies) => Some(Score::win_in(from_root(plies))),
            Forecast::Loss(plies) => Some(Score::loss_in(from_root(plies))),
            Forecast::Draw => Some(Score::DRAW),
            Forecast::LikelyWin(plies) => (depth <= 0).then(|| likely_win(plies)),
            Forecast::LikelyLoss(plies) => (depth <= 0).then(|| -likely_win(plies)),
        }
    }

    /// Makes `best` and the line below it the line from this node.
    #[inline(always)]
    fn extend_line(&mut self, node: &Node, best: Move, window: Window) {
        if window.is_pv() {
            let ply = usize::from(node.ply);
            self.lines.swap(ply, ply + 1);
            self.lines[ply].push(best);
        }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Stopped> {
        let nodes =
            self.shared.nodes.fetch_add(self.poll_interval, Ordering::Relaxed) + self.poll_interval;
        let allowed = self.shared.node_limit.saturating_sub(nodes);
        self.poll_interval = allowed.clamp(1, NODES_BETWEEN_POLLS);
        self.nodes_to_poll = self.poll_interval;
        if allowed == 0 || (self.stop)() { Err(Stopped) } else { Ok(()) }
    }

    /// The nodes of all threads so far.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Ordering::Relaxed) + self.poll_interval - self.nodes_to_poll
    }
}
