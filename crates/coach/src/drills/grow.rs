//! Finds drills in games: a drill is what one careless move leads to. Kings come too rarely to
//! wait for, so a side's foremost man may first be crowned and flown to any square.

use damier_rules::{Colour, Piece, Position, Role, Rules, Square};

use super::dice::Dice;
use super::play::{moves_in_order, quiet_positions, rank};
use super::recipe::Recipe;

/// How many variations of each position are tried, since they cost less than another game.
const VARIATIONS: usize = 12;

pub(super) fn grow(recipe: &Recipe, rules: Rules, dice: &mut Dice) -> Position {
    loop {
        let mut stems = quiet_positions(rules, dice);
        stems.retain(|stem| recipe.pieces.contains(&stem.occupied().len()));
        while !stems.is_empty() {
            let stem = stems.swap_remove(dice.below(stems.len()));
            if let Some(drill) = (0..VARIATIONS).find_map(|_| sprout(stem, recipe, rules, dice)) {
                return drill;
            }
        }
    }
}

/// The opponent of whoever solves the drill is to move in `stem`.
fn sprout(mut stem: Position, recipe: &Recipe, rules: Rules, dice: &mut Dice) -> Option<Position> {
    for _ in 0..2 {
        stem = wander(&stem, rules, dice)?;
    }
    for (colour, wanted) in [(!stem.turn(), recipe.own_king), (stem.turn(), recipe.enemy_king)] {
        if wanted {
            stem = crown(&stem, colour, dice)?;
        }
    }
    if stem.must_capture() {
        return None;
    }
    find_next(&stem, rules, dice, |next| recipe.accepts(next, rules))
}

/// Any move that crowns nothing and gives nothing away at once.
fn wander(position: &Position, rules: Rules, dice: &mut Dice) -> Option<Position> {
    let calm = |next: &Position| next.kings().is_empty() && !next.must_capture();
    find_next(position, rules, dice, calm)
}

/// A wanted position that is one move away, looking from a random move on.
fn find_next(
    position: &Position,
    rules: Rules,
    dice: &mut Dice,
    wanted: impl FnMut(&Position) -> bool,
) -> Option<Position> {
    let mut moves = moves_in_order(position, rules);
    let first = dice.below(moves.len());
    moves.rotate_left(first);
    moves.into_iter().map(|played| position.after(played)).find(wanted)
}

fn crown(position: &Position, colour: Colour, dice: &mut Dice) -> Option<Position> {
    // Men never return to their back row, so a full one has let nobody through.
    let free = !position.occupied();
    if (free & colour.crowning_row()).is_empty() {
        return None;
    }
    let foremost = position.pieces(colour).into_iter().max_by_key(|&man| rank(man, colour))?;
    let throne: Square = free.into_iter().nth(dice.below(free.len()))?;
    let others = position.occupied().into_iter().filter(|&square| square != foremost);
    let others = others.filter_map(|square| Some((square, position.piece_at(square)?)));
    Position::new(position.turn(), others.chain([(throne, Piece { colour, role: Role::King })]))
        .ok()
}
