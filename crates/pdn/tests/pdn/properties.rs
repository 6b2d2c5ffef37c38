use damier_pdn::{Game, Line};
use damier_rules::{Notation, Position, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{entries, game};

const STARTS: [&str; 4] = [
    "W:W31-50:B1-20",
    "B:W31-50:B1-20",
    "W:WK47,K50,35,36:B14,19,29,31,42,K1",
    "W:WK4,K46:B13,20,32,37,K5",
];
/// Everything that means something in PDN, and a few letters.
const TEXT: &str = r#"([\[\]{}()"\\%*/$!? \n\r\ta1.é-]|\n\[Event "x"\]){0,12}"#;

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() }
}

fn start() -> impl Strategy<Value = (Position, Rules)> {
    (0..STARTS.len(), 0..2usize).prop_map(|(at, by)| (STARTS[at].parse().unwrap(), Rules::ALL[by]))
}

/// A line that each number of `dice` plays on or annotates.
fn grow(start: Position, rules: Rules, dice: &mut dyn Iterator<Item = usize>) -> Line {
    let mut line = Line::new(start, rules);
    while let Some(roll) = dice.next() {
        let moves = line.end().legal_moves(rules);
        let mut step = match moves.get(roll / 16 % moves.len().max(1)) {
            Some(&played) => line.push(played).unwrap(),
            None => line.set_up(STARTS[roll % STARTS.len()].parse().unwrap()),
        };
        match roll % 16 {
            0 => step.set_strength(["!", "?!", "(?)"][roll % 3]),
            1 => step.add_nag(roll as u16),
            2 => step.append_comment("[%clk 0:05:00] two\nlines (é)"),
            3 | 4 => {
                let mut other = grow(step.before(), rules, &mut dice.take(roll % 7));
                if !other.steps().is_empty() {
                    other.steps_mut().next().unwrap().append_comment_before("Or");
                    step.add_variation(other).unwrap();
                }
            }
            _ => {}
        }
    }
    line
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_tree_comes_back_as_it_was_written(
        (start, rules) in start(),
        dice in prop::collection::vec(0..4096usize, 0..120),
    ) {
        let written = Game::new(grow(start, rules, &mut dice.into_iter()));
        let read = game(&written.to_string());
        prop_assert_eq!(read.line(), written.line());
        prop_assert_eq!(read.to_string(), written.to_string());
    }

    #[test]
    fn no_text_breaks_a_tag_or_a_comment(name in TEXT, value in TEXT, comment in TEXT) {
        let mut written = game("32-28 19-23");
        written.set_tag(&name, &value);
        written.append_comment(&comment);
        written.line_mut().steps_mut().next().unwrap().append_comment(&comment);
        written.line_mut().steps_mut().next().unwrap().set_strength(&comment);
        let read = entries(written.to_string().repeat(2));
        prop_assert_eq!(read.len(), 2);
        let read = read[0].game.as_ref().unwrap();
        let rounded = |text: &str| text.replace('{', "(").replace('}', ")");
        prop_assert_eq!(read.tags().last(), written.tags().last());
        prop_assert_eq!(rounded(read.comment()), rounded(written.comment()));
        prop_assert_eq!(read.line().end(), written.line().end());
    }

    #[test]
    fn the_reader_resolves_a_move_as_the_rules_do(
        (start, rules) in start(),
        dice in prop::collection::vec(0..4096usize, 0..40),
        (from, to) in (3..=50u8, 3..=50u8),
    ) {
        let position = grow(start, rules, &mut dice.into_iter()).end();
        let legal = position.legal_moves(rules);
        for text in legal.iter().map(ToString::to_string).chain([format!("{from}-{to}")]) {
            let plain = position.resolve(rules, &text.parse::<Notation>().unwrap());
            let read = entries(format!("[Rules \"{rules}\"][FEN \"{position}\"] {text}")).remove(0);
            let played = read.game.ok().and_then(|game| game.line().steps()[0].played());
            prop_assert_eq!(played, plain.ok().map(|route| route.to_move()));
        }
    }
}
