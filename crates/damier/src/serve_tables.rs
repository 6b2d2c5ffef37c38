//! The endgame tables that a server builds for itself.

use std::path::PathBuf;

use damier_rules::Rules;
use damier_tables::{SMALL_PIECES, Shelf, default_folder};

#[derive(clap::Args)]
pub struct TablesFlag {
    #[arg(long, env = crate::serve::variable("DAMIER_TABLES"), value_name = "DIR|off", help = say!("serve-tables"))]
    tables: Option<PathBuf>,
}

impl TablesFlag {
    /// Starts to build what is missing, the rule set `first` before the other.
    pub fn stock(self, first: Rules) -> anyhow::Result<Shelf> {
        match self.tables.or_else(default_folder) {
            Some(folder) if folder.as_os_str().eq_ignore_ascii_case("off") => {}
            Some(folder) => return Ok(Shelf::stocked(folder, SMALL_PIECES, first)?),
            None => tracing::warn!("no data folder: playing without endgame tables"),
        }
        Ok(Shelf::default())
    }
}
