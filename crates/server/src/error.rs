//! Every refusal is `{"reason", "message"}`, those of extractors and of the router too.

use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{FromRequest, FromRequestParts};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use damier_coach::{Explanation, Misread, Refusal};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

/// Serde quotes the faulty input, which may be as long as the body.
const MAX_DETAIL_CHARS: usize = 200;

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub(crate) struct ApiError {
    #[serde(skip)]
    pub(crate) status: StatusCode,
    /// Sent as `Retry-After`.
    #[serde(skip)]
    pub(crate) retry_seconds: Option<u64>,
    /// A name for programs.
    pub(crate) reason: &'static str,
    /// A sentence for people.
    pub(crate) message: String,
}

impl ApiError {
    pub(crate) fn new(status: StatusCode, reason: &'static str, message: String) -> Self {
        Self { status, retry_seconds: None, reason, message }
    }

    /// Worded by the catalogue's message of the same name as the reason.
    pub(crate) fn worded(status: StatusCode, reason: &'static str) -> Self {
        Self::new(status, reason, say!(reason.replace('_', "-")))
    }

    pub(crate) fn malformed(detail: &str) -> Self {
        let detail: String = detail.chars().take(MAX_DETAIL_CHARS).collect();
        Self::new(StatusCode::BAD_REQUEST, "malformed", say!("malformed", detail = detail))
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = self.retry_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, retry, axum::Json(self)).into_response()
    }
}

impl From<Misread> for ApiError {
    fn from(misread: Misread) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, misread.reason, misread.message)
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let Explanation { reason, message, .. } = Explanation::from(&refusal);
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, reason, message)
    }
}

impl From<JsonRejection> for ApiError {
    fn from(rejection: JsonRejection) -> Self {
        let status = rejection.status();
        match status {
            StatusCode::PAYLOAD_TOO_LARGE => {
                Self::new(status, "too_large", say!("too-large", bytes = crate::MAX_BODY_BYTES))
            }
            _ => Self { status, ..Self::malformed(&rejection.body_text()) },
        }
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Self::malformed(&rejection.body_text())
    }
}

/// [`axum::Json`], refusing with an [`ApiError`].
#[derive(FromRequest)]
#[from_request(via(axum::Json), rejection(ApiError))]
pub(crate) struct JsonBody<T>(pub(crate) T);

/// [`axum::extract::Query`], refusing with an [`ApiError`].
#[derive(FromRequestParts)]
#[from_request(via(axum::extract::Query), rejection(ApiError))]
pub(crate) struct QueryString<T>(pub(crate) T);

pub(crate) async fn no_such_route() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "not_found", say!("no-such-route"))
}

pub(crate) async fn wrong_method() -> ApiError {
    ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", say!("wrong-method"))
}
