use damier_rules::{Move, Notation, Position, ResolveError, Rules};

use crate::step::Action;
use crate::{Step, StepMut};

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

    /// The steps in order, to annotate.
    pub fn steps_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = StepMut<'_>> + ExactSizeIterator {
        self.steps.iter_mut().map(StepMut)
    }

    /// Adds a written move at the end. A refused move changes nothing.
    pub fn play(&mut self, written: &Notation) -> Result<StepMut<'_>, ResolveError> {
        let route = self.end().resolve(self.rules, written)?;
        Ok(self.push_legal(route.to_move()))
    }

    /// Adds a move at the end, if it is legal there.
    pub fn push(&mut self, played: Move) -> Result<StepMut<'_>, ResolveError> {
        if !self.end().legal_moves(self.rules).contains(&played) {
            return Err(ResolveError::Illegal);
        }
        Ok(self.push_legal(played))
    }

    /// Adds a setup at the end: play goes on from this position.
    pub fn set_up(&mut self, position: Position) -> StepMut<'_> {
        self.append(Action::SetUp(Box::new(position)))
    }

    pub(crate) fn push_legal(&mut self, played: Move) -> StepMut<'_> {
        self.append(Action::Play(played))
    }

    pub(crate) fn last_mut(&mut self) -> Option<StepMut<'_>> {
        self.steps.last_mut().map(StepMut)
    }

    fn append(&mut self, action: Action) -> StepMut<'_> {
        StepMut(self.steps.push_mut(Step::new(self.end(), self.rules, action)))
    }
}
