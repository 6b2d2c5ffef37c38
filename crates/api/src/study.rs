//! The engine as a study partner: its best lines in a position, and its verdict on a move.

use std::time::Duration;

use damier_engine::{Engine, Limits, Score, Settings, Variation, go_on_past_a_draw};
use damier_review::{MistakeKind, Review, ShownLine, Verdict};
use damier_rules::{Colour, DrawRule, Game, Move, Position, Rules, Square};
use damier_tables::{Outcome, TableSets, Verdict as TablesVerdict};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::play::GameRequest;
use crate::views::PlyView;
use crate::{Context, Error, KeptEngine, Reason};

const LINES: usize = 3;
const USUAL_ANALYSIS: Duration = Duration::from_secs(1);
const LONGEST_ANALYSIS: Duration = Duration::from_secs(5);
const TABLE_BYTES: usize = 16 << 20;
/// How much of an analysed line is shown.
const PLIES_SHOWN: usize = 30;

/// A line of play, and how it stands.
#[derive(Serialize, TS, ToSchema)]
pub struct LineView {
    /// White's lead in hundredths of a man. A proven win is beyond 20,000.
    score: i32,
    /// The plies until the game ends, if it is proven won.
    ends_in: Option<i32>,
    plies: Vec<PlyView>,
    /// Only in a review, on a line that shows a cause.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    point: Option<LinePoint>,
}

/// Where a line shows its cause.
#[derive(Serialize, TS, ToSchema)]
pub struct LinePoint {
    /// How many of its plies have been played.
    ply: usize,
    /// The pieces that the cause is about, as they stand then.
    squares: Vec<u8>,
    /// The shot that the side which has just moved threatens, if the cause is a threat.
    threat: Vec<PlyView>,
}

fn ply_views(start: Position, rules: Rules, moves: &[Move]) -> Vec<PlyView> {
    let views = moves.iter().scan(start, |position, &played| {
        let route = position.route_of(rules, played).expect("a line holds legal moves");
        let before = std::mem::replace(position, position.after(played));
        Some(PlyView::new(&before, rules, &route))
    });
    views.collect()
}

impl LineView {
    fn new(start: Position, rules: Rules, score: Score, moves: &[Move]) -> Self {
        let for_white = if start.turn() == Colour::White { score } else { -score };
        Self {
            score: for_white.hundredths(),
            ends_in: score.plies_to_end(),
            plies: ply_views(start, rules, moves),
            point: None,
        }
    }

    fn shown(start: Position, rules: Rules, line: &ShownLine) -> Self {
        let then =
            line.moves[..line.ply].iter().fold(start, |position, &next| position.after(next));
        let point = (!line.squares.is_empty()).then(|| LinePoint {
            ply: line.ply,
            squares: line.squares.into_iter().map(Square::number).collect(),
            threat: ply_views(then.passed(), rules, &line.threat),
        });
        Self { point, ..Self::new(start, rules, line.score, &line.moves) }
    }
}

#[derive(Deserialize, TS, ToSchema)]
pub struct AnalysisRequest {
    #[serde(flatten)]
    game: GameRequest,
    /// How long to think: 1,000 by default, at most 5,000, and less while others wait.
    #[ts(optional)]
    millis: Option<u32>,
    /// Ends the search at this depth, and makes `millis` by default the most.
    #[ts(optional)]
    depth: Option<u8>,
    /// Also looks for what the opponent threatens.
    #[ts(optional)]
    threat: Option<bool>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct Analysis {
    depth: u8,
    /// Up to three, the best first. None if the side to move has no move.
    lines: Vec<LineView>,
    /// For the side to move, under the game's draw counts. Null beyond the endgame tables, and
    /// where it is not sure that a win fits in the count.
    #[ts(type = r#""win" | "draw" | "loss" | null"#)]
    tables: Option<&'static str>,
    /// Only where a draw count stops a win of the tables, or may if `tables` is null.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    slow_win: Option<SlowWin>,
    /// If asked for: how the opponent would win pieces or a king after a pass. Empty if it cannot.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    threat: Option<Vec<PlyView>>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct SlowWin {
    /// Who would win if no moves were counted.
    #[ts(type = "Colour")]
    #[schema(value_type = String)]
    side: Colour,
    #[ts(type = r#""lone_king" | "kings_25""#)]
    count: &'static str,
}

impl SlowWin {
    fn new(verdict: TablesVerdict, turn: Colour) -> Option<Self> {
        let side = if verdict.without_counts() == Outcome::Win { turn } else { !turn };
        Some(Self { side, count: verdict.count()?.name() })
    }
}

/// The game may go on past a draw by rule.
pub fn analysis(context: &Context, request: AnalysisRequest) -> Result<Analysis, Error> {
    let mut game = request.game.replay_past_draws()?;
    let verdict = tables_verdict(&context.tables, &game);
    go_on_past_a_draw(&mut game);
    context.leave_to_remote_tables(&game)?;
    let time = match (request.millis, request.depth) {
        (Some(millis), _) => Duration::from_millis(millis.into()).min(LONGEST_ANALYSIS),
        (None, None) => USUAL_ANALYSIS,
        (None, Some(_)) if context.kept_engine.is_some() => Duration::MAX,
        (None, Some(_)) => LONGEST_ANALYSIS,
    };
    let fresh = KeptEngine::default();
    let mut engine =
        context.kept_engine.filter(|_| time == Duration::MAX).unwrap_or(&fresh).borrow_mut();
    let tables = context.tables.clone();
    let settings = Settings { tables, table_bytes: TABLE_BYTES, ..Settings::default() };
    let engine = engine.get_or_insert_with(|| Engine::new(settings));
    let limits = Limits { depth: request.depth, lines: LINES, analyse: true, ..Limits::default() };
    let report = engine.think(&game, &limits, &context.signal(time), &mut |_| {});
    let (depth, lines) = report.map(|report| (report.depth, report.lines)).unwrap_or_default();
    let view = |Variation { score, moves }: &Variation| {
        LineView::new(game.position(), game.rules(), *score, &moves[..moves.len().min(PLIES_SHOWN)])
    };
    let lines = lines.iter().map(view).collect();
    let threat = (request.threat == Some(true)).then(|| threat(&context.tables, &game));
    let tables = verdict.and_then(TablesVerdict::with_counts).map(Outcome::name);
    let slow_win = verdict.and_then(|verdict| SlowWin::new(verdict, game.position().turn()));
    Ok(Analysis { depth, lines, tables, slow_win, threat })
}

fn threat(tables: &TableSets, game: &Game) -> Vec<PlyView> {
    let tactic = damier_review::threat(game.position(), game.rules(), tables);
    let tactic = tactic.filter(|_| game.outcome().is_none());
    tactic.map(|tactic| ply_views(tactic.start, game.rules(), &tactic.moves)).unwrap_or_default()
}

fn tables_verdict(tables: &TableSets, game: &Game) -> Option<TablesVerdict> {
    let verdict = tables.get(game.rules())?.verdict(&game.position(), game.draw_counts())?;
    let is_repeated = game.outcome() == Some(damier_rules::Outcome::Draw(DrawRule::Repetition));
    Some(if is_repeated { TablesVerdict::Stands(Outcome::Draw) } else { verdict })
}

/// One move, judged.
#[derive(Serialize, TS, ToSchema)]
pub struct MoveReview {
    verdict: Verdict,
    /// Null for a good move.
    fault: Option<MistakeKind>,
    /// The puzzle themes of the shot that `fault` is about, the most telling first.
    themes: Vec<&'static str>,
    /// What happened, in draughts terms.
    message: String,
    /// What follows the move, without naming a better one. Empty if `as_good`.
    sequel: String,
    /// Whether it is about as good as the best move.
    as_good: bool,
    /// Begins with the move that was played.
    played: LineView,
    best: LineView,
}

impl From<Review> for MoveReview {
    fn from(review: Review) -> Self {
        let view = |line| LineView::shown(review.position, review.rules, &line);
        let [played, best] = review.shown_lines().map(view);
        Self {
            verdict: review.verdict,
            fault: review.fault(),
            themes: review.themes().into_iter().map(|theme| theme.name()).collect(),
            message: review.message(),
            sequel: review.sequel_message(),
            as_good: review.is_as_good(),
            played,
            best,
        }
    }
}

/// The same game always gets the same answer from the same tables, so a review is never hurried.
pub fn review(context: &Context, request: GameRequest) -> Result<MoveReview, Error> {
    let mut game = request.replay_past_draws()?;
    context.leave_to_remote_tables(&game)?;
    let last = game.undo().ok_or_else(|| Error::worded(Reason::NoMove))?;
    let stop = || context.timer.is_cancelled();
    let review = damier_review::review(&game, last.to_move(), &context.tables, &stop);
    review.map(MoveReview::from).ok_or_else(|| Error::worded(Reason::TooSlow))
}
