//! The state machine by itself, and then `Rooms` on real databases.

mod clubs;
mod consent;
mod databases;
mod erasing;
mod interleavings;
mod machine;
mod outages;
mod playing;
mod results;
mod size;
mod storage;
mod timing;
mod upgrading;
