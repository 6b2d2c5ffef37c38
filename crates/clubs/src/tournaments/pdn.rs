//! A tournament's games as PDN.

use damier_api::PlainText;
use damier_pdn::Game;
use damier_tournaments::Board;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Stored;
use super::online::room_of;
use crate::{Caller, ClubReason, Result, limits};

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct TournamentPdnRequest {
    /// By default all rounds.
    round: Option<usize>,
}

/// A game that has no room has its tags alone, ready for the moves of a score sheet.
pub(crate) async fn export(by: Caller, request: TournamentPdnRequest) -> Result<PlainText> {
    let stored = by.clubs.settled(&by.id).await?;
    let mut games = Vec::new();
    for (round, paired) in (1..).zip(stored.state.rounds()) {
        if request.round.is_none_or(|chosen| chosen == round) {
            let boards = (1_usize..).zip(&paired.boards).filter(|(_, board)| board.black.is_some());
            games.extend(boards.map(|(number, board)| (format!("{round}.{number}"), board)));
        }
    }
    if games.len() > limits::TOURNAMENT_GAMES_A_FILE {
        let message = say!("file-too-large", most = limits::TOURNAMENT_GAMES_A_FILE);
        return Err(ClubReason::FileTooLarge.saying(message));
    }
    let club = by.clubs.club(&by.club).await?.name;
    let _alone = by.clubs.exporting.lock().await;
    let mut file = String::new();
    for (place, board) in games {
        let played = match room_of(board)? {
            Some(room) => by.clubs.game_pdn(room).await?,
            None => None,
        };
        let mut game = played.unwrap_or_else(|| stored.without_moves(board, &place));
        game.set_tag("Site", &club);
        file += &format!("{game}\n");
    }
    Ok(PlainText(file))
}

impl Stored {
    fn without_moves(&self, board: &Board, place: &str) -> Game {
        let mut game = Game::from(&damier_rules::Game::new(self.conditions.rules));
        game.set_tag("Event", &self.name);
        game.set_tag("Round", place);
        for (tag, player) in [("White", Some(&board.white)), ("Black", board.black.as_ref())] {
            game.set_tag(tag, player.and_then(|id| self.names.get(id)).map_or("?", String::as_str));
        }
        if let Some(result) = board.result {
            game.set_tag("Result", result.name().trim_end_matches('F'));
        }
        game
    }
}
