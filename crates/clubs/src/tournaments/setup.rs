//! Making, renaming and deleting a tournament.

use std::collections::BTreeMap;

use damier_api::Nothing;
use damier_coach::read_rules;
use damier_rooms::{RoomId, TimeControl};
use damier_rules::Rules;
use damier_tournaments::{Keizer, MemberId, Player, Setup, Share, System, TieBreak, Tournament};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Stored;
use super::log::append;
use super::views::{SystemName, TournamentView};
use crate::members::read_name;
use crate::{Caller, ClubReason, Result, json, limits, random_id};

const FIRST_MOVE_MINUTES: u32 = 10;
const KEIZER_ROUNDS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TournamentBoards")]
#[schema(as = TournamentBoards)]
pub(crate) enum Boards {
    Online,
    Wooden,
}

/// How the games are played. It is stored, and never changes.
#[derive(Clone, Copy, Serialize, Deserialize, TS, ToSchema)]
pub(crate) struct Conditions {
    pub boards: Boards,
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    /// Online, a player who takes longer over their first move loses by forfeit.
    pub first_move_minutes: u32,
    /// Online, a draw can be agreed only once each player has made this many moves.
    pub moves_before_draw: u32,
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct NewTournament {
    name: String,
    system: SystemName,
    boards: Boards,
    /// In a round robin, their order gives the numbers in the Berger table.
    members: Vec<MemberId>,
    /// By default, in a Swiss two more than a knock-out takes, and in the Keizer system 20. A round
    /// robin has those of its table, or twice as many.
    rounds: Option<usize>,
    /// By default the club's.
    #[ts(type = "Rules", optional)]
    rules: Option<String>,
    clock: Option<TimeControl>,
    /// In their order. By default those that suit the system.
    tie_breaks: Option<Vec<TieBreak>>,
    keizer: Option<KeizerChoices>,
    /// From 1 to 20,160, which is two weeks. By default 10.
    first_move_minutes: Option<u32>,
    /// From 0, the default, to 100.
    moves_before_draw: Option<u32>,
    /// 12 random hexadecimal digits to be its id. With them, a repeat makes no second tournament.
    id: Option<String>,
}

/// The Keizer numbers that differ from the usual ones.
#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
struct KeizerChoices {
    top_value: Option<u32>,
    adds_own_value: Option<bool>,
    bye: Option<Share>,
    excused: Option<Share>,
    rounds_apart: Option<usize>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct TournamentId {
    id: String,
}

#[derive(Deserialize, TS, ToSchema)]
pub(crate) struct TournamentName {
    name: String,
}

impl NewTournament {
    fn conditions(&self, club_rules: Rules) -> Result<Conditions> {
        let first_move_minutes = self.first_move_minutes.unwrap_or(FIRST_MOVE_MINUTES);
        if !(1..=limits::FIRST_MOVE_MINUTES).contains(&first_move_minutes) {
            let message = say!("bad-first-move-time", most = limits::FIRST_MOVE_MINUTES);
            return Err(ClubReason::BadConditions.saying(message));
        }
        let moves_before_draw = self.moves_before_draw.unwrap_or(0);
        if moves_before_draw > limits::MOVES_BEFORE_DRAW {
            let message = say!("bad-moves-before-draw", most = limits::MOVES_BEFORE_DRAW);
            return Err(ClubReason::BadConditions.saying(message));
        }
        Ok(Conditions {
            boards: self.boards,
            rules: self.rules.as_deref().map_or(Ok(club_rules), read_rules)?,
            clock: self.clock.map(TimeControl::checked).transpose()?,
            first_move_minutes,
            moves_before_draw,
        })
    }

    fn system(&mut self) -> Result<System> {
        let (players, table) = (self.members.len(), System::rounds_to_meet_all(self.members.len()));
        Ok(match (self.system, self.rounds) {
            (SystemName::Swiss, None) => System::swiss(players),
            (SystemName::Swiss, Some(rounds)) => System::Swiss { rounds },
            (SystemName::RoundRobin, Some(rounds)) if rounds != table && rounds != 2 * table => {
                let message = say!("bad-table-rounds", once = table, twice = 2 * table);
                return Err(ClubReason::BadConditions.saying(message));
            }
            (SystemName::RoundRobin, rounds) => {
                System::RoundRobin { double: rounds == Some(2 * table) }
            }
            (SystemName::Keizer, rounds) => {
                let usual = Keizer::new(players, rounds.unwrap_or(KEIZER_ROUNDS));
                let chosen = self.keizer.take().unwrap_or_default();
                System::Keizer(Keizer {
                    top_value: chosen.top_value.unwrap_or(usual.top_value),
                    adds_own_value: chosen.adds_own_value.unwrap_or(usual.adds_own_value),
                    bye: chosen.bye.unwrap_or(usual.bye),
                    excused: chosen.excused.unwrap_or(usual.excused),
                    rounds_apart: chosen.rounds_apart.unwrap_or(usual.rounds_apart),
                    ..usual
                })
            }
        })
    }
}

/// These members, with the club ratings that seed them.
pub(super) async fn players(by: &Caller, members: &[MemberId]) -> Result<Vec<Player>> {
    let ratings = by.clubs.ratings(&by.club).await?;
    let player = |member: &MemberId| {
        let rating = ratings.member(&member.0).ok_or(ClubReason::NotAMember)?.rating;
        Ok(Player { member: member.clone(), rating })
    };
    members.iter().map(player).collect()
}

pub(crate) async fn create(by: Caller, mut request: NewTournament) -> Result<TournamentId> {
    let name = read_name(&request.name)?;
    let conditions = request.conditions(by.clubs.club(&by.club).await?.rules)?;
    let mut setup = Setup::new(request.system()?, players(&by, &request.members).await?);
    setup.tie_breaks = request.tie_breaks.unwrap_or(setup.tie_breaks);
    let first = Tournament::create(setup)?;
    let id = request.id.unwrap_or_else(random_id);
    id.parse::<RoomId>().map_err(|_| ClubReason::BadTournamentId)?;

    let mut change = by.change().await?;
    let sql = "SELECT club FROM tournaments WHERE id = $1";
    if let Some((club,)) = change.run::<(String,)>(sql, args![&id]).await?.pop() {
        let is_repeat = club == by.club;
        return if is_repeat {
            Ok(TournamentId { id })
        } else {
            Err(ClubReason::BadTournamentId.into())
        };
    }
    let sql = "SELECT count(*) FROM tournaments WHERE club = $1";
    if change.run::<(i64,)>(sql, args![&by.club]).await?[0].0 >= limits::TOURNAMENTS {
        let message = say!("too-many-tournaments", most = limits::TOURNAMENTS);
        return Err(ClubReason::TooManyTournaments.saying(message));
    }
    let sql = "INSERT INTO tournaments (id, club, name, conditions, progress, created_at)
        VALUES ($1, $2, $3, $4, '', NOW_MS)";
    change.write(sql, args![&id, &by.club, &name, &json(&conditions)]).await?;
    let (state, names) = (Tournament::open(&first)?, BTreeMap::new());
    let stored = Stored { id, club: by.club, revision: 0, name, conditions, state, names };
    append(&mut change, &stored, &[first]).await?;
    change.commit().await?;
    Ok(TournamentId { id: stored.id })
}

pub(crate) async fn rename(by: Caller, request: TournamentName) -> Result<TournamentView> {
    let name = read_name(&request.name)?;
    let mut change = by.change().await?;
    change.write("UPDATE tournaments SET name = $2 WHERE id = $1", args![&by.id, &name]).await?;
    change.commit().await?;
    Ok(TournamentView::of(&*by.clubs.tournament(&by.id).await?))
}

pub(crate) async fn delete(by: Caller, _: Nothing) -> Result<TournamentId> {
    let mut change = by.change().await?;
    crate::games::personal_data::delete_tournament(&mut change, &by.id).await?;
    for sql in [
        "DELETE FROM tournament_events WHERE tournament = $1",
        "DELETE FROM tournaments WHERE id = $1",
    ] {
        change.write(sql, args![&by.id]).await?;
    }
    change.commit().await?;
    Ok(TournamentId { id: by.id })
}
