use axum::body::{Body, to_bytes};
use axum::http::Request;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tower::ServiceExt;

use super::*;

async fn ask(router: Router, body: Value) -> (u16, Value) {
    let request = Request::post("/computer").header(header::CONTENT_TYPE, "application/json");
    let response =
        router.oneshot(request.body(Body::from(body.to_string())).unwrap()).await.unwrap();
    let status = response.status().as_u16();
    (
        status,
        serde_json::from_slice(&to_bytes(response.into_body(), 1 << 20).await.unwrap()).unwrap(),
    )
}

#[tokio::test]
async fn every_level_answers_with_a_whole_route_and_the_game_after_it() {
    let router = routes();
    for level in 1..=4 {
        let body = json!({"fen": "B:W31,35,36:B1,19,25,27", "moves": ["25-30"], "level": level});
        let (status, answer) = ask(router.clone(), body).await;
        assert_eq!((status, &answer["move"]), (200, &json!("35x24x13")));
        assert_eq!(answer["game"]["fen"], "B:W13,31,36:B1,27");
        assert_eq!(answer["game"]["plies"].as_array().unwrap().len(), 2);
    }
}

#[tokio::test]
async fn a_refusal_names_its_cause() {
    let router = routes();
    for (body, status, reason) in [
        (json!({"level": 1, "fen": "W:W:B7"}), 409, "game_over"),
        (json!({"level": 5}), 422, "bad_level"),
        (json!({"moves": []}), 422, "malformed"),
        (json!({"level": 4, "fen": "W:W51:B7"}), 422, "bad_fen"),
        (json!({"level": 2, "moves": ["32-28"]}), 422, "not_your_piece"),
    ] {
        let (found, answer) = ask(router.clone(), body).await;
        assert_eq!((found, &answer["reason"]), (status, &json!(reason)));
    }
}

#[tokio::test]
async fn a_class_of_forty_all_get_masters_move() {
    let router = routes();
    let class: JoinSet<_> = (0..40).map(|_| ask(router.clone(), json!({"level": 4}))).collect();
    let statuses: Vec<u16> = class.join_all().await.iter().map(|answer| answer.0).collect();
    assert_eq!(statuses, [200; 40]);
}

#[tokio::test]
async fn a_full_queue_says_when_to_retry_and_leaves_the_other_levels_alone() {
    let pools = Pools { master: Pool::new(1, Duration::MAX), others: Pool::new(1, FULL_TIME) };
    let wait = |stop: &dyn Fn() -> bool| {
        while !stop() {
            std::thread::sleep(Duration::from_millis(1));
        }
    };
    let _waiting: Vec<_> = std::iter::from_fn(|| pools.master.run(wait).ok()).collect();
    let pools = Arc::new(pools);
    let ask_level = async |level: u8| {
        let request = serde_json::from_value(json!({"level": level})).unwrap();
        computer(State(pools.clone()), JsonBody(request)).await.unwrap()
    };
    let refused = ask_level(4).await;
    assert_eq!(refused.status(), StatusCode::SERVICE_UNAVAILABLE);
    assert_eq!(refused.headers()[header::RETRY_AFTER], "1");
    assert_eq!(ask_level(3).await.status(), StatusCode::OK);
}
