//! Serves the embedded page.

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use damier_web::Page;
use tower_http::compression::CompressionLayer;

/// The first parts of the addresses that the page's own router knows.
const SECTIONS: [&str; 8] = ["", "play", "game", "room", "learn", "rules", "position", "analysis"];

pub(crate) fn routes() -> Router {
    Router::new().fallback(get(serve)).layer(CompressionLayer::new())
}

async fn serve(uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    let section = path.split('/').next().unwrap_or_default();
    let (status, file) = match Page::get(path) {
        Some(file) => (StatusCode::OK, Some(file)),
        None if SECTIONS.contains(&section) => (StatusCode::OK, Page::get("index.html")),
        None => (StatusCode::NOT_FOUND, Page::get("index.html")),
    };
    let file = file.expect("the build makes index.html");
    // An asset's name holds a hash of its content.
    let lasting = status == StatusCode::OK && section == "assets";
    let cache = if lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = [(CONTENT_TYPE, file.metadata.mimetype()), (CACHE_CONTROL, cache)];
    (status, headers, file.data).into_response()
}
