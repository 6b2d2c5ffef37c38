use damier_rules::{Game, Position, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::*;
use crate::contempt::Contempt;
use crate::network::Network;
use crate::transposition::TranspositionTable;
use crate::{Limits, Score, Signal, Tuning, cpu};

/// The search's plain twin: no window, table or ordering, and each evaluation made afresh.
fn minimax(network: &Network, position: Position, depth: u8, ply: u16) -> Score {
    let moves = position.legal_moves(Rules::House);
    if depth == 0 && !moves.is_empty() && !position.must_capture() {
        return network.evaluate(&position);
    }
    let below = if moves.len() == 1 && ply > 0 { depth } else { depth.saturating_sub(1) };
    let scores = moves.iter().map(|&next| -minimax(network, position.after(next), below, ply + 1));
    scores.max().unwrap_or(Score::loss_in(ply))
}

fn unselective(network: &Network, position: Position, depth: u8) -> Vec<Score> {
    let moves = position.legal_moves(Rules::House);
    let deepening = Deepening {
        shared: Shared {
            game: &Game::from_position(position, Rules::House),
            table: &TranspositionTable::new(1 << 12),
            network: Some(network),
            endgame_tables: None,
            tuning: Tuning::BEST,
            contempt: Contempt::new(position.turn(), 0),
            selective: false,
            node_limit: u64::MAX,
            nodes: 0.into(),
        },
        candidates: moves.iter().map(|&played| Candidate::new(played, 0)).collect(),
        last_depth: depth,
        lines: 3,
    };
    let timer = Timer::start(&Limits::default(), 0, &|| Signal::Go);
    let report = deepening.run(cpu::Portable, &mut [Memory::new()], &timer, &mut |_| {});
    report.lines.iter().map(|line| line.score).collect()
}

#[test]
fn the_best_lines_of_the_unselective_search_score_as_in_minimax() {
    let (network, mut rng) = (Network::built_in(), Xoshiro256PlusPlus::seed_from_u64(1));
    for _ in 0..3 {
        let mut position = Position::start(Rules::House);
        // The twin knows no draws, and without kings none is in reach.
        while position.kings().is_empty() && position.can_move() {
            let moves = position.legal_moves(Rules::House);
            let score = |&next| -minimax(&network, position.after(next), 2, 1);
            let mut expected: Vec<_> = moves.iter().map(score).collect();
            expected.sort_by_key(|&score| -score);
            expected.truncate(3);
            assert_eq!(unselective(&network, position, 3), expected, "{position}");
            position = position.after(*moves.choose(&mut rng).unwrap());
        }
    }
}
