//! Reading a tournament's log, and appending to it.

use std::sync::Arc;

use damier_tournaments::{Board, Command, Event, GameResult, MemberId, Tournament};
use serde::de::DeserializeOwned;
use tokio::task::spawn_blocking;

use super::Stored;
use super::views::Progress;
use crate::{Change, ClubReason, Clubs, Refusal, Result, json, limits};

pub(super) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(Refusal::damaged)
}

impl Clubs {
    /// The tournament as the database has it now.
    pub(super) async fn tournament(&self, id: &str) -> Result<Arc<Stored>> {
        self.catch_up(id, &mut *self.tournaments.slot(id).stored.lock().await).await
    }

    /// Carries out, all or nothing, the commands that `plan` gives one after another until it has
    /// none. `plan` is told how many it has given, and starts again if another server was first.
    pub(super) async fn submit(
        &self,
        id: &str,
        plan: impl Fn(&Stored, usize) -> Result<Option<Command>> + Send + Sync + 'static,
    ) -> Result<Arc<Stored>> {
        let (slot, plan) = (self.tournaments.slot(id), Arc::new(plan));
        let mut cached = slot.stored.lock().await;
        loop {
            let before = self.catch_up(id, &mut cached).await?;
            let (mut after, plan) = (Stored::clone(&before), plan.clone());
            let language = damier_words::Language::current();
            // Pairing can take a tenth of a second, and no move may wait for that.
            let decided = spawn_blocking(move || {
                let events = language.speak(|| after.decide(&*plan))?;
                Ok::<_, Refusal>((after, events))
            });
            let (after, events) = decided.await.map_err(Refusal::damaged)??;
            if events.is_empty() {
                return Ok(before);
            }
            let mut change = self.change(&after.club).await?;
            if append(&mut change, &after, &events).await? {
                change.commit().await?;
                return self.catch_up(id, &mut cached).await;
            }
        }
    }

    async fn catch_up(&self, id: &str, cached: &mut Option<Arc<Stored>>) -> Result<Arc<Stored>> {
        // The revision is read first, so that what is kept under it is never older.
        let sql = "SELECT club, revision, tournaments.name, conditions
            FROM tournaments JOIN clubs ON clubs.id = club WHERE tournaments.id = $1";
        let row = self.read_one::<(String, i64, String, String)>(sql, args![id]).await?;
        let (club, revision, name, conditions) = row.ok_or(ClubReason::NoSuchTournament)?;
        if let Some(stored) = cached.as_ref().filter(|stored| stored.revision == revision) {
            return Ok(stored.clone());
        }
        let state = self.replay(id, cached.as_ref().map(|stored| stored.state.clone())).await?;
        let entrants: Vec<_> = state.entrants().iter().map(|it| [&it.player.member]).collect();
        let sql = "SELECT id, name FROM members WHERE club = $2
            AND id IN (SELECT value ->> 0 FROM JSON_ROWS)";
        let names = self.read::<(String, String)>(sql, args![&json(&entrants), &club]).await?;
        let names = names.into_iter().map(|(id, name)| (MemberId(id), name)).collect();
        let (id, conditions) = (id.to_owned(), from_json(&conditions)?);
        let stored = Stored { id, club, revision, name, conditions, state, names };
        Ok(cached.insert(Arc::new(stored)).clone())
    }

    async fn replay(&self, id: &str, known: Option<Tournament>) -> Result<Tournament> {
        let sql =
            "SELECT event FROM tournament_events WHERE tournament = $1 AND seq > $2 ORDER BY seq";
        let seq = known.as_ref().map_or(0, Tournament::seq);
        let rows = self.read::<(String,)>(sql, args![id, i64::from(seq)]).await?;
        let events = rows.iter().map(|(json,)| from_json(json)).collect::<Result<Vec<Event>>>()?;
        let Some(mut state) = known else { return Ok(Tournament::replay(&events)?) };
        events.iter().try_for_each(|event| state.apply(event))?;
        Ok(state)
    }
}

impl Stored {
    fn decide(
        &mut self,
        plan: &impl Fn(&Self, usize) -> Result<Option<Command>>,
    ) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        for given in 0.. {
            let Some(command) = plan(self, given)? else { break };
            if let Some(event) = self.state.decide(&command).map_err(|why| self.refusal(why))? {
                self.state.apply(&event)?;
                events.push(event);
            }
        }
        if !events.is_empty() && self.state.seq() > limits::TOURNAMENT_EVENTS {
            return Err(ClubReason::TooManyChanges.into());
        }
        Ok(events)
    }
}

/// Appends the events that led to `after`. False if their numbers are taken, or it is deleted.
pub(super) async fn append(change: &mut Change, after: &Stored, events: &[Event]) -> Result<bool> {
    let sql = "UPDATE tournaments SET progress = $2 WHERE id = $1 RETURNING id";
    let progress = json(&Progress::of(&after.state));
    let exists = !change.run::<()>(sql, args![&after.id, &progress]).await?.is_empty();

    let first = after.state.seq() + 1 - events.len() as u32;
    let rows = json(&(first..).zip(events.iter().map(json)).collect::<Vec<_>>());
    let sql = "INSERT INTO tournament_events (tournament, seq, at, event)
        SELECT $2, CAST(value ->> 0 AS BIGINT), NOW_MS, value ->> 1 FROM JSON_ROWS
        WHERE true ON CONFLICT DO NOTHING RETURNING seq";
    if !exists || change.run::<()>(sql, args![&rows, &after.id]).await?.len() < events.len() {
        return Ok(false);
    }
    record_games(change, after, events).await?;
    Ok(true)
}

/// Keeps a row in `club_games` for each board that has a room or was played, for ratings and lists.
async fn record_games(change: &mut Change, after: &Stored, events: &[Event]) -> Result<()> {
    let boards =
        |round: usize| after.state.rounds().get(round - 1).map_or(&[][..], |it| &it.boards);
    let mut places: Vec<(usize, usize)> = Vec::new();
    for event in events {
        match *event {
            Event::Started { round, .. } => {
                let sql = "UPDATE tournaments SET opening_round = $2 WHERE id = $1";
                change.write(sql, args![&after.id, round as i64]).await?;
                places.extend((1..=boards(round).len()).map(|board| (round, board)));
            }
            Event::ResultSet { round, board, .. } => places.push((round, board)),
            _ => {}
        }
    }
    places.sort_unstable();
    places.dedup();
    let (mut kept, mut dropped) = (Vec::new(), Vec::new());
    for (round, board) in places {
        let Board { white, black, result, room } = &boards(round)[board - 1];
        let id = room.clone().unwrap_or_else(|| format!("{}-{round}-{board}", after.id));
        if room.is_some() || result.is_some_and(GameResult::is_played) {
            kept.push((id, white, black, room, round, board, result));
        } else {
            dropped.push([id]);
        }
    }
    let sql = "INSERT INTO club_games
            (id, club, white, black, room, tournament, round, board, result, began_at)
        SELECT value ->> 0, $2, value ->> 1, value ->> 2, value ->> 3, $3,
            CAST(value ->> 4 AS BIGINT), CAST(value ->> 5 AS BIGINT), value ->> 6, NOW_MS
        FROM JSON_ROWS WHERE true ON CONFLICT (id) DO UPDATE SET result = excluded.result";
    change.write(sql, args![&json(&kept), &after.club, &after.id]).await?;
    let sql = "DELETE FROM club_games WHERE id IN (SELECT value ->> 0 FROM JSON_ROWS)";
    change.write(sql, args![&json(&dropped)]).await
}
