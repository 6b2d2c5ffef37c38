//! Rooms' games as PDN.

use damier_api::PlainText;
use damier_api::pdn::Heading;
use damier_api::views::{EndReason, ResultView};
use damier_pdn::Game;
use damier_rooms::{Ending, Millis, Reason, Room, RoomId};
use damier_rules::Colour;
use serde::Deserialize;
use time::UtcDateTime;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{ClubGame, NEWEST_FIRST, RESULT};
use crate::{Caller, Clubs, Refusal, Result, limits};

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct ClubPdnRequest {
    /// Only this member's games.
    member: Option<String>,
    /// By default 0, which has the newest 500 games. After the last, a page is empty.
    page: Option<u32>,
}

pub fn result_view(Ending { winner, reason }: Ending) -> ResultView {
    let reason = match reason {
        Reason::NoMoves => EndReason::NoMoves,
        Reason::Resignation => EndReason::Resignation,
        Reason::Time => EndReason::Time,
        Reason::Abandoned => EndReason::Abandoned,
        Reason::Agreement => EndReason::Agreement,
        Reason::Aborted => EndReason::Aborted,
        Reason::TooLong => EndReason::TooLong,
        Reason::Rule(rule) => rule.into(),
    };
    ResultView { winner, reason }
}

/// The game so far, with the room's own names, and its date, result and clocks.
pub fn room_pdn(room: &Room, event: &str) -> Game {
    let name = |side| room.player(side).and_then(|by| by.name.clone()).unwrap_or("?".to_owned());
    let opened = UtcDateTime::from_unix_timestamp(room.created_at() / 1000);
    let (year, month, day) = opened.unwrap_or(UtcDateTime::UNIX_EPOCH).to_calendar_date();
    let heading = Heading {
        white: name(Colour::White),
        black: name(Colour::Black),
        date: (year, month.into(), day),
        result: room.ending().map(result_view),
    };
    let mut game = heading.over(room.game());
    game.set_tag("Event", event);
    if let Some(control) = room.time_control() {
        game.set_tag("TimeControl", &format!("{}+{}", control.initial, control.increment));
    }
    if let Some(ending) = room.ending() {
        game.set_tag("Termination", ending.reason.name());
    }
    for (mut step, &left) in game.line_mut().steps_mut().zip(room.times_after_moves()) {
        step.append_comment(&clock(left));
    }
    game
}

fn clock(left: Millis) -> String {
    let seconds = left / 1000;
    format!("[%clk {}:{:02}:{:02}]", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

impl ClubGame {
    /// With the members' names, and with the result that its tournament has now.
    pub fn pdn(&self, room: &Room) -> Game {
        let mut game = room_pdn(room, &say!("pdn-club-event"));
        for (tag, player) in [("White", &self.white), ("Black", &self.black)] {
            game.set_tag(tag, player.name.as_deref().unwrap_or("?"));
        }
        if let Some(place) = &self.tournament {
            game.set_tag("Event", &place.name);
            game.set_tag("Round", &format!("{}.{}", place.round, place.board));
        }
        let result = self.result.as_deref().map(|result| result.trim_end_matches('F'));
        if let Some(result) = result.filter(|&result| game.tag("Result") != Some(result)) {
            game.set_tag("Result", result);
            game.set_tag("Termination", "adjudication");
        }
        game
    }
}

impl Clubs {
    /// One game of a club. `None` if its room is gone or damaged.
    pub async fn game_pdn(&self, room: RoomId) -> Result<Option<Game>> {
        match self.game_in(room.as_str()).await? {
            Some(game) => self.pdn_of(&game).await,
            None => Ok(None),
        }
    }

    pub(super) async fn pdn_of(&self, game: &ClubGame) -> Result<Option<Game>> {
        let Some(room) = &game.room else { return Ok(None) };
        match self.rooms.read(room.parse().map_err(Refusal::damaged)?).await {
            Ok(snapshot) => Ok(Some(game.pdn(&snapshot.room))),
            Err(damier_rooms::Refusal::NoSuchRoom | damier_rooms::Refusal::Damaged) => Ok(None),
            Err(refusal) => Err(refusal.into()),
        }
    }
}

/// The finished games that have moves.
pub(crate) async fn export(by: Caller, request: ClubPdnRequest) -> Result<PlainText> {
    let club = by.clubs.club(&by.club).await?.name;
    let member = match request.member {
        // PostgreSQL takes no text with a zero byte.
        Some(id) => by.clubs.one_member(&by.club, &id.replace('\0', "?")).await?.id,
        None => String::new(),
    };
    let choice = format!(
        "club = $1 AND ($2 = '' OR white = $2 OR black = $2) AND plies > 0
        AND ({RESULT}) IS NOT NULL {NEWEST_FIRST} LIMIT $3 OFFSET $4"
    );
    let size = limits::GAMES_A_FILE as i64;
    let skipped = i64::from(request.page.unwrap_or_default()) * size;
    let _alone = by.clubs.exporting.lock().await;
    let mut file = String::new();
    for game in by.clubs.games(&choice, args![&by.club, &member, size, skipped]).await? {
        if let Some(mut pdn) = by.clubs.pdn_of(&game).await? {
            pdn.set_tag("Site", &club);
            file += &format!("{pdn}\n");
        }
    }
    Ok(PlainText(file))
}
