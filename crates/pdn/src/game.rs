use damier_rules::{Colour, Outcome};

use crate::annotate::append_text;
use crate::{Line, MAX_FIRST_NUMBER};

/// A recorded game: tags, an opening comment and the main line. It displays as PDN 3.0.
///
/// The start and the rule set are the line's. The tags `FEN`, `Rules` and `GameType` are written
/// from it, so setting them changes nothing.
///
/// ```
/// use damier_rules::Rules;
///
/// let mut played = damier_rules::Game::new(Rules::House);
/// played.play(&"19-23".parse()?)?;
///
/// let mut game = damier_pdn::Game::from(&played);
/// game.set_tag("Black", r#"Ann "the Comb" Smit"#);
/// let text = game.to_string();
/// assert!(text.contains(r#"[Black "Ann \"the Comb\" Smit"]"#));
/// assert!(text.ends_with("[Rules \"house\"]\n[FEN \"B:W31-50:B1-20\"]\n\n1... 19-23 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) comment: String,
    pub(crate) line: Line,
    first_number: usize,
}

impl Game {
    /// A game with this main line and no tags.
    pub fn new(line: Line) -> Self {
        Self { tags: Vec::new(), comment: String::new(), line, first_number: 1 }
    }

    /// The main line.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The main line, to play on or annotate.
    pub fn line_mut(&mut self) -> &mut Line {
        &mut self.line
    }

    /// The number of the first move: 41 for a game that begins at a diagram after move 40.
    pub fn first_number(&self) -> usize {
        self.first_number
    }

    /// Sets [`first_number`](Self::first_number), kept between 1 and [`MAX_FIRST_NUMBER`].
    pub fn set_first_number(&mut self, number: usize) {
        self.first_number = number.clamp(1, MAX_FIRST_NUMBER);
    }

    /// Every tag's name and value, in the order read or set.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of the first tag of this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Sets or replaces a tag. So that no text can break it, a control character in the value
    /// becomes a space, and anything in the name but an ASCII letter or digit becomes `_`.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let name = match name {
            "" => "_".to_owned(),
            _ => name.replace(|c: char| !c.is_ascii_alphanumeric(), "_"),
        };
        let value = value.replace(breaks_a_line, " ");
        match self.tags.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(&name)) {
            Some(tag) => tag.1 = value,
            None => self.tags.push((name, value)),
        }
    }

    /// The `Result` tag as `2-0`, `1-1`, `0-2`, `0-0` or `*`, if it is any form of these.
    pub fn result(&self) -> Option<&'static str> {
        self.tag("Result").and_then(crate::write::standard_result)
    }

    /// Sets the `Result` tag to a win.
    pub fn set_won(&mut self, winner: Colour) {
        self.set_tag("Result", if winner == Colour::White { "2-0" } else { "0-2" });
    }

    /// Sets the `Result` tag to a draw.
    pub fn set_drawn(&mut self) {
        self.set_tag("Result", "1-1");
    }

    /// The comment before the first move, or of a game with no moves.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Adds to [`comment`](Self::comment), as [`StepMut::append_comment`] does.
    ///
    /// [`StepMut::append_comment`]: crate::StepMut::append_comment
    pub fn append_comment(&mut self, text: &str) {
        append_text(&mut self.comment, text);
    }
}

pub(crate) fn breaks_a_line(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')
}

/// The moves played, with a `Result` tag if the rules have ended the game.
impl From<&damier_rules::Game> for Game {
    fn from(played: &damier_rules::Game) -> Self {
        let mut game = Self::new(Line::new(played.positions()[0], played.rules()));
        for route in played.routes() {
            game.line.push_legal(route.to_move());
        }
        match played.outcome() {
            Some(Outcome::Win(winner)) => game.set_won(winner),
            Some(Outcome::Draw(_)) => game.set_drawn(),
            None => {}
        }
        game
    }
}
