//! An ending being played, with a verdict on each of the learner's moves.

use damier_rules::{Colour, DrawCounts, Game, Move, Outcome, Position};

use crate::prospect::{Prospect, judge_of, judge_without_repetition};
use crate::{Ending, EndingError, Goal, choice};

/// How long a draw must be held, unless a rule ends the game before.
const MOVES_TO_HOLD: usize = 10;
/// The most plies that are shown of what follows a slip.
const SEQUEL_PLIES: usize = 12;

/// How the learner has reached the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Won,
    DrawByRule,
    /// Both sides have a king, and the opponent has no more pieces than the learner.
    DeadDraw,
    /// For the stated number of moves.
    Held,
}

/// A move that let the result go.
#[derive(Clone, Debug)]
pub struct Slip {
    pub cause: SlipCause,
    /// The game with that move, and with best play after it until the result is plain.
    pub sequel: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipCause {
    Loses,
    Draws,
    /// It would win, but for a count that is running.
    TooSlow,
    /// It would win, but for a position that must stand for the third time.
    Repeats,
}

/// The learner is to move, unless the ending is finished. The result has been kept so far.
#[derive(Clone, Debug)]
pub struct Playout {
    ending: Ending,
    game: Game,
}

impl Playout {
    pub fn begin(ending: Ending) -> Self {
        Self { ending, game: Game::from_position(ending.start(), ending.rules()) }
    }

    /// Goes on from a game whose first move was the learner's. If the last is theirs too, it is
    /// taken off and given back, to be [played](Self::play).
    pub fn resume(mut game: Game) -> Result<(Self, Option<Move>), EndingError> {
        let ending = Ending::new(game.positions()[0], game.rules())?;
        let is_unanswered = game.routes().len() % 2 == 1;
        let last = is_unanswered.then(|| game.undo()).flatten().map(|route| route.to_move());
        let playout = Self { ending, game };
        let is_kept = match playout.game.outcome() {
            None => {
                let best = choice::rated(&playout.game).first().map(|&(worth, _)| worth);
                best.is_some_and(|worth| ending.goal().is_kept_by(worth))
            }
            Some(outcome) => ending.goal() == Goal::Hold && matches!(outcome, Outcome::Draw(_)),
        };
        if is_kept { Ok((playout, last)) } else { Err(EndingError::AlreadyGone) }
    }

    pub fn ending(&self) -> Ending {
        self.ending
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays a legal move and the opponent's reply. A slip is not played.
    pub fn play(&mut self, played: Move) -> Result<(), Slip> {
        let (before, counts) = (self.game.position(), self.game.draw_counts());
        let worth = judge_of(&self.game).worth(&before, counts, played);
        if !self.ending.goal().is_kept_by(worth) {
            return Err(Slip {
                cause: self.cause(played, worth),
                sequel: self.sequel(played, worth),
            });
        }
        push(&mut self.game, played);
        if self.finish().is_none() {
            let reply = choice::most_testing(&self.game, self.ending.goal());
            push(&mut self.game, reply);
        }
        Ok(())
    }

    fn sequel(&self, played: Move, worth: Prospect) -> Game {
        let mut game = self.game.clone();
        push(&mut game, played);
        for ply in 1..SEQUEL_PLIES {
            let is_plain = worth == Prospect::Draw && ply > 1 && both_have_kings(&game.position());
            let Some(&(_, best)) = choice::rated(&game).first().filter(|_| !is_plain) else {
                break;
            };
            push(&mut game, best);
        }
        game
    }

    fn cause(&self, played: Move, worth: Prospect) -> SlipCause {
        let (before, counts) = (self.game.position(), self.game.draw_counts());
        let mut judge = judge_without_repetition(self.game.rules());
        let after = before.after(played);
        if worth < Prospect::Draw {
            SlipCause::Loses
        } else if judge.worth(&before, counts, played) > Prospect::Draw {
            SlipCause::Repeats
        } else if judge.prospect(&after, DrawCounts::new(&after)) < Prospect::Draw {
            SlipCause::TooSlow
        } else {
            SlipCause::Draws
        }
    }

    /// The moves that keep the result, the best first. There are none once the ending is finished.
    pub fn keeping(&self) -> Vec<Move> {
        if self.finish().is_some() {
            return Vec::new();
        }
        let keeps = |(worth, played)| self.ending.goal().is_kept_by(worth).then_some(played);
        choice::rated(&self.game).into_iter().filter_map(keeps).collect()
    }

    /// The learner's moves to the quickest win, or those for which the draw is still to be held.
    pub fn moves_left(&self) -> usize {
        if self.finish().is_some() {
            return 0;
        }
        match self.ending.goal() {
            Goal::Win => {
                let plies = choice::rated(&self.game).first().and_then(|(worth, _)| worth.plies());
                plies.unwrap_or(0).div_ceil(2).into()
            }
            Goal::Hold => {
                let by_rule = self.game.draw_counts().nearest();
                let by_rule = by_rule.map_or(u8::MAX, |count| count.plies_left.div_ceil(2));
                self.left_to_hold().min(by_rule.into())
            }
        }
    }

    fn left_to_hold(&self) -> usize {
        MOVES_TO_HOLD.saturating_sub(self.game.routes().len() / 2)
    }

    pub fn finish(&self) -> Option<Finish> {
        match self.game.outcome() {
            Some(Outcome::Win(_)) => Some(Finish::Won),
            Some(Outcome::Draw(_)) => Some(Finish::DrawByRule),
            None if self.ending.goal() == Goal::Win => None,
            None if self.has_become_dead() => Some(Finish::DeadDraw),
            None => (self.left_to_hold() == 0).then_some(Finish::Held),
        }
    }

    /// An ending that starts like this is played until a piece is taken.
    fn has_become_dead(&self) -> bool {
        let (start, position) = (self.ending.start(), self.game.position());
        let is_dead = |position: &Position| {
            let [own, enemy] =
                [start.turn(), !start.turn()].map(|side| position.pieces(side).len());
            both_have_kings(position) && enemy <= own
        };
        let has_changed = !is_dead(&start) || position.occupied().len() < start.occupied().len();
        is_dead(&position) && has_changed
    }
}

/// With no capture to make.
fn both_have_kings(position: &Position) -> bool {
    let has_king = |&side: &Colour| !(position.pieces(side) & position.kings()).is_empty();
    Colour::ALL.iter().all(has_king) && !position.must_capture()
}

fn push(game: &mut Game, played: Move) {
    let written = game.position().write(game.rules(), played).expect("the move is legal");
    game.play(&written).expect("the game is not over");
}
