use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::routing::get;
use axum::{Extension, Json, Router};
use damier_rules::Rules;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::App;
use crate::client::Peer;

/// What the page needs to know about this server.
#[derive(Clone, Debug, Serialize, TS, ToSchema)]
pub(crate) struct Host {
    /// The rule set for someone who has not chosen one.
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    rules: Rules,
    /// The address that a friend can reach, or null when only this machine can.
    share_url: Option<String>,
    /// Its endgame tables hold every position of this many pieces, under both rule sets.
    table_pieces: usize,
    /// Whether `POST /clubs` is closed to whoever asks this.
    host_makes_clubs: bool,
}

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new().route("/host", get(host))
}

/// The host's choices.
#[utoipa::path(get, path = "/api/v1/host", responses((status = 200, body = Host)))]
async fn host(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
) -> Json<Host> {
    let settings = &app.settings;
    let pieces = |rules| settings.tables.get(rules).map_or(0, |tables| tables.pieces());
    Json(Host {
        rules: settings.rules,
        share_url: settings.share_url.clone(),
        table_pieces: Rules::ALL.map(pieces).into_iter().min().unwrap_or_default(),
        host_makes_clubs: !settings.founders.include(peer, &headers),
    })
}
