//! The opening book: lines of play that `lab book` found, written with White moving first.

use std::collections::HashMap;
use std::sync::LazyLock;

use damier_rules::{Colour, Game, Move, Position, Rules};

const LINES: &str = include_str!("../data/book.txt");
pub const BOOK_HEADER: &str = "damier book 1";

/// The book's moves in this position, in a fixed order. There are none once the game has left it.
pub(crate) fn moves(game: &Game) -> &'static [Move] {
    static BOOKS: LazyLock<[HashMap<Position, Vec<Move>>; 2]> =
        LazyLock::new(|| Rules::ALL.map(read));
    BOOKS[game.rules() as usize].get(&game.position()).map_or(&[], Vec::as_slice)
}

/// The rule sets agree while there are no kings, so each can start with either colour.
fn read(rules: Rules) -> HashMap<Position, Vec<Move>> {
    let mut book = HashMap::<_, Vec<_>>::new();
    let lines = LINES.strip_prefix(BOOK_HEADER).expect("the book is of this version");
    for start in Rules::ALL.map(Position::start) {
        for line in lines.lines() {
            let mut position = start;
            for written in line.split_whitespace() {
                let text = if start.turn() == Colour::White {
                    written.to_owned()
                } else {
                    turned(written)
                };
                let route = text.parse().ok().and_then(|text| position.resolve(rules, &text).ok());
                let played = route.expect("the book's moves are legal").to_move();
                let known = book.entry(position).or_default();
                if !known.contains(&played) {
                    known.push(played);
                }
                position = position.after(played);
            }
        }
    }
    book
}

/// The same move on a board that is turned round.
fn turned(written: &str) -> String {
    let joint = if written.contains('x') { "x" } else { "-" };
    let squares = written.split(joint).filter_map(|square| square.parse::<u8>().ok());
    squares.map(|square| (51 - square).to_string()).collect::<Vec<_>>().join(joint)
}
