//! Random games, drawn before a run so that choosing moves costs it nothing.

use damier_rules::{Game, Notation, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;

pub const RULES: Rules = Rules::Fmjd;

/// Random moves as whole routes, until the game ends or has `plies` of them.
pub fn up_to(plies: usize, rng: &mut impl Rng) -> Vec<String> {
    let mut game = Game::new(RULES);
    while game.outcome().is_none() && game.routes().len() < plies {
        let routes = game.position().legal_routes(RULES);
        let route = routes.choose(rng).expect("a game that goes on has a move");
        game.play(&Notation::from(route)).expect("the move is legal");
    }
    game.routes().iter().map(ToString::to_string).collect()
}

/// The first `plies` moves of a game that goes on after them.
pub fn unfinished(plies: usize, rng: &mut impl Rng) -> Vec<String> {
    loop {
        let mut moves = up_to(plies + 1, rng);
        if moves.len() > plies {
            moves.pop();
            return moves;
        }
    }
}
