//! PDN in and out, for the analysis board. Nothing is stored.

pub(crate) mod list;
pub(crate) mod read;
pub(crate) mod write;

use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde::Serialize;
use tokio::sync::Semaphore;

use crate::error::ApiError;
use crate::pool::off_the_runtime;

const MAX_JSON_BYTES: usize = 2 << 20;
const MAX_WARNINGS: usize = 100;
/// Bodies are large here, so only this many are held at once.
const BODIES: usize = 16;
/// Apart from those of the coach, whom a large file should not hold up.
const THREADS: usize = 2;
/// Far more than real games need; a file of nothing but huge captures would take hours.
const WORK_TIME: Duration = Duration::from_secs(15);

pub(crate) fn routes() -> Router {
    Router::new()
        .route("/pdn/list", post(list::list))
        .route("/pdn/read", post(read::read))
        .route("/pdn/write", post(write::write))
}

#[derive(Clone, Copy)]
struct Deadline(Instant);

impl Deadline {
    fn check(self) -> Result<(), ApiError> {
        if Instant::now() < self.0 {
            return Ok(());
        }
        Err(ApiError::worded(StatusCode::REQUEST_TIMEOUT, "too_slow"))
    }
}

/// Takes in a body of at most `limit` bytes, then parses, works and serialises off the runtime.
async fn answer<T: Serialize>(
    mut request: Request,
    limit: usize,
    work: impl FnOnce(&[u8], Deadline) -> Result<T, ApiError> + Send + 'static,
) -> Result<Response, ApiError> {
    static HELD: Semaphore = Semaphore::const_new(BODIES);
    static WORKING: Semaphore = Semaphore::const_new(THREADS);
    let held = HELD.acquire().await.expect("it is never closed");
    DefaultBodyLimit::max(limit).apply(&mut request);
    let body = Bytes::from_request(request, &()).await.map_err(|error| match error.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            ApiError::new(status, "too_large", say!("too-large", bytes = limit))
        }
        _ => ApiError::malformed(&error.body_text()),
    })?;
    let working = WORKING.acquire().await.expect("it is never closed");
    let done = off_the_runtime(move || {
        let _permits = (held, working);
        Ok(Json(work(&body, Deadline(Instant::now() + WORK_TIME))?).into_response())
    });
    done.await
}

fn unprocessable(reason: &'static str, message: String) -> ApiError {
    ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, reason, message)
}

fn tags(game: &damier_pdn::Game) -> Vec<(String, String)> {
    game.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}
