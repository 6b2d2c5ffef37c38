//! What travels on the WebSocket of a room or a club: one JSON object in each text message.

use damier_clubs::{ClubUpdate, RoomAccess, result_view};
use damier_rooms::{Millis, Request, Snapshot};
use damier_rules::Colour;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::views::TableView;
use damier_api::views::GameView;

/// To `/api/v1/rooms/ID/socket`. Each message but a pong is answered, in order.
#[derive(TS, ToSchema, Deserialize)]
#[serde(untagged)]
pub(crate) enum ClientMessage {
    Signal(Signal),
    Command(Request),
}

/// About the connection itself.
#[derive(Deserialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Signal {
    /// The first message, and again after joining. If it is refused the socket closes:
    /// `no_such_room`, `unknown_token` and `not_of_this_club` are final, and `try_again` is worth reconnecting.
    Hello {
        /// Without one, the socket watches a friend room. A club and its rooms need one.
        #[ts(optional = nullable)]
        token: Option<String>,
        /// The `seq` of the last room message taken in, to be spared the plies known then.
        #[ts(optional = nullable)]
        since: Option<u32>,
    },
    /// Answers the server's ping, at once. A socket that is silent for 8 seconds is closed.
    Pong { n: u32 },
    /// Asks for a pong.
    Ping { n: u32 },
}

impl ClientMessage {
    /// Picks the enum by the tag, since an untagged read could not name what is wrong.
    pub(crate) fn read(value: &Value) -> serde_json::Result<Self> {
        match value["type"].as_str() {
            Some("hello" | "pong" | "ping") => Signal::deserialize(value).map(Self::Signal),
            _ => Request::deserialize(value).map(Self::Command),
        }
    }
}

/// From the server, which is never silent for much more than 4 seconds.
#[derive(Serialize, TS, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum ServerMessage {
    /// After a hello, after each accepted command, and on every change. Changes that come close
    /// together may share one message.
    Room(Box<RoomUpdate>),
    /// The same on a club's socket, which has no `room` messages.
    Club(ClubUpdate),
    /// Nothing changed. After `try_again`, send the command again.
    Refused {
        /// The `type` of the refused message, if it could be read.
        command: Option<String>,
        reason: crate::error::AnyReason,
        message: String,
    },
    /// Answer with a pong of the same `n`. The round trip is the lag that the clock forgives.
    Ping {
        n: u32,
    },
    Pong {
        n: u32,
    },
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct RoomUpdate {
    /// Null for a spectator.
    #[ts(type = "Colour | null")]
    #[schema(value_type = Option<String>)]
    you: Option<Colour>,
    /// Keep the first `first_ply` plies that you have, and add these. Its `result` is the room's:
    /// also `resignation`, `time`, `abandoned`, `agreement`, `aborted` or `too_long`.
    game: GameView,
    /// Null for a spectator, and where the host or the club has chat off.
    chat: Option<ChatView>,
    /// While your opponent is away, once both have moved: how long until you may claim the win, or 0 if you may now.
    claim_in_ms: Option<Millis>,
    #[serde(flatten)]
    table: TableView,
}

/// Keep the first `first_line` lines that you have, and add these. A hello gets them all, and so
/// does everyone after a player has erased theirs.
#[derive(Serialize, TS, ToSchema)]
struct ChatView {
    first_line: usize,
    lines: Vec<ChatLineView>,
}

#[derive(Serialize, TS, ToSchema)]
struct ChatLineView {
    #[ts(type = "Colour")]
    #[schema(value_type = String)]
    by: Colour,
    /// Plain text, exactly as typed.
    text: String,
}

/// What a socket has been sent so far.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    pub(crate) seq: u32,
    pub(crate) chat_lines: usize,
}

impl RoomUpdate {
    pub(crate) fn new(
        snapshot: &Snapshot,
        access: Option<&RoomAccess>,
        you: Option<Colour>,
        chat: bool,
        known: Known,
    ) -> Self {
        let room = &snapshot.room;
        // A client can be ahead of a database that was restored from a backup.
        let since = if known.seq <= room.seq() { known.seq } else { 0 };
        let mut game = GameView::new(room.game(), room.plies_kept_since(since));
        if let Some(ending) = room.ending() {
            game.result = Some(result_view(ending));
            game.legal.clear();
        }
        let first_line = if room.chat_erased_since(since) { 0 } else { known.chat_lines };
        let lines = room.chat().iter().skip(first_line);
        let chat = you.filter(|_| chat).map(|_| ChatView {
            first_line,
            lines: lines
                .map(|line| ChatLineView { by: line.by, text: line.text.clone() })
                .collect(),
        });
        let claim_in_ms = you.and_then(|side| snapshot.claim_in(side));
        Self { you, game, chat, claim_in_ms, table: TableView::new(snapshot, access) }
    }
}
