//! What time alone does to a room: outages, the wait for a player's return, and the flag.

use damier_rules::Colour;

use super::{Clock, ClockReading, Event, Moment, Outage, Room, Sender};
use crate::{Millis, limits};

impl Room {
    /// What time alone has brought about. Append these, one by one, before deciding anything else.
    /// `connected` tells whether a side has a socket on this server.
    pub fn due(
        &self,
        moment: &Moment,
        sender: Option<&Sender>,
        connected: impl Fn(Colour) -> bool,
    ) -> Option<Event> {
        let clock = self.timer()?;
        let running = clock.running()?;
        let mover = sender.filter(|sender| sender.side == running);
        if let Some(&span) = clock.charged(&moment.outages).first() {
            let wait = if connected(running) || clock.left(running, span.began) <= 0 {
                0
            } else if mover.is_some() {
                (moment.now - span.ended).clamp(0, limits::RETURN)
            } else {
                limits::RETURN
            };
            return Some(Event::Outage { span, wait });
        }
        if clock.waits(moment.now).is_some() {
            let back = connected(running) || mover.is_some();
            let span = Outage { began: moment.now, ended: moment.now };
            return back.then_some(Event::Outage { span, wait: 0 });
        }
        let runs_out_at = clock.runs_out_at()?;
        let flagged = match mover {
            Some(mover) => moment.now >= runs_out_at + mover.forgiven_lag(),
            // Anyone else must wait for a move that may be on its way, or held up by the database.
            None => moment.now >= runs_out_at + limits::LAG && moment.confirmed >= runs_out_at,
        };
        flagged.then_some(Event::Flagged)
    }

    /// Gives back the time in which the commit that began this turn was under way.
    pub fn refund(&self, commit: Outage) -> Option<Event> {
        let charged = !self.timer()?.charged(&[commit]).is_empty();
        charged.then_some(Event::Outage { span: commit, wait: 0 })
    }

    /// Stops the clock of a side whose own server has been silent for `span`, until it is back.
    pub fn await_return(&self, side: Colour, span: Outage) -> Option<Event> {
        let clock = self.timer().filter(|clock| clock.running() == Some(side))?;
        let charged = clock.waits(span.ended).is_none() && clock.left(side, span.began) > 0;
        charged.then_some(Event::Outage { span, wait: limits::RETURN })
    }

    /// The clocks as they will stand once the log has caught up with a slow commit, with the
    /// moment's outages, and with one that has lasted since `stopped_at`.
    pub fn read_clock(
        &self,
        moment: &Moment,
        slow_commit: Option<Outage>,
        stopped_at: Option<Millis>,
    ) -> Option<ClockReading> {
        Some(read(self.clock?, moment, slow_commit, stopped_at))
    }

    /// The same for the time that a tournament gives for a first move, until both have moved.
    pub fn read_first_move(
        &self,
        moment: &Moment,
        slow_commit: Option<Outage>,
        stopped_at: Option<Millis>,
    ) -> Option<ClockReading> {
        Some(read(self.first_move?, moment, slow_commit, stopped_at))
    }
}

fn read(
    mut clock: Clock,
    moment: &Moment,
    slow_commit: Option<Outage>,
    stopped_at: Option<Millis>,
) -> ClockReading {
    for outages in [slow_commit.as_slice(), &moment.outages] {
        for &outage in clock.charged(outages) {
            clock.skip(outage, 0);
        }
    }
    match stopped_at {
        Some(then) => ClockReading { running: None, waits: None, ..clock.read(then) },
        None => clock.read(moment.now),
    }
}
