//! Every refusal is `{"reason", "message"}`, those of extractors and of the router too.

use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{FromRequest, FromRequestParts};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use damier_api::{Error, MAX_BODY_BYTES, Reason};
use damier_clubs::ClubReason;
use damier_rooms::RoomReason;
use damier_tournaments::TournamentReason;
use serde::Serialize;
use strum::IntoStaticStr;
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub(crate) struct ApiError {
    #[serde(skip)]
    pub(crate) status: StatusCode,
    /// Sent as `Retry-After`.
    #[serde(skip)]
    pub(crate) retry_seconds: Option<u64>,
    /// A name for programs.
    pub(crate) reason: AnyReason,
    /// A sentence for people.
    pub(crate) message: String,
}

#[derive(Clone, Copy, Debug, Serialize, TS, ToSchema)]
#[serde(untagged)]
pub(crate) enum AnyReason {
    Api(Reason),
    Room(RoomReason),
    Club(ClubReason),
    Tournament(TournamentReason),
    Server(ServerReason),
}

#[derive(Clone, Copy, Debug, IntoStaticStr, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ServerReason {
    NotFound,
    WrongMethod,
    ForeignOrigin,
    ChatOff,
    HostMakesClubs,
    HelloFirst,
    Spectator,
    Silent,
    Busy,
    TooManyRequests,
    TooManyMessages,
    TooManyRooms,
    TooManyClubs,
    TooManyConnections,
    TooManySockets,
    TooMuchWork,
}

impl ServerReason {
    fn status(self) -> StatusCode {
        match self {
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::ForeignOrigin | Self::ChatOff | Self::Spectator => StatusCode::FORBIDDEN,
            Self::HostMakesClubs => StatusCode::FORBIDDEN,
            Self::HelloFirst => StatusCode::BAD_REQUEST,
            Self::Silent => StatusCode::REQUEST_TIMEOUT,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::TooManyRequests
            | Self::TooManyMessages
            | Self::TooManyRooms
            | Self::TooManyClubs
            | Self::TooManyConnections
            | Self::TooManySockets
            | Self::TooMuchWork => StatusCode::TOO_MANY_REQUESTS,
        }
    }
}

impl ApiError {
    pub(crate) fn new(reason: ServerReason, message: String) -> Self {
        let (status, reason) = (reason.status(), AnyReason::Server(reason));
        Self { status, retry_seconds: None, reason, message }
    }

    /// Worded by the catalogue's message of the same name as the reason.
    pub(crate) fn worded(reason: ServerReason) -> Self {
        Self::new(reason, say!(<&str>::from(reason).replace('_', "-")))
    }

    pub(crate) fn malformed(detail: &str) -> Self {
        Error::unreadable(detail).into()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = self.retry_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, retry, axum::Json(self)).into_response()
    }
}

impl From<Error> for ApiError {
    fn from(Error { reason, message, is_unreadable }: Error) -> Self {
        let status = match reason {
            _ if is_unreadable => StatusCode::BAD_REQUEST,
            Reason::NoSuchEnding | Reason::NoSuchLesson | Reason::NoSuchPuzzle => {
                StatusCode::NOT_FOUND
            }
            Reason::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Reason::GameOver => StatusCode::CONFLICT,
            Reason::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self { status, retry_seconds: None, reason: AnyReason::Api(reason), message }
    }
}

impl From<damier_coach::Misread> for ApiError {
    fn from(misread: damier_coach::Misread) -> Self {
        Error::from(misread).into()
    }
}

impl From<JsonRejection> for ApiError {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Error::too_large(MAX_BODY_BYTES).into(),
            status => Self { status, ..Self::malformed(&rejection.body_text()) },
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
    ApiError::worded(ServerReason::NotFound)
}

pub(crate) async fn wrong_method() -> ApiError {
    ApiError::worded(ServerReason::WrongMethod)
}
