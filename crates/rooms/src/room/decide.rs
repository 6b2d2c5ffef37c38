use damier_rules::{Colour, Notation};

use super::{
    Command, Event, Moment, Offer, Player, Reason, Refusal, Room, Score, Sender, Setup, text,
};
use crate::{Millis, TokenHash, limits};

/// The event to append, or none where the command has already had its effect.
type Decision = Result<Option<Event>, Refusal>;

impl Player {
    pub fn new(token: TokenHash, name: &str) -> Result<Self, Refusal> {
        Ok(Self { token, name: text::name(name)? })
    }
}

impl Room {
    /// What time alone has brought about. Append these, one by one, before deciding anything else.
    pub fn due(&self, moment: &Moment, sender: Option<&Sender>) -> Option<Event> {
        let clock = self.clock?;
        let running = clock.running()?;
        if let Some(outage) = clock.first_charged(&moment.outages) {
            return Some(Event::Outage(outage));
        }
        // Anyone else must wait for a move that may be on its way.
        let mover = sender.filter(|sender| sender.side == running);
        let grace = mover.map_or(limits::LAG, |mover| forgiven(mover.lag));
        (moment.now >= clock.runs_out_at()? + grace).then_some(Event::Flagged)
    }

    pub fn decide_join(&self, player: &Player) -> Decision {
        if self.seat_of(player.token).is_some() {
            return Ok(None);
        }
        let by = self.free_seat().ok_or(Refusal::RoomFull)?;
        if self.ending.is_some_and(|ending| ending.reason == Reason::Aborted) {
            return Err(Refusal::GameOver);
        }
        Ok(Some(Event::Joined { by, player: player.clone() }))
    }

    pub fn decide(&self, sender: &Sender, command: &Command, now: Millis) -> Decision {
        let by = sender.side;
        match *command {
            Command::Move { ply, ref written } => self.play(sender, ply as usize, written),
            Command::Resign => self.in_play().map(|()| Some(Event::Resigned { by })),
            Command::Abort if self.ending.is_some() => Err(Refusal::GameOver),
            Command::Abort if self.under_way() => Err(Refusal::TooLateToAbort),
            Command::Abort => Ok(Some(Event::Aborted { by })),
            Command::Claim => self.claim(sender, now),
            Command::Offer { offer } => self.offer(by, offer),
            Command::Accept { offer } => self.accept(by, offer),
            Command::Decline { offer } => {
                Ok(self.offered(offer).map(|_| Event::Declined { by, offer }))
            }
            Command::Name { ref name } => self.rename(by, text::name(name)?),
            Command::Chat { ref text, id } => self.say(by, text::chat(text)?, id),
        }
    }

    /// The next room of the series: the same game and tokens, with the seats swapped.
    pub fn rematch(&self) -> Setup {
        let Score { white, black, draws } = self.score();
        Setup {
            rules: self.game.rules(),
            start: self.game.positions()[0],
            clock: self.time_control(),
            white: self.players[Colour::Black].clone(),
            black: self.players[Colour::White].clone(),
            score: Score { white: black, black: white, draws },
        }
    }

    fn play(&self, sender: &Sender, ply: usize, written: &str) -> Decision {
        let rules = self.game.rules();
        let resolved = || {
            let position = self.game.positions().get(ply).filter(|at| at.turn() == sender.side)?;
            position.resolve(rules, &written.parse().ok()?).ok()
        };
        if let Some(played) = self.game.routes().get(ply)
            && resolved().is_some_and(|route| route.to_move() == played.to_move())
        {
            return Ok(None);
        }
        if self.ending.is_some() {
            return Err(Refusal::GameOver);
        }
        let expected = self.game.routes().len();
        if ply != expected {
            return Err(Refusal::WrongPly { expected });
        }
        let position = self.game.position();
        if position.turn() != sender.side {
            return Err(Refusal::NotYourTurn);
        }
        let illegal = || Refusal::Illegal { position, rules, written: written.to_owned() };
        let route = Notation::from(&resolved().ok_or_else(illegal)?);
        Ok(Some(Event::Moved { route, lag: forgiven(sender.lag) }))
    }

    fn claim(&self, sender: &Sender, now: Millis) -> Decision {
        self.in_play()?;
        let gone_since = sender.opponent_gone_since;
        match gone_since.and_then(|since| self.claimable_at(sender.side, since)) {
            Some(allowed) if now >= allowed => Ok(Some(Event::Claimed { by: sender.side })),
            _ => Err(Refusal::TooEarlyToClaim),
        }
    }

    fn offer(&self, by: Colour, offer: Offer) -> Decision {
        match offer {
            Offer::Rematch if self.rematched => return Ok(None),
            Offer::Rematch if self.ending.is_none() => return Err(Refusal::GameNotOver),
            Offer::Rematch => self.both_seated()?,
            Offer::Draw | Offer::TakeBack => self.in_play()?,
        }
        if offer == Offer::TakeBack && self.last_ply_of(by).is_none() {
            return Err(Refusal::NothingToTakeBack);
        }
        match self.offered(offer) {
            Some(side) if side == by => Ok(None),
            // Two take-backs are two different wishes: each player's own move.
            Some(_) if offer != Offer::TakeBack => self.accept(by, offer),
            _ => self.request(by, Event::Offered { by, offer }),
        }
    }

    fn accept(&self, by: Colour, offer: Offer) -> Decision {
        match offer {
            Offer::Rematch if self.rematched => return Ok(None),
            Offer::Rematch => {}
            Offer::Draw | Offer::TakeBack => self.in_play()?,
        }
        if self.offered(offer) != Some(!by) {
            return Err(Refusal::NoOffer);
        }
        Ok(Some(Event::Accepted { by, offer }))
    }

    fn rename(&self, by: Colour, name: Option<String>) -> Decision {
        if self.player(by).is_some_and(|player| player.name == name) {
            return Ok(None);
        }
        self.request(by, Event::Named { by, name })
    }

    fn say(&self, by: Colour, text: String, id: Option<u32>) -> Decision {
        let mut own = self.chat.iter().filter(|line| line.by == by);
        if id.is_some() && own.clone().any(|line| line.id == id) {
            return Ok(None);
        }
        if own.nth(limits::CHAT_LINES - 1).is_some() {
            return Err(Refusal::ChatFull);
        }
        Ok(Some(Event::Said { by, text, id }))
    }

    fn request(&self, by: Colour, event: Event) -> Decision {
        let allowed = self.requests[by] < limits::REQUESTS;
        if allowed { Ok(Some(event)) } else { Err(Refusal::TooManyRequests) }
    }

    fn in_play(&self) -> Result<(), Refusal> {
        if self.ending.is_some() { Err(Refusal::GameOver) } else { self.both_seated() }
    }

    fn both_seated(&self) -> Result<(), Refusal> {
        if self.free_seat().is_some() { Err(Refusal::NoOpponent) } else { Ok(()) }
    }

    pub(super) fn last_ply_of(&self, side: Colour) -> Option<usize> {
        let before_each_move = &self.game.positions()[..self.game.routes().len()];
        before_each_move.iter().rposition(|position| position.turn() == side)
    }
}

fn forgiven(lag: Millis) -> Millis {
    lag.clamp(0, limits::LAG)
}
