use damier_coach::{Misread, read_position};
use damier_rules::{Colour, Position};
use serde::Deserialize;
use strum::EnumString;
use ts_rs::TS;

use crate::IndexedGame;
use crate::board::Board;
use crate::heading::{Heading, Score};
use crate::main_line::{Moment, MoveBits};
use crate::material::Material;
use crate::names::WantedName;
use crate::pattern::Pattern;

/// What to look for, as it was typed. A game must meet every part that is given.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
pub struct Query {
    pub player: String,
    /// The player's.
    #[ts(type = "\"white\" | \"black\" | null")]
    pub colour: Option<Colour>,
    pub event: String,
    pub from_year: Option<u16>,
    pub to_year: Option<u16>,
    pub result: Option<WantedResult>,
    pub fen: String,
    /// Such as `W27,28,K32:B16:E22`.
    pub pattern: String,
    /// Such as `3+1:0+1`.
    pub material: String,
    pub turning: Turning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumString, TS)]
pub enum WantedResult {
    #[serde(rename = "2-0")]
    #[strum(serialize = "2-0")]
    WhiteWon,
    #[serde(rename = "1-1")]
    #[strum(serialize = "1-1")]
    Drawn,
    #[serde(rename = "0-2")]
    #[strum(serialize = "0-2")]
    BlackWon,
    /// By the player.
    #[serde(rename = "won")]
    #[strum(serialize = "won")]
    Won,
    #[serde(rename = "lost")]
    #[strum(serialize = "lost")]
    Lost,
}

/// Which games are also searched with the board turned and the colours exchanged. The player's
/// colour and the result are exchanged with them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Turning {
    #[default]
    Never,
    BlackFirst,
    All,
}

/// The first place at which a game meets a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// How many moves have been played.
    pub ply: usize,
    /// The same with the setups among them.
    pub steps: usize,
    pub is_turned: bool,
    /// These two are as the query sees the board.
    pub(crate) next: Option<MoveBits>,
    pub(crate) score: Option<Score>,
}

/// What must stand on the board.
struct Target {
    /// With its hash.
    position: Option<(Board, u64)>,
    pattern: Pattern,
    material: Option<Material>,
}

impl Target {
    fn new(board: Option<Board>, pattern: Pattern, material: Option<Material>) -> Self {
        Self { position: board.map(|board| (board, board.hash())), pattern, material }
    }

    fn first_in(&self, game: &IndexedGame) -> Option<(usize, Moment)> {
        if self.position.is_some_and(|(_, hash)| !game.positions.may_hold(hash)) {
            return None;
        }
        game.line.replay().enumerate().find(|(_, Moment { board, next, .. })| {
            // Halfway through an exchange, the count is not yet the material.
            let is_quiet = || next.is_none_or(|played| played.taken == 0);
            self.pattern.matches(board)
                && self.position.is_none_or(|(wanted, _)| wanted == *board)
                && self.material.is_none_or(|material| material.matches(board) && is_quiet())
        })
    }
}

/// A query that has been read.
pub struct Search {
    query: Query,
    player: Option<WantedName>,
    event: Option<WantedName>,
    position: Option<Position>,
    /// As given, and turned.
    targets: [Target; 2],
}

fn given<T>(text: &str, read: fn(&str) -> Result<T, Misread>) -> Result<Option<T>, Misread> {
    (!text.trim().is_empty()).then(|| read(text)).transpose()
}

impl Search {
    pub fn new(query: &Query) -> Result<Self, Misread> {
        let position = given(&query.fen, read_position)?;
        let pattern = given(&query.pattern, Pattern::read)?;
        let material = given(&query.material, Material::read)?;
        let reads_the_board = position.is_some() || pattern.is_some() || material.is_some();
        let turning = if reads_the_board { query.turning } else { Turning::Never };
        let (board, pattern) = (position.map(Board::from), pattern.unwrap_or_default());
        Ok(Self {
            query: Query { turning, ..query.clone() },
            player: WantedName::new(&query.player),
            event: WantedName::new(&query.event),
            position,
            targets: [
                Target::new(board, pattern, material),
                Target::new(
                    board.map(Board::turned),
                    pattern.turned(),
                    material.map(Material::turned),
                ),
            ],
        })
    }

    pub fn position(&self) -> Option<Position> {
        self.position
    }

    pub fn find(&self, game: &IndexedGame) -> Option<Hit> {
        let may_turn = match self.query.turning {
            Turning::Never => false,
            Turning::BlackFirst => !game.line.start.is_whites_turn,
            Turning::All => true,
        };
        let plain = self.find_as(game, false);
        let turned = may_turn.then(|| self.find_as(game, true)).flatten();
        plain.into_iter().chain(turned).min_by_key(|hit| hit.steps)
    }

    fn find_as(&self, game: &IndexedGame, is_turned: bool) -> Option<Hit> {
        let score = game.heading.score.map(|score| if is_turned { score.turned() } else { score });
        if !self.accepts(&game.heading, score, is_turned) {
            return None;
        }
        let (steps, Moment { ply, next, .. }) =
            self.targets[usize::from(is_turned)].first_in(game)?;
        let next = next.map(|played| if is_turned { played.turned() } else { played });
        Some(Hit { ply, steps, is_turned, next, score })
    }

    fn accepts(&self, heading: &Heading, score: Option<Score>, is_turned: bool) -> bool {
        let Query { colour, from_year, to_year, result, .. } = self.query;
        let year = heading.day.0;
        let played_as = |side: Colour| {
            let is_white = (side == Colour::White) != is_turned;
            let name = if is_white { &heading.white } else { &heading.black };
            let win = if side == Colour::White { Score::WhiteWon } else { Score::BlackWon };
            let wanted = result.map(|result| match result {
                WantedResult::WhiteWon => Score::WhiteWon,
                WantedResult::Drawn => Score::Drawn,
                WantedResult::BlackWon => Score::BlackWon,
                WantedResult::Won => win,
                WantedResult::Lost => win.turned(),
            });
            colour.is_none_or(|colour| colour == side)
                && (wanted.is_none() || wanted == score)
                && self.player.as_ref().is_none_or(|player| player.matches(name))
        };
        from_year.is_none_or(|first| year != 0 && year >= first)
            && to_year.is_none_or(|last| year != 0 && year <= last)
            && self.event.as_ref().is_none_or(|event| event.matches(&heading.event))
            && Colour::ALL.into_iter().any(played_as)
    }
}
