//! A club's rooms: opening them, and who may enter.

use std::sync::Arc;

use damier_rooms::{ClubSeats, RoomId, TimeControl, TokenHash, TournamentPolicy};
use damier_rules::{Colour, Rules};
use tokio::sync::watch;

use crate::feed::{ClubState, Feed};
use crate::{ClubGame, ClubReason, Clubs, Result, Role};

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

/// What a token finds in a club's room.
pub struct RoomAccess {
    token: TokenHash,
    /// What the room knows this player by. `None` for those who watch.
    pub seat: Option<TokenHash>,
    pub game: ClubGame,
    club_has_chat: bool,
}

impl RoomAccess {
    /// `None` for a member who has been erased.
    pub fn name(&self, side: Colour) -> Option<&str> {
        let player = if side == Colour::White { &self.game.white } else { &self.game.black };
        player.name.as_deref()
    }

    /// An erased member's lines may still be in memory, so their rooms have no chat.
    pub fn has_chat(&self) -> bool {
        self.club_has_chat && Colour::ALL.into_iter().all(|side| self.name(side).is_some())
    }

    fn holds_in(&self, state: &ClubState) -> bool {
        let players = [&self.game.white, &self.game.black];
        state.tokens.contains(&self.token.to_hex())
            && state.chat == self.club_has_chat
            && players.iter().all(|player| state.names.get(&player.id) == player.name.as_ref())
    }
}

/// Tells a room's socket when to ask for its access again.
pub struct AccessWatcher {
    _feed: Arc<Feed>,
    state: watch::Receiver<Option<Arc<ClubState>>>,
}

impl AccessWatcher {
    /// Waits until the token, a name or the club's chat may have changed.
    pub async fn outdated(&mut self, access: &RoomAccess) {
        while self.state.changed().await.is_ok() {
            if self.state.borrow().as_ref().is_some_and(|state| !access.holds_in(state)) {
                return;
            }
        }
    }
}

impl Clubs {
    pub async fn admit_to_room(
        &self,
        room: RoomId,
        seats: &ClubSeats,
        token: Option<TokenHash>,
    ) -> Result<RoomAccess> {
        let identity = self.identify(token).await?;
        let token =
            token.filter(|_| identity.club == seats.club).ok_or(ClubReason::NotOfThisClub)?;
        if identity.role == Role::Wall && seats.tournament.is_none() {
            return Err(ClubReason::OnlyWatching.into());
        }
        let game = self.game_in(room.as_str()).await?.ok_or(damier_rooms::Refusal::NoSuchRoom)?;
        let plays = [&seats.white, &seats.black].contains(&&identity.member);
        let seat = plays.then(|| TokenHash::of_member(&identity.member));
        Ok(RoomAccess { token, seat, game, club_has_chat: self.club(&seats.club).await?.chat })
    }

    pub fn watch_access(&self, club: &str) -> AccessWatcher {
        let feed = self.feeds.of(club);
        let mut state = feed.state.subscribe();
        // The access may be older than the state that the feed has.
        state.mark_changed();
        AccessWatcher { _feed: feed, state }
    }
}
