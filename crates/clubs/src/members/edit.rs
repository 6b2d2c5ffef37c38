//! Changing a member, or the name of a group.

use serde::{Deserialize, Deserializer};
use ts_rs::TS;
use utoipa::ToSchema;

use super::names::Groups;
use super::{Member, comparable, read_name, read_rating, read_role};
use crate::{Caller, Change, ClubReason, Result, Role};

/// What is left out stays as it is.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub(crate) struct MemberChanges {
    name: Option<String>,
    /// Null or empty for none.
    #[serde(default, deserialize_with = "given")]
    group: Option<Option<String>>,
    /// Null for none.
    #[serde(default, deserialize_with = "given")]
    rating: Option<Option<u32>>,
    role: Option<Role>,
}

/// Tells a null from a field that is left out.
fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct GroupChange {
    from: String,
    /// Another group's name merges the two. Empty for none.
    to: String,
}

pub(crate) async fn change(by: Caller, changes: MemberChanges) -> Result<Member> {
    let mut change = by.change().await?;
    let old = change.one_member(&by.club, &by.id).await?;
    let name = changes.name.as_deref().map_or(Ok(old.name), read_name)?;
    let group = match changes.group {
        Some(typed) => Groups::of(&mut change, &by.club).await?.read(&typed.unwrap_or_default())?,
        None => old.group,
    };
    let rating = read_rating(changes.rating.unwrap_or(old.rating))?;
    let role = read_role(changes.role.unwrap_or(old.role))?;
    let sql = "UPDATE members SET name = $2, group_name = $3, rating = $4, role = $5 WHERE id = $1";
    change.write(sql, args![&old.id, &name, group.as_deref(), rating, role]).await?;
    require_an_organiser(&mut change, &by.club).await?;
    let changed = change.one_member(&by.club, &old.id).await?;
    change.commit().await?;
    Ok(changed)
}

/// Asked after the change and inside it, so that two organisers cannot remove each other at once.
pub(super) async fn require_an_organiser(change: &mut Change, club: &str) -> Result<()> {
    let sql = "SELECT id FROM members WHERE club = $1 AND role = 'organiser' AND links > 0 LIMIT 1";
    let left = change.run::<()>(sql, args![club]).await?;
    if left.is_empty() { Err(ClubReason::LastOrganiser.into()) } else { Ok(()) }
}

pub(crate) async fn rename_group(by: Caller, request: GroupChange) -> Result<Vec<Member>> {
    let mut change = by.change().await?;
    let mut groups = Groups::of(&mut change, &by.club).await?;
    let from = groups.read(&read_name(&request.from)?)?;
    let is_respelling = comparable(&request.from) == comparable(&request.to);
    let to =
        if is_respelling { Some(read_name(&request.to)?) } else { groups.read(&request.to)? };
    let sql = "UPDATE members SET group_name = $3 WHERE club = $1 AND group_name = $2";
    change.write(sql, args![&by.club, from.as_deref(), to.as_deref()]).await?;
    if let (Some(from), Some(to)) = (&from, &to) {
        crate::homework::rename_group(&mut change, &by.club, from, to).await?;
    }
    change.commit().await?;
    by.clubs.members(&by.club).await
}
