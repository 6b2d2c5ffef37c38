//! Every route that needs a club's token. From this table come the server's routes and their
//! guard, OpenAPI, the page's types, and the test that tries each route with each kind of token.

use damier_api::{Answer, MAX_BODY_BYTES, Method, Request};

use crate::Role::{Member, Organiser, Wall};
use crate::{Caller, Refusal, Role, club, members};

#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub method: Method,
    /// It begins with `/clubs/{club}` or `/tournaments/{id}`, and has one `{id}` at most.
    pub path: &'static str,
    /// The least that may use it.
    pub role: Role,
    pub summary: &'static str,
    /// Whether it answers 201.
    pub creates: bool,
    pub max_body_bytes: usize,
}

fn get(path: &'static str, role: Role, summary: &'static str) -> Route {
    let method = Method::Get;
    Route { method, path, role, summary, creates: false, max_body_bytes: MAX_BODY_BYTES }
}

fn post(path: &'static str, role: Role, summary: &'static str) -> Route {
    Route { method: Method::Post, ..get(path, role, summary) }
}

fn create(path: &'static str, role: Role, summary: &'static str) -> Route {
    Route { creates: true, ..post(path, role, summary) }
}

/// Whatever is made from the table.
pub trait Router {
    fn add<Q, A, F>(&mut self, function: fn(Caller, Q) -> F, route: Route)
    where
        Q: Request + Send,
        A: Answer,
        F: Future<Output = Result<A, Refusal>> + Send + 'static;
}

#[rustfmt::skip]
pub fn declare(router: &mut impl Router) {
    // The club and its members.
    router.add(club::read, get("/clubs/{club}", Wall, "The club, and whose token this is"));
    router.add(members::list, get("/clubs/{club}/members", Member, "The members, by name"));
    router.add(members::add, create("/clubs/{club}/members", Organiser, "Adds a member"));

    // The lobby.

    // Homework.

    // Tournaments.
}
