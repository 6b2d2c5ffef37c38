//! A WebSocket that follows a room or a club: its hello, its pings and its limits.

mod keepalive;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::request::Parts;
use axum::response::Response;
use damier_rooms::{Millis, Request, TokenHash};
use damier_words::Language;
use serde::Deserialize;
use serde_json::Value;
use tokio::time::{Instant, sleep_until, timeout};
use utoipa::IntoParams;

use self::keepalive::Keepalive;
use crate::client::Client;
use crate::error::{ApiError, QueryString, ServerReason};
use crate::limits::{Count, Place};
use crate::rooms::messages::{ClientMessage, ServerMessage, Signal};
use crate::{App, MAX_BODY_BYTES, guard};

/// Room for the longest chat line with every character escaped.
const MAX_MESSAGE_BYTES: usize = 4096;
/// The default of 128 KiB would be most of a socket's memory.
const READ_BUFFER_BYTES: usize = 512;
/// A client that takes no data for this long has stopped reading.
const SEND_TIME: Duration = Duration::from_secs(5);
/// How long a closing socket waits for the client's own close.
const CLOSE_TIME: Duration = Duration::from_secs(1);
/// A socket's write buffer stays as large as its largest message, so it counts against its client
/// as one socket for each this many bytes.
const BYTES_PER_PLACE: usize = 64 * 1024;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct SocketQuery {
    /// In place of `Accept-Language`, which a page cannot set on a WebSocket.
    language: Option<String>,
}

/// What a socket follows, from its hello on. Any refusal but a command's closes the socket.
pub(crate) trait Subject: Send + 'static {
    fn greet(
        &mut self,
        app: &App,
        token: Option<TokenHash>,
        since: Option<u32>,
    ) -> impl Future<Output = Result<(), ApiError>> + Send;

    /// Whether the hello had a club's token.
    fn is_of_a_club(&self) -> bool;

    /// `None` at once before the hello. It may be dropped halfway.
    fn changed(&mut self) -> impl Future<Output = Option<()>> + Send;

    /// The message that brings the client up to date.
    fn update(&mut self, app: &App) -> impl Future<Output = Result<String, ApiError>> + Send;

    fn obey(
        &mut self,
        app: &App,
        request: Request,
        lag: Millis,
    ) -> impl Future<Output = Result<(), ApiError>> + Send;
}

/// A request for a socket that has passed the guards.
pub(crate) struct Opening {
    app: Arc<App>,
    upgrade: WebSocketUpgrade,
    client: Client,
    place: Place,
    language: Language,
}

impl FromRequestParts<Arc<App>> for Opening {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        let QueryString(SocketQuery { language }) =
            QueryString::from_request_parts(parts, app).await?;
        let upgrade = WebSocketUpgrade::from_request_parts(parts, app).await;
        let upgrade = upgrade.map_err(|rejection| ApiError::malformed(&rejection.body_text()))?;
        guard::check_origin(&parts.headers, app.settings.share_url.as_deref())?;
        let client = *parts.extensions.get().expect("every request is admitted first");
        let place = app.limits.sockets.take(client)?;
        let language = language.map_or(Language::current(), |named| Language::accepted(&named));
        Ok(Self { app: app.clone(), upgrade, client, place, language })
    }
}

impl Opening {
    pub(crate) fn follow(self, subject: impl Subject) -> Response {
        let Self { app, upgrade, client, place, language } = self;
        let open = app.open.token();
        let upgrade = upgrade
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_frame_size(MAX_BODY_BYTES)
            .max_message_size(MAX_BODY_BYTES);
        upgrade.on_upgrade(async move |socket| {
            let _open = open;
            let sockets = metrics::gauge!("damier_sockets");
            sockets.increment(1);
            let (places, keepalive) = (vec![place], Keepalive::new(Instant::now()));
            let mut connection =
                Connection { app, socket, client, places, subject, greeted: false, keepalive };
            let Err(Close(code)) = language.speak_async(Box::pin(connection.run())).await;
            drop(connection.subject);
            let _ = timeout(CLOSE_TIME, close(&mut connection.socket, code)).await;
            sockets.decrement(1);
        })
    }
}

struct Connection<S> {
    app: Arc<App>,
    socket: WebSocket,
    client: Client,
    places: Vec<Place>,
    subject: S,
    greeted: bool,
    keepalive: Keepalive,
}

struct Close(u16);

impl<S: Subject> Connection<S> {
    async fn run(&mut self) -> Result<std::convert::Infallible, Close> {
        let mut stopping = pin!(self.app.stopping.clone().cancelled_owned());
        loop {
            tokio::select! {
                // What has arrived is read before silence is judged.
                biased;
                () = &mut stopping => return Err(Close(close_code::RESTART)),
                Some(()) = self.subject.changed() => self.send_update().await?,
                message = self.socket.recv() => {
                    self.receive(message.ok_or(Close(close_code::NORMAL))?).await?;
                }
                () = sleep_until(self.keepalive.next()) => {
                    if self.keepalive.unanswered() || !self.greeted {
                        return self.close_with(None, ApiError::worded(ServerReason::Silent)).await;
                    }
                    self.ping().await?;
                }
            }
        }
    }

    async fn receive(&mut self, message: Result<Message, axum::Error>) -> Result<(), Close> {
        let message = match message {
            Ok(Message::Close(_)) => return Err(Close(close_code::NORMAL)),
            Ok(message) => message,
            Err(broken) => {
                let cause = broken.into_inner();
                let (error, code) = match cause.downcast_ref() {
                    Some(tungstenite::Error::Capacity(_)) => (too_large(), close_code::SIZE),
                    _ => (ApiError::malformed(&cause.to_string()), close_code::PROTOCOL),
                };
                self.refuse(None, error).await?;
                return Err(Close(code));
            }
        };
        let allowed = self.app.limits.messages.spend(self.client);
        match message {
            // This replaces the library's own pong, which would queue without a deadline.
            Message::Ping(data) if allowed.is_ok() => {
                return self.transmit(Message::Pong(data)).await;
            }
            Message::Pong(_) if allowed.is_ok() => return Ok(()),
            _ => {}
        }
        let value = parse(&message.into_data());
        let read = value.as_ref().map_err(Clone::clone).and_then(|value| {
            ClientMessage::read(value).map_err(|error| ApiError::malformed(&error.to_string()))
        });
        let kind = value.ok().filter(|_| read.is_ok());
        let kind = kind.and_then(|value| value["type"].as_str().map(str::to_owned));
        match (allowed, read) {
            // Another client behind the same address must not cost this one its connection.
            (_, Ok(ClientMessage::Signal(Signal::Pong { n })))
                if self.keepalive.pong(n, Instant::now()) => {}
            (Err(error), _) | (_, Err(error)) => self.refuse(kind, error).await?,
            (_, Ok(ClientMessage::Signal(Signal::Pong { .. }))) => return Ok(()),
            (_, Ok(ClientMessage::Signal(Signal::Ping { n }))) => {
                self.send(&ServerMessage::Pong { n }).await?;
            }
            (_, Ok(ClientMessage::Signal(Signal::Hello { token, since }))) => {
                // Boxed, or every idle socket would carry the room for these futures.
                if let Err(error) = Box::pin(self.greet(token, since)).await {
                    return self.close_with(kind, error).await;
                }
                self.send_update().await?;
                self.keepalive.hear(Instant::now());
                return self.ping().await;
            }
            (_, Ok(ClientMessage::Command(command))) => match Box::pin(self.obey(command)).await {
                Ok(()) => self.send_update().await?,
                Err(error) => self.refuse(kind, error).await?,
            },
        }
        self.keepalive.hear(Instant::now());
        Ok(())
    }

    async fn greet(&mut self, token: Option<String>, since: Option<u32>) -> Result<(), ApiError> {
        self.subject.greet(&self.app, token.as_deref().map(TokenHash::of), since).await?;
        if self.subject.is_of_a_club() && !self.greeted {
            self.places = vec![self.count().take(self.client)?];
        }
        self.greeted = true;
        Ok(())
    }

    fn count(&self) -> &Count {
        let limits = &self.app.limits;
        if self.subject.is_of_a_club() { &limits.club_sockets } else { &limits.sockets }
    }

    async fn obey(&mut self, request: Request) -> Result<(), ApiError> {
        if !self.greeted {
            return Err(ApiError::worded(ServerReason::HelloFirst));
        }
        self.subject.obey(&self.app, request, self.keepalive.lag()).await
    }

    async fn send_update(&mut self) -> Result<(), Close> {
        match self.subject.update(&self.app).await.and_then(|text| self.make_room_for(text)) {
            Ok(text) => self.transmit(text.into()).await,
            Err(error) => self.close_with(None, error).await,
        }
    }

    fn make_room_for(&mut self, text: String) -> Result<String, ApiError> {
        let lacking = text.len().div_ceil(BYTES_PER_PLACE).saturating_sub(self.places.len());
        let more: Result<Vec<_>, _> =
            (0..lacking).map(|_| self.count().take(self.client)).collect();
        self.places.extend(more?);
        Ok(text)
    }

    async fn close_with<T>(
        &mut self,
        command: Option<String>,
        error: ApiError,
    ) -> Result<T, Close> {
        self.refuse(command, error).await?;
        Err(Close(close_code::POLICY))
    }

    async fn ping(&mut self) -> Result<(), Close> {
        let n = self.keepalive.ping(Instant::now());
        self.send(&ServerMessage::Ping { n }).await
    }

    async fn refuse(&mut self, command: Option<String>, error: ApiError) -> Result<(), Close> {
        let ApiError { reason, message, .. } = error;
        self.send(&ServerMessage::Refused { command, reason, message }).await
    }

    async fn send(&mut self, message: &ServerMessage) -> Result<(), Close> {
        self.transmit(write(message).into()).await
    }

    async fn transmit(&mut self, message: Message) -> Result<(), Close> {
        let sent = timeout(SEND_TIME, self.socket.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(Close(close_code::POLICY))
    }
}

/// If the client closed first, sending fails, and it is the next read that writes the answer.
async fn close(socket: &mut WebSocket, code: u16) {
    let frame = CloseFrame { code, reason: "".into() };
    let _ = socket.send(Message::Close(Some(frame))).await;
    while let Some(Ok(_)) = socket.recv().await {}
}

fn too_large() -> ApiError {
    damier_api::Error::too_large(MAX_MESSAGE_BYTES).into()
}

fn parse(bytes: &[u8]) -> Result<Value, ApiError> {
    if bytes.len() > MAX_MESSAGE_BYTES {
        return Err(too_large());
    }
    serde_json::from_slice(bytes).map_err(|error| ApiError::malformed(&error.to_string()))
}

pub(crate) fn write(message: &ServerMessage) -> String {
    serde_json::to_string(message).expect("messages are plain data")
}
