use damier_rules::{Colour, DrawRule, Game, Notation, Outcome, PlayError, Rules};

fn game(fen: &str, moves: &[&str]) -> Game {
    let mut game = Game::from_position(fen.parse().unwrap(), Rules::House);
    for written in moves {
        game.play(&written.parse().unwrap()).unwrap();
    }
    game
}

/// Plays king moves that allow no capture and repeat no position.
fn shuffle(game: &mut Game, plies: usize) {
    for _ in 0..plies {
        let position = game.position();
        let harmless = position.legal_routes(game.rules()).into_iter().find(|route| {
            let next = position.after(route.to_move());
            position.kings().contains(route.from())
                && !next.must_capture()
                && !next.passed().must_capture()
                && !game.positions().contains(&next)
        });
        game.play(&Notation::from(&harmless.unwrap())).unwrap();
    }
}

fn assert_drawn_after(mut game: Game, plies: usize, rule: DrawRule) {
    shuffle(&mut game, plies - 1);
    let countdown = game.draw_counts().nearest().unwrap();
    assert_eq!((game.outcome(), countdown.rule, countdown.plies_left), (None, rule, 1));
    shuffle(&mut game, 1);
    assert_eq!(game.outcome(), Some(Outcome::Draw(rule)));
    let late = game.play(&"1-6".parse().unwrap());
    assert_eq!(late, Err(PlayError::Over(Outcome::Draw(rule))));
}

#[test]
fn each_count_runs_its_exact_length() {
    assert_drawn_after(game("W:WK47,45:BK4,6", &[]), 50, DrawRule::Kings25);
    assert_drawn_after(game("W:WK47,45,50:BK4", &[]), 32, DrawRule::ThreeVKing);
    assert_drawn_after(game("B:WK47:BK4,6", &[]), 10, DrawRule::TwoVKing);
    assert_drawn_after(game("W:WK47:BK4", &[]), 10, DrawRule::TwoVKing);
}

#[test]
fn a_man_moving_restarts_the_count_of_king_moves() {
    let mut game = game("W:WK47,45:BK4,6", &["47-42", "4-9", "45-40"]);
    assert_eq!(game.draw_counts().nearest(), None);
    shuffle(&mut game, 10);
    assert_drawn_after(game, 40, DrawRule::Kings25);
}

#[test]
fn men_alone_against_a_king_start_no_count_until_one_is_crowned() {
    assert_eq!(game("W:W6,45:BK15", &[]).draw_counts().nearest(), None);
    assert_drawn_after(game("W:W6,45:BK15", &["6-1"]), 10, DrawRule::TwoVKing);
}

#[test]
fn a_later_crowning_or_capture_restarts_nothing() {
    assert_drawn_after(game("W:W6,K47,45:BK3", &["6-1"]), 31, DrawRule::ThreeVKing);
    assert_drawn_after(game("B:W14,K47:BK3", &["3x25"]), 9, DrawRule::TwoVKing);
}

#[test]
fn a_capture_starts_the_shorter_count_beside_the_longer() {
    assert_drawn_after(game("B:W14,K47,45:BK3", &["3x25"]), 10, DrawRule::TwoVKing);
}

#[test]
fn a_win_on_the_last_allowed_ply_is_a_win() {
    let moves = ["4-9", "47-42", "9-3", "42-48", "3-8", "48-43", "8-2", "43-49", "2-7", "49-44"];
    assert_eq!(game("B:WK47:BK4", &moves).outcome(), Some(Outcome::Draw(DrawRule::TwoVKing)));

    let won = game("B:WK47:BK4", &[&moves[..7], &["43-39", "2-30", "39x25"]].concat());
    assert_eq!(won.draw_counts().nearest().unwrap().plies_left, 0);
    assert_eq!(won.outcome(), Some(Outcome::Win(Colour::White)));
}
