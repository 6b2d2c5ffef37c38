//! One socket's hold on its club.

use std::sync::Arc;
use std::time::Duration;

use damier_rooms::TokenHash;
use serde::Serialize;
use tokio::sync::watch;
use tokio::time::timeout;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{ClubState, Feed, Here};
use crate::games::{ClubGame, ClubPlayer};
use crate::lobby::challenges::Challenge;
use crate::{ClubReason, Clubs, Result, Role};

const FIRST_READING: Duration = Duration::from_secs(3);

/// A wall link gets empty lists.
#[derive(Serialize, TS, ToSchema)]
pub struct ClubUpdate {
    /// When it rises, anything of the club's may have changed.
    revision: i64,
    /// How many sockets this server has of the club. The more, the longer a page should wait
    /// between two rounds of requests.
    sockets: usize,
    /// Your games that go on, the newest first.
    games: Vec<ClubGame>,
    /// Your own, and those that wait for your answer.
    challenges: Vec<Challenge>,
    /// Those who have come or been renamed since the last message. After a hello, all who are here.
    came: Vec<ClubPlayer>,
    /// The ids of those who have left.
    left: Vec<String>,
}

/// Its member is here for as long as it lasts.
pub struct ClubFollower {
    feed: Arc<Feed>,
    token: TokenHash,
    /// Empty for a wall link.
    member: String,
    state: watch::Receiver<Option<Arc<ClubState>>>,
    /// A wall link has none.
    here: Option<watch::Receiver<Here>>,
    told_here: Here,
}

impl Clubs {
    pub async fn follow(&self, club: &str, token: Option<TokenHash>) -> Result<ClubFollower> {
        let identity = self.identify(token).await?;
        let token = token.filter(|_| identity.club == club).ok_or(ClubReason::NotOfThisClub)?;
        let feed = self.feeds.of(club);
        let mut state = feed.state.subscribe();
        let read = timeout(FIRST_READING, state.wait_for(Option::is_some)).await.is_ok();
        if !read {
            return Err(damier_rooms::Refusal::TryAgain.into());
        }
        *feed.sockets().entry(identity.member.clone()).or_default() += 1;
        let here = (identity.role != Role::Wall).then(|| feed.here.subscribe());
        let member = identity.member;
        Ok(ClubFollower { feed, token, member, state, here, told_here: Here::default() })
    }
}

impl ClubFollower {
    /// Changes never queue: a slow reader gets the latest state.
    pub async fn changed(&mut self) {
        let came_or_left = async { self.here.as_mut()?.changed().await.ok() };
        tokio::select! {
            _ = self.state.changed() => {}
            Some(()) = came_or_left => {}
        }
    }

    /// Refuses once the token has been replaced, or its member erased.
    pub async fn update(&mut self, clubs: &Clubs) -> Result<ClubUpdate> {
        let state = self.state.borrow_and_update().clone().unwrap_or_default();
        // The token may also be newer than that state.
        if !state.tokens.contains(&self.token.to_hex()) {
            clubs.identify(Some(self.token)).await?;
        }
        let here = self.here.as_mut().map(|here| here.borrow_and_update().clone());
        let told = std::mem::replace(&mut self.told_here, here.unwrap_or_default());
        let came = self.told_here.iter().filter(|(id, name)| told.get(*id) != Some(name));
        let challenges = state.challenges.iter().filter(|it| it.concerns(&self.member));
        Ok(ClubUpdate {
            revision: state.revision,
            sockets: self.feed.sockets().values().sum(),
            games: state.games.iter().filter(|game| game.has(&self.member)).cloned().collect(),
            challenges: challenges.cloned().collect(),
            came: came
                .map(|(id, name)| ClubPlayer { id: id.clone(), name: Some(name.clone()) })
                .collect(),
            left: told.keys().filter(|id| !self.told_here.contains_key(*id)).cloned().collect(),
        })
    }
}

impl Drop for ClubFollower {
    fn drop(&mut self) {
        let mut sockets = self.feed.sockets();
        if let Some((member, count @ 2..)) = sockets.remove_entry(&self.member) {
            sockets.insert(member, count - 1);
        }
    }
}
