mod copies;
mod plain_scan;
mod tags;

use damier_pdn::{Game, Reader};

fn game(text: &str) -> Game {
    Reader::new(text.as_bytes()).next().unwrap().unwrap().game.unwrap()
}
