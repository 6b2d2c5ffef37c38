use futures_util::SinkExt;
use futures_util::future::join_all;
use serde_json::json;
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::support::{Server, answer, start, start_with};

/// The status that opening a socket gets.
async fn handshake(server: &Server, origin: &str) -> u16 {
    let mut request = server.socket_url("000000000000").into_client_request().unwrap();
    request.headers_mut().insert("origin", origin.parse().unwrap());
    match connect_async(request).await {
        Ok((_, response)) => response.status().as_u16(),
        Err(Error::Http(response)) => response.status().as_u16(),
        Err(other) => panic!("{other}"),
    }
}

/// How many of 450 rooms are refused, when each request names this client.
async fn rooms_refused(server: &Server, forwarded_for: impl Fn(u32) -> String) -> usize {
    let mut refused = 0;
    for group in 0..9 {
        let create =
            |n| server.post("/rooms", json!({})).header("x-forwarded-for", forwarded_for(n));
        for (status, body) in join_all((0..50).map(|n| answer(create(group * 50 + n)))).await {
            assert!(status == 201 || body["reason"] == "too_many_rooms", "{body}");
            refused += usize::from(status == 429);
        }
    }
    refused
}

#[tokio::test]
async fn only_our_own_page_may_open_a_socket() {
    let public = "https://draughts.example.org";
    let server = start_with(|settings| settings.share_url = Some(public.into())).await;
    let own = format!("http://{}", server.address);
    for (origin, status) in
        [(&*own, 101), (public, 101), ("https://example.org", 403), ("null", 403)]
    {
        assert_eq!(handshake(&server, origin).await, status, "{origin}");
    }
}

#[tokio::test]
async fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    let many = |n| format!("192.0.2.{}", n % 200);
    assert!(rooms_refused(&start().await, many).await > 0);
    let proxied = start_with(|to| to.trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()]).await;
    assert_eq!(rooms_refused(&proxied, many).await, 0);
    let unlimited = start_with(|settings| settings.rate_limit = false).await;
    assert_eq!(rooms_refused(&unlimited, |_| "192.0.2.1".into()).await, 0);
}

#[tokio::test]
async fn a_class_of_forty_meets_no_limit() {
    let server = start().await;
    let pupil = async || {
        let table = server.table(json!({})).await;
        let (mut own, _) = server.enter(&table.id, Some(&table.white), 0).await;
        let (_second_tab, _) = server.enter(&table.id, None, 0).await;
        own.send(json!({"type": "move", "ply": 0, "move": "32-28"})).await;
        own.until("/seq", json!(3)).await;
        let think = || answer(server.post("/computer", json!({"level": 1})));
        let (reply, hint) = tokio::join!(think(), think());
        [reply.0, hint.0]
    };
    assert_eq!(join_all((0..40).map(|_| pupil())).await, [[200; 2]; 40]);
}

#[tokio::test]
async fn a_flood_of_messages_is_refused() {
    let server = start().await;
    let (mut socket, _) = server.enter(&server.table(json!({})).await.id, None, 0).await;
    for _ in 0..200 {
        for n in 0..100 {
            socket.send(json!({"type": "ping", "n": n})).await;
        }
        for _ in 0..100 {
            if socket.next().await.unwrap()["reason"] == "too_many_messages" {
                return;
            }
        }
    }
    panic!("20,000 messages were all answered");
}

#[tokio::test]
async fn every_answer_carries_the_content_security_policy_and_is_counted() {
    let server = start().await;
    for path in ["/", "/room/000000000000", "/healthz", "/api/v1/host", "/api/v1/nothing"] {
        let response = server.get(path).send().await.unwrap();
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        // 'wasm-unsafe-eval' allows WebAssembly, and no script.
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("'unsafe"), "{path}");
    }
    assert_eq!(server.get("/metrics").send().await.unwrap().status(), 404);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/metrics", listener.local_addr().unwrap());
    tokio::spawn(damier_server::serve_metrics(listener));
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let metrics = http.get(url).send().await.unwrap().text().await.unwrap();
    assert!(metrics.contains(r#"damier_requests_total{route="/api/v1/host",status="200"}"#));
}

#[tokio::test]
async fn a_message_past_the_largest_body_closes_its_socket_unread() {
    let server = start().await;
    let table = server.table(json!({})).await;
    let (mut socket, _) = server.enter(&table.id, Some(&table.white), 0).await;
    let huge = json!({"type": "resign", "padding": "a".repeat(70_000)});
    // The server may hang up before all of it is sent.
    let _ = socket.0.send(Message::text(huge.to_string())).await;
    while let Some(message) = socket.next().await {
        assert!(message["type"] == "ping" || message["reason"] == "too_large", "{message}");
    }
    assert!(server.enter(&table.id, None, 0).await.1["game"]["result"].is_null());
}
