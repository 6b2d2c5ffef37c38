//! Making a club, which is the one thing about clubs that needs no token.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use damier_clubs::{Link, NewClub};

use crate::App;
use crate::error::{ApiError, JsonBody};

/// Makes a club. The token is its first organiser's.
#[utoipa::path(post, path = "/api/v1/clubs", operation_id = "create_club", request_body = NewClub,
    responses((status = 201, body = Link), (status = "default", body = ApiError)))]
pub(crate) async fn create(
    State(app): State<Arc<App>>,
    JsonBody(request): JsonBody<NewClub>,
) -> Result<(StatusCode, Json<Link>), ApiError> {
    Ok((StatusCode::CREATED, Json(app.clubs.create(request, app.settings.rules).await?)))
}
