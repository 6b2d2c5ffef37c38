use std::process::ExitCode;

use damier_coach::{Drill, Drills, Theme};

use crate::options::{Options, print};
use crate::{items, text_board};

const MAX_COUNT: i64 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_parser = Theme::read)]
    #[arg(help = say!("drills-theme", themes = Theme::ALL.map(Theme::name).join(", ")))]
    theme: Theme,
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=MAX_COUNT))]
    #[arg(help = say!("drills-count", most = MAX_COUNT))]
    count: u32,
    #[arg(long, default_value_t = 1, help = say!("drills-seed"))]
    seed: u64,
    #[arg(long, conflicts_with = "json", help = say!("drills-answers"))]
    answers: bool,
    #[command(flatten)]
    options: Options,
}

pub fn run(Args { theme, count, seed, answers, options }: Args) -> anyhow::Result<ExitCode> {
    let drills = match Drills::new(theme, options.rules) {
        Ok(drills) => drills,
        Err(refusal) => return items::report(options, Err(refusal.into())),
    };
    for (number, drill) in (1..).zip(drills.series(seed, count)) {
        print(&options.answer(&drill, || for_people(&drill, number, count)))?;
        if answers {
            let routes = drill.position.legal_routes(options.rules);
            let routes: Vec<_> = routes.iter().map(ToString::to_string).collect();
            print(&format!("{}\n", say!("drills-answer", routes = routes.join(", "))))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn for_people(Drill { position, theme }: &Drill, number: u32, count: u32) -> String {
    let title = say!("drills-title", number = number, count = count, theme = theme.name());
    let task = say!("drills-task", rule = theme.rule());
    format!("{title}\n{}\n{task}\n{position}\n", text_board::board(position))
}
