//! Who may make a club.

use damier_server::Founders;
use serde_json::json;

use crate::support::{answer, refusal, start, start_with};

#[tokio::test]
async fn a_proxy_or_tunnel_to_loopback_makes_no_club_unless_the_host_allows_it() {
    let direct = start().await;
    let open = start_with(|settings| settings.founders = Founders::Anyone).await;
    let closed = start_with(|settings| settings.founders = Founders::Host).await;
    for (header, value, is_direct) in [
        ("host", "localhost:8010", true),
        ("host", "[::1]:8010", true),
        ("host", "Laptop.local", true),
        ("origin", "http://192.168.1.7:8010", true),
        ("host", "club.example.org", false),
        ("origin", "https://club.example.org", false),
        ("x-forwarded-for", "192.0.2.1", false),
        ("forwarded", "for=192.0.2.1", false),
    ] {
        for (server, allowed) in [(&direct, is_direct), (&open, true), (&closed, false)] {
            let made = answer(server.post("/clubs", json!({"name": "A"})).header(header, value));
            assert_eq!(made.await.0, if allowed { 201 } else { 403 }, "{header}: {value}");
            let host = answer(server.get("/api/v1/host").header(header, value)).await.1;
            assert_eq!(host["host_makes_clubs"], !allowed);
        }
    }
}

#[tokio::test]
async fn a_repeat_makes_no_second_club_and_neither_a_client_nor_a_server_gets_too_many() {
    let server = start().await;
    let request = json!({"name": "A", "rules": "house", "token": "5e".repeat(16)});
    let first = answer(server.post("/clubs", request.clone())).await;
    assert_eq!(answer(server.post("/clubs", request.clone())).await, first);
    assert_eq!(server.stored("SELECT rules FROM clubs").await, ["house"]);
    let weak = json!({"name": "A", "token": "1234"});
    assert_eq!(refusal(server.post("/clubs", weak)).await, (422, "weak_token".into()));

    let fill = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
        INSERT INTO clubs SELECT i, 'B', 'fmjd', 0, 1, 0 FROM n";
    server.stored(fill).await;
    let mut reasons = Vec::new();
    for _ in 0..120 {
        reasons.push(refusal(server.post("/clubs", json!({"name": "C"}))).await);
    }
    assert_eq!(reasons[96], (409, "server_full".into()));
    assert_eq!(reasons[119], (429, "too_many_clubs".into()));
}
