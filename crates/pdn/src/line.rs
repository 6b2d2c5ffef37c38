use damier_rules::{Move, Notation, Position, ResolveError, Rules};

use crate::Step;
use crate::step::Action;

/// A start and the steps from it: a game's main line, or a variation.
///
/// Only legal moves get in. The draw rules do not end a line, since real games go on past them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    rules: Rules,
    pub(crate) steps: Vec<Step>,
}

impl Line {
    /// A line with no steps yet.
    pub fn new(start: Position, rules: Rules) -> Self {
        Self { start, rules, steps: Vec::new() }
    }

    /// The rule set in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position before the first step.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The position after the last step.
    #[inline]
    pub fn end(&self) -> Position {
        self.steps.last().map_or(self.start, Step::after)
    }

    /// The number of moves, both sides' together. A setup is none.
    pub fn plies(&self) -> usize {
        self.steps.iter().filter_map(Step::played).count()
    }

    /// The steps in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps, to annotate. Reordering them leaves a line that means nothing.
    pub fn steps_mut(&mut self) -> &mut [Step] {
        &mut self.steps
    }

    /// Adds a written move at the end. A refused move changes nothing.
    pub fn play(&mut self, written: &Notation) -> Result<&mut Step, ResolveError> {
        let route = self.end().resolve(self.rules, written)?;
        Ok(self.push_legal(route.to_move()))
    }

    /// Adds a move at the end, if it is legal there.
    pub fn push(&mut self, played: Move) -> Result<&mut Step, ResolveError> {
        if !self.end().legal_moves(self.rules).contains(&played) {
            return Err(ResolveError::Illegal);
        }
        Ok(self.push_legal(played))
    }

    /// Adds a setup at the end: play goes on from this position.
    pub fn set_up(&mut self, position: Position) -> &mut Step {
        self.steps.push_mut(Step::new(self.end(), self.rules, Action::SetUp(Box::new(position))))
    }

    pub(crate) fn push_legal(&mut self, played: Move) -> &mut Step {
        self.steps.push_mut(Step::new(self.end(), self.rules, Action::Play(played)))
    }
}
