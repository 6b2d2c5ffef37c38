//! Answering an offer of a draw.

use damier_rules::{Colour, Game};

use crate::Score;

/// Behind by this many hundredths of a man, the computer is glad of a draw at any stage.
const WORSE: i32 = 60;
/// Up to this lead, it has nothing to play for in an ending.
const LEVEL: i32 = 20;
const ENDING_PIECES: usize = 12;
/// Tournament rules commonly allow an agreed draw from the fortieth move.
const LONG_GAME_PLIES: usize = 80;

/// Whether `colour` should agree to a draw, given the score for the side to move. It plays on when
/// it is ahead, and when the game is level but most of it is still to come.
pub fn accepts_draw(game: &Game, colour: Colour, score: Score) -> bool {
    let lead = if game.position().turn() == colour { score } else { -score }.hundredths();
    let is_late =
        game.position().occupied().len() <= ENDING_PIECES || game.routes().len() >= LONG_GAME_PLIES;
    lead <= if is_late { LEVEL } else { -WORSE }
}
