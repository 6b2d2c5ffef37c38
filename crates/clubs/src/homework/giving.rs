//! Giving, changing and deleting homework.

use std::collections::{BTreeSet, HashSet};

use damier_api::Nothing;
use damier_api::sets::{self, TrainerSet};
use serde::{Deserialize, Serialize};
use time::{Date, Month};
use ts_rs::TS;
use utoipa::ToSchema;

use super::pupils::{self, Share};
use super::{Homework, json, key_of};
use crate::club::Done;
use crate::members::names::Groups;
use crate::{Caller, Change, ClubReason, Result, limits, random_id};

const DAY_MS: i64 = 86_400_000;

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct NewHomework {
    set: TrainerSet,
    /// By default every member.
    group: Option<String>,
    /// The last day, such as `2027-01-31`.
    due: String,
    /// Whether a pupil also gets what they have had before. By default not.
    repeats: Option<bool>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct HomeworkId {
    id: String,
}

/// Homework that has been checked, with what its row needs besides.
struct Draft {
    homework: Homework,
    code: String,
    due_at: i64,
}

impl Draft {
    fn new(club: &str, id: String, request: NewHomework) -> Result<Self> {
        let date = read_date(&request.due).ok_or(ClubReason::BadDate)?;
        // As a link will give it back, so that an item has one key however it was written.
        let mut set = sets::open(&sets::code_of(&request.set, None, None)?)?.set;
        let mut seen = HashSet::new();
        set.items.retain(|item| seen.insert(key_of(item)));
        Ok(Self {
            code: sets::code_of(&set, None, None)?,
            due_at: date.midnight().assume_utc().unix_timestamp() * 1000 + DAY_MS,
            homework: Homework {
                id,
                club: club.to_owned(),
                group: request.group,
                due: date.to_string(),
                repeats: request.repeats.unwrap_or(false),
                keys: set.items.iter().map(key_of).collect(),
                set,
            },
        })
    }

    /// Begins the change, and spells the group as the club does.
    async fn begin(&mut self, by: &Caller) -> Result<Change> {
        let mut change = by.change().await?;
        let typed = self.homework.group.take().unwrap_or_default();
        self.homework.group = Groups::of(&mut change, &by.club).await?.read(&typed)?;
        Ok(change)
    }

    async fn store(&self, change: &mut Change, shares: &[Share]) -> Result<()> {
        let Homework { id, club, group, due, repeats, set, keys } = &self.homework;
        let sql = "INSERT INTO homework
            (id, club, group_name, due, due_at, repeats, code, title, item_keys, created_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, NOW_MS)
            ON CONFLICT (id) DO UPDATE SET group_name = $3, due = $4, due_at = $5, repeats = $6,
                code = $7, title = $8, item_keys = $9";
        let (group, repeats, keys) = (group.as_deref(), i64::from(*repeats), json(keys));
        let row = args![id, club, group, due, self.due_at, repeats, &self.code, &set.title, &keys];
        change.write(sql, row).await?;
        pupils::store(change, &self.homework, shares).await
    }
}

fn read_date(text: &str) -> Option<Date> {
    let [year, month, day] = Vec::from_iter(text.trim().split('-')).try_into().ok()?;
    let year = year.parse().ok().filter(|year| (2000..3000).contains(year))?;
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(year, month, day.parse().ok()?).ok()
}

fn check_shares(shares: &[Share]) -> Result<()> {
    if shares.is_empty() {
        return Err(ClubReason::NoPupils.into());
    }
    if shares.iter().all(|&(_, given, _)| given == 0) {
        return Err(ClubReason::NothingNew.into());
    }
    Ok(())
}

/// The same set for the same group and day is the same homework, so a repeat changes nothing.
pub(crate) async fn give(by: Caller, request: NewHomework) -> Result<HomeworkId> {
    let mut draft = Draft::new(&by.club, random_id(), request)?;
    by.include_newcomers().await?;
    let mut change = draft.begin(&by).await?;
    let Homework { id, club, group, due, .. } = &draft.homework;
    let sql = "SELECT id FROM homework
        WHERE club = $1 AND code = $2 AND due = $3 AND coalesce(group_name, '') = $4";
    let same = args![club, &draft.code, due, group.as_deref().unwrap_or_default()];
    if let Some((id,)) = change.run(sql, same).await?.pop() {
        return Ok(HomeworkId { id });
    }
    let sql = "SELECT count(*) FROM homework WHERE club = $1";
    if change.run::<(i64,)>(sql, args![club]).await?[0].0 >= limits::HOMEWORK as i64 {
        let message = say!("too-much-homework", most = limits::HOMEWORK);
        return Err(ClubReason::TooMuchHomework.saying(message));
    }
    let members = by.clubs.group(club, group.as_deref()).await?;
    let shares = by.clubs.shares(&draft.homework, members, None).await?;
    check_shares(&shares)?;
    draft.store(&mut change, &shares).await?;
    change.commit().await?;
    Ok(HomeworkId { id: id.clone() })
}

/// Answers to the items that stay are kept. With another group, so are the pupils who have begun.
pub(crate) async fn change(by: Caller, request: NewHomework) -> Result<HomeworkId> {
    let mut draft = Draft::new(&by.club, by.id.clone(), request)?;
    let mut change = draft.begin(&by).await?;
    let homework = &draft.homework;
    let before = by.clubs.homework(&by.club, &by.id).await?;
    let mut pupils = by.clubs.pupils(&by.id).await?;
    let mut members = BTreeSet::new();
    if homework.group != before.group {
        members.extend(by.clubs.group(&by.club, homework.group.as_deref()).await?);
        if members.is_empty() {
            return Err(ClubReason::NoPupils.into());
        }
        pupils.retain(|pupil| !pupil.answers.is_empty() || members.contains(&pupil.member));
        let sql = "DELETE FROM homework_pupils WHERE homework = $1 AND answers = '{}'";
        change.write(sql, args![&by.id]).await?;
    }
    members.extend(pupils.iter().map(|pupil| pupil.member.clone()));
    let members = Vec::from_iter(members);
    let shares = by.clubs.shares(homework, members, Some((&before, &pupils))).await?;
    if !shares.is_empty() {
        check_shares(&shares)?;
    }
    draft.store(&mut change, &shares).await?;
    change.commit().await?;
    Ok(HomeworkId { id: by.id })
}

pub(crate) async fn delete(by: Caller, _: Nothing) -> Result<Done> {
    let mut change = by.change().await?;
    let sql = "DELETE FROM homework WHERE club = $1 AND id = $2 RETURNING id";
    if change.run::<()>(sql, args![&by.club, &by.id]).await?.is_empty() {
        return Err(ClubReason::NoSuchHomework.into());
    }
    change.write("DELETE FROM homework_pupils WHERE homework = $1", args![&by.id]).await?;
    change.commit().await?;
    Ok(Done {})
}
