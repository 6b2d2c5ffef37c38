//! Times the coach's answers for the position with the most capture sequences known.

use std::hint::black_box;
use std::time::{Duration, Instant};

use damier_coach::{CaptureList, next_landings};
use damier_rules::{Position, Rules, Square};

const FEN: &str =
    "W:WK5,K6,K12,K14,K26,K34,K46,K48,K50:B3,7,8,9,10,17,20,21,23,30,31,39,40,41,42,43";
const RUNS: usize = 21;

fn report<T>(name: &str, work: impl Fn() -> T) {
    let time = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..RUNS).map(time).collect();
    times.sort();
    println!("{name}: median {:.1?}, slowest {:.1?} of {RUNS}", times[RUNS / 2], times[RUNS - 1]);
}

fn main() {
    let position: Position = FEN.parse().expect("a valid position");
    let king = Square::new(6).expect("a square");
    report("the first 30 captures", || CaptureList::new(&position, Rules::House, 0, 30));
    report("one hop of the tree", || next_landings(&position, Rules::House, &[king]));
}
