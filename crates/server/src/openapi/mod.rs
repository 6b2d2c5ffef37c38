//! The OpenAPI document, generated from the server's own handlers and the API's route table.

pub(crate) mod table;

use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

use crate::rooms::{http, messages, socket};
use crate::{host, monitoring};

#[derive(OpenApi)]
#[openapi(
    info(title = "Damier", description = "10x10 International Draughts"),
    paths(
        crate::clubs::founding::create,
        crate::clubs::socket::open,
        document,
        host::host,
        http::command,
        http::create,
        http::join,
        http::play,
        http::read,
        monitoring::health,
        monitoring::report,
        crate::rooms::pdn::export,
        socket::open,
    ),
    components(schemas(messages::ClientMessage, messages::ServerMessage))
)]
struct Api;

pub(crate) fn routes() -> Router {
    Router::new().route("/openapi.json", get(document))
}

/// This document.
#[utoipa::path(get, path = "/api/v1/openapi.json", responses((status = 200, body = Object)))]
async fn document() -> Json<Value> {
    let mut own = Api::openapi();
    for name in ["seat", "club"] {
        let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        own.components.get_or_insert_default().add_security_scheme(name, bearer);
    }
    let mut api = json!(own);
    let mut table = table::Description::default();
    damier_api::declare(&mut table);
    damier_clubs::declare(&mut table);
    members(&mut api["paths"]).append(&mut table.paths);
    members(&mut api["components"]["schemas"]).append(&mut table.schemas);
    describe_responses(&mut api);
    Json(api)
}

fn members(object: &mut Value) -> &mut serde_json::Map<String, Value> {
    object.as_object_mut().expect("OpenAPI has an object here")
}

/// OpenAPI requires a description of each response, where the status and the schema say it all.
fn describe_responses(api: &mut Value) {
    let entries =
        members(&mut api["paths"]).values_mut().flat_map(|item| members(item).values_mut());
    for operation in entries.filter(|entry| entry.is_object()) {
        for (status, response) in members(&mut operation["responses"]) {
            let name = status.parse().ok().and_then(|code: StatusCode| code.canonical_reason());
            response["description"] = name.unwrap_or("Refused").into();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    fn sources(folder: &Path) -> String {
        let read = |path: &Path| fs::read_to_string(path).unwrap_or_else(|_| sources(path));
        fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[tokio::test]
    async fn every_route_is_described_and_every_reference_resolves() {
        let api = document().await.0;
        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        for rest in code.split(concat!(".route", "(\"")).skip(1) {
            let route = rest.split('"').next().unwrap();
            let described = |prefix| api["paths"].get(format!("{prefix}{route}")).is_some();
            assert!(described("/api/v1") || described(""), "list {route} in openapi.rs");
        }
        assert_eq!(
            api["paths"]["/api/v1/rooms"]["post"]["responses"]["201"]["description"],
            "Created"
        );
        let puzzle = &api["paths"]["/api/v1/puzzles/{number}"]["get"]["parameters"];
        let places = [0, 1].map(|at| [&puzzle[at]["name"], &puzzle[at]["in"]]);
        assert_eq!(places, [["number", "path"], ["rules", "query"]]);
        for rest in api.to_string().split("\"$ref\":\"#").skip(1) {
            let pointer = rest.split('"').next().unwrap();
            assert!(api.pointer(pointer).is_some(), "{pointer} is missing");
        }
    }
}
