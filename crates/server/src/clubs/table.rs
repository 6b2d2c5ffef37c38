//! The clubs' route table over HTTP.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path, Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum::routing::on;
use damier_api::{Answer, Call, Method};
use damier_clubs::{Caller, Refusal, Route};
use serde::Deserialize;

use crate::App;
use crate::endpoints::{filter, require_json};
use crate::error::ApiError;
use crate::guard::bearer;
use crate::transit::read_body;

#[derive(Default)]
struct Routes(axum::Router<Arc<App>>);

#[derive(Default, Deserialize)]
struct Ids {
    club: Option<String>,
    id: Option<String>,
}

pub(super) fn routes() -> axum::Router<Arc<App>> {
    let mut routes = Routes::default();
    damier_clubs::declare(&mut routes);
    routes.0
}

impl damier_clubs::Router for Routes {
    fn add<Q, A, F>(&mut self, function: fn(Caller, Q) -> F, route: Route)
    where
        Q: damier_api::Request + Send,
        A: Answer,
        F: Future<Output = Result<A, Refusal>> + Send + 'static,
    {
        let handler = move |State(app): State<Arc<App>>, request: Request| async move {
            let (caller, head, body) = admit(&app, request, route, Q::TAKES_FILE).await?;
            let call = Call { query: head.uri.query().unwrap_or_default(), body };
            let request = Q::reader(route.method)(call)?;
            let answer = function(caller, request).await?.into_bytes()?;
            let status = if route.creates { StatusCode::CREATED } else { StatusCode::OK };
            Ok::<_, ApiError>((status, [(CONTENT_TYPE, A::MEDIA_TYPE)], answer).into_response())
        };
        self.0 = std::mem::take(&mut self.0).route(route.path, on(filter(route.method), handler));
    }
}

/// The token is checked before anything else.
async fn admit(
    app: &App,
    request: Request,
    route: Route,
    takes_file: bool,
) -> Result<(Caller, Parts, Vec<u8>), ApiError> {
    let (mut head, body) = request.into_parts();
    let ids = Path::<Ids>::from_request_parts(&mut head, &()).await;
    let Ids { club, id } = ids.map(|Path(ids)| ids).unwrap_or_default();
    let caller = app.clubs.clone().admit(bearer(&head.headers), route.role, club, id).await?;
    if route.method == Method::Post && !takes_file {
        require_json(&head.headers)?;
    }
    Ok((caller, head, read_body(body, route.max_body_bytes).await?.into()))
}
