//! A room's game as PDN.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use damier_clubs::room_pdn;

use super::Caller;
use crate::App;
use crate::error::ApiError;

/// The game so far, with its names, date, result and clocks.
#[utoipa::path(get, path = "/api/v1/rooms/{id}/pdn", params(("id" = String, Path)),
    responses((status = 200, body = String, content_type = "text/plain"),
        (status = "default", body = ApiError)))]
pub(crate) async fn export(
    State(app): State<Arc<App>>,
    caller: Caller,
) -> Result<impl IntoResponse, ApiError> {
    let (snapshot, access) = app.read_room(&caller).await?;
    let game = match access {
        Some(access) => access.game.pdn(&snapshot.room),
        None => room_pdn(&snapshot.room, &say!("pdn-room-event")),
    };
    let headers = [
        (CONTENT_TYPE, "text/plain; charset=utf-8".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"damier-{}.pdn\"", caller.room)),
    ];
    Ok((headers, game.to_string()))
}
