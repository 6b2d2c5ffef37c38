use damier_rules::{Game, Move};

use crate::{Budget, Engine, Handwritten, Style, beginner};

const CASUAL_NODES: u64 = 2_000;
const CLUB_NODES: u64 = 20_000;
const LARGEST_TABLE_BYTES: u64 = 16 << 20;

/// The four opponents. All but Master are bounded by depth and nodes, so that a seed gives the
/// same move on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Looks at its move and the capture in reply, and sometimes misses that.
    Beginner = 1,
    /// Sees a move each and the exchanges that follow.
    Casual,
    /// Sees short combinations, its own and the opponent's.
    Club,
    /// Searches for as long as the budget allows.
    Master,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Club, Self::Master];

    /// The level with this number, from 1 to 4.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|&level| level as u8 == number)
    }

    /// This level's move, or `None` if the game is over. A forced move takes no search.
    pub fn choose(self, game: &Game, seed: u64, budget: Budget) -> Option<Move> {
        if game.outcome().is_some() {
            return None;
        }
        if let [only] = game.position().legal_moves(game.rules())[..] {
            return Some(only);
        }
        let base = Style { seed, selective: false, ..Style::STRONGEST };
        let (style, nodes) = match self {
            Self::Beginner => return beginner::choose(game, seed),
            Self::Casual => (Style { depth: 2, variety: 50, ..base }, CASUAL_NODES),
            Self::Club => (Style { depth: 4, variety: 12, ..base }, CLUB_NODES),
            Self::Master => {
                (Style { selective: true, variety: opening_variety(game), ..base }, u64::MAX)
            }
        };
        let budget = Budget { nodes: nodes.min(budget.nodes), ..budget };
        let table_bytes = budget.nodes.saturating_mul(8).min(LARGEST_TABLE_BYTES);
        let report = Engine::new(&Handwritten, table_bytes as usize).search(game, style, budget)?;
        Some(report.best)
    }
}

/// Many opening moves are about as good as the best. From 24 pieces down, only the best will do.
fn opening_variety(game: &Game) -> i32 {
    game.position().occupied().len().saturating_sub(24) as i32
}
