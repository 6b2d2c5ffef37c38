//! Rooms over a WebSocket.

use std::sync::Arc;

use axum::response::Response;
use damier_clubs::{AccessWatcher, RoomAccess};
use damier_rooms::{Millis, Refusal, Request, TokenHash, Watcher};

use super::Caller;
use super::messages::{Known, RoomUpdate, ServerMessage};
use crate::App;
use crate::error::{ApiError, ServerReason};
use crate::socket::{Opening, SocketQuery, Subject, write};

/// A capture this long can have thousands of routes, too many to list on the async runtime.
const LONG_CAPTURE: usize = 8;

/// A WebSocket that takes `ClientMessage`s and sends `ServerMessage`s.
#[utoipa::path(get, path = "/api/v1/rooms/{id}/socket", params(("id" = String, Path), SocketQuery),
    responses((status = 101), (status = "default", body = ApiError)))]
pub(crate) async fn open(caller: Result<Caller, ApiError>, opening: Opening) -> Response {
    // A browser cannot read an HTTP refusal, so even a mistyped id is told on the socket.
    let known = Known { seq: 0, chat_lines: 0 };
    opening.follow(RoomSubject { caller: caller.ok(), watcher: None, club: None, known })
}

struct RoomSubject {
    caller: Option<Caller>,
    /// From the hello on.
    watcher: Option<Watcher>,
    club: Option<ClubGuest>,
    known: Known,
}

struct ClubGuest {
    access: Arc<RoomAccess>,
    watcher: AccessWatcher,
    is_outdated: bool,
}

impl RoomSubject {
    async fn renew_access(&mut self, app: &App) -> Result<(), ApiError> {
        let Some((caller, club)) = self.caller.as_ref().zip(self.club.as_mut()) else {
            return Ok(());
        };
        let ((), access) = app.enter(caller, |_| async { Ok(()) }).await?;
        club.access = access.ok_or(Refusal::NoSuchRoom)?;
        club.is_outdated = false;
        // The chat may just have been turned on.
        self.known.chat_lines = 0;
        Ok(())
    }
}

impl Subject for RoomSubject {
    async fn greet(
        &mut self,
        app: &App,
        token: Option<TokenHash>,
        since: Option<u32>,
    ) -> Result<(), ApiError> {
        let caller = self.caller.as_mut().ok_or(Refusal::NoSuchRoom)?;
        caller.token = token;
        let (room, caller) = (caller.room, &*caller);
        let watch =
            |guest: super::Guest| async move { Ok(app.rooms.watch(room, guest.seat).await?) };
        let (mut watcher, access) = app.enter(caller, watch).await?;
        self.club = access.zip(watcher.snapshot().room.club()).map(|(access, seats)| ClubGuest {
            access,
            watcher: app.clubs.watch_access(&seats.club),
            is_outdated: false,
        });
        self.watcher = Some(watcher);
        self.known = Known { seq: since.unwrap_or_default(), chat_lines: 0 };
        Ok(())
    }

    fn is_of_a_club(&self) -> bool {
        self.club.is_some()
    }

    async fn changed(&mut self) -> Option<()> {
        let watcher = self.watcher.as_mut()?;
        let outdated = async {
            let club = self.club.as_mut()?;
            club.watcher.outdated(&club.access).await;
            club.is_outdated = true;
            Some(())
        };
        tokio::select! {
            biased;
            Some(()) = outdated => Some(()),
            () = watcher.changed() => Some(()),
        }
    }

    async fn update(&mut self, app: &App) -> Result<String, ApiError> {
        if self.club.as_ref().is_some_and(|club| club.is_outdated) {
            Box::pin(self.renew_access(app)).await?;
        }
        let watcher = self.watcher.as_mut().ok_or(Refusal::NoSuchRoom)?;
        let (snapshot, you) = (watcher.snapshot(), watcher.seat());
        if watcher.erased() {
            return Err(Refusal::NoSuchRoom.into());
        }
        let access = self.club.as_ref().map(|club| club.access.clone());
        let chat = app.has_chat(access.as_deref());
        let sent = Known { seq: snapshot.room.seq(), chat_lines: snapshot.room.chat().len() };
        let known = std::mem::replace(&mut self.known, sent);
        let game = snapshot.room.game();
        let long = |first: &damier_rules::Move| first.taken().len() >= LONG_CAPTURE;
        let heavy = game.position().legal_moves(game.rules()).first().is_some_and(long);
        let render = move || {
            let update = RoomUpdate::new(&snapshot, access.as_deref(), you, chat, known);
            write(&ServerMessage::Room(Box::new(update)))
        };
        Ok(if heavy { off_the_runtime(render).await } else { render() })
    }

    async fn obey(&mut self, app: &App, request: Request, lag: Millis) -> Result<(), ApiError> {
        match self.caller.as_ref().zip(self.watcher.as_ref().and_then(Watcher::seat)) {
            Some((caller, _)) => app.act(caller, request, lag).await.map(drop),
            None => Err(ApiError::worded(ServerReason::Spectator)),
        }
    }
}

/// In the request's language.
async fn off_the_runtime(render: impl FnOnce() -> String + Send + 'static) -> String {
    let language = damier_words::Language::current();
    let rendered = tokio::task::spawn_blocking(move || language.speak(render));
    rendered.await.expect("rendering does not panic")
}
