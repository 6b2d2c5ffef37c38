//! A room as a pure state machine: `decide` turns a command into an event, `apply` folds it in.

mod apply;
mod clock;
mod club;
mod command;
mod decide;
mod ending;
mod event;
mod refusal;
mod text;
mod timing;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use damier_rules::{Colour, Game};

use self::clock::Clock;
pub use self::clock::{ClockReading, Moment, Outage, TimeControl};
pub use self::club::{ClubSeats, TournamentPolicy};
pub use self::command::{Command, Offer, Request, Sender};
pub use self::ending::{Ending, Reason};
pub use self::event::{Event, Player, Record, Score, Setup};
pub use self::refusal::{Refusal, RoomReason};
pub use self::text::line;
use crate::{Millis, RoomId, TokenHash, limits};

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BySide<T>([T; 2]);

impl<T> Index<Colour> for BySide<T> {
    type Output = T;

    fn index(&self, side: Colour) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Colour> for BySide<T> {
    fn index_mut(&mut self, side: Colour) -> &mut T {
        &mut self.0[side as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine {
    pub by: Colour,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct OpenOffer {
    by: Colour,
    /// The number of the event that made it.
    seq: u32,
}

/// The plies before the clocks start and the game counts: each side's first.
const OPENING_PLIES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    seq: u32,
    created_at: Millis,
    changed_at: Millis,
    game: Game,
    /// The number of the event that played each ply now on the board.
    ply_seqs: Vec<u32>,
    times_after_moves: Vec<Millis>,
    players: BySide<Option<Player>>,
    acted_at: BySide<Millis>,
    requests: BySide<u32>,
    clock: Option<Clock>,
    /// Times a tournament game's first moves, and is gone after them.
    first_move: Option<Clock>,
    club: Option<Arc<ClubSeats>>,
    offers: [Option<OpenOffer>; 3],
    /// The number of each side's latest event that changed the board.
    board_seqs: BySide<u32>,
    chat: Vec<ChatLine>,
    /// The id of every line said, erased ones too.
    line_ids: BySide<Vec<Option<u32>>>,
    /// The number of the latest event that erased chat.
    erased_seq: u32,
    is_rematch: bool,
    previous: Option<RoomId>,
    earlier_games: Score,
    ending: Option<Ending>,
    /// The number and time of the event that ended the game.
    ended_by: Option<(u32, Millis)>,
    rematched: bool,
}

impl Room {
    /// The number of events so far.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn created_at(&self) -> Millis {
        self.created_at
    }

    pub fn changed_at(&self) -> Millis {
        self.changed_at
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The number and time of the event that ended the game.
    pub(crate) fn ended_by(&self) -> Option<(u32, Millis)> {
        self.ended_by
    }

    /// The ending, if the latest event brought it about. That event's record stores it.
    pub fn new_ending(&self) -> Option<Ending> {
        self.ending.filter(|_| self.ended_by.is_some_and(|(seq, _)| seq == self.seq))
    }

    pub fn player(&self, side: Colour) -> Option<&Player> {
        self.players[side].as_ref()
    }

    pub fn seat_of(&self, token: TokenHash) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&side| self.player(side).is_some_and(|by| by.token == token))
    }

    pub fn free_seat(&self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&side| self.players[side].is_none())
    }

    /// The side whose offer of this kind is open.
    pub fn offered(&self, offer: Offer) -> Option<Colour> {
        self.offers[offer as usize].map(|open| open.by)
    }

    /// Whether the players have moved on to the next room.
    pub fn rematched(&self) -> bool {
        self.rematched
    }

    /// How many plies of the game as it stood after event `seq` are still on the board.
    pub fn plies_kept_since(&self, seq: u32) -> usize {
        self.ply_seqs.partition_point(|&played| played <= seq)
    }

    pub fn chat(&self) -> &[ChatLine] {
        &self.chat
    }

    /// Whether lines have left the chat after event `seq`.
    pub fn chat_erased_since(&self, seq: u32) -> bool {
        self.erased_seq > seq
    }

    pub(crate) fn is_rematch(&self) -> bool {
        self.is_rematch
    }

    /// The room that this one is the rematch of, if that is known.
    pub(crate) fn previous(&self) -> Option<RoomId> {
        self.previous
    }

    /// The score of the series, with this game once it has ended.
    pub fn score(&self) -> Score {
        let mut score = self.earlier_games;
        match self.ending {
            None | Some(Ending { reason: Reason::Aborted, .. }) => {}
            Some(Ending { winner: Some(Colour::White), .. }) => score.white += 1,
            Some(Ending { winner: Some(Colour::Black), .. }) => score.black += 1,
            Some(Ending { winner: None, .. }) => score.draws += 1,
        }
        score
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.map(|clock| clock.control)
    }

    /// The side whose turn is being timed.
    pub fn running(&self) -> Option<Colour> {
        self.timer()?.running()
    }

    /// The clock whose flag can fall next.
    fn timer(&self) -> Option<Clock> {
        self.first_move.or(self.clock)
    }

    pub fn time_left(&self, side: Colour, now: Millis) -> Option<Millis> {
        self.clock.map(|clock| clock.left(side, now).max(0))
    }

    /// What the mover had left after each ply on the board. Empty in a game without clocks.
    pub fn times_after_moves(&self) -> &[Millis] {
        &self.times_after_moves
    }

    pub fn can_abort(&self) -> bool {
        self.ending.is_none() && !self.under_way() && self.policy().is_none()
    }

    /// Whether each side has made its first move.
    fn under_way(&self) -> bool {
        self.ply_seqs.len() >= OPENING_PLIES
    }

    /// When `side` may claim the win from an opponent who has been away since `gone_since`.
    pub fn claimable_at(&self, side: Colour, gone_since: Millis) -> Option<Millis> {
        let wait = self.clock.map_or(limits::UNTIMED_ABSENCE, |_| limits::TIMED_ABSENCE);
        let in_play = self.ending.is_none() && self.under_way();
        in_play.then(|| gone_since.max(self.acted_at[!side]) + wait)
    }

    /// When the room lapses, while it still waits for its second player.
    pub fn expires_at(&self) -> Option<Millis> {
        self.free_seat().map(|_| self.created_at + limits::UNJOINED)
    }

    /// When the running clock's flag falls, if no move comes.
    pub fn flag_at(&self) -> Option<Millis> {
        Some(self.timer()?.runs_out_at()? + limits::LAG)
    }
}
