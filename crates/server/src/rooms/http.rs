//! Rooms over HTTP.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::{Extension, Json};
use damier_coach::{read_rules, read_start};
use damier_rooms::{Command, NewRoom, Player, Refusal, Request, TimeControl, Token};
use damier_rules::Colour;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Caller;
use super::views::RoomView;
use crate::App;
use crate::client::Client;
use crate::error::{ApiError, JsonBody};
use crate::guard::bearer;

impl<S: Send + Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let id = Path::<String>::from_request_parts(parts, state).await;
        Ok(Self {
            client: *parts.extensions.get().expect("every request is admitted first"),
            room: id.map_err(|_| Refusal::NoSuchRoom)?.parse()?,
            token: bearer(&parts.headers),
            allowance: Arc::clone(parts.extensions.get().expect("the rooms' routes have one")),
        })
    }
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct CreateRequest {
    /// By default the host's.
    #[ts(type = "Rules", optional)]
    rules: Option<String>,
    /// The creator's side, by default random.
    colour: Option<ColourChoice>,
    /// The position to begin from, if not the usual one.
    fen: Option<String>,
    /// By default the game has no clocks.
    clock: Option<TimeControl>,
    name: Option<String>,
}

#[derive(Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ColourChoice {
    White,
    Black,
    Random,
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct JoinRequest {
    name: Option<String>,
    /// 32 random hexadecimal digits to be the seat's token. With one, a join whose answer was
    /// lost can be sent again.
    token: Option<String>,
}

/// A seat in a room.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct Seat {
    id: String,
    #[ts(type = "Colour")]
    #[schema(value_type = String)]
    colour: Colour,
    /// Whoever has it holds the seat, here and in every rematch. The server keeps only its hash.
    token: String,
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct MoveRequest {
    /// The number of moves already played.
    ply: u32,
    r#move: String,
}

/// Opens a room and takes a seat in it.
#[utoipa::path(post, path = "/api/v1/rooms", request_body = CreateRequest,
    responses((status = 201, body = Seat), (status = "default", body = ApiError)))]
pub(crate) async fn create(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    JsonBody(request): JsonBody<CreateRequest>,
) -> Result<(StatusCode, Json<Seat>), ApiError> {
    let rules = request.rules.as_deref().map_or(Ok(app.settings.rules), read_rules)?;
    let start = read_start(request.fen.as_deref(), rules)?;
    let colour = match request.colour {
        Some(ColourChoice::White) => Colour::White,
        Some(ColourChoice::Black) => Colour::Black,
        Some(ColourChoice::Random) | None => Colour::ALL[rand::random_range(0..2)],
    };
    let token = Token::random();
    let creator = Player::new(token.hash(), &request.name.unwrap_or_default())?;
    app.limits.rooms.spend(client)?;
    let new = NewRoom { rules, start, clock: request.clock, side: colour, creator };
    let id = app.rooms.create(new).await?.to_string();
    Ok((StatusCode::CREATED, Json(Seat { id, colour, token: token.reveal() })))
}

/// Takes the free seat. A club's room has none.
#[utoipa::path(post, path = "/api/v1/rooms/{id}/join", params(("id" = String, Path)),
    request_body = JoinRequest,
    responses((status = 200, body = Seat), (status = "default", body = ApiError)))]
pub(crate) async fn join(
    State(app): State<Arc<App>>,
    caller: Caller,
    body: Result<JsonBody<JoinRequest>, ApiError>,
) -> Result<Json<Seat>, ApiError> {
    let JsonBody(request) = match body {
        Ok(body) => body,
        // A club's token is checked before anything else.
        Err(unreadable) => return app.read_room(&caller).await.and(Err(unreadable)),
    };
    let token = request.token.map_or_else(|| Ok(Token::random()), Token::chosen)?;
    let player = Player::new(token.hash(), &request.name.unwrap_or_default())?;
    let join = |_| async { Ok(app.rooms.join(caller.room, player.clone()).await?) };
    let (colour, _) = app.enter(&caller, join).await?;
    Ok(Json(Seat { id: caller.room.to_string(), colour, token: token.reveal() }))
}

/// The room, which for a club's needs one of its tokens. With a seat's token, the request also shows that its player is still there.
#[utoipa::path(get, path = "/api/v1/rooms/{id}", params(("id" = String, Path)),
    security((), ("seat" = [])),
    responses((status = 200, body = RoomView), (status = "default", body = ApiError)))]
pub(crate) async fn read(
    State(app): State<Arc<App>>,
    caller: Caller,
) -> Result<Json<RoomView>, ApiError> {
    let (snapshot, access) = app.read_room(&caller).await?;
    Ok(Json(RoomView::new(&snapshot, access.as_deref())))
}

/// Plays a move. Sending it again changes nothing.
#[utoipa::path(post, path = "/api/v1/rooms/{id}/moves", params(("id" = String, Path)),
    security(("seat" = [])), request_body = MoveRequest,
    responses((status = 200, body = RoomView), (status = "default", body = ApiError)))]
pub(crate) async fn play(
    app: State<Arc<App>>,
    caller: Caller,
    body: Result<JsonBody<MoveRequest>, ApiError>,
) -> Result<Json<RoomView>, ApiError> {
    let as_command = |JsonBody(MoveRequest { ply, r#move })| {
        JsonBody(Command::Move { ply, written: r#move }.into())
    };
    command(app, caller, body.map(as_command)).await
}

/// Carries out any command that the WebSocket takes.
#[utoipa::path(post, path = "/api/v1/rooms/{id}/commands", params(("id" = String, Path)),
    security(("seat" = [])), request_body = Request,
    responses((status = 200, body = RoomView), (status = "default", body = ApiError)))]
pub(crate) async fn command(
    State(app): State<Arc<App>>,
    caller: Caller,
    body: Result<JsonBody<Request>, ApiError>,
) -> Result<Json<RoomView>, ApiError> {
    match body {
        Ok(JsonBody(request)) => {
            let (snapshot, access) = app.act(&caller, request, 0).await?;
            Ok(Json(RoomView::new(&snapshot, access.as_deref())))
        }
        Err(unreadable) => {
            // The token is checked before anything else.
            let (snapshot, access) = app.read_room(&caller).await?;
            let seat = caller.token.and_then(|token| snapshot.room.seat_of(token));
            Err(if access.is_some() || seat.is_some() {
                unreadable
            } else {
                Refusal::UnknownToken.into()
            })
        }
    }
}
