//! Damier's HTTP and WebSocket edge. Internal to the `damier` binary: the routes are a stable
//! interface, these Rust items are not.

damier_words::catalogue!();

mod coach;
mod computer;
mod drills;
mod error;
mod host;
mod page;
#[cfg(test)]
mod page_types;
mod play;
mod pool;
mod views;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;

pub use host::Host;

/// Room for the longest game that `play` accepts, written with every landing.
const MAX_BODY_BYTES: usize = 64 * 1024;

pub fn router(host: Host) -> Router {
    let api = Router::new()
        .merge(coach::routes())
        .merge(computer::routes())
        .merge(drills::routes())
        .merge(host::routes(host))
        .merge(play::routes())
        .fallback(error::no_such_route)
        .method_not_allowed_fallback(error::wrong_method)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES));
    Router::new().route("/healthz", get("ok")).nest("/api/v1", api).merge(page::routes())
}
