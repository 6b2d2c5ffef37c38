//! Clubs over HTTP.

pub(crate) mod founding;
pub(crate) mod socket;
mod table;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::{get, post};
use damier_clubs::{Refusal, tournament_status};

use crate::App;
use crate::error::{AnyReason, ApiError};

pub(crate) fn routes() -> Router<Arc<App>> {
    table::routes()
        .route("/clubs", post(founding::create))
        .route("/clubs/{club}/socket", get(socket::open))
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let (status, reason, message) = match refusal {
            Refusal::Club { reason, message } => {
                (reason.status(), AnyReason::Club(reason), message)
            }
            Refusal::Tournament { reason, message } => {
                (tournament_status(reason), AnyReason::Tournament(reason), message)
            }
            Refusal::Room(refusal) => return refusal.into(),
            Refusal::Request(error) => return error.into(),
        };
        let status = StatusCode::from_u16(status).expect("it has three digits");
        Self { status, retry_seconds: None, reason, message }
    }
}
