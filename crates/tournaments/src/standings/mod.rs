//! Standings and the cross table, worked out afresh from the results.

mod keizer;
mod tie_breaks;

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

pub use self::keizer::{KeizerScore, KeizerStanding};
use self::tie_breaks::Results;
use crate::{Cell, MemberId, System, TieBreak, Tournament};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[ts(rename = "TournamentStanding")]
#[schema(as = TournamentStanding)]
pub struct Standing {
    /// From 1. Players whom nothing tells apart share one, except in the Keizer system.
    pub place: usize,
    pub member: MemberId,
    pub points: u32,
    pub solkoff: u32,
    pub sonneborn_berger: u32,
    /// A value for each of the tournament's tie-breaks, in their order.
    pub tie_breaks: Vec<u32>,
    pub keizer: Option<KeizerStanding>,
    pub withdrawn: bool,
}

/// A line of the cross table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[ts(rename = "CrossRow")]
#[schema(as = CrossRow)]
pub struct Row {
    pub standing: Standing,
    /// A cell for each round that is paired.
    pub rounds: Vec<Cell>,
}

impl Row {
    /// The points of each finished game against the player of another row, for a square table.
    pub fn points_against(&self, row: usize) -> Vec<u32> {
        let games = self.rounds.iter().filter_map(tie_breaks::finished_game);
        games.filter(|&(opponent, _)| opponent == row).map(|(_, points)| points).collect()
    }
}

/// A player in a ranking.
struct Ranked {
    player: usize,
    /// The score, then the value of each tie-break.
    key: Vec<u32>,
}

impl Tournament {
    /// Best first. A round counts from its start, with the results known so far.
    pub fn standings(&self) -> Vec<Standing> {
        self.standings_by_player().into_iter().map(|(_, standing)| standing).collect()
    }

    /// The standings, with each player's rounds.
    pub fn cross_table(&self) -> Vec<Row> {
        let standings = self.standings_by_player();
        let mut rows = vec![0; standings.len()];
        for (row, &(player, _)) in standings.iter().enumerate() {
            rows[player] = row;
        }
        let mut cells = self.cells(self.rounds().len());
        for cell in cells.iter_mut().flatten() {
            if let Cell::Game { opponent, .. } = cell {
                *opponent = rows[*opponent];
            }
        }
        let row = |(player, standing)| Row { standing, rounds: std::mem::take(&mut cells[player]) };
        standings.into_iter().map(row).collect()
    }

    fn standings_by_player(&self) -> Vec<(usize, Standing)> {
        let cells = self.counted_cells();
        let results = Results::new(self.system(), &cells);
        let ranking = self.rank(&cells);
        let standing = |(index, Ranked { player, key }): (usize, &Ranked)| {
            let keizer = match self.system() {
                System::Keizer(rules) => Some(KeizerStanding::new(&rules, index, key[0])),
                _ => None,
            };
            let ahead = ranking.partition_point(|other| other.key > *key);
            let standing = Standing {
                place: 1 + if keizer.is_some() { index } else { ahead },
                member: self.member(*player),
                points: results.points[*player],
                solkoff: results.value(TieBreak::Solkoff, *player),
                sonneborn_berger: results.value(TieBreak::SonnebornBerger, *player),
                tie_breaks: key[1..].to_vec(),
                keizer,
                withdrawn: self.entrants()[*player].withdrawn,
            };
            (*player, standing)
        };
        ranking.iter().enumerate().map(standing).collect()
    }

    /// Without a round that has yet to start, whose pairing may still change.
    fn counted_cells(&self) -> Vec<Vec<Cell>> {
        let waiting = self.rounds().last().is_some_and(|it| !it.started && it.open_boards() > 0);
        self.cells(self.rounds().len() - usize::from(waiting))
    }

    fn rank(&self, cells: &[Vec<Cell>]) -> Vec<Ranked> {
        if let System::Keizer(rules) = self.system() {
            return keizer::rank(&rules, self.tie_breaks(), cells, &self.seeding());
        }
        let results = Results::new(self.system(), cells);
        results.rank(&self.seeding(), &results.points, self.tie_breaks())
    }
}

/// All players, best first.
pub(crate) fn ranking(tournament: &Tournament) -> Vec<usize> {
    tournament.rank(&tournament.counted_cells()).iter().map(|ranked| ranked.player).collect()
}

/// Each player's points.
pub(crate) fn points(system: System, cells: &[Vec<Cell>]) -> Vec<u32> {
    Results::new(system, cells).points
}
