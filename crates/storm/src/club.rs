//! A club's routes, as much of them as a tournament needs.

use std::net::SocketAddr;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};

use crate::client::{Answer, Http, INCREMENT, INITIAL, Seat};
use crate::script::RULES;

/// A club with its organiser's token, or a member with theirs.
#[derive(Clone, Deserialize)]
pub struct Link {
    pub id: String,
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Board {
    pub board: usize,
    pub white: String,
    pub black: Option<String>,
    pub result: Option<String>,
    pub room: Option<String>,
}

#[derive(Deserialize)]
pub struct Tournament {
    pub finished: bool,
    pub rounds: Vec<Vec<Board>>,
}

#[derive(Deserialize)]
pub struct LiveBoards {
    pub boards: Vec<IgnoredAny>,
}

impl Link {
    pub fn seat_in(&self, room: &str) -> Seat {
        Seat { id: room.to_owned(), token: self.token.clone() }
    }

    pub async fn get<T: DeserializeOwned>(
        &self,
        http: &Http,
        server: SocketAddr,
        route: &str,
    ) -> Answer<T> {
        http.send(server, route, Some(&self.token), None).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        http: &Http,
        server: SocketAddr,
        route: &str,
        body: &Value,
    ) -> Answer<T> {
        http.send(server, route, Some(&self.token), Some(body)).await
    }
}

pub async fn create(http: &Http, server: SocketAddr) -> Answer<Link> {
    http.send(server, "clubs", None, Some(&json!({"name": "Storm"}))).await
}

/// The request for an online Swiss. It brings its own id, so that it can be repeated.
pub fn swiss(members: &[Link], rounds: usize) -> (String, Value) {
    let id = format!("{:012x}", rand::random::<u64>() >> 16);
    let request = json!({
        "id": id, "name": "Swiss", "system": "swiss", "boards": "online", "rules": RULES,
        "rounds": rounds, "members": members.iter().map(|member| &member.id).collect::<Vec<_>>(),
        "clock": {"initial": INITIAL.as_secs(), "increment": INCREMENT.as_secs()},
    });
    (id, request)
}
