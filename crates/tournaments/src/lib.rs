//! Swiss, round-robin and Keizer tournaments. Internal to the `damier` binary: nothing here is a
//! stable interface.
//!
//! A [`Tournament`] is its log of [`Event`]s. [`decide`](Tournament::decide) turns a [`Command`]
//! into an event or a [`Refusal`]; the caller stores the event, then [applies](Tournament::apply)
//! it. There is no I/O, clock or chance here, so two servers decide alike.
//!
//! ```
//! use damier_tournaments::{Command, GameResult, Player, Setup, System, Tournament};
//!
//! let players = ["ada", "bo", "cas"].map(|id| Player { member: id.into(), rating: None });
//! let setup = Setup::new(System::Swiss { rounds: 3 }, players.to_vec());
//! let mut tournament = Tournament::open(&Tournament::create(setup)?)?;
//!
//! let draw = Command::SetResult { round: 1, board: 1, result: Some(GameResult::Draw) };
//! for command in [Command::Pair { round: 1 }, draw] {
//!     if let Some(event) = tournament.decide(&command)? {
//!         tournament.apply(&event)?;
//!     }
//! }
//! assert_eq!(tournament.decide(&Command::Pair { round: 1 })?, None);
//!
//! let leader = &tournament.standings()[0];
//! assert_eq!((&leader.member, leader.points), (&"cas".into(), 2), "the bye");
//! # Ok::<(), damier_tournaments::Refusal>(())
//! ```
//!
//! The rules of the systems and the tie-breaks, and the speed of pairing, are in
//! `docs/tournaments.md`.
//!
//! A round starts with [`Command::Start`], which names the rooms of online games, or with its first
//! result. `cargo test -p damier-tournaments -- --ignored` plays the most rounds of a Swiss with
//! each size of field, to show that none ends in [`Refusal::NoPairing`].

damier_words::catalogue!(translated);

pub mod limits;
mod pairing;
mod round;
mod setup;
mod standings;
mod tournament;

pub use round::{Absence, Board, Cell, GameResult, Pair, Round};
pub use setup::{Keizer, MemberId, Player, Setup, Share, System, TieBreak};
pub use standings::{KeizerScore, KeizerStanding, Row, Standing};
pub use tournament::{Command, Entrant, Event, FORMAT, Refusal, Tournament, TournamentReason};
