//! Games outside tournaments: from a challenge, or set up by an organiser.

pub(crate) mod challenges;
pub(crate) mod games;

use damier_api::Nothing;
use damier_rooms::TimeControl;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use self::challenges::Challenge;
use crate::games::ClubGame;
use crate::{Caller, Result, limits};

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct Lobby {
    /// Those that go on, in tournaments too: yours, and then the newest 200 of the others.
    games: Vec<ClubGame>,
    /// Your own, and those that wait for your answer.
    challenges: Vec<Challenge>,
}

/// As two columns hold it.
fn clock_of(initial: Option<i64>, increment: Option<i64>) -> Option<TimeControl> {
    Some(TimeControl { initial: initial? as u32, increment: increment? as u32 })
}

fn columns_of(clock: Option<TimeControl>) -> (Option<i64>, Option<i64>) {
    clock.map(|clock| (clock.initial.into(), clock.increment.into())).unzip()
}

pub(crate) async fn read(by: Caller, _: Nothing) -> Result<Lobby> {
    let open = by.clubs.open_games(&by.club).await?;
    let (mut games, others): (Vec<_>, Vec<_>) = open.into_iter().partition(|it| it.has(&by.member));
    games.extend(others.into_iter().take(limits::GAMES_TO_WATCH));
    let mut challenges = by.clubs.challenges(&by.club).await?;
    challenges.retain(|challenge| challenge.concerns(&by.member));
    Ok(Lobby { games, challenges })
}
