//! The OpenAPI document, generated from the handlers.

use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use utoipa::OpenApi;
use utoipa::openapi::RefOr;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

use crate::rooms::{http, messages, socket};
use crate::{coach, computer, diagram, drills, host, monitoring, pdn, play, puzzles, study};

#[derive(OpenApi)]
#[openapi(
    info(title = "Damier", description = "10x10 International Draughts"),
    paths(
        coach::captures,
        coach::count,
        coach::explain,
        coach::landings,
        coach::lessons,
        computer::computer,
        computer::draw,
        diagram::png,
        diagram::svg,
        document,
        drills::drill,
        host::host,
        http::command,
        http::create,
        http::join,
        http::play,
        http::read,
        monitoring::health,
        monitoring::report,
        pdn::list::list,
        pdn::read::read,
        pdn::write::write,
        play::game,
        crate::rooms::pdn::export,
        puzzles::grades,
        puzzles::pdn,
        puzzles::puzzle,
        socket::open,
        study::analysis,
        study::review,
    ),
    components(schemas(messages::ClientMessage, messages::ServerMessage, damier_coach::Theme))
)]
struct Api;

pub(crate) fn routes() -> Router {
    Router::new().route("/openapi.json", get(document))
}

/// This document.
#[utoipa::path(get, path = "/api/v1/openapi.json", responses((status = 200, body = Object)))]
async fn document() -> Json<utoipa::openapi::OpenApi> {
    let mut api = Api::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("seat", bearer);
    describe_responses(&mut api);
    Json(api)
}

/// OpenAPI requires a description of each response, where the status and the schema say it all.
fn describe_responses(api: &mut utoipa::openapi::OpenApi) {
    let items = api.paths.paths.values_mut();
    let operations = items.flat_map(|item| item.get.iter_mut().chain(&mut item.post));
    for (status, response) in operations.flat_map(|operation| &mut operation.responses.responses) {
        if let RefOr::T(response) = response {
            let name = status.parse().ok().and_then(|code: StatusCode| code.canonical_reason());
            response.description = name.unwrap_or("Refused").to_owned();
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
        let api = serde_json::to_value(document().await.0).unwrap();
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
        for rest in api.to_string().split("\"$ref\":\"#").skip(1) {
            let pointer = rest.split('"').next().unwrap();
            assert!(api.pointer(pointer).is_some(), "{pointer} is missing");
        }
    }
}
