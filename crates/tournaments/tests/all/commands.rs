use damier_tournaments::{
    Command, GameResult, Keizer, Refusal, Setup, Share, System, TieBreak, Tournament,
};
use damier_words::Language;

use crate::organiser::{
    Organiser, ROUND_ROBIN, by_hand, excuse, numbered, player, players, result,
};

fn paired() -> Organiser {
    let mut organiser = Organiser::new(System::Swiss { rounds: 2 }, "a b c d e");
    assert_eq!(organiser.pair(), "a-c d-b e");
    organiser
}

fn start(rooms: &str) -> Command {
    Command::Start { round: 1, rooms: rooms.split_whitespace().map(String::from).collect() }
}

#[test]
fn a_setup_beyond_the_limits_is_refused() {
    let refusal = |system, players| Tournament::create(Setup::new(system, players)).unwrap_err();
    assert_eq!(refusal(ROUND_ROBIN, numbered(1)), Refusal::PlayerCount);
    assert_eq!(refusal(ROUND_ROBIN, numbered(301)), Refusal::PlayerCount);
    assert_eq!(refusal(ROUND_ROBIN, players("a b a")), Refusal::ListedTwice("a".into()));
    assert_eq!(refusal(ROUND_ROBIN, vec![player("a"), player("")]), Refusal::BadId);
    assert_eq!(refusal(ROUND_ROBIN, vec![player("a"), player(&"b".repeat(65))]), Refusal::BadId);
    for (players, rounds, most) in [(6, 0, 5), (6, 6, 5), (7, 8, 7), (200, 21, 20)] {
        assert_eq!(
            refusal(System::Swiss { rounds }, numbered(players)),
            Refusal::RoundCount { most }
        );
    }

    let usual = Keizer::new(4, 10);
    let keizer = |rules| refusal(System::Keizer(rules), numbered(4));
    assert_eq!(keizer(Keizer { rounds: 61, ..usual }), Refusal::RoundCount { most: 60 });
    assert_eq!(keizer(Keizer { top_value: 0, ..usual }), Refusal::BadTopValue);
    assert_eq!(keizer(Keizer { rounds_apart: 61, ..usual }), Refusal::BadRoundsApart);
    for (numerator, denominator) in [(0, 0), (1, 7), (3, 2)] {
        let share = Share { numerator, denominator };
        assert_eq!(keizer(Keizer { bye: share, ..usual }), Refusal::BadShare);
        assert_eq!(keizer(Keizer { excused: share, ..usual }), Refusal::BadShare);
    }

    let setup =
        Setup { tie_breaks: vec![TieBreak::Wins; 2], ..Setup::new(ROUND_ROBIN, numbered(4)) };
    assert_eq!(Tournament::create(setup), Err(Refusal::TieBreakTwice));
    let full = Organiser::of(Setup::new(ROUND_ROBIN, numbered(300)));
    assert_eq!(full.refusal(Command::Enter(player("late"))), Refusal::PlayerCount);
}

#[test]
fn a_swiss_has_a_fitting_number_of_rounds_by_default() {
    for (players, rounds) in [(2, 1), (4, 3), (6, 5), (9, 6), (16, 6), (200, 10)] {
        assert_eq!(System::swiss(players), System::Swiss { rounds });
    }
}

#[test]
fn rounds_come_in_order_and_wait_for_results() {
    let mut organiser = Organiser::new(System::Swiss { rounds: 2 }, "a b c d");
    assert_eq!(organiser.refusal(Command::Pair { round: 2 }), Refusal::NotPaired { round: 1 });
    for round in [0, 3, usize::MAX] {
        assert_eq!(organiser.refusal(Command::Pair { round }), Refusal::NoSuchRound { most: 2 });
    }
    organiser.pair();
    organiser.results("2-0");
    let missing = Refusal::ResultsMissing { round: 1, boards: 1 };
    assert_eq!(organiser.refusal(Command::Pair { round: 2 }), missing);
    assert_eq!(organiser.refusal(Command::Finish), missing);
    organiser.results("2-0 0-0");
    organiser.pair();
    assert!(!organiser.tournament.is_finished());
    organiser.results("1-1 1-1");
    assert!(organiser.tournament.is_finished());
    assert_eq!(organiser.tournament.decide(&Command::Pair { round: 1 }), Ok(None));
    assert_eq!(organiser.refusal(Command::Enter(player("e"))), Refusal::Finished);
    assert_eq!(organiser.points(), "a:3 b:1 c:1 d:1");
    organiser.send(result(1, 1, "0-2"));
    assert!(organiser.points().starts_with("c:3"));
}

#[test]
fn a_result_needs_a_game() {
    let organiser = paired();
    assert_eq!(organiser.refusal(result(2, 1, "2-0")), Refusal::NotPaired { round: 2 });
    assert_eq!(organiser.refusal(result(1, 0, "2-0")), Refusal::NoSuchBoard { most: 3 });
    assert_eq!(organiser.refusal(result(1, 4, "2-0")), Refusal::NoSuchBoard { most: 3 });
    assert_eq!(organiser.refusal(result(1, 3, "2-0")), Refusal::ByeHasNoResult);
}

#[test]
fn a_result_is_removed_only_in_the_latest_round() {
    let mut organiser = paired();
    let remove = Command::SetResult { round: 1, board: 1, result: None };
    organiser.results("2-0 2-0");
    organiser.send(remove.clone());
    assert_eq!(organiser.tournament.rounds()[0].open_boards(), 1);
    organiser.results("1-1");
    organiser.pair();
    assert_eq!(organiser.refusal(remove), Refusal::ResultNeeded);
}

#[test]
fn a_rooms_ending_does_not_undo_a_correction() {
    let mut organiser = paired();
    let ending = Command::ReportResult { round: 1, board: 1, result: GameResult::WhiteWins };
    organiser.send(ending.clone());
    organiser.send(result(1, 1, "1-1"));
    organiser.send(ending);
    assert_eq!(organiser.tournament.rounds()[0].boards[0].result, Some(GameResult::Draw));
}

#[test]
fn the_first_start_names_the_rooms() {
    let mut organiser = paired();
    for rooms in ["x", "x y z", "x x"] {
        assert_eq!(organiser.refusal(start(rooms)), Refusal::RoomCount { expected: 2 });
    }
    organiser.send(start("x y"));
    organiser.send(start("v w"));
    let rooms = organiser.tournament.rounds()[0].boards.iter().map(|board| board.room.as_deref());
    assert!(rooms.eq([Some("x"), Some("y"), None]));
}

#[test]
fn removing_its_last_result_frees_a_pairing_that_has_no_rooms() {
    let remove = |board| Command::SetResult { round: 1, board, result: None };
    let mut organiser = paired();
    organiser.results("2-0 1-1");
    organiser.send(remove(1));
    assert_eq!(organiser.refusal(Command::Unpair { round: 1 }), Refusal::RoundStarted);
    organiser.send(remove(2));
    organiser.send(by_hand(1, "b-a c-e d", false));
    assert_eq!(organiser.boards(1), "b-a c-e d");

    for command in [start("x y"), result(1, 1, "2-0"), remove(1)] {
        organiser.send(command);
    }
    assert_eq!(organiser.refusal(Command::Unpair { round: 1 }), Refusal::RoundStarted);
}

#[test]
fn a_pairing_changes_until_its_round_starts() {
    for first in [start(""), result(1, 1, "1-1")] {
        let mut organiser = paired();
        organiser.send(by_hand(1, "b-a c-e d", false));
        organiser.send(Command::Pair { round: 1 });
        assert_eq!(organiser.boards(1), "b-a c-e d");
        organiser.send(first);
        assert_eq!(organiser.refusal(by_hand(1, "a-b c-e d", true)), Refusal::RoundStarted);
        assert_eq!(organiser.refusal(Command::Unpair { round: 1 }), Refusal::RoundStarted);
    }
}

#[test]
fn a_round_is_paired_again_for_a_late_arrival() {
    let mut organiser = paired();
    organiser.send(Command::Enter(player("f")));
    organiser.send(Command::Unpair { round: 1 });
    assert_eq!(organiser.pair(), "a-d e-b c-f");
}

#[test]
fn a_pairing_by_hand_seats_each_who_is_present_once() {
    let mut organiser = paired();
    organiser.send(excuse("e", 1));
    let refusal = |boards| organiser.refusal(by_hand(1, boards, true));
    assert_eq!(refusal("a-b c-z"), Refusal::NotEntered("z".into()));
    assert_eq!(refusal("a-a c-d"), Refusal::ListedTwice("a".into()));
    assert_eq!(refusal("a-b c"), Refusal::LeftOut("d".into()));
    assert_eq!(refusal("a-b c-d e"), Refusal::NotPresent("e".into()));
    assert_eq!(refusal("a b c d"), Refusal::TooFewPresent);
}

#[test]
fn who_withdrew_can_come_back_with_their_points() {
    let mut organiser = paired();
    organiser.results("2-0 2-0");
    for member in ["a", "b", "c", "d"] {
        organiser.send(Command::Withdraw(member.into()));
    }
    assert_eq!(organiser.refusal(Command::Pair { round: 2 }), Refusal::TooFewPresent);
    organiser.send(Command::Enter(player("a")));
    assert_eq!(organiser.pair(), "e-a");
    organiser.results("0-2");
    assert!(organiser.points().starts_with("a:4"));
}

#[test]
fn every_refusal_is_worded_in_every_language() {
    use Refusal::*;
    let with_member =
        [ListedTwice, NotEntered, NotPresent, LeftOut, SecondBye, ColourImbalance, NotInTable];
    let mut refusals = Vec::from(with_member.map(|refusal| refusal("a".into())));
    refusals.extend([PlayerCount, BadId, TieBreakTwice, BadTopValue, BadShare, BadRoundsApart]);
    refusals.extend([TableFull, Finished, RoundStarted, TooFewPresent, NoPairing, ByeHasNoResult]);
    refusals.extend([ResultNeeded, SeveralByes, NewerFormat, Damaged, NotPaired { round: 1 }]);
    refusals.extend([RoundCount { most: 2 }, NoSuchRound { most: 2 }, NoSuchBoard { most: 2 }]);
    refusals.extend([RoomCount { expected: 2 }, AlreadyMet("a".into(), "b".into())]);
    refusals.push(ResultsMissing { round: 2, boards: 3 });
    for language in Language::ALL {
        for refusal in &refusals {
            assert!(language.speak(|| refusal.to_string()).ends_with('.'), "{refusal:?}");
        }
    }
    assert_eq!(refusals.last().unwrap().to_string(), "Round 2 still lacks 3 results.");
}
