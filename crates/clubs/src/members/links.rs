//! Personal links. The server keeps only a token's hash, so a lost link is replaced, never shown.

use std::collections::{HashMap, HashSet};

use damier_api::Nothing;
use damier_rooms::{Token, TokenHash};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Member;
use crate::access::{HOLDER, identity};
use crate::{Caller, Change, ClubReason, Identity, Result, json};

/// What was made, and the token that opens it.
#[derive(Serialize, TS, ToSchema)]
#[ts(rename = "ClubLink")]
#[schema(as = ClubLink)]
pub struct Link {
    pub id: String,
    /// It is given this once: the server keeps only its hash.
    pub token: String,
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct NewLinks {
    links: Vec<NewLink>,
}

#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct NewLink {
    pub member: String,
    /// 32 random hexadecimal digits of your own. A repeat with them changes nothing.
    pub token: Option<String>,
    /// The `number` of the link to replace. A member who has had a later one keeps that.
    pub replaces: Option<u32>,
}

pub(crate) async fn replace_one(by: Caller, _: Nothing) -> Result<Link> {
    let link = NewLink { member: by.id.clone(), ..NewLink::default() };
    let mut made = replace_many(by, NewLinks { links: vec![link] }).await?;
    made.pop().ok_or_else(|| ClubReason::NoSuchMember.into())
}

pub(crate) async fn replace_many(by: Caller, request: NewLinks) -> Result<Vec<Link>> {
    replace(by.change().await?, &by.club, request.links).await
}

/// Gives those of the wanted links that now work, and commits if any of them is new.
pub(crate) async fn replace(
    mut change: Change,
    club: &str,
    wanted: Vec<NewLink>,
) -> Result<Vec<Link>> {
    let sql = "SELECT id, token_hash, links FROM members WHERE club = $1";
    let rows = change.run::<(String, String, i64)>(sql, args![club]).await?;
    let mut held: HashMap<_, _> =
        rows.into_iter().map(|(id, hash, number)| (id, (hash, number))).collect();
    let (mut working, mut new) = (Vec::new(), Vec::new());
    for NewLink { member, token, replaces } in wanted {
        let token = read_token(token)?;
        let hash = token.hash().to_hex();
        let Some((held_hash, number)) = held.remove(&member) else { continue };
        if hash != held_hash {
            if replaces.is_some_and(|replaces| i64::from(replaces) != number) {
                continue;
            }
            new.push((member.clone(), hash));
        }
        working.push(Link { id: member, token: token.reveal() });
    }
    if !new.is_empty() {
        require_unused(&mut change, &Vec::from_iter(new.iter().map(|(_, hash)| hash))).await?;
        let sql = "UPDATE members SET token_hash = value ->> 1, links = links + 1, link_opened = 0
            FROM JSON_ROWS WHERE members.id = value ->> 0";
        change.write(sql, args![&json(&new)]).await?;
        change.commit().await?;
    }
    Ok(working)
}

pub(super) fn read_token(chosen: Option<String>) -> Result<Token> {
    Ok(chosen.map_or_else(|| Ok(Token::random()), Token::chosen)?)
}

pub(crate) async fn holder(change: &mut Change, token: &str) -> Result<Option<Identity>> {
    let rows = change.run(HOLDER, args![&TokenHash::of(token).to_hex()]).await?;
    rows.into_iter().next().map(identity).transpose()
}

/// A token that a client chose must not take the place of another link, of any club.
pub(super) async fn require_unused(change: &mut Change, hashes: &[&String]) -> Result<()> {
    let rows = json(&Vec::from_iter(hashes.iter().map(|hash| [hash])));
    let sql =
        "SELECT token_hash FROM members WHERE token_hash IN (SELECT value ->> 0 FROM JSON_ROWS)
        UNION ALL
        SELECT token_hash FROM wall_links WHERE token_hash IN (SELECT value ->> 0 FROM JSON_ROWS)";
    let taken = change.run::<()>(sql, args![&rows]).await?;
    let are_distinct = hashes.iter().collect::<HashSet<_>>().len() == hashes.len();
    if taken.is_empty() && are_distinct { Ok(()) } else { Err(ClubReason::TokenTaken.into()) }
}

/// It does not raise the revision: a class that comes in would make every page ask again 40 times.
pub(crate) async fn note_opening(by: &Caller, member: &Member) -> Result<()> {
    let Some(link) = member.link.filter(|link| !link.opened) else { return Ok(()) };
    let mut change = Change::unannounced(&by.clubs.sql).await?;
    let sql = "UPDATE members SET link_opened = 1 WHERE id = $1 AND links = $2";
    change.write(sql, args![&member.id, i64::from(link.number)]).await?;
    change.commit().await
}
