//! Tables that arrive while a server is already playing.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use damier_rules::Rules;
use directories::ProjectDirs;
use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};
use thread_priority::{ThreadPriority, set_current_thread_priority};

use crate::{Progress, TableError, Tables, build};

/// Where Damier keeps what it stores, if the user has a home.
pub fn data_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "damier")?.data_local_dir().to_owned())
}

pub fn default_folder() -> Option<PathBuf> {
    Some(data_folder()?.join("tables"))
}

/// A place for each rule set's tables, shared by its clones. The default stays empty.
#[derive(Clone, Debug, Default)]
pub struct Shelf(Arc<[OnceLock<Arc<Tables>>; Rules::ALL.len()]>);

impl Shelf {
    /// What `folder` holds now, for both rule sets.
    pub fn open(folder: &Path) -> Result<Self, TableError> {
        let shelf = Self::default();
        shelf.fill(folder).map(|()| shelf)
    }

    /// A fault in one rule set's tables leaves only that place empty.
    pub fn fill(&self, folder: &Path) -> Result<(), TableError> {
        let fill = |rules| {
            let tables = Arc::new(Tables::open(folder, rules)?);
            self.0[rules as usize].get_or_init(|| tables);
            Ok(())
        };
        Rules::ALL.map(fill).into_iter().collect()
    }

    /// Returns at once. One thread of the lowest priority builds what `folder` lacks, for the rule
    /// set `first` and then the other. A failure is logged, and leaves that place empty.
    pub fn stocked(
        folder: PathBuf,
        pieces: usize,
        first: Rules,
    ) -> Result<Self, ThreadPoolBuildError> {
        let shelf = Self::default();
        let places = Arc::clone(&shelf.0);
        let mut order = Rules::ALL;
        order.sort_by_key(|&rules| rules != first);
        let pool = ThreadPoolBuilder::new().num_threads(1).thread_name(|_| "tables".into());
        pool.build()?.spawn(move || {
            if let Err(error) = set_current_thread_priority(ThreadPriority::Min) {
                tracing::warn!(%error, "cannot lower the priority of the endgame tables' thread");
            }
            for rules in order {
                match build(&folder, rules, pieces, &|progress| log(rules, progress)) {
                    Ok(tables) => {
                        let tables = places[rules as usize].get_or_init(|| Arc::new(tables));
                        tracing::info!(%rules, pieces = tables.pieces(), "endgame tables ready");
                    }
                    Err(error) => tracing::warn!(%rules, %error, "playing without endgame tables"),
                }
            }
        });
        Ok(shelf)
    }

    /// `None` until the rule set's tables are ready.
    pub fn get(&self, rules: Rules) -> Option<Arc<Tables>> {
        self.0[rules as usize].get().cloned()
    }
}

fn log(rules: Rules, progress: Progress) {
    match progress {
        Progress::Waiting => tracing::info!(%rules, "waiting for another endgame table builder"),
        Progress::Discarding(error) => tracing::warn!(%error, "discarding an endgame table"),
        Progress::Built { done: 0, .. } => tracing::info!(%rules, "building endgame tables"),
        Progress::Built { done, total } => tracing::debug!(%rules, done, total, "endgame tables"),
    }
}
