use crate::{Colour, Move, Position};

const KINGS_25_PLIES: u8 = 50;
const THREE_V_KING_PLIES: u8 = 32;
const TWO_V_KING_PLIES: u8 = 10;

/// A rule that ends a game in a draw at once. Both rule sets have all four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawRule {
    /// The same position, with the same side to move, stands for the third time.
    Repetition,
    /// 25 moves each of kings only, with no capture.
    Kings25,
    /// Three pieces, at least one a king, against a lone king: after 16 moves each.
    ThreeVKing,
    /// One or two pieces, at least one a king, against a lone king: after 5 moves each.
    TwoVKing,
}

impl DrawRule {
    /// `repetition`, `kings_25`, `three_v_king` or `two_v_king`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Repetition => "repetition",
            Self::Kings25 => "kings_25",
            Self::ThreeVKing => "three_v_king",
            Self::TwoVKing => "two_v_king",
        }
    }
}

/// A draw count that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    /// The rule that will end the game.
    pub rule: DrawRule,
    /// Single moves, of either side, until it does. At 0 it is a draw, unless the side to move
    /// has no move.
    pub plies_left: u8,
}

/// The three draw rules that count moves, small enough for a search to copy at every node.
///
/// A count against a lone king starts when its material first stands on the board. No later
/// crowning or capture restarts or stops it.
///
/// ```
/// use damier_rules::{DrawCounts, DrawRule};
///
/// let counts = DrawCounts::new(&"W:WK46,K47:BK4".parse()?);
/// let countdown = counts.nearest().unwrap();
/// assert_eq!((countdown.rule, countdown.plies_left), (DrawRule::TwoVKing, 10));
/// # Ok::<(), damier_rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawCounts {
    // Plies left on each count, while it runs.
    kings_25: Option<u8>,
    three_v_king: Option<u8>,
    two_v_king: Option<u8>,
}

impl DrawCounts {
    /// The counts of a game that starts from this position.
    pub fn new(position: &Position) -> Self {
        Self { kings_25: None, three_v_king: None, two_v_king: None }.started_by(position)
    }

    /// The counts once a move is played from `position`.
    #[inline(always)]
    #[must_use]
    pub fn after(self, position: &Position, played: Move) -> Self {
        let tick = |left: u8| left.saturating_sub(1);
        let only_a_king_moved = position.kings().contains(played.from()) && !played.is_capture();
        let ticked = Self {
            kings_25: only_a_king_moved.then(|| tick(self.kings_25.unwrap_or(KINGS_25_PLIES))),
            three_v_king: self.three_v_king.map(tick),
            two_v_king: self.two_v_king.map(tick),
        };
        ticked.started_by(&position.after(played))
    }

    /// The running count that ends first.
    #[inline(always)]
    pub fn nearest(self) -> Option<Countdown> {
        [
            (DrawRule::Kings25, self.kings_25),
            (DrawRule::ThreeVKing, self.three_v_king),
            (DrawRule::TwoVKing, self.two_v_king),
        ]
        .into_iter()
        .filter_map(|(rule, left)| Some(Countdown { rule, plies_left: left? }))
        .min_by_key(|countdown| countdown.plies_left)
    }

    /// The rule whose count has run out.
    pub(crate) fn expired(self) -> Option<DrawRule> {
        self.nearest().filter(|countdown| countdown.plies_left == 0).map(|countdown| countdown.rule)
    }

    #[inline(always)]
    fn started_by(mut self, position: &Position) -> Self {
        match pieces_against_a_lone_king(position) {
            Some(1 | 2) => self.two_v_king = self.two_v_king.or(Some(TWO_V_KING_PLIES)),
            Some(3) => self.three_v_king = self.three_v_king.or(Some(THREE_V_KING_PLIES)),
            _ => {}
        }
        self
    }
}

/// When both sides have a king and one has nothing else, how many pieces the other has.
#[inline(always)]
fn pieces_against_a_lone_king(position: &Position) -> Option<usize> {
    let [white, black] = Colour::ALL.map(|colour| position.pieces(colour));
    if (white & position.kings()).is_empty() || (black & position.kings()).is_empty() {
        return None;
    }
    (white.len().min(black.len()) == 1).then(|| white.len().max(black.len()))
}
