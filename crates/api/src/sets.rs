//! A trainer's sets, and the links that carry a set to a pupil and a result back.
//! `docs/trainers.md` has the links' format, which never changes.

mod handout;
mod item;
mod link;
pub mod pick;
mod result;
pub mod win;

pub use self::handout::Handout;
pub use self::item::{ItemKind, SetItem};
pub use self::link::{LinkContent, LinkText, OpenedLink, TrainerSet, code_of, open, read, write};
pub use self::result::{ItemAnswer, MAX_NAME_CHARS, PupilResult, WrongAnswer};
use crate::{Error, Reason};

fn check_limit(size: usize, limit: usize, message_id: &str) -> Result<(), Error> {
    if size > limit {
        return Err(Error::new(Reason::BadSize, say!(message_id, limit = limit)));
    }
    Ok(())
}
