//! Matches between any two engines, judged by our rules.

mod dxp;
mod entrant;
mod hub;
mod link;
mod openings;
mod referee;
mod standings;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use damier_rules::{Colour, Position, Rules};

use self::entrant::{Entrant, Protocol};
use self::openings::Openings;
use self::referee::Seat;
use self::standings::Standings;

#[derive(clap::Args)]
#[command(after_help = entrant::HELP)]
pub struct Options {
    /// The engine whose score is reported.
    first: String,
    /// Its opponent.
    second: String,
    /// Keys for both engines. An engine's own win over them.
    #[arg(long, value_name = "KEYS", default_value = "")]
    each: String,
    /// Openings to play, each with both colours.
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    pairs: u32,
    /// Start no pair after this many minutes.
    #[arg(long)]
    minutes: Option<f64>,
    /// Stop once it is clear whether the first engine is nearer ELO0 or ELO1 (5% errors each way).
    #[arg(long, num_args = 2, value_names = ["ELO0", "ELO1"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Games to play at once.
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    concurrency: u8,
    /// Keep adjusting the first engine's move-time so that it uses as much time as the second.
    #[arg(long)]
    equal_time: bool,
    /// End a game once both engines see a proven win, or a dead draw with few pieces.
    #[arg(long)]
    adjudicate: bool,
    /// Use openings in which one side stands clearly better. Fewer games are drawn.
    #[arg(long)]
    unbalanced: bool,
    /// Chooses the openings.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "fmjd")]
    rules: Rules,
    /// Write each game to this file as it ends, as a line of JSON.
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

/// What the games that run at once share.
struct Progress {
    openings: Openings,
    started: u32,
    standings: Standings,
    log: Option<File>,
    finished: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let read = |text| Entrant::read(text, &options.each, options.rules);
    let entrants = [read(&options.first)?, read(&options.second)?];
    let adjustable =
        entrants[0].limits.move_time.is_some() && entrants[0].protocol != Protocol::Dxp;
    ensure!(adjustable || !options.equal_time, "--equal-time needs a Hub engine with a move-time");
    let sprt = options.sprt.as_deref().map(|bounds| (bounds[0], bounds[1]));
    ensure!(sprt.is_none_or(|(low, high)| low < high), "--sprt needs ELO0 below ELO1");
    let create = |path: &PathBuf| File::create(path).with_context(|| path.display().to_string());
    let progress = Mutex::new(Progress {
        openings: Openings::new(options.rules, options.seed, options.unbalanced),
        started: 0,
        standings: Standings::new(sprt),
        log: options.log.as_ref().map(create).transpose()?,
        finished: false,
    });
    let played = Match { options, entrants, progress, began: Instant::now() };
    let outcome = thread::scope(|scope| {
        let board = || played.run_board().inspect_err(|_| played.progress().finished = true);
        let boards: Vec<_> = (0..options.concurrency).map(|_| scope.spawn(board)).collect();
        boards.into_iter().try_for_each(|board| board.join().expect("no board panics"))
    });
    let [first, second] = &played.entrants;
    println!("{} v {}: {}", first.name, second.name, played.progress().standings);
    outcome
}

struct Match<'a> {
    options: &'a Options,
    entrants: [Entrant; 2],
    progress: Mutex<Progress>,
    began: Instant,
}

impl Match<'_> {
    fn progress(&self) -> std::sync::MutexGuard<'_, Progress> {
        self.progress.lock().expect("no board panics")
    }

    /// Plays pair after pair with the same two processes.
    fn run_board(&self) -> Result<()> {
        let mut seats = self.entrants.each_ref().map(Seat::new);
        while let Some(opening) = self.next_opening() {
            let mut play_as = |colour| {
                if let Some(time) = self.equalising_time() {
                    seats[0].limits.move_time = Some(time);
                }
                let Options { rules, adjudicate, .. } = *self.options;
                let record = referee::play(&mut seats, colour, opening, rules, adjudicate)?;
                let mut progress = self.progress();
                progress.standings.add_game(&record, seats[0].limits.move_time);
                if let Some(log) = &mut progress.log {
                    log.write_all(format!("{}\n", record.to_json(&self.entrants)).as_bytes())?;
                }
                anyhow::Ok(record.result)
            };
            let pair = [play_as(Colour::White)?, play_as(Colour::Black)?];
            let mut progress = self.progress();
            progress.standings.tally.add(pair);
            progress.finished |= progress.standings.verdict().is_some();
            println!("{}", progress.standings);
        }
        Ok(())
    }

    fn next_opening(&self) -> Option<Position> {
        let minutes = self.began.elapsed().as_secs_f64() / 60.0;
        let late = self.options.minutes.is_some_and(|most| minutes >= most);
        let mut progress = self.progress();
        progress.started += 1;
        let more = !late && !progress.finished && progress.started <= self.options.pairs;
        more.then(|| progress.openings.draw())
    }

    fn equalising_time(&self) -> Option<Duration> {
        self.progress().standings.equalising_time().filter(|_| self.options.equal_time)
    }
}
