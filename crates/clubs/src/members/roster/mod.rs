//! Adding members from a roster: a list of names, or a table as a spreadsheet saves it.

mod columns;
mod entries;
mod matching;
mod table;

use damier_api::Upload;
use damier_rooms::Token;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use self::columns::RosterColumn;
use self::matching::{RosterOutcome, RosterRow};
use super::{Member, require_room_for};
use crate::{Caller, ClubReason, Refusal, Result, json, random_id};

#[derive(Default, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub(crate) struct RosterOptions {
    /// Such as `windows-1252`. By default UTF-8, or what a byte-order mark says.
    encoding: Option<String>,
    /// What each column holds, such as `name,unused,rating`. By default the header says.
    columns: Option<String>,
    /// For those whom the roster gives no group.
    group: Option<String>,
    /// Whether a member of that name in another group is the same person, who then moves.
    move_namesakes: Option<bool>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct Roster {
    columns: Vec<RosterColumn>,
    rows: Vec<RosterRow>,
}

fn refusal(message: String) -> Refusal {
    ClubReason::BadRoster.saying(message)
}

fn compare(
    entries: Vec<entries::Entry>,
    members: &[Member],
    options: &RosterOptions,
) -> Result<Vec<RosterRow>> {
    let rows = matching::compare(entries, members, options.move_namesakes == Some(true))?;
    let added = rows.iter().filter(|row| row.outcome == RosterOutcome::New).count();
    require_room_for(members.len() + added)?;
    Ok(rows)
}

pub(crate) async fn preview(by: Caller, roster: Upload<RosterOptions>) -> Result<Roster> {
    let (columns, entries) = entries::read(&roster.file, &roster.fields)?;
    let members = by.clubs.members(&by.club).await?;
    Ok(Roster { columns, rows: compare(entries, &members, &roster.fields)? })
}

pub(crate) async fn add(by: Caller, roster: Upload<RosterOptions>) -> Result<Roster> {
    let (columns, entries) = entries::read(&roster.file, &roster.fields)?;
    let mut change = by.change().await?;
    let mut rows = compare(entries, &change.members(&by.club).await?, &roster.fields)?;
    let (mut new, mut changed) = (Vec::new(), Vec::new());
    for RosterRow { outcome, member, name, group, rating, .. } in &mut rows {
        match outcome {
            RosterOutcome::New => {
                // Nobody has this token: a link is made when its card is.
                let hash = Token::random().hash().to_hex();
                new.push((member.insert(random_id()), name, group, rating, hash));
            }
            RosterOutcome::Changed => changed.push((member, group, rating)),
            RosterOutcome::Known | RosterOutcome::Repeated => {}
        }
    }
    if !new.is_empty() || !changed.is_empty() {
        let sql = "INSERT INTO members
                (id, club, name, role, group_name, rating, token_hash, links, created_at)
            SELECT value ->> 0, $2, value ->> 1, 'member', value ->> 2,
                CAST(value ->> 3 AS BIGINT), value ->> 4, 0, NOW_MS
            FROM JSON_ROWS";
        change.write(sql, args![&json(&new), &by.club]).await?;
        let sql =
            "UPDATE members SET group_name = value ->> 1, rating = CAST(value ->> 2 AS BIGINT)
            FROM JSON_ROWS WHERE members.id = value ->> 0";
        change.write(sql, args![&json(&changed)]).await?;
        change.commit().await?;
    }
    Ok(Roster { columns, rows })
}
