//! A club over a WebSocket.

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::response::Response;
use damier_clubs::ClubFollower;
use damier_rooms::{Millis, Request, TokenHash};

use crate::App;
use crate::error::{ApiError, ServerReason};
use crate::rooms::messages::ServerMessage;
use crate::socket::{Opening, SocketQuery, Subject, write};

/// A WebSocket that takes a hello with any token of the club, and pings and pongs. It sends a `club`
/// message after the hello and on every change. While it is open, its member is here.
#[utoipa::path(get, path = "/api/v1/clubs/{club}/socket", operation_id = "open_club",
    params(("club" = String, Path), SocketQuery),
    responses((status = 101), (status = "default", body = ApiError)))]
pub(crate) async fn open(club: Result<Path<String>, PathRejection>, opening: Opening) -> Response {
    let club = club.map(|Path(club)| club).unwrap_or_default();
    opening.follow(ClubSubject { club, follower: None })
}

struct ClubSubject {
    club: String,
    /// From the hello on.
    follower: Option<ClubFollower>,
}

impl Subject for ClubSubject {
    async fn greet(
        &mut self,
        app: &App,
        token: Option<TokenHash>,
        _: Option<u32>,
    ) -> Result<(), ApiError> {
        self.follower = Some(app.clubs.follow(&self.club, token).await?);
        Ok(())
    }

    fn is_of_a_club(&self) -> bool {
        true
    }

    async fn changed(&mut self) -> Option<()> {
        self.follower.as_mut()?.changed().await;
        Some(())
    }

    async fn update(&mut self, app: &App) -> Result<String, ApiError> {
        let follower = self.follower.as_mut();
        let follower = follower.ok_or_else(|| ApiError::worded(ServerReason::HelloFirst))?;
        Ok(write(&ServerMessage::Club(Box::pin(follower.update(&app.clubs)).await?)))
    }

    async fn obey(&mut self, _: &App, _: Request, _: Millis) -> Result<(), ApiError> {
        Err(ApiError::worded(ServerReason::Spectator))
    }
}
