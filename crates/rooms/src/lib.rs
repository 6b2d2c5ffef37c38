//! Rooms, for friends and for clubs. Internal to the `damier` binary: nothing here is a stable interface.
//!
//! A [`Room`] is its log of [`Event`]s, and decides in pure functions. [`Rooms`] keeps the live
//! rooms of one server, and commits each event to the database before anyone can see it.

damier_words::catalogue!(translated);

mod ids;
pub mod limits;
mod room;
mod service;
mod store;

pub use ids::{RoomId, Token, TokenHash};
pub use room::{
    ChatLine, ClockReading, ClubSeats, Command, Ending, Event, Moment, Offer, Outage, Player,
    Reason, Record, Refusal, Request, Room, RoomReason, Score, Sender, Setup, TimeControl,
    TournamentPolicy, line,
};
pub use service::{Hold, NewRoom, Rooms, Snapshot, Watcher, unavailable};
pub use store::*;

/// A span in milliseconds, or a time in milliseconds since 1970 on the database's clock.
pub type Millis = i64;
