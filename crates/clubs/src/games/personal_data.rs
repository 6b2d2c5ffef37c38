//! What games and the lobby hold of one member or of a whole club: as a file, or erased.

use damier_rooms::{Event, Millis, Record};
use damier_rules::Colour;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{ClubGame, NEWEST_FIRST};
use crate::{Change, Clubs, Result};

/// Few enough that deleting their logs keeps no move waiting.
const ROOMS_AT_ONCE: i64 = 100;
/// The lines of both players, in the rooms of the member `$1`.
const CHAT: &str = r#"SELECT events.room, events.seq, at, event, white
    FROM club_games JOIN events ON events.room = club_games.room
    WHERE (white = $1 OR black = $1) AND event LIKE '%"said"%' ORDER BY at"#;

type ChatRow = (String, i64, Millis, String, String);

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct GamesExport {
    /// The club rating.
    rating: Option<u32>,
    /// The newest first.
    games: Vec<ClubGame>,
    /// The moves of the newest 500 that were played on screens.
    pdn: String,
    /// What this member wrote.
    chat: Vec<ExportedLine>,
}

#[derive(Serialize, TS, ToSchema)]
struct ExportedLine {
    room: String,
    at: Millis,
    text: String,
}

/// The record and its side, if it is a line that this member wrote.
fn own_line((_, _, at, json, white): &ChatRow, member: &str) -> Option<(Record, Colour)> {
    let side = if white == member { Colour::White } else { Colour::Black };
    let record = Record::from_json(*at, json).ok()?;
    let is_own =
        matches!(&record.event, Event::Said { by, text, .. } if *by == side && !text.is_empty());
    is_own.then_some((record, side))
}

pub(crate) async fn export_member(clubs: &Clubs, club: &str, member: &str) -> Result<GamesExport> {
    let choice = format!("(white = $1 OR black = $1) {NEWEST_FIRST}");
    let games = clubs.games(&choice, args![member]).await?;
    let mut pdn = String::new();
    for game in games.iter().filter(|game| game.room.is_some()).take(crate::limits::GAMES_A_FILE) {
        pdn.extend(clubs.pdn_of(game).await?.map(|game| format!("{game}\n")));
    }
    let line = |row: ChatRow| match own_line(&row, member)?.0.event {
        Event::Said { text, .. } => Some(ExportedLine { room: row.0, at: row.2, text }),
        _ => None,
    };
    let chat = clubs.read(CHAT, args![member]).await?.into_iter().filter_map(line).collect();
    Ok(GamesExport { rating: clubs.ratings(club).await?.of(member), games, pdn, chat })
}

/// Their games stay, under an id that names nobody. A server that still holds their chat in memory
/// shows it no more, since a room with an erased player has no chat.
pub(crate) async fn forget_member(change: &mut Change, club: &str, member: &str) -> Result<()> {
    let sql = "DELETE FROM challenges WHERE club = $1 AND (challenger = $2 OR opponent = $2)";
    change.write(sql, args![club, member]).await?;
    let blank = |row: ChatRow| {
        let (record, side) = own_line(&row, member)?;
        Some((
            row.0,
            row.1,
            Record { event: record.event.without_words_of(side), ..record }.to_json(),
        ))
    };
    let rows: Vec<_> =
        change.run(CHAT, args![member]).await?.into_iter().filter_map(blank).collect();
    change.write(damier_rooms::REWRITE, args![&crate::json(&rows)]).await
}

/// The logs of a large club's rooms take too long for one transaction, so most are left to
/// [`remove_rooms`]. No token opens them meanwhile.
pub(crate) async fn delete_club(change: &mut Change, club: &str) -> Result<()> {
    let sql = "INSERT INTO rooms_to_remove
        SELECT room FROM club_games WHERE club = $1 AND room IS NOT NULL";
    change.write(sql, args![club]).await?;
    for table in ["club_games", "lobby_games", "challenges", "club_presence"] {
        change.write(&format!("DELETE FROM {table} WHERE club = $1"), args![club]).await?;
    }
    remove_rooms(change).await
}

pub(crate) async fn delete_tournament(change: &mut Change, tournament: &str) -> Result<()> {
    let sql = "INSERT INTO rooms_to_remove
        SELECT room FROM club_games WHERE tournament = $1 AND room IS NOT NULL";
    change.write(sql, args![tournament]).await?;
    change.write("DELETE FROM club_games WHERE tournament = $1", args![tournament]).await?;
    remove_rooms(change).await
}

/// Removes some of the rooms of deleted clubs and tournaments.
pub(crate) async fn remove_rooms(change: &mut Change) -> Result<()> {
    let sql = "DELETE FROM rooms_to_remove
        WHERE room IN (SELECT room FROM rooms_to_remove LIMIT $1) RETURNING room";
    let rooms = crate::json(&change.run::<(String,)>(sql, args![ROOMS_AT_ONCE]).await?);
    for table in ["presence", "events"] {
        let sql = format!("DELETE FROM {table} WHERE room IN (SELECT value ->> 0 FROM JSON_ROWS)");
        change.write(&sql, args![&rooms]).await?;
    }
    Ok(())
}
