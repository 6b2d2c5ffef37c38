//! `damier games`: searches a file of games as it is read, so its size does not matter.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use damier_coach::word_pdn_refusal;
use damier_library::{Hit, IndexedGame, Query, Search, Tree, TreeMove, Turning, WantedResult};
use damier_pdn::Game;
use damier_rules::{Colour, Position, Rules};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::options::{print, warn};
use crate::pdn_file::{PdnFile, written};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = say!("games-find-about"), after_help = say!("games-find-example"))]
    Find(FindArgs),
    #[command(about = say!("games-tree-about"), after_help = say!("games-tree-example"))]
    Tree(TreeArgs),
}

#[derive(clap::Args)]
pub struct FindArgs {
    #[arg(long, help = say!("games-fen"))]
    fen: Option<String>,
    #[arg(long, help = say!("games-pattern"))]
    pattern: Option<String>,
    #[arg(long, help = say!("games-material"))]
    material: Option<String>,
    #[arg(long, conflicts_with = "json", help = say!("games-pdn"))]
    pdn: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
pub struct TreeArgs {
    #[arg(long, help = say!("games-tree-fen"))]
    fen: Option<String>,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
struct Common {
    #[arg(long, value_name = "NAME", help = say!("games-player"))]
    player: Option<String>,
    #[arg(long, value_name = "white|black", requires = "player", help = say!("games-colour"))]
    colour: Option<Colour>,
    #[arg(long, value_name = "NAME", help = say!("games-event"))]
    event: Option<String>,
    #[arg(long, value_parser = years, help = say!("games-year"))]
    year: Option<(u16, u16)>,
    #[arg(long, value_parser = result, help = say!("games-result"))]
    #[arg(requires_ifs = [("won", "player"), ("lost", "player")])]
    result: Option<WantedResult>,
    #[arg(long, help = say!("games-turned"))]
    turned: bool,
    #[arg(long, help = say!("games-either-colour"))]
    either_colour: bool,
    #[arg(long, help = say!("flag-json"))]
    json: bool,
    #[command(flatten)]
    file: PdnFile,
}

fn years(text: &str) -> Result<(u16, u16)> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let years = first.trim().parse().ok().zip(last.trim().parse().ok());
    years.filter(|(first, last)| first <= last).with_context(|| say!("games-bad-year"))
}

fn result(text: &str) -> Result<WantedResult> {
    text.parse().ok().with_context(|| say!("games-bad-result"))
}

impl Common {
    fn query(&self) -> Query {
        Query {
            player: self.player.clone().unwrap_or_default(),
            colour: self.colour,
            event: self.event.clone().unwrap_or_default(),
            from_year: self.year.map(|(first, _)| first),
            to_year: self.year.map(|(_, last)| last),
            result: self.result,
            turning: match (self.either_colour, self.turned) {
                (true, _) => Turning::All,
                (_, true) => Turning::BlackFirst,
                _ => Turning::Never,
            },
            ..Query::default()
        }
    }

    /// Hands over each game with its number. A refused one is told on standard error.
    fn read(
        &self,
        uses_names: bool,
        mut each: impl FnMut(u64, &Game, &ProgressBar) -> Result<()>,
    ) -> Result<ExitCode> {
        let style = ProgressStyle::with_template(&format!("{{human_pos}} {}", say!("games-read")))?;
        let progress = ProgressBar::no_length().with_style(style);
        let mut exit = ExitCode::SUCCESS;
        let read = self.file.read(|entry| {
            if let Some(message) = self.file.damage(&entry).filter(|_| uses_names) {
                bail!(message);
            }
            progress.inc(1);
            match entry.game {
                Ok(game) => return each(entry.number, &game, &progress),
                Err(refused) => {
                    progress.suspend(|| warn(word_pdn_refusal(entry.number, &refused.problem)))
                }
            }
            exit = ExitCode::FAILURE;
            Ok(())
        });
        progress.finish_and_clear();
        read.map(|()| exit)
    }
}

pub fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Find(args) => find(args),
        Command::Tree(args) => tree(args),
    }
}

#[derive(Serialize)]
struct Found<'a> {
    game: u64,
    ply: usize,
    #[serde(serialize_with = "crate::pdn::tags")]
    tags: &'a Game,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    turned: bool,
}

fn find(FindArgs { fen, pattern, material, pdn, common }: FindArgs) -> Result<ExitCode> {
    let search = Search::new(&Query {
        fen: read_fen(fen)?.map(|position| position.to_string()).unwrap_or_default(),
        pattern: pattern.unwrap_or_default(),
        material: material.unwrap_or_default(),
        ..common.query()
    })?;
    let mut output = BufWriter::new(io::stdout().lock());
    let mut found = 0;
    let exit = common.read(true, |number, game, progress| {
        let Some(hit) = search.find(&IndexedGame::new(game)) else { return Ok(()) };
        found += 1;
        let text = if common.json {
            serde_json::to_string(&Found {
                game: number,
                ply: hit.ply,
                tags: game,
                turned: hit.is_turned,
            })?
        } else if pdn {
            written(number, game).map_err(anyhow::Error::msg)?
        } else {
            describe(number, game, hit)
        };
        if progress.is_hidden() {
            return Ok(writeln!(output, "{text}")?);
        }
        Ok(progress.suspend(|| writeln!(output, "{text}").and_then(|()| output.flush()))?)
    })?;
    if !common.json && !pdn {
        writeln!(output, "{}", say!("games-found", count = found))?;
    }
    output.flush()?;
    Ok(exit)
}

fn read_fen(fen: Option<String>) -> Result<Option<Position>> {
    Ok(fen.as_deref().map(damier_coach::read_position).transpose()?)
}

fn describe(number: u64, game: &Game, hit: Hit) -> String {
    let tag =
        |name| game.tag(name).map(str::trim).filter(|value| value.contains(char::is_alphanumeric));
    let [white, black] = ["White", "Black"].map(|side| tag(side).unwrap_or("?"));
    let mut parts = vec![say!("review-title", game = number, white = white, black = black)];
    parts.extend(["Event", "Date", "Result"].into_iter().filter_map(tag).map(String::from));
    parts.extend((hit.ply > 0).then(|| say!("games-at-ply", ply = hit.ply)));
    parts.extend(hit.is_turned.then(|| say!("games-is-turned")));
    parts.join(" · ").replace(char::is_control, " ")
}

fn tree(TreeArgs { fen, common }: TreeArgs) -> Result<ExitCode> {
    // Without a position it is the start: White's, or Black's if no game has that.
    let starts = [Rules::Fmjd, Rules::House].map(Position::start).into();
    let positions: Vec<Position> = read_fen(fen)?.map_or(starts, |position| vec![position]);
    let mut trees = Vec::new();
    for position in positions {
        let query = Query { fen: position.to_string(), ..common.query() };
        trees.push((Search::new(&query)?, Tree::new(position)));
    }
    let exit = common.read(common.player.is_some() || common.event.is_some(), |_, game, _| {
        let game = IndexedGame::new(game);
        for (search, tree) in &mut trees {
            search.find(&game).into_iter().for_each(|hit| tree.add(hit));
        }
        Ok(())
    })?;
    let moves = trees.into_iter().map(|(_, tree)| tree.moves()).find(|moves| !moves.is_empty());
    match moves {
        Some(moves) if common.json => {
            for row in moves {
                print(&serde_json::to_string(&row)?)?;
            }
        }
        Some(moves) => print(&table(&moves))?,
        None if common.json => {}
        None => print(&say!("games-no-moves"))?,
    }
    Ok(exit)
}

fn table(moves: &[TreeMove]) -> String {
    let width = moves.iter().map(|row| row.r#move.len()).max().unwrap_or_default();
    let line = |first: &str, cells: [String; 4]| {
        format!("{first:<width$}{}", cells.map(|cell| format!("{cell:>9}")).concat())
    };
    let heads = [say!("games-column"), "2-0".into(), "1-1".into(), "0-2".into()];
    let rows = moves.iter().map(|row| {
        line(
            &row.r#move,
            [row.games, row.white, row.draws, row.black].map(|count| count.to_string()),
        )
    });
    Vec::from_iter(std::iter::once(line("", heads)).chain(rows)).join("\n")
}
