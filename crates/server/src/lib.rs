//! Damier's HTTP and WebSocket edge. Internal to the `damier` binary: the routes are a stable
//! interface, these Rust items are not.

damier_words::catalogue!(translated);

mod allocator;
mod budget;
mod client;
mod clubs;
mod connections;
mod endpoints;
mod error;
mod executor;
mod guard;
mod host;
mod limits;
mod monitoring;
mod openapi;
mod pace;
mod paced_stream;
mod page;
#[cfg(test)]
mod page_types;
mod pool;
mod rooms;
mod socket;
mod transit;
mod turns;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state, map_response};
use damier_api::MAX_BODY_BYTES;
use damier_clubs::Clubs;
use damier_rooms::Rooms;
use damier_rules::Rules;
use ipnet::IpNet;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use clubs::founding::Founders;
pub use connections::serve;
pub use monitoring::serve_metrics;

use crate::turns::Turns;

/// What the host has chosen.
pub struct Settings {
    /// The rule set for someone who has not chosen one.
    pub rules: Rules,
    /// The address that a friend can reach, if any can.
    pub share_url: Option<String>,
    pub chat: bool,
    pub founders: Founders,
    pub rate_limit: bool,
    /// Peers whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// Master's endgame tables, which may arrive after the start.
    pub tables: damier_tables::TableSets,
}

struct App {
    settings: Settings,
    rooms: Arc<Rooms>,
    clubs: Arc<Clubs>,
    executor: Arc<executor::Executor>,
    limits: limits::Limits,
    budget: budget::Budget,
    /// At the async runtime's threads.
    runtime_turns: Turns,
    stopping: CancellationToken,
    /// Connections and sockets, which a clean stop waits for.
    open: TaskTracker,
}

fn router(app: &Arc<App>) -> Router {
    let work = endpoints::routes(app.executor.clone())
        .route_layer(from_fn_with_state(app.clone(), guard::work));
    let api = Router::new()
        .merge(work)
        .merge(host::routes().with_state(app.clone()))
        .merge(openapi::routes())
        .merge(rooms::routes().with_state(app.clone()))
        .merge(clubs::routes().with_state(app.clone()))
        .fallback(error::no_such_route)
        .method_not_allowed_fallback(error::wrong_method)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES));
    Router::new()
        .nest("/api/v1", api)
        .merge(page::routes())
        .merge(monitoring::routes().with_state(app.clone()))
        .layer(from_fn_with_state(app.budget.clone(), transit::meter))
        .layer(from_fn_with_state(app.clone(), guard::admit))
        .layer(from_fn(guard::translate))
        .layer(map_response(guard::protect))
        .layer(from_fn(monitoring::observe))
}
