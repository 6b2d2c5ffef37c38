//! The capture coach. Internal to the `damier` binary: nothing here is a stable interface.
//!
//! Facts come first and words second: [`judge`] returns a typed [`Refusal`], and
//! [`Explanation`] words it for the page, the API and the terminal alike.

damier_words::catalogue!();

mod drills;
mod explanation;
mod hops;
mod judge;
mod reading;
mod views;

pub use drills::{Drill, Drills, Theme};
pub use explanation::{Explanation, Judgement};
pub use judge::{Fault, Refusal, judge, judge_traced};
pub use reading::{Misread, read_move, read_position, read_rules};
pub use views::{LegalMove, Line, numbers};
