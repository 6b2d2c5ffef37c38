//! The network and the book.

use std::collections::HashSet;

use damier_engine::network::Network;
use damier_engine::{Engine, Limits, Settings};
use damier_rules::{Game, Piece, Position, Rules, Square};

use crate::{play, random_states, small};

#[test]
fn the_network_treats_both_colours_alike() {
    let network = Network::built_in();
    for position in random_states(10).iter().map(Game::position) {
        let turned = position.occupied().into_iter().map(|square| {
            let piece = position.piece_at(square).unwrap();
            (Square::new(51 - square.number()).unwrap(), Piece { colour: !piece.colour, ..piece })
        });
        let turned = Position::new(!position.turn(), turned).unwrap();
        assert_eq!(network.evaluate(&position), network.evaluate(&turned), "{position}");
    }
}

#[test]
fn a_file_that_is_no_whole_network_is_refused() {
    let whole = include_bytes!("../../data/network.bin");
    let longer = [whole, &[0; 2][..]].concat();
    let too_large = [&whole[..whole.len() - 1], &[0x80, 0, 0x70]].concat();
    for bytes in [&whole[1..], &whole[..whole.len() - 2], &whole[..99], &longer, &too_large] {
        assert!(Network::parse(bytes).is_none());
    }
}

#[test]
fn the_book_varies_with_either_colour_moving_first_but_analysis_ignores_it() {
    for rules in Rules::ALL {
        let mut engine = Engine::new(Settings { book: true, ..small() });
        let opening = |_| {
            let mut game = Game::new(rules);
            for _ in 0..3 {
                let report = engine.search(&game, &Limits::depth(9)).unwrap();
                assert_eq!(report.depth, 4, "a move from the book needs no deep search");
                play(&mut game, report.best());
            }
            game.position()
        };
        assert!((0..40).map(opening).collect::<HashSet<_>>().len() >= 10);
        let analysis = Limits { analyse: true, ..Limits::depth(9) };
        assert_eq!(engine.search(&Game::new(rules), &analysis).unwrap().depth, 9);
    }
}
