//! Every route of the table, with every kind of token and with another club's ids. A new route is
//! tried without a word here, unless its `{id}` is of a new kind: `furnish` must then make one.

use damier_api::{Answer, Method, Request};
use damier_clubs::{Caller, Refusal, Role, Route, Router};
use serde_json::{Map, Value, json};

use super::Club;
use crate::support::{Server, answer, start_with, text};

const SECRET_NAME: &str = "Quirine";

#[derive(Default)]
struct Table(Vec<Route>);

impl Router for Table {
    fn add<Q, A, F>(&mut self, _: fn(Caller, Q) -> F, route: Route)
    where
        Q: Request + Send,
        A: Answer,
        F: Future<Output = Result<A, Refusal>> + Send + 'static,
    {
        self.0.push(route);
    }
}

struct Api<'a> {
    server: &'a Server,
    routes: Vec<Route>,
    openapi: Value,
}

impl<'a> Api<'a> {
    async fn of(server: &'a Server) -> Self {
        let mut table = Table::default();
        damier_clubs::declare(&mut table);
        let openapi = answer(server.get("/api/v1/openapi.json")).await.1;
        Self { server, routes: table.0, openapi }
    }

    /// `id` goes in the path, and in each text of the body that could be one.
    async fn send(
        &self,
        route: &Route,
        token: Option<&str>,
        club: &str,
        id: &str,
    ) -> (u16, String) {
        let path = route.path.replace("{club}", club).replace("{id}", id);
        let request = if route.method == Method::Get {
            self.server.get(&format!("/api/v1{path}"))
        } else {
            let operation = &self.openapi["paths"][format!("/api/v1{}", route.path)]["post"];
            let schema = &operation["requestBody"]["content"]["application/json"]["schema"];
            self.server.post(&path, self.example(schema, id))
        };
        let request = token.into_iter().fold(request, |request, token| request.bearer_auth(token));
        let response = request.send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    /// The least that fits a schema, so that a request gets as far as looking its ids up.
    fn example(&self, schema: &Value, id: &str) -> Value {
        if let Some(pointer) = schema["$ref"].as_str() {
            return self.example(self.openapi.pointer(&pointer[1..]).unwrap(), id);
        }
        match schema["type"].as_str() {
            _ if schema["enum"].is_array() => schema["enum"][0].clone(),
            _ if schema["oneOf"].is_array() => self.example(&schema["oneOf"][0], id),
            Some("string") => json!(id),
            Some("integer" | "number") => json!(1),
            Some("boolean") => json!(true),
            Some("array") => json!([self.example(&schema["items"], id)]),
            Some("object") => {
                let names = schema["required"].as_array().into_iter().flatten().map(text);
                let field = |name: String| {
                    let is_free_text =
                        ["name", "title", "group", "to", "address"].contains(&name.as_str());
                    let text = if is_free_text { "x" } else { id };
                    (name.clone(), self.example(&schema["properties"][name], text))
                };
                Value::Object(Map::from_iter(names.map(field)))
            }
            _ => Value::Null,
        }
    }

    /// Every row of the database, but for the servers' heartbeats.
    async fn rows(&self) -> Vec<String> {
        let selects =
            "SELECT 'SELECT json_array(' || group_concat(columns.name) || ') FROM ' || tbl_name
            FROM sqlite_schema, pragma_table_info(tbl_name) AS columns
            WHERE sqlite_schema.type = 'table'
                AND tbl_name NOT IN ('_sqlx_migrations', 'servers', 'outages')
            GROUP BY tbl_name";
        self.server.stored(&self.server.stored(selects).await.join(" UNION ALL ")).await
    }
}

/// Makes one of each thing that has an id, and gives the ids: a tournament's first.
async fn furnish(club: &Club<'_>) -> Vec<String> {
    let [one, other] = [club.member(SECRET_NAME).await.id, club.member(SECRET_NAME).await.id];
    let tournament = json!({"name": SECRET_NAME, "system": "swiss", "boards": "wooden", "members": [one, other]});
    let tournament = text(&club.post("~/tournaments", tournament).await["id"]);
    club.post(&format!("/tournaments/{tournament}/rounds"), json!({"round": 1})).await;
    club.post("~/games", json!({"white": one, "black": other})).await;
    let challenge = text(&club.post("~/challenges", json!({"opponent": one})).await["id"]);
    let homework = club.post("~/homework", super::homework::homework(&[1], None)).await;
    club.post("~/homework/site", json!({"address": "dam.example"})).await;
    vec![tournament, one, challenge, text(&homework["id"])]
}

#[tokio::test]
async fn every_route_lets_in_only_its_own_clubs_tokens_from_its_role_up() {
    let server = start_with(|settings| settings.rate_limit = false).await;
    let api = Api::of(&server).await;
    let (club, other) = (Club::new(&server).await, Club::new(&server).await);
    let id = furnish(&club).await.remove(0);
    let (member, replaced) = (club.member("Ada").await, club.member("Bo").await);
    club.post(&format!("~/members/{}/link", replaced.id), json!({})).await;
    let wall = text(&club.post("~/wall-links", json!({})).await["token"]);
    let other_wall = text(&other.post("~/wall-links", json!({})).await["token"]);

    let before = api.rows().await;
    for route in &api.routes {
        for token in [None, Some(""), Some(&replaced.token), Some(&other.token), Some(&other_wall)]
        {
            assert_eq!(api.send(route, token, &club.id, &id).await.0, 401, "{route:?}");
        }
        for (role, token) in [(Role::Wall, &wall), (Role::Member, &member.token)] {
            if role < route.role {
                assert_eq!(api.send(route, Some(token), &club.id, &id).await.0, 403, "{route:?}");
            }
        }
        assert!(route.role > Role::Wall || route.method == Method::Get, "a wall only watches");
    }
    assert_eq!(api.rows().await, before);

    for route in &api.routes {
        let token = match route.role {
            Role::Wall => &wall,
            Role::Member => &member.token,
            Role::Organiser => continue,
        };
        let (status, body) = api.send(route, Some(token), &club.id, &id).await;
        assert!(status != 401 && status < 500, "{route:?}: {body}");
    }

    let paths = api.openapi["paths"].as_object().unwrap().keys();
    for path in paths.filter_map(|path| path.strip_prefix("/api/v1")) {
        let is_a_clubs = path.starts_with("/clubs/") || path.starts_with("/tournaments");
        let is_guarded = api.routes.iter().any(|route| route.path == path);
        // A socket takes its token in its first message, and has a test of its own.
        assert!(!is_a_clubs || is_guarded || path.ends_with("/socket"), "{path} has no guard");
    }
}

#[tokio::test]
async fn another_clubs_ids_open_nothing_and_a_deleted_club_leaves_no_row() {
    let server = start_with(|settings| settings.rate_limit = false).await;
    let api = Api::of(&server).await;
    let (own, other) = (Club::new(&server).await, Club::new(&server).await);
    let ids = furnish(&other).await;
    let theirs = async || {
        let is_theirs = |row: &String| ids.iter().chain([&other.id]).any(|id| row.contains(id));
        Vec::from_iter(api.rows().await.into_iter().filter(is_theirs))
    };

    let before = theirs().await;
    for (route, id) in api.routes.iter().flat_map(|route| ids.iter().map(move |id| (route, id))) {
        let (status, body) = api.send(route, Some(&own.token), &own.id, id).await;
        assert!(status < 500 && !body.contains(SECRET_NAME), "{route:?}: {body}");
        assert!(status >= 400 || !route.path.contains("{id}"), "{route:?} took another club's id");
    }
    assert_eq!(theirs().await, before);

    for route in api.routes.iter().filter(|route| route.method == Method::Get) {
        let mut is_found = false;
        for id in &ids {
            is_found |= api.send(route, Some(&other.token), &other.id, id).await.0 == 200;
        }
        assert!(is_found, "furnish a club with something for {route:?}");
    }

    let doomed = Club::new(&server).await;
    let before = api.rows().await;
    furnish(&doomed).await;
    doomed.post("~/delete", json!({"name": "De Dam"})).await;
    let kept = Vec::from_iter(before.into_iter().filter(|row| !row.contains(&doomed.id)));
    assert_eq!(api.rows().await, kept);
}
