//! The games between a club's members, as lists show them.

pub(crate) mod history;
pub(crate) mod pdn;
pub(crate) mod personal_data;
pub(crate) mod ratings;

use damier_rooms::{Arg, Millis};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Clubs, Result};

const WITH_ENDINGS: &str = "club_games LEFT JOIN games ON games.room = club_games.room";
/// A tournament has the last word on its games. In the lobby a game counts once both have moved.
const RESULT: &str = "CASE WHEN tournament IS NOT NULL THEN result
    WHEN games.room IS NULL OR reason = 'aborted' OR plies < 2 THEN NULL
    WHEN winner = 'white' THEN '2-0' WHEN winner = 'black' THEN '0-2' ELSE '1-1' END";
const NEWEST_FIRST: &str = "ORDER BY began_at DESC, board, club_games.id";

#[derive(Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct ClubGame {
    pub(crate) id: String,
    /// Null on a wooden board.
    pub(crate) room: Option<String>,
    pub(crate) white: ClubPlayer,
    pub(crate) black: ClubPlayer,
    /// Null for a game of the lobby.
    pub tournament: Option<TournamentPlace>,
    /// In milliseconds since 1970.
    pub began_at: Millis,
    /// Such as `2-0`, or `0-2F` for a forfeit. Null while it goes on.
    result: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct ClubPlayer {
    pub id: String,
    /// Null for a member who has been erased.
    pub name: Option<String>,
}

/// Where in a tournament a game is played.
#[derive(Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct TournamentPlace {
    pub id: String,
    pub name: String,
    pub round: i64,
    pub board: i64,
}

type Text = Option<String>;
type Number = Option<i64>;
type GameRow = (String, Text, String, Text, String, Text, Text, Text, Number, Number, Millis, Text);

impl ClubGame {
    fn of(row: GameRow) -> Self {
        let (
            id,
            room,
            white,
            white_name,
            black,
            black_name,
            event,
            title,
            round,
            board,
            at,
            result,
        ) = row;
        let tournament = event.map(|id| TournamentPlace {
            id,
            name: title.unwrap_or_default(),
            round: round.unwrap_or_default(),
            board: board.unwrap_or_default(),
        });
        let white = ClubPlayer { id: white, name: white_name };
        let black = ClubPlayer { id: black, name: black_name };
        Self { id, room, white, black, tournament, began_at: at, result }
    }

    pub(crate) fn has(&self, member: &str) -> bool {
        self.white.id == member || self.black.id == member
    }
}

impl Clubs {
    /// `choice` is what follows `WHERE`.
    async fn games(&self, choice: &str, args: &[Arg<'_>]) -> Result<Vec<ClubGame>> {
        let sql = format!(
            "SELECT club_games.id, club_games.room,
                white, (SELECT name FROM members WHERE members.id = white),
                black, (SELECT name FROM members WHERE members.id = black),
                tournament, (SELECT name FROM tournaments WHERE tournaments.id = tournament),
                round, board, began_at, {RESULT}
            FROM {WITH_ENDINGS} WHERE {choice}"
        );
        Ok(self.read(&sql, args).await?.into_iter().map(ClubGame::of).collect())
    }

    pub(crate) async fn game_in(&self, room: &str) -> Result<Option<ClubGame>> {
        Ok(self.games("club_games.room = $1", args![room]).await?.pop())
    }

    /// Those whose room exists, and whose game goes on. It reads no finished game.
    pub(crate) async fn open_games(&self, club: &str) -> Result<Vec<ClubGame>> {
        let choice = format!(
            "club_games.id IN (SELECT room FROM lobby_games WHERE club = $1
                UNION ALL SELECT id FROM club_games
                WHERE club = $1 AND tournament IS NOT NULL AND result IS NULL)
            AND games.room IS NULL
            AND EXISTS (SELECT 1 FROM events WHERE events.room = club_games.room AND events.seq = 1)
            {NEWEST_FIRST}"
        );
        self.games(&choice, args![club]).await
    }
}
