//! Homework: a trainer's set for a group, of which each pupil gets the items that are new to them.
//! It travels as the links of `damier_api::sets`, so it can be done where no server is.

pub(crate) mod giving;
pub(crate) mod links;
pub(crate) mod overview;
mod pupils;
pub(crate) mod results;

use damier_api::sets::{self, ItemAnswer, SetItem, TrainerSet};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use self::pupils::{PUPIL_COLUMNS, Pupil};
use crate::{Change, ClubReason, Clubs, Refusal, Result, json};

/// Which items of a set: the lowest bit stands for the first.
type Mask = i64;

struct Homework {
    id: String,
    club: String,
    group: Option<String>,
    due: String,
    repeats: bool,
    set: TrainerSet,
    /// Of the set's items, in order.
    keys: Vec<String>,
}

/// The same for an item in every set. The page's `keyOf` is its twin.
fn key_of(item: &SetItem) -> String {
    let kind = serde_json::json!(item.kind);
    let which = item.number.map_or_else(|| item.fen.clone(), |number| number.to_string());
    format!("{} {which}", kind.as_str().unwrap_or_default())
}

fn mask_of(keys: &[String], mut is_in: impl FnMut(&String) -> bool) -> Mask {
    keys.iter().enumerate().map(|(place, key)| Mask::from(is_in(key)) << place).sum()
}

fn holds(mask: Mask, place: usize) -> bool {
    mask >> place & 1 == 1
}

fn keys_in(keys: &[String], mask: Mask) -> impl Iterator<Item = &String> {
    keys.iter().enumerate().filter_map(move |(place, key)| holds(mask, place).then_some(key))
}

fn read_json<T: serde::de::DeserializeOwned>(stored: &str) -> Result<T> {
    serde_json::from_str(stored).map_err(Refusal::damaged)
}

type HomeworkRow = (String, Option<String>, String, i64, String);
const HOMEWORK_COLUMNS: &str = "homework.id, homework.group_name, due, repeats, code";

impl Homework {
    fn read(club: &str, (id, group, due, repeats, code): HomeworkRow) -> Result<Self> {
        let set = sets::open(&code).map_err(Refusal::damaged)?.set;
        let keys = set.items.iter().map(key_of).collect();
        Ok(Self { id, club: club.to_owned(), group, due, repeats: repeats == 1, set, keys })
    }
}

impl Clubs {
    async fn homework(&self, club: &str, id: &str) -> Result<Homework> {
        let sql = format!("SELECT {HOMEWORK_COLUMNS} FROM homework WHERE club = $1 AND id = $2");
        let row = self.read_one(&sql, args![club, id]).await?;
        Homework::read(club, row.ok_or(ClubReason::NoSuchHomework)?)
    }

    /// A member's homework, the latest first, each with their part in it.
    async fn homework_of(
        &self,
        club: &str,
        member: &str,
        most: usize,
    ) -> Result<Vec<(Homework, Pupil)>> {
        let sql = format!(
            "SELECT {HOMEWORK_COLUMNS}, {PUPIL_COLUMNS} FROM homework_pupils
            JOIN homework ON homework.id = homework JOIN members ON members.id = member
            WHERE homework.club = $1 AND member = $2 AND given <> 0
            ORDER BY due DESC, homework.created_at DESC LIMIT $3"
        );
        let both = |(id, group, due, repeats, code, member, name, given, answers, at)| {
            let homework = Homework::read(club, (id, group, due, repeats, code))?;
            Ok((homework, Pupil::read((member, name, given, answers, at))?))
        };
        self.read(&sql, args![club, member, most as i64]).await?.into_iter().map(both).collect()
    }
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct ExportedHomework {
    title: String,
    due: String,
    /// When the last answer arrived, in milliseconds since 1970.
    handed_in_at: Option<i64>,
    items: Vec<SetItem>,
    /// To each of those.
    answers: Vec<Option<ItemAnswer>>,
}

pub(crate) async fn export_member(
    clubs: &Clubs,
    club: &str,
    member: &str,
) -> Result<Vec<ExportedHomework>> {
    let export = |(homework, pupil): (Homework, Pupil)| {
        let work = pupil.work(&homework).map(|(item, answer)| (item.clone(), answer.cloned()));
        let (items, answers) = work.unzip();
        let (title, due) = (homework.set.title, homework.due);
        ExportedHomework { title, due, handed_in_at: pupil.handed_in_at, items, answers }
    };
    let all = clubs.homework_of(club, member, crate::limits::HOMEWORK).await?;
    Ok(all.into_iter().map(export).collect())
}

pub(crate) async fn forget_member(change: &mut Change, club: &str, member: &str) -> Result<()> {
    let sql = "DELETE FROM homework_pupils
        WHERE member = $2 AND homework IN (SELECT id FROM homework WHERE club = $1)";
    change.write(sql, args![club, member]).await
}

pub(crate) async fn rename_group(
    change: &mut Change,
    club: &str,
    from: &str,
    to: &str,
) -> Result<()> {
    let sql = "UPDATE homework SET group_name = $3 WHERE club = $1 AND group_name = $2";
    change.write(sql, args![club, from, to]).await
}

pub(crate) async fn delete_club(change: &mut Change, club: &str) -> Result<()> {
    for sql in [
        "DELETE FROM homework_pupils WHERE homework IN (SELECT id FROM homework WHERE club = $1)",
        "DELETE FROM homework WHERE club = $1",
        "DELETE FROM homework_sites WHERE club = $1",
    ] {
        change.write(sql, args![club]).await?;
    }
    Ok(())
}
