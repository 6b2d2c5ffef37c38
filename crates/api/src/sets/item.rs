//! One position of a set, and what is asked of it.

use damier_coach::{Theme, read_position};
use damier_rules::{Game, Position, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::pick::{self, STRENGTHS};
use super::{check_limit, win};
use crate::links::{BitReader, BitWriter, LinkFault};
use crate::play::GameRequest;
use crate::{Error, Reason, course, puzzles};

/// A link names a kind by its place here, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    /// One of Damier's puzzles.
    Puzzle,
    /// The trainer's own position: find the win.
    Win,
    /// The trainer's own position: list its captures.
    Count,
    /// A drill: play the legal capture.
    Play,
    /// A drill: list the captures.
    List,
    /// A drill: choose the king's landing.
    Landing,
    /// An ending to win against perfect defence.
    EndingWin,
    /// An ending to draw against perfect play.
    EndingHold,
    /// A lesson of the course, with all its tasks.
    Lesson,
}

impl ItemKind {
    const ALL: [Self; 9] = [
        Self::Puzzle,
        Self::Win,
        Self::Count,
        Self::Play,
        Self::List,
        Self::Landing,
        Self::EndingWin,
        Self::EndingHold,
        Self::Lesson,
    ];
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct SetItem {
    pub kind: ItemKind,
    pub fen: String,
    /// A puzzle's or a win's solution: both sides' moves.
    #[serde(default)]
    pub line: Vec<String>,
    /// A win's other first moves.
    #[ts(optional = nullable)]
    pub also: Option<Vec<String>>,
    /// A puzzle's number, or a lesson's step.
    #[ts(optional = nullable)]
    pub number: Option<usize>,
    /// What it is an example of, among those of its kind.
    #[ts(optional = nullable)]
    pub theme: Option<String>,
    /// A drill's, from 1 to 3.
    #[ts(optional = nullable)]
    pub strength: Option<usize>,
    /// A puzzle's estimate.
    #[ts(optional = nullable)]
    pub rating: Option<u16>,
}

impl SetItem {
    pub(super) fn new(kind: ItemKind, position: &Position) -> Self {
        let fen = position.to_string();
        Self {
            kind,
            fen,
            line: vec![],
            also: None,
            number: None,
            theme: None,
            strength: None,
            rating: None,
        }
    }

    pub(super) fn write(&self, bits: &mut BitWriter, rules: Rules) -> Result<(), Error> {
        bits.number(self.kind as usize, 4);
        if self.kind == ItemKind::Puzzle {
            bits.number(puzzles::numbered(self.number.unwrap_or(0))?.number, 16);
            return Ok(());
        }
        bits.position(&read_position(&self.fen)?);
        match self.kind {
            ItemKind::Win => self.write_win(bits, rules)?,
            ItemKind::Play | ItemKind::List | ItemKind::Landing => {
                let theme = Theme::read(self.theme.as_deref().unwrap_or_default())?;
                let strength = self.strength.unwrap_or(0);
                check_limit(strength, STRENGTHS, "set-strength")?;
                bits.number(theme as usize, 4);
                bits.number(strength, 2);
            }
            ItemKind::Lesson => bits.number(course::known_step(self.number.unwrap_or(0))?, 8),
            _ => {}
        }
        Ok(())
    }

    fn write_win(&self, bits: &mut BitWriter, rules: Rules) -> Result<(), Error> {
        check_limit(self.line.len(), win::MAX_PLIES, "set-line")?;
        let replay = |moves: &[String]| {
            let (fen, moves) = (Some(self.fen.clone()), moves.to_vec());
            GameRequest { rules, fen, moves, first_number: None }.replay()
        };
        let game = replay(&self.line)?;
        if game.routes().is_empty() {
            return Err(Error::worded(Reason::NoMove));
        }
        bits.number(game.routes().len(), 4);
        for (position, route) in game.positions().iter().zip(game.routes()) {
            bits.legal_move(position, rules, route.to_move());
        }
        let mut others = Vec::new();
        for other in self.also.iter().flat_map(|also| also.chunks(1)) {
            others.push(replay(other)?.routes()[0].to_move());
        }
        bits.choice_of_moves(&game.positions()[0], rules, &others);
        Ok(())
    }

    pub(super) fn read(bits: &mut BitReader, rules: Rules) -> Result<Self, LinkFault> {
        let kind = *ItemKind::ALL.get(bits.number(4)?).ok_or(LinkFault::Newer)?;
        if kind == ItemKind::Puzzle {
            let puzzle = puzzles::numbered(bits.number(16)?).map_err(|_| LinkFault::Newer)?;
            return Ok(pick::item(puzzle));
        }
        let position = bits.position()?;
        let mut item = Self::new(kind, &position);
        match kind {
            ItemKind::Win => {
                item.line = read_line(bits, Game::from_position(position, rules))?;
                let write = |other| position.write(rules, other).expect("it is legal").to_string();
                let others = bits.choice_of_moves(&position, rules)?;
                item.also = Some(others.into_iter().map(write).collect());
            }
            ItemKind::Play | ItemKind::List | ItemKind::Landing => {
                let theme = Theme::ALL.get(bits.number(4)?).ok_or(LinkFault::Newer)?;
                item.theme = Some(theme.name().to_owned());
                item.strength = Some(bits.number(2)?).filter(|&strength| strength > 0);
            }
            ItemKind::Lesson => {
                let step = course::known_step(bits.number(8)?).map_err(|_| LinkFault::Newer)?;
                item.number = Some(step);
            }
            _ => {}
        }
        Ok(item)
    }
}

fn read_line(bits: &mut BitReader, mut game: Game) -> Result<Vec<String>, LinkFault> {
    let mut line = Vec::new();
    for _ in 0..bits.number(4)? {
        let (position, rules) = (game.position(), game.rules());
        let written = position.write(rules, bits.legal_move(&position, rules)?);
        let written = written.expect("the move is legal");
        game.play(&written).map_err(|_| LinkFault::Damaged)?;
        line.push(written.to_string());
    }
    Ok(line)
}
