use axum::routing::get;
use axum::{Json, Router};
use damier_coach::{Drill, Drills, Theme};
use damier_rules::Rules;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::error::{ApiError, QueryString};
use crate::play::answer;

pub(crate) fn routes() -> Router {
    Router::new().route("/drills", get(drill))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DrillQuery {
    #[param(value_type = Theme)]
    theme: String,
    #[serde(default)]
    #[param(value_type = Option<String>)]
    rules: Rules,
    seed: u32,
    /// From 1 to 5.
    level: u8,
}

/// A capture drill. The same parameters always give the same one.
#[utoipa::path(get, path = "/api/v1/drills", params(DrillQuery),
    responses((status = 200, body = Drill), (status = "4XX", body = ApiError)))]
async fn drill(QueryString(query): QueryString<DrillQuery>) -> Result<Json<Drill>, ApiError> {
    let drills = Drills::new(Theme::read(&query.theme)?, query.rules)?;
    answer(move || Ok(drills.one(query.seed.into(), query.level)?)).await
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    async fn ask(query: &str) -> (u16, Value) {
        crate::asking::get(&routes(), &format!("/drills?{query}")).await
    }

    #[tokio::test]
    async fn the_parameters_name_the_drill() {
        let drill = Drills::new(Theme::FarRow, Rules::Fmjd).unwrap().one(u32::MAX.into(), 3);
        let expected = json!({"fen": drill.unwrap().position.to_string(), "theme": "far_row"});
        assert_eq!(ask("theme=far_row&rules=fmjd&seed=4294967295&level=3").await, (200, expected));
    }

    #[tokio::test]
    async fn a_refusal_names_its_cause() {
        for (query, status, reason) in [
            ("theme=most_kings&rules=fmjd&seed=1&level=1", 422, "house_only"),
            ("theme=sideways&seed=1&level=1", 422, "bad_theme"),
            ("theme=longest&seed=1&level=6", 422, "bad_level"),
            ("theme=longest&seed=4294967296&level=1", 400, "malformed"),
        ] {
            let (found, answer) = ask(query).await;
            assert_eq!((found, &answer["reason"]), (status, &json!(reason)));
        }
    }
}
