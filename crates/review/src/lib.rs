//! A game's mistakes in words. Internal to the `damier` binary: nothing here is a stable
//! interface.
//!
//! [`review`] judges one move by the engine's scores. What it then says about the move is never
//! read off a score: it is counted by replaying the engine's line.

damier_words::catalogue!(translated);

mod analyst;
mod cause;
mod fault;
mod lock;
mod pdn;
mod sequel;
mod shot;
mod tactic;
mod threat;
mod turning_point;
mod verdict;
mod wording;

pub use cause::{Cause, CauseKind};
pub use fault::{MistakeKind, ShownLine};
pub use lock::Lock;
pub use pdn::{annotate, moves_of};
pub use sequel::{Parry, Sequel, SequelKind};
pub use tactic::{Tactic, TacticKind};
pub use threat::threat;
pub use turning_point::{Stopped, TurningPoint, turning_point};
pub use verdict::{Review, Verdict, review};
