use std::collections::HashSet;

use damier_rules::{
    Colour, Move, Notation, Piece, Position, ResolveError, Role, Rules, Square, perft,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Up to 32 pieces, about half of them kings.
fn king_heavy_position() -> impl Strategy<Value = Position> {
    let pieces = prop::collection::btree_map(1..=50u8, any::<(bool, bool)>(), 0..32);
    (any::<bool>(), pieces).prop_filter_map("too many pieces", |(turn, pieces)| {
        let pieces = pieces.into_iter().map(|(number, (side, king))| {
            let (square, colour) = (Square::new(number).unwrap(), Colour::ALL[side as usize]);
            let king = king || colour.crowning_row().contains(square);
            (square, Piece { colour, role: if king { Role::King } else { Role::Man } })
        });
        Position::new(Colour::ALL[turn as usize], pieces).ok()
    })
}

fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(Rules::ALL.to_vec())
}

fn walked_moves(position: &Position, rules: Rules) -> Vec<Move> {
    let mut moves: Vec<Move> = position.legal_routes(rules).iter().map(|r| r.to_move()).collect();
    moves.sort();
    moves.dedup();
    moves
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn bitboards_agree_with_the_walk(position in king_heavy_position(), rules in any_rules()) {
        let walked = walked_moves(&position, rules);
        let mut generated = position.legal_moves(rules).to_vec();
        generated.sort();
        prop_assert_eq!(&generated, &walked);
        prop_assert_eq!(position.can_move(), !walked.is_empty());
        prop_assert_eq!(position.must_capture(), walked.iter().any(|m| m.is_capture()));
    }

    #[test]
    fn bulk_counting_agrees_with_the_walk(position in king_heavy_position(), rules in any_rules()) {
        let replies = |played| walked_moves(&position.after(played), rules).len() as u64;
        let walked: u64 = walked_moves(&position, rules).into_iter().map(replies).sum();
        prop_assert_eq!(perft(&position, rules, 2), walked);
    }

    #[test]
    fn a_move_changes_only_its_own_squares(position in king_heavy_position(), rules in any_rules()) {
        for &played in &position.legal_moves(rules) {
            let mut mover = position.piece_at(played.from()).unwrap();
            if mover.colour.crowning_row().contains(played.to()) {
                mover.role = Role::King;
            }
            let others = Square::all()
                .filter(|&on| on != played.from() && !played.taken().contains(on))
                .filter_map(|on| Some((on, position.piece_at(on)?)));
            let expected = Position::new(!position.turn(), others.chain([(played.to(), mover)]));
            prop_assert_eq!(Ok(position.after(played)), expected);
        }
    }

    #[test]
    fn what_is_written_reads_back(position in king_heavy_position(), rules in any_rules()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        for route in position.legal_routes(rules).into_iter().take(8) {
            let short = position.write(rules, route.to_move()).unwrap().to_string();
            let read = |text: String| position.resolve(rules, &text.parse().unwrap()).unwrap();
            prop_assert_eq!(read(short).to_move(), route.to_move());
            prop_assert_eq!(read(route.to_string()), route);
        }
    }

    #[test]
    fn resolving_agrees_with_sifting_every_legal_route(
        position in king_heavy_position(),
        rules in any_rules(),
        (from, to) in (1..=50u8, 1..=50u8),
    ) {
        let legal = position.legal_routes(rules);
        let tried = position.capture_routes().into_iter().chain(legal.clone()).take(12);
        let ends = tried.map(|route| format!("{}-{}", route.from(), route.to()));
        for text in ends.chain([format!("{from}-{to}")]) {
            let written: Notation = text.parse().unwrap();
            let mut seen = HashSet::new();
            let fitting = legal.iter().filter(|r| written.fits(r) && seen.insert(r.to_move()));
            let fitting: Vec<_> = fitting.cloned().collect();
            let expected = match &fitting[..] {
                [] => Err(ResolveError::Illegal),
                [only] => Ok(only.clone()),
                _ => Err(ResolveError::Ambiguous(fitting)),
            };
            prop_assert_eq!(position.resolve(rules, &written), expected);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_briefly(text in "[WBKHFwbk0-9:,.x× \\-–\"\\[\\]é]{0,40}") {
        match text.parse::<Position>() {
            Ok(position) => prop_assert_eq!(position.to_string().parse(), Ok(position)),
            Err(error) => prop_assert!(error.to_string().len() < 200),
        }
        if let Ok(written) = text.parse::<Notation>() {
            prop_assert_eq!(written.to_string().parse(), Ok(written));
        }
    }
}
