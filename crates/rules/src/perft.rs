use crate::{MoveList, Position, Rules};

/// Counts the lines of exactly `depth` moves from a position, the draw rules aside.
///
/// ```
/// use damier_rules::{Position, Rules, perft};
///
/// assert_eq!(perft(&Position::start(Rules::Fmjd), Rules::Fmjd, 4), 4265);
/// ```
pub fn perft(position: &Position, rules: Rules, depth: u8) -> u64 {
    count_lines(position, rules, &mut vec![MoveList::new(); depth.into()])
}

/// `lists` holds one list for each ply still to go.
fn count_lines(position: &Position, rules: Rules, lists: &mut [MoveList]) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else {
        return 1;
    };
    if deeper.is_empty() && !position.must_capture() {
        return position.count_quiet_moves() as u64;
    }
    position.legal_moves_into(rules, moves);
    if deeper.is_empty() {
        return moves.len() as u64;
    }
    moves.iter().map(|&played| count_lines(&position.after(played), rules, deeper)).sum()
}
