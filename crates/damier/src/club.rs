//! `damier club`.

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use damier_clubs::{ListedClub, NewClub, Registry};
use damier_rooms::{Database, Sql};
use damier_rules::Rules;
use serde_json::json;

use crate::database_flag::DatabaseFlag;
use crate::options::{print, warn};
use crate::serve::{read_origin, variable};

const DEFAULT_URL: &str = "http://127.0.0.1:8010";

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = say!("club-create-about"), after_help = say!("club-create-example"))]
    Create {
        #[arg(help = say!("club-name"))]
        name: String,
        #[arg(long, value_name = "NAME", help = say!("club-first-organiser"))]
        organiser: Option<String>,
        #[arg(long, env = variable("DAMIER_RULES"), value_name = "house|fmjd", default_value_t)]
        #[arg(value_parser = damier_coach::read_rules, help = say!("club-rules"))]
        rules: Rules,
        #[command(flatten)]
        link: LinkFlags,
        #[command(flatten)]
        database: DatabaseFlag,
    },
    #[command(about = say!("club-list-about"), after_help = say!("club-list-example"))]
    List {
        #[arg(long, help = say!("flag-json"))]
        json: bool,
        #[command(flatten)]
        database: DatabaseFlag,
    },
    #[command(about = say!("club-recover-about"), after_help = say!("club-recover-example"))]
    Recover {
        #[arg(help = say!("club-id"))]
        club: String,
        #[arg(long, value_name = "NAME", help = say!("club-which-organiser"))]
        organiser: Option<String>,
        #[command(flatten)]
        link: LinkFlags,
        #[command(flatten)]
        database: DatabaseFlag,
    },
    #[command(about = say!("club-delete-about"), after_help = say!("club-delete-example"))]
    Delete {
        #[arg(help = say!("club-id"))]
        club: String,
        #[command(flatten)]
        database: DatabaseFlag,
    },
}

#[derive(clap::Args)]
pub struct LinkFlags {
    #[arg(long, env = variable("DAMIER_PUBLIC_URL"), value_name = "URL", value_parser = read_origin)]
    #[arg(default_value = DEFAULT_URL, help = say!("club-public-url"))]
    public_url: String,
    #[arg(long, help = say!("flag-json"))]
    json: bool,
}

impl LinkFlags {
    fn print(&self, club: &str, token: &str, about: &str) -> Result<()> {
        let link = format!("{}/club/{club}#{token}", self.public_url);
        let for_programs = json!({"id": club, "token": token, "link": link}).to_string();
        print(&if self.json { for_programs } else { format!("{about}\n{link}") })?;
        if !self.json && self.public_url == DEFAULT_URL {
            warn(say!("club-link-is-local", address = DEFAULT_URL));
        }
        Ok(())
    }
}

#[tokio::main]
pub async fn run(command: Command) -> Result<ExitCode> {
    let (Command::Create { database, .. }
    | Command::List { database, .. }
    | Command::Recover { database, .. }
    | Command::Delete { database, .. }) = &command;
    let database = database.clone().read()?;
    let name = database.to_string();
    if let Database::File(path) = &database {
        ensure!(path.exists(), say!("club-no-database", database = name));
    }
    let sql = Sql::open(&database).await.with_context(|| say!("club-failed", database = &name))?;
    let outcome = carry_out(command, &Registry(sql.clone()), &name).await;
    sql.close().await;
    outcome.map(|()| ExitCode::SUCCESS)
}

async fn carry_out(command: Command, registry: &Registry, database: &str) -> Result<()> {
    match command {
        Command::Create { name, organiser, rules, link, .. } => {
            let request = NewClub { name: name.clone(), organiser, ..NewClub::default() };
            let made = registry.create(request, rules, usize::MAX).await?;
            link.print(&made.id, &made.token, &say!("club-created", name = name, id = &made.id))
        }
        Command::List { json, .. } => {
            let clubs = registry.list().await?;
            if clubs.is_empty() && !json {
                print(&say!("club-none", database = database))?;
            }
            for club in clubs {
                print(&if json { serde_json::to_string(&club)? } else { describe(club) })?;
            }
            Ok(())
        }
        Command::Recover { club, organiser, link, .. } => {
            let club = find(registry, &club, database).await?;
            let [organiser] = club.organisers_called(organiser.as_deref())[..] else {
                let all = club.organisers.iter().map(|one| format!("{} ({})", one.name, one.id));
                bail!(say!("club-choose-organiser", organisers = Vec::from_iter(all).join(", ")));
            };
            let token = registry.replace_link(&club.id, &organiser.id).await?;
            link.print(&club.id, &token, &say!("club-recovered", organiser = &organiser.name))
        }
        Command::Delete { club, .. } => {
            let club = find(registry, &club, database).await?;
            registry.delete(&club.id).await?;
            Ok(print(&say!("club-deleted", name = club.name))?)
        }
    }
}

fn describe(ListedClub { id, name, members, organisers }: ListedClub) -> String {
    let organisers = Vec::from_iter(organisers.into_iter().map(|one| one.name)).join(", ");
    say!("club-listed", id = id, name = name, members = members, organisers = organisers)
}

/// By its id, or a link. A refusal does not repeat the link's token.
async fn find(registry: &Registry, text: &str, database: &str) -> Result<ListedClub> {
    let from_id = text.rsplit_once("/club/").map_or(text, |(_, rest)| rest);
    let id = from_id.split(['/', '?', '#']).next().unwrap_or_default();
    let club = registry.list().await?.into_iter().find(|club| club.id == id);
    club.with_context(|| say!("club-unknown", database = database, club = id))
}
