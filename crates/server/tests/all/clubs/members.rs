use serde_json::json;

use super::Club;
use crate::support::on_both;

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
    })
    .await;
}
