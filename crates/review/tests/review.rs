use std::cell::Cell;

use damier_pdn::Reader;
use damier_review::{MistakeKind, Review, Tactic, Verdict, moves_of, review};
use damier_rules::{Game, Position, Rules};
use damier_tables::TableSets;

const START: &str = "W:W31-50:B1-20";

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(fen.parse().unwrap(), Rules::Fmjd);
    for text in moves.split_whitespace() {
        game.play(&text.parse().unwrap()).unwrap();
    }
    game
}

fn last_of(fen: &str, moves: &str) -> Review {
    let mut game = game(fen, moves);
    let last = game.undo().unwrap();
    review(&game, last.to_move(), &TableSets::default(), &|| false).unwrap()
}

#[test]
fn each_kind_of_fault_is_told_apart_and_worded() {
    let check = |fen, moves, verdict, fault, message: &str| {
        let review = last_of(fen, moves);
        assert_eq!((review.verdict, review.fault()), (verdict, Some(fault)), "{moves}");
        assert!(review.message().starts_with(message), "{}", review.message());
    };
    let shot = "After 37-32, Black gives two men with 23-29 and takes three.";
    check(START, "32-28 18-23 37-32", Verdict::Blunder, MistakeKind::CombinationAllowed, shot);
    let missed = "Black missed a combination: 23-29 gives two men and takes three.";
    check(
        START,
        "32-28 18-23 37-32 12-18",
        Verdict::Mistake,
        MistakeKind::CombinationMissed,
        missed,
    );
    let hanging = "7-12 leaves two men hanging: White captures with 16x18";
    check("B:W16,35,40,45:B7,11,15,20", "7-12", Verdict::Blunder, MistakeKind::Hanging, hanging);
    let through = "After 2-8, White breaks through with 17-11 and gets a king.";
    check(
        "B:W17,35,40,44,45:B2,15,20,24,25",
        "2-8",
        Verdict::Blunder,
        MistakeKind::BreakthroughAllowed,
        through,
    );
}

#[test]
fn a_tactic_is_what_is_forced_and_not_what_happens_later_in_the_line() {
    for (fen, played, fault) in [
        (
            "W:W16,26,27,32,33,35,38,45,46,48,49:B3,5,7,9,11,12,18,19,23,24,30",
            "49-43",
            MistakeKind::CombinationMissed,
        ),
        ("B:W23,26,29,33-39,43,44:B6,8,12-18,20,22,24", "22-27", MistakeKind::CombinationMissed),
        (
            "W:W25,28,33,34,36,37,39,41,43-45,48,49:B1,3,4,8,10,12-16,19,26,30",
            "36-31",
            MistakeKind::CombinationMissed,
        ),
        ("W:W16,26,35,38,48:B12,13,17,25,34", "16-11", MistakeKind::Hanging),
        ("W:W25,28-30,35-38:B2,4,8,15,18,19,26,27", "28-23", MistakeKind::Hanging),
    ] {
        let review = last_of(fen, played);
        assert_eq!(review.fault(), Some(fault), "{fen}: {}", review.message());
    }
}

#[test]
fn a_forced_move_and_a_move_in_a_lost_game_are_not_blamed() {
    let forced = last_of(START, "32-28 18-23 37-32 23-29 34x23 17-22 28x17");
    assert_eq!(
        (forced.verdict, forced.message().as_str()),
        (Verdict::Good, "The only legal move.")
    );
    let lost = last_of("W:W33,35,36,45:B1-10,17,18,19", "33-28");
    assert_eq!((lost.verdict, lost.fault()), (Verdict::Good, None));
}

#[test]
fn a_sound_move_is_as_good_as_the_best_and_a_wrong_try_does_not_give_it_away() {
    assert!(["32-28", "33-28", "31-27"].iter().all(|first| last_of(START, first).is_as_good()));
    assert_eq!(last_of(START, "32-28").sequel_message(), "");
    assert_eq!(last_of("W:W31,35:B1,19,27,30", "35x13").sequel_message(), "");
    let wrong = last_of(START, "32-28 18-23 37-32 12-18");
    assert!(wrong.sequel_message().starts_with("12-18 "));
    assert!(!wrong.is_as_good() && !wrong.sequel_message().contains(&wrong.best_move()));
}

#[test]
fn a_gain_that_is_given_back_is_no_tactic() {
    let tactic = |fen: &str, moves| {
        let moves: Vec<_> = game(fen, moves).routes().iter().map(|route| route.to_move()).collect();
        Tactic::of(fen.parse::<Position>().unwrap(), Rules::Fmjd, &moves)
            .map(|tactic| tactic.material.gain())
    };
    assert_eq!(tactic("W:W32,45:B1,27", "32x21 1-6"), Some(1));
    assert_eq!(tactic("W:W32,45:B11,27", "32x21 11-16 45-40 16x27"), None);
    assert_eq!(tactic("W:W32,45:B1,K27", "32x21 1-6"), Some(3));
}

#[test]
fn annotating_keeps_what_was_there_goes_past_a_draw_and_is_done_once() {
    let shuffle = "47-42 4-9 42-47 9-4 ".repeat(3);
    let text = format!(r#"32-28 18-23 37-32! {{Mine.}} /FEN "W:WK47,45:BK4,6"/ {shuffle} *"#);
    let mut record = Reader::new(text.as_bytes()).next().unwrap().unwrap().game.unwrap();
    let moves: Vec<_> = moves_of(record.line()).collect();
    assert_eq!(moves.len(), 15);
    let [blunder, last] = [2, 14]
        .map(|ply| review(&moves[ply].0, moves[ply].1, &TableSets::default(), &|| false).unwrap());
    assert_eq!(last.verdict, Verdict::Good);
    let step = &mut record.line_mut().steps_mut().nth(2).unwrap();
    blunder.annotate(step);
    blunder.annotate(step);
    assert_eq!((step.strength(), step.variations().len()), ("!", 1));
    assert_eq!(
        step.comment(),
        format!("Mine. Blunder. {} Better was {}.", blunder.message(), blunder.best_move())
    );
}

#[test]
fn a_review_that_is_stopped_at_any_time_gives_no_verdict() {
    let mut game = game(START, "32-28 18-23 37-32");
    let played = game.undo().unwrap().to_move();
    let polls = Cell::new(0);
    let stopped_at = |poll| {
        polls.set(0);
        review(&game, played, &TableSets::default(), &|| polls.replace(polls.get() + 1) == poll)
    };
    assert_eq!(stopped_at(u32::MAX).unwrap().verdict, Verdict::Blunder);
    for poll in [0, polls.get() / 2, polls.get() - 1] {
        assert!(stopped_at(poll).is_none(), "{poll}");
    }
}

#[test]
fn a_review_says_when_its_verdict_comes_from_the_tables() {
    let folder = tempfile::tempdir().unwrap();
    damier_tables::build(folder.path(), Rules::Fmjd, 2, &|_| {}).unwrap();
    let (tables, none) = (TableSets::open(folder.path()).unwrap(), TableSets::default());
    for (fen, played, tables, expected) in [
        ("W:WK47:BK5", "47-41", &tables, true),
        ("W:WK47:BK5", "47-41", &none, false),
        ("W:W45:B6", "45-40", &tables, false),
        (START, "32-28", &tables, false),
    ] {
        let mut game = game(fen, played);
        let played = game.undo().unwrap().to_move();
        let review = review(&game, played, tables, &|| false).unwrap();
        assert_eq!(review.from_tables, expected, "{fen}");
        assert_eq!(review.message().ends_with("comes from the endgame tables."), expected, "{fen}");
    }
}
