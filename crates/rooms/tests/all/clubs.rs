//! A club's room, and a tournament's policy.

use Colour::{Black, White};
use damier_rooms::{
    ClubSeats, Command, Event, Millis, Offer, Reason, Record, Refusal, Room, TimeControl,
    TokenHash, TournamentPolicy,
};
use damier_rules::{Colour, Position, Rules};

use crate::machine::{Bench, play};

const POLICY: TournamentPolicy = TournamentPolicy { first_move_seconds: 300, moves_before_draw: 2 };
const MINUTE: TimeControl = TimeControl { initial: 60, increment: 0 };

fn club_room(clock: Option<TimeControl>, tournament: Option<TournamentPolicy>) -> Bench {
    let mut bench = Bench::new(Position::start(Rules::Fmjd), clock);
    let Event::Created(setup) = &mut bench.log[0].event else { unreachable!() };
    let [club, white, black] = ["club", "ada", "bo"].map(String::from);
    setup.white = None;
    setup.club = Some(ClubSeats { club, white, black, tournament });
    bench.room = Room::open(&Record::from_json(0, &bench.log[0].to_json()).unwrap()).unwrap();
    bench
}

fn pass(bench: &mut Bench, span: Millis) {
    bench.moment.now += span;
    bench.settle(None);
}

#[test]
fn members_hold_the_seats_and_their_ids_are_no_tokens() {
    let room = club_room(None, None).room;
    assert_eq!(room.seat_of(TokenHash::of_member("bo")), Some(Black));
    assert_eq!((room.seat_of(TokenHash::of("bo")), room.free_seat()), (None, None));
}

#[test]
fn each_side_has_its_own_time_for_a_first_move_with_or_without_a_clock() {
    for clock in [None, Some(MINUTE)] {
        let mut bench = club_room(clock, Some(POLICY));
        assert_eq!(bench.room.flag_at(), Some(301_000));
        pass(&mut bench, 301_000);
        assert_eq!(bench.result(), Some((Some(Black), Reason::Abandoned)));
        assert_eq!(bench.room.flag_at(), None);

        let mut bench = club_room(clock, Some(POLICY));
        pass(&mut bench, 299_000);
        bench.act(White, play(0, "32-28")).unwrap();
        pass(&mut bench, 299_000);
        assert_eq!(bench.result(), None);
        pass(&mut bench, 2000);
        assert_eq!(bench.result(), Some((Some(White), Reason::Abandoned)));
    }
}

#[test]
fn after_the_first_moves_only_the_clock_counts() {
    for (clock, result) in [(None, None), (Some(MINUTE), Some((Some(Black), Reason::Time)))] {
        let mut bench = club_room(clock, Some(POLICY));
        pass(&mut bench, 200_000);
        bench.act(White, play(0, "32-28")).unwrap();
        bench.act(Black, play(1, "17-21")).unwrap();
        pass(&mut bench, 60_000);
        assert_eq!(bench.result(), None);
        pass(&mut bench, 900_000);
        assert_eq!(bench.result(), result);
    }
}

#[test]
fn an_outage_costs_no_time_for_a_first_move() {
    let mut bench = club_room(None, Some(POLICY));
    pass(&mut bench, 100_000);
    bench.outage(3_600_000);
    assert_eq!(bench.room.read_first_move(&bench.moment, None, None).unwrap().white, 200_000);
    pass(&mut bench, 199_000);
    assert_eq!(bench.result(), None);
    pass(&mut bench, 2000);
    assert_eq!(bench.result(), Some((Some(Black), Reason::Abandoned)));
}

#[test]
fn a_tournament_allows_less_than_the_lobby() {
    let offer = |offer| Command::Offer { offer };
    let mut lobby = club_room(None, None);
    assert_eq!(lobby.act(White, Command::Name { name: "A".into() }), Err(Refusal::NotInClubGame));
    lobby.act(White, offer(Offer::Draw)).unwrap();
    lobby.act(White, Command::Abort).unwrap();
    assert_eq!(lobby.act(White, offer(Offer::Rematch)), Err(Refusal::NotInClubGame));

    let mut bench = club_room(None, Some(POLICY));
    assert_eq!(bench.act(White, Command::Abort), Err(Refusal::NotInTournament));
    assert!(!bench.room.can_abort());
    for (ply, written) in ["32-28", "17-21", "31-26", "11-17"].into_iter().enumerate() {
        let side = Colour::ALL[ply % 2];
        assert_eq!(bench.act(side, offer(Offer::Draw)), Err(Refusal::TooEarlyForDraw { moves: 2 }));
        bench.act(side, play(ply as u32, written)).unwrap();
    }
    assert_eq!(bench.act(White, offer(Offer::TakeBack)), Err(Refusal::NotInTournament));
    bench.act(White, offer(Offer::Draw)).unwrap();
    bench.act(Black, offer(Offer::Draw)).unwrap();
    assert_eq!(bench.result(), Some((None, Reason::Agreement)));
}
