//! The computer player. Internal to the `damier` binary: nothing here is a stable interface.
//!
//! It does no I/O, starts no thread and reads no clock: the caller's [`Budget`] says when to stop.
//!
//! ```
//! use damier_engine::{Budget, Level};
//! use damier_rules::{Game, Rules};
//!
//! let game = Game::new(Rules::House);
//! let chosen = Level::Club.choose(&game, 7, Budget::UNLIMITED).unwrap();
//! assert!(game.position().legal_moves(Rules::House).contains(&chosen));
//! ```

mod beginner;
mod engine;
mod evaluate;
mod level;
mod node;
mod ordering;
mod score;
mod search;
mod table;

pub use engine::{Budget, Engine, Report, Style};
pub use evaluate::{Evaluate, Handwritten};
pub use level::Level;
pub use score::Score;
