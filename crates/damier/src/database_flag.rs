//! The database that a command works on.

use anyhow::{Context, Result};
use clap::ArgMatches;
use damier_rooms::Database;

#[derive(Clone, clap::Args)]
pub struct DatabaseFlag {
    // Read later, since clap would repeat a faulty value with its password.
    #[arg(long, env = crate::serve::variable("DAMIER_DATABASE"), value_name = "FILE|postgres://...")]
    #[arg(hide_env_values = true, help = say!("serve-database"))]
    database: Option<String>,
}

impl DatabaseFlag {
    pub fn read(self) -> Result<Database> {
        if let Some(text) = self.database {
            return Ok(text.parse()?);
        }
        let folder = damier_tables::data_folder().with_context(|| say!("serve-no-data-folder"))?;
        Ok(Database::File(folder.join("rooms.sqlite")))
    }
}

/// libpq trusts only the authorities in `sslrootcert`, but sqlx adds the system's, and has no
/// option against that. So this makes that file the system's whole store.
///
/// # Safety
/// It changes the environment, so no other thread may be running.
#[expect(unsafe_code, reason = "these variables are the only way to choose the store")]
pub unsafe fn trust_only_named_authorities(mut matches: &ArgMatches) {
    while let Some((_, inner)) = matches.subcommand() {
        matches = inner;
    }
    if let Ok(Some(text)) = matches.try_get_one::<String>("database")
        && let Ok(Database::Postgres(address)) = text.parse()
        && let Some(file) = address.root_certificates()
    {
        // SAFETY: the caller has no other thread.
        unsafe {
            std::env::set_var("SSL_CERT_FILE", file);
            std::env::remove_var("SSL_CERT_DIR");
        }
    }
}
