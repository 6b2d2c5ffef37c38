use futures_util::future::join_all;
use serde_json::{Value, json};

use super::Club;
use crate::support::{on_both, start, text};

#[tokio::test]
async fn a_members_token_opens_their_club_and_is_not_stored() {
    on_both(async |server| {
        let (club, other) = (Club::new(&server).await, Club::new(&server).await);
        let ada = club.member(" Ada ").await;
        assert_eq!(club.get_as(&ada.token, "~").await.1["you"], ada.id);
        assert_eq!(club.get("~/members").await[0]["name"], "Ada");
        assert_eq!(other.get_as(&ada.token, "~").await.0, 401);
        assert_eq!(club.post_as(&ada.token, "~/members", json!({"name": "Bo"})).await.0, 403);
        assert_eq!(club.post_as(&club.token, "~/members", json!({"name": " "})).await.0, 422);
        assert_eq!(club.get("~").await["revision"], 2, "a refusal changes nothing");
        assert!(!server.stored("SELECT token_hash FROM members").await.contains(&ada.token));

        links_are_replaced_once(&club, &other).await;
        members_are_changed_and_erased(&Club::new(&server).await).await;
        the_last_organiser_stays(&Club::new(&server).await).await;
    })
    .await;
}

async fn links_are_replaced_once(club: &Club<'_>, other: &Club<'_>) {
    let [first, second, late] = ["a1", "b2", "c3"].map(|digits| digits.repeat(16));
    let request = json!({"name": "Bo", "token": first});
    let bo = club.post("~/members", request.clone()).await;
    assert_eq!(club.post("~/members", request.clone()).await, bo);
    assert_eq!(other.post_as(&other.token, "~/members", request).await.1["reason"], "token_taken");
    let link = async || club.get("~/members").await[1]["link"].clone();
    assert_eq!(club.get_as(&first, "~").await.1["your_name"], "Bo");
    assert_eq!(link().await, json!({"number": 1, "opened": true}));

    let replace = async |token: &str| {
        let links = json!({"links": [{"member": bo["id"], "token": token, "replaces": 1}]});
        club.post("~/links", links).await
    };
    for _ in 0..2 {
        assert_eq!(replace(&second).await, json!([{"id": bo["id"], "token": second}]));
    }
    assert_eq!(replace(&late).await, json!([]), "another organiser was first");
    assert_eq!(link().await, json!({"number": 2, "opened": false}));
    let third = club.post(&format!("~/members/{}/link", text(&bo["id"])), json!({})).await;
    for (token, status) in [(first, 401), (second, 401), (late, 401), (text(&third["token"]), 200)]
    {
        assert_eq!(club.get_as(&token, "~").await.0, status);
    }
}

async fn members_are_changed_and_erased(club: &Club<'_>) {
    let ada = club.member("Ada").await;
    let emile =
        club.post("~/members", json!({"name": "Émile", "group": "5A", "rating": 900})).await;
    let path = format!("~/members/{}", ada.id);
    club.post(&path, json!({"group": "5a", "rating": 1200})).await;
    let changed = club.post(&path, json!({"name": "Ada King"})).await;
    assert_eq!([&changed["group"], &changed["rating"]], [&json!("5A"), &json!(1200)]);
    assert_eq!(club.post(&path, json!({"rating": null})).await["rating"], Value::Null);
    let regrouped = club.post("~/groups", json!({"from": "5a", "to": "6A"})).await;
    assert_eq!([&regrouped[0]["group"], &regrouped[1]["group"]], ["6A"; 2]);

    let seen = club.get_as(&ada.token, "~/members").await.1;
    let little = json!({"id": emile["id"], "name": "Émile", "role": "member",
        "group": null, "rating": null, "link": null});
    assert_eq!((&seen[0]["group"], &seen[1]), (&json!("6A"), &little));

    let others = [emile["id"].clone(), json!(club.member("Bo").await.id)];
    for (name, members) in [("Cup", json!([ada.id, others[0]])), ("Other", json!(others))] {
        let entry =
            json!({"name": name, "system": "keizer", "boards": "wooden", "members": members});
        club.post("~/tournaments", entry).await;
    }
    let export = club.get(&format!("{path}/export")).await;
    let [cup] = &export["tournaments"].as_array().unwrap()[..] else { panic!("{export}") };
    assert_eq!([&cup["name"], &cup["row"]["standing"]["member"]], ["Cup", &ada.id]);
    assert_eq!((&export["version"], &export["member"]), (&json!(1), &regrouped[0]));
    club.post(&format!("{path}/erase"), json!({})).await;
    assert_eq!(club.get_as(&ada.token, "~").await.0, 401);
    assert_eq!(club.post_as(&club.token, &format!("{path}/erase"), json!({})).await.0, 404);
}

async fn the_last_organiser_stays(club: &Club<'_>) {
    let own = format!("~/members/{}", text(&club.get("~").await["you"]));
    for (path, body) in [(&own, json!({"role": "member"})), (&format!("{own}/erase"), json!({}))] {
        assert_eq!(club.post_as(&club.token, path, body).await.1["reason"], "last_organiser");
    }
    let piet = club.post("~/members", json!({"name": "Piet", "role": "organiser"})).await;
    let (erase_own, erase_piet) =
        (format!("{own}/erase"), format!("~/members/{}/erase", text(&piet["id"])));
    let token = text(&piet["token"]);
    let (one, other) = tokio::join!(
        club.post_as(&club.token, &erase_piet, json!({})),
        club.post_as(&token, &erase_own, json!({}))
    );
    assert!((one.0 == 200) != (other.0 == 200), "{one:?} {other:?}");
}

#[tokio::test]
async fn settings_change_one_at_a_time_and_chat_begins_off() {
    let server = start().await;
    let club = Club::new(&server).await;
    assert_eq!(club.get("~").await["chat"], false);
    club.post("~", json!({"chat": true})).await;
    let changed = club.post("~", json!({"name": "Het Bord", "rules": "house"})).await;
    let fields = ["name", "rules", "chat"].map(|field| changed[field].clone());
    assert_eq!(fields, [json!("Het Bord"), json!("house"), json!(true)]);
    assert_eq!(club.post_as(&club.token, "~/delete", json!({"name": "De Dam"})).await.0, 422);
    club.post("~/delete", json!({"name": "het bord"})).await;
    assert_eq!(club.get_as(&club.token, "~").await.0, 401);
}

#[tokio::test]
async fn a_class_of_forty_comes_in_at_once_and_meets_no_limit() {
    let server = start().await;
    let club = Club::new(&server).await;
    let pupil = async || {
        let token = club.member("Ada").await.token;
        let mut tabs =
            [club.follow_on(&server, &token).await, club.follow_on(&server, &token).await];
        for tab in &mut tabs {
            tab.until("/type", json!("club")).await;
        }
        for path in ["~", "~/members", "~/lobby", "~/ratings", "~/tournaments"].repeat(3) {
            assert_eq!(club.get_as(&token, path).await.0, 200);
        }
        tabs
    };
    let _open = join_all((0..40).map(|_| pupil())).await;
    let members = club.get("~/members").await;
    let is_in = |member: &&Value| member["link"]["opened"] == true;
    assert_eq!(members.as_array().unwrap().iter().filter(is_in).count(), 40);
}
