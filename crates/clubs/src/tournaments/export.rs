//! A tournament as CSV.

use damier_api::{Csv, Nothing};
use damier_rules::Colour;
use damier_tournaments::{Absence, Board, Cell, GameResult, Row, System, TieBreak};

use crate::spreadsheet::Spreadsheet;
use crate::{Caller, Result};

fn headings<'a>(ids: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = String> {
    ids.into_iter().map(|id| say!(format!("column-{id}")))
}

/// Each side's points have a column of their own, since a spreadsheet takes `1-1` for a date.
pub(crate) async fn pairings(by: Caller, _: Nothing) -> Result<Csv> {
    let stored = by.clubs.settled(&by.id).await?;
    let mut sheet = Spreadsheet::new();
    let columns = ["round", "board", "white", "black", "white-points", "black-points", "note"];
    sheet.row(headings(columns));
    for (round, paired) in (1..).zip(stored.state.rounds()) {
        for (board, Board { white, black, result, .. }) in (1..).zip(&paired.boards) {
            let points = |side| result.map(|it| it.points(side).to_string()).unwrap_or_default();
            let note = match (black, result) {
                (None, _) => say!("cell-bye"),
                (_, Some(result)) if !result.is_played() => say!("cell-forfeit"),
                _ => String::new(),
            };
            sheet.row([
                u32::to_string(&round),
                u32::to_string(&board),
                stored.name_of(white),
                black.as_ref().map(|black| stored.name_of(black)).unwrap_or_default(),
                points(Colour::White),
                points(Colour::Black),
                note,
            ]);
        }
    }
    Ok(sheet.finish())
}

pub(crate) async fn cross_table(by: Caller, _: Nothing) -> Result<Csv> {
    let stored = by.clubs.settled(&by.id).await?;
    let state = &stored.state;
    let is_keizer = matches!(state.system(), System::Keizer(_));
    let columns = ["number", "place", "name"].into_iter().chain(is_keizer.then_some("score"));
    let columns = columns.chain(["points"]).chain(state.tie_breaks().iter().map(tie_break_column));
    let rounds = (1..=state.rounds().len()).map(|round| say!("column-round-number", round = round));
    let mut sheet = Spreadsheet::new();
    sheet.row(headings(columns).chain(rounds));
    for (index, Row { standing, rounds }) in state.cross_table().into_iter().enumerate() {
        let mut cells = vec![(index + 1).to_string(), standing.place.to_string()];
        cells.push(stored.name_of(&standing.member));
        cells.extend(standing.keizer.map(|keizer| Spreadsheet::decimal(keizer.score.into())));
        cells.push(standing.points.to_string());
        cells.extend(standing.tie_breaks.iter().map(ToString::to_string));
        cells.extend(rounds.into_iter().map(cell_text));
        sheet.row(cells);
    }
    Ok(sheet.finish())
}

fn tie_break_column(tie_break: &TieBreak) -> &'static str {
    match tie_break {
        TieBreak::Solkoff => "solkoff",
        TieBreak::SolkoffWithoutLowest => "solkoff-without-lowest",
        TieBreak::SolkoffWithoutEnds => "solkoff-without-ends",
        TieBreak::SonnebornBerger => "sonneborn-berger",
        TieBreak::Wins => "wins",
        TieBreak::MutualResult => "mutual-result",
    }
}

/// A game is the opponent's number, the colour and the points, as in `7w2`.
fn cell_text(cell: Cell) -> String {
    match cell {
        Cell::Game { opponent, colour, result } => {
            let letter = say!(if colour == Colour::White { "cell-white" } else { "cell-black" });
            let points = result.map(|it| it.points(colour).to_string()).unwrap_or_default();
            let forfeit = if result.is_none_or(GameResult::is_played) { "" } else { "F" };
            format!("{}{letter}{points}{forfeit}", opponent + 1)
        }
        Cell::Bye => say!("cell-bye"),
        Cell::Absent { absence: Absence::Excused } => say!("cell-excused"),
        Cell::Absent { absence: Absence::Unexcused } => say!("cell-absent"),
        Cell::Out => String::new(),
    }
}
