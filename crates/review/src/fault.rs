//! Of what kind a move's fault is, and the lines that show it.

use damier_engine::Score;
use damier_puzzles::Theme;
use damier_rules::{Game, Move, SquareSet};
use damier_tables::{Outcome, Tables};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::analyst::Analyst;
use crate::cause::{Cause, CauseKind, Replay, SOON};
use crate::tactic::{Tactic, TacticKind};
use crate::{Review, Verdict};

const PLIES_WITHOUT_A_POINT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MistakeKind {
    /// The opponent takes a piece at once, and comes out ahead.
    Hanging,
    /// The opponent attacks a piece that cannot be saved.
    AttackAllowed,
    CombinationAllowed,
    /// The opponent threatens a shot, and the player must give a piece or give way.
    ForcingAllowed,
    BreakthroughAllowed,
    /// The best defence gives up a man.
    ManLost,
    KingCaught,
    /// The player's men are caught in a wing, fork or chain lock.
    LockAllowed,
    /// The player runs out of safe moves, or could have made the opponent do so.
    OutOfMoves,
    /// The player loses the opposition, or could have had it.
    Opposition,
    /// Another capture, or an attack, would have won pieces.
    GainMissed,
    CombinationMissed,
    ForcingMissed,
    BreakthroughMissed,
    LockMissed,
    /// The endgame tables give a worse result after the move.
    Tables,
    /// The engine's lines show none of these.
    Position,
}

/// A line from the position that is reviewed, as far as it shows its point.
#[derive(Clone, Debug)]
pub struct ShownLine {
    pub score: Score,
    pub moves: Vec<Move>,
    /// After this many moves, `squares` are the pieces that the point is about.
    pub ply: usize,
    pub squares: SquareSet,
    /// What the side that has then just moved would play if it could move again.
    pub threat: Vec<Move>,
}

impl Review {
    pub(crate) fn find_cause(
        &self,
        game: &Game,
        analyst: &mut Analyst<'_>,
        tables: Option<&Tables>,
    ) -> Option<Cause> {
        let (player, opponent) = (self.position.turn(), !self.position.turn());
        let replay = |moves, winner| Replay::new(self.position, self.rules, moves, winner);
        if self.verdict == Verdict::Inaccuracy {
            return self.find_lock(game, analyst);
        }
        let told = match (self.punishment(), &self.missed) {
            (Some(moves), _) => Some((moves, opponent)),
            (None, missed) => missed.as_ref().map(|tactic| (tactic.moves.clone(), player)),
        };
        if let Some((moves, winner)) = told {
            let cause = Replay::new(self.position, self.rules, &moves, winner).gain();
            return cause.filter(|cause| cause.moves == moves);
        }

        let [played, best] = [&self.played, &self.best].map(|line| analyst.play_on(game, line));
        let allowed = (replay(&played, opponent), replay(&best, opponent), -self.played.score);
        let missed = (replay(&best, player), replay(&played, player), self.best.score);
        let verdict = tables.and_then(|tables| {
            // The outer `None` is beyond the tables, and the inner one is a result that is not sure.
            let outcome = |cause: &Cause| match cause.kind {
                CauseKind::Tables(verdict) => Some(verdict.with_counts()),
                _ => None,
            };
            let counts = game.draw_counts();
            let other = allowed.1.tables_verdict(tables, counts).as_ref().and_then(outcome);
            let found = allowed.0.tables_verdict(tables, counts)?;
            let is_worse = match outcome(&found)?? {
                Outcome::Win => !matches!(other, Some(Some(Outcome::Win) | None)),
                Outcome::Draw => other == Some(Some(Outcome::Loss)),
                Outcome::Loss => false,
            };
            is_worse.then_some(found)
        });
        // A player who stood better has let something go, and one who stands worse has let it in.
        let was_ahead = self.best.score > -self.played.score;
        let sides = if was_ahead { [&missed, &allowed] } else { [&allowed, &missed] };
        let shown = sides.iter().find_map(|(line, other, score)| line.cause(other, *score));
        // What is plain on the board teaches more than the tables' word, but a move
        // that is only too slow has no fault on the board.
        let plain = shown.clone().filter(|cause| cause.ply <= SOON);
        let too_slow = verdict.clone().filter(Cause::is_too_slow);
        let first = too_slow.or(plain).or(verdict).or(shown);
        first.or_else(|| {
            let (line, other, _) = sides[0];
            let parry = || line.forced_parry().filter(|_| other.forced_parry().is_none());
            sides.iter().find_map(|(line, other, _)| line.easier_breakthrough(other)).or_else(parry)
        })
    }

    /// A lock is the one cause that may cost as little as an inaccuracy does.
    fn find_lock(&self, game: &Game, analyst: &mut Analyst<'_>) -> Option<Cause> {
        let player = self.position.turn();
        let replay = |moves, winner| Replay::new(self.position, self.rules, moves, winner);
        let allowed = replay(&self.played.moves, !player).start_of_lock();
        allowed.or(replay(&self.best.moves, player).start_of_lock())?;
        let [played, best] = [&self.played, &self.best].map(|line| analyst.play_on(game, line));
        let allowed = replay(&played, !player).new_lock(&replay(&best, !player));
        allowed.or_else(|| replay(&best, player).new_lock(&replay(&played, player)))
    }

    pub(crate) fn cause_allowed(&self) -> Option<&Cause> {
        self.cause.as_ref().filter(|cause| cause.winner != self.position.turn())
    }

    pub(crate) fn cause_missed(&self) -> Option<&Cause> {
        self.cause.as_ref().filter(|cause| cause.winner == self.position.turn())
    }

    /// The line in which the player would have gained.
    pub(crate) fn missed_line(&self) -> Option<Vec<Move>> {
        let tactic = || self.missed.as_ref().map(|tactic| tactic.moves.clone());
        self.cause_missed().map(|cause| cause.moves.clone()).or_else(tactic)
    }

    /// `None` for a good move.
    pub fn fault(&self) -> Option<MistakeKind> {
        use MistakeKind as Kind;
        if self.verdict == Verdict::Good {
            return None;
        }
        let is_allowed = self.cause_allowed().is_some() || self.allowed.is_some();
        let either = |allowed, missed| if is_allowed { allowed } else { missed };
        let combination = either(Kind::CombinationAllowed, Kind::CombinationMissed);
        let breakthrough = either(Kind::BreakthroughAllowed, Kind::BreakthroughMissed);
        let attack = either(Kind::AttackAllowed, Kind::GainMissed);
        let tactic = self.allowed.as_ref().or(self.missed.as_ref()).map(|tactic| tactic.kind);
        Some(match (self.cause.as_ref().map(|cause| &cause.kind), tactic) {
            (Some(CauseKind::Attack | CauseKind::CostlyDefence), _)
            | (None, Some(TacticKind::Attack)) => attack,
            (Some(CauseKind::Forcing(_) | CauseKind::Threat(..)), _) => {
                either(Kind::ForcingAllowed, Kind::ForcingMissed)
            }
            (Some(CauseKind::Combination(_)), _) => combination,
            (Some(CauseKind::Sacrifice), _) => either(Kind::ManLost, Kind::GainMissed),
            (Some(CauseKind::Lock(_)), _) => either(Kind::LockAllowed, Kind::LockMissed),
            (Some(CauseKind::OutOfMoves), _) => Kind::OutOfMoves,
            (Some(CauseKind::Opposition), _) => Kind::Opposition,
            (Some(CauseKind::KingCaught), _) => either(Kind::KingCaught, Kind::GainMissed),
            (Some(CauseKind::Breakthrough(_)), _) => breakthrough,
            (Some(CauseKind::Tables(_)), _) => Kind::Tables,
            (None, Some(TacticKind::Capture)) => either(Kind::Hanging, Kind::GainMissed),
            (None, Some(TacticKind::Combination(_))) => combination,
            (None, Some(TacticKind::Breakthrough)) => breakthrough,
            (None, None) => Kind::Position,
        })
    }

    /// The themes of the shot that `fault` is about, the most telling first.
    pub fn themes(&self) -> Vec<Theme> {
        let tactic = || self.allowed.as_ref().or(self.missed.as_ref());
        let shot = self.cause.as_ref().map_or_else(tactic, Cause::shot);
        shot.map(|shot| shot.themes(self.rules)).unwrap_or_default()
    }

    /// The line of the move that was played, and that of the best one.
    pub fn shown_lines(&self) -> [ShownLine; 2] {
        let opening = |moves: &[Move]| moves.iter().take(PLIES_WITHOUT_A_POINT).copied().collect();
        let played = self.sequel().map_or_else(|| opening(&self.played.moves), |it| it.moves);
        let best = self.missed_line().unwrap_or_else(|| opening(&self.best.moves));
        [
            ShownLine::new(self.played.score, played, self.cause_allowed(), self.allowed.as_ref()),
            ShownLine::new(self.best.score, best, self.cause_missed(), self.missed.as_ref()),
        ]
    }
}

impl ShownLine {
    fn new(score: Score, moves: Vec<Move>, cause: Option<&Cause>, tactic: Option<&Tactic>) -> Self {
        let (ply, squares) = match (cause, tactic) {
            (Some(cause), _) => (cause.ply, cause.squares),
            (None, Some(tactic)) if tactic.kind == TacticKind::Breakthrough => {
                (moves.len(), tactic.material.crowned)
            }
            (None, Some(tactic)) => (moves.len() - tactic.moves.len(), tactic.targets()),
            (None, None) => (0, SquareSet::default()),
        };
        let threat = cause.and_then(Cause::threat).map(|shot| shot.moves.clone());
        Self { score, moves, ply, squares, threat: threat.unwrap_or_default() }
    }
}
