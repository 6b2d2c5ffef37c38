//! Rooms. HTTP and the WebSocket carry the same commands, and both end in [`App::act`].

mod allowance;
pub(crate) mod http;
pub(crate) mod messages;
pub(crate) mod pdn;
pub(crate) mod socket;
pub(crate) mod views;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Extension, Router};
use damier_api::{Cost, Error};
use damier_clubs::RoomAccess;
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

/// The caller, as the room is to see them.
struct Guest {
    /// What holds their seat.
    seat: Option<TokenHash>,
    /// `None` in a friend room.
    access: Option<Arc<RoomAccess>>,
}

/// An outcome, and in a club's room the access that it was given with.
type Entered<T> = Result<(T, Option<Arc<RoomAccess>>), ApiError>;

impl App {
    /// Every request to a room passes here. A room that is not in memory is first tried as a
    /// friend room, so that those need no further query. In a club's room that try changes
    /// nothing, since no token holds a seat there by itself.
    async fn enter<T, F>(&self, by: &Caller, work: impl Fn(Guest) -> F) -> Entered<T>
    where
        F: Future<Output = Result<T, ApiError>>,
    {
        let room = self.rooms.hold(by.room);
        let seats = match room.club() {
            Some(seats) => seats,
            None => {
                let outcome = work(Guest { seat: by.token, access: None }).await;
                let Some(seats) = room.club() else { return Ok((outcome?, None)) };
                seats
            }
        };
        let access = Arc::new(self.clubs.admit_to_room(by.room, &seats, by.token).await?);
        Ok((work(Guest { seat: access.seat, access: Some(access.clone()) }).await?, Some(access)))
    }

    fn has_chat(&self, access: Option<&RoomAccess>) -> bool {
        self.settings.chat && access.is_none_or(RoomAccess::has_chat)
    }

    async fn act(&self, by: &Caller, request: Request, lag: Millis) -> Entered<Snapshot> {
        self.enter(by, |guest| self.act_as(by, guest, request.clone(), lag)).await
    }

    async fn act_as(
        &self,
        by: &Caller,
        Guest { seat, access }: Guest,
        request: Request,
        lag: Millis,
    ) -> Result<Snapshot, ApiError> {
        match request.command {
            _ if access.is_some() && seat.is_none() => {
                return Err(ApiError::worded(ServerReason::Spectator));
            }
            Command::Chat { .. } if !self.settings.chat => {
                return Err(ApiError::worded(ServerReason::ChatOff));
            }
            Command::Chat { .. } if !self.has_chat(access.as_deref()) => {
                return Err(ApiError::new(ServerReason::ChatOff, say!("club-chat-off")));
            }
            Command::Offer { offer: Offer::Rematch } => self.limits.rooms.spend(by.client)?,
            _ => {}
        }
        if self.settings.rate_limit {
            by.allowance.spend(by, &request.command)?;
        }
        match self.rooms.act(by.room, seat, request, lag).await {
            // Saying why takes a look at every capture.
            Err(illegal @ Refusal::Illegal { .. }) => {
                Err(self.executor.run(Cost::Quick, |_| ApiError::from(illegal)).await?)
            }
            outcome => Ok(outcome?),
        }
    }

    async fn read_room(&self, by: &Caller) -> Entered<Snapshot> {
        self.enter(by, |guest| async move { Ok(self.rooms.read_as(by.room, guest.seat).await?) })
            .await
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
