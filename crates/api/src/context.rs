//! What a request needs from the place where it runs.

use std::cell::RefCell;
use std::time::Duration;

use damier_coach::Reason;
use damier_engine::{Engine, Signal};
use damier_rules::Game;
use damier_tables::TableSets;
use damier_words::Language;

use crate::Error;

/// The caller's view of a request's time.
pub trait Timer {
    /// Since the work began.
    fn elapsed(&self) -> Duration;

    /// Others wait, so a search that can be cut short should answer now.
    fn should_hurry(&self) -> bool {
        false
    }

    /// Nobody waits for the answer any more.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// For work that does not search: its time never passes.
struct Untimed;

impl Timer for Untimed {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

/// The engine that the last analysis left, with what it has found.
pub type KeptEngine = RefCell<Option<Engine>>;

pub struct Context<'a> {
    pub language: Language,
    /// For the computer's choices.
    pub seed: u64,
    pub tables: TableSets,
    /// A search in a position of at most this many pieces is refused as `needs_tables`, because the
    /// caller knows of a server whose tables hold it.
    pub pieces_in_remote_tables: usize,
    pub timer: &'a dyn Timer,
    /// Given by a caller that serves one person. An analysis to a depth then builds on the last
    /// one, and has no time limit.
    pub kept_engine: Option<&'a KeptEngine>,
}

impl Default for Context<'_> {
    fn default() -> Self {
        Self {
            language: Language::current(),
            seed: 0,
            tables: TableSets::default(),
            pieces_in_remote_tables: 0,
            timer: &Untimed,
            kept_engine: None,
        }
    }
}

impl Context<'_> {
    /// Ends a search after `longest`, or sooner if the caller asks.
    pub(crate) fn signal(&self, longest: Duration) -> impl Fn() -> Signal {
        let timer = self.timer;
        move || {
            let is_over =
                timer.is_cancelled() || timer.should_hurry() || timer.elapsed() >= longest;
            if is_over { Signal::Stop } else { Signal::Go }
        }
    }

    /// For work that is of no use unless it is whole.
    pub(crate) fn within(&self, longest: Duration) -> Result<(), Error> {
        if self.timer.is_cancelled() || self.timer.elapsed() >= longest {
            return Err(Error::worded(Reason::TooSlow));
        }
        Ok(())
    }

    pub(crate) fn leave_to_remote_tables(&self, game: &Game) -> Result<(), Error> {
        if game.position().occupied().len() <= self.pieces_in_remote_tables {
            return Err(Error::worded(Reason::NeedsTables));
        }
        Ok(())
    }
}
