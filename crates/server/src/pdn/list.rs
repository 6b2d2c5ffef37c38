//! What a dropped file holds.

use axum::extract::Request;
use axum::response::Response;
use damier_coach::{word_pdn_refusal, word_pdn_warning};
use damier_pdn::{Entry, Reader, Warning};
use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};

use super::{Deadline, MAX_WARNINGS, answer, tags, unprocessable};
use crate::error::{ApiError, QueryString};

const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_GAMES: usize = 100_000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct ListQuery {
    /// Such as `windows-1252`. By default UTF-8, or what a byte-order mark says.
    #[serde(default)]
    encoding: String,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct PdnList {
    games: Vec<PdnListed>,
    warnings: Vec<String>,
    /// Some bytes are not of the encoding used: the moves are right, but names may not be.
    needs_encoding: bool,
}

#[derive(Serialize, TS, ToSchema)]
struct PdnListed {
    #[schema(value_type = Vec<Vec<String>>)]
    tags: Vec<(String, String)>,
    /// Where it begins in the file.
    line: u64,
    /// Of the main line, as far as it is legal.
    plies: usize,
    error: Option<String>,
    /// This game's own text, decoded.
    text: String,
}

/// Lists the games of a PDN file.
#[utoipa::path(post, path = "/api/v1/pdn/list", params(ListQuery),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = PdnList), (status = "4XX", body = ApiError)))]
pub(crate) async fn list(
    QueryString(query): QueryString<ListQuery>,
    request: Request,
) -> Result<Response, ApiError> {
    let encoding = match query.encoding.as_str() {
        "" => UTF_8,
        label => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| unprocessable("bad_encoding", say!("pdn-bad-encoding")))?,
    };
    answer(request, MAX_FILE_BYTES, |file, deadline| list_games(file, encoding, deadline)).await
}

fn list_games(
    file: &[u8],
    encoding: &'static Encoding,
    deadline: Deadline,
) -> Result<PdnList, ApiError> {
    let (text, _, needs_encoding) = encoding.decode(file);
    let mut list = PdnList { games: Vec::new(), warnings: Vec::new(), needs_encoding };
    list.warnings.extend(needs_encoding.then(|| word_pdn_warning(0, &Warning::NotUtf8)));
    for entry in Reader::new(text.as_bytes()).map_while(Result::ok) {
        deadline.check()?;
        if list.games.len() == MAX_GAMES {
            let message = say!("pdn-too-many-games", games = MAX_GAMES);
            return Err(unprocessable("too_many_games", message));
        }
        let warnings = entry.warnings.iter().take(MAX_WARNINGS - list.warnings.len());
        list.warnings.extend(warnings.map(|warning| word_pdn_warning(entry.number, warning)));
        list.games.push(PdnListed::new(&entry, text.as_bytes()));
    }
    Ok(list)
}

impl PdnListed {
    fn new(entry: &Entry, file: &[u8]) -> Self {
        let game = entry.game.as_ref().unwrap_or_else(|refused| &refused.game);
        let refused = entry.game.as_ref().err();
        let source = &file[entry.span.start as usize..entry.span.end as usize];
        Self {
            tags: tags(game),
            line: entry.line,
            plies: game.line().plies(),
            error: refused.map(|refused| word_pdn_refusal(entry.number, &refused.problem).message),
            text: String::from_utf8_lossy(source.trim_ascii_end()).into_owned(),
        }
    }
}
