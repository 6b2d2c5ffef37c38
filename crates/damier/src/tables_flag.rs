//! Where a command finds the endgame tables.

use std::path::PathBuf;

use anyhow::Result;
use damier_rules::Rules;
use damier_tables::{SMALL_PIECES, Shelf, default_folder};

#[derive(clap::Args)]
pub struct TablesFlag {
    #[arg(long, env = crate::serve::variable("DAMIER_TABLES"), value_name = "DIR|off", help = say!("flag-tables"))]
    tables: Option<PathBuf>,
}

impl TablesFlag {
    fn folder(self) -> Option<PathBuf> {
        let folder = self.tables.or_else(default_folder);
        folder.filter(|folder| !folder.as_os_str().eq_ignore_ascii_case("off"))
    }

    /// Starts to build what is missing, the rule set `first` before the other.
    pub fn stock(self, first: Rules) -> Result<Shelf> {
        let stock = |folder| Shelf::stocked(folder, SMALL_PIECES, first);
        Ok(self.folder().map(stock).transpose()?.unwrap_or_default())
    }

    /// The tables that are there already. The default folder need not exist.
    pub fn open(self) -> Result<Shelf> {
        let is_named = self.tables.is_some();
        let folder = self.folder().filter(|folder| is_named || folder.exists());
        Ok(folder.as_deref().map(Shelf::open).transpose()?.unwrap_or_default())
    }
}
