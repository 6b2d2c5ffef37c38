use damier_rules::{Colour, Move, Position, Rules};

use crate::{Line, MAX_DEPTH};

/// A move of a [`Line`], or a position set up among its moves, with all that is said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    before: Position,
    pub(crate) rules: Rules,
    action: Action,
    /// Most steps have none, and a small step keeps reading fast.
    notes: Option<Box<Notes>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Play(Move),
    SetUp(Box<Position>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Notes {
    strength: String,
    nags: Vec<u16>,
    comment_before: String,
    comment: String,
    variations: Vec<Line>,
    /// How deep the variations nest.
    depth: usize,
}

/// Why a line was not added as a variation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariationError {
    /// It has no steps.
    #[error("a variation needs a move")]
    Empty,
    /// It starts from another position than the step, or under other rules.
    #[error("a variation starts from the position before its move, under the same rules")]
    Elsewhere,
    /// Its own variations already nest [`MAX_DEPTH`] deep.
    #[error("variations nest at most {MAX_DEPTH} deep")]
    TooDeep,
}

impl Step {
    #[inline]
    pub(crate) fn new(before: Position, rules: Rules, action: Action) -> Self {
        Self { before, rules, action, notes: None }
    }

    /// The position before it.
    pub fn before(&self) -> Position {
        self.before
    }

    /// The position after it.
    #[inline]
    pub fn after(&self) -> Position {
        match &self.action {
            Action::Play(played) => self.before.after(*played),
            Action::SetUp(position) => **position,
        }
    }

    /// The move, or `None` for a setup.
    #[inline]
    pub fn played(&self) -> Option<Move> {
        match self.action {
            Action::Play(played) => Some(played),
            Action::SetUp(_) => None,
        }
    }

    /// Such as `!`, `?!` or `(?)`, or empty.
    pub fn strength(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.strength)
    }

    /// Replaces the strength. Only `!` and `?` count, and brackets around them. A setup has none.
    pub fn set_strength(&mut self, strength: &str) {
        let mut marks = strength.replace(|c| !matches!(c, '!' | '?'), "");
        if !marks.is_empty() && strength.starts_with('(') {
            marks = format!("({marks})");
        }
        if self.played().is_some() && marks != self.strength() {
            self.notes().strength = marks;
            self.notes.take_if(|notes| **notes == Notes::default());
        }
    }

    /// The numeric annotation glyphs: 7 for `$7`.
    pub fn nags(&self) -> &[u16] {
        self.notes.as_ref().map_or(&[], |notes| &notes.nags)
    }

    /// Adds a numeric annotation glyph.
    pub fn add_nag(&mut self, nag: u16) {
        self.notes().nags.push(nag);
    }

    /// The comment after it, with commands such as `[%clk 0:05:00]` left inside.
    pub fn comment(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.comment)
    }

    /// Adds to the comment after it, with a space between. Any text is safe: braces that would
    /// break the comment are written as round brackets.
    pub fn append_comment(&mut self, text: &str) {
        if !text.trim_matches(is_invisible).is_empty() {
            append_text(&mut self.notes().comment, text);
        }
    }

    /// The comment that leads up to it. PDN can tell that from the previous step's comment only at
    /// the start of a variation and after one.
    pub fn comment_before(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.comment_before)
    }

    /// Adds to the comment that leads up to it.
    pub fn append_comment_before(&mut self, text: &str) {
        if !text.trim_matches(is_invisible).is_empty() {
            append_text(&mut self.notes().comment_before, text);
        }
    }

    /// The lines that could have been played in its place.
    pub fn variations(&self) -> &[Line] {
        self.notes.as_ref().map_or(&[], |notes| &notes.variations)
    }

    /// Adds an alternative to this step: a line that starts at [`before`](Self::before).
    pub fn add_variation(&mut self, line: Line) -> Result<(), VariationError> {
        if (line.start(), line.rules()) != (self.before, self.rules) {
            return Err(VariationError::Elsewhere);
        }
        let depths = line.steps.iter().map(|step| step.notes.as_ref().map_or(0, |own| own.depth));
        let depth = depths.max().ok_or(VariationError::Empty)? + 1;
        if depth > MAX_DEPTH {
            return Err(VariationError::TooDeep);
        }
        let notes = self.notes();
        notes.depth = notes.depth.max(depth);
        notes.variations.push(line);
        Ok(())
    }

    /// Whether the next step has the next number on a score sheet.
    pub(crate) fn ends_a_number(&self) -> bool {
        self.played().is_some() && self.before.turn() == Colour::Black
    }

    fn notes(&mut self) -> &mut Notes {
        self.notes.get_or_insert_default()
    }
}

fn is_invisible(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

/// Line ends of every system become `\n`, and other control characters spaces.
pub(crate) fn append_text(comment: &mut String, text: &str) {
    let text = text.trim_matches(is_invisible);
    if !comment.is_empty() && !text.is_empty() {
        comment.push(' ');
    }
    if !text.contains(char::is_control) {
        return comment.push_str(text);
    }
    comment.extend(text.replace("\r\n", "\n").chars().map(|c| match c {
        '\n' | '\r' => '\n',
        _ if c.is_control() => ' ',
        _ => c,
    }));
}
