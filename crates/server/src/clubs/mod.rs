//! Clubs over HTTP.

pub(crate) mod founding;
mod table;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::post;
use damier_clubs::Refusal;

use crate::App;
use crate::error::{AnyReason, ApiError};

pub(crate) fn routes() -> Router<Arc<App>> {
    table::routes().route("/clubs", post(founding::create))
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Club { reason, message } => {
                let status = StatusCode::from_u16(reason.status()).expect("it has three digits");
                Self { status, retry_seconds: None, reason: AnyReason::Club(reason), message }
            }
            Refusal::Room(refusal) => refusal.into(),
            Refusal::Request(error) => error.into(),
        }
    }
}
