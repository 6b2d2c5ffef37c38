use std::sync::Arc;

use damier_rules::{Game, MoveList, Rules};
use damier_tables::TableSets;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::contempt::Contempt;
use crate::deepening::Deepening;
use crate::limits::Timer;
use crate::memory::Memory;
use crate::network::Network;
use crate::search::{Candidate, Shared};
use crate::transposition::TranspositionTable;
use crate::{Limits, Report, Signal, Style, Tuning, book, cpu};

const MAX_DEPTH: u8 = 80;
/// Enough to give a forced move, or one from the book, a score and a reply to ponder on.
const FORCED_MOVE_DEPTH: u8 = 4;
const MAX_THREADS: usize = if cfg!(target_family = "wasm") { 1 } else { 256 };

#[derive(Clone)]
pub struct Settings {
    pub threads: usize,
    /// The size of the transposition table.
    pub table_bytes: usize,
    pub book: bool,
    pub style: Style,
    /// Decides between equal moves, and what a weak player overlooks.
    pub seed: u64,
    /// The endgame tables, as far as they are built.
    pub tables: TableSets,
    /// `None` is the hand-written evaluation, which WebAssembly does without.
    pub network: Option<Arc<Network>>,
    pub tuning: Tuning,
    /// Does without the instructions that only some processors have. The results are the same.
    /// WebAssembly has one path only.
    pub portable: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            threads: 1,
            table_bytes: 16 << 20,
            book: false,
            style: Style::Full,
            seed: 0,
            tables: TableSets::default(),
            network: Some(Network::built_in()),
            tuning: Tuning::BEST,
            portable: false,
        }
    }
}

/// A player that remembers what its earlier searches found.
pub struct Engine {
    settings: Settings,
    table: TranspositionTable,
    /// The rule set that the table's entries were found under.
    rules: Option<Rules>,
    /// One for each thread.
    memories: Vec<Memory>,
    rng: Xoshiro256PlusPlus,
}

impl Engine {
    pub fn new(mut settings: Settings) -> Self {
        // The lower rungs play alike whatever the machine offers.
        if settings.style.is_below_master() {
            settings = Settings {
                threads: 1,
                table_bytes: 1 << 18,
                book: false,
                tables: TableSets::default(),
                ..settings
            };
        }
        Self {
            table: TranspositionTable::new(settings.table_bytes),
            rules: None,
            memories: (0..settings.threads.clamp(1, MAX_THREADS)).map(|_| Memory::new()).collect(),
            rng: Xoshiro256PlusPlus::seed_from_u64(settings.seed),
            settings,
        }
    }

    /// Forgets earlier searches.
    pub fn forget(&mut self) {
        self.table.clear();
        self.memories.fill_with(Memory::new);
    }

    /// Like [`think`](Self::think), for a caller that neither watches nor interrupts.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Option<Report> {
        self.think(game, limits, &|| Signal::Go, &mut |_| {})
    }

    /// The best move found within the limits, or `None` if the game is over.
    ///
    /// `signal` is asked every 512 nodes, and `on_depth` is told of each finished iteration, both
    /// on the calling thread. The search may end early, while pondering too. The clock is read
    /// only if `limits` has a time in it.
    pub fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        signal: &dyn Fn() -> Signal,
        on_depth: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let timer = Timer::start(limits, game.position().occupied().len(), signal);
        if game.outcome().is_some() {
            return None;
        }
        let style = self.settings.style;
        let candidates = self.candidates(game, limits);
        let most_nodes = match style.in_position(&game.position()) {
            Style::Sight(sight) => {
                let network = self.settings.network.clone().unwrap_or_else(Network::built_in);
                return Some(sight.choose(game, &network, candidates, self.rng.random()));
            }
            Style::Nodes(nodes) => nodes,
            Style::Master | Style::Full => u64::MAX,
        };
        let rules_changed = self.rules.replace(game.rules()).is_some_and(|old| old != game.rules());
        // A lower rung is no stronger for having kept its engine from move to move.
        if rules_changed || style.is_below_master() {
            self.forget();
        }
        self.table.next_age();
        let is_forced = candidates.len() == 1 && !limits.analyse;
        let last_depth = if is_forced { FORCED_MOVE_DEPTH } else { MAX_DEPTH };
        let endgame_tables = self.settings.tables.get(game.rules());
        let is_plain = limits.analyse || style.is_below_master();
        let contempt = if is_plain { 0 } else { self.settings.tuning.contempt };
        let deepening = Deepening {
            shared: Shared {
                game,
                table: &self.table,
                network: self.settings.network.as_deref(),
                endgame_tables: endgame_tables.as_deref(),
                tuning: self.settings.tuning,
                contempt: Contempt::new(game.position().turn(), contempt),
                selective: true,
                node_limit: limits.nodes.unwrap_or(u64::MAX).min(most_nodes),
                nodes: 0.into(),
            },
            candidates,
            last_depth: limits.depth.unwrap_or(MAX_DEPTH).clamp(1, last_depth),
            lines: limits.lines,
        };
        let memories = &mut self.memories;
        let portable = self.settings.portable && !cfg!(target_family = "wasm");
        Some(match cpu::detect().filter(|_| !portable) {
            Some(tuned) => deepening.run(tuned, memories, &timer, on_depth),
            None => deepening.run(cpu::Portable, memories, &timer, on_depth),
        })
    }

    fn candidates(&mut self, game: &Game, limits: &Limits) -> Vec<Candidate> {
        if self.settings.book
            && !limits.analyse
            && let Some(&played) = book::moves(game).choose(&mut self.rng)
        {
            return vec![Candidate::new(played, 0)];
        }
        let (position, mut moves) = (game.position(), MoveList::new());
        position.legal_moves_into(game.rules(), &mut moves);
        // The generator promises no order, and the move must depend on the seed alone.
        moves.sort_unstable();
        moves.shuffle(&mut self.rng);
        // The first of equal moves is played, and a sure draw is no reason to give pieces away.
        moves.sort_by_key(|&played| position.after(played).must_capture());
        let style = self.settings.style;
        let with_bias = |&played| {
            let variety = self.rng.random_range(0..=style.variety(&position));
            Candidate::new(played, variety - style.shuffling_penalty(game, played))
        };
        moves.iter().map(with_bias).collect()
    }
}
