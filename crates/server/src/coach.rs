//! Questions to the coach about one position.

use axum::routing::post;
use axum::{Json, Router};
use damier_coach::{Judgement, judge, judge_traced, read_move, read_position};
use damier_rules::Rules;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::error::{ApiError, JsonBody};
use crate::play::answer;

pub(crate) fn routes() -> Router {
    Router::new().route("/explain", post(explain))
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct ExplainRequest {
    #[serde(default)]
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    rules: Rules,
    fen: String,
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
        let (position, written) = (read_position(&request.fen)?, read_move(&request.r#move)?);
        let judge = if request.traced { judge_traced } else { judge };
        Ok(Judgement::new(&position, &judge(&position, request.rules, &written)))
    })
    .await
}
