//! What best play gives, by the compact tables.

use std::sync::LazyLock;

use damier_rules::{DrawCounts, Game, Position, Rules};
pub(crate) use damier_tables::Prospect;
use damier_tables::{CompactTables, Forecast, Judge};

static TABLES: LazyLock<CompactTables> = LazyLock::new(|| {
    CompactTables::new(damier_data::file!("endings.bin")).expect("a test reads the file")
});

fn forecast(position: &Position, rules: Rules, counts: DrawCounts) -> Option<Forecast> {
    TABLES.forecast(position, rules, counts)
}

pub(crate) fn judge_of(game: &Game) -> Judge<'static> {
    Judge::new(&forecast, game)
}

pub(crate) fn judge_without_repetition(rules: Rules) -> Judge<'static> {
    Judge::without_repetition(&forecast, rules)
}
