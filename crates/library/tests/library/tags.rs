use damier_library::{IndexedGame, Query, Search, WantedResult};

fn finds(tags: &str, query: Query) -> bool {
    let game = IndexedGame::new(&crate::game(&format!("{tags} 32-28 *")));
    Search::new(&query).unwrap().find(&game).is_some()
}

#[test]
fn a_name_is_found_by_the_beginnings_of_its_plain_words() {
    for (name, typed, expected) in [
        ("Kosobudzki, Łukasz", "lukasz", true),
        ("Kosobudzki, Lukasz", "ŁUKASZ koso", true),
        ("Zoe\u{308} Groß-Søren", "zoë gross soren", true),
        ("N'Diaye, Macodou", "ndiaye", true),
        ("D'Almeida, Jean", "jean almeida", true),
        ("D’Almeida, Jean", "d almeida", true),
        ("Чижов", "чиж", true),
        ("Hanna", "anna", false),
        ("Anna", "\"Ann\"", false),
        ("Ann", "\"ann\"", true),
        ("Player 12", "player 1", false),
        ("Ann", "%", false),
    ] {
        let query = Query { player: typed.into(), ..Query::default() };
        assert_eq!(finds(&format!("[Black \"{name}\"]"), query), expected, "{typed}");
    }
}

#[test]
fn a_year_is_read_from_any_date_that_has_one() {
    let query = Query { from_year: Some(1996), to_year: Some(1996), ..Query::default() };
    for (date, expected) in [
        ("1996.02.01", true),
        ("1996.??.??", true),
        ("01-02-1996", true),
        ("19960201", true),
        ("3 mei 1996", true),
        ("1997-01-01", false),
        ("????.??.??", false),
    ] {
        assert_eq!(finds(&format!("[Date \"{date}\"]"), query.clone()), expected, "{date}");
    }
}

#[test]
fn a_result_is_the_games_or_the_players() {
    let tags = r#"[White "Ann"][Black "Bob"][Result " 0-1"][Event "Léman Open"]"#;
    let of = |player: &str, result| Query {
        player: player.into(),
        event: "leman".into(),
        result: Some(result),
        ..Query::default()
    };
    assert!(finds(tags, of("", WantedResult::BlackWon)));
    assert!(
        finds(tags, of("bob", WantedResult::Won)) && finds(tags, of("ann", WantedResult::Lost))
    );
    assert!(
        !finds(tags, of("ann", WantedResult::Won)) && !finds(tags, of("", WantedResult::Drawn))
    );
}

#[test]
fn a_bad_pattern_or_material_is_refused_with_its_cause() {
    let refusal = |pattern: &str, material: &str| {
        let query =
            Query { pattern: pattern.into(), material: material.into(), ..Query::default() };
        Search::new(&query).err().unwrap().message
    };
    assert_eq!(refusal("W27-29:E28", ""), "Square 28 is in the pattern twice.");
    for pattern in ["W51", "W0", "27", "W:B", "EK3", "W9-3", "é"] {
        assert!(refusal(pattern, "").starts_with("Write a pattern"), "{pattern}");
    }
    for material in ["3", "21:1", "3+:1", "a:b", "1:1:1"] {
        assert!(refusal("", material).starts_with("Write material"), "{material}");
    }
}
