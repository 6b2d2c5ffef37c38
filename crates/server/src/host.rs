use axum::extract::State;
use axum::routing::get;
use axum::{Json, Router};
use damier_rules::Rules;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

/// What the page needs to know about this server.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub struct Host {
    /// The rule set for someone who has not chosen one.
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    pub rules: Rules,
    /// The address that a friend can reach, or null when only this machine can.
    pub share_url: Option<String>,
}

pub(crate) fn routes(facts: Host) -> Router {
    Router::new().route("/host", get(host)).with_state(facts)
}

/// The host's choices.
#[utoipa::path(get, path = "/api/v1/host", responses((status = 200, body = Host)))]
async fn host(State(facts): State<Host>) -> Json<Host> {
    Json(facts)
}
