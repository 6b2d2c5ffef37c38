//! Questions to the coach.

use axum::routing::{get, post};
use axum::{Json, Router};
use damier_coach::{
    CaptureList, Count, CountCheck, Judgement, Landing, Lesson, check_count, judge, judge_traced,
    next_landings, read_move, read_position, read_square,
};
use damier_rules::Rules;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use crate::error::{ApiError, JsonBody, QueryString};
use crate::play::answer;

const DEFAULT_CAPTURES: usize = 30;
const MAX_CAPTURES: usize = 100;

pub(crate) fn routes() -> Router {
    Router::new()
        .route("/explain", post(explain))
        .route("/captures", post(captures))
        .route("/landings", post(landings))
        .route("/count", post(count))
        .route("/lessons", get(lessons))
}

/// The position that a question is about.
#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct Subject {
    #[serde(default)]
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    rules: Rules,
    fen: String,
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct ExplainRequest {
    #[serde(flatten)]
    subject: Subject,
    r#move: String,
    /// The squares were clicked one by one: where they are real jumps, they mean just those.
    #[serde(default)]
    traced: bool,
}

/// Says whether a move is legal and, if not, why.
#[utoipa::path(post, path = "/api/v1/explain", request_body = ExplainRequest,
    responses((status = 200, body = Judgement), (status = "4XX", body = ApiError)))]
async fn explain(JsonBody(request): JsonBody<ExplainRequest>) -> Result<Json<Judgement>, ApiError> {
    answer(move || {
        let (position, written) =
            (read_position(&request.subject.fen)?, read_move(&request.r#move)?);
        let judge = if request.traced { judge_traced } else { judge };
        Ok(Judgement::new(&position, &judge(&position, request.subject.rules, &written)))
    })
    .await
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct CapturesRequest {
    #[serde(flatten)]
    subject: Subject,
    /// How many captures to pass over.
    #[serde(default)]
    offset: usize,
    /// How many to list: 30 by default, and never more than 100.
    #[ts(optional)]
    limit: Option<usize>,
}

/// Ranks every complete capture, the illegal ones too.
#[utoipa::path(post, path = "/api/v1/captures", request_body = CapturesRequest,
    responses((status = 200, body = CaptureList), (status = "4XX", body = ApiError)))]
async fn captures(
    JsonBody(request): JsonBody<CapturesRequest>,
) -> Result<Json<CaptureList>, ApiError> {
    let CapturesRequest { subject, offset, limit } = request;
    let limit = limit.unwrap_or(DEFAULT_CAPTURES).min(MAX_CAPTURES);
    answer(move || {
        Ok(CaptureList::new(&read_position(&subject.fen)?, subject.rules, offset, limit))
    })
    .await
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct LandingsRequest {
    #[serde(flatten)]
    subject: Subject,
    /// The start of a capture, then its landings so far.
    path: Vec<u8>,
}

/// Lists where a capture can land next, and the most that each landing leads to.
#[utoipa::path(post, path = "/api/v1/landings", request_body = LandingsRequest,
    responses((status = 200, body = Vec<Landing>), (status = "4XX", body = ApiError)))]
async fn landings(
    JsonBody(request): JsonBody<LandingsRequest>,
) -> Result<Json<Vec<Landing>>, ApiError> {
    let LandingsRequest { subject, path } = request;
    let path = path.into_iter().map(read_square).collect::<Result<Vec<_>, _>>()?;
    answer(move || Ok(next_landings(&read_position(&subject.fen)?, subject.rules, &path))).await
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct CountRequest {
    #[serde(flatten)]
    subject: Subject,
    /// The most pieces that the player thinks can be taken.
    count: usize,
    /// The piece that takes them. Needed unless `count` is 0.
    #[ts(optional)]
    piece: Option<u8>,
}

/// Checks a player's count of the longest capture.
#[utoipa::path(post, path = "/api/v1/count", request_body = CountRequest,
    responses((status = 200, body = CountCheck), (status = "4XX", body = ApiError)))]
async fn count(JsonBody(request): JsonBody<CountRequest>) -> Result<Json<CountCheck>, ApiError> {
    let CountRequest { subject, count, piece } = request;
    let said = match (count, piece) {
        (0, _) => Count::Nothing,
        (_, Some(piece)) => Count::Takes { piece: read_square(piece)?, count },
        (_, None) => return Err(ApiError::malformed(&say!("count-needs-piece"))),
    };
    answer(move || Ok(check_count(&read_position(&subject.fen)?, subject.rules, said))).await
}

#[derive(Deserialize, IntoParams)]
struct LessonsQuery {
    #[serde(default)]
    #[param(value_type = Option<String>)]
    rules: Rules,
}

/// The course for a rule set.
#[utoipa::path(get, path = "/api/v1/lessons", params(LessonsQuery),
    responses((status = 200, body = Vec<Lesson>), (status = "4XX", body = ApiError)))]
async fn lessons(
    QueryString(query): QueryString<LessonsQuery>,
) -> Result<Json<Vec<Lesson>>, ApiError> {
    answer(move || Ok(damier_coach::lessons(query.rules))).await
}
