//! Online tournaments, one after another, run by two organisers who each use a server of their own.

use std::fmt;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::{try_join, try_join_all};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::player::{Shared, persist};
use crate::client::Http;
use crate::club::{self, Board, Link, Tournament};
use crate::{database, script};

/// An odd number, so that each round has a bye.
const PLAYERS: usize = 13;
const ROUNDS: usize = 3;
/// Short games, so that many kills fall around a round's start or a result.
const MOST_PLIES: usize = 8;
const LONGEST_THOUGHT_MS: u64 = 30;

/// All that the organisers were told, with the result that each board must have.
pub struct Season {
    club: Link,
    members: Vec<Link>,
    tournaments: Vec<(String, Vec<Vec<Board>>)>,
}

#[derive(Deserialize)]
struct Rated {
    wins: usize,
    draws: usize,
    losses: usize,
}

#[derive(Debug)]
pub struct Totals {
    pub rounds: usize,
    pub games: usize,
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rounds, games } = self;
        write!(
            f,
            "{rounds} rounds, each paired once; {games} games, each with its result and rated once"
        )
    }
}

async fn post<T: DeserializeOwned>(
    shared: &Shared,
    side: usize,
    by: &Link,
    route: &str,
    body: Value,
) -> Result<T> {
    persist(|| async { by.post(&shared.http, shared.server_for(side)?, route, &body).await }).await
}

pub async fn play_season(shared: &Shared, calm: &AtomicBool, seed: u64) -> Result<Season> {
    let club =
        persist(|| async { club::create(&shared.http, shared.server_for(0)?).await }).await?;
    let route = format!("clubs/{}/members", club.id);
    let member =
        |number| post(shared, number, &club, &route, json!({"name": format!("Player {number}")}));
    let members = try_join_all((0..PLAYERS).map(member)).await?;
    let mut season = Season { club, members, tournaments: Vec::new() };
    let mut rng = SmallRng::seed_from_u64(seed);
    while !calm.load(Ordering::Relaxed) {
        let (id, request) = club::swiss(&season.members, ROUNDS);
        let route = format!("clubs/{}/tournaments", season.club.id);
        post::<Value>(shared, 0, &season.club, &route, request).await?;
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            rounds.push(season.play_round(shared, &id, &rounds, &mut rng).await?);
        }
        season.tournaments.push((id, rounds));
    }
    Ok(season)
}

impl Season {
    async fn play_round(
        &self,
        shared: &Shared,
        id: &str,
        earlier: &[Vec<Board>],
        rng: &mut SmallRng,
    ) -> Result<Vec<Board>> {
        let (route, round) = (format!("tournaments/{id}/rounds"), earlier.len() + 1);
        let pair =
            |side| post::<Tournament>(shared, side, &self.club, &route, json!({"round": round}));
        let (one, other) = try_join(pair(0), pair(1)).await?;
        ensure!(one.rounds == other.rounds, "doubled: round {round} of {id} has two pairings");
        let (boards, before) = one.rounds.split_last().context("no round was paired")?;
        ensure!(before == earlier, "lost: a result or pairing of {id} before round {round}");

        let games = boards.iter().map(|board| self.play_board(shared, board.clone(), rng.random()));
        let mut boards = try_join_all(games.collect::<Vec<_>>()).await?;
        // This races the game's own result, which must not undo it.
        let corrected = json!({"round": round, "board": 1, "result": "1-1"});
        let route = format!("tournaments/{id}/results");
        post::<Value>(shared, round, &self.club, &route, corrected).await?;
        boards[0].result = Some("1-1".into());
        Ok(boards)
    }

    async fn play_board(&self, shared: &Shared, board: Board, seed: u64) -> Result<Board> {
        let (Some(black), Some(room)) = (&board.black, &board.room) else { return Ok(board) };
        let link = |id: &str| {
            self.members.iter().find(|member| member.id == id).context("a stranger is paired")
        };
        let players = [link(&board.white)?, link(black)?];
        let mut rng = SmallRng::seed_from_u64(seed);
        let script = script::unfinished(rng.random_range(2..=MOST_PLIES), &mut rng);
        for (ply, text) in script.iter().enumerate() {
            sleep(Duration::from_millis(rng.random_range(0..=LONGEST_THOUGHT_MS))).await;
            shared.moves_sent.fetch_add(1, Ordering::Relaxed);
            let (route, body) = (format!("rooms/{room}/moves"), json!({"ply": ply, "move": text}));
            post::<Value>(shared, ply, players[ply % 2], &route, body).await?;
        }
        let loser = rng.random_range(0..2);
        let route = format!("rooms/{room}/commands");
        let resigned =
            post::<Value>(shared, loser, players[loser], &route, json!({"type": "resign"}));
        // A repeat finds the game over.
        match resigned.await {
            Err(fault) if !fault.to_string().contains("game_over") => Err(fault),
            _ => Ok(Board { result: Some(["0-2", "2-0"][loser].into()), ..board.clone() }),
        }
    }

    /// Holds a new server's tournaments and ratings, and the stored logs, against what was played.
    pub async fn audit(&self, http: &Http, server: SocketAddr, database: &str) -> Result<Totals> {
        for (id, rounds) in &self.tournaments {
            let stored: Tournament =
                self.club.get(http, server, &format!("tournaments/{id}")).await?;
            ensure!(
                stored.finished && stored.rounds == *rounds,
                "lost: a result or pairing of {id}"
            );
        }
        let rounds = self.tournaments.len() * ROUNDS;
        let totals = Totals { rounds, games: rounds * (PLAYERS / 2) };
        for (what, expected, rows) in [
            ("pairings", rounds, r#"tournament_events WHERE event LIKE '%"type":"paired"%'"#),
            ("starts", rounds, r#"tournament_events WHERE event LIKE '%"type":"started"%'"#),
            ("rooms", totals.games, "events WHERE seq = 1"),
            ("endings", totals.games, "games"),
        ] {
            let sql = format!("SELECT CAST(count(*) AS TEXT) FROM {rows}");
            let stored: usize = database::ask(database, &sql).await?[0].parse()?;
            ensure!(stored == expected, "doubled: {stored} {what} are stored, not {expected}");
        }
        let rated: Vec<Rated> =
            self.club.get(http, server, &format!("clubs/{}/ratings", self.club.id)).await?;
        let rated = rated.iter().map(|it| it.wins + it.draws + it.losses).sum::<usize>() / 2;
        ensure!(rated == totals.games, "doubled: {rated} games are rated, not {}", totals.games);
        Ok(totals)
    }
}
