//! The games that tuning looks at, and what long searches think of their moves. Both are kept in text
//! files that only grow, so that runs can share them.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use damier_engine::network::SCALE;
use damier_engine::{Engine, Limits, Settings, play};
use damier_rules::{Game, Position, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::learn::samples::expectation;
use crate::learn::selfplay::opening;

const GAME_NODES: u64 = 5_000;
/// A game is followed until one side leads by this much, or this few pieces are left.
const DECIDED: i32 = 200;
const FEWEST_PIECES: usize = 7;

pub struct Judge {
    folder: PathBuf,
    engine: Engine,
    limits: Limits,
    scores: HashMap<Position, i32>,
    file: File,
}

fn open(path: &Path) -> Result<(File, String)> {
    let file = File::options().create(true).read(true).append(true).open(path);
    let (mut file, mut text) =
        (file.with_context(|| format!("cannot open {}", path.display()))?, String::new());
    file.read_to_string(&mut text)?;
    Ok((file, text))
}

impl Judge {
    pub fn open(folder: &Path, settings: &Settings, nodes: u64) -> Result<Self> {
        fs::create_dir_all(folder).context("cannot make the folder")?;
        let (file, text) = open(&folder.join(format!("scores-{nodes}.txt")))?;
        let scores = text.lines().map(|line| {
            let (fen, score) = line.split_once(' ')?;
            Some((fen.parse().ok()?, score.parse().ok()?))
        });
        Ok(Self {
            folder: folder.into(),
            engine: Engine::new(Settings { table_bytes: 2 << 20, ..settings.clone() }),
            limits: Limits { analyse: true, ..Limits::nodes(nodes) },
            scores: scores.collect::<Option<_>>().context("the file of scores is damaged")?,
            file,
        })
    }

    /// For each side of each game, the positions in which it had a choice.
    pub fn sides(&mut self, games: usize) -> Result<Vec<Vec<Position>>> {
        let (mut file, mut text) = open(&self.folder.join("games.txt"))?;
        for number in text.lines().count() / 2..games {
            let sides = self.play(number as u64).map(|turns| turns.join(" ") + "\n").concat();
            file.write_all(sides.as_bytes())?;
            text += &sides;
        }
        let turns = |line: &str| line.split_whitespace().map(str::parse).collect();
        let sides: Result<_, _> = text.lines().take(2 * games).map(turns).collect();
        sides.context("the file of games is damaged")
    }

    fn play(&mut self, seed: u64) -> [Vec<String>; 2] {
        let mut game = opening(&mut self.engine, 50, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut sides = [Vec::new(), Vec::new()];
        while let Some(report) = self.engine.search(&game, &Limits::nodes(GAME_NODES)) {
            let (position, lead) = (game.position(), report.score().hundredths().abs());
            let is_dead = position.kings().len() >= 2 && lead < 10;
            if lead > DECIDED || is_dead || position.occupied().len() < FEWEST_PIECES {
                break;
            }
            if position.legal_moves(Rules::Fmjd).len() > 1 {
                sides[position.turn() as usize].push(position.to_string());
            }
            play(&mut game, report.best());
        }
        sides
    }

    /// The points that one series of moves gains over another. Each is given by where its moves lead.
    pub fn gain(&mut self, first: &[Position], second: &[Position]) -> Result<f64> {
        let differing = first.iter().zip(second).filter(|(first, second)| first != second);
        differing.map(|(&first, &second)| Ok(self.expected(second)? - self.expected(first)?)).sum()
    }

    /// For the side to move.
    fn expected(&mut self, position: Position) -> Result<f64> {
        if !self.scores.contains_key(&position) {
            let report =
                self.engine.search(&Game::from_position(position, Rules::Fmjd), &self.limits);
            let score = report
                .map_or(damier_engine::Score::loss_in(0), |report| report.score())
                .hundredths();
            self.file.write_all(format!("{position} {score}\n").as_bytes())?;
            self.scores.insert(position, score);
        }
        Ok(expectation(self.scores[&position] as f32 / SCALE as f32).into())
    }
}
