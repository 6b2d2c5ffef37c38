use damier_rules::{Colour, Notation};

use super::{Command, Event, Offer, Player, Reason, Refusal, Room, Score, Sender, Setup, text};
use crate::{Millis, RoomId, TokenHash, limits};

/// The event to append, or none where the command has already had its effect.
type Decision = Result<Option<Event>, Refusal>;

impl Player {
    pub fn new(token: TokenHash, name: &str) -> Result<Self, Refusal> {
        Ok(Self { token, name: text::name(name)? })
    }
}

impl Room {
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
        self.check_club_rules(command)?;
        match *command {
            Command::Move { ply, ref written } => self.play(sender, ply as usize, written),
            Command::Resign => self.in_play().map(|()| Some(Event::Resigned { by })),
            Command::Abort if self.ending.is_some() => Err(Refusal::GameOver),
            Command::Abort if self.under_way() => Err(Refusal::TooLateToAbort),
            Command::Abort => Ok(Some(Event::Aborted { by })),
            Command::Claim => self.claim(sender, now),
            Command::Offer { offer } => self.offer(sender, offer),
            Command::Accept { offer } => self.accept(sender, offer),
            Command::Decline { offer } => {
                let open = self.offers[offer as usize];
                let meant = open.filter(|open| open.by == by || !sender.missed(open.seq));
                Ok(meant.map(|_| Event::Declined { by, offer }))
            }
            Command::Name { ref name } => self.rename(by, text::name(name)?),
            Command::Chat { ref text, id } => self.say(by, text::chat(text)?, id),
            Command::Erase => Ok(self.erase(by)),
        }
    }

    /// The room that follows this one, `id`: the same game and tokens, with the seats swapped.
    pub fn rematch(&self, id: RoomId) -> Setup {
        let Score { white, black, draws } = self.score();
        Setup {
            rules: self.game.rules(),
            start: self.game.positions()[0],
            clock: self.time_control(),
            white: self.players[Colour::Black].clone(),
            black: self.players[Colour::White].clone(),
            score: Score { white: black, black: white, draws },
            previous: Some(id),
            club: None,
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
        Ok(Some(Event::Moved { route, lag: sender.forgiven_lag() + sender.waited }))
    }

    fn claim(&self, sender: &Sender, now: Millis) -> Decision {
        self.in_play()?;
        if !self.under_way() {
            return Err(Refusal::NotUnderWay);
        }
        let gone_since = sender.opponent_gone_since;
        match gone_since.and_then(|since| self.claimable_at(sender.side, since)) {
            Some(allowed) if now >= allowed => Ok(Some(Event::Claimed { by: sender.side })),
            _ => Err(Refusal::TooEarlyToClaim),
        }
    }

    fn offer(&self, sender: &Sender, offer: Offer) -> Decision {
        let by = sender.side;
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
            _ if self.overtaken(sender, offer) => Err(Refusal::OutOfDate),
            // Two take-backs are two different wishes: each player's own move.
            Some(_) if offer != Offer::TakeBack => self.accept(sender, offer),
            _ => self.request(by, Event::Offered { by, offer }),
        }
    }

    fn accept(&self, sender: &Sender, offer: Offer) -> Decision {
        let by = sender.side;
        match offer {
            Offer::Rematch if self.rematched => return Ok(None),
            Offer::Rematch => {}
            Offer::Draw | Offer::TakeBack => self.in_play()?,
        }
        if self.offered(offer) != Some(!by) {
            return Err(Refusal::NoOffer);
        }
        if self.overtaken(sender, offer) {
            return Err(Refusal::OutOfDate);
        }
        Ok(Some(Event::Accepted { by, offer, increments_returned: offer == Offer::TakeBack }))
    }

    /// Whether the opponent has changed the board or made this offer without the sender's seeing
    /// it. A rematch is the same game whenever it is asked for.
    fn overtaken(&self, sender: &Sender, offer: Offer) -> bool {
        let offer_seq = self.offers[offer as usize].map_or(0, |open| open.seq);
        offer != Offer::Rematch && sender.missed(offer_seq.max(self.board_seqs[!sender.side]))
    }

    fn rename(&self, by: Colour, name: Option<String>) -> Decision {
        if self.player(by).is_some_and(|player| player.name == name) {
            return Ok(None);
        }
        self.request(by, Event::Named { by, name, erased: false })
    }

    /// It needs no limit of its own: each time takes a name or a line, and those are limited.
    pub(crate) fn erase(&self, by: Colour) -> Option<Event> {
        let named = self.player(by).is_some_and(|player| player.name.is_some());
        let spoke = self.chat.iter().any(|line| line.by == by);
        (named || spoke).then_some(Event::Named { by, name: None, erased: true })
    }

    fn say(&self, by: Colour, text: String, id: Option<u32>) -> Decision {
        if id.is_some() && self.line_ids[by].contains(&id) {
            return Ok(None);
        }
        if self.line_ids[by].len() >= limits::CHAT_LINES {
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
