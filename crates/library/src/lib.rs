//! An index of games: search by name, position, pattern and material, and an opening tree.
//! Internal to the `damier` binary: nothing here is a stable interface.
//!
//! Each game is indexed by itself, so the same [`Search`] runs over a stream of any length and
//! over an [`Index`] in memory.
//!
//! ```
//! use damier_library::{IndexedGame, Query, Search};
//!
//! let text = r#"[White "Łukasz"] 1. 32-28 19-23 *"#;
//! let game = damier_pdn::Reader::new(text.as_bytes()).next().unwrap()?.game?;
//! let query = Query { player: "lukasz".into(), pattern: "W28:B23".into(), ..Query::default() };
//! assert_eq!(Search::new(&query)?.find(&IndexedGame::new(&game)).unwrap().ply, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

damier_words::catalogue!(translated);

mod bloom;
mod board;
mod file;
mod game;
mod heading;
mod index;
mod main_line;
mod material;
mod merge;
mod names;
pub mod page;
mod pattern;
mod search;
mod tree;

pub use game::IndexedGame;
pub use index::Index;
pub use merge::merge;
pub use search::{Hit, Query, Search, Turning, WantedResult};
pub use tree::{Tree, TreeMove};
