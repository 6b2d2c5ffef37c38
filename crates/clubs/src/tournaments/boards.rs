//! The positions of an online round, for the wall.

use std::time::{Duration, Instant};

use damier_api::Nothing;
use damier_rooms::{Millis, Snapshot};
use damier_rules::Colour;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::online::room_of;
use crate::{Caller, Clubs, Result};

/// However many watch, the rooms are read no more often than this.
const FRESH: Duration = Duration::from_millis(700);

pub(super) struct Reading {
    at: Instant,
    boards: LiveBoards,
}

#[derive(Clone, Serialize, TS, ToSchema)]
pub(crate) struct LiveBoards {
    /// The latest that is paired, or 0.
    round: usize,
    /// Those that have a room.
    boards: Vec<LiveBoard>,
}

#[derive(Clone, Serialize, TS, ToSchema)]
struct LiveBoard {
    board: usize,
    fen: String,
    plies: usize,
    /// The squares of the latest move, with every landing.
    last_move: Vec<u8>,
    clock: Option<LiveClock>,
}

#[derive(Clone, Serialize, TS, ToSchema)]
struct LiveClock {
    white_ms: Millis,
    black_ms: Millis,
    /// The side to count down.
    #[ts(type = "Colour | null")]
    #[schema(value_type = Option<String>)]
    running: Option<Colour>,
}

impl LiveBoard {
    fn of(board: usize, snapshot: &Snapshot) -> Self {
        let game = snapshot.room.game();
        let squares =
            game.routes().last().map(|route| route.squares().iter().map(|it| it.number()));
        let clock = snapshot.clock.map(|clock| LiveClock {
            white_ms: clock.white,
            black_ms: clock.black,
            running: clock.running,
        });
        let (fen, plies) = (game.position().to_string(), game.routes().len());
        Self { board, fen, plies, last_move: squares.into_iter().flatten().collect(), clock }
    }
}

impl Reading {
    /// With the clocks as they stand now.
    fn current(&self) -> LiveBoards {
        let (mut live, age) = (self.boards.clone(), self.at.elapsed().as_millis() as Millis);
        for clock in live.boards.iter_mut().filter_map(|board| board.clock.as_mut()) {
            match clock.running {
                Some(Colour::White) => clock.white_ms = (clock.white_ms - age).max(0),
                Some(Colour::Black) => clock.black_ms = (clock.black_ms - age).max(0),
                None => {}
            }
        }
        live
    }
}

impl Clubs {
    async fn read_boards(&self, id: &str) -> Result<Reading> {
        let stored = self.tournament(id).await?;
        let rounds = stored.state.rounds();
        let mut boards = Vec::new();
        for (number, board) in (1..).zip(rounds.last().iter().flat_map(|round| &round.boards)) {
            let Some(room) = room_of(board)? else { continue };
            match self.rooms.read(room).await {
                Ok(snapshot) => boards.push(LiveBoard::of(number, &snapshot)),
                Err(damier_rooms::Refusal::NoSuchRoom | damier_rooms::Refusal::Damaged) => {}
                Err(refusal) => return Err(refusal.into()),
            }
        }
        Ok(Reading { at: Instant::now(), boards: LiveBoards { round: rounds.len(), boards } })
    }
}

pub(crate) async fn read(by: Caller, _: Nothing) -> Result<LiveBoards> {
    let slot = by.clubs.tournaments.slot(&by.id);
    let mut latest = slot.boards.lock().await;
    match &*latest {
        Some(reading) if reading.at.elapsed() < FRESH => Ok(reading.current()),
        _ => Ok(latest.insert(by.clubs.read_boards(&by.id).await?).current()),
    }
}
