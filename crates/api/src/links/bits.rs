//! Numbers, texts, positions and moves as a row of bits, each with its highest bit first.

use damier_rules::{Colour, Move, Piece, Position, Role, Rules, Square};

use super::envelope::LinkFault;

#[derive(Default)]
pub(crate) struct BitWriter(pub Vec<bool>);

impl BitWriter {
    pub fn flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    pub fn number(&mut self, number: usize, width: u32) {
        debug_assert!((number as u64) < 1 << width, "{number} needs more than {width} bits");
        self.0.extend((0..width).rev().map(|bit| number >> bit & 1 == 1));
    }

    /// At most 255 bytes.
    pub fn text(&mut self, text: &str) {
        self.number(text.len(), 8);
        text.bytes().for_each(|byte| self.number(byte.into(), 8));
    }

    /// Most positions have no king, and save a bit for each piece.
    pub fn position(&mut self, position: &Position) {
        let has_kings = !position.kings().is_empty();
        self.flag(position.turn() == Colour::Black);
        self.flag(has_kings);
        for square in Square::all() {
            let piece = position.piece_at(square);
            self.flag(piece.is_some());
            let Some(Piece { colour, role }) = piece else { continue };
            self.flag(colour == Colour::Black);
            if has_kings {
                self.flag(role == Role::King);
            }
        }
    }

    /// As its place among the legal moves, so that a forced move takes no room.
    pub fn legal_move(&mut self, position: &Position, rules: Rules, played: Move) {
        let (moves, width) = sorted_moves(position, rules);
        self.number(moves.iter().position(|&other| other == played).expect("it is legal"), width);
    }

    /// A flag for each legal move.
    pub fn choice_of_moves(&mut self, position: &Position, rules: Rules, chosen: &[Move]) {
        self.0.extend(sorted_moves(position, rules).0.iter().map(|one| chosen.contains(one)));
    }
}

/// With the bits that a place among them takes.
fn sorted_moves(position: &Position, rules: Rules) -> (Vec<Move>, u32) {
    let mut moves = position.legal_moves(rules).to_vec();
    moves.sort_unstable();
    let width = moves.len().next_power_of_two().ilog2();
    (moves, width)
}

pub(crate) struct BitReader(pub std::vec::IntoIter<bool>);

impl BitReader {
    pub fn flag(&mut self) -> Result<bool, LinkFault> {
        self.0.next().ok_or(LinkFault::Damaged)
    }

    pub fn number(&mut self, width: u32) -> Result<usize, LinkFault> {
        (0..width).try_fold(0, |number, _| Ok(number << 1 | usize::from(self.flag()?)))
    }

    pub fn number_up_to(&mut self, most: usize, width: u32) -> Result<usize, LinkFault> {
        Some(self.number(width)?).filter(|&number| number <= most).ok_or(LinkFault::Damaged)
    }

    pub fn square(&mut self) -> Result<u8, LinkFault> {
        Square::new(self.number(6)? as u8).map(Square::number).ok_or(LinkFault::Damaged)
    }

    pub fn text(&mut self) -> Result<String, LinkFault> {
        let mut bytes = Vec::new();
        for _ in 0..self.number(8)? {
            bytes.push(self.number(8)? as u8);
        }
        String::from_utf8(bytes).map_err(|_| LinkFault::Damaged)
    }

    pub fn position(&mut self) -> Result<Position, LinkFault> {
        let turn = self.colour()?;
        let has_kings = self.flag()?;
        let mut pieces = Vec::new();
        for square in Square::all() {
            if self.flag()? {
                let colour = self.colour()?;
                let role = if has_kings && self.flag()? { Role::King } else { Role::Man };
                pieces.push((square, Piece { colour, role }));
            }
        }
        Position::new(turn, pieces).map_err(|_| LinkFault::Damaged)
    }

    pub fn legal_move(&mut self, position: &Position, rules: Rules) -> Result<Move, LinkFault> {
        let (moves, width) = sorted_moves(position, rules);
        moves.get(self.number(width)?).copied().ok_or(LinkFault::Damaged)
    }

    pub fn choice_of_moves(
        &mut self,
        position: &Position,
        rules: Rules,
    ) -> Result<Vec<Move>, LinkFault> {
        let mut chosen = Vec::new();
        for one in sorted_moves(position, rules).0 {
            chosen.extend(self.flag()?.then_some(one));
        }
        Ok(chosen)
    }

    fn colour(&mut self) -> Result<Colour, LinkFault> {
        Ok(if self.flag()? { Colour::Black } else { Colour::White })
    }
}
