//! Keizer's ranking, in which a result is worth what the opponent's place is worth.

use serde::{Serialize, Serializer};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Ranked;
use super::tie_breaks::{Results, finished_game};
use crate::{Absence, Cell, Keizer, Share, System, TieBreak};

/// Every allowed share is a whole number of these parts, so scores are exact.
const PARTS: u32 = 60;

/// It is serialised as a number, such as `37.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeizerScore {
    pub sixtieths: u32,
}

impl From<KeizerScore> for f64 {
    fn from(score: KeizerScore) -> Self {
        Self::from(score.sixtieths) / Self::from(PARTS)
    }
}

impl Serialize for KeizerScore {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
pub struct KeizerStanding {
    #[ts(type = "number")]
    #[schema(value_type = f64)]
    pub score: KeizerScore,
    /// The value of this place, with which all rounds are worked out again after the next.
    pub value: u32,
}

impl KeizerStanding {
    pub(super) fn new(rules: &Keizer, index: usize, sixtieths: u32) -> Self {
        Self { score: KeizerScore { sixtieths }, value: value(rules, index) }
    }
}

fn value(rules: &Keizer, index: usize) -> u32 {
    rules.top_value.saturating_sub(index as u32).max(1)
}

/// Works through the season from the seeding on, since each ranking gives the values for the next.
pub(super) fn rank(
    rules: &Keizer,
    tie_breaks: &[TieBreak],
    cells: &[Vec<Cell>],
    seeding: &[usize],
) -> Vec<Ranked> {
    let mut ranking: Vec<Ranked> = Vec::new();
    let mut waiting = seeding.to_vec();
    for column in 0..cells.first().map_or(0, Vec::len) {
        // A late entry joins at the bottom, and so changes no earlier ranking.
        let joining = waiting.extract_if(.., |player| cells[*player][column] != Cell::Out);
        let order: Vec<usize> = ranking.iter().map(|it| it.player).chain(joining).collect();
        let mut values = vec![0; cells.len()];
        for (index, &player) in order.iter().enumerate() {
            values[player] = value(rules, index);
        }
        let rows: Vec<&[Cell]> = cells.iter().map(|row| &row[..=column]).collect();
        let scores: Vec<u32> =
            rows.iter().zip(&values).map(|(row, &own)| score(rules, row, own, &values)).collect();
        ranking = Results::of_rows(System::Keizer(*rules), rows).rank(&order, &scores, tie_breaks);
    }
    let unranked = |player| Ranked { player, key: vec![0; 1 + tie_breaks.len()] };
    ranking.extend(waiting.into_iter().map(unranked));
    ranking
}

fn score(rules: &Keizer, row: &[Cell], own_value: u32, values: &[u32]) -> u32 {
    let of_own = |share: Share| own_value * share.numerator * (PARTS / share.denominator);
    let earned = |cell: &Cell| match cell {
        Cell::Bye => of_own(rules.bye),
        Cell::Absent { absence: Absence::Excused } => of_own(rules.excused),
        _ => finished_game(cell)
            .map_or(0, |(opponent, points)| values[opponent] * points * PARTS / 2),
    };
    let start = if rules.adds_own_value { own_value * PARTS } else { 0 };
    start + row.iter().map(earned).sum::<u32>()
}
