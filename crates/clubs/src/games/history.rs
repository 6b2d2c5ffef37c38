//! A member's finished games.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::ratings::RatedMember;
use super::{ClubGame, NEWEST_FIRST, RESULT};
use crate::{Caller, ClubReason, Result, Role, limits};

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct HistoryRequest {
    /// By default 0, which has the newest games.
    page: Option<u32>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct MemberHistory {
    member: RatedMember,
    games: Vec<PlayedGame>,
    /// Whether the next page has any.
    more: bool,
}

#[derive(Serialize, TS, ToSchema)]
struct PlayedGame {
    #[serde(flatten)]
    game: ClubGame,
    /// What it did to this member's rating. Null if it does not count.
    rating_change: Option<i32>,
}

pub(crate) async fn read(
    by: Caller,
    HistoryRequest { page }: HistoryRequest,
) -> Result<MemberHistory> {
    let ratings = by.clubs.ratings(&by.club).await?;
    let mut member = ratings.member(&by.id).ok_or(ClubReason::NoSuchMember)?.clone();
    // As in the list of members, the rating that an organiser gave is not for others to see.
    if !member.has_played() && by.role != Role::Organiser && member.id != by.member {
        member.rating = None;
    }
    let size = limits::GAMES_A_PAGE;
    let skipped = i64::from(page.unwrap_or_default()) * size as i64;
    let choice = format!(
        "(white = $1 OR black = $1) AND ({RESULT}) IS NOT NULL {NEWEST_FIRST} LIMIT $2 OFFSET $3"
    );
    let games = by.clubs.games(&choice, args![&member.id, size as i64 + 1, skipped]).await?;
    let more = games.len() > size;
    let played = |game: ClubGame| {
        let side = usize::from(game.black.id == member.id);
        PlayedGame { rating_change: ratings.changes(&game.id).map(|both| both[side]), game }
    };
    let games = games.into_iter().take(size).map(played).collect();
    Ok(MemberHistory { member, games, more })
}
