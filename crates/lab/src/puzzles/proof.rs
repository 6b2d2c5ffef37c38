//! Whether a position is a puzzle: one clearly winning move at every step.

use damier_engine::{Engine, Limits, Settings, Variation, play};
use damier_puzzles::Puzzle;
use damier_rules::{Game, Move, Position, Rules};
use damier_tables::TableSets;

use super::sieve::worth;

const SKETCH_NODES: u64 = 4_000;
const QUICK_SHARE: u64 = 10;
// In hundredths of a man: what the solution reaches, what no other move may, and the gap between.
const WINNING: i32 = 110;
const NOT_WINNING: i32 = 55;
const GAP: i32 = 90;
/// With few pieces left, a lead of one man is often a draw.
const ENDING_PIECES: usize = 14;
const WINNING_AN_ENDING: i32 = 180;

#[derive(Debug, PartialEq, Eq)]
pub struct Doubt {
    /// If so, the trouble is only that another move wins too.
    pub solution_wins: bool,
    /// The position, and the scores of its two best moves.
    pub detail: String,
}

pub struct Prover(Engine);

impl Prover {
    pub fn new(tables: &TableSets) -> Self {
        let tables = tables.clone();
        Self(Engine::new(Settings { tables, table_bytes: 1 << 20, ..Settings::default() }))
    }

    fn lines(&mut self, game: &Game, lines: usize, nodes: u64) -> Option<Vec<Variation>> {
        Some(self.0.search(game, &Limits { lines, analyse: true, ..Limits::nodes(nodes) })?.lines)
    }

    /// The only legal move, or the only one that wins.
    fn only_move(&mut self, game: &Game, nodes: u64) -> Option<Move> {
        if let [only] = game.position().legal_moves(game.rules())[..] {
            return Some(only);
        }
        let [best, second] = &self.lines(game, 2, nodes)?[..] else { return None };
        let [score, rival] = [best, second].map(|line| line.score.hundredths());
        let winning = winning(&game.positions()[0]);
        (score >= winning && rival <= NOT_WINNING && score - rival >= GAP).then(|| best.moves[0])
    }

    /// The line by a shallow search. Every reply is a capture, and it ends once pieces are won.
    pub fn sketch(&mut self, start: Position) -> Option<Puzzle> {
        if start.legal_moves(Rules::Fmjd).len() < 2 {
            return None;
        }
        let mut game = Game::from_position(start, Rules::Fmjd);
        let (mut moves, mut balance) = (Vec::new(), 0);
        let mut add = |game: &mut Game, next: Move| {
            moves.extend(game.position().write(Rules::Fmjd, next).map(|text| text.to_string()));
            let taken = worth(&start, &game.position(), next);
            play(game, next);
            taken
        };
        loop {
            let own = self.only_move(&game, SKETCH_NODES)?;
            balance += add(&mut game, own);
            if !game.position().must_capture() {
                return (balance > 0).then(|| Puzzle::new(start, moves));
            }
            let reply = self.lines(&game, 1, SKETCH_NODES)?[0].moves[0];
            balance -= add(&mut game, reply);
        }
    }

    /// Whether a deeper search agrees at every step, in both rule sets.
    pub fn confirms(&mut self, puzzle: &Puzzle, nodes: u64) -> bool {
        let solution = puzzle.solution(Rules::Fmjd);
        Rules::ALL.into_iter().all(|rules| {
            let mut game = Game::from_position(puzzle.start, rules);
            solution.routes().iter().enumerate().all(|(ply, route)| {
                let next = route.to_move();
                let agrees = match ply % 2 {
                    0 => self.only_move(&game, nodes) == Some(next),
                    _ => game.position().legal_moves(rules).contains(&next),
                };
                if agrees {
                    play(&mut game, next);
                }
                agrees
            })
        })
    }

    /// The first step at which the solution does not win, or another move wins too. Scores move a
    /// little from search to search, so this asks for less than the miner did.
    pub fn doubt(&mut self, puzzle: &Puzzle, nodes: u64) -> Option<Doubt> {
        Rules::ALL.into_iter().find_map(|rules| {
            let solution = puzzle.solution(rules);
            let steps = solution.positions().iter().zip(solution.routes()).step_by(2);
            let mut choices = steps.filter(|(before, _)| before.legal_moves(rules).len() > 1);
            choices.find_map(|(&before, route)| {
                let game = Game::from_position(before, rules);
                // A step that meets the miner's demands at once needs no long search.
                if self.only_move(&game, nodes / QUICK_SHARE) == Some(route.to_move()) {
                    return None;
                }
                let lines = self.lines(&game, 2, nodes)?;
                let [best, rival] = [0, 1].map(|rank| lines[rank].score.hundredths());
                let holds = lines[0].moves[0] == route.to_move()
                    && best > NOT_WINNING
                    && rival < winning(&puzzle.start)
                    && best - rival >= GAP / 2;
                let solution_wins = lines.iter().any(|line| {
                    line.moves[0] == route.to_move() && line.score.hundredths() > NOT_WINNING
                });
                let detail = format!("{rules} {before}: {best} and {rival}");
                (!holds).then_some(Doubt { solution_wins, detail })
            })
        })
    }
}

fn winning(start: &Position) -> i32 {
    if start.occupied().len() <= ENDING_PIECES { WINNING_AN_ENDING } else { WINNING }
}

#[cfg(test)]
mod tests {
    use damier_puzzles::puzzles;

    use super::*;

    #[test]
    fn a_fresh_search_agrees_with_the_shipped_solutions() {
        for puzzle in puzzles().iter().step_by(500) {
            assert_eq!(Prover::new(&TableSets::default()).doubt(puzzle, 100_000), None);
        }
    }

    #[test]
    fn a_move_that_wins_nothing_is_told_from_one_that_has_a_rival() {
        let quiet = Puzzle::new(Position::start(Rules::Fmjd), vec!["32-28".into()]);
        let doubt = |puzzle| Prover::new(&TableSets::default()).doubt(puzzle, 1_000_000).unwrap();
        assert!(!doubt(&quiet).solution_wins);
        assert!(doubt(damier_puzzles::numbered(5005).unwrap()).solution_wins);
    }

    #[test]
    fn a_quiet_position_is_no_puzzle() {
        let start = Position::start(Rules::Fmjd);
        assert_eq!(Prover::new(&TableSets::default()).sketch(start), None);
        assert!(
            !Prover::new(&TableSets::default())
                .confirms(&Puzzle::new(start, vec!["32-28".into()]), 5_000)
        );
    }
}
