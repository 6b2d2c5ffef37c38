//! Kill storms and load runs. Each starts real `damier serve` processes on loopback, in a
//! temporary folder, and plays against them as any client would.

mod client;
mod club;
pub mod database;
pub mod kills;
pub mod limits;
pub mod load;
pub mod postgres;
pub mod round;
mod script;
mod server;
pub mod stored;
