//! What stands between the internet and every route.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderValue};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::Response;
use damier_rooms::TokenHash;
use damier_words::Language;

use crate::App;
use crate::client::{Client, Peer};
use crate::error::{ApiError, ServerReason};
use crate::turns;

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self' blob:; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";

/// Words the answer in the language that the request asks for.
pub(crate) async fn translate(request: Request, next: Next) -> Response {
    let list = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
    Language::accepted(list.unwrap_or_default()).speak_async(next.run(request)).await
}

pub(crate) async fn admit(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let client = peer.client(request.headers(), &app.settings.trusted_proxies);
    let is_api = request.uri().path().starts_with("/api/");
    let rate = if is_api { &app.limits.requests } else { &app.limits.page_files };
    rate.spend(client)?;
    request.extensions_mut().insert(client);
    if peer.is_among(&app.settings.trusted_proxies) {
        // The proxy's connection is this client's until the answer is sent.
        request.extensions_mut().insert(Arc::new(app.limits.connections.take(client)?));
    }
    if !app.settings.rate_limit {
        return Ok(next.run(request).await);
    }
    Ok(turns::on_behalf_of(client, app.runtime_turns.step_by_step(next.run(request))).await)
}

pub(crate) async fn work(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let _place = app.limits.work.take(client)?;
    Ok(next.run(request).await)
}

pub(crate) async fn protect(mut response: Response) -> Response {
    let status = response.status();
    let mut default = |name, value| {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    };
    default(header::CONTENT_SECURITY_POLICY, POLICY);
    default(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    default(header::REFERRER_POLICY, "same-origin");
    default(header::CACHE_CONTROL, "no-store");
    match status {
        StatusCode::UNAUTHORIZED => default(header::WWW_AUTHENTICATE, "Bearer"),
        StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
            default(header::RETRY_AFTER, "1");
        }
        _ => {}
    }
    response
}

/// A browser names the page that opens a socket; programs name none.
pub(crate) fn check_origin(headers: &HeaderMap, share_url: Option<&str>) -> Result<(), ApiError> {
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let origin = origin.to_str().unwrap_or_default();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let own = origin.split_once("://").zip(host);
    if own.is_some_and(|((_, named), host)| named.eq_ignore_ascii_case(host))
        || share_url == Some(origin)
    {
        return Ok(());
    }
    Err(ApiError::worded(ServerReason::ForeignOrigin))
}

pub(crate) fn bearer(headers: &HeaderMap) -> Option<TokenHash> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| TokenHash::of(token.trim()))
}
