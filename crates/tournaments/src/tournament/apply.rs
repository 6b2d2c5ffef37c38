use std::collections::BTreeMap;

use super::{Entrant, Event, FORMAT, Refusal, Tournament};
use crate::{Board, Round};

impl Tournament {
    /// The tournament that a log's first event opens.
    pub fn open(first: &Event) -> Result<Self, Refusal> {
        let Event::Created { format, setup } = first else { return Err(Refusal::Damaged) };
        if *format > FORMAT {
            return Err(Refusal::NewerFormat);
        }
        setup.check().map_err(|_| Refusal::Damaged)?;
        let mut tournament = Self {
            seq: 1,
            system: setup.system,
            tie_breaks: setup.tie_breaks.clone(),
            entrants: setup.players.iter().map(Entrant::new).collect(),
            indices: BTreeMap::new(),
            rounds: Vec::new(),
            ended_early: false,
        };
        tournament.index_entrants();
        Ok(tournament)
    }

    pub fn replay(log: &[Event]) -> Result<Self, Refusal> {
        let (first, rest) = log.split_first().ok_or(Refusal::Damaged)?;
        let mut tournament = Self::open(first)?;
        rest.iter().try_for_each(|event| tournament.apply(event))?;
        Ok(tournament)
    }

    /// Folds in the next event. One that does not fit is [`Refusal::Damaged`], and changes nothing.
    pub fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        self.fold(event).map_err(|_| Refusal::Damaged)?;
        self.seq += 1;
        Ok(())
    }

    fn fold(&mut self, event: &Event) -> Result<(), Refusal> {
        match *event {
            Event::Created { .. } => return Err(Refusal::Damaged),
            Event::Entered { ref player } => {
                self.enter(player)?;
                if let Ok(index) = self.index(&player.member) {
                    self.entrants[index].withdrawn = false;
                } else {
                    self.entrants.push(Entrant::new(player));
                    self.index_entrants();
                }
            }
            Event::Withdrew { ref member } => {
                let index = self.index(member)?;
                self.entrants[index].withdrawn = true;
                self.drop_unused_entries();
            }
            Event::AbsenceSet { ref member, round, absence } => {
                let index = self.index(member)?;
                let absences = &mut self.entrants[index].absences;
                match absence {
                    Some(absence) => absences.insert(round, absence),
                    None => absences.remove(&round),
                };
            }
            Event::Paired { round, ref boards, .. } => {
                self.check_pairable(round)?;
                self.seat(&boards.iter().map(Board::pair).collect::<Vec<_>>())?;
                self.rounds.truncate(round - 1);
                self.rounds.push(Round { boards: boards.clone(), started: false });
            }
            Event::Unpaired { round } => {
                self.round(round)?;
                self.check_pairable(round)?;
                self.rounds.pop();
                self.drop_unused_entries();
            }
            Event::Started { round, ref rooms } => {
                self.round(round)?;
                let round = &mut self.rounds[round - 1];
                round.started = true;
                let games = round.boards.iter_mut().filter(|board| board.awaits_result());
                for (board, room) in games.zip(rooms) {
                    board.room = Some(room.clone());
                }
            }
            Event::ResultSet { round, board, result } => {
                self.game(round, board)?;
                let round = &mut self.rounds[round - 1];
                round.boards[board - 1].result = result;
                // Removing a result starts nothing, and removing the only one undoes a mistaken tap.
                let is_in_use = |board: &Board| board.result.is_some() || board.room.is_some();
                round.started =
                    result.is_some() || (round.started && round.boards.iter().any(is_in_use));
            }
            Event::Finished => self.ended_early = true,
        }
        Ok(())
    }

    /// Who withdraws before the first pairing takes no number in a table, and no place.
    fn drop_unused_entries(&mut self) {
        if self.rounds.is_empty() {
            self.entrants.retain(|entrant| !entrant.withdrawn);
            self.index_entrants();
        }
    }

    fn index_entrants(&mut self) {
        let members = self.entrants.iter().map(|entrant| entrant.player.member.clone());
        self.indices = members.zip(0..).collect();
    }
}
