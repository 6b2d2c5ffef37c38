use std::sync::Arc;

use damier_rules::{Colour, Game, Notation, Outcome};

use super::{
    BySide, ChatLine, Clock, Ending, Event, OPENING_PLIES, Offer, OpenOffer, Reason, Record,
    Refusal, Room, TimeControl,
};
use crate::{Millis, limits};

impl Room {
    /// The room that a log's first record opens.
    pub fn open(first: &Record) -> Result<Self, Refusal> {
        let Event::Created(setup) = &first.event else { return Err(Refusal::Damaged) };
        let players = match &setup.club {
            Some(seats) => Colour::ALL.map(|side| Some(seats.player(side))),
            None => [setup.white.clone(), setup.black.clone()],
        };
        let policy = setup.club.as_ref().and_then(|seats| seats.tournament);
        let first_move =
            policy.map(|policy| TimeControl { initial: policy.first_move_seconds, increment: 0 });
        let mut room = Self {
            seq: 1,
            created_at: first.at,
            changed_at: first.at,
            game: Game::from_position(setup.start, setup.rules),
            ply_seqs: Vec::new(),
            times_after_moves: Vec::new(),
            players: BySide(players),
            acted_at: BySide([first.at; 2]),
            requests: BySide::default(),
            clock: setup.clock.map(Clock::new),
            first_move: first_move.map(Clock::new),
            club: setup.club.clone().map(Arc::new),
            offers: [None; 3],
            board_seqs: BySide::default(),
            chat: Vec::new(),
            line_ids: BySide::default(),
            erased_seq: 0,
            is_rematch: setup.white.is_some() && setup.black.is_some(),
            previous: setup.previous,
            earlier_games: setup.score,
            ending: None,
            ended_by: None,
            rematched: false,
        };
        room.begin_turn();
        room.end_as_stored(first);
        Ok(room)
    }

    /// Folds in the next record. It fails only on an event that this room did not decide.
    pub fn apply(&mut self, record: &Record) -> Result<(), Refusal> {
        if self.ending.is_some() && record.ending.is_some() {
            return Err(Refusal::Damaged);
        }
        self.seq += 1;
        // Two servers may read the database's clock a little differently.
        self.changed_at = self.changed_at.max(record.at);
        if let Some(actor) = self.actor(&record.event) {
            self.acted_at[actor] = self.changed_at;
        }
        match record.event {
            Event::Created(_) => return Err(Refusal::Damaged),
            Event::Joined { by, ref player } => {
                self.players[by] = Some(player.clone());
                // Waiting for a friend elsewhere is no absence from the game.
                self.acted_at[!by] = self.changed_at;
            }
            Event::Named { by, ref name, erased } => {
                self.players[by].as_mut().ok_or(Refusal::Damaged)?.name.clone_from(name);
                if erased {
                    self.chat.retain(|line| line.by != by);
                    self.erased_seq = self.seq;
                } else {
                    self.requests[by] += 1;
                }
            }
            Event::Moved { ref route, lag } => self.moved(route, lag)?,
            Event::Offered { by, offer } => {
                self.offers[offer as usize] = Some(OpenOffer { by, seq: self.seq });
                self.requests[by] += 1;
            }
            Event::Declined { offer, .. } => self.offers[offer as usize] = None,
            Event::Accepted { by, offer, increments_returned } => {
                self.offers = [None; 3];
                match offer {
                    Offer::Draw => self.end(None, Reason::Agreement),
                    Offer::TakeBack => self.take_back(!by, increments_returned)?,
                    Offer::Rematch => self.rematched = true,
                }
            }
            Event::Resigned { by } => self.end(Some(!by), Reason::Resignation),
            Event::Aborted { .. } | Event::Stopped => self.end(None, Reason::Aborted),
            Event::Claimed { by } => self.end(Some(by), Reason::Abandoned),
            Event::Said { by, ref text, id } => {
                self.line_ids[by].push(id);
                if !text.is_empty() {
                    self.chat.push(ChatLine { by, text: text.clone() });
                }
            }
            Event::Outage { span, wait } => self.with_clock(|clock, _| clock.skip(span, wait)),
            Event::Flagged => {
                let never_moved = self.first_move.is_some();
                let reason = if never_moved { Reason::Abandoned } else { Reason::Time };
                self.end(Some(!self.game.position().turn()), reason);
            }
        }
        self.end_as_stored(record);
        Ok(())
    }

    /// A stored ending stands, whatever today's rules make of its event.
    fn end_as_stored(&mut self, record: &Record) {
        if let Some(Ending { winner, reason }) = record.ending {
            self.end(winner, reason);
        }
    }

    fn actor(&self, event: &Event) -> Option<Colour> {
        match *event {
            Event::Created(_) | Event::Outage { .. } | Event::Flagged | Event::Stopped => None,
            Event::Moved { .. } => Some(self.game.position().turn()),
            Event::Joined { by, .. }
            | Event::Named { by, .. }
            | Event::Offered { by, .. }
            | Event::Declined { by, .. }
            | Event::Accepted { by, .. }
            | Event::Resigned { by }
            | Event::Aborted { by }
            | Event::Claimed { by }
            | Event::Said { by, .. } => Some(by),
        }
    }

    fn moved(&mut self, route: &Notation, lag: Millis) -> Result<(), Refusal> {
        let mover = self.game.position().turn();
        self.game.play(route).map_err(|_| Refusal::Damaged)?;
        self.ply_seqs.push(self.seq);
        self.board_seqs[mover] = self.seq;
        self.offers[Offer::TakeBack as usize] = None;
        self.offers[Offer::Draw as usize].take_if(|open| open.by != mover);
        self.with_clock(|clock, now| clock.press(now - lag));
        self.times_after_moves.extend(self.time_left(mover, self.changed_at));
        self.begin_turn();
        Ok(())
    }

    /// The board goes back. Time that was spent stays spent.
    fn take_back(&mut self, asker: Colour, return_increments: bool) -> Result<(), Refusal> {
        let kept = self.last_ply_of(asker).ok_or(Refusal::Damaged)?;
        self.with_clock(Clock::stop);
        if let Some(clock) = self.clock.as_mut().filter(|_| return_increments) {
            let moves = self.game.positions().iter().zip(&self.times_after_moves);
            for (before, &after_move) in moves.skip(kept.max(OPENING_PLIES)) {
                clock.return_increment(before.turn(), after_move);
            }
        }
        self.ply_seqs.truncate(kept);
        self.times_after_moves.truncate(kept);
        while self.game.routes().len() > kept {
            self.game.undo();
        }
        self.board_seqs[!asker] = self.seq;
        self.begin_turn();
        Ok(())
    }

    fn begin_turn(&mut self) {
        let turn = self.game.position().turn();
        match self.game.outcome() {
            Some(Outcome::Win(winner)) => self.end(Some(winner), Reason::NoMoves),
            Some(Outcome::Draw(rule)) => self.end(None, Reason::Rule(rule)),
            None if self.ply_seqs.len() >= limits::PLIES => self.end(None, Reason::TooLong),
            None if self.under_way() => {
                self.first_move = None;
                self.with_clock(|clock, now| clock.start(turn, now));
            }
            None => {
                if let Some(first_move) = &mut self.first_move {
                    first_move.start(turn, self.changed_at);
                }
            }
        }
    }

    fn end(&mut self, winner: Option<Colour>, reason: Reason) {
        self.ending = Some(Ending { winner, reason });
        self.ended_by = Some((self.seq, self.changed_at));
        self.offers = [None; 3];
        self.first_move = None;
        self.with_clock(Clock::stop);
    }

    /// While first moves are timed, the game's own clock stands.
    fn with_clock(&mut self, change: impl FnOnce(&mut Clock, Millis)) {
        if let Some(clock) = self.first_move.as_mut().or(self.clock.as_mut()) {
            change(clock, self.changed_at);
        }
    }
}
