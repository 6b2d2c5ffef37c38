//! The API's route table over HTTP.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, on};
use damier_api::{Endpoint, Method};

use crate::error::ApiError;
use crate::executor::Executor;
use crate::transit::read_body;

pub(crate) fn routes(executor: Arc<Executor>) -> Router {
    let add = |router: Router<_>, endpoint: &'static Endpoint| {
        let handler = move |executor, request| answer(endpoint, executor, request);
        router.route(endpoint.route.path, on(filter(endpoint.route.method), handler))
    };
    damier_api::endpoints().iter().fold(Router::new(), add).with_state(executor)
}

pub(crate) fn filter(method: Method) -> MethodFilter {
    match method {
        Method::Get => MethodFilter::GET,
        Method::Post => MethodFilter::POST,
    }
}

/// The body comes first, so that an upload that stalls holds no place in a queue.
async fn answer(
    endpoint: &'static Endpoint,
    State(executor): State<Arc<Executor>>,
    request: Request,
) -> Result<Response, ApiError> {
    if endpoint.takes_json {
        require_json(request.headers())?;
    }
    let address = request.uri().path_and_query().map(ToString::to_string).unwrap_or_default();
    let body = Vec::from(read_body(request.into_body(), endpoint.route.max_body_bytes).await?);
    let cost = endpoint.route.cost_of(&body);
    let answer =
        executor.run(cost, move |context| endpoint.call(context, &address, body)).await??;
    Ok(([(CONTENT_TYPE, endpoint.answer_type)], answer).into_response())
}

/// Another site's form cannot send this type, so it cannot put a visitor's server to work.
pub(crate) fn require_json(headers: &HeaderMap) -> Result<(), ApiError> {
    let media_type = headers.get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let essence = media_type.unwrap_or_default().split(';').next().unwrap_or_default();
    if essence.trim().eq_ignore_ascii_case("application/json") {
        return Ok(());
    }
    let status = StatusCode::UNSUPPORTED_MEDIA_TYPE;
    Err(ApiError { status, ..ApiError::malformed(&say!("not-json")) })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use axum::body::{Body, to_bytes};
    use axum::http::header::RETRY_AFTER;
    use damier_api::{Cost, Timer};
    use damier_tables::TableSets;
    use serde_json::Value;
    use tokio::task::JoinSet;
    use tower::ServiceExt;

    use super::*;

    fn executor() -> Arc<Executor> {
        Arc::new(Executor::new(TableSets::default()))
    }

    async fn send(executor: Arc<Executor>, address: &str, body: &str) -> Response {
        let request = if body.is_empty() { Request::get(address) } else { Request::post(address) };
        let request = request.header(CONTENT_TYPE, "application/json; charset=utf-8");
        routes(executor).oneshot(request.body(Body::from(body.to_owned())).unwrap()).await.unwrap()
    }

    #[tokio::test]
    async fn each_kind_of_refusal_has_its_status() {
        let (executor, huge) = (executor(), " ".repeat(70_000));
        for (address, body, status, reason) in [
            ("/game", "{", 400, "malformed"),
            ("/game", "{} {}", 400, "malformed"),
            ("/drills?theme=longest&seed=4294967296&level=1", "", 400, "malformed"),
            ("/puzzles/0", "", 404, "no_such_puzzle"),
            ("/computer", r#"{"level": 1, "fen": "W:W:B7"}"#, 409, "game_over"),
            ("/game", &huge, 413, "too_large"),
            ("/computer", r#"{"moves": []}"#, 422, "malformed"),
            ("/computer", r#"{"level": 5}"#, 422, "bad_level"),
        ] {
            let (head, answer) = send(executor.clone(), address, body).await.into_parts();
            let answer = to_bytes(answer, usize::MAX).await.unwrap();
            let answer: Value = serde_json::from_slice(&answer).unwrap();
            assert_eq!((head.status.as_u16(), answer["reason"].as_str()), (status, Some(reason)));
        }
        let form = Request::post("/game").header(CONTENT_TYPE, "text/plain").body(Body::from("{}"));
        assert_eq!(routes(executor).oneshot(form.unwrap()).await.unwrap().status(), 415);
    }

    #[tokio::test]
    async fn a_class_of_forty_all_get_masters_move() {
        let executor = executor();
        let ask = |_| send(executor.clone(), "/computer", r#"{"level": 4}"#);
        let answers = (0..40).map(ask).collect::<JoinSet<_>>().join_all().await;
        assert_eq!(answers.iter().map(Response::status).collect::<Vec<_>>(), [200; 40]);
    }

    #[tokio::test]
    async fn a_full_queue_says_when_to_retry_and_leaves_the_others_alone() {
        let executor = executor();
        let wait = |timer: &dyn Timer| {
            while !timer.is_cancelled() {
                std::thread::sleep(Duration::from_millis(1));
            }
        };
        let masters = executor.pool(Cost::MasterMove);
        let _waiting: Vec<_> = std::iter::from_fn(|| masters.run(wait).ok()).collect();
        let refused = send(executor.clone(), "/computer", r#"{"level": 4}"#).await;
        assert_eq!(refused.status(), 503);
        assert_eq!(refused.headers()[RETRY_AFTER], "1");
        assert_eq!(send(executor.clone(), "/computer", r#"{"level": 3}"#).await.status(), 200);
    }
}
