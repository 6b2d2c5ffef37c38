use damier_api::sets::{self, PupilResult};
use serde_json::{Value, json};

use super::{Club, Member};
use crate::support::{on_both, start, text};

const MINE: &str = "~/homework/mine?server=http://192.168.1.5:8010";
const RESULTS: &str = "~/homework/results";

pub fn homework(puzzles: &[u32], group: Option<&str>) -> Value {
    let item = |number| json!({"kind": "puzzle", "fen": "", "number": number});
    let items = Vec::from_iter(puzzles.iter().map(item));
    json!({"set": {"title": "Week", "rules": "fmjd", "items": items}, "group": group, "due": "2999-01-31"})
}

fn with(mut request: Value, field: &str, value: Value) -> Value {
    request[field] = value;
    request
}

fn numbers(code: &Value) -> Vec<usize> {
    let items = sets::open(&text(code)).unwrap().set.items;
    items.iter().map(|item| item.number.unwrap()).collect()
}

/// The link that a pupil sends back. Each answer is right, or has that many wrong tries.
fn result(code: &Value, name: &str, wrong_tries: &[u8]) -> Value {
    let link = sets::open(&text(code)).unwrap();
    let answer = |(&tries, item): (&u8, &sets::SetItem)| {
        let wrong =
            (0..tries).map(|at| json!({"fen": item.fen, "route": [31, 1 + at], "listed": []}));
        json!({"right": tries == 0, "wrong": Vec::from_iter(wrong)})
    };
    let answers = Vec::from_iter(wrong_tries.iter().zip(&link.set.items).map(answer));
    let result = json!({"name": name, "started": 1, "answers": answers});
    let result: PupilResult = serde_json::from_value(result).unwrap();
    let code = sets::code_of(&link.set, link.handout.as_ref(), Some(&result)).unwrap();
    json!({"code": format!("Here: https://club.example/learn/result#code={code}. Bye")})
}

impl Club<'_> {
    async fn pupil(&self, name: &str, group: &str) -> Member {
        let link = self.post("~/members", json!({"name": name, "group": group})).await;
        Member { id: text(&link["id"]), token: text(&link["token"]) }
    }

    async fn give(&self, request: Value) -> String {
        format!("~/homework/{}", text(&self.post("~/homework", request).await["id"]))
    }

    async fn homework_of(&self, pupil: &Member) -> Value {
        self.get_as(&pupil.token, MINE).await.1["homework"].take()
    }

    async fn refuses(&self, token: &str, path: &str, body: Value) -> (u16, String) {
        let (status, refusal) = self.post_as(token, path, body).await;
        (status, refusal["reason"].as_str().unwrap_or_default().to_owned())
    }
}

#[tokio::test]
async fn homework_is_given_done_changed_and_deleted() {
    on_both(async |server| {
        let club = Club::new(&server).await;
        let (ada, bo) = (club.pupil("Ada", "A").await, club.pupil("Bo", "B").await);
        let earlier = with(homework(&[1, 2], Some("A")), "due", json!("2001-1-5"));
        let first = club.give(earlier.clone()).await;
        assert_eq!(club.give(earlier).await, first, "a repeat is the same homework");
        assert_eq!(club.homework_of(&bo).await, json!([]));
        let had = club.get("~/homework/had").await;
        assert_eq!(had, json!({"pupils": 2, "items": {"puzzle 1": 1, "puzzle 2": 1}}));
        assert_eq!(club.get("~/homework/had?group=B").await["items"], json!({}));

        let second = club.give(homework(&[2, 3, 4, 3], None)).await;
        let adas = club.homework_of(&ada).await;
        assert_eq!(adas[1]["due"], "2001-01-05");
        let (adas, bos) = (&adas[0]["code"], &club.homework_of(&bo).await[0]["code"]);
        assert_eq!((numbers(adas), numbers(bos)), (vec![3, 4], vec![2, 3, 4]));
        let handout = sets::open(&text(adas)).unwrap().handout.unwrap();
        assert_eq!((&handout.member, &*handout.server), (&ada.id, "http://192.168.1.5:8010/"));
        assert!(!json!(handout).to_string().contains(&ada.token));

        let (_, got) = club.post_as(&ada.token, RESULTS, result(adas, "", &[1])).await;
        assert_eq!(
            (&got["name"], &got["done"], &got["new"]),
            (&json!("Ada"), &json!(1), &json!(true))
        );
        club.post(RESULTS, result(adas, "", &[2, 0])).await;
        let revision = club.get("~").await["revision"].take();
        for again in [&[2, 0][..], &[1], &[0, 3]] {
            let got = club.post(RESULTS, result(adas, "", again)).await;
            assert_eq!((&got["right"], &got["new"]), (&json!(1), &json!(false)), "{again:?}");
        }
        assert_eq!(club.get("~").await["revision"], revision);
        let work = club.get(&second).await["pupils"][0].take();
        assert_eq!(work["given"], json!([false, true, true]));
        assert_eq!(work["answers"][1]["wrong"].as_array().unwrap().len(), 2);
        let listed = club.get("~/homework").await[0].take();
        assert_eq!((&listed["pupils"], &listed["finished"]), (&json!(2), &json!(1)));

        // A newcomer gets what is not yet due, and has had nothing.
        let cas = club.pupil("Cas", "A").await;
        let given = club.homework_of(&cas).await;
        assert_eq!((numbers(&given[0]["code"]), &given[1]), (vec![2, 3, 4], &Value::Null));

        club.post(&second, homework(&[5, 1, 4], None)).await;
        let changed = club.homework_of(&ada).await[0].take();
        assert_eq!((numbers(&changed["code"]), &changed["right"]), (vec![4, 5], &json!(1)));
        assert_eq!(sets::open(&text(&changed["code"])).unwrap().result.unwrap().answers.len(), 1);
        assert_eq!(club.get("~/homework").await[0]["finished"], 0);
        let outdated = club.refuses(&bo.token, RESULTS, result(bos, "", &[0, 0])).await;
        assert_eq!(outdated, (409, "homework_changed".into()));
        assert_eq!(club.post(RESULTS, result(bos, "", &[0, 0, 0])).await["done"], 1);

        club.post(&format!("{second}/remove-result"), json!({"member": bo.id})).await;
        assert_eq!(club.homework_of(&bo).await[0]["done"], 0);

        club.post(&second, with(homework(&[5, 1, 4], Some("B")), "repeats", json!(true))).await;
        assert_eq!(club.homework_of(&cas).await, json!([]), "he had not begun");
        assert_eq!(numbers(&club.homework_of(&ada).await[0]["code"]), [4, 5, 1]);

        club.post(&format!("{second}/delete"), json!({})).await;
        let gone = club.refuses(&ada.token, RESULTS, result(adas, "", &[0])).await;
        assert_eq!(gone, (404, "no_such_homework".into()));
        assert_eq!(server.stored("SELECT member FROM homework_pupils").await, [&*ada.id]);

        club.post("~/groups", json!({"from": "A", "to": "Pupils"})).await;
        assert_eq!(club.get(&first).await["group"], "Pupils");
        let export = club.get(&format!("~/members/{}/export", ada.id)).await;
        assert_eq!(export["homework"][0]["items"][1]["number"], 2);
        club.post(&format!("~/members/{}/erase", ada.id), json!({})).await;
        assert_eq!(server.stored("SELECT member FROM homework_pupils").await, [""; 0]);

        for address in ["", "dam.example/club/#/learn"] {
            club.post("~/homework/site", json!({"address": address})).await;
        }
        assert_eq!(club.get(&format!("{first}/links")).await["site"], "https://dam.example/club/");
    })
    .await;
}

#[tokio::test]
async fn a_result_finds_its_pupil_or_is_refused() {
    let server = start().await;
    let (club, other) = (Club::new(&server).await, Club::new(&server).await);
    let (zoe, jan) = (club.pupil("Zoë Smit", "A").await, club.pupil("Jan Smit", "A").await);
    let outsider = club.pupil("Bo", "B").await;
    let path = club.give(homework(&[1, 2], Some("A"))).await;
    let links = club.get(&format!("{path}/links")).await;
    let (groups, jans) = (&links["code"], &links["pupils"][0]["code"]);

    assert_eq!(club.post(RESULTS, result(groups, " ZOE", &[0])).await["member"], zoe.id);
    assert_eq!(club.post(RESULTS, result(jans, "Zoë", &[0])).await["member"], jan.id);
    let chosen = |member: &str| with(result(groups, "Smit", &[0, 0]), "member", json!(member));
    assert_eq!(club.post_as(&jan.token, RESULTS, chosen(&jan.id)).await.1["done"], 2);

    let plain = json!(sets::code_of(&sets::open(&text(jans)).unwrap().set, None, None).unwrap());
    for (token, body, status, reason) in [
        (&club.token, result(groups, "Smit", &[0]), 422, "unknown_pupil"),
        (&club.token, result(groups, "", &[0]), 422, "unknown_pupil"),
        (&club.token, chosen(&outsider.id), 422, "not_given"),
        (&club.token, chosen("\0"), 422, "not_given"),
        (&jan.token, chosen(&zoe.id), 403, "another_pupils_result"),
        (&jan.token, result(groups, "Zoë", &[0, 0]), 403, "another_pupils_result"),
        (&zoe.token, result(jans, "Zoë", &[0]), 403, "another_pupils_result"),
        (&club.token, json!({"code": jans}), 422, "no_result"),
        (&club.token, result(&plain, "Jan", &[0]), 422, "not_homework"),
        (&club.token, json!({"code": &text(jans)[..40]}), 422, "bad_link"),
    ] {
        assert_eq!(club.refuses(token, RESULTS, body).await, (status, reason.into()));
    }
    let strayed = other.refuses(&other.token, RESULTS, result(jans, "", &[0])).await;
    assert_eq!(strayed, (422, "another_clubs_result".into()));

    let due = |date: &str| with(homework(&[9], None), "due", json!(date));
    let address = |address: &str| json!({"address": address});
    for (path, body, reason) in [
        ("~/homework", due("2027-02-30"), "bad_date"),
        ("~/homework", due("31-01-2027"), "bad_date"),
        ("~/homework", homework(&[], None), "bad_size"),
        ("~/homework", homework(&[9], Some("C")), "no_pupils"),
        ("~/homework", homework(&[2], Some("a")), "nothing_new"),
        ("~/homework/site", address("javascript://x/%0aalert(1)"), "bad_address"),
        ("~/homework/site", address("two words"), "bad_address"),
        ("~/homework/site", address(&format!("a.example/{}", "x".repeat(200))), "bad_address"),
    ] {
        assert_eq!(club.refuses(&club.token, path, body).await.1, reason);
    }
}
