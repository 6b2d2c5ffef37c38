//! What the page's worker asks of its index. The worker stores the games' texts, and knows which
//! collection each number is in.

use std::io::Read;

use damier_coach::word_pdn_refusal;
use damier_pdn::{Game, Reader};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::file::GameFile;
use crate::game::hash_of;
use crate::heading::{Score, known};
use crate::{Hit, Index, IndexedGame, Query, Search, merge};

/// A batch of large games ends early.
const BATCH_BYTES: usize = 1 << 20;

/// Each names its answer. A request about a scope has it as its body, one byte for each number.
#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// `boolean`. The body is what `save` gave.
    Load { first: usize },
    /// Bytes.
    Save { first: usize, count: usize },
    /// `null`. Takes these numbers' games out of the index.
    Clear { first: usize, count: usize },
    /// `null`. Starts on the input.
    Open {},
    /// `ReadGame[]`: the input's next games, which are then the batch. None at its end.
    Read { count: usize },
    /// `Copies`.
    Copies { game: GameSource },
    /// `boolean`: whether the game could be read. With `edited` it keeps its origin.
    Set { number: usize, game: GameSource, edited: bool },
    /// `Merged`.
    Merge { kept: String, other: String },
    /// `string | null`: the game as PDN 3.0 with one spelling of a player replaced, if it has that.
    Rename { text: String, from: String, to: String },
    /// `string[]`: the games as PDN 3.0. One that is refused stays as it is.
    Write { texts: Vec<String> },
    /// `Found`.
    Find { query: Query, limit: usize },
    /// `number[]`: all that are found.
    Numbers { query: Query },
    /// `TreeMove[]`.
    Tree { query: Query },
    /// `[string, number][]`.
    Players { typed: String, limit: usize },
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameSource {
    /// Its place in the batch.
    Batch(usize),
    Text(String),
}

#[derive(Serialize, TS)]
pub struct ReadGame {
    text: String,
    /// Why it is refused, with its place in the file.
    refusal: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Copies {
    /// Imported as the very same text.
    identical: Vec<usize>,
    /// The same game, perhaps with other notes. The latest first.
    alike: Vec<usize>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Merged {
    /// The other has nothing new.
    Unchanged,
    /// Together they would be past a limit of the reader's.
    TooLarge,
    Text(String),
}

#[derive(Serialize, TS)]
pub struct Found {
    total: usize,
    games: Vec<FoundGame>,
}

#[derive(Serialize, TS)]
pub struct FoundGame {
    number: usize,
    tags: Vec<(String, String)>,
    plies: usize,
    /// The moves before the first match, and the same with any setups.
    ply: usize,
    steps: usize,
    turned: bool,
}

impl FoundGame {
    fn new(number: usize, IndexedGame { heading, plies, .. }: &IndexedGame, hit: Hit) -> Self {
        let date = match heading.day {
            (0, ..) => String::new(),
            (year, 0, _) | (year, _, 0) => year.to_string(),
            (year, month, day) => format!("{year}.{month:02}.{day:02}"),
        };
        let result = heading.score.map_or("", |score| match score {
            Score::WhiteWon => "2-0",
            Score::Drawn => "1-1",
            Score::BlackWon => "0-2",
        });
        let tags = [
            ("White", &*heading.white.written),
            ("Black", &heading.black.written),
            ("Event", &heading.event.written),
            ("Date", &date),
            ("Result", result),
        ];
        let tags = tags.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
        Self { number, tags, plies: *plies, ply: hit.ply, steps: hit.steps, turned: hit.is_turned }
    }
}

fn read(text: &str) -> Option<damier_pdn::Entry> {
    Reader::new(text.as_bytes()).find_map(Result::ok)
}

fn whole_game(text: &str) -> Option<Game> {
    read(text)?.game.ok()
}

/// A refused game is indexed as far as it was read, so that a second import knows it again.
fn indexed(entry: &damier_pdn::Entry, text: &str) -> IndexedGame {
    let game = entry.game.as_ref().unwrap_or_else(|refused| &refused.game);
    IndexedGame { origin: hash_of(&[text.as_bytes()]), ..IndexedGame::new(game) }
}

fn merged(kept: &str, other: &str) -> Option<Merged> {
    // Writing changes some tags and comments, so both are compared as they are written.
    let written = |text| whole_game(&whole_game(text)?.to_string());
    let kept = written(kept)?;
    let both = merge(kept.clone(), &written(other)?);
    Some(if both == kept { Merged::Unchanged } else { Merged::Text(both.to_pdn().ok()?) })
}

fn renamed(text: &str, from: &str, to: &str) -> Option<String> {
    let mut game = whole_game(text)?;
    let sides =
        Vec::from_iter(["White", "Black"].into_iter().filter(|side| known(&game, side) == from));
    sides.iter().for_each(|side| game.set_tag(side, to));
    game.to_pdn().ok().filter(|_| !sides.is_empty())
}

fn json(answer: impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&answer).expect("answers are plain data")
}

#[derive(Default)]
pub struct Session {
    index: Index,
    file: Option<GameFile>,
    batch: Vec<IndexedGame>,
}

impl Session {
    /// `input` gives the UTF-8 of the file that is being imported. An error is a sentence.
    pub fn answer(
        &mut self,
        request: Request,
        body: &[u8],
        input: impl FnOnce() -> Box<dyn Read>,
    ) -> Result<Vec<u8>, String> {
        let scope = || Vec::from_iter(body.iter().map(|&byte| byte != 0));
        let search = |query| Search::new(&query).map_err(|misread| misread.message);
        Ok(match request {
            Request::Load { first } => json(self.index.load(first, body)),
            Request::Save { first, count } => self.index.save(first..first + count),
            Request::Clear { first, count } => {
                (first..first + count).for_each(|number| self.index.set(number, None));
                json(())
            }
            Request::Open {} => {
                self.file = Some(GameFile::new(input()));
                json(())
            }
            Request::Read { count } => json(self.read_batch(count)),
            Request::Copies { game } => json(self.copies(&game)),
            Request::Set { number, game, edited } => json(self.set(number, &game, edited)),
            Request::Merge { kept, other } => {
                json(merged(&kept, &other).unwrap_or(Merged::TooLarge))
            }
            Request::Rename { text, from, to } => json(renamed(&text, &from, &to)),
            Request::Write { texts } => {
                let write =
                    |text: String| whole_game(&text).map_or(text + "\n", |game| game.to_string());
                json(Vec::from_iter(texts.into_iter().map(write)))
            }
            Request::Find { query, limit } => json(self.find(&search(query)?, &scope(), limit)),
            Request::Numbers { query } => {
                let hits = self.index.find(&search(query)?, &scope());
                json(Vec::from_iter(hits.into_iter().map(|(number, _)| number)))
            }
            Request::Tree { query } => json(self.index.tree(&search(query)?, &scope())),
            Request::Players { typed, limit } => {
                json(Vec::from_iter(self.index.players(&typed, &scope()).into_iter().take(limit)))
            }
        })
    }

    fn read_batch(&mut self, count: usize) -> Vec<ReadGame> {
        self.batch.clear();
        let (mut games, mut bytes) = (Vec::new(), 0);
        while games.len() < count && bytes < BATCH_BYTES {
            let Some((entry, text)) = self.file.as_mut().and_then(Iterator::next) else { break };
            self.batch.push(indexed(&entry, &text));
            let refused = entry.game.err();
            let refusal =
                refused.map(|refused| word_pdn_refusal(entry.number, &refused.problem).message);
            bytes += text.len();
            games.push(ReadGame { text, refusal });
        }
        games
    }

    fn game(&self, source: &GameSource) -> Option<IndexedGame> {
        match source {
            GameSource::Batch(at) => self.batch.get(*at).cloned(),
            GameSource::Text(text) => Some(indexed(&read(text)?, text)),
        }
    }

    fn copies(&self, source: &GameSource) -> Copies {
        let Some(game) = self.game(source) else {
            return Copies { identical: Vec::new(), alike: Vec::new() };
        };
        Copies {
            identical: self.index.with_origin_of(&game).to_vec(),
            alike: self.index.copies_before(usize::MAX, &game).collect(),
        }
    }

    fn set(&mut self, number: usize, source: &GameSource, edited: bool) -> bool {
        let Some(mut game) = self.game(source) else { return false };
        if let Some(before) = self.index.get(number).filter(|_| edited) {
            game.origin = before.origin;
        }
        self.index.set(number, Some(game));
        true
    }

    fn find(&self, search: &Search, scope: &[bool], limit: usize) -> Found {
        let hits = self.index.find(search, scope);
        let shown = hits.iter().take(limit);
        let games = shown.filter_map(|&(number, hit)| {
            Some(FoundGame::new(number, self.index.get(number)?, hit))
        });
        Found { total: hits.len(), games: games.collect() }
    }
}

#[test]
fn page_types_are_up_to_date() {
    const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/page/src/library/types.ts");
    let declarations = [
        Request::decl,
        GameSource::decl,
        ReadGame::decl,
        Copies::decl,
        Merged::decl,
        Found::decl,
        FoundGame::decl,
        Query::decl,
        crate::WantedResult::decl,
        crate::Turning::decl,
        crate::TreeMove::decl,
    ];
    let config = ts_rs::Config::new().with_large_int("number");
    let types = declarations.map(|declare| format!("\nexport {}\n", declare(&config))).concat();
    let text = format!("// Generated from Rust: see crates/library/src/page.rs.\n{types}");
    let text = text.replace(" \n", "\n");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == text, "run this test with UPDATE_TYPES=1");
}
