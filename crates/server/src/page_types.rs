//! The page's TypeScript types and routes are generated from the Rust ones and committed.
//! `UPDATE_TYPES=1 cargo test -p damier-server page_types` writes them.

use std::collections::BTreeMap;
use std::{env, fs};

use damier_api::{Answer, Context, Cost, Error, Method, Nothing, Request, Route, Router};
use damier_clubs::{Caller, Link, NewClub, Refusal};
use damier_rules::Rules;
use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

use crate::error::ApiError;
use crate::host::Host;
use crate::openapi::table::names_in;
use crate::rooms::http::{CreateRequest, JoinRequest, Seat};
use crate::rooms::messages::{ClientMessage, ServerMessage};
use crate::rooms::views::RoomView;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/page/src/api");
const NOTICE: &str = "// Generated from Rust: see crates/server/src/page_types.rs.\n";
const ALIASES: &str = r#"
export type Colour = "white" | "black";

export type Rules = "house" | "fmjd";
"#;
const WITH_ID: &str = "{ id: string }";

#[derive(Default)]
struct Generated {
    /// Each visited type and all that it depends on.
    declarations: BTreeMap<String, String>,
    signatures: String,
    manners: String,
    club_signatures: String,
    club_manners: String,
}

fn config() -> Config {
    Config::new().with_large_int("number")
}

impl TypeVisitor for Generated {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let docs = T::docs().unwrap_or_default();
        let text = format!("\n{docs}export {}\n", T::decl(&config())).replace(" \n", "\n");
        if let Some(earlier) = self.declarations.insert(T::ident(&config()), text.clone()) {
            assert_eq!(earlier, text, "two types have one name");
        } else {
            T::visit_dependencies(self);
        }
    }
}

impl Generated {
    /// As `routes.ts` must write it.
    fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        let name = T::name(&config());
        match name.strip_prefix("Array<") {
            Some(item) => format!("Array<wire.{item}"),
            None if T::output_path().is_some() => format!("wire.{name}"),
            None => name,
        }
    }

    /// `sends` is `query`, `json` or `file`. Only a server has a route without a cost.
    fn route<A: TS + 'static>(
        &mut self,
        path: &str,
        sends: &str,
        request: &str,
        cost: Option<Cost>,
    ) {
        let (name, answer) = (&path[1..], self.name::<A>());
        let gives = if answer == "string" { "text" } else { "json" };
        let manner = json!({ "sends": sends, "gives": gives, "cost": cost });
        self.signatures += &format!("  {name:?}: {{ request: {request}; answer: {answer} }};\n");
        self.manners += &format!("  {name:?}: {manner},\n");
    }

    /// How the request is sent, and its type.
    fn request<Q: Request>(&mut self, method: Method) -> (&'static str, String) {
        let fields = self.name::<Q::Fields>();
        match method {
            Method::Get => ("query", fields),
            Method::Post if Q::TAKES_FILE => ("file", format!("{fields} & {{ file: Blob }}")),
            Method::Post => ("json", fields),
        }
    }

    fn server_routes(&mut self) {
        let (nothing, create) = (self.name::<Nothing>(), self.name::<CreateRequest>());
        let join = format!("{} & {WITH_ID}", self.name::<JoinRequest>());
        self.route::<Host>("/host", "query", &nothing, None);
        self.route::<Seat>("/rooms", "json", &create, None);
        self.route::<RoomView>("/rooms/{id}", "query", WITH_ID, None);
        self.route::<Seat>("/rooms/{id}/join", "json", &join, None);
        self.route::<String>("/rooms/{id}/pdn", "query", WITH_ID, None);
        let club = self.name::<NewClub>();
        self.route::<Link>("/clubs", "json", &club, None);
        self.visit::<ApiError>();
        self.visit::<ClientMessage>();
        self.visit::<ServerMessage>();
    }
}

impl Router for Generated {
    fn add<Q: Request, A: Answer>(&mut self, _: fn(&Context, Q) -> Result<A, Error>, route: Route) {
        // The module leaves PNG to the page's canvas.
        if A::MEDIA_TYPE == "image/png" {
            return;
        }
        let (sends, request) = self.request::<Q>(route.method);
        self.route::<A::Shape>(route.path, sends, &request, Some(route.cost));
    }
}

/// These have a table of their own, which a first game does not load. The page's session adds the
/// club's id and the token.
impl damier_clubs::Router for Generated {
    fn add<Q, A, F>(&mut self, _: fn(Caller, Q) -> F, route: damier_clubs::Route)
    where
        Q: Request,
        A: Answer,
        F: Future<Output = Result<A, Refusal>>,
    {
        let (sends, mut request) = self.request::<Q>(route.method);
        if names_in(route.path).any(|name| name == "id") {
            request = format!("{request} & {WITH_ID}");
        }
        let verb = if route.method == Method::Get { "GET" } else { "POST" };
        let (name, answer) = (format!("{verb} {}", &route.path[1..]), self.name::<A::Shape>());
        let gives = if answer == "string" { "text" } else { "json" };
        self.club_signatures +=
            &format!("  {name:?}: {{ request: {request}; answer: {answer} }};\n");
        self.club_manners +=
            &format!("  {name:?}: {},\n", json!({ "sends": sends, "gives": gives }));
    }
}

#[test]
fn page_types_are_up_to_date() {
    let mut all = Generated::default();
    damier_api::declare(&mut all);
    damier_clubs::declare(&mut all);
    all.server_routes();
    all.visit::<Cost>();
    // Requests and answers flatten these, and the page handles them by themselves.
    all.visit::<damier_api::coach::Subject>();
    all.visit::<damier_coach::Explanation>();
    let Generated { declarations, signatures, manners, club_signatures, club_manners } = all;
    let themes = Rules::ALL.map(|rules| (rules.name(), damier_api::drills::themes_of(rules)));
    let themes = json!(BTreeMap::from(themes));

    let types = format!("{NOTICE}{ALIASES}{}", declarations.into_values().collect::<String>());
    let routes = format!(
        "{NOTICE}\nimport type * as wire from \"./types\";\n\n\
         export interface Routes {{\n{signatures}}}\n\n\
         export const ROUTES = {{\n{manners}}} as const;\n\n\
         export const DRILL_THEMES: Record<wire.Rules, readonly wire.Theme[]> = {themes};\n"
    );
    let club_routes = format!(
        "{NOTICE}\nimport type * as wire from \"./types\";\n\n\
         export interface ClubRoutes {{\n{club_signatures}}}\n\n\
         export const CLUB_ROUTES = {{\n{club_manners}}} as const;\n"
    );
    for (name, text) in
        [("types.ts", types), ("routes.ts", routes), ("club-routes.ts", club_routes)]
    {
        let file = format!("{FOLDER}/{name}");
        if env::var_os("UPDATE_TYPES").is_some() {
            fs::write(&file, &text).unwrap();
        }
        assert!(fs::read_to_string(file).unwrap() == text, "run this test with UPDATE_TYPES=1");
    }
}
