use damier_puzzles::Theme;
use damier_review::{MistakeKind as Kind, Parry, Review, SequelKind, Verdict, review};
use damier_rules::{Game, Rules};
use damier_tables::TableSets;
use damier_words::Language;

/// Judges the last of the moves `played`.
fn judged_with(tables: &TableSets, fen: &str, played: &str) -> Review {
    let mut game = Game::from_position(fen.parse().unwrap(), Rules::Fmjd);
    played.split(' ').for_each(|played| _ = game.play(&played.parse().unwrap()).unwrap());
    let played = game.undo().unwrap().to_move();
    review(&game, played, tables, &|| false).unwrap()
}

fn judged(fen: &str, played: &str) -> Review {
    judged_with(&TableSets::default(), fen, played)
}

/// The English text, once the others are seen to differ from it and to name the same move.
fn in_each_language(review: &Review, words: impl Fn(&Review) -> String) -> String {
    let [english, french, dutch] = Language::ALL.map(|it| it.speak(|| words(review)));
    for other in [french, dutch] {
        let names = |text: &str| text.contains(&review.played_move());
        assert!(other != english && names(&other) == names(&english), "{other}");
    }
    english
}

#[test]
fn a_slow_cause_is_named_with_its_line() {
    for (fen, played, kind, message, line) in [
        (
            "W:W25,31,39,44:B9,10,17,22",
            "25-20",
            Kind::AttackAllowed,
            "After 25-20, White cannot hold the man on 20: 10-15 attacks and wins a man.",
            "25-20 10-15 20-14 9x20",
        ),
        (
            "W:W23,36:B8,21",
            "36-31",
            Kind::Opposition,
            "After 36-31 and the reply 8-13, Black gets the opposition: 21-27, a move later, leaves White without a safe move.",
            "36-31 8-13 31-26 21-27 26-21 27x16",
        ),
        (
            "W:W22,34,44:B5,7,15",
            "44-40",
            Kind::BreakthroughMissed,
            "White missed 22-18. After it, White breaks through, and has a king on 3 seven moves later.",
            "22-18 5-10 34-29 10-14 29-24 7-11 18-12 14-20 24-19 20-25 12-8 15-20 19-13 25-30 8-3",
        ),
    ] {
        let review = judged(fen, played);
        assert_eq!(review.fault(), Some(kind), "{fen}");
        assert_eq!(in_each_language(&review, Review::message), message);
        assert_eq!(review.written_line().join(" "), line);
    }
}

#[test]
fn a_shot_has_its_themes_and_marks_the_pieces_that_it_takes() {
    let review = judged("W:W29,K36,44,45,50:B2,3,4,5,9,12,17", "36-27");
    assert_eq!(review.themes()[0], Theme::KingTrap);
    assert!(review.message().ends_with("Theme: Catching a king."));
    let [played, _] = review.shown_lines();
    let marked = Vec::from_iter(played.squares.into_iter().map(|square| square.number()));
    assert_eq!((played.ply, marked), (1, vec![27]));
    assert_eq!(judged("W:W23,36:B8,21", "36-31").themes(), []);
}

#[test]
fn the_tables_speak_where_the_board_shows_nothing_soon() {
    let folder = tempfile::tempdir().unwrap();
    damier_tables::build(folder.path(), Rules::Fmjd, 2, &|_| {}).unwrap();
    let tables = TableSets::open(folder.path()).unwrap();
    for (fen, verdict) in
        [("W:W47:B2", "a draw, and the win is gone"), ("W:W47:B6", "won for Black")]
    {
        let review = judged_with(&tables, fen, "47-41");
        assert_eq!(review.fault(), Some(Kind::Tables));
        let message = format!("After 47-41, the endgame tables give the position as {verdict}.");
        assert_eq!(in_each_language(&review, Review::message), message);
    }
    assert_eq!(judged_with(&tables, "W:W32:B26", "32-28").fault(), Some(Kind::Opposition));
}

#[test]
fn a_move_that_wins_too_late_for_the_running_count_lets_the_win_go() {
    let folder = tempfile::tempdir().unwrap();
    damier_tables::build(folder.path(), Rules::Fmjd, 3, &|_| {}).unwrap();
    let tables = TableSets::open(folder.path()).unwrap();
    let review = judged_with(&tables, "W:WK45,K49:BK1", "49-44 1-6 44-50 6-1 50-44");
    assert_eq!(review.fault(), Some(Kind::Tables));
    assert_eq!(
        in_each_language(&review, Review::message),
        "After 50-44, the endgame tables give the position as a draw: the win now comes too late \
        for the move limit against a lone king."
    );
    assert_eq!(judged_with(&tables, "W:WK45,K50:BK1", "50-44").verdict, Verdict::Good);
}

#[test]
fn a_wrong_try_gets_a_concrete_answer_that_keeps_the_solution_back() {
    let fen = "W:W27,28,30,32,33,35,37,38,41,42,43,48:B2,8,9,12,13,15,16,18,19,24,26,29";
    for (fen, tried, kind) in [
        (fen, "37-31", SequelKind::Punished),
        (
            "W:W27,31,32,35,37,42,43,45,48,49:B3,4,6,8,9,11,13,16,17,21",
            "27-22",
            SequelKind::Exchange,
        ),
        (
            "W:W23,24,33,38,42,43,45,47:B3,7,11,15,20,21,27,31",
            "24-19",
            SequelKind::MovesNeededPiece,
        ),
        (
            "B:W27,32,33,35,37,38,39,40,41,42,48:B1,3,8,13,15,16,19,20,21,23,24",
            "1-6",
            SequelKind::Parried(Parry::StepsAway),
        ),
        (fen, "41-36", SequelKind::Parried(Parry::Closes)),
    ] {
        let review = judged(fen, tried);
        let (sequel, message) =
            (review.sequel().unwrap(), in_each_language(&review, Review::sequel_message));
        assert_eq!(sequel.kind, kind, "{message}");
        assert!(message.contains(&sequel.moves[1].to_string()), "{message}");
        assert!(
            !message.contains(&review.best_move()) && !sequel.moves.contains(&review.best.moves[0])
        );
    }
}

#[test]
fn a_lock_is_named_for_an_inaccuracy_too() {
    let review = judged("W:W27,31,32,35,37,42,43,45,48,49:B3,4,6,8,9,11,13,16,17,21", "49-44");
    assert_eq!((review.verdict, review.fault()), (Verdict::Inaccuracy, Some(Kind::LockMissed)));
    assert_eq!(
        in_each_language(&review, Review::message),
        "White missed 31-26. After it, Black is caught in a wing lock, which ties down the men on 16, 17 and 21."
    );
}

#[test]
fn a_missed_line_begins_with_the_best_move() {
    let review = judged("W:W10,27,32,36,37,42,48,49:B3,6,8,11,16,18,21,30", "37-31");
    assert_eq!(review.shown_lines()[1].moves[0], review.best.moves[0]);
}

#[test]
fn a_king_that_comes_after_either_move_is_not_the_cause() {
    // Black crowns at once in both, and what differs is whether White gets through too.
    let message =
        in_each_language(&judged("W:W20,27,30,38:B11,13,18,41", "27-21"), Review::message);
    assert!(message.contains("White gets through to a king as well"), "{message}");
    let review = judged("B:W22,38,39,40,44,47,49:B3,9,13,15,25,35,36,37", "37-41");
    assert!(review.fault().is_some_and(|kind| kind != Kind::BreakthroughMissed), "{review:?}");
}

#[test]
fn a_try_that_lets_a_man_slip_past_is_told_that_the_win_is_gone() {
    let message = in_each_language(&judged("W:W29:B14", "29-23"), Review::sequel_message);
    assert!(message.starts_with("29-23 lets the win slip: Black answers 14-20"), "{message}");
}
