//! What a line of play does to the pieces, found by replaying it.

use damier_rules::{Colour, Move, Position, SquareSet};

/// Further on, a line is the engine's guess and no longer forced.
const HORIZON: usize = 18;
/// A king is usually worth three men.
const KING: i32 = 3;

/// How the side that begins a line gets its reward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    /// It captures at once, and gives nothing away on purpose.
    Capture,
    /// It gives pieces away, first with this move, to take more.
    Combination(Move),
    /// It attacks, and the pieces cannot be saved.
    Attack,
    /// It crowns a man before it wins any.
    Breakthrough,
}

/// What the side that begins a line gains by it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    pub start: Position,
    /// The line, as far as the gain.
    pub moves: Vec<Move>,
    pub plot: Plot,
    pub tally: Tally,
}

/// The count after some plies, for the side that began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub given: Pieces,
    pub taken: Pieces,
    /// Its new kings that are still on the board.
    pub crowned: SquareSet,
    is_opponent_crowned: bool,
    /// No capture is pending.
    is_settled: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pieces {
    pub count: usize,
    pub kings: usize,
    /// In men. A king that was crowned within the line counts as the man it was.
    worth: i32,
}

impl Tally {
    /// In men.
    pub fn gain(&self) -> i32 {
        self.taken.worth - self.given.worth
    }
}

/// The count after each ply.
fn tallies(start: Position, moves: &[Move]) -> Vec<Tally> {
    let (mut position, mut tally, mut new_kings) = (start, Tally::default(), SquareSet::EMPTY);
    let step = |&played: &Move| {
        let is_own = position.turn() == start.turn();
        let lost = if is_own { &mut tally.taken } else { &mut tally.given };
        let old_kings = (played.taken() & position.kings() & !new_kings).len();
        lost.count += played.taken().len();
        lost.kings += old_kings;
        lost.worth += played.taken().len() as i32 + (KING - 1) * old_kings as i32;

        let was_old_king = (position.kings() & !new_kings).contains(played.from());
        position = position.after(played);
        let arrival =
            if was_old_king { SquareSet::EMPTY } else { [played.to()].into_iter().collect() };
        new_kings = (new_kings | arrival) & position.kings();
        tally.crowned = new_kings & position.pieces(start.turn());
        tally.is_opponent_crowned = tally.crowned != new_kings;
        tally.is_settled = !position.must_capture();
        tally
    };
    moves.iter().map(step).collect()
}

/// The settled counts within the horizon, and the first beyond it if an exchange is under way there.
fn settled(start: Position, moves: &[Move]) -> Vec<(usize, Tally)> {
    let mut all: Vec<_> =
        (1..).zip(tallies(start, moves)).filter(|(_, tally)| tally.is_settled).collect();
    all.truncate(all.partition_point(|&(plies, _)| plies < HORIZON) + 1);
    all
}

/// The men that the side to move wins along a line, or loses if negative.
pub(crate) fn balance(start: Position, moves: &[Move]) -> i32 {
    settled(start, moves).last().map_or(0, |(_, tally)| tally.gain())
}

impl Story {
    /// `None` unless the side to move wins pieces or a king along the line, and keeps them.
    pub fn of(start: Position, moves: &[Move]) -> Option<Self> {
        let points = settled(start, moves);
        let from_when = |holds: fn(&Tally) -> bool| {
            points.iter().rev().take_while(|(_, tally)| holds(tally)).last().copied()
        };
        let pieces_won = from_when(|tally| tally.gain() > 0);
        let king_won = from_when(|tally| !tally.crowned.is_empty() && !tally.is_opponent_crowned);
        // What a new king picks up afterwards is not the point.
        let (plies, tally) = pieces_won.into_iter().chain(king_won).min_by_key(|won| won.0)?;
        let moves = moves[..plies].to_vec();
        let mut pairs = moves.chunks_exact(2);
        let sacrifice = pairs.find(|pair| !pair[0].is_capture() && pair[1].is_capture());
        let plot = match sacrifice {
            _ if tally.gain() <= 0 => Plot::Breakthrough,
            Some(pair) => Plot::Combination(pair[0]),
            None if moves[0].is_capture() => Plot::Capture,
            None => Plot::Attack,
        };
        Some(Self { start, moves, plot, tally })
    }

    /// The side that gains.
    pub fn winner(&self) -> Colour {
        self.start.turn()
    }
}
