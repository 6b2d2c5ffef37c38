//! Search and tree against a scan that looks at one square of one position at a time.

use std::collections::BTreeMap;

use damier_library::{Index, IndexedGame, Query, Search, Turning};
use damier_pdn::{Game, Line};
use damier_rules::{Colour, Move, Piece, Position, Role, Rules, Square};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::prelude::{IndexedRandom, RngExt, SeedableRng, StdRng};

/// Few and small, so that games meet, repeat positions, crown men and capture in circles.
const STARTS: [&str; 6] = [
    "W:W31-50:B1-20",
    "B:W31-50:B1-20",
    "W:WK46,K50:BK1,K4",
    "B:WK47,K50:BK1,K5",
    "W:WK2,36:B7,13,32,34,K45",
    "W:W7,12,K47:B14,19,29,31,42",
];
const RESULTS: [&str; 4] = ["2-0", "1-1", "0-2", "*"];
const NAMES: [&str; 3] = ["Ann", "Bob", "Cas"];

fn random_game(round: usize, random: &mut StdRng) -> Game {
    let start = |random: &mut StdRng| STARTS.choose(random).unwrap().parse().unwrap();
    let rules = *Rules::ALL.choose(random).unwrap();
    let mut line = Line::new(start(random), rules);
    for _ in 0..random.random_range(0..90) {
        match line.end().legal_moves(rules).choose(random) {
            Some(&played) if random.random_ratio(99, 100) => drop(line.push(played).unwrap()),
            _ => drop(line.set_up(start(random))),
        }
    }
    let mut game = Game::new(line);
    game.set_tag("Round", &round.to_string());
    game.set_tag("Result", RESULTS.choose(random).unwrap());
    game.set_tag("White", NAMES.choose(random).unwrap());
    game.set_tag("Black", NAMES.choose(random).unwrap());
    game
}

fn turned(position: Position) -> Position {
    let pieces = Square::all().filter_map(|square| {
        let Piece { colour, role } = position.piece_at(square)?;
        Some((Square::new(51 - square.number())?, Piece { colour: !colour, role }))
    });
    Position::new(!position.turn(), pieces).unwrap()
}

fn positions(game: &Game) -> Vec<Position> {
    let steps = game.line().steps().iter().map(|step| step.after());
    std::iter::once(game.line().start()).chain(steps).collect()
}

fn counts(position: Position) -> Vec<usize> {
    let count = |piece| Square::all().filter(|&on| position.piece_at(on) == Some(piece)).count();
    let side = |colour| [Role::Man, Role::King].map(|role| count(Piece { colour, role }));
    Colour::ALL.map(side).concat()
}

type Test = Box<dyn Fn(Position, Option<Move>) -> bool>;

/// A query that `sample` meets, and the same as a test of a position and the move after it.
fn random_query(sample: Position, random: &mut StdRng) -> (Query, Test) {
    let mut query = Query {
        turning: *[Turning::Never, Turning::BlackFirst, Turning::All].choose(random).unwrap(),
        player: (*["", "Ann"].choose(random).unwrap()).into(),
        colour: *[None, Some(Colour::White), Some(Colour::Black)].choose(random).unwrap(),
        ..Query::default()
    };
    let test: Test = match random.random_range(0..4) {
        0 => {
            let all = Vec::from_iter(Square::all());
            let squares = Vec::from_iter(all.sample(random, 5).copied());
            let written = squares.iter().map(|&square| match sample.piece_at(square) {
                None => format!("E{square}"),
                Some(Piece { colour, role }) => {
                    let crown = if role == Role::King { "K" } else { "" };
                    format!("{}{crown}{square}", &colour.name()[..1])
                }
            });
            query.pattern = Vec::from_iter(written).join(":");
            Box::new(move |at, _| squares.iter().all(|&on| at.piece_at(on) == sample.piece_at(on)))
        }
        1 => {
            let wanted = counts(sample);
            query.material = format!("{}+{}:{}+*", wanted[0], wanted[1], wanted[2]);
            Box::new(move |at, next| {
                counts(at)[..3] == wanted[..3] && !next.is_some_and(Move::is_capture)
            })
        }
        _ => {
            query.fen = sample.to_string();
            Box::new(move |at, _| at == sample)
        }
    };
    (query, test)
}

/// The number of steps to the first match, and whether it is turned.
fn scan(game: &Game, query: &Query, test: &Test) -> Option<(usize, bool)> {
    let may_turn = query.turning == Turning::All
        || query.turning == Turning::BlackFirst && game.line().start().turn() == Colour::Black;
    let has_the_player = |is_turned: bool| {
        let tags = if is_turned { ["Black", "White"] } else { ["White", "Black"] };
        Colour::ALL.into_iter().zip(tags).any(|(side, tag)| {
            query.colour.is_none_or(|colour| colour == side)
                && (query.player.is_empty() || game.tag(tag) == Some(&query.player))
        })
    };
    positions(game).into_iter().enumerate().find_map(|(steps, position)| {
        let next = game.line().steps().get(steps).and_then(|step| step.played());
        let plain = has_the_player(false) && test(position, next);
        let turned = may_turn && has_the_player(true) && test(turned(position), next);
        (plain || turned).then_some((steps, !plain))
    })
}

fn plain_tree(
    games: &[Game],
    hits: &[(usize, (usize, bool))],
    at: Position,
) -> BTreeMap<String, [usize; 4]> {
    let mut rows = BTreeMap::<_, [usize; 4]>::new();
    for &(number, (steps, is_turned)) in hits {
        let game = &games[number];
        let Some(step) = game.line().steps().get(steps).filter(|step| step.played().is_some())
        else {
            continue;
        };
        let after = if is_turned { turned(step.after()) } else { step.after() };
        let legal = at.legal_moves(Rules::Fmjd);
        let played = *legal.iter().find(|&&played| at.after(played) == after).unwrap();
        let row = rows.entry(at.write(Rules::Fmjd, played).unwrap().to_string()).or_default();
        row[0] += 1;
        if let Some(result) = RESULTS[..3].iter().position(|&one| Some(one) == game.tag("Result")) {
            row[if is_turned { 3 - result } else { 1 + result }] += 1;
        }
    }
    rows
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_stored_index_finds_and_counts_what_a_plain_scan_does(seed: u64) {
        let random = &mut StdRng::seed_from_u64(seed);
        let games = Vec::from_iter((0..24).map(|round| random_game(round, random)));
        let scope = Vec::from_iter(games.iter().map(|_| random.random_ratio(9, 10)));
        let (mut made, mut index) = (Index::default(), Index::default());
        for (number, game) in games.iter().enumerate() {
            made.set(number, Some(IndexedGame::new(game)));
        }
        prop_assert!(index.load(10, &made.save(10..30)) && index.load(0, &made.save(0..10)));

        for _ in 0..12 {
            let all = positions(games.choose(random).unwrap());
            let early = all.len().min(*[3, 100].choose(random).unwrap());
            let sample = *all[..early].choose(random).unwrap();
            let sample = if random.random_ratio(1, 3) { turned(sample) } else { sample };
            let (query, test) = random_query(sample, random);
            let search = Search::new(&query).unwrap();

            let scanned = games.iter().enumerate().filter(|&(number, _)| scope[number]);
            let expected = Vec::from_iter(scanned.filter_map(|(number, game)| Some((number, scan(game, &query, &test)?))));
            let hits = index.find(&search, &scope);
            let found = hits.iter().map(|&(number, hit)| (number, (hit.steps, hit.is_turned)));
            prop_assert_eq!(&Vec::from_iter(found), &expected, "{:?}", query);
            for (number, hit) in hits {
                let before = &games[number].line().steps()[..hit.steps];
                prop_assert_eq!(hit.ply, before.iter().filter_map(|step| step.played()).count());
            }

            if !query.fen.is_empty() {
                let rows = index.tree(&search, &scope);
                prop_assert!(rows.is_sorted_by(|a, b| a.games >= b.games));
                let rows = rows.into_iter().map(|row| (row.r#move, [row.games, row.white, row.draws, row.black]));
                prop_assert_eq!(BTreeMap::from_iter(rows), plain_tree(&games, &expected, sample));
            }
        }
    }
}

#[test]
fn bytes_of_another_format_or_cut_short_are_not_loaded() {
    let mut index = Index::default();
    index.set(0, Some(IndexedGame::new(&crate::game("32-28 19-23 28x19 *"))));
    let bytes = index.save(0..1);
    assert!((0..bytes.len()).all(|length| !index.load(0, &bytes[..length])));
    assert!(!index.load(0, &[&[0], &bytes[1..]].concat()));
}

#[test]
fn the_stored_form_changes_only_with_its_format() {
    let mut index = Index::default();
    let text = r#"[White "Zoë"][Date "2024.01.05"] 32-28 19-23 28x19 /FEN "W:W7:BK40"/ 7-1 2-0"#;
    index.set(0, Some(IndexedGame::new(&crate::game(text))));
    let bytes = index.save(0..1);
    let sum: usize = (1..).zip(&bytes).map(|(at, &byte)| at * usize::from(byte)).sum();
    assert_eq!((bytes[0], sum), (1, 557_910), "raise FORMAT in index.rs");
}
