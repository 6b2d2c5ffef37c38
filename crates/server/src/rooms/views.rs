//! A room as anyone with its link may see it, or anyone of its club.

use damier_api::views::ResultView;
use damier_clubs::{RoomAccess, TournamentPlace, result_view};
use damier_rooms::{ClockReading, Millis, Offer, Score, Snapshot, TimeControl, TournamentPolicy};
use damier_rules::{Colour, Rules};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

/// A room, as HTTP gives it.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct RoomView {
    id: String,
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    rules: Rules,
    /// The position that the game began from.
    start: String,
    /// The position on the board.
    fen: String,
    #[ts(type = "Colour")]
    #[schema(value_type = String)]
    turn: Colour,
    /// Each with every landing, as `35x24x13`.
    moves: Vec<String>,
    result: Option<ResultView>,
    /// In milliseconds since 1970.
    created_at: Millis,
    /// The time of the latest event.
    changed_at: Millis,
    #[serde(flatten)]
    table: TableView,
}

/// All that surrounds the game.
#[derive(Serialize, TS, ToSchema)]
pub(crate) struct TableView {
    /// The number of events in the room's log. Presence changes without it.
    seq: u32,
    players: PlayersView,
    /// Null in a game without clocks.
    clock: Option<ClockView>,
    offers: OffersView,
    /// With this game, once it has ended.
    score: Score,
    /// True until both sides have moved, or the game has ended. Never in a tournament.
    can_abort: bool,
    /// The id of the next room, once a rematch is agreed. Each token holds the other colour there.
    rematch: Option<String>,
    /// Null in a friend room.
    club: Option<ClubRoomView>,
}

#[derive(Serialize, TS, ToSchema)]
struct ClubRoomView {
    id: String,
    /// A member's id.
    white: String,
    black: String,
    /// In milliseconds since 1970.
    began_at: Millis,
    /// Null, as is the policy, for a game of the lobby.
    tournament: Option<TournamentPlace>,
    policy: Option<TournamentPolicy>,
    /// Until both have moved in a tournament: the time left to the side whose turn it is.
    first_move: Option<FirstMoveView>,
}

#[derive(Serialize, TS, ToSchema)]
struct FirstMoveView {
    ms: Millis,
    /// False during an outage, and after one until that player is back.
    running: bool,
}

impl ClubRoomView {
    fn new(snapshot: &Snapshot, access: &RoomAccess) -> Option<Self> {
        let seats = snapshot.room.club()?;
        let first_move = |time: ClockReading| FirstMoveView {
            ms: match snapshot.room.game().position().turn() {
                Colour::White => time.white,
                Colour::Black => time.black,
            },
            running: time.running.is_some(),
        };
        Some(Self {
            id: seats.club.clone(),
            white: seats.white.clone(),
            black: seats.black.clone(),
            tournament: access.game.tournament.clone(),
            began_at: access.game.began_at,
            policy: seats.tournament,
            first_move: snapshot.first_move.map(first_move),
        })
    }
}

#[derive(Serialize, TS, ToSchema)]
struct PlayersView {
    white: PlayerView,
    black: PlayerView,
}

#[derive(Serialize, TS, ToSchema)]
struct PlayerView {
    /// False while the seat is free.
    seated: bool,
    name: Option<String>,
    /// Whether a socket holds this seat, on any server.
    present: bool,
}

/// The clocks at the moment of sending.
#[derive(Serialize, TS, ToSchema)]
struct ClockView {
    #[serde(flatten)]
    control: TimeControl,
    white_ms: Millis,
    black_ms: Millis,
    /// The side to count down: null until both have moved, after the end, during an outage, and
    /// after one until the player to move is back. The flag falls a second after zero, in case a move
    /// is on its way.
    #[ts(type = "Colour | null")]
    #[schema(value_type = Option<String>)]
    running: Option<Colour>,
}

/// The side that made each open offer.
#[derive(Serialize, TS, ToSchema)]
struct OffersView {
    #[ts(type = "Colour | null")]
    #[schema(value_type = Option<String>)]
    draw: Option<Colour>,
    #[ts(type = "Colour | null")]
    #[schema(value_type = Option<String>)]
    take_back: Option<Colour>,
    #[ts(type = "Colour | null")]
    #[schema(value_type = Option<String>)]
    rematch: Option<Colour>,
}

impl RoomView {
    pub(crate) fn new(snapshot: &Snapshot, access: Option<&RoomAccess>) -> Self {
        let (room, game) = (&snapshot.room, snapshot.room.game());
        Self {
            id: snapshot.id.to_string(),
            rules: game.rules(),
            start: game.positions()[0].to_string(),
            fen: game.position().to_string(),
            turn: game.position().turn(),
            moves: game.routes().iter().map(ToString::to_string).collect(),
            result: room.ending().map(result_view),
            created_at: room.created_at(),
            changed_at: room.changed_at(),
            table: TableView::new(snapshot, access),
        }
    }
}

impl TableView {
    pub(crate) fn new(snapshot: &Snapshot, access: Option<&RoomAccess>) -> Self {
        let room = &snapshot.room;
        let [white, black] = Colour::ALL.map(|side| PlayerView {
            seated: room.player(side).is_some(),
            name: match access {
                Some(access) => access.name(side).map(str::to_owned),
                None => room.player(side).and_then(|player| player.name.clone()),
            },
            present: snapshot.present(side),
        });
        let clock = |(control, ClockReading { white, black, running, .. })| ClockView {
            control,
            white_ms: white,
            black_ms: black,
            running,
        };
        Self {
            seq: room.seq(),
            players: PlayersView { white, black },
            clock: room.time_control().zip(snapshot.clock).map(clock),
            offers: OffersView {
                draw: room.offered(Offer::Draw),
                take_back: room.offered(Offer::TakeBack),
                rematch: room.offered(Offer::Rematch),
            },
            score: room.score(),
            can_abort: room.can_abort(),
            rematch: room.rematched().then(|| snapshot.id.next().to_string()),
            club: access.and_then(|access| ClubRoomView::new(snapshot, access)),
        }
    }
}
