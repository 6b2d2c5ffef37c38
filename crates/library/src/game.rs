use std::hash::Hasher;

use damier_pdn::Game;
use damier_rules::Rules;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::bloom::BloomFilter;
use crate::heading::Heading;
use crate::main_line::MainLine;

/// Different games often share fewer moves than these, so their tags must be the same too.
const TELLING_PLIES: usize = 20;

/// All that a search needs of a game, in about 500 bytes. Its notes and variations are not here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IndexedGame {
    pub(crate) heading: Heading,
    pub(crate) line: MainLine,
    pub(crate) positions: BloomFilter,
    pub(crate) plies: usize,
    /// The same for all copies of a game.
    pub(crate) key: u64,
    /// A hash of the text that it was imported as. It outlasts edits.
    pub(crate) origin: u64,
}

pub fn hash_of(parts: &[&[u8]]) -> u64 {
    let mut hasher = FnvHasher::default();
    for part in parts {
        hasher.write(part);
        hasher.write_u8(0xff);
    }
    hasher.finish()
}

impl IndexedGame {
    pub fn new(game: &Game) -> Self {
        let (heading, line) = (Heading::new(game), MainLine::new(game.line()));
        let plies = game.line().plies();
        let is_house = u8::from(game.line().rules() == Rules::House);
        let mut key = hash_of(&[&[is_house], &line.start.hash().to_le_bytes(), &line.steps]);
        if plies < TELLING_PLIES {
            let Heading { white, black, event, round, day, score } = &heading;
            let tags =
                format!("{:?}", (&white.folded, &black.folded, &event.folded, round, day, score));
            key ^= hash_of(&[tags.as_bytes()]);
        }
        let positions = BloomFilter::of(line.replay().map(|moment| moment.board.hash()));
        Self { heading, line, positions, plies, key, origin: 0 }
    }

    /// Whether both record one game that was played, whatever their notes.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.key == other.key && self.line == other.line && self.heading.agrees_with(&other.heading)
    }
}
