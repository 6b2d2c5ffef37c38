use std::ops::Deref;

use crate::step::Notes;
use crate::{Line, MAX_DEPTH, Step};

/// A [`Step`] in its line, open to annotation. Its move cannot be changed, so the line stays legal.
///
/// ```compile_fail
/// fn swap(line: &mut damier_pdn::Line) {
///     let mut steps = line.steps_mut();
///     std::mem::swap(&mut *steps.next().unwrap(), &mut *steps.next().unwrap());
/// }
/// ```
#[derive(Debug)]
pub struct StepMut<'a>(pub(crate) &'a mut Step);

impl Deref for StepMut<'_> {
    type Target = Step;

    fn deref(&self) -> &Step {
        self.0
    }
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

impl StepMut<'_> {
    /// Replaces the strength. Only `!` and `?` count, and brackets around them. A setup has none.
    pub fn set_strength(&mut self, strength: &str) {
        let mut marks = strength.replace(|c| !matches!(c, '!' | '?'), "");
        if !marks.is_empty() && strength.starts_with('(') {
            marks = format!("({marks})");
        }
        if self.played().is_some() && marks != self.strength() {
            self.notes().strength = marks;
            self.0.notes.take_if(|notes| **notes == Notes::default());
        }
    }

    /// Adds a numeric annotation glyph.
    pub fn add_nag(&mut self, nag: u16) {
        self.notes().nags.push(nag);
    }

    /// Adds to the comment after it, with a space between. Any text is safe: braces that would
    /// break the comment are written as round brackets.
    pub fn append_comment(&mut self, text: &str) {
        if !text.trim_matches(is_invisible).is_empty() {
            append_text(&mut self.notes().comment, text);
        }
    }

    /// Adds to the comment that leads up to it.
    pub fn append_comment_before(&mut self, text: &str) {
        if !text.trim_matches(is_invisible).is_empty() {
            append_text(&mut self.notes().comment_before, text);
        }
    }

    /// Adds an alternative to this step: a line that starts at [`before`](Step::before).
    pub fn add_variation(&mut self, line: Line) -> Result<(), VariationError> {
        if (line.start(), line.rules()) != (self.before(), self.rules) {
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

    fn notes(&mut self) -> &mut Notes {
        self.0.notes.get_or_insert_default()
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
