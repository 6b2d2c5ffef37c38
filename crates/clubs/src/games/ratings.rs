//! The club rating, by Glicko-2. It is never stored: it follows from the results as they stand, so a
//! corrected result corrects it and no game counts twice.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use damier_api::Nothing;
use damier_api::rating::{
    Glicko2Rating, Outcomes, after_pause, after_result_up_to, is_provisional, whole,
};
use damier_rooms::Millis;
use serde::Serialize;
use tokio::sync::Mutex;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{RESULT, WITH_ENDINGS};
use crate::members::Member;
use crate::{Caller, ClubReason, Clubs, Refusal, Result, limits};

/// For a member who was given no rating.
const NEWCOMER: (f64, f64) = (1000.0, 350.0);
/// A given rating is trusted more.
const GIVEN_DEVIATION: f64 = 150.0;
const CLUBS_KEPT: usize = 16;

#[derive(Clone, Serialize, TS, ToSchema)]
pub(crate) struct RatedMember {
    pub id: String,
    name: String,
    /// Null for a member who was given none, and has no game that counts.
    pub rating: Option<u32>,
    /// It still rests on few games.
    provisional: bool,
    /// These three count rated games.
    wins: u32,
    draws: u32,
    losses: u32,
}

impl RatedMember {
    pub(super) fn has_played(&self) -> bool {
        self.wins + self.draws + self.losses > 0
    }
}

pub struct Ratings {
    /// The highest first.
    list: Vec<RatedMember>,
    /// White's and Black's, by the game's id.
    changes: HashMap<String, [i32; 2]>,
}

/// Its id, White, Black, the result and the time.
type RatedGame = (String, String, String, String, Millis);

#[derive(Clone, Copy)]
struct Form {
    glicko: Glicko2Rating,
    last_played: Option<Millis>,
    /// By the points scored: losses, draws and wins.
    tally: [u32; 3],
}

impl Form {
    fn new(given: Option<u32>) -> Self {
        let (rating, deviation) = given.map_or(NEWCOMER, |it| (it.into(), GIVEN_DEVIATION));
        let glicko = Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
        Self { glicko, last_played: None, tally: [0; 3] }
    }

    fn at(&self, time: Millis) -> Glicko2Rating {
        after_pause(self.glicko, (time - self.last_played.unwrap_or(time)) as f64)
    }

    /// Gives the change in the rating.
    fn score(&mut self, points: usize, opponent: Glicko2Rating, time: Millis) -> i32 {
        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][points];
        let before = self.at(time);
        self.glicko = after_result_up_to(limits::HIGHEST_RATING.into(), before, opponent, outcome);
        self.last_played = Some(time);
        self.tally[points] += 1;
        i32::from(whole(self.glicko.rating)) - i32::from(whole(before.rating))
    }
}

impl Ratings {
    /// An erased member counts as one who was given no rating.
    fn work_out(members: Vec<Member>, mut games: Vec<RatedGame>) -> Self {
        games.sort_unstable_by(|one, other| (one.4, &one.0).cmp(&(other.4, &other.0)));
        let mut forms: HashMap<_, _> =
            members.iter().map(|it| (it.id.clone(), Form::new(it.rating))).collect();
        let mut changes = HashMap::with_capacity(games.len());
        for (id, white, black, result, time) in games {
            let Some(points) = ["0-2", "1-1", "2-0"].iter().position(|it| *it == result) else {
                continue;
            };
            let [mut first, mut second] =
                [&white, &black].map(|id| forms.get(id).copied().unwrap_or(Form::new(None)));
            let before = [first.at(time), second.at(time)];
            let change =
                [first.score(points, before[1], time), second.score(2 - points, before[0], time)];
            changes.insert(id, change);
            forms.extend([(white, first), (black, second)]);
        }
        let rated = |member: Member| {
            let Form { glicko, last_played, tally: [losses, draws, wins] } = forms[&member.id];
            let rating = last_played.map(|_| whole(glicko.rating).into()).or(member.rating);
            let provisional = is_provisional(glicko);
            RatedMember {
                id: member.id,
                name: member.name,
                rating,
                provisional,
                wins,
                draws,
                losses,
            }
        };
        let mut list: Vec<_> = members.into_iter().map(rated).collect();
        list.sort_by_key(|member| Reverse(member.rating));
        Self { list, changes }
    }

    /// `None` for a member who was given none, and has no game that counts.
    pub fn of(&self, member: &str) -> Option<u32> {
        self.member(member)?.rating
    }

    pub(crate) fn member(&self, id: &str) -> Option<&RatedMember> {
        self.list.iter().find(|member| member.id == id)
    }

    pub(super) fn changes(&self, game: &str) -> Option<[i32; 2]> {
        self.changes.get(game).copied()
    }
}

/// The club's revision, and how many of its lobby's games have ended since that rose.
type Stamp = (i64, i64);
type Slot = Arc<Mutex<Option<(Stamp, Arc<Ratings>)>>>;

/// The ratings of the clubs that were asked for last.
#[derive(Default)]
pub(crate) struct RatingCache(Mutex<VecDeque<(String, Slot)>>);

impl RatingCache {
    async fn slot(&self, club: &str) -> Slot {
        let mut slots = self.0.lock().await;
        let known = slots.iter().position(|(id, _)| id == club).and_then(|at| slots.remove(at));
        slots.push_front(known.unwrap_or_else(|| (club.to_owned(), Slot::default())));
        slots.truncate(CLUBS_KEPT);
        slots[0].1.clone()
    }
}

impl Clubs {
    /// Worked out once for each change to the club, however many ask. Not for use within a change.
    pub async fn ratings(&self, club: &str) -> Result<Arc<Ratings>> {
        let slot = self.rating_cache.slot(club).await;
        let sql = "SELECT revision, (SELECT count(*) FROM lobby_games
                JOIN games ON games.room = lobby_games.room WHERE club = $1)
            FROM clubs WHERE id = $1";
        let stamp = async || {
            let row = self.read_one::<Stamp>(sql, args![club]).await?;
            row.ok_or_else(|| Refusal::from(ClubReason::NotOfThisClub))
        };
        let asked_at = stamp().await?;
        let mut kept = slot.lock().await;
        // Those who waited while it was worked out take it, so a busy club cannot starve them.
        if let Some((_, ratings)) = kept.as_ref().filter(|(made_at, _)| *made_at >= asked_at) {
            return Ok(ratings.clone());
        }
        let made_at = stamp().await?;
        let sql = format!(
            "SELECT id, white, black, {RESULT}, coalesce(ended_at, began_at) FROM {WITH_ENDINGS}
            WHERE club = $1 AND ({RESULT}) IS NOT NULL"
        );
        let (members, games) = (self.members(club).await?, self.read(&sql, args![club]).await?);
        let ratings = tokio::task::spawn_blocking(|| Ratings::work_out(members, games)).await;
        let ratings = Arc::new(ratings.map_err(Refusal::damaged)?);
        *kept = Some((made_at, ratings.clone()));
        Ok(ratings)
    }
}

pub(crate) async fn list(by: Caller, _: Nothing) -> Result<Vec<RatedMember>> {
    let ratings = by.clubs.ratings(&by.club).await?;
    Ok(ratings.list.iter().filter(|member| member.has_played()).cloned().collect())
}
