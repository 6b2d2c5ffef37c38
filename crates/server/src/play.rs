//! Games that the browser keeps: each request brings the whole game, and nothing is stored.

use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use damier_coach::{judge, read_move, read_start};
use damier_rules::{Game, Rules};
use serde::Deserialize;
use tokio::sync::Semaphore;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::error::{ApiError, JsonBody};
use crate::pool::off_the_runtime;
use crate::views::GameView;

const MAX_PLIES: usize = 2000;
/// Enough that one huge position holds up no one, and too few to crowd out the rooms.
const RULES_THREADS: usize = 4;

#[derive(Debug, Deserialize, TS, ToSchema)]
pub(crate) struct GameRequest {
    #[serde(default)]
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    rules: Rules,
    /// The position that the game began from, if not the usual one.
    #[ts(optional = nullable)]
    fen: Option<String>,
    #[serde(default)]
    moves: Vec<String>,
}

impl GameRequest {
    pub(crate) fn replay(&self) -> Result<Game, ApiError> {
        self.replay_with(|_| {})
    }

    /// For a game from a score sheet, whose players may not have noticed a draw by rule.
    pub(crate) fn replay_past_draws(&self) -> Result<Game, ApiError> {
        self.replay_with(damier_engine::go_on_past_a_draw)
    }

    fn replay_with(&self, before_each_move: fn(&mut Game)) -> Result<Game, ApiError> {
        if self.moves.len() > MAX_PLIES {
            let message = say!("game-too-long", plies = MAX_PLIES);
            return Err(ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, "game_too_long", message));
        }
        let start = read_start(self.fen.as_deref(), self.rules)?;
        let mut game = Game::from_position(start, self.rules);
        for (ply, text) in (1..).zip(&self.moves) {
            before_each_move(&mut game);
            play(&mut game, text).map_err(|error| ApiError {
                message: say!("at-ply", ply = ply, message = error.message),
                ..error
            })?;
        }
        Ok(game)
    }
}

fn play(game: &mut Game, text: &str) -> Result<(), ApiError> {
    let written = read_move(text)?;
    if game.play(&written).is_ok() {
        return Ok(());
    }
    match judge(&game.position(), game.rules(), &written) {
        Err(refusal) if game.outcome().is_none() => Err(refusal.into()),
        _ => Err(ApiError::new(StatusCode::CONFLICT, "game_over", say!("game-over"))),
    }
}

/// Runs rules work off the async runtime: a position can hold tens of thousands of captures, and
/// no room should wait for them.
pub(crate) async fn answer<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
) -> Result<Json<T>, ApiError> {
    static THREADS: Semaphore = Semaphore::const_new(RULES_THREADS);
    let permit = THREADS.acquire().await.expect("it is never closed");
    let done = off_the_runtime(move || {
        let _held = permit;
        work()
    });
    done.await.map(Json)
}

pub(crate) fn routes() -> Router {
    Router::new().route("/game", post(game))
}

/// Replays a game, and lists its legal moves.
#[utoipa::path(post, path = "/api/v1/game", request_body = GameRequest,
    responses((status = 200, body = GameView), (status = "4XX", body = ApiError)))]
async fn game(JsonBody(request): JsonBody<GameRequest>) -> Result<Json<GameView>, ApiError> {
    answer(move || Ok(GameView::new(&request.replay()?, 0))).await
}
