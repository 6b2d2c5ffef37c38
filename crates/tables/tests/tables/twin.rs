//! The plain twins: they only play moves forward, and share no code with the builder.

use std::collections::HashMap;

use damier_rules::{Colour, DrawCounts, Position, Rules};
use damier_tables::{Count, Forecast, Outcome, Verdict};

use crate::forecasts::after_king_moves;
use crate::{THREE, each_position, fen, rows};

/// Marks wins and losses over and over until nothing changes. The rest are draws.
fn outcomes(mut positions: Vec<Position>, rules: Rules) -> Vec<(Position, Outcome)> {
    let mut numbers: HashMap<_, _> = positions.iter().copied().zip(0u32..).collect();
    let mut successors: Vec<Vec<u32>> = Vec::new();
    while let Some(&position) = positions.get(successors.len()) {
        let moves = position.legal_moves(rules);
        let number = |next| {
            *numbers.entry(next).or_insert_with(|| {
                positions.push(next);
                positions.len() as u32 - 1
            })
        };
        successors.push(moves.iter().map(|&played| position.after(played)).map(number).collect());
    }
    let mut known = vec![Outcome::Draw; positions.len()];
    loop {
        let judge = |next: &Vec<u32>| {
            let mut next = next.iter().map(|&number| known[number as usize]);
            if next.clone().any(|outcome| outcome == Outcome::Loss) {
                Outcome::Win
            } else if next.all(|outcome| outcome == Outcome::Win) {
                Outcome::Loss
            } else {
                Outcome::Draw
            }
        };
        let judged: Vec<_> = successors.iter().map(judge).collect();
        if judged == known {
            return positions.into_iter().zip(known).collect();
        }
        known = judged;
    }
}

fn all_positions(rules: Rules, most_pieces: usize) -> Vec<Position> {
    let mut all = Vec::new();
    for row in rows(rules, most_pieces) {
        each_position(row.material, Colour::White, &mut |one| all.extend([one, one.passed()]));
    }
    all
}

#[test]
fn each_outcome_is_the_twins_with_either_side_to_move() {
    for tables in &*THREE {
        let rules = tables.rules();
        for (position, outcome) in outcomes(all_positions(rules, 3), rules) {
            assert_eq!(tables.outcome(&position), Some(outcome), "{rules} {position}");
        }
    }
}

/// Minimax to the end of the game, which the counts and the men's advance keep near.
struct Minimax {
    rules: Rules,
    known: HashMap<(Position, DrawCounts), i16>,
}

const WON: i16 = 1000;

impl Minimax {
    /// `WON` less the plies to a win, the opposite for a loss, or 0.
    fn score(&mut self, position: Position, counts: DrawCounts) -> i16 {
        if let Some(&score) = self.known.get(&(position, counts)) {
            return score;
        }
        let moves = position.legal_moves(self.rules).to_vec();
        if !moves.is_empty() && counts.nearest().is_some_and(|count| count.plies_left == 0) {
            return 0;
        }
        let worth = |played| {
            let score = -self.score(position.after(played), counts.after(&position, played));
            score - score.signum()
        };
        let score = moves.into_iter().map(worth).max().unwrap_or(-WON);
        self.known.insert((position, counts), score);
        score
    }
}

#[test]
fn each_forecast_is_that_of_minimax_under_the_draw_counts() {
    let tables = &THREE[0];
    let mut minimax = Minimax { rules: tables.rules(), known: HashMap::new() };
    let three = [fen("B:WK46,45:B6")];
    for position in all_positions(tables.rules(), 2).into_iter().chain(three) {
        minimax.score(position, DrawCounts::new(&position));
    }
    let mut cut_short = 0;
    for ((position, counts), score) in minimax.known {
        let expected = match score {
            0 => Forecast::Draw,
            1.. => Forecast::Win((WON - score) as u8),
            _ => Forecast::Loss((WON + score) as u8),
        };
        assert_eq!(tables.forecast(&position, counts), Some(expected), "{position} {counts:?}");
        cut_short += usize::from(score == 0 && tables.outcome(&position) != Some(Outcome::Draw));
    }
    assert!(cut_short > 1000, "{cut_short}");
}

#[test]
fn each_verdict_near_the_end_of_the_kings_count_is_that_of_minimax() {
    let tables = &THREE[0];
    let mut minimax = Minimax { rules: tables.rules(), known: HashMap::new() };
    let (mut stopped, mut restarted) = (0, 0);
    for counts in [48, 49, 50].map(after_king_moves) {
        for position in all_positions(tables.rules(), 2) {
            if DrawCounts::new(&position).nearest().is_some() {
                continue;
            }
            let outcome = tables.outcome(&position).unwrap();
            let is_stopped = minimax.score(position, counts) == 0 && outcome != Outcome::Draw;
            let expected = match is_stopped {
                true => Verdict::TooSlow(outcome, Count::Kings25),
                false => Verdict::Stands(outcome),
            };
            assert_eq!(tables.verdict(&position, counts), Some(expected), "{position} {counts:?}");
            if let Some(Forecast::LikelyWin(_)) = tables.forecast(&position, counts) {
                *(if is_stopped { &mut stopped } else { &mut restarted }) += 1;
            }
        }
    }
    assert!(stopped > 100 && restarted > 100, "{stopped} {restarted}");
}
