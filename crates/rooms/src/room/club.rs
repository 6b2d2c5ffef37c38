//! What sets a club's room apart: it seats members, and a tournament limits what they may do.

use damier_rules::Colour;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Command, Offer, Player, Refusal, Room};
use crate::TokenHash;

/// It holds no token and no name, so that a link can be replaced and a member renamed or erased.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubSeats {
    pub club: String,
    pub white: String,
    pub black: String,
    pub tournament: Option<TournamentPolicy>,
}

/// A tournament's game cannot be aborted, and no move is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentPolicy {
    /// Each side has this long for its first move, from the room's opening or the other's move.
    /// Whoever takes longer loses, with the reason `abandoned`.
    pub first_move_seconds: u32,
    /// No draw can be offered until each side has made this many moves.
    pub moves_before_draw: u32,
}

impl ClubSeats {
    pub fn member(&self, side: Colour) -> &str {
        if side == Colour::White { &self.white } else { &self.black }
    }

    pub(super) fn player(&self, side: Colour) -> Player {
        Player { token: TokenHash::of_member(self.member(side)), name: None }
    }
}

impl Room {
    /// `None` in a friend room.
    pub fn club(&self) -> Option<&ClubSeats> {
        self.club.as_deref()
    }

    pub(super) fn policy(&self) -> Option<TournamentPolicy> {
        self.club()?.tournament
    }

    /// A club has its members' names, and begins each of its games itself.
    pub(super) fn check_club_rules(&self, command: &Command) -> Result<(), Refusal> {
        if self.club.is_none() {
            return Ok(());
        }
        let early = |moves: u32| self.game.routes().len() / 2 < moves as usize;
        match (command, self.policy()) {
            (Command::Name { .. } | Command::Offer { offer: Offer::Rematch }, _) => {
                Err(Refusal::NotInClubGame)
            }
            (Command::Abort | Command::Offer { offer: Offer::TakeBack }, Some(_)) => {
                Err(Refusal::NotInTournament)
            }
            (Command::Offer { offer: Offer::Draw }, Some(policy))
                if self.ending.is_none() && early(policy.moves_before_draw) =>
            {
                Err(Refusal::TooEarlyForDraw { moves: policy.moves_before_draw })
            }
            _ => Ok(()),
        }
    }
}
