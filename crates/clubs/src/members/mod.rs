//! A club's members.

pub(crate) mod edit;
pub(crate) mod links;
pub(crate) mod names;
pub(crate) mod personal_data;
pub(crate) mod roster;

use damier_api::Nothing;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::links::Link;
use self::names::Groups;
pub(crate) use self::names::{comparable, read_name};
use crate::{Caller, Change, ClubReason, Clubs, Refusal, Result, Role, limits, random_id};

const SELECT: &str =
    "SELECT id, name, role, group_name, rating, links, link_opened FROM members WHERE club = $1";
type MemberRow = (String, String, String, Option<String>, Option<i64>, i64, i64);

#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct NewMember {
    pub name: String,
    /// Seeds tournaments, and is where the club rating starts.
    pub rating: Option<u32>,
    pub group: Option<String>,
    /// By default `member`.
    pub role: Option<Role>,
    /// 32 random hexadecimal digits of your own. A repeat with them adds nobody.
    pub token: Option<String>,
}

/// Of another member, one who is no organiser gets only the id, the name and the role.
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
    pub link: Option<LinkState>,
}

#[derive(Clone, Copy, Serialize, TS, ToSchema)]
pub(crate) struct LinkState {
    /// How many links the member has had. A roster makes none.
    pub number: u32,
    /// Whether the latest has been opened.
    pub opened: bool,
}

fn by_name(rows: Vec<MemberRow>) -> Result<Vec<Member>> {
    let member = |(id, name, role, group, rating, links, opened): MemberRow| {
        let role = role.parse().map_err(Refusal::damaged)?;
        let link = Some(LinkState { number: links as u32, opened: opened == 1 });
        Ok(Member { id, name, role, group, rating: rating.map(|rating| rating as u32), link })
    };
    let mut members = rows.into_iter().map(member).collect::<Result<Vec<_>>>()?;
    members.sort_by_cached_key(|member| (names::sortable(&member.name), member.id.clone()));
    Ok(members)
}

fn only(rows: Vec<MemberRow>) -> Result<Member> {
    by_name(rows)?.pop().ok_or_else(|| ClubReason::NoSuchMember.into())
}

impl Clubs {
    pub(crate) async fn members(&self, club: &str) -> Result<Vec<Member>> {
        by_name(self.read(SELECT, args![club]).await?)
    }

    pub(crate) async fn one_member(&self, club: &str, id: &str) -> Result<Member> {
        only(self.read(&format!("{SELECT} AND id = $2"), args![club, id]).await?)
    }
}

impl Change {
    pub(crate) async fn members(&mut self, club: &str) -> Result<Vec<Member>> {
        by_name(self.run(SELECT, args![club]).await?)
    }

    async fn one_member(&mut self, club: &str, id: &str) -> Result<Member> {
        only(self.run(&format!("{SELECT} AND id = $2"), args![club, id]).await?)
    }
}

pub(crate) async fn list(by: Caller, _: Nothing) -> Result<Vec<Member>> {
    let shown = |member: Member| {
        if by.role == Role::Organiser || member.id == by.member {
            member
        } else {
            Member { group: None, rating: None, link: None, ..member }
        }
    };
    Ok(by.clubs.members(&by.club).await?.into_iter().map(shown).collect())
}

pub(crate) async fn add(by: Caller, member: NewMember) -> Result<Link> {
    let mut change = by.change().await?;
    if let Some(token) = &member.token
        && let Some(holder) = links::holder(&mut change, token).await?
        && holder.club == by.club
        && holder.role != Role::Wall
    {
        return Ok(Link { id: holder.member, token: token.clone() });
    }
    let sql = "SELECT count(*) FROM members WHERE club = $1";
    let counts = change.run::<(i64,)>(sql, args![&by.club]).await?;
    require_room_for(counts[0].0 as usize + 1)?;
    let link = insert(&mut change, &by.club, member).await?;
    change.commit().await?;
    Ok(link)
}

fn require_room_for(members: usize) -> Result<()> {
    if members > limits::MEMBERS {
        return Err(ClubReason::ClubFull.saying(say!("club-full", most = limits::MEMBERS)));
    }
    Ok(())
}

fn read_rating(rating: Option<u32>) -> Result<Option<i64>> {
    if rating.is_some_and(|rating| rating > limits::HIGHEST_RATING) {
        return Err(ClubReason::BadRating.saying(say!("bad-rating", most = limits::HIGHEST_RATING)));
    }
    Ok(rating.map(i64::from))
}

fn read_role(role: Role) -> Result<&'static str> {
    if role == Role::Wall { Err(ClubReason::BadRole.into()) } else { Ok(role.into()) }
}

pub(crate) async fn insert(change: &mut Change, club: &str, member: NewMember) -> Result<Link> {
    let name = read_name(&member.name)?;
    let group = Groups::of(change, club).await?.read(&member.group.unwrap_or_default())?;
    let rating = read_rating(member.rating)?;
    let role = read_role(member.role.unwrap_or(Role::Member))?;
    let token = links::read_token(member.token)?;
    let (id, hash) = (random_id(), token.hash().to_hex());
    links::require_unused(change, &[&hash]).await?;
    let sql =
        "INSERT INTO members (id, club, name, role, group_name, rating, token_hash, created_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, NOW_MS)";
    change.write(sql, args![&id, club, &name, role, group.as_deref(), rating, &hash]).await?;
    Ok(Link { id, token: token.reveal() })
}
