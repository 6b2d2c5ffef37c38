//! Asks a router without a network, for the tests of its routes.

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, header};
use serde_json::Value;
use tower::ServiceExt;

pub(crate) async fn get(router: &Router, address: &str) -> (u16, Value) {
    send(router, Request::get(address).body(Body::empty()).unwrap()).await
}

pub(crate) async fn post(router: &Router, address: &str, body: &Value) -> (u16, Value) {
    let request = Request::post(address).header(header::CONTENT_TYPE, "application/json");
    send(router, request.body(Body::from(body.to_string())).unwrap()).await
}

/// An answer that is no JSON comes as a string.
async fn send(router: &Router, request: Request<Body>) -> (u16, Value) {
    let (head, body) = router.clone().oneshot(request).await.unwrap().into_parts();
    let text = String::from_utf8(to_bytes(body, 1 << 20).await.unwrap().into()).unwrap();
    (head.status.as_u16(), serde_json::from_str(&text).unwrap_or(text.into()))
}
