//! The computer's move in a game that the browser keeps.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use damier_engine::{Engine, Level, Limits, Settings, Signal};
use damier_rules::Notation;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::error::{ApiError, JsonBody};
use crate::play::GameRequest;
use crate::pool::{FULL_TIME, Full, Pool};
use crate::views::GameView;

const SHORTEST_SEARCH: Duration = Duration::from_millis(50);
const TABLE_BYTES: usize = 8 << 20;

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct ComputerRequest {
    #[serde(flatten)]
    game: GameRequest,
    /// 1 is Beginner, 2 Casual, 3 Club and 4 Master.
    level: u8,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct ComputerMove {
    /// With every landing, as `35x24x13`.
    r#move: String,
    /// The game after that move.
    game: GameView,
}

/// The lower levels need milliseconds. With a pool of their own they never wait for Master, and
/// load does not weaken them.
struct Pools {
    master: Pool,
    others: Pool,
}

pub(crate) fn routes() -> Router {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let pools =
        Pools { master: Pool::new(cores, SHORTEST_SEARCH), others: Pool::new(cores, FULL_TIME) };
    Router::new().route("/computer", post(computer)).with_state(Arc::new(pools))
}

/// Replays a game and plays the computer's move. Master thinks for about a second.
#[utoipa::path(post, path = "/api/v1/computer", request_body = ComputerRequest,
    responses((status = 200, body = ComputerMove), (status = "4XX", body = ApiError),
        (status = 503, body = ApiError, headers(("Retry-After" = u32)))))]
async fn computer(
    State(pools): State<Arc<Pools>>,
    JsonBody(request): JsonBody<ComputerRequest>,
) -> Result<Response, ApiError> {
    let level = Level::new(request.level).ok_or_else(|| {
        ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "bad_level", say!("computer-level-unknown"))
    })?;
    let pool = if level == Level::Master { &pools.master } else { &pools.others };
    Ok(match pool.run(move |stop| think(&request.game, level, stop)) {
        Ok(answer) => Json(answer.await?).into_response(),
        Err(full) => full.into_response(),
    })
}

fn think(
    request: &GameRequest,
    level: Level,
    stop: &dyn Fn() -> bool,
) -> Result<ComputerMove, ApiError> {
    let mut game = request.replay()?;
    let settings = Settings {
        level: Some(level),
        seed: rand::random(),
        book: true,
        table_bytes: TABLE_BYTES,
        ..Settings::default()
    };
    let signal = || if stop() { Signal::Stop } else { Signal::Go };
    let chosen = Engine::new(settings)
        .think(&game, &Limits::default(), &signal, &mut |_| {})
        .map(|report| report.best())
        .ok_or_else(|| ApiError::new(StatusCode::CONFLICT, "game_over", say!("game-over")))?;
    let route = game.position().route_of(game.rules(), chosen).expect("the engine's move is legal");
    game.play(&Notation::from(&route)).expect("a whole route names one move");
    Ok(ComputerMove { r#move: route.to_string(), game: GameView::new(&game, 0) })
}

impl IntoResponse for Full {
    fn into_response(self) -> Response {
        let error = ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "busy", say!("computer-busy"));
        ([(header::RETRY_AFTER, "1")], error).into_response()
    }
}

#[cfg(test)]
mod tests;
