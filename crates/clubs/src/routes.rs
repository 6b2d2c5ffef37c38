//! Every route that needs a club's token. From this table come the server's routes and their
//! guard, OpenAPI, the page's types, and the test that tries each route with each kind of token.

use damier_api::{Answer, MAX_BODY_BYTES, Method, Request};

use crate::Role::{Member, Organiser, Wall};
use crate::{Caller, Refusal, Role, club, homework, members};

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

/// For a body with a line for each member.
fn large(route: Route) -> Route {
    Route { max_body_bytes: crate::limits::ROSTER_BYTES, ..route }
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
    router.add(club::change, post("/clubs/{club}", Organiser, "Changes the club's name, rule set or chat"));
    router.add(club::delete, post("/clubs/{club}/delete", Organiser, "Deletes the club and all that it holds"));
    router.add(members::edit::change, post("/clubs/{club}/members/{id}", Organiser, "Changes a member's name, group, rating or role"));
    router.add(members::edit::rename_group, post("/clubs/{club}/groups", Organiser, "Renames a group"));
    router.add(members::links::replace_one, post("/clubs/{club}/members/{id}/link", Organiser, "Replaces a member's link"));
    router.add(members::links::replace_many, large(post("/clubs/{club}/links", Organiser, "Replaces several members' links, and gives those that now work")));
    router.add(members::personal_data::export, get("/clubs/{club}/members/{id}/export", Organiser, "All that the club holds about a member"));
    router.add(members::personal_data::erase, post("/clubs/{club}/members/{id}/erase", Organiser, "Erases a member"));
    router.add(members::roster::preview, large(post("/clubs/{club}/roster/preview", Organiser, "What a roster would change")));
    router.add(members::roster::add, large(post("/clubs/{club}/roster", Organiser, "Adds a roster's new members, without links")));

    // The lobby.
    use crate::games::{history, pdn, ratings};
    use crate::lobby::{self, challenges};
    router.add(lobby::read, get("/clubs/{club}/lobby", Member, "The games that go on, and your challenges"));
    router.add(challenges::make, create("/clubs/{club}/challenges", Member, "Challenges a member, in place of any earlier challenge of yours"));
    router.add(challenges::accept, post("/clubs/{club}/challenges/{id}/accept", Member, "Accepts a challenge, and begins its game"));
    router.add(challenges::decline, post("/clubs/{club}/challenges/{id}/decline", Member, "Declines a challenge, or withdraws your own"));
    router.add(lobby::games::set_up, create("/clubs/{club}/games", Organiser, "Begins a game between two members"));
    router.add(ratings::list, get("/clubs/{club}/ratings", Member, "The members who have a rated game, the highest club rating first"));
    router.add(history::read, get("/clubs/{club}/members/{id}/games", Member, "A member's rating and finished games, 50 to a page"));
    router.add(pdn::export, get("/clubs/{club}/pdn", Member, "The finished games as PDN, 500 to a page"));

    // Homework.
    router.add(homework::overview::list, get("/clubs/{club}/homework", Organiser, "All homework, with how many have done it"));
    router.add(homework::giving::give, create("/clubs/{club}/homework", Organiser, "Gives homework"));
    router.add(homework::overview::had, get("/clubs/{club}/homework/had", Organiser, "What a group has been given before"));
    router.add(homework::links::set_site, post("/clubs/{club}/homework/site", Organiser, "Sets the static site on which pupils work at home"));
    router.add(homework::links::mine, get("/clubs/{club}/homework/mine", Member, "One's own homework"));
    router.add(homework::results::hand_in, post("/clubs/{club}/homework/results", Member, "Hands in a result's link"));
    router.add(homework::overview::read, get("/clubs/{club}/homework/{id}", Organiser, "Homework, with each pupil's answers"));
    router.add(homework::giving::change, post("/clubs/{club}/homework/{id}", Organiser, "Changes homework"));
    router.add(homework::links::all, get("/clubs/{club}/homework/{id}/links", Organiser, "The codes that pupils take home"));
    router.add(homework::results::remove, post("/clubs/{club}/homework/{id}/remove-result", Organiser, "Removes one pupil's answers"));
    router.add(homework::giving::delete, post("/clubs/{club}/homework/{id}/delete", Organiser, "Deletes homework, with its results"));

    // Tournaments.
    use crate::tournaments::{boards, commands, export, setup, views, wall};
    router.add(views::list, get("/clubs/{club}/tournaments", Wall, "The tournaments, newest first"));
    router.add(setup::create, create("/clubs/{club}/tournaments", Organiser, "Makes a tournament"));
    router.add(wall::create, create("/clubs/{club}/wall-links", Organiser, "Makes a token that can only watch"));
    router.add(wall::end_all, post("/clubs/{club}/wall-links/end", Organiser, "Ends all such tokens"));
    router.add(views::read, get("/tournaments/{id}", Wall, "The tournament, with its rounds and standings"));
    router.add(views::cross_table, get("/tournaments/{id}/cross-table", Wall, "The standings, with each player's rounds"));
    router.add(boards::read, get("/tournaments/{id}/boards", Wall, "The positions of the latest round, a second old at most"));
    router.add(export::pairings, get("/tournaments/{id}/pairings.csv", Wall, "All rounds, for a spreadsheet"));
    router.add(export::cross_table, get("/tournaments/{id}/cross-table.csv", Wall, "The cross table, for a spreadsheet"));
    router.add(crate::tournaments::pdn::export, get("/tournaments/{id}/pdn", Wall, "The games, with their moves if they were played online"));
    router.add(commands::pair, post("/tournaments/{id}/rounds", Organiser, "Pairs a round, and online starts it"));
    router.add(commands::pair_by_hand, post("/tournaments/{id}/rounds/by-hand", Organiser, "Gives the boards of a round that has not started"));
    router.add(commands::unpair, post("/tournaments/{id}/rounds/unpair", Organiser, "Takes back a pairing that has not started"));
    router.add(commands::enter_result, post("/tournaments/{id}/results", Organiser, "Enters or corrects a result, and stops that game if it is going on"));
    router.add(commands::enter, post("/tournaments/{id}/entries", Organiser, "Enters a member, or one who withdrew, from the next pairing on"));
    router.add(commands::withdraw, post("/tournaments/{id}/withdrawals", Organiser, "Leaves a player out from the next pairing on"));
    router.add(commands::note_absence, post("/tournaments/{id}/absences", Organiser, "Notes a player's absence from one round"));
    router.add(commands::finish, post("/tournaments/{id}/finish", Organiser, "Ends it before its last round"));
    router.add(setup::rename, post("/tournaments/{id}/name", Organiser, "Renames it"));
    router.add(setup::delete, post("/tournaments/{id}/delete", Organiser, "Deletes it with its games"));
}
