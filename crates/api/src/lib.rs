//! Every request that stores nothing. The server, the commands and the browser's module all call
//! these functions. Internal to the `damier` binary: the routes are a stable interface, these Rust
//! items are not.
//!
//! A route is one function, and one line in [`declare`].

damier_words::catalogue!(translated);

pub mod cards;
pub mod coach;
pub mod computer;
mod context;
pub mod course;
pub mod diagram;
pub mod drills;
pub mod endings;
mod error;
pub mod ladder;
mod links;
pub mod odds;
pub mod pdn;
pub mod play;
pub mod puzzles;
pub mod rating;
mod route;
mod routes;
pub mod sets;
pub mod sheets;
pub mod study;
pub mod turning_point;
pub mod views;
mod wire;

pub use context::{Context, KeptEngine, Timer};
pub use damier_coach::Reason;
pub use error::Error;
pub use route::{Cost, Endpoint, MAX_BODY_BYTES, Method, Route, Router, endpoints, find};
pub use routes::declare;
pub use wire::{Answer, Call, Csv, Nothing, PlainText, Png, Request, Svg, Upload};
