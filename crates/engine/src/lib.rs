//! The computer player. Internal to the `damier` binary: nothing here is a stable interface.
//!
//! ```
//! use damier_engine::{Engine, Limits, Settings};
//! use damier_rules::{Game, Rules};
//!
//! let game = Game::new(Rules::House);
//! let report = Engine::new(Settings::default()).search(&game, &Limits::depth(8)).unwrap();
//! assert!(game.position().legal_moves(Rules::House).contains(&report.best()));
//! ```

pub mod bench;
mod book;
mod contempt;
mod cpu;
mod deepening;
mod ending;
mod engine;
mod handwritten;
mod limits;
mod memory;
pub mod network;
mod node;
mod offer;
mod ordering;
mod playing;
mod report;
mod rung;
mod score;
mod search;
mod sight;
mod style;
mod transposition;
mod tuning;

pub use book::BOOK_HEADER;
pub use engine::{Engine, Settings};
pub use limits::{Clock, Limits, Signal};
pub use offer::accepts_draw;
pub use playing::{go_on_past_a_draw, play};
pub use report::{Report, Variation};
pub use rung::Rung;
pub use score::Score;
pub use sight::Sight;
pub use style::Style;
pub use tuning::Tuning;
