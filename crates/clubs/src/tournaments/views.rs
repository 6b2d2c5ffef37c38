//! A tournament as its club sees it.

use std::collections::BTreeMap;

use damier_api::Nothing;
use damier_rooms::Millis;
use damier_tournaments::{
    Absence, Board, Entrant, GameResult, Keizer, MemberId, Round, Row, Standing, System, TieBreak,
    Tournament,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Stored;
use super::log::from_json;
use super::setup::Conditions;
use crate::{Caller, Result};

#[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TournamentSystem")]
#[schema(as = TournamentSystem)]
pub(crate) enum SystemName {
    Swiss,
    RoundRobin,
    Keizer,
}

#[derive(Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "TournamentProgress")]
#[schema(as = TournamentProgress)]
pub(crate) struct Progress {
    system: SystemName,
    player_count: usize,
    /// The latest that is paired, or 0.
    round: usize,
    planned_rounds: usize,
    /// Whether that round's pairing is final: online once its games have begun, and on wooden
    /// boards once it has a result.
    started: bool,
    /// How many of its boards await a result.
    open_boards: usize,
    finished: bool,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct TournamentSummary {
    id: String,
    name: String,
    /// In milliseconds since 1970.
    created_at: Millis,
    #[serde(flatten)]
    conditions: Conditions,
    #[serde(flatten)]
    progress: Progress,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct TournamentView {
    id: String,
    name: String,
    /// The club's. Of two answers that cross, the one with the higher is the later.
    revision: i64,
    #[serde(flatten)]
    conditions: Conditions,
    #[serde(flatten)]
    progress: Progress,
    tie_breaks: Vec<TieBreak>,
    keizer: Option<Keizer>,
    /// In order of entry.
    players: Vec<EntrantView>,
    rounds: Vec<Vec<BoardView>>,
    /// Best first.
    standings: Vec<Standing>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(rename = "TournamentPlayer")]
#[schema(as = TournamentPlayer)]
struct EntrantView {
    member: MemberId,
    /// Null once the member has been erased.
    name: Option<String>,
    /// The one that seeded them.
    rating: Option<u32>,
    withdrawn: bool,
    /// By the number of the round.
    absences: BTreeMap<usize, Absence>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(rename = "TournamentBoard")]
#[schema(as = TournamentBoard)]
struct BoardView {
    board: usize,
    white: MemberId,
    /// Null for a bye.
    black: Option<MemberId>,
    /// Null until known, and for a bye.
    result: Option<GameResult>,
    /// Null on wooden boards, and until the round has started.
    room: Option<String>,
}

impl Progress {
    pub(super) fn of(state: &Tournament) -> Self {
        let latest = state.rounds().last();
        Self {
            system: match state.system() {
                System::Swiss { .. } => SystemName::Swiss,
                System::RoundRobin { .. } => SystemName::RoundRobin,
                System::Keizer(_) => SystemName::Keizer,
            },
            player_count: state.entrants().len(),
            round: state.rounds().len(),
            planned_rounds: state.planned_rounds(),
            started: latest.is_some_and(|round| round.started),
            open_boards: latest.map_or(0, Round::open_boards),
            finished: state.is_finished(),
        }
    }
}

impl TournamentView {
    pub(super) fn of(stored: &Stored) -> Self {
        let state = &stored.state;
        let player = |Entrant { player, withdrawn, absences }: &Entrant| EntrantView {
            member: player.member.clone(),
            name: stored.names.get(&player.member).cloned(),
            rating: player.rating,
            withdrawn: *withdrawn,
            absences: absences.clone(),
        };
        let board = |(board, Board { white, black, result, room })| BoardView {
            board,
            white,
            black,
            result,
            room,
        };
        let round = |round: &Round| (1..).zip(round.boards.clone()).map(board).collect();
        Self {
            id: stored.id.clone(),
            name: stored.name.clone(),
            revision: stored.revision,
            conditions: stored.conditions,
            progress: Progress::of(state),
            tie_breaks: state.tie_breaks().to_vec(),
            keizer: match state.system() {
                System::Keizer(keizer) => Some(keizer),
                _ => None,
            },
            players: state.entrants().iter().map(player).collect(),
            rounds: state.rounds().iter().map(round).collect(),
            standings: state.standings(),
        }
    }
}

pub(crate) async fn list(by: Caller, _: Nothing) -> Result<Vec<TournamentSummary>> {
    let sql = "SELECT id, name, created_at, conditions, progress FROM tournaments
        WHERE club = $1 ORDER BY created_at DESC, id";
    let summary = |(id, name, created_at, conditions, progress): (_, _, _, String, String)| {
        let (conditions, progress) = (from_json(&conditions)?, from_json(&progress)?);
        Ok(TournamentSummary { id, name, created_at, conditions, progress })
    };
    by.clubs.read(sql, args![&by.club]).await?.into_iter().map(summary).collect()
}

pub(crate) async fn read(by: Caller, _: Nothing) -> Result<TournamentView> {
    Ok(TournamentView::of(&*by.clubs.settled(&by.id).await?))
}

pub(crate) async fn cross_table(by: Caller, _: Nothing) -> Result<Vec<Row>> {
    Ok(by.clubs.settled(&by.id).await?.state.cross_table())
}
