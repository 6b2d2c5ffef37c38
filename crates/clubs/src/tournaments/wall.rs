//! Links that can only watch.

use damier_api::Nothing;
use damier_rooms::Token;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Caller, Link, Result, limits};

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct EndedWallLinks {
    count: usize,
}

pub(crate) async fn create(by: Caller, _: Nothing) -> Result<Link> {
    let token = Token::random();
    let mut change = by.change().await?;
    let sql = "DELETE FROM wall_links WHERE club = $1 AND token_hash NOT IN
        (SELECT token_hash FROM wall_links WHERE club = $1 ORDER BY created_at DESC LIMIT $2)";
    change.write(sql, args![&by.club, limits::WALL_LINKS - 1]).await?;
    let sql = "INSERT INTO wall_links (token_hash, club, created_at) VALUES ($1, $2, NOW_MS)";
    change.write(sql, args![&token.hash().to_hex(), &by.club]).await?;
    change.commit().await?;
    Ok(Link { id: by.club, token: token.reveal() })
}

pub(crate) async fn end_all(by: Caller, _: Nothing) -> Result<EndedWallLinks> {
    let mut change = by.change().await?;
    let sql = "DELETE FROM wall_links WHERE club = $1 RETURNING club";
    let count = change.run::<()>(sql, args![&by.club]).await?.len();
    change.commit().await?;
    Ok(EndedWallLinks { count })
}
