//! Which of the moves with the best result is played.

use std::cmp::Reverse;

use damier_rules::{Game, Move};

use crate::Goal;
use crate::prospect::{Prospect, judge_of};

const LONG_DIAGONAL: [u8; 10] = [5, 10, 14, 19, 23, 28, 32, 37, 41, 46];

/// Each move with what it gives, and none once the game is over. The first is the quickest win or
/// the slowest loss and, among equals, the most natural.
pub(crate) fn rated(game: &Game) -> Vec<(Prospect, Move)> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let (position, counts) = (game.position(), game.draw_counts());
    let mut judge = judge_of(game);
    let rate = |&played: &Move| (judge.worth(&position, counts, played), played);
    let mut rated: Vec<_> = position.legal_moves(game.rules()).iter().map(rate).collect();
    let merit = |&(worth, played): &(Prospect, Move)| {
        let after = position.after(played);
        let is_safe = !after.must_capture();
        let crowns = after.men().len() < position.men().len();
        let moves_a_man = position.men().contains(played.from());
        (worth, is_safe, crowns, moves_a_man, LONG_DIAGONAL.contains(&played.to().number()))
    };
    if let Some(best) = (0..rated.len()).max_by_key(|&at| merit(&rated[at])) {
        rated[..=best].rotate_right(1);
    }
    rated
}

/// How hard a move makes it for the learner. Earlier fields weigh more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Difficulty {
    /// The learner cannot keep the result by taking something.
    gives_nothing: bool,
    /// The mover's pieces have not stood like this before.
    is_new: bool,
    /// Of the answers that put no piece where it is taken, how many in 100 let the result go.
    hidden_slips: usize,
    keeping: Reverse<usize>,
    moves_a_man: bool,
}

/// The opponent's move, in a game that is not over. It never gives up a draw, and puts off a loss
/// for as long as it can.
pub(crate) fn most_testing(game: &Game, goal: Goal) -> Move {
    let (position, counts) = (game.position(), game.draw_counts());
    let mut judge = judge_of(game);
    let difficulty = |&played: &Move| {
        let (after, counts) = (position.after(played), counts.after(&position, played));
        let (mut keeping, mut safe, mut hidden) = (0, 0, 0);
        for &answer in after.legal_moves(game.rules()).iter() {
            let keeps = goal.is_kept_by(judge.worth(&after, counts, answer));
            let is_safe = !after.after(answer).must_capture();
            keeping += usize::from(keeps);
            safe += usize::from(is_safe);
            hidden += usize::from(is_safe && !keeps);
        }
        let own = after.pieces(position.turn());
        Difficulty {
            gives_nothing: keeping == 0 || !after.must_capture(),
            is_new: game.positions().iter().all(|earlier| earlier.pieces(position.turn()) != own),
            hidden_slips: 100 * hidden / safe.max(1),
            keeping: Reverse(keeping),
            moves_a_man: position.men().contains(played.from()),
        }
    };
    let rated = rated(game);
    let as_good = rated.iter().filter(|(worth, _)| *worth == rated[0].0).map(|&(_, played)| played);
    as_good.max_by_key(difficulty).expect("a game that is not over has a move")
}
