use std::fmt;
use std::str::FromStr;

use crate::Colour;

/// A rule set. As text it is `house` or `fmjd`.
///
/// ```
/// use damier_rules::{Position, Rules};
///
/// // Two captures of one piece each, and the piece on 27 is a king.
/// let position: Position = "W:W31,35:B1,K27,30".parse()?;
/// assert_eq!(position.legal_moves(Rules::House).len(), 1);
/// assert_eq!(position.legal_moves(Rules::Fmjd).len(), 2);
/// # Ok::<(), damier_rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Black moves first. Of equally long captures, only those that take the most kings are legal.
    #[default]
    House,
    /// The federation's rules: White moves first, and equally long captures are a free choice.
    Fmjd,
}

impl Rules {
    /// Both rule sets.
    pub const ALL: [Self; 2] = [Self::House, Self::Fmjd];

    /// `house` or `fmjd`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::Fmjd => "fmjd",
        }
    }

    /// The side that opens a game.
    pub const fn first_to_move(self) -> Colour {
        match self {
            Self::House => Colour::Black,
            Self::Fmjd => Colour::White,
        }
    }

    /// Whether the kings taken decide between equally long captures.
    #[inline]
    pub(crate) const fn kings_break_ties(self) -> bool {
        matches!(self, Self::House)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text is neither `house` nor `fmjd`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule sets are house and fmjd")]
#[non_exhaustive]
pub struct UnknownRules;

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        let named = |rules: &Self| rules.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(UnknownRules)
    }
}
