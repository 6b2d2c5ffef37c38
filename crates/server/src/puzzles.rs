//! The combination puzzles.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use damier_coach::LegalMove;
use damier_review::{Puzzle, has_shorter_capture, puzzles};
use damier_rules::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::error::{ApiError, QueryString};
use crate::play::answer;
use crate::views::PlyView;

pub(crate) fn routes() -> Router {
    Router::new()
        .route("/puzzles", get(grades))
        .route("/puzzles/pdn", get(pdn))
        .route("/puzzles/{number}", get(puzzle))
}

/// The puzzles of one length. Their numbers run on from `first`.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct PuzzleGrade {
    moves: usize,
    first: usize,
    count: usize,
}

/// How many puzzles there are of each length, the shortest first.
#[utoipa::path(get, path = "/api/v1/puzzles", responses((status = 200, body = Vec<PuzzleGrade>)))]
async fn grades() -> Json<Vec<PuzzleGrade>> {
    let alike = puzzles().chunk_by(|a, b| a.grade() == b.grade());
    let grade = |alike: &[Puzzle]| PuzzleGrade {
        moves: alike[0].grade(),
        first: alike[0].number,
        count: alike.len(),
    };
    Json(alike.map(grade).collect())
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct PuzzleView {
    number: usize,
    fen: String,
    /// The solution: the player's moves, and the replies between them.
    steps: Vec<PuzzleStep>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct PuzzleStep {
    /// The moves to choose from.
    legal: Vec<LegalMove>,
    played: PlyView,
    /// A shorter capture is on the board, and the rules forbid it.
    by_length: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PuzzleQuery {
    #[serde(default)]
    #[param(value_type = Option<String>)]
    rules: Rules,
}

fn numbered(number: &str) -> Result<&'static Puzzle, ApiError> {
    let found =
        number.trim().parse().ok().and_then(|number: usize| puzzles().get(number.checked_sub(1)?));
    found.ok_or_else(|| {
        let message = say!("no-such-puzzle", last = puzzles().len());
        ApiError::new(StatusCode::NOT_FOUND, "no_such_puzzle", message)
    })
}

/// A puzzle with its solution, which is the same in both rule sets.
#[utoipa::path(get, path = "/api/v1/puzzles/{number}", params(("number" = usize, Path), PuzzleQuery),
    responses((status = 200, body = PuzzleView), (status = "4XX", body = ApiError)))]
async fn puzzle(
    Path(number): Path<String>,
    QueryString(PuzzleQuery { rules }): QueryString<PuzzleQuery>,
) -> Result<Json<PuzzleView>, ApiError> {
    let puzzle = numbered(&number)?;
    let solution = puzzle.solution(rules);
    let steps =
        solution.positions().iter().zip(solution.routes()).map(|(before, route)| PuzzleStep {
            legal: LegalMove::all(before, rules),
            played: PlyView::new(before, rules, route),
            by_length: has_shorter_capture(before),
        });
    Ok(Json(PuzzleView {
        number: puzzle.number,
        fen: puzzle.start.to_string(),
        steps: steps.collect(),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct PdnQuery {
    /// With commas between them. Without this, all puzzles.
    numbers: Option<String>,
    #[serde(default)]
    #[param(value_type = Option<String>)]
    rules: Rules,
}

/// Puzzles as a PDN file, each with its solution as its moves.
#[utoipa::path(get, path = "/api/v1/puzzles/pdn", params(PdnQuery),
    responses((status = 200, body = String), (status = "4XX", body = ApiError)))]
async fn pdn(
    QueryString(PdnQuery { numbers, rules }): QueryString<PdnQuery>,
) -> Result<String, ApiError> {
    let mut chosen = match numbers {
        Some(numbers) => numbers.split(',').map(numbered).collect::<Result<_, _>>()?,
        None => Vec::from_iter(puzzles()),
    };
    chosen.truncate(puzzles().len());
    let write = move |puzzle: &Puzzle| format!("{}\n", puzzle.to_pdn(rules));
    Ok(answer(move || Ok(chosen.into_iter().map(write).collect())).await?.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::asking::get;

    #[tokio::test]
    async fn puzzles_come_by_number_and_as_pdn_and_no_other_number_does() {
        let (router, last) = (routes(), puzzles().last().unwrap());
        let (_, found) = get(&router, &format!("/puzzles/{}", last.number)).await;
        assert_eq!(found["steps"].as_array().unwrap().len(), last.moves.len());
        let (_, text) = get(&router, "/puzzles/pdn?numbers=2,1&rules=fmjd").await;
        let read = damier_pdn::Reader::new(text.as_str().unwrap().as_bytes());
        let starts: Vec<_> =
            read.map(|entry| entry.unwrap().game.unwrap().line().start()).collect();
        assert_eq!(starts, [puzzles()[1].start, puzzles()[0].start]);
        for wrong in ["0", "x", "99999", "pdn?numbers=1,,2"] {
            assert_eq!(get(&router, &format!("/puzzles/{wrong}")).await.0, 404, "{wrong}");
        }
    }
}
