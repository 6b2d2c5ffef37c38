//! The state machine by itself, and then hubs on real databases.

mod databases;
mod interleavings;
mod machine;
mod storage;
