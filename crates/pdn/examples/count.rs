//! Reads standard input and counts its games: the reader's speed, and nothing else.

use std::io;
use std::time::Instant;

fn main() -> io::Result<()> {
    let began = Instant::now();
    let (mut games, mut plies, mut refused) = (0, 0, 0);
    for entry in damier_pdn::Reader::new(io::stdin().lock()) {
        match entry?.game {
            Ok(game) => (games, plies) = (games + 1, plies + game.line().plies()),
            Err(_) => refused += 1,
        }
    }
    println!("{games} games, {plies} plies, {refused} refused, in {:.3?}", began.elapsed());
    Ok(())
}
