//! Rosters, up to a full club.

use serde_json::{Value, json};

use super::Club;
use crate::support::{answer, on_both, text};

impl Club<'_> {
    async fn send(&self, path: &str, file: &str) -> (u16, Value) {
        let request = self.server.post(&self.path(path), Value::Null).body(file.to_owned());
        answer(request.bearer_auth(&self.token)).await
    }

    /// What happens to each line.
    async fn outcomes(&self, path: &str, file: &str) -> String {
        let (status, roster) = self.send(path, file).await;
        assert_eq!(status, 200, "{roster}");
        let rows = roster["rows"].as_array().unwrap().iter();
        Vec::from_iter(rows.map(|row| text(&row["outcome"]))).join(" ")
    }
}

#[tokio::test]
async fn a_roster_adds_each_person_once_up_to_a_full_club() {
    on_both(async |server| {
        nobody_is_added_twice(&Club::new(&server).await).await;
        a_club_fills_up_and_everyone_gets_a_link(&Club::new(&server).await).await;
    })
    .await;
}

async fn nobody_is_added_twice(club: &Club<'_>) {
    let file = "Naam;Klas;Rating\nEmma;5A;900\nEmma;5B\nemma ;5a\nO'Neil \\ 🙂;;";
    assert_eq!(club.outcomes("~/roster/preview", file).await, "new new repeated new");
    assert_eq!(club.get("~").await["revision"], 1);
    let (one, other) = tokio::join!(club.send("~/roster", file), club.send("~/roster", file));
    assert_eq!(one.1["rows"][0]["member"], other.1["rows"][0]["member"]);
    assert_eq!(club.outcomes("~/roster", file).await, "known known repeated known");
    assert_eq!(club.get("~").await["revision"], 2);

    let next_year = "Emma;6A;950\nEmma;5B\nO’Neil \\ 🙂;6A";
    let asked = club.send("~/roster/preview", next_year).await.1;
    assert_eq!(["outcome", "namesake_in"].map(|field| &asked["rows"][0][field]), ["new", "5A"]);
    let moved = club.outcomes("~/roster?move_namesakes=true", next_year).await;
    assert_eq!(moved, "changed known changed");
    let sql = "SELECT name || group_name || coalesce(rating, 0) || '/' || links FROM members
        WHERE role = 'member' ORDER BY 1";
    assert_eq!(club.server.stored(sql).await, ["Emma5B0/0", "Emma6A950/0", "O'Neil \\ 🙂6A0/0"]);
}

async fn a_club_fills_up_and_everyone_gets_a_link(club: &Club<'_>) {
    let file = |count| String::from_iter((0..count).map(|at| format!("Pupil {at},G{}\n", at / 40)));
    assert_eq!(club.send("~/roster", &file(2000)).await.1["reason"], "club_full");
    assert_eq!(club.send("~/roster", &"a".repeat(1 << 20)).await.1["reason"], "bad_roster");
    let rows = club.send("~/roster", &file(1999)).await.1["rows"].take();
    assert_eq!(club.post_as(&club.token, "~/members", json!({"name": "Bo"})).await.0, 409);
    let links = rows.as_array().unwrap().iter().map(|row| json!({"member": row["member"]}));
    let links = club.post("~/links", json!({"links": Vec::from_iter(links)})).await;
    let last = text(&links[1998]["token"]);
    assert_eq!(club.get_as(&last, "~").await.1["your_name"], "Pupil 1998");
    assert_eq!(club.get("~/members").await.as_array().unwrap().len(), 2000);
}
