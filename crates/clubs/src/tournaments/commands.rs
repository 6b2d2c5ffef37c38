//! What an organiser does to a tournament. Each answers with the tournament, and can be repeated.

use damier_api::Nothing;
use damier_tournaments::{Absence, Command, GameResult, MemberId, Pair};
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Stored;
use super::setup::{Boards, players};
use super::views::TournamentView;
use crate::{Caller, ClubReason, Result, random_id};

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct PairRound {
    round: usize,
    /// Online, pairs the round without starting its games. The same request without it starts them.
    draft: Option<bool>,
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct PairByHand {
    round: usize,
    /// All the boards, in order.
    boards: Vec<Pair>,
    /// Accepts what the system would not do itself, such as a second meeting in a Swiss.
    waive_rules: Option<bool>,
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct RoundNumber {
    round: usize,
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct EnterResult {
    round: usize,
    board: usize,
    /// Null removes a result of the latest round. An online game's own result then comes back.
    #[serde(deserialize_with = "Option::deserialize")]
    #[ts(as = "Option<GameResult>")]
    result: Option<GameResult>,
    /// If given, the result is refused unless this is still who sits at that board.
    #[ts(optional)]
    pair: Option<Pair>,
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(rename = "TournamentEntry")]
#[schema(as = TournamentEntry)]
pub(crate) struct Entry {
    member: MemberId,
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct NoteAbsence {
    member: MemberId,
    round: usize,
    /// Null takes it back.
    absence: Option<Absence>,
}

impl Stored {
    fn awaits_start(&self, round: usize) -> bool {
        let paired = self.state.rounds().get(round.wrapping_sub(1));
        self.conditions.boards == Boards::Online && paired.is_some_and(|round| !round.started)
    }
}

async fn carry_out(by: &Caller, command: Command) -> Result<TournamentView> {
    by.clubs.settled(&by.id).await?;
    let plan = move |_: &Stored, given| Ok((given == 0).then(|| command.clone()));
    Ok(TournamentView::of(&*by.clubs.submit(&by.id, plan).await?))
}

pub(crate) async fn pair(by: Caller, request: PairRound) -> Result<TournamentView> {
    let (round, starts) = (request.round, request.draft != Some(true));
    by.clubs.settled(&by.id).await?;
    let plan = move |stored: &Stored, given| {
        Ok(match given {
            0 => Some(Command::Pair { round }),
            1 if starts && stored.awaits_start(round) => {
                let games = stored.state.rounds()[round - 1].open_boards();
                Some(Command::Start { round, rooms: (0..games).map(|_| random_id()).collect() })
            }
            _ => None,
        })
    };
    let stored = by.clubs.submit(&by.id, plan).await?;
    by.clubs.open_boards(&stored).await?;
    Ok(TournamentView::of(&stored))
}

pub(crate) async fn pair_by_hand(by: Caller, request: PairByHand) -> Result<TournamentView> {
    let PairByHand { round, boards: pairs, waive_rules } = request;
    carry_out(&by, Command::PairByHand { round, pairs, waive_rules: waive_rules == Some(true) })
        .await
}

pub(crate) async fn unpair(by: Caller, request: RoundNumber) -> Result<TournamentView> {
    carry_out(&by, Command::Unpair { round: request.round }).await
}

pub(crate) async fn enter_result(by: Caller, request: EnterResult) -> Result<TournamentView> {
    let EnterResult { round, board, result, pair } = request;
    let plan = move |stored: &Stored, given| {
        let seated = stored.state.game(round, board)?.pair();
        if pair.as_ref().is_some_and(|meant| *meant != seated) {
            return Err(ClubReason::PairingChanged.into());
        }
        if result.is_some() && stored.awaits_start(round) {
            return Err(ClubReason::RoundNotStarted.into());
        }
        Ok((given == 0).then_some(Command::SetResult { round, board, result }))
    };
    let stored = by.clubs.submit(&by.id, plan).await?;
    by.clubs.stop_decided_game(stored.state.game(round, board)?).await?;
    Ok(TournamentView::of(&*by.clubs.settled(&by.id).await?))
}

pub(crate) async fn enter(by: Caller, request: Entry) -> Result<TournamentView> {
    let player = players(&by, &[request.member]).await?.remove(0);
    carry_out(&by, Command::Enter(player)).await
}

pub(crate) async fn withdraw(by: Caller, request: Entry) -> Result<TournamentView> {
    carry_out(&by, Command::Withdraw(request.member)).await
}

pub(crate) async fn note_absence(by: Caller, request: NoteAbsence) -> Result<TournamentView> {
    let NoteAbsence { member, round, absence } = request;
    carry_out(&by, Command::SetAbsence { member, round, absence }).await
}

pub(crate) async fn finish(by: Caller, _: Nothing) -> Result<TournamentView> {
    carry_out(&by, Command::Finish).await
}
