//! How well Master plays the endings that the tables decide.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Context;
use damier_engine::{Engine, Limits, Settings, play};
use damier_rules::{Game, Move, Outcome, Rules};
use damier_tables::Tables;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::duel::{changed, open_tables};
use crate::tables::{LONGEST, random_position, worth};

const MOST_TRIES: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// A folder of endgame tables. The positions have as many pieces as they do.
    tables: PathBuf,
    /// Changes to the default engine, as for `duel`.
    #[arg(default_value = "")]
    player: String,
    #[arg(long, default_value = "2000")]
    positions: NonZero<usize>,
    #[arg(long, default_value_t = 30_000)]
    nodes: u64,
    /// Only positions in which a win of at least this many plies is at stake, for either side.
    #[arg(long, default_value_t = 0)]
    plies: i32,
    /// Play won positions to the end, against the longest defence.
    #[arg(long)]
    convert: bool,
    /// A folder of tables for the engine itself. Without one it searches as in a browser.
    #[arg(long)]
    own_tables: Option<PathBuf>,
    /// Only print the positions, each with the moves that keep its result, to try another program.
    #[arg(long, conflicts_with = "convert")]
    list: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let tables = open_tables(Some(&options.tables))?.get(Rules::Fmjd).context("no tables")?;
    let settings = Settings {
        tables: open_tables(options.own_tables.as_deref())?,
        table_bytes: 1 << 20,
        ..Settings::default()
    };
    let (settings, limits) = changed((settings, Limits::nodes(options.nodes)), &options.player)?;
    let (mut engine, rng) =
        (Engine::new(settings), &mut Xoshiro256PlusPlus::seed_from_u64(options.seed));
    let mut games = std::iter::repeat_with(|| {
        Game::from_position(random_position(tables.pieces(), 0.45, rng), Rules::Fmjd)
    });
    let is_long = |result: i32| result > 0 && LONGEST - result >= options.plies;
    let is_open = |game: &Game| {
        let (own, moves) = (result(&tables, game), game.position().legal_moves(Rules::Fmjd));
        let mut replies = moves.iter().map(|&played| result_after(&tables, game, played));
        match own {
            1.. => is_long(own) && (options.convert || replies.any(|reply| reply >= 0)),
            0 => !options.convert && replies.any(is_long),
            _ => false,
        }
    };
    // For draws and wins: the positions, and the errors.
    let mut counts = [[0; 2]; 2];
    for _ in 0..options.positions.get() {
        let game = games.by_ref().take(MOST_TRIES).find(is_open);
        let game = game.context("hardly any position has so long a win: lower --plies")?;
        let (kept, is_won) = (keeping(&tables, &game), result(&tables, &game) > 0);
        if options.list {
            let kept: Vec<_> = kept.iter().map(Move::to_string).collect();
            println!("{} {}", game.position(), kept.join(" "));
            continue;
        }
        engine.forget();
        let succeeds = match options.convert {
            true => converts(&mut engine, &limits, &tables, game),
            false => {
                engine.search(&game, &limits).is_some_and(|found| kept.contains(&found.best()))
            }
        };
        counts[usize::from(is_won)][0] += 1;
        counts[usize::from(is_won)][1] += usize::from(!succeeds);
    }
    for (name, [positions, errors]) in ["Drawn", "Won"].into_iter().zip(counts) {
        if positions > 0 {
            let share = 100.0 * errors as f64 / positions as f64;
            println!("{name}: {errors} of {positions} spoilt, {share:.2}%");
        }
    }
    Ok(())
}

fn result(tables: &Tables, game: &Game) -> i32 {
    worth(tables, &game.position(), game.draw_counts())
}

/// The same for the opponent, after a move.
fn result_after(tables: &Tables, game: &Game, played: Move) -> i32 {
    let position = game.position();
    worth(tables, &position.after(played), game.draw_counts().after(&position, played))
}

fn keeping(tables: &Tables, game: &Game) -> Vec<Move> {
    let keeps = |&played: &Move| {
        result_after(tables, game, played).signum() == -result(tables, game).signum()
    };
    game.position().legal_moves(game.rules()).iter().copied().filter(keeps).collect()
}

fn converts(engine: &mut Engine, limits: &Limits, tables: &Tables, mut game: Game) -> bool {
    let winner = game.position().turn();
    while game.outcome().is_none() {
        let chosen = if game.position().turn() == winner {
            if result(tables, &game) <= 0 {
                return false;
            }
            engine.search(&game, limits).map(|report| report.best())
        } else {
            let moves = game.position().legal_moves(game.rules());
            moves.iter().copied().min_by_key(|&played| result_after(tables, &game, played))
        };
        play(&mut game, chosen.expect("the game goes on"));
    }
    game.outcome() == Some(Outcome::Win(winner))
}
