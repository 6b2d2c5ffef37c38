//! Opening a round's rooms, and entering their results.

use std::sync::Arc;
use std::time::Duration;

use damier_rooms::{RoomId, TournamentPolicy};
use damier_tournaments::{Board, Command, GameResult};
use futures_util::future::try_join_all;
use tokio::time::sleep;

use super::Stored;
use super::setup::{Boards, Conditions};
use crate::rooms::NewClubRoom;
use crate::{Clubs, Refusal, Result};

const LOOK_EVERY: Duration = Duration::from_millis(500);
const AWAITED: &str = "tournament IS NOT NULL AND result IS NULL AND club_games.room IS NOT NULL";

/// The result of a row in `games`. A game that an organiser stopped has none.
fn result_of(winner: Option<&str>, reason: &str, plies: i64) -> Option<GameResult> {
    let is_forfeit = reason == "abandoned" && plies < 2;
    match (winner, is_forfeit) {
        (Some("white"), false) => Some(GameResult::WhiteWins),
        (Some("white"), true) => Some(GameResult::WhiteWinsByForfeit),
        (Some(_), false) => Some(GameResult::BlackWins),
        (Some(_), true) => Some(GameResult::BlackWinsByForfeit),
        (None, _) => (reason != "aborted").then_some(GameResult::Draw),
    }
}

pub(super) fn room_of(board: &Board) -> Result<Option<RoomId>> {
    board.room.as_deref().map(str::parse).transpose().map_err(Refusal::damaged)
}

impl Clubs {
    /// The tournament, once it has the results of the games that have ended, and those who have been
    /// erased have withdrawn.
    pub(super) async fn settled(&self, id: &str) -> Result<Arc<Stored>> {
        let stored = self.tournament(id).await?;
        let mut due = self.reports(&stored).await?;
        let playing = stored.state.entrants().iter().filter(|entrant| !entrant.withdrawn);
        let erased =
            playing.map(|it| &it.player.member).filter(|id| !stored.names.contains_key(id));
        if !stored.state.is_finished() {
            due.splice(..0, erased.cloned().map(Command::Withdraw));
        }
        if due.is_empty() {
            return Ok(stored);
        }
        self.submit(id, move |_, given| Ok(due.get(given).cloned())).await
    }

    async fn reports(&self, stored: &Stored) -> Result<Vec<Command>> {
        if stored.conditions.boards == Boards::Wooden {
            return Ok(Vec::new());
        }
        let sql = format!(
            "SELECT round, board, winner, reason, plies
            FROM club_games JOIN games ON games.room = club_games.room
            WHERE tournament = $1 AND {AWAITED} ORDER BY board"
        );
        let report =
            |(round, board, winner, reason, plies): (i64, i64, Option<String>, String, _)| {
                let result = result_of(winner.as_deref(), &reason, plies)?;
                Some(Command::ReportResult { round: round as usize, board: board as usize, result })
            };
        Ok(self.read(&sql, args![&stored.id]).await?.into_iter().filter_map(report).collect())
    }

    /// Opens the rooms of a round that has started, unless that has been done.
    pub(super) async fn open_boards(&self, stored: &Stored) -> Result<()> {
        let sql =
            "SELECT opening_round FROM tournaments WHERE id = $1 AND opening_round IS NOT NULL";
        let Some((round,)) = self.read_one::<(i64,)>(sql, args![&stored.id]).await? else {
            return Ok(());
        };
        let sql = format!(
            "SELECT room, white, black FROM club_games WHERE tournament = $1 AND {AWAITED}"
        );
        let games = self.read::<(String, String, String)>(&sql, args![&stored.id]).await?;
        // All at once, so that they share their commits.
        try_join_all(games.into_iter().map(|game| self.open_board(stored, game))).await?;
        // This change is what sends the players' pages to their boards.
        let mut change = self.change(&stored.club).await?;
        let sql =
            "UPDATE tournaments SET opening_round = NULL WHERE id = $1 AND opening_round = $2";
        change.write(sql, args![&stored.id, round]).await?;
        change.commit().await
    }

    async fn open_board(
        &self,
        stored: &Stored,
        (room, white, black): (String, String, String),
    ) -> Result<()> {
        let Conditions { rules, clock, first_move_minutes, moves_before_draw, .. } =
            stored.conditions;
        let policy =
            TournamentPolicy { first_move_seconds: first_move_minutes * 60, moves_before_draw };
        let (id, club) = (room.parse().map_err(Refusal::damaged)?, stored.club.clone());
        self.open_room(NewClubRoom {
            id,
            club,
            white,
            black,
            rules,
            clock,
            tournament: Some(policy),
        })
        .await
    }

    pub(super) async fn stop_decided_game(&self, board: &Board) -> Result<()> {
        match room_of(board)? {
            Some(room) if board.result.is_some() => self.close_room(room).await,
            _ => Ok(()),
        }
    }

    /// Does for every tournament what a request would, so that nothing waits for one. Never returns.
    pub async fn tend_tournaments(self: Arc<Self>) {
        let sql = format!(
            "SELECT id FROM tournaments WHERE opening_round IS NOT NULL
            UNION SELECT tournament FROM club_games JOIN games ON games.room = club_games.room
            WHERE {AWAITED} AND reason <> 'aborted'"
        );
        loop {
            sleep(LOOK_EVERY).await;
            self.tournaments.evict();
            // A failure has been logged, and the next look tries again.
            for (id,) in self.read::<(String,)>(&sql, &[]).await.unwrap_or_default() {
                if let Ok(stored) = self.settled(&id).await {
                    let _ = self.open_boards(&stored).await;
                }
            }
        }
    }
}
