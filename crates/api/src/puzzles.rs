//! The combination puzzles.

pub mod standing;

use damier_coach::LegalMove;
use damier_puzzles::{Puzzle, Theme, has_shorter_capture, puzzles};
use damier_rules::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::views::PlyView;
use crate::{Context, Error, Nothing, PlainText, Reason};

/// The daily puzzle is one of these first ones, so that adding puzzles changes no day's.
const DAILY_PUZZLES: usize = 5000;
/// Within reach of most who come back each day.
const DAILY_RATINGS: std::ops::RangeInclusive<u16> = 1000..=1700;
/// A prime, so that a day's puzzle is far from the last, and none returns before all have come.
const DAILY_STRIDE: u64 = 104_729;

/// The puzzles of one length. Their numbers run on from `first`.
#[derive(Serialize, TS, ToSchema)]
pub struct PuzzleGrade {
    moves: usize,
    first: usize,
    count: usize,
}

/// By number. A length may have several rows.
pub fn grades(_: &Context, _: Nothing) -> Result<Vec<PuzzleGrade>, Error> {
    let alike = puzzles().chunk_by(|a, b| a.grade() == b.grade());
    let grade = |alike: &[Puzzle]| PuzzleGrade {
        moves: alike[0].grade(),
        first: alike[0].number,
        count: alike.len(),
    };
    Ok(alike.map(grade).collect())
}

#[derive(Serialize, TS, ToSchema)]
pub struct ThemeNote {
    theme: &'static str,
    /// Whether it is a classic combination.
    named: bool,
    title: String,
    /// How it works.
    about: String,
}

impl From<Theme> for ThemeNote {
    fn from(theme: Theme) -> Self {
        Self {
            theme: theme.name(),
            named: theme.is_named(),
            title: theme.title(),
            about: theme.about(),
        }
    }
}

#[derive(Serialize, TS, ToSchema)]
pub struct PuzzleTheme {
    #[serde(flatten)]
    note: ThemeNote,
    numbers: Vec<usize>,
}

/// Those that have puzzles, the classic combinations first.
pub fn themes(_: &Context, _: Nothing) -> Result<Vec<PuzzleTheme>, Error> {
    let listed = |&theme: &Theme| {
        let alike = puzzles().iter().filter(|puzzle| puzzle.themes().contains(&theme));
        let numbers: Vec<_> = alike.map(|puzzle| puzzle.number).collect();
        (!numbers.is_empty()).then(|| PuzzleTheme { note: theme.into(), numbers })
    };
    Ok(Theme::ALL.iter().filter_map(listed).collect())
}

pub(crate) fn read_theme(name: &str) -> Result<Theme, Error> {
    Theme::named(name.trim()).ok_or_else(|| {
        let names = Vec::from_iter(Theme::ALL.iter().map(|theme| theme.name()));
        Error::new(Reason::BadTheme, say!("no-such-puzzle-theme", themes = names.join(", ")))
    })
}

#[derive(Serialize, TS, ToSchema)]
pub struct PuzzleView {
    number: usize,
    fen: String,
    /// An estimate on the rungs' scale.
    rating: u16,
    /// The most telling first.
    themes: Vec<&'static str>,
    /// The same themes in words.
    theme_notes: Vec<ThemeNote>,
    /// The solution: the player's moves, and the replies between them.
    steps: Vec<PuzzleStep>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct PuzzleStep {
    /// The moves to choose from.
    legal: Vec<LegalMove>,
    played: PlyView,
    /// A shorter capture is on the board, and the rules forbid it.
    by_length: bool,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct PuzzleRequest {
    number: String,
    #[serde(default)]
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    rules: Rules,
}

pub(crate) fn numbered(number: usize) -> Result<&'static Puzzle, Error> {
    damier_puzzles::numbered(number).ok_or_else(|| {
        let message = say!("no-such-puzzle", last = puzzles().len());
        Error::new(Reason::NoSuchPuzzle, message)
    })
}

/// No puzzle has the number 0.
fn read_puzzle(number: &str) -> Result<&'static Puzzle, Error> {
    numbered(number.trim().parse().unwrap_or(0))
}

/// Its solution is the same in both rule sets.
pub fn puzzle(_: &Context, request: PuzzleRequest) -> Result<PuzzleView, Error> {
    Ok(PuzzleView::new(read_puzzle(&request.number)?, request.rules))
}

#[derive(Deserialize, TS, ToSchema)]
pub struct DailyPuzzleRequest {
    /// The player's own date, in days since 1970.
    day: u32,
    #[serde(default)]
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    rules: Rules,
}

/// The same for everyone on one date.
pub fn daily(_: &Context, request: DailyPuzzleRequest) -> Result<PuzzleView, Error> {
    let first = puzzles().iter().take(DAILY_PUZZLES);
    let fitting: Vec<_> = first.filter(|puzzle| DAILY_RATINGS.contains(&puzzle.rating)).collect();
    let place = u64::from(request.day) * DAILY_STRIDE % fitting.len() as u64;
    Ok(PuzzleView::new(fitting[place as usize], request.rules))
}

impl PuzzleView {
    pub(crate) fn new(puzzle: &Puzzle, rules: Rules) -> Self {
        let solution = puzzle.solution(rules);
        let steps =
            solution.positions().iter().zip(solution.routes()).map(|(before, route)| PuzzleStep {
                legal: LegalMove::all(before, rules),
                played: PlyView::new(before, rules, route),
                by_length: has_shorter_capture(before),
            });
        Self {
            number: puzzle.number,
            fen: puzzle.start.to_string(),
            rating: puzzle.rating,
            themes: puzzle.themes().iter().map(|theme| theme.name()).collect(),
            theme_notes: puzzle.themes().iter().map(|&theme| theme.into()).collect(),
            steps: steps.collect(),
        }
    }
}

#[derive(Deserialize, TS, ToSchema)]
pub struct PuzzlesPdnRequest {
    /// With commas between them. Without this, all puzzles.
    #[ts(optional)]
    numbers: Option<String>,
    #[serde(default)]
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    rules: Rules,
}

/// Each has its solution as its moves.
pub fn pdn(_: &Context, request: PuzzlesPdnRequest) -> Result<PlainText, Error> {
    let PuzzlesPdnRequest { numbers, rules } = request;
    let mut chosen = match numbers {
        Some(numbers) => numbers.split(',').map(read_puzzle).collect::<Result<_, _>>()?,
        None => Vec::from_iter(puzzles()),
    };
    chosen.truncate(puzzles().len());
    let write = |puzzle: &Puzzle| format!("{}\n", puzzle.to_pdn(rules));
    Ok(PlainText(chosen.into_iter().map(write).collect()))
}
