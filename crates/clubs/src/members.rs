//! A club's members.

use damier_api::Nothing;
use damier_rooms::Token;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Caller, Change, ClubReason, Clubs, Refusal, Result, Role, limits, random_id};

#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct NewMember {
    pub name: String,
    /// Seeds tournaments, and is where the club rating starts.
    pub rating: Option<u32>,
    pub group: Option<String>,
    /// By default `member`.
    pub role: Option<Role>,
}

#[derive(Clone, Serialize, TS, ToSchema)]
#[ts(rename = "ClubMember")]
#[schema(as = ClubMember)]
pub(crate) struct Member {
    pub id: String,
    pub name: String,
    pub role: Role,
    pub group: Option<String>,
    /// The one that an organiser gave.
    pub rating: Option<u32>,
}

/// What was made, and the token that opens it.
#[derive(Serialize, TS, ToSchema)]
#[ts(rename = "ClubLink")]
#[schema(as = ClubLink)]
pub struct Link {
    pub id: String,
    /// It is given this once: the server keeps only its hash.
    pub token: String,
}

/// The name of a club or of anything in one.
pub(crate) fn read_name(typed: &str) -> Result<String> {
    let line = damier_rooms::line(typed, limits::NAME_LENGTH, damier_rooms::Refusal::NameTooLong);
    let refusal = || ClubReason::BadName.saying(say!("bad-name", most = limits::NAME_LENGTH));
    line.ok().flatten().ok_or_else(refusal)
}

impl Clubs {
    pub(crate) async fn members(&self, club: &str) -> Result<Vec<Member>> {
        let sql = "SELECT id, name, role, group_name, rating FROM members WHERE club = $1";
        let member = |(id, name, role, group, rating): (_, _, String, _, Option<i64>)| {
            let role = role.parse().map_err(Refusal::damaged)?;
            Ok(Member { id, name, role, group, rating: rating.map(|rating| rating as u32) })
        };
        let rows = self.read(sql, args![club]).await?;
        let mut members = rows.into_iter().map(member).collect::<Result<Vec<_>>>()?;
        members.sort_by_cached_key(|member| (member.name.to_lowercase(), member.id.clone()));
        Ok(members)
    }
}

pub(crate) async fn list(by: Caller, _: Nothing) -> Result<Vec<Member>> {
    by.clubs.members(&by.club).await
}

pub(crate) async fn add(by: Caller, member: NewMember) -> Result<Link> {
    let mut change = by.change().await?;
    let sql = "SELECT count(*) FROM members WHERE club = $1";
    let counts = change.run::<(i64,)>(sql, args![&by.club]).await?;
    if counts[0].0 >= limits::MEMBERS as i64 {
        return Err(ClubReason::ClubFull.saying(say!("club-full", most = limits::MEMBERS)));
    }
    let link = insert(&mut change, &by.club, member).await?;
    change.commit().await?;
    Ok(link)
}

pub(crate) async fn insert(change: &mut Change, club: &str, member: NewMember) -> Result<Link> {
    let name = read_name(&member.name)?;
    let group = member.group.as_deref().map(read_name).transpose()?;
    if member.rating.is_some_and(|rating| rating > limits::HIGHEST_RATING) {
        return Err(ClubReason::BadRating.saying(say!("bad-rating", most = limits::HIGHEST_RATING)));
    }
    let role: &str = member.role.unwrap_or(Role::Member).max(Role::Member).into();
    let (id, token) = (random_id(), Token::random());
    let (rating, hash) = (member.rating.map(i64::from), token.hash().to_hex());
    let sql =
        "INSERT INTO members (id, club, name, role, group_name, rating, token_hash, created_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, NOW_MS)";
    change.write(sql, args![&id, club, &name, role, group.as_deref(), rating, &hash]).await?;
    Ok(Link { id, token: token.reveal() })
}
