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
//! # A round
//!
//! A round is paired once the one before has all its results. Until it starts, its pairing can be
//! taken back or given by hand. It starts with [`Command::Start`], which names the rooms of online
//! games, or with its first result. Any result can be corrected at any time: the standings follow,
//! and pairings stay.
//!
//! A win is 2 points, a draw 1 and a loss 0, by forfeit too; 0-0 gives neither player a point. For
//! later pairings, each board counts as a meeting with those colours, whatever its result.
//!
//! | | Swiss | Round robin | Keizer |
//! |---|---|---|---|
//! | Players | 2 to 300 | 2 to 300 | 2 to 300 |
//! | Rounds | as a round robin at most, and up to 20 | the table, once or twice | up to 60 |
//! | Ranked by | points | points | Keizer score |
//! | A bye earns | 2 points | nothing | a share of one's own value |
//! | Absent | not paired; 0 points | loses by forfeit | not paired; a share if excused |
//! | Withdrawn | not paired | loses each later game by forfeit | not paired; stays ranked |
//! | A late entry | starts on 0 points | only in an odd field, as the bye | starts last |
//! | By hand | the three hard rules hold | colours and the boards' order only | any pairs |
//!
//! A pairing by hand has one bye at most. `waive_rules` lifts that, and the table's last row.
//!
//! # Swiss
//!
//! Three rules are hard: no two players meet twice, nobody has a second bye, and a player's games
//! with White and with Black differ by two at most. Within them, a maximum-weight matching seeks,
//! in this order:
//!
//! 1. the bye for a player with the fewest points;
//! 2. the least sum of squared differences in points;
//! 3. for each player the colour that is due (three in a row is avoided, not forbidden);
//! 4. a score group's top half against its bottom half, by seeding.
//!
//! The best pairing can leave a later round with none: six players can be stuck in round four. So a
//! pairing is taken only once a schedule for all later rounds has been found, and a lesser one
//! otherwise. **While the field stays the same and nothing is paired by hand, every round can be
//! paired,** whatever the results. With nearly as many rounds as players, this can override points.
//! `cargo test -p damier-tournaments -- --ignored` plays the most rounds with each size of field.
//!
//! Entries, absences, withdrawals and pairings by hand can leave no pairing within the rules. The
//! answer is then [`Refusal::NoPairing`], and the organiser pairs by hand or finishes early. No
//! conformity with a federation's Swiss rules is claimed.
//!
//! # Round robin
//!
//! The Berger tables, with the players numbered in order of entry: the caller draws any lots. In an
//! odd field the last number is the bye.
//!
//! # Keizer
//!
//! Each place has a value, at first by seeding. A win earns the opponent's value and a draw half of
//! it. After each round, all rounds so far are scored once more with the values of the ranking
//! before it, which gives the next ranking. Equal scores go by the tie-breaks, then by the ranking
//! before. [`Keizer`] holds the numbers that a club sets.
//!
//! The bye goes to one of those with the fewest. A pairing always exists, and seeks, in this order:
//!
//! 1. nobody meets a recent opponent, or else the least recent;
//! 2. colours stay within two;
//! 3. the bye goes to the lowest place;
//! 4. neighbours in the ranking meet.
//!
//! # Tie-breaks
//!
//! They are an ordered list of [`TieBreak`]s. In Solkoff and Sonneborn-Berger a forfeit counts like
//! a game, and a Swiss bye as a win against someone with the player's own points. Any other round
//! without an opponent counts as 0, and so as the lowest; a round robin leaves it out.
//!
//! # Speed
//!
//! `cargo bench -p damier-tournaments` times each pairing of whole tournaments with random results.
//! On one core of a busy AMD EPYC:
//!
//! | | Median | Slowest |
//! |---|---|---|
//! | Swiss, 200 players, 20 rounds | 14 ms | 30 ms |
//! | Keizer, 200 players, 60 rounds | 6 ms | 29 ms |
//! | Swiss, 300 players, 20 rounds | 24 ms | 56 ms |
//! | Swiss that two of 21 leave, so that no schedule of 20 rounds exists | 22 ms | 101 ms |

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
