//! How bad a move is, and of what kind its fault is.

use damier_engine::{Score, Variation, go_on_past_a_draw};
use damier_rules::{Game, Move, Position, Rules};
use damier_tables::{Forecast, TableSets};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::analyst::Analyst;
use crate::cause::Cause;
use crate::tactic::{Tactic, TacticKind, can_crown_along};

/// Nodes for the best move and for the one played. Only a move that looks bad gets the second look.
const LOOKS: [(u64, u64); 2] = [(100_000, 60_000), (250_000, 150_000)];

// In hundredths of a man. An extra man in the opening scores about 90, and two about 160.
const INACCURACY: i32 = 20;
const MISTAKE: i32 = 45;
/// A side this far behind has lost, and one this far ahead need not hurry.
const DECIDED: i32 = 200;
/// The evaluation expects one point in thirteen from a side this far behind.
const LOSING: i32 = 150;
/// A side no further behind than this is still in the game.
const PLAYABLE: i32 = 100;

const PLIES_AS_SOON: usize = 3;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Good,
    Inaccuracy,
    Mistake,
    /// Loses a man or more by force, or the game, where another move did not.
    Blunder,
}

/// One move, judged. Scores are for the side that played it.
#[derive(Clone, Debug)]
pub struct Review {
    pub position: Position,
    pub rules: Rules,
    pub verdict: Verdict,
    /// The best move, and the play expected after it.
    pub best: Variation,
    /// The same for the move that was played.
    pub played: Variation,
    /// What the opponent gains after the move.
    pub allowed: Option<Tactic>,
    /// What the best move gains, and the one played does not.
    pub missed: Option<Tactic>,
    /// How that comes about where the loser has free moves, or else what a longer line shows.
    pub cause: Option<Cause>,
    /// Whether either score was read from the endgame tables. Without them the verdict may differ.
    pub from_tables: bool,
}

/// Judges `played`, which must be legal, as the next move of `game`. `None` if `stop` ever said
/// so: a search that was cut short gives no verdict.
pub fn review(
    game: &Game,
    played: Move,
    tables: &TableSets,
    stop: &dyn Fn() -> bool,
) -> Option<Review> {
    let (mut game, mut analyst) = (game.clone(), Analyst::new(tables, stop));
    go_on_past_a_draw(&mut game);
    let (position, rules) = (game.position(), game.rules());
    let has_a_choice = position.legal_moves(rules).len() > 1;
    let (tables, counts) = (tables.get(rules), game.draw_counts());
    let forecast_at_end = |line: &Variation| {
        let (end, counts) = line.moves.iter().fold((position, counts), |(at, counts), &next| {
            (at.after(next), counts.after(&at, next))
        });
        let tables = tables.as_ref().filter(|tables| end.occupied().len() <= tables.pieces())?;
        tables.forecast(&end, counts)
    };
    // A win that the count of king moves may stop has only the engine's estimate for a score.
    let is_estimate = |end: &Option<Forecast>| {
        matches!(end, Some(Forecast::LikelyWin(_) | Forecast::LikelyLoss(_)))
    };
    let mut look = |(best_nodes, played_nodes)| {
        let mut best = analyst.best(&game, best_nodes).expect("there is a legal move");
        let mut own = best.clone();
        if best.moves[0] != played {
            own = analyst.after(&game, played, played_nodes);
        }
        if own.score >= best.score {
            best = own.clone();
        }
        let ends = [&best, &own].map(forecast_at_end);
        let from_tables =
            has_a_choice && ends.iter().any(Option::is_some) && !ends.iter().any(is_estimate);
        analyst.play_out_captures(&game, &mut best);
        analyst.play_out_captures(&game, &mut own);
        (!analyst.was_stopped()).then(|| Review::new(position, rules, best, own, from_tables))
    };
    let first = look(LOOKS[0])?;
    let mut review = if first.verdict == Verdict::Good { first } else { look(LOOKS[1])? };
    if review.verdict != Verdict::Good {
        review.cause = review.find_cause(&game, &mut analyst, tables.as_deref());
    }
    (!analyst.was_stopped()).then_some(review)
}

impl Review {
    fn new(
        position: Position,
        rules: Rules,
        best: Variation,
        played: Variation,
        from_tables: bool,
    ) -> Self {
        let mut review = Self {
            position,
            rules,
            verdict: Verdict::Good,
            best,
            played,
            allowed: None,
            missed: None,
            cause: None,
            from_tables,
        };
        if review.loss() >= INACCURACY && !review.was_decided() {
            review.verdict = Verdict::Inaccuracy;
            // A small loss in score says that what the lines show is paid for, or only a guess.
            if review.loss() >= MISTAKE {
                review.find_tactics();
            }
        }
        review
    }

    /// In hundredths of a man.
    fn loss(&self) -> i32 {
        self.best.score.hundredths() - self.played.score.hundredths()
    }

    /// The game was lost already, or is still won.
    fn was_decided(&self) -> bool {
        self.best.score.hundredths() <= -DECIDED || self.played.score.hundredths() >= DECIDED
    }

    /// Whether the move is about as good as the best, so that a player who finds it is right.
    pub fn is_as_good(&self) -> bool {
        self.loss() < INACCURACY || self.played.score.hundredths() >= DECIDED
    }

    pub(crate) fn loses_the_game(&self) -> bool {
        let is_proven_loss = |score: Score| score.plies_to_end().is_some() && score < Score::DRAW;
        let [best, played] = [&self.best, &self.played].map(|line| line.score.hundredths());
        is_proven_loss(self.played.score)
            || played <= -LOSING && best >= -PLAYABLE && self.loss() >= PLAYABLE
    }

    pub(crate) fn lets_a_win_slip(&self) -> bool {
        self.best.score.hundredths() >= DECIDED && self.played.score.hundredths() <= PLAYABLE
    }

    /// Finds the tactics of a mistake, and whether it is a blunder.
    fn find_tactics(&mut self) {
        let tactic = |start, moves: &[Move], score| {
            Tactic::of(start, self.rules, moves).filter(|tactic| tactic.agrees_with(score))
        };
        let own = |line: &Variation| tactic(self.position, &line.moves, line.score);
        let reply = |line: &Variation| {
            tactic(self.position.after(line.moves[0]), &line.moves[1..], -line.score)
        };
        let gain = |tactic: &Option<Tactic>| tactic.as_ref().map(|tactic| tactic.material.gain());
        let (after_played, after_best) = (reply(&self.played), reply(&self.best));
        // Taking back what the move took is no gain.
        let men = |line: &Variation, reply: &Option<Tactic>| {
            line.moves[0].taken().len() as i32 - gain(reply).unwrap_or(0).max(0)
        };
        let men_played = men(&self.played, &after_played);
        let men_best = men(&self.best, &after_best);

        let is_breakthrough = |tactic: &Tactic| tactic.kind == TacticKind::Breakthrough;
        // A king that comes about as soon after the other move does not tell the two apart.
        let comes_anyway = |tactic: &Tactic, other: &Variation| {
            let plies = other.moves.len().min(tactic.moves.len() + PLIES_AS_SOON);
            can_crown_along(self.position, self.rules, &other.moves[..plies], tactic.winner())
        };
        let allowed = after_played.filter(|tactic| match is_breakthrough(tactic) {
            true => {
                !after_best.as_ref().is_some_and(is_breakthrough)
                    && !comes_anyway(tactic, &self.best)
            }
            false => men_played < 0 || men_played < men_best && self.best.moves[0].is_capture(),
        });
        let missed = own(&self.best)
            .filter(|best| best.moves[0] == self.best.moves[0])
            .filter(|best| !(is_breakthrough(best) && comes_anyway(best, &self.played)))
            .filter(|best| Some(best.material.gain()) > gain(&own(&self.played)));
        let loses_men = allowed.as_ref().is_some_and(|tactic| !is_breakthrough(tactic))
            && men_played < men_best;

        (self.allowed, self.missed) = (allowed, missed);
        self.verdict =
            if loses_men || self.loses_the_game() { Verdict::Blunder } else { Verdict::Mistake };
    }
}
