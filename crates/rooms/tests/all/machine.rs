//! The rules of a room, with time as an argument.

use std::sync::Arc;

use Colour::{Black, White};
use damier_rooms::{
    Command, Event, Millis, Moment, Offer, Outage, Player, Reason, Record, Refusal, Room, Score,
    Sender, Setup, TimeControl, TokenHash, limits,
};
use damier_rules::{Colour, Game, Notation, Position, Route, Rules};
use rand::prelude::*;

pub fn player(side: Colour) -> Player {
    Player::new(TokenHash::of(side.name()), "").unwrap()
}

pub fn play(ply: u32, written: &str) -> Command {
    Command::Move { ply, written: written.to_owned() }
}

/// A room and its log, driven as a server drives them.
pub struct Bench {
    pub room: Room,
    pub log: Vec<Record>,
    pub moment: Moment,
    pub lag: Millis,
    /// Whether both players have a socket.
    pub connected: bool,
    pub seen: Option<u32>,
    pub opponent_gone_since: Option<Millis>,
}

impl Bench {
    /// With White seated.
    pub fn new(start: Position, clock: Option<TimeControl>) -> Self {
        let (rules, white, score) = (Rules::Fmjd, Some(player(White)), Score::default());
        let setup =
            Setup { rules, start, clock, white, black: None, score, previous: None, club: None };
        let first = Record { at: 0, event: Event::Created(Box::new(setup)), ending: None };
        let (room, moment) = (Room::open(&first).unwrap(), Moment::default());
        Self {
            room,
            log: vec![first],
            moment,
            lag: 0,
            connected: true,
            seen: None,
            opponent_gone_since: None,
        }
    }

    /// Both have moved, at time zero, and have a minute and two seconds a move.
    pub fn under_way() -> Self {
        let clock = TimeControl { initial: 60, increment: 2 };
        let mut bench = Self::new(Position::start(Rules::Fmjd), Some(clock));
        bench.join();
        bench.act(White, play(0, "32-28")).unwrap();
        bench.act(Black, play(1, "17-21")).unwrap();
        bench
    }

    pub fn append(&mut self, event: Event) {
        let record = Record { at: self.moment.now, event, ending: None };
        self.room.apply(&record).unwrap();
        self.log.push(Record { ending: self.room.new_ending(), ..record });
    }

    pub fn join(&mut self) {
        if let Ok(Some(event)) = self.room.decide_join(&player(Black)) {
            self.append(event);
        }
    }

    pub fn settle(&mut self, sender: Option<&Sender>) {
        self.moment.confirmed = self.moment.now;
        while let Some(event) = self.room.due(&self.moment, sender, |_| self.connected) {
            self.append(event);
        }
    }

    pub fn outage(&mut self, length: Millis) {
        let began = self.moment.now;
        self.moment.now += length;
        Arc::make_mut(&mut self.moment.outages).push(Outage { began, ended: self.moment.now });
    }

    pub fn act(&mut self, side: Colour, command: Command) -> Result<(), Refusal> {
        let Self { lag, seen, opponent_gone_since, .. } = *self;
        let sender = Sender { side, lag, waited: 0, seen, opponent_gone_since };
        self.settle(Some(&sender));
        if let Some(event) = self.room.decide(&sender, &command, self.moment.now)? {
            self.append(event);
        }
        Ok(())
    }

    pub fn clocks(&self) -> [Millis; 2] {
        Colour::ALL.map(|side| self.room.time_left(side, self.moment.now).unwrap())
    }

    pub fn result(&self) -> Option<(Option<Colour>, Reason)> {
        self.room.ending().map(|ending| (ending.winner, ending.reason))
    }
}

#[test]
fn clocks_start_after_each_sides_first_move() {
    let clock = TimeControl { initial: 15, increment: 5 };
    let mut bench = Bench::new(Position::start(Rules::Fmjd), Some(clock));
    bench.moment.now = 100_000;
    bench.act(White, play(0, "32-28")).unwrap();
    bench.join();
    bench.moment.now = 200_000;
    assert!(bench.room.can_abort());
    bench.act(Black, play(1, "17-21")).unwrap();
    assert_eq!(bench.act(White, Command::Abort), Err(Refusal::TooLateToAbort));
    bench.moment.now = 203_000;
    assert_eq!(bench.clocks(), [12_000, 15_000]);
    bench.act(White, play(2, "31-26")).unwrap();
    assert_eq!((bench.clocks(), bench.room.running()), ([17_000, 15_000], Some(Black)));
}

#[test]
fn lag_is_forgiven_up_to_a_second_and_never_adds_time() {
    for (thought, lag, left) in [
        (5000, 300, Some(57_300)),
        (5000, 4000, Some(58_000)),
        (100, 900, Some(62_000)),
        (60_400, 500, Some(2100)),
        (60_400, 300, None),
        (61_000, 9000, None),
    ] {
        let mut bench = Bench::under_way();
        (bench.moment.now, bench.lag) = (thought, lag);
        let played = bench.act(White, play(2, "31-26")).ok();
        assert_eq!(played.map(|()| bench.clocks()[0]), left, "{thought} ms with {lag} of lag");
        assert_eq!(bench.result(), left.is_none().then_some((Some(Black), Reason::Time)));
    }
}

#[test]
fn the_opponent_cannot_hurry_a_flag() {
    let mut bench = Bench::under_way();
    bench.moment.now = 60_999;
    bench.act(Black, Command::Offer { offer: Offer::Draw }).unwrap();
    assert_eq!((bench.result(), bench.room.flag_at()), (None, Some(61_000)));
    bench.moment.now = 61_000;
    bench.settle(None);
    assert_eq!((bench.result(), bench.clocks()), (Some((Some(Black), Reason::Time)), [0, 60_000]));
}

#[test]
fn outages_are_charged_to_no_one_but_save_no_one_already_out_of_time() {
    let mut bench = Bench::under_way();
    for _ in 0..2 {
        bench.moment.now += 10_000;
        bench.outage(3_600_000);
    }
    bench.settle(None);
    assert_eq!((bench.result(), bench.clocks()), (None, [40_000, 60_000]));
    bench.moment.now += 42_000;
    bench.outage(5000);
    bench.settle(None);
    assert_eq!(bench.result(), Some((Some(Black), Reason::Time)));
}

#[test]
fn a_claim_takes_a_minute_with_clocks_and_a_week_without() {
    let timed = TimeControl { initial: 600, increment: 0 };
    for (clock, wait) in [(Some(timed), 60_000), (None, 7 * 86_400_000)] {
        let mut bench = Bench::new(Position::start(Rules::Fmjd), clock);
        bench.opponent_gone_since = Some(0);
        assert_eq!(bench.act(White, Command::Claim), Err(Refusal::NoOpponent));
        bench.moment.now = 5000;
        bench.join();
        bench.act(White, play(0, "32-28")).unwrap();
        bench.act(Black, play(1, "17-21")).unwrap();
        bench.moment.now += wait - 1;
        assert_eq!(bench.act(Black, Command::Claim), Err(Refusal::TooEarlyToClaim));
        (bench.moment.now, bench.opponent_gone_since) = (5000 + wait, None);
        assert_eq!(bench.act(Black, Command::Claim), Err(Refusal::TooEarlyToClaim));
        bench.opponent_gone_since = Some(0);
        bench.act(Black, Command::Claim).unwrap();
        assert_eq!(bench.result(), Some((Some(Black), Reason::Abandoned)));
    }
}

#[test]
fn a_draw_offer_outlives_ones_own_move_but_not_the_reply() {
    let (mut bench, offer) = (Bench::under_way(), Offer::Draw);
    bench.act(White, Command::Offer { offer }).unwrap();
    assert_eq!(bench.act(White, Command::Accept { offer }), Err(Refusal::NoOffer));
    bench.act(White, play(2, "31-26")).unwrap();
    assert_eq!(bench.room.offered(offer), Some(White));
    bench.act(Black, play(3, "11-17")).unwrap();
    assert_eq!(bench.act(Black, Command::Accept { offer }), Err(Refusal::NoOffer));
    bench.act(Black, Command::Offer { offer }).unwrap();
    bench.act(White, Command::Offer { offer }).unwrap();
    assert_eq!(bench.result(), Some((None, Reason::Agreement)));
    assert_eq!(bench.room.score(), Score { white: 0, black: 0, draws: 1 });
}

#[test]
fn a_take_back_returns_the_turn_to_the_one_who_asked() {
    for (asker, plies, running) in [(White, 2, Some(White)), (Black, 1, None)] {
        let (mut bench, offer) = (Bench::under_way(), Offer::TakeBack);
        bench.act(White, play(2, "31-26")).unwrap();
        bench.act(asker, Command::Offer { offer }).unwrap();
        bench.act(!asker, Command::Accept { offer }).unwrap();
        assert_eq!((bench.room.game().routes().len(), bench.room.running()), (plies, running));
    }
}

#[test]
fn a_repeat_is_known_by_its_move_and_not_by_its_route() {
    let mut bench = Bench::new("W:W32:B1,17,18,27,28".parse().unwrap(), None);
    bench.act(White, play(0, "32x23x12x21x32")).unwrap();
    bench.act(White, play(0, "32x21x12x23x32")).unwrap();
    assert_eq!(bench.room.game().routes()[0].to_string(), "32x23x12x21x32");
    assert_eq!(bench.room.seq(), 2);
}

#[test]
fn one_player_cannot_grow_a_log_for_ever_or_use_up_the_others_share() {
    let mut bench = Bench::under_way();
    let chat = || Command::Chat { text: "again".into(), id: None };
    let said = (0..1000).take_while(|_| bench.act(White, chat()).is_ok()).count();
    let rename = |n: usize| Command::Name { name: n.to_string() };
    let renamed = (0..1000).take_while(|&n| bench.act(White, rename(n)).is_ok()).count();
    assert_eq!((said, renamed as u32), (limits::CHAT_LINES, limits::REQUESTS));
    let offer = Command::Offer { offer: Offer::Draw };
    assert_eq!(bench.act(White, offer.clone()), Err(Refusal::TooManyRequests));
    assert_eq!((bench.act(Black, chat()), bench.act(Black, offer)), (Ok(()), Ok(())));
}

/// A move that keeps the game alive: kings shuffle, and a man moves only to restart the draw count.
fn shuffle(game: &Game, random: &mut StdRng) -> Option<Notation> {
    let position = game.position();
    let restart = game.draw_counts().nearest().is_some_and(|count| count.plies_left == 1);
    let harmless = |route: &&Route| {
        let after = position.after(route.to_move());
        let replies = after.legal_moves(Rules::Fmjd);
        position.kings().contains(route.from()) != restart
            && replies.first().is_some_and(|reply| !reply.is_capture())
            && !game.positions().contains(&after)
    };
    position.legal_routes(Rules::Fmjd).iter().filter(harmless).choose(random).map(Notation::from)
}

/// A game of as many plies as a room takes.
pub fn endless_game() -> Game {
    let start = "W:WK36,K40,41-50:BK11,K15,1-10".parse().unwrap();
    let (mut game, mut random) =
        (Game::from_position(start, Rules::Fmjd), StdRng::seed_from_u64(1));
    for _ in 0..100_000 {
        match shuffle(&game, &mut random) {
            _ if game.routes().len() == limits::PLIES => break,
            Some(written) => assert!(game.play(&written).is_ok()),
            None => (0..random.random_range(1..60)).for_each(|_| _ = game.undo()),
        }
    }
    game
}

#[test]
fn an_endless_game_is_drawn_at_the_limit() {
    let game = endless_game();
    let mut bench = Bench::new(game.positions()[0], None);
    for ((ply, route), before) in (0..).zip(game.routes()).zip(game.positions()) {
        bench.act(before.turn(), play(ply, &route.to_string())).unwrap();
    }
    assert_eq!(bench.result(), Some((None, Reason::TooLong)), "{}", game.routes().len());
}

/// Databases in use hold these lines, so they must always be readable.
#[test]
fn the_first_stored_format_replays() {
    let lines = include_str!("format_1.jsonl").lines();
    let mut log = lines.map(|line| Record::from_json(0, line).unwrap());
    let mut room = Room::open(&log.next().unwrap()).unwrap();
    let records: Vec<_> = log.collect();
    let (game, endings) = records.split_at(records.len() - 4);
    game.iter().for_each(|record| room.apply(record).unwrap());
    assert_eq!(room.game().routes().len(), 1);
    let reasons = endings.iter().map(|record| {
        let mut ended = room.clone();
        ended.apply(record).unwrap();
        ended.ending().unwrap().reason.name()
    });
    assert_eq!(reasons.collect::<Vec<_>>(), ["resignation", "aborted", "abandoned", "time"]);
}
