mod access;
mod founding;
mod homework;
mod members;
mod play;
mod roster;
mod tournaments;

use serde_json::{Value, json};

use crate::support::{Server, answer, text};

/// A club, asked with its first organiser's token. In a path, `~` stands for `/clubs/ID`.
pub struct Club<'a> {
    pub server: &'a Server,
    pub id: String,
    pub token: String,
}

#[derive(Clone)]
pub struct Member {
    pub id: String,
    pub token: String,
}

impl<'a> Club<'a> {
    pub async fn new(server: &'a Server) -> Self {
        let (status, club) = answer(server.post("/clubs", json!({"name": "De Dam"}))).await;
        assert_eq!(status, 201, "{club}");
        Self { server, id: text(&club["id"]), token: text(&club["token"]) }
    }

    pub fn path(&self, path: &str) -> String {
        path.replace('~', &format!("/clubs/{}", self.id))
    }

    pub async fn get_as(&self, token: &str, path: &str) -> (u16, Value) {
        answer(self.server.get(&format!("/api/v1{}", self.path(path))).bearer_auth(token)).await
    }

    pub async fn post_as(&self, token: &str, path: &str, body: Value) -> (u16, Value) {
        answer(self.server.post(&self.path(path), body).bearer_auth(token)).await
    }

    pub async fn get(&self, path: &str) -> Value {
        accepted(self.get_as(&self.token, path).await)
    }

    pub async fn post(&self, path: &str, body: Value) -> Value {
        accepted(self.post_as(&self.token, path, body).await)
    }

    pub async fn member(&self, name: &str) -> Member {
        let link = self.post("~/members", json!({"name": name})).await;
        Member { id: text(&link["id"]), token: text(&link["token"]) }
    }
}

fn accepted((status, body): (u16, Value)) -> Value {
    assert!(status < 300, "{status}: {body}");
    body
}
