//! Trees as PDN 3.0.

use damier_coach::word_pdn_fault;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::input::PdnGameInput;
use crate::{Context, Error};

#[derive(Deserialize, TS, ToSchema)]
pub struct PdnWriteRequest {
    games: Vec<PdnGameInput>,
}

#[derive(Serialize, TS, ToSchema)]
pub struct PdnText {
    text: String,
}

/// The standard tags are added, and put in order.
pub fn write(context: &Context, request: PdnWriteRequest) -> Result<PdnText, Error> {
    let texts = (1..).zip(request.games).map(|(number, game): (usize, _)| {
        text(context, game).map_err(|error| Error {
            message: say!("pdn-in-game", game = number, message = error.message),
            ..error
        })
    });
    Ok(PdnText { text: texts.collect::<Result<Vec<_>, _>>()?.join("\n") })
}

fn text(context: &Context, input: PdnGameInput) -> Result<String, Error> {
    input.build_stopped(context)?.to_pdn().map_err(|fault| word_pdn_fault(&fault).into())
}
