//! What a drill of each theme and level must hold.

use std::ops::RangeInclusive;

use damier_rules::{Position, Route, Rules};

use super::Theme;
use super::captures::Captures;

pub(super) struct Recipe {
    theme: Theme,
    level: usize,
    /// Pieces on the board, both sides' together.
    pub pieces: RangeInclusive<usize>,
    pub own_king: bool,
    pub enemy_king: bool,
    /// The length of the legal capture.
    takes: RangeInclusive<usize>,
    /// The most complete captures, so that a person can list them all.
    most_captures: usize,
}

impl Recipe {
    pub fn new(theme: Theme, level: u8) -> Self {
        let level = usize::from(level);
        let takes = match theme {
            Theme::Backward => [2..=2, 2..=3, 3..=3, 4..=4, 5..=9],
            Theme::Longest => [2..=2, 3..=3, 4..=4, 4..=5, 5..=9],
            Theme::FarRow => [2..=3, 3..=3, 3..=4, 4..=4, 5..=9],
            Theme::KingLanding => [2..=2, 3..=3, 4..=4, 5..=5, 6..=9],
            Theme::MostKings => [1..=1, 2..=2, 2..=3, 3..=3, 4..=9],
            Theme::JumpedBlocks => [1..=1, 2..=2, 3..=3, 4..=4, 5..=9],
        };
        let own_king = match theme {
            Theme::Backward | Theme::FarRow => false,
            Theme::Longest | Theme::MostKings => level >= 4,
            Theme::KingLanding | Theme::JumpedBlocks => true,
        };
        Self {
            theme,
            level,
            pieces: if level <= 2 { 12..=22 } else { 16..=28 },
            own_king,
            enemy_king: theme == Theme::MostKings,
            takes: takes[level - 1].clone(),
            most_captures: [3, 4, 5, 6, 8][level - 1],
        }
    }

    pub fn accepts(&self, position: &Position, rules: Rules) -> bool {
        // Nearly every position fails on length, which the fast generator can tell.
        if !position.must_capture() {
            return false;
        }
        let legal = position.legal_moves(rules);
        if !self.takes.contains(&legal[0].taken().len()) {
            return false;
        }
        let by_kings = legal.iter().all(|capture| position.kings().contains(capture.from()));
        if by_kings != self.own_king {
            return false;
        }
        if self.theme == Theme::MostKings && position.legal_moves(Rules::Fmjd).len() == legal.len()
        {
            return false;
        }
        let captures = Captures::new(position, &legal);
        captures.count() <= self.most_captures && self.turns_on_theme(&captures)
    }

    fn turns_on_theme(&self, captures: &Captures) -> bool {
        let advanced = self.level >= 3;
        // From level 3 the wrong answer is itself a capture of several pieces.
        let tempts = |wrong: &&Route| wrong.jumped().len() > usize::from(advanced);
        let mut tempting = captures.wrong.iter().filter(tempts);
        match self.theme {
            Theme::Backward => {
                captures.legal.iter().all(|route| captures.jumps_backward(route))
                    && captures.wrong.iter().any(|route| !captures.jumps_backward(route))
            }
            Theme::Longest => tempting.any(|route| captures.is_shorter_by_another_piece(route)),
            Theme::MostKings => tempting.any(|route| route.jumped().len() == captures.length()),
            Theme::KingLanding => tempting.any(|route| captures.strays_at_a_landing(route)),
            Theme::FarRow => captures.legal.iter().all(|route| captures.passes_far_row(route)),
            Theme::JumpedBlocks => captures.gains_if_jumped_pieces_left(!advanced),
        }
    }
}
