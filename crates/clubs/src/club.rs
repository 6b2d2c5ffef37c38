//! A club and its settings.

use damier_api::Nothing;
use damier_coach::read_rules;
use damier_rooms::Sql;
use damier_rules::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::members::{comparable, links, read_name};
use crate::{Caller, Change, ClubReason, Clubs, Refusal, Result, Role};

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct Club {
    pub id: String,
    pub name: String,
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    pub rules: Rules,
    /// Whether members can chat during their games.
    pub chat: bool,
    /// Rises with each change to the club.
    pub revision: i64,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct ClubView {
    #[serde(flatten)]
    club: Club,
    role: Role,
    /// The id of the member whose token asked. Null for a wall link.
    you: Option<String>,
    your_name: Option<String>,
}

/// What is left out stays as it is.
#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub(crate) struct ClubChanges {
    name: Option<String>,
    /// For games and tournaments that are made from now on.
    #[ts(type = "Rules", optional)]
    rules: Option<String>,
    chat: Option<bool>,
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct ClubDeletion {
    /// The club's name, to show that this club is meant.
    name: String,
}

/// An answer without fields.
#[derive(Serialize, TS, ToSchema)]
#[ts(rename = "ClubDone")]
#[schema(as = ClubDone)]
pub(crate) struct Done {}

impl Clubs {
    pub(crate) async fn club(&self, id: &str) -> Result<Club> {
        let sql = "SELECT name, rules, chat, revision FROM clubs WHERE id = $1";
        let row = self.read_one::<(String, String, i64, i64)>(sql, args![id]).await?;
        let (name, rules, chat, revision) = row.ok_or(ClubReason::NotOfThisClub)?;
        let rules = rules.parse().map_err(Refusal::damaged)?;
        Ok(Club { id: id.to_owned(), name, rules, chat: chat == 1, revision })
    }
}

pub(crate) async fn read(by: Caller, _: Nothing) -> Result<ClubView> {
    let club = by.clubs.club(&by.club).await?;
    if by.role == Role::Wall {
        return Ok(ClubView { club, role: by.role, you: None, your_name: None });
    }
    let member = by.clubs.one_member(&by.club, &by.member).await?;
    // A database that cannot be written keeps nobody out, and the next visit tries again.
    _ = links::note_opening(&by, &member).await;
    Ok(ClubView { club, role: by.role, you: Some(member.id), your_name: Some(member.name) })
}

pub(crate) async fn change(by: Caller, changes: ClubChanges) -> Result<Club> {
    let name = changes.name.as_deref().map(read_name).transpose()?;
    let rules = changes.rules.as_deref().map(read_rules).transpose()?.map(Rules::name);
    let mut change = by.change().await?;
    let sql = "UPDATE clubs
        SET name = coalesce($2, name), rules = coalesce($3, rules), chat = coalesce($4, chat)
        WHERE id = $1";
    change.write(sql, args![&by.club, name.as_deref(), rules, changes.chat.map(i64::from)]).await?;
    change.commit().await?;
    by.clubs.club(&by.club).await
}

pub(crate) async fn delete(by: Caller, request: ClubDeletion) -> Result<Done> {
    if comparable(&request.name) != comparable(&by.clubs.club(&by.club).await?.name) {
        return Err(ClubReason::WrongClubName.into());
    }
    delete_all(&by.clubs.sql, &by.club).await?;
    Ok(Done {})
}

pub(crate) async fn delete_all(database: &Sql, club: &str) -> Result<()> {
    let mut change = Change::of(database, club).await?;
    crate::games::personal_data::delete_club(&mut change, club).await?;
    crate::homework::delete_club(&mut change, club).await?;
    crate::tournaments::delete_club(&mut change, club).await?;
    change.write("DELETE FROM members WHERE club = $1", args![club]).await?;
    change.write("DELETE FROM clubs WHERE id = $1", args![club]).await?;
    change.commit().await?;
    drop_old_pages(database).await;
    Ok(())
}

/// What was erased stays erased if this fails, and later writes go over its old copies.
pub(crate) async fn drop_old_pages(database: &Sql) {
    if let Err(error) = database.drop_old_pages().await {
        tracing::warn!(%error, "cannot empty the write-ahead log after an erasure");
    }
}
