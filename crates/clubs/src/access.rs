//! Whose a token is, and what they may do.

use std::sync::Arc;

use damier_rooms::TokenHash;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Change, ClubReason, Clubs, Refusal, Result};

/// Each may do all that those before it may.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    ToSchema,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "ClubRole")]
#[schema(as = ClubRole)]
pub enum Role {
    /// A wall link, which can only watch tournaments.
    Wall,
    Member,
    Organiser,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub club: String,
    /// Empty for a wall link.
    pub member: String,
    pub role: Role,
}

/// Someone whom a route has let in.
#[derive(Clone)]
pub struct Caller {
    pub(crate) clubs: Arc<Clubs>,
    pub(crate) club: String,
    /// Empty for a wall link.
    pub(crate) member: String,
    pub(crate) role: Role,
    /// The `{id}` in the route's path. Only a tournament's is known to be of this club.
    pub(crate) id: String,
}

/// Finds whose a token's hash is.
pub(crate) const HOLDER: &str = "SELECT club, id, role FROM members WHERE token_hash = $1
    UNION ALL SELECT club, '', 'wall' FROM wall_links WHERE token_hash = $1";

pub(crate) fn identity((club, member, role): (String, String, String)) -> Result<Identity> {
    Ok(Identity { club, member, role: role.parse().map_err(Refusal::damaged)? })
}

impl Clubs {
    /// Asks the database each time, so that a replaced link is dead on every server at once.
    pub async fn identify(&self, token: Option<TokenHash>) -> Result<Identity> {
        let hash = token.ok_or(ClubReason::NotOfThisClub)?.to_hex();
        identity(self.read_one(HOLDER, args![&hash]).await?.ok_or(ClubReason::NotOfThisClub)?)
    }

    /// Lets a token into a route. `club` and `id` are from its path; a path without a club is a
    /// tournament's. What does not exist is refused as another club's is.
    pub async fn admit(
        self: Arc<Self>,
        token: Option<TokenHash>,
        least: Role,
        club: Option<String>,
        id: Option<String>,
    ) -> Result<Caller> {
        let identity = self.identify(token).await?;
        // PostgreSQL takes no text with a zero byte, and no id has anything but these.
        let id = id.filter(|id| id.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        let id = id.unwrap_or_default();
        let owner = match club {
            Some(club) => Some((club,)),
            None => self.read_one("SELECT club FROM tournaments WHERE id = $1", args![&id]).await?,
        };
        let Identity { club, member, role } = identity;
        if owner.is_none_or(|(owner,)| owner != club) {
            return Err(ClubReason::NotOfThisClub.into());
        }
        match role {
            _ if role >= least => Ok(Caller { clubs: self, club, member, role, id }),
            Role::Wall => Err(ClubReason::OnlyWatching.into()),
            _ => Err(ClubReason::OrganisersOnly.into()),
        }
    }
}

impl Caller {
    pub(crate) async fn change(&self) -> Result<Change> {
        self.clubs.change(&self.club).await
    }
}
