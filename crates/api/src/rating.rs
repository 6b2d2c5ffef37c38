//! A player's rating, by Glicko-2, worked out afresh from their games against the rungs.

use damier_engine::Rung;
use serde::{Deserialize, Serialize};
pub use skillratings::Outcomes;
pub use skillratings::glicko2::Glicko2Rating;
use skillratings::glicko2::{Glicko2Config, glicko2};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::ladder::read_rung;
use crate::{Context, Error};

/// Wider than Glicko's usual 350, since the ladder spans over 2,000 points.
const NEWCOMER_DEVIATION: f64 = 500.0;
/// Above this a rating is provisional.
const SETTLED_DEVIATION: f64 = 110.0;
const RUNG_DEVIATION: f64 = 30.0;
/// Wild results can feed the volatility until it overflows.
const MOST_VOLATILITY: f64 = 0.1;
/// What a day without games adds to the deviation's square.
const VARIANCE_A_DAY: f64 = 60.0;
const DAY_MILLIS: f64 = 86_400_000.0;
const LOWEST_RATING: f64 = 100.0;
const MOST_ABOVE_MASTER: f64 = 400.0;

/// A newcomer's first wins in a row say only that they are stronger. For up to this many the
/// deviation stays wide, and the rung on offer runs ahead of the rating.
const PLACEMENT_WINS: usize = 10;
const LEAD_A_WIN: f64 = 100.0;
const MOST_LEAD: f64 = 300.0;

#[derive(Deserialize, TS, ToSchema)]
pub struct RatingRequest {
    /// Oldest first.
    games: Vec<RatedGame>,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct RatedGame {
    rung: u8,
    outcome: RatedOutcome,
    /// Milliseconds since 1970.
    at: f64,
}

/// For the player.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RatedOutcome {
    Win,
    Draw,
    Loss,
}

#[derive(Serialize, TS, ToSchema)]
pub struct RatingPoint {
    rating: u16,
    deviation: u16,
}

impl From<Glicko2Rating> for RatingPoint {
    fn from(player: Glicko2Rating) -> Self {
        Self { rating: whole(player.rating), deviation: whole(player.deviation) }
    }
}

#[derive(Serialize, TS, ToSchema)]
pub struct Rating {
    /// After each game.
    history: Vec<RatingPoint>,
    /// On Damier's own scale. A newcomer has Beginner's.
    rating: u16,
    /// It still rests on few games.
    provisional: bool,
    /// The rung that should be even.
    next_rung: u8,
}

pub fn rate(_: &Context, RatingRequest { games }: RatingRequest) -> Result<Rating, Error> {
    let first_wins = games.iter().take_while(|game| game.outcome == RatedOutcome::Win);
    let placement_wins = first_wins.take(PLACEMENT_WINS).count();
    let mut player = rated_as(Rung::BEGINNER, NEWCOMER_DEVIATION);
    let (mut history, mut next_rung) = (Vec::with_capacity(games.len()), Rung::BEGINNER);
    for (index, game) in games.iter().enumerate() {
        let idle_millis = game.at - games[index.saturating_sub(1)].at;
        player = after_game(after_pause(player, idle_millis), read_rung(game.rung)?, game.outcome);
        let mut lead = 0.0;
        if index < placement_wins {
            player.deviation = NEWCOMER_DEVIATION;
            lead = (LEAD_A_WIN * index as f64).min(MOST_LEAD);
        }
        let even = nearest_rung(player.rating + lead);
        next_rung = match game.outcome {
            RatedOutcome::Win => even.max(next_rung),
            RatedOutcome::Draw => even,
            RatedOutcome::Loss => even.min(next_rung),
        };
        history.push(player.into());
    }
    Ok(Rating {
        history,
        rating: whole(player.rating),
        provisional: is_provisional(player),
        next_rung: next_rung.number(),
    })
}

fn rated_as(rung: Rung, deviation: f64) -> Glicko2Rating {
    Glicko2Rating { rating: rung.rating().into(), deviation, ..Glicko2Rating::new() }
}

pub fn is_provisional(player: Glicko2Rating) -> bool {
    player.deviation > SETTLED_DEVIATION
}

pub fn after_pause(player: Glicko2Rating, millis: f64) -> Glicko2Rating {
    let variance = player.deviation.powi(2) + VARIANCE_A_DAY * millis.max(0.0) / DAY_MILLIS;
    Glicko2Rating { deviation: variance.sqrt().min(NEWCOMER_DEVIATION), ..player }
}

fn after_game(player: Glicko2Rating, rung: Rung, outcome: RatedOutcome) -> Glicko2Rating {
    let outcome = match outcome {
        RatedOutcome::Win => Outcomes::WIN,
        RatedOutcome::Draw => Outcomes::DRAW,
        RatedOutcome::Loss => Outcomes::LOSS,
    };
    after_result(player, rated_as(rung, RUNG_DEVIATION), outcome)
}

pub(crate) fn after_result(
    player: Glicko2Rating,
    opponent: Glicko2Rating,
    outcome: Outcomes,
) -> Glicko2Rating {
    let highest = f64::from(Rung::MASTER.rating()) + MOST_ABOVE_MASTER;
    after_result_up_to(highest, player, opponent, outcome)
}

pub fn after_result_up_to(
    highest: f64,
    player: Glicko2Rating,
    opponent: Glicko2Rating,
    outcome: Outcomes,
) -> Glicko2Rating {
    let (player, _) = glicko2(&player, &opponent, &outcome, &Glicko2Config::new());
    Glicko2Rating {
        rating: player.rating.clamp(LOWEST_RATING, highest),
        volatility: player.volatility.min(MOST_VOLATILITY),
        ..player
    }
}

fn nearest_rung(rating: f64) -> Rung {
    Rung::all().min_by_key(|rung| rung.rating().abs_diff(whole(rating))).expect("there are rungs")
}

pub fn whole(points: f64) -> u16 {
    points.round() as u16
}
