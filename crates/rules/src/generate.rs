//! The fast move generator. Its plain twin is [`crate::walk`].

use crate::bitboard::{BOARD, look, opposite, shift, square_of};
use crate::{Colour, Direction, Move, MoveList, Position, Rules, Square, SquareSet};

impl Position {
    /// Every legal move, once each, without allocating. The order is unspecified.
    ///
    /// ```
    /// use damier_rules::{Position, Rules};
    ///
    /// assert_eq!(Position::start(Rules::House).legal_moves(Rules::House).len(), 9);
    /// ```
    #[inline]
    pub fn legal_moves(&self, rules: Rules) -> MoveList {
        let mut moves = MoveList::new();
        self.legal_moves_into(rules, &mut moves);
        moves
    }

    /// Like [`legal_moves`](Self::legal_moves), replacing the contents of a list that a search
    /// keeps, so that the list is never copied.
    pub fn legal_moves_into(&self, rules: Rules, moves: &mut MoveList) {
        moves.0.clear();
        let capturers = self.capturers();
        if capturers == 0 {
            self.add_quiet_moves(moves);
        } else {
            self.add_captures(capturers, rules, moves);
        }
    }

    /// Whether the side to move has a capture, and so must make one.
    #[inline]
    pub fn must_capture(&self) -> bool {
        self.capturers() != 0
    }

    /// Whether the side to move has a legal move. If not, it has lost.
    #[inline]
    pub fn can_move(&self) -> bool {
        self.count_quiet_moves() > 0 || self.must_capture()
    }

    #[inline]
    fn empty(&self) -> u64 {
        BOARD & !(self.own | self.enemy)
    }

    /// The pieces that have a first jump.
    #[inline]
    fn capturers(&self) -> u64 {
        let empty = self.empty();
        let mut capturers = 0;
        for direction in Direction::ALL {
            let back = opposite(direction);
            let exposed = self.enemy & shift(empty, back);
            capturers |= self.own & shift(exposed, back);
            for king in SquareSet(self.own & self.kings) {
                if look(king, direction, empty).blocker & exposed != 0 {
                    capturers |= king.mask();
                }
            }
        }
        capturers
    }

    /// For each forward direction, the squares that a man can step to.
    #[inline]
    fn steps(&self) -> [u64; 2] {
        let (men, empty) = (self.own & !self.kings, self.empty());
        self.turn().forward().map(|direction| shift(men, direction) & empty)
    }

    #[inline]
    fn slides(&self, king: Square) -> SquareSet {
        let open = |direction| look(king, direction, self.empty()).open;
        SquareSet(Direction::ALL.into_iter().fold(0, |all, direction| all | open(direction)))
    }

    #[inline]
    pub(crate) fn count_quiet_moves(&self) -> usize {
        let [left, right] = self.steps();
        let kings = SquareSet(self.own & self.kings).into_iter();
        let slides: usize = kings.map(|king| self.slides(king).len()).sum();
        (left.count_ones() + right.count_ones()) as usize + slides
    }

    #[inline]
    fn add_quiet_moves(&self, moves: &mut MoveList) {
        let bits_back: [i32; 2] = match self.turn() {
            Colour::White => [6, 5],
            Colour::Black => [-5, -6],
        };
        for (targets, back) in self.steps().into_iter().zip(bits_back) {
            for to in SquareSet(targets) {
                let from = Square::from_bit(to.bit().wrapping_add_signed(back));
                moves.0.push(Move::new(from, to, 0));
            }
        }
        for from in SquareSet(self.own & self.kings) {
            for to in self.slides(from) {
                moves.0.push(Move::new(from, to, 0));
            }
        }
    }

    fn add_captures(&self, capturers: u64, rules: Rules, moves: &mut MoveList) {
        let tie_breakers = if rules.kings_break_ties() { self.kings } else { 0 };
        let mut best = BestCaptures { moves, tie_breakers, rank: 0 };
        for from in SquareSet(capturers) {
            let hunt = Hunt { from, empty: self.empty() | from.mask(), enemy: self.enemy };
            if self.kings().contains(from) {
                hunt.as_king(from, 0, &mut best);
            } else {
                hunt.as_man(from.mask(), 0, &mut best);
            }
        }
    }
}

/// One piece's captures. `empty` never changes on the way, because jumped pieces stay and block.
struct Hunt {
    from: Square,
    empty: u64,
    enemy: u64,
}

impl Hunt {
    fn as_man(&self, at: u64, taken: u64, best: &mut BestCaptures) {
        let mut ended = true;
        for direction in Direction::ALL {
            let victim = shift(at, direction) & self.enemy & !taken;
            let landing = shift(victim, direction) & self.empty;
            if landing != 0 {
                ended = false;
                self.as_man(landing, taken | victim, best);
            }
        }
        if ended {
            best.offer(Move::new(self.from, square_of(at), taken));
        }
    }

    fn as_king(&self, at: Square, taken: u64, best: &mut BestCaptures) {
        let mut ended = true;
        for direction in Direction::ALL {
            let victim = look(at, direction, self.empty).blocker & self.enemy & !taken;
            if shift(victim, direction) & self.empty != 0 {
                ended = false;
                for landing in SquareSet(look(square_of(victim), direction, self.empty).open) {
                    self.as_king(landing, taken | victim, best);
                }
            }
        }
        if ended {
            best.offer(Move::new(self.from, at, taken));
        }
    }
}

/// Keeps the captures of the highest rank seen, each once.
struct BestCaptures<'a> {
    moves: &'a mut MoveList,
    tie_breakers: u64,
    rank: u32,
}

impl BestCaptures<'_> {
    #[inline]
    fn offer(&mut self, capture: Move) {
        let taken = capture.taken().0;
        // Twenty kings weigh less than one more piece.
        let rank = taken.count_ones() * 32 + (taken & self.tie_breakers).count_ones();
        if rank > self.rank {
            self.rank = rank;
            self.moves.0.clear();
        }
        if rank == self.rank && !self.moves.contains(&capture) {
            self.moves.0.push(capture);
        }
    }
}
