//! PDN in and out, for the analysis board.

mod alignment;
mod decoding;
mod edit;
mod first_mover;
mod input;
pub mod link;
mod list;
mod read;
mod record;
mod repair;
mod tree;
mod write;
mod written;

use std::time::Duration;

pub use edit::edit;
pub use list::list;
pub use read::read;
pub use record::{Heading, record};
pub use write::write;

const MAX_WARNINGS: usize = 100;
/// Far more than real games need; a file of nothing but huge captures would take hours.
const WORK_TIME: Duration = Duration::from_secs(15);

fn tags(game: &damier_pdn::Game) -> Vec<(String, String)> {
    game.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}
