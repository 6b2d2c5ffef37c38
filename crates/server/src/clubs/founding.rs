//! Making a club, which is the one thing about clubs that needs no token.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::{Extension, Json};
use damier_clubs::{Link, NewClub, limits};

use crate::App;
use crate::client::{Client, Peer};
use crate::error::{ApiError, JsonBody, ServerReason};

/// Headers that a proxy or a tunnel adds.
const RELAYED: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// Who may make a club. The host always may, by command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Founders {
    Anyone,
    /// Those who reach the server itself. A tunnel to loopback must not open it to the world.
    Direct,
    Host,
}

impl Founders {
    pub(crate) fn include(self, peer: Peer, headers: &HeaderMap) -> bool {
        match self {
            Self::Anyone => true,
            Self::Direct => !is_relayed(peer, headers),
            Self::Host => false,
        }
    }
}

/// A relay that adds no header still leaves its public name in `Host`, or in a browser's `Origin`.
fn is_relayed(Peer(address): Peer, headers: &HeaderMap) -> bool {
    let mut names = [header::HOST, header::ORIGIN].into_iter().filter_map(|name| headers.get(name));
    RELAYED.iter().any(|name| headers.contains_key(*name))
        || address.to_canonical().is_loopback() && !names.all(is_local_name)
}

fn is_local_name(value: &HeaderValue) -> bool {
    let address = Uri::try_from(value.as_bytes()).ok();
    address.as_ref().and_then(Uri::host).map(str::to_ascii_lowercase).is_some_and(|name| {
        let last_label = name.rsplit_once('.').map(|(_, last)| last);
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || last_label.is_none_or(|last| ["localhost", "local"].contains(&last))
    })
}

/// Makes a club. The token is its first organiser's.
#[utoipa::path(post, path = "/api/v1/clubs", operation_id = "create_club", request_body = NewClub,
    responses((status = 201, body = Link), (status = "default", body = ApiError)))]
pub(crate) async fn create(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Peer>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    JsonBody(request): JsonBody<NewClub>,
) -> Result<(StatusCode, Json<Link>), ApiError> {
    if !app.settings.founders.include(peer, &headers) {
        return Err(ApiError::worded(ServerReason::HostMakesClubs));
    }
    app.limits.clubs.spend(client)?;
    let link = app.clubs.registry().create(request, app.settings.rules, limits::CLUBS).await?;
    Ok((StatusCode::CREATED, Json(link)))
}
