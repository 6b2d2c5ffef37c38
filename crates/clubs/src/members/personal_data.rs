//! All that a club holds about one member: as a file, or erased.

use damier_api::Nothing;
use damier_tournaments::Row;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::Member;
use super::edit::require_an_organiser;
use crate::club::{Done, drop_old_pages};
use crate::games::personal_data as games;
use crate::tournaments::views::cross_table;
use crate::{Caller, ClubReason, Result, homework};

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct MemberExport {
    /// Always `damier-member`.
    format: &'static str,
    version: u32,
    /// The club's name.
    club: String,
    member: Member,
    /// In milliseconds since 1970.
    joined_at: i64,
    play: games::GamesExport,
    homework: Vec<homework::ExportedHomework>,
    tournaments: Vec<ExportedTournament>,
}

#[derive(Serialize, TS, ToSchema)]
struct ExportedTournament {
    id: String,
    name: String,
    /// The member's line of the cross table, with their byes and absences.
    row: Row,
}

async fn tournaments_of(by: &Caller, member: &str) -> Result<Vec<ExportedTournament>> {
    // Only a log that names the member is worth replaying.
    let sql = "SELECT id, name FROM tournaments WHERE club = $1 AND EXISTS (
            SELECT 1 FROM tournament_events WHERE tournament = tournaments.id AND event LIKE $2)
        ORDER BY created_at DESC, id";
    let naming = format!("%{member}%");
    let mut all = Vec::new();
    for (id, name) in by.clubs.read::<(String, String)>(sql, args![&by.club, &naming]).await? {
        let rows = cross_table(Caller { id: id.clone(), ..by.clone() }, Nothing {}).await?;
        let own = rows.into_iter().find(|row| row.standing.member.0 == member);
        all.extend(own.map(|row| ExportedTournament { id, name, row }));
    }
    Ok(all)
}

pub(crate) async fn export(by: Caller, _: Nothing) -> Result<MemberExport> {
    let member = by.clubs.one_member(&by.club, &by.id).await?;
    let sql = "SELECT created_at FROM members WHERE id = $1";
    let joined = by.clubs.read_one::<(i64,)>(sql, args![&member.id]).await?;
    Ok(MemberExport {
        format: "damier-member",
        version: 1,
        club: by.clubs.club(&by.club).await?.name,
        joined_at: joined.ok_or(ClubReason::NoSuchMember)?.0,
        play: games::export_member(&by.clubs, &by.club, &member.id).await?,
        homework: homework::export_member(&by.clubs, &by.club, &member.id).await?,
        tournaments: tournaments_of(&by, &member.id).await?,
        member,
    })
}

pub(crate) async fn erase(by: Caller, _: Nothing) -> Result<Done> {
    let mut change = by.change().await?;
    let member = change.one_member(&by.club, &by.id).await?.id;
    homework::forget_member(&mut change, &by.club, &member).await?;
    change.write("DELETE FROM members WHERE id = $1", args![&member]).await?;
    games::forget_member(&mut change, &by.club, &member).await?;
    require_an_organiser(&mut change, &by.club).await?;
    change.commit().await?;
    drop_old_pages(&by.clubs.sql).await;
    Ok(Done {})
}
