//! Carries a game on with the engine's moves.

use damier_rules::{Game, Move, Outcome};

/// Players and other programs may not notice a draw by rule. If they go on, the counts start afresh.
pub fn go_on_past_a_draw(game: &mut Game) {
    if let Some(Outcome::Draw(_)) = game.outcome() {
        *game = Game::from_position(game.position(), game.rules());
    }
}

/// Plays a legal move, past a draw if need be.
pub fn play(game: &mut Game, played: Move) {
    go_on_past_a_draw(game);
    let written = game.position().write(game.rules(), played).expect("the move is legal");
    game.play(&written).expect("the game goes on");
}
