//! One member's offer of a game to another. A member has one challenge out at a time.

use damier_api::Nothing;
use damier_rooms::{Millis, TimeControl};
use damier_rules::Colour;
use serde::{Deserialize, Serialize};
use strum::EnumString;
use ts_rs::TS;
use utoipa::ToSchema;

use super::games::{self, BegunGame, NewClubGame};
use super::{clock_of, columns_of};
use crate::club::Done;
use crate::games::ClubPlayer;
use crate::{Caller, ClubReason, Clubs, Refusal, Result, limits, random_id};

/// How long after its expiry a challenge still tells its maker what became of it.
pub(super) const AFTERMATH: Millis = 10 * 60 * 1000;

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct NewChallenge {
    /// A member's id.
    opponent: String,
    /// The challenger's side. By default it is drawn by lot.
    #[ts(type = "Colour | null", optional)]
    #[schema(value_type = Option<String>)]
    colour: Option<Colour>,
    /// By default the game has no clocks.
    clock: Option<TimeControl>,
}

#[derive(Clone, PartialEq, Serialize, TS, ToSchema)]
pub struct Challenge {
    /// Once it is accepted, this is the id of the room.
    id: String,
    challenger: ClubPlayer,
    opponent: ClubPlayer,
    /// The challenger's side, or null for a draw by lot.
    #[ts(type = "Colour | null")]
    #[schema(value_type = Option<String>)]
    colour: Option<Colour>,
    clock: Option<TimeControl>,
    state: ChallengeState,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS, ToSchema, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum ChallengeState {
    Open,
    Declined,
    Expired,
}

type Text = Option<String>;
type Row = (String, String, Text, String, Text, Text, Option<i64>, Option<i64>, String);

impl Challenge {
    fn of(row: Row) -> Result<Self> {
        let (id, challenger, name, opponent, opponents_name, colour, initial, increment, state) =
            row;
        Ok(Self {
            id,
            challenger: ClubPlayer { id: challenger, name },
            opponent: ClubPlayer { id: opponent, name: opponents_name },
            colour: colour.and_then(|colour| colour.parse().ok()),
            clock: clock_of(initial, increment),
            state: state.parse().map_err(Refusal::damaged)?,
        })
    }

    fn awaits(&self, member: &str) -> bool {
        self.opponent.id == member && self.state == ChallengeState::Open
    }

    pub(crate) fn concerns(&self, member: &str) -> bool {
        self.challenger.id == member || self.awaits(member)
    }
}

impl Clubs {
    /// The oldest first.
    pub(crate) async fn challenges(&self, club: &str) -> Result<Vec<Challenge>> {
        let sql = "SELECT id, challenger, (SELECT name FROM members WHERE members.id = challenger),
                opponent, (SELECT name FROM members WHERE members.id = opponent),
                colour, initial, increment,
                CASE WHEN state = 'open' AND expires_at <= NOW_MS THEN 'expired' ELSE state END
            FROM challenges WHERE club = $1 AND expires_at + $2 > NOW_MS ORDER BY expires_at, id";
        self.read(sql, args![club, AFTERMATH]).await?.into_iter().map(Challenge::of).collect()
    }
}

/// A repeat gives the same challenge. Any other replaces it, under a new id, so that nobody accepts
/// terms that they have not seen.
pub(crate) async fn make(by: Caller, new: NewChallenge) -> Result<Challenge> {
    let NewChallenge { opponent, colour, clock } = new;
    let clock = clock.map(TimeControl::checked).transpose()?;
    let mut change = by.change().await?;
    games::require_free(&mut change, &by.club, [&by.member, &opponent]).await?;
    let sql = "DELETE FROM challenges WHERE challenger = $1
        RETURNING id, opponent, colour, initial, increment";
    let earlier = change.run::<(String, String, Text, _, _)>(sql, args![&by.member]).await?.pop();
    let side = colour.map(Colour::name);
    let same = earlier.filter(|(_, to, had, initial, increment)| {
        *to == opponent && had.as_deref() == side && clock_of(*initial, *increment) == clock
    });
    let id = same.map_or_else(random_id, |(id, ..)| id);
    let (initial, increment) = columns_of(clock);
    let sql = "INSERT INTO challenges
            (id, club, challenger, opponent, colour, initial, increment, state, expires_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, 'open', NOW_MS + $8)
        RETURNING id, challenger, (SELECT name FROM members WHERE members.id = $3),
            opponent, (SELECT name FROM members WHERE members.id = $4),
            colour, initial, increment, state";
    let wait = limits::CHALLENGE_WAIT;
    let args = args![&id, &by.club, &by.member, &opponent, side, initial, increment, wait];
    let made = Challenge::of(change.run(sql, args).await?.remove(0))?;
    change.commit().await?;
    Ok(made)
}

/// A repeat gives the same game.
pub(crate) async fn accept(by: Caller, _: Nothing) -> Result<BegunGame> {
    let mut change = by.change().await?;
    let sql = "SELECT challenger, colour, initial, increment FROM challenges
        WHERE id = $1 AND opponent = $2 AND state = 'open' AND expires_at > NOW_MS";
    let open = change.run::<(String, Text, _, _)>(sql, args![&by.id, &by.member]).await?.pop();
    if let Some((challenger, colour, initial, increment)) = open {
        let (mut white, mut black) = (challenger, by.member.clone());
        if colour.map_or_else(rand::random, |colour| colour == Colour::Black.name()) {
            std::mem::swap(&mut white, &mut black);
        }
        let game = NewClubGame { white, black, clock: clock_of(initial, increment) };
        games::insert(&mut change, &by.club, &by.id, &game).await?;
        change.commit().await?;
    } else {
        drop(change);
        let begun = by.clubs.game_in(&by.id).await?.filter(|game| game.has(&by.member));
        begun.ok_or(ClubReason::NoSuchChallenge)?;
    }
    by.clubs.open_lobby_rooms(&by.club).await?;
    Ok(BegunGame { room: by.id })
}

/// The opponent declines it, or its maker withdraws it.
pub(crate) async fn decline(by: Caller, _: Nothing) -> Result<Done> {
    let mut change = by.change().await?;
    let mut changed = Vec::<()>::new();
    for sql in [
        "DELETE FROM challenges WHERE id = $1 AND challenger = $2 RETURNING id",
        "UPDATE challenges SET state = 'declined' WHERE id = $1 AND opponent = $2 RETURNING id",
    ] {
        changed.extend(change.run::<()>(sql, args![&by.id, &by.member]).await?);
    }
    if changed.is_empty() {
        return Err(ClubReason::NoSuchChallenge.into());
    }
    change.commit().await?;
    Ok(Done {})
}
