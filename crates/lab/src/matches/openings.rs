//! Openings for matches: random moves that lose nothing, sorted by a short search.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use damier_engine::{Engine, Limits, Settings};
use damier_rules::{Colour, Game, Position, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

const JUDGING_NODES: u64 = 20_000;

pub struct Openings {
    rules: Rules,
    plies: usize,
    /// The better side's lead, in hundredths of a man.
    lead: RangeInclusive<i32>,
    rng: Xoshiro256PlusPlus,
    seen: HashSet<Position>,
}

impl Openings {
    pub fn new(rules: Rules, seed: u64, unbalanced: bool) -> Self {
        let (plies, lead) = if unbalanced { (20, 30..=70) } else { (8, 0..=25) };
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { rules, plies, lead, rng, seen: HashSet::new() }
    }

    /// An opening that has not come before.
    pub fn draw(&mut self) -> Position {
        loop {
            if let Some(position) = self.wander()
                && self.seen.insert(position)
                && self.lead_in(position).is_some_and(|lead| self.lead.contains(&lead))
            {
                return position;
            }
        }
    }

    /// Random moves, if they end with equal material and no capture in the air.
    fn wander(&mut self) -> Option<Position> {
        let mut position = Position::start(self.rules);
        for _ in 0..self.plies {
            position = position.after(*position.legal_moves(self.rules).choose(&mut self.rng)?);
        }
        let [white, black] = Colour::ALL.map(|colour| position.pieces(colour).len());
        let quiet = !position.must_capture() && !position.passed().must_capture();
        (white == black && quiet && position.kings().is_empty()).then_some(position)
    }

    fn lead_in(&self, position: Position) -> Option<i32> {
        let game = Game::from_position(position, self.rules);
        let mut engine = Engine::new(Settings { table_bytes: 1 << 18, ..Settings::default() });
        Some(engine.search(&game, &Limits::nodes(JUDGING_NODES))?.score().hundredths().abs())
    }
}
