use crate::{Colour, DrawCounts, DrawRule, Notation, Position, ResolveError, Route, Rules};

/// How the rules end a game. Resigning, agreeing a draw and clocks are the caller's business.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won: the other has no legal move.
    Win(Colour),
    /// A draw rule ended it.
    Draw(DrawRule),
}

/// Why a move was not played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game has ended.
    #[error("the game is over")]
    Over(Outcome),
    /// The text names no single legal move.
    #[error(transparent)]
    Unresolved(#[from] ResolveError),
}

/// A game under one rule set: its moves, and the draws that depend on them.
///
/// ```
/// use damier_rules::{DrawRule, Game, Outcome, Rules};
///
/// let mut game = Game::from_position("W:WK47,45:BK4,6".parse()?, Rules::House);
/// for written in ["47-42", "4-9", "42-47", "9-4"].repeat(2) {
///     game.play(&written.parse()?)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Draw(DrawRule::Repetition)));
///
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    routes: Vec<Route>,
    // Both hold one entry more than `routes`: the start.
    positions: Vec<Position>,
    counts: Vec<DrawCounts>,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::start(rules), rules)
    }

    /// A game from any position, with no history behind it.
    pub fn from_position(start: Position, rules: Rules) -> Self {
        let counts = vec![DrawCounts::new(&start)];
        Self { rules, routes: Vec::new(), positions: vec![start], counts }
    }

    /// The rule set in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.positions[self.routes.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played, each by the route it took.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// The state of the draw rules that count moves.
    pub fn draw_counts(&self) -> DrawCounts {
        self.counts[self.routes.len()]
    }

    /// The result, once the rules have ended the game. A win on the last allowed ply is a win.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        if !position.can_move() {
            return Some(Outcome::Win(!position.turn()));
        }
        if self.positions.iter().filter(|&&earlier| earlier == position).count() >= 3 {
            return Some(Outcome::Draw(DrawRule::Repetition));
        }
        self.draw_counts().expired().map(Outcome::Draw)
    }

    /// Plays a written move and returns its route. A refused move changes nothing.
    pub fn play(&mut self, written: &Notation) -> Result<&Route, PlayError> {
        if let Some(outcome) = self.outcome() {
            return Err(PlayError::Over(outcome));
        }
        let position = self.position();
        let route = position.resolve(self.rules, written)?;
        self.counts.push(self.draw_counts().after(&position, route.to_move()));
        self.positions.push(position.after(route.to_move()));
        Ok(self.routes.push_mut(route))
    }

    /// Takes back the last move and returns it, unless none was played.
    pub fn undo(&mut self) -> Option<Route> {
        let route = self.routes.pop()?;
        self.positions.pop();
        self.counts.pop();
        Some(route)
    }
}
