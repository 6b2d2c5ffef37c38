//! What needs no club's token: making a club, and the host's commands.

use damier_coach::read_rules;
use damier_rooms::Sql;
use damier_rules::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::members::links::{self, NewLink};
use crate::members::{self, Link, NewMember, comparable, read_name};
use crate::{Change, ClubReason, Clubs, Result, Role, club, random_id};

#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub struct NewClub {
    pub name: String,
    /// By default the host's.
    #[ts(type = "Rules", optional)]
    pub rules: Option<String>,
    /// The first organiser's own name.
    pub organiser: Option<String>,
    /// 32 random hexadecimal digits of your own. A repeat with them makes no second club.
    pub token: Option<String>,
}

#[derive(Serialize)]
pub struct ListedClub {
    pub id: String,
    pub name: String,
    /// Organisers included.
    pub members: i64,
    pub organisers: Vec<Organiser>,
}

#[derive(Serialize)]
pub struct Organiser {
    pub id: String,
    pub name: String,
}

/// The clubs of a database. It needs no rooms, so a command can use it beside running servers.
pub struct Registry(pub Sql);

impl Clubs {
    pub fn registry(&self) -> Registry {
        Registry(self.sql.clone())
    }
}

impl Registry {
    /// Gives the club's id and the token of its first organiser, unless there are `most` clubs.
    pub async fn create(
        &self,
        request: NewClub,
        default_rules: Rules,
        most: usize,
    ) -> Result<Link> {
        let name = read_name(&request.name)?;
        let rules = request.rules.as_deref().map_or(Ok(default_rules), read_rules)?;
        let mut change = Change::unannounced(&self.0).await?;
        if let Some(token) = &request.token
            && let Some(holder) = links::holder(&mut change, token).await?
            && holder.role == Role::Organiser
        {
            return Ok(Link { id: holder.club, token: token.clone() });
        }
        if change.run::<(i64,)>("SELECT count(*) FROM clubs", &[]).await?[0].0 as usize >= most {
            return Err(ClubReason::ServerFull.saying(say!("server-full", most = most)));
        }
        let id = random_id();
        let sql = "INSERT INTO clubs (id, name, rules, chat, revision, created_at)
            VALUES ($1, $2, $3, 0, 1, NOW_MS)";
        change.write(sql, args![&id, &name, rules.name()]).await?;
        let organiser = NewMember {
            name: request.organiser.unwrap_or_else(|| say!("first-organiser")),
            role: Some(Role::Organiser),
            token: request.token,
            ..NewMember::default()
        };
        let Link { token, .. } = members::insert(&mut change, &id, organiser).await?;
        change.commit().await?;
        Ok(Link { id, token })
    }

    /// The oldest first.
    pub async fn list(&self) -> Result<Vec<ListedClub>> {
        let sql = "SELECT club, id, name FROM members WHERE role = 'organiser' ORDER BY created_at";
        let all = self.0.read::<(String, String, String)>(sql, &[]).await?;
        let listed = |(id, name, members): (String, String, i64)| {
            let own = all.iter().filter(|(club, ..)| *club == id).cloned();
            let organisers = own.map(|(_, id, name)| Organiser { id, name }).collect();
            ListedClub { id, name, members, organisers }
        };
        let sql = "SELECT id, name, (SELECT count(*) FROM members WHERE club = clubs.id)
            FROM clubs ORDER BY created_at, id";
        Ok(self.0.read(sql, &[]).await?.into_iter().map(listed).collect())
    }

    /// Gives the member's new token. Their old link stops working.
    pub async fn replace_link(&self, club: &str, member: &str) -> Result<String> {
        let link = NewLink { member: member.to_owned(), ..NewLink::default() };
        let made = links::replace(Change::of(&self.0, club).await?, club, vec![link]).await?;
        Ok(made.into_iter().next().ok_or(ClubReason::NoSuchMember)?.token)
    }

    pub async fn delete(&self, club: &str) -> Result<()> {
        club::delete_all(&self.0, club).await
    }
}

impl ListedClub {
    /// Those whom a name or an id fits, or all if none is given.
    pub fn organisers_called(&self, wanted: Option<&str>) -> Vec<&Organiser> {
        let fits =
            |one: &Organiser, text| one.id == text || comparable(&one.name) == comparable(text);
        self.organisers.iter().filter(|one| wanted.is_none_or(|text| fits(one, text))).collect()
    }
}
