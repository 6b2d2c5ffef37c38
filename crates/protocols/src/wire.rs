//! Positions and moves as both protocols know them.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use damier_engine::go_on_past_a_draw;
use damier_rules::{Colour, Game, Move, Piece, Position, Role, SetupError, Square, SquareSet};

/// The letters of White's and Black's men. Kings and the side to move have the capitals.
#[derive(Clone, Copy)]
pub struct Alphabet(pub [char; 2]);

impl Alphabet {
    pub fn capital(self, colour: Colour) -> char {
        self.0[colour as usize].to_ascii_uppercase()
    }

    pub fn colour(self, letter: char) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&side| self.capital(side) == letter.to_ascii_uppercase())
    }

    /// The side to move, then a letter for each of the 50 squares.
    pub fn write(self, position: &Position) -> String {
        let letter = |square| match position.piece_at(square) {
            Some(Piece { colour, role: Role::Man }) => self.0[colour as usize],
            Some(Piece { colour, role: Role::King }) => self.capital(colour),
            None => 'e',
        };
        [self.capital(position.turn())].into_iter().chain(Square::all().map(letter)).collect()
    }

    pub fn read(self, text: &str) -> Result<Position> {
        let letters: Vec<char> = text.chars().collect();
        ensure!(letters.len() == 51, say!("position-length", length = letters.len()));
        let colour = |letter: char| {
            self.colour(letter)
                .with_context(|| say!("position-letter", letter = letter.to_string()))
        };
        let mut pieces = Vec::new();
        for (square, &letter) in Square::all().zip(&letters[1..]).filter(|(_, on)| **on != 'e') {
            let role = if letter.is_ascii_uppercase() { Role::King } else { Role::Man };
            pieces.push((square, Piece { colour: colour(letter)?, role }));
        }
        Position::new(colour(letters[0])?, pieces).map_err(|error| match error {
            SetupError::ManOnCrowningRow(_, on) => {
                anyhow!(say!("position-uncrowned", square = on.number()))
            }
            _ => anyhow!(say!("position-crowded")),
        })
    }
}

/// A move as a peer names it, legal or not. As text it has Hub's form: `32-28`, or `28x8x13x23`
/// for 28 to 8, taking 13 and 23.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedMove {
    pub from: Square,
    pub to: Square,
    pub taken: SquareSet,
}

impl NamedMove {
    /// Plays the move, or fails and changes nothing.
    pub fn play_in(self, game: &mut Game) -> Result<()> {
        let (position, rules) = (game.position(), game.rules());
        let legal = position.legal_moves(rules).iter().copied().find(|&one| self == one.into());
        let written = legal.and_then(|legal| position.write(rules, legal));
        let written = written.with_context(|| say!("illegal-move", text = self.to_string()))?;
        go_on_past_a_draw(game);
        game.play(&written)?;
        Ok(())
    }

    /// The start, the end, then the taken squares in any order.
    pub(crate) fn from_numbers<'a>(numbers: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut squares = numbers.map(|number| Square::new(number.parse().ok()?));
        let (from, to) = (squares.next()??, squares.next()??);
        Some(Self { from, to, taken: squares.collect::<Option<_>>()? })
    }
}

impl From<Move> for NamedMove {
    fn from(played: Move) -> Self {
        Self { from: played.from(), to: played.to(), taken: played.taken() }
    }
}

impl FromStr for NamedMove {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_numbers(text.split(['-', 'x'])).with_context(|| say!("bad-move", text = text))
    }
}

impl fmt::Display for NamedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.from, if self.taken.is_empty() { '-' } else { 'x' }, self.to)?;
        self.taken.into_iter().try_for_each(|square| write!(f, "x{square}"))
    }
}
