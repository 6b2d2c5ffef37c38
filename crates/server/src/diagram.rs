//! A position as a picture.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use damier_coach::read_start;
use damier_diagram::Diagram;
use damier_rules::{Colour, Rules};
use serde::Deserialize;
use tokio::sync::Semaphore;
use utoipa::IntoParams;

use crate::error::{ApiError, QueryString};
use crate::play::answer;

pub(crate) fn routes() -> Router {
    Router::new().route("/diagram.svg", get(svg)).route("/diagram.png", get(png))
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub(crate) struct DiagramQuery {
    /// By default the start.
    fen: String,
    #[param(value_type = Option<String>)]
    rules: Rules,
    /// Moves to draw, with commas between: a line of play, or alternatives.
    routes: String,
    /// Square numbers, by default shown.
    numbers: Option<bool>,
    /// Pale grey squares, for printing.
    grey: bool,
    /// By default `white`.
    #[param(value_type = Option<String>)]
    bottom: Option<Colour>,
    /// In pixels: 100 to 2400, by default 800.
    size: String,
}

impl DiagramQuery {
    fn diagram(&self) -> Result<Diagram, ApiError> {
        let position = read_start(Some(&*self.fen).filter(|fen| !fen.is_empty()), self.rules)?;
        let mut diagram = Diagram::new(position, self.rules, &self.routes)?;
        diagram.numbers = self.numbers.unwrap_or(diagram.numbers);
        diagram.grey = self.grey;
        diagram.bottom = self.bottom.unwrap_or(diagram.bottom);
        if !self.size.is_empty() {
            diagram.size = self.size.parse()?;
        }
        Ok(diagram)
    }
}

/// Draws a position as SVG.
#[utoipa::path(get, path = "/api/v1/diagram.svg", params(DiagramQuery),
    responses((status = 200, body = String, content_type = "image/svg+xml"),
        (status = "4XX", body = ApiError)))]
pub(crate) async fn svg(
    QueryString(query): QueryString<DiagramQuery>,
) -> Result<impl IntoResponse, ApiError> {
    let picture = answer(move || Ok(query.diagram()?.svg())).await?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], picture.0))
}

/// Draws a position as PNG.
#[utoipa::path(get, path = "/api/v1/diagram.png", params(DiagramQuery),
    responses((status = 200, body = String, content_type = "image/png"),
        (status = "4XX", body = ApiError)))]
pub(crate) async fn png(
    QueryString(query): QueryString<DiagramQuery>,
) -> Result<impl IntoResponse, ApiError> {
    // Painting is slow beside the coach's work, so it gets one of their threads and no more.
    static PAINTER: Semaphore = Semaphore::const_new(1);
    let permit = PAINTER.acquire().await.expect("it is never closed");
    let picture = answer(move || {
        let _held = permit;
        Ok(query.diagram()?.png())
    });
    Ok(([(CONTENT_TYPE, "image/png")], picture.await?.0))
}
