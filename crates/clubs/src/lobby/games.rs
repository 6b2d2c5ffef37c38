//! Beginning a game of the lobby, and noticing its end.
//!
//! The game is committed first and its room opened after, so any server can finish what a crash
//! cut short. Its row in `lobby_games` lasts until the club's pages have been told of its end.

use damier_rooms::TimeControl;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::challenges::AFTERMATH;
use super::{clock_of, columns_of};
use crate::{Caller, Change, ClubReason, Clubs, NewClubRoom, Refusal, Result, limits, random_id};

/// Of a row in `lobby_games`: its game has ended, or the host has erased its room.
const OVER: &str = "(EXISTS (SELECT 1 FROM games WHERE games.room = lobby_games.room)
    OR opened = 1
        AND NOT EXISTS (SELECT 1 FROM events WHERE events.room = lobby_games.room AND seq = 1))";

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct NewClubGame {
    /// A member's id.
    pub white: String,
    pub black: String,
    /// By default the game has no clocks.
    pub clock: Option<TimeControl>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct BegunGame {
    pub room: String,
}

/// Its room, White, Black and the clock's two columns.
type Row = (String, String, String, Option<i64>, Option<i64>);

async fn going_on(change: &mut Change, club: &str) -> Result<Vec<Row>> {
    let sql = format!(
        "SELECT id, white, black, initial, increment
        FROM lobby_games JOIN club_games ON id = lobby_games.room
        WHERE lobby_games.club = $1 AND NOT {OVER}"
    );
    change.run(&sql, args![club]).await
}

/// Refuses unless these are two members who can begin a game with each other.
pub(super) async fn require_free(change: &mut Change, club: &str, pair: [&str; 2]) -> Result<()> {
    if pair[0] == pair[1] {
        return Err(ClubReason::SamePlayer.into());
    }
    let sql = "SELECT id FROM members WHERE club = $1 AND id IN ($2, $3)";
    let is_text = !pair.concat().contains('\0');
    if !is_text || change.run::<()>(sql, args![club, pair[0], pair[1]]).await?.len() < 2 {
        return Err(ClubReason::NoSuchMember.into());
    }
    let games = going_on(change, club).await?;
    let plays = |(_, white, black, ..): &Row, member| white == member || black == member;
    if games.iter().any(|game| plays(game, pair[0]) && plays(game, pair[1])) {
        return Err(ClubReason::AlreadyPlaying.into());
    }
    let most = limits::OPEN_GAMES;
    if pair.iter().any(|id| games.iter().filter(|game| plays(game, id)).count() >= most) {
        return Err(ClubReason::TooManyGames.saying(say!("too-many-games", most = most)));
    }
    Ok(())
}

/// Whoever begins a game no longer waits for the answer to a challenge.
pub(super) async fn insert(
    change: &mut Change,
    club: &str,
    id: &str,
    game: &NewClubGame,
) -> Result<()> {
    let NewClubGame { white, black, clock } = game;
    require_free(change, club, [white, black]).await?;
    change
        .write("DELETE FROM challenges WHERE challenger IN ($1, $2)", args![white, black])
        .await?;
    let sql = "INSERT INTO club_games (id, club, white, black, room, began_at)
        VALUES ($1, $2, $3, $4, $1, NOW_MS)";
    change.write(sql, args![id, club, white, black]).await?;
    let (initial, increment) = columns_of(*clock);
    let sql = "INSERT INTO lobby_games (room, club, initial, increment, opened)
        VALUES ($1, $2, $3, $4, 0)";
    change.write(sql, args![id, club, initial, increment]).await
}

/// A repeat gives the same game, for as long as that goes on.
pub(crate) async fn set_up(by: Caller, game: NewClubGame) -> Result<BegunGame> {
    game.clock.map(TimeControl::checked).transpose()?;
    let mut change = by.change().await?;
    let is_same = |(_, white, black, initial, increment): &Row| {
        (white, black, clock_of(*initial, *increment)) == (&game.white, &game.black, game.clock)
    };
    let room = match going_on(&mut change, &by.club).await?.into_iter().find(is_same) {
        Some((room, ..)) => {
            drop(change);
            room
        }
        None => {
            let room = random_id();
            insert(&mut change, &by.club, &room, &game).await?;
            change.commit().await?;
            room
        }
    };
    by.clubs.open_lobby_rooms(&by.club).await?;
    Ok(BegunGame { room })
}

impl Clubs {
    pub(super) async fn open_lobby_rooms(&self, club: &str) -> Result<()> {
        let sql = "SELECT id, white, black, initial, increment
            FROM lobby_games JOIN club_games ON id = lobby_games.room
            WHERE lobby_games.club = $1 AND opened = 0";
        for (room, white, black, initial, increment) in self.read::<Row>(sql, args![club]).await? {
            self.open_room(NewClubRoom {
                id: room.parse().map_err(Refusal::damaged)?,
                club: club.to_owned(),
                white,
                black,
                rules: self.club(club).await?.rules,
                clock: clock_of(initial, increment),
                tournament: None,
            })
            .await?;
            let mut change = self.change(club).await?;
            change.write("UPDATE lobby_games SET opened = 1 WHERE room = $1", args![&room]).await?;
            change.commit().await?;
        }
        Ok(())
    }

    /// Raises the revision of those of these clubs in which a game has ended or a challenge has
    /// expired, since neither is anyone's request. `clubs` is JSON, with a row for each.
    pub(crate) async fn tend_lobbies(&self, clubs: &str) -> Result<()> {
        const LAPSED: &str = "state = 'open' AND expires_at <= NOW_MS";
        const OLD: &str = "expires_at + $2 <= NOW_MS";
        let sql = format!(
            "SELECT id FROM clubs WHERE id IN (SELECT value ->> 0 FROM JSON_ROWS) AND (
                EXISTS (SELECT 1 FROM lobby_games WHERE club = clubs.id AND (opened = 0 OR {OVER}))
                OR EXISTS (SELECT 1 FROM challenges WHERE club = clubs.id AND ({LAPSED} OR {OLD})))"
        );
        for (club,) in self.read::<(String,)>(&sql, args![clubs, AFTERMATH]).await? {
            self.open_lobby_rooms(&club).await?;
            let mut change = self.change(&club).await?;
            let sql = format!("DELETE FROM lobby_games WHERE club = $1 AND {OVER}");
            change.write(&sql, args![&club]).await?;
            let sql =
                format!("UPDATE challenges SET state = 'expired' WHERE club = $1 AND {LAPSED}");
            change.write(&sql, args![&club]).await?;
            let sql = format!("DELETE FROM challenges WHERE club = $1 AND {OLD}");
            change.write(&sql, args![&club, AFTERMATH]).await?;
            change.commit().await?;
        }
        Ok(())
    }
}
