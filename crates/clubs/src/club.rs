//! Making a club, and its settings.

use damier_api::Nothing;
use damier_coach::read_rules;
use damier_rules::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::members::{self, Link, NewMember, read_name};
use crate::{Caller, ClubReason, Clubs, Refusal, Result, Role, random_id};

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub struct NewClub {
    name: String,
    /// By default the host's.
    #[ts(type = "Rules", optional)]
    rules: Option<String>,
    /// The first organiser's own name.
    organiser: Option<String>,
}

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
}

impl Clubs {
    /// Gives the club's id, and the token of its first organiser.
    pub async fn create(&self, request: NewClub, default_rules: Rules) -> Result<Link> {
        let name = read_name(&request.name)?;
        let rules = request.rules.as_deref().map_or(Ok(default_rules), read_rules)?;
        let organiser = NewMember {
            name: request.organiser.unwrap_or_else(|| say!("first-organiser")),
            role: Some(Role::Organiser),
            ..NewMember::default()
        };
        let id = random_id();
        let mut change = self.first_change().await?;
        let sql = "INSERT INTO clubs (id, name, rules, chat, revision, created_at)
            VALUES ($1, $2, $3, 0, 1, NOW_MS)";
        change.write(sql, args![&id, &name, rules.name()]).await?;
        let Link { token, .. } = members::insert(&mut change, &id, organiser).await?;
        change.commit().await?;
        Ok(Link { id, token })
    }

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
    Ok(ClubView { club, role: by.role, you: (by.role != Role::Wall).then_some(by.member) })
}
