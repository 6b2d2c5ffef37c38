//! Friend rooms. HTTP and the WebSocket carry the same commands, and both end in [`App::act`].

mod allowance;
pub(crate) mod http;
mod keepalive;
pub(crate) mod messages;
pub(crate) mod pdn;
pub(crate) mod socket;
pub(crate) mod views;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Extension, Router};
use damier_api::{Cost, Error};
use damier_coach::{judge, read_move};
use damier_rooms::{Command, Millis, Offer, Refusal, Request, RoomId, Snapshot, TokenHash};

use self::allowance::{Allowance, LINE_EVERY};
use crate::App;
use crate::client::Client;
use crate::error::{AnyReason, ApiError, ServerReason};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/rooms", post(http::create))
        .route("/rooms/{id}", get(http::read))
        .route("/rooms/{id}/join", post(http::join))
        .route("/rooms/{id}/moves", post(http::play))
        .route("/rooms/{id}/commands", post(http::command))
        .route("/rooms/{id}/pdn", get(pdn::export))
        .route("/rooms/{id}/socket", get(socket::open))
        .route_layer(Extension(Arc::new(Allowance::new())))
}

/// Who asks something of which room.
#[derive(Clone)]
pub(crate) struct Caller {
    client: Client,
    room: RoomId,
    token: Option<TokenHash>,
    allowance: Arc<Allowance>,
}

impl App {
    async fn act(&self, by: &Caller, request: Request, lag: Millis) -> Result<Snapshot, ApiError> {
        match request.command {
            Command::Chat { .. } if !self.settings.chat => {
                return Err(ApiError::worded(ServerReason::ChatOff));
            }
            Command::Offer { offer: Offer::Rematch } => self.limits.rooms.spend(by.client)?,
            _ => {}
        }
        if self.settings.rate_limit {
            by.allowance.spend(by, &request.command)?;
        }
        match self.rooms.act(by.room, by.token, request, lag).await {
            // Saying why takes a look at every capture.
            Err(illegal @ Refusal::Illegal { .. }) => {
                Err(self.executor.run(Cost::Quick, |_| ApiError::from(illegal)).await?)
            }
            outcome => Ok(outcome?),
        }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        if let Refusal::Illegal { position, rules, written } = &refusal {
            match read_move(written).map(|written| judge(position, *rules, &written)) {
                Err(misread) => return misread.into(),
                Ok(Err(why)) => return Error::from(why).into(),
                Ok(Ok(_)) => {}
            }
        }
        let status = match refusal {
            Refusal::NoSuchRoom => StatusCode::NOT_FOUND,
            Refusal::UnknownToken => StatusCode::UNAUTHORIZED,
            Refusal::NotYourTurn => StatusCode::FORBIDDEN,
            Refusal::RoomFull
            | Refusal::GameOver
            | Refusal::GameNotOver
            | Refusal::WrongPly { .. }
            | Refusal::NoOpponent
            | Refusal::TooLateToAbort
            | Refusal::TooEarlyToClaim
            | Refusal::NotUnderWay
            | Refusal::NoOffer
            | Refusal::OutOfDate
            | Refusal::NothingToTakeBack
            | Refusal::NotInClubGame
            | Refusal::NotInTournament
            | Refusal::TooEarlyForDraw { .. }
            | Refusal::TooManyRequests
            | Refusal::ChatFull => StatusCode::CONFLICT,
            Refusal::Illegal { .. }
            | Refusal::WeakToken
            | Refusal::BadClock
            | Refusal::NameTooLong
            | Refusal::ChatTooLong
            | Refusal::EmptyChat
            | Refusal::ControlCharacter => StatusCode::UNPROCESSABLE_ENTITY,
            Refusal::ChatTooFast | Refusal::TooManyWrites => StatusCode::TOO_MANY_REQUESTS,
            Refusal::TryAgain => StatusCode::SERVICE_UNAVAILABLE,
            Refusal::Damaged => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let limited = status == StatusCode::TOO_MANY_REQUESTS;
        let retry_seconds = limited.then_some(LINE_EVERY.as_secs());
        let reason = AnyReason::Room(refusal.reason());
        Self { status, retry_seconds, reason, message: refusal.to_string() }
    }
}
