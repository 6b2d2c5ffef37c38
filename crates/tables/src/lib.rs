//! Endgame tables. Internal to the `damier` binary: only the file format is kept stable.
//!
//! [`build`] solves every ending of up to five pieces by retrograde analysis, and [`Tables`]
//! answers from the files. WebAssembly has no folders and no builder: there the tables come
//! [from bytes](Tables::from_bytes).
//!
//! ```
//! use damier_rules::{DrawCounts, Position, Rules};
//! use damier_tables::{Forecast, Outcome};
//!
//! let folder = tempfile::tempdir()?;
//! let tables = damier_tables::build(folder.path(), Rules::House, 2, &|_| {})?;
//!
//! // The king in the corner must step out along the long diagonal, and is taken.
//! let position: Position = "W:WK46:BK5".parse()?;
//! assert_eq!(tables.outcome(&position), Some(Outcome::Loss));
//! assert_eq!(tables.forecast(&position, DrawCounts::new(&position)), Some(Forecast::Loss(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the builder uses it"))]

damier_words::catalogue!();

mod board;
mod compact;
mod error;
mod file;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod judge;
mod material;
mod pack;
mod probe;
mod sets;
mod value;
mod verdict;

pub use compact::CompactTables;
#[cfg(not(target_family = "wasm"))]
pub use compact::compact;
pub use error::{FileDefect, TableError};
#[cfg(not(target_family = "wasm"))]
pub use folder::{Progress, build, data_folder, default_folder};
pub use judge::{Judge, Prospect};
pub use probe::{Forecast, Tables};
pub use sets::TableSets;
pub use value::Outcome;
pub use verdict::{Count, Verdict};

/// The most pieces, of both sides together, that a table can have.
pub const MAX_PIECES: usize = 5;
/// What a server builds for itself, in seconds.
pub const SMALL_PIECES: usize = 4;
