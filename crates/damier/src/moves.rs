use std::process::ExitCode;

use damier_coach::LegalMove;
use damier_rules::Position;
use serde::Serialize;

use crate::options::Options;
use crate::{items, text_board};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    #[arg(help = say!("argument-fen-or-pipe"))]
    fen: Option<String>,
}

#[derive(Serialize)]
struct Moves {
    fen: String,
    moves: Vec<LegalMove>,
}

pub fn run(Args { options, fen }: Args) -> anyhow::Result<ExitCode> {
    items::answer_positions(options, fen, |position| {
        let moves = LegalMove::all(&position, options.rules);
        let answer = Moves { fen: position.to_string(), moves };
        options.answer(&answer, || for_people(&position, &answer.moves))
    })
}

fn for_people(position: &Position, moves: &[LegalMove]) -> String {
    let mut lines = vec![text_board::board(position), say!("moves-count", count = moves.len())];
    for LegalMove { taken, routes, .. } in moves {
        let route = text_board::written(&routes[0], !taken.is_empty());
        lines.push(if taken.is_empty() {
            format!("  {route}")
        } else {
            let taken = taken.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
            format!(
                "  {}",
                say!("moves-capture", route = route, taken = taken, routes = routes.len())
            )
        });
    }
    lines.join("\n")
}
