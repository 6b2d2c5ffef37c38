//! A game as the page is handed it. The page holds no rule: all it may do is listed here.

use damier_coach::{LegalMove, Line, Note, notes};
use damier_rules::{Colour, Game, Outcome, Position, Route, Rules};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub(crate) struct GameView {
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    pub(crate) rules: Rules,
    /// The position that the game began from.
    pub(crate) start: String,
    /// How many moves come before those in `plies`.
    pub(crate) first_ply: usize,
    pub(crate) plies: Vec<PlyView>,
    /// The position on the board.
    pub(crate) fen: String,
    /// Empty once the game is over.
    pub(crate) legal: Vec<LegalMove>,
    /// The running draw count that ends first.
    pub(crate) countdown: Option<CountdownView>,
    pub(crate) result: Option<ResultView>,
}

/// A move that was played.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub(crate) struct PlyView {
    /// As a score sheet has it.
    text: String,
    /// The start, then every landing.
    route: Vec<u8>,
    /// The position after it.
    fen: String,
    /// What may surprise a newcomer about it.
    notes: Vec<Note>,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub(crate) struct CountdownView {
    rule: &'static str,
    plies_left: u8,
}

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub(crate) struct ResultView {
    #[ts(type = "Colour | null")]
    #[schema(value_type = Option<String>)]
    pub(crate) winner: Option<Colour>,
    pub(crate) reason: &'static str,
}

impl GameView {
    /// The game with its moves from `first_ply` on.
    pub(crate) fn new(game: &Game, first_ply: usize) -> Self {
        let (rules, position) = (game.rules(), game.position());
        let result = game.outcome().map(ResultView::from);
        let countdown = game.draw_counts().nearest().map(|countdown| CountdownView {
            rule: countdown.rule.name(),
            plies_left: countdown.plies_left,
        });
        let plies = game.positions().iter().zip(game.routes()).skip(first_ply);
        Self {
            rules,
            start: game.positions()[0].to_string(),
            first_ply,
            plies: plies.map(|(before, route)| PlyView::new(before, rules, route)).collect(),
            fen: position.to_string(),
            legal: if result.is_none() { LegalMove::all(&position, rules) } else { Vec::new() },
            countdown,
            result,
        }
    }
}

impl PlyView {
    pub(crate) fn new(before: &Position, rules: Rules, route: &Route) -> Self {
        let played = route.to_move();
        Self {
            text: before.write(rules, played).expect("a game holds legal moves").to_string(),
            route: Line::from(route).route,
            fen: before.after(played).to_string(),
            notes: notes(before, route),
        }
    }
}

impl From<Outcome> for ResultView {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(winner) => Self { winner: Some(winner), reason: "no_moves" },
            Outcome::Draw(rule) => Self { winner: None, reason: rule.name() },
        }
    }
}
