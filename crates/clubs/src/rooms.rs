//! A club's rooms.

use damier_rooms::{ClubSeats, RoomId, TimeControl, TournamentPolicy};
use damier_rules::Rules;

use crate::{Clubs, Result};

pub struct NewClubRoom {
    pub id: RoomId,
    pub club: String,
    /// A member's id.
    pub white: String,
    pub black: String,
    pub rules: Rules,
    pub clock: Option<TimeControl>,
    pub tournament: Option<TournamentPolicy>,
}

impl Clubs {
    /// Any server may repeat it. Rooms that are opened side by side share commits.
    pub async fn open_room(&self, new: NewClubRoom) -> Result<()> {
        let NewClubRoom { id, club, white, black, rules, clock, tournament } = new;
        let seats = ClubSeats { club, white, black, tournament };
        Ok(self.rooms.open_for_club(id, seats, rules, clock).await?)
    }

    /// Ends a game that an organiser has decided, with no winner and the reason `aborted`. It does
    /// nothing to a game that has ended, or to a room that does not exist.
    pub async fn close_room(&self, id: RoomId) -> Result<()> {
        match self.rooms.stop(id).await {
            Err(damier_rooms::Refusal::NoSuchRoom) => Ok(()),
            outcome => Ok(outcome?),
        }
    }
}
