//! Serves the embedded page.

use std::collections::HashMap;
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use axum::Router;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_ENCODING, CONTENT_TYPE, VARY,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use damier_web::{EmbeddedFile, Page, SINGLE_FILE};
use flate2::Compression;
use flate2::bufread::GzEncoder;

/// The first parts of the addresses that the page's own router knows.
const SECTIONS: &[&str] =
    &["", "club", "play", "game", "room", "learn", "rules", "position", "analysis", "library"];
const INDEX: &str = "index.html";

pub(crate) fn routes() -> Router {
    Router::new().route(&format!("/{SINGLE_FILE}"), get(single_file)).fallback(get(serve))
}

/// To save and take home: the content security policy would not let it run from here.
async fn single_file(request_headers: HeaderMap) -> Response {
    let Some(file) = damier_web::single_file() else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let answer = send(SINGLE_FILE, file, "no-cache", &request_headers);
    ([(CONTENT_DISPOSITION, "attachment")], answer).into_response()
}

async fn serve(uri: Uri, request_headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let section = path.split('/').next().unwrap_or_default();
    let (status, name) = match Page::get(path) {
        Some(_) => (StatusCode::OK, path),
        None if SECTIONS.contains(&section) => (StatusCode::OK, INDEX),
        None => (StatusCode::NOT_FOUND, INDEX),
    };
    let file = Page::get(name).expect("the build makes index.html");
    // An asset's name holds a hash of its content.
    let lasting = status == StatusCode::OK && section == "assets";
    let cache = if lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    (status, send(name, file, cache, &request_headers)).into_response()
}

fn send(name: &str, file: EmbeddedFile, cache: &str, request_headers: &HeaderMap) -> Response {
    let headers = [
        (CONTENT_TYPE, file.metadata.mimetype()),
        (CACHE_CONTROL, cache),
        (VARY, "accept-encoding"),
    ];
    if accepts_gzip(request_headers)
        && let Some(packed) = compressed(name, &file.data)
    {
        return (headers, [(CONTENT_ENCODING, "gzip")], packed).into_response();
    }
    (headers, file.data).into_response()
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let list = headers.get(ACCEPT_ENCODING).and_then(|list| list.to_str().ok());
    list.unwrap_or_default().replace(' ', "").split(',').any(|item| {
        let (coding, weight) = item.split_once(";q=").unwrap_or((item, "1"));
        coding.eq_ignore_ascii_case("gzip") && weight.parse().is_ok_and(|weight: f32| weight > 0.0)
    })
}

/// Once for each file: compressing it for every request would let one client fill the processor.
fn compressed(name: &str, content: &[u8]) -> Option<&'static [u8]> {
    static FILES: LazyLock<HashMap<String, OnceLock<Vec<u8>>>> = LazyLock::new(|| {
        let names = Page::iter().chain([SINGLE_FILE.into()]);
        names.map(|name| (name.into_owned(), OnceLock::new())).collect()
    });
    let packed = FILES.get(name)?.get_or_init(|| {
        let mut packed = Vec::new();
        let mut encoder = GzEncoder::new(content, Compression::default());
        encoder.read_to_end(&mut packed).expect("memory can be read");
        packed
    });
    (packed.len() < content.len()).then_some(packed)
}
