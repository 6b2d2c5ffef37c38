mod leaves;

use self::leaves::Leaves;
use crate::{MoveList, Position, Rules};

/// Counts the lines of exactly `depth` moves from a position, the draw rules aside.
///
/// ```
/// use damier_rules::{Position, Rules, perft};
///
/// assert_eq!(perft(&Position::start(Rules::Fmjd), Rules::Fmjd, 4), 4265);
/// ```
pub fn perft(position: &Position, rules: Rules, depth: u8) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        #[allow(unsafe_code, reason = "the processor has just reported each feature")]
        return count(position, rules, depth, |walk, at, lists| unsafe {
            with_avx2(walk, at, lists)
        });
    }
    count(position, rules, depth, portably)
}

/// [`Walk::visit`], compiled for one kind of processor.
type Visit = fn(&mut Walk, &Position, &mut [MoveList]);

fn portably(walk: &mut Walk, position: &Position, lists: &mut [MoveList]) {
    walk.visit(position, lists, portably);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2(walk: &mut Walk, position: &Position, lists: &mut [MoveList]) {
    walk.visit(position, lists, |walk, next, deeper| with_avx2(walk, next, deeper));
}

fn count(position: &Position, rules: Rules, depth: u8, visit: Visit) -> u64 {
    let last_to_move = if depth.is_multiple_of(2) { !position.turn() } else { position.turn() };
    let mut walk = Walk { rules, leaves: Leaves::new(last_to_move), lines: 0 };
    visit(&mut walk, position, &mut vec![MoveList::new(); depth.into()]);
    walk.lines + walk.leaves.count(rules, &mut MoveList::new())
}

struct Walk {
    rules: Rules,
    /// Positions before the last move, whose lines are not counted yet.
    leaves: Leaves,
    lines: u64,
}

impl Walk {
    /// `lists` holds one list for each ply still to go.
    #[inline(always)]
    fn visit(
        &mut self,
        position: &Position,
        lists: &mut [MoveList],
        recurse: impl Fn(&mut Self, &Position, &mut [MoveList]),
    ) {
        match lists {
            [] => self.lines += 1,
            [moves, last] => self.count_last_two(position, moves, last),
            [moves, deeper @ ..] => {
                position.legal_moves_into(self.rules, moves);
                for &played in &*moves {
                    recurse(self, &position.after(played), deeper);
                }
            }
        }
    }

    #[inline(always)]
    fn count_last_two(&mut self, position: &Position, moves: &mut MoveList, last: &mut MoveList) {
        if !self.leaves.has_room() {
            self.lines += self.leaves.count(self.rules, last);
        }
        if !self.leaves.add_steps(position) {
            position.legal_moves_into(self.rules, moves);
            for &played in &*moves {
                self.lines += position.after(played).count_moves(self.rules, last);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn by_listing(position: &Position, rules: Rules, depth: u8) -> u64 {
        let deeper = |&played| by_listing(&position.after(played), rules, depth - 1);
        if depth == 0 { 1 } else { position.legal_moves(rules).iter().map(deeper).sum() }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_processor_counts_as_plain_listing_does(
            rules in prop::sample::select(Rules::ALL.to_vec()),
            choices in prop::collection::vec(any::<prop::sample::Index>(), 0..90),
            depth in 0..=5u8,
        ) {
            let position = choices.iter().fold(Position::start(rules), |position, choice| {
                let moves = position.legal_moves(rules);
                if moves.is_empty() { position } else { position.after(*choice.get(&moves)) }
            });
            let listed = by_listing(&position, rules, depth);
            prop_assert_eq!(perft(&position, rules, depth), listed);
            prop_assert_eq!(count(&position, rules, depth, portably), listed);
        }
    }
}
