//! What a trainer sees: who has done what, and what a group has had.

use std::collections::BTreeMap;

use damier_api::Nothing;
use damier_api::sets::{ItemAnswer, TrainerSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::pupils::Pupil;
use super::{Homework, Mask, holds, keys_in};
use crate::members::read_name;
use crate::{Caller, Result};

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct ListedHomework {
    id: String,
    title: String,
    /// Null for every member.
    group: Option<String>,
    due: String,
    /// How many were given any of it.
    pupils: i64,
    /// How many of them have answered all of theirs.
    finished: i64,
}

/// The latest first.
pub(crate) async fn list(by: Caller, _: Nothing) -> Result<Vec<ListedHomework>> {
    by.include_newcomers().await?;
    let sql = "SELECT id, title, group_name, due,
            count(member), count(CASE WHEN given & answered = given THEN 1 END)
        FROM homework LEFT JOIN homework_pupils ON homework = id AND given <> 0
        WHERE club = $1 GROUP BY id ORDER BY due DESC, created_at DESC";
    let listed = |(id, title, group, due, pupils, finished)| ListedHomework {
        id,
        title,
        group,
        due,
        pupils,
        finished,
    };
    Ok(by.clubs.read(sql, args![&by.club]).await?.into_iter().map(listed).collect())
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct HomeworkView {
    id: String,
    set: TrainerSet,
    group: Option<String>,
    due: String,
    repeats: bool,
    /// By name.
    pupils: Vec<PupilWork>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct PupilWork {
    /// The member's.
    id: String,
    name: String,
    /// For each of the set's items: false if they had had it before.
    given: Vec<bool>,
    /// For each of the set's items.
    answers: Vec<Option<ItemAnswer>>,
    /// When the last answer arrived, in milliseconds since 1970.
    handed_in_at: Option<i64>,
}

pub(crate) async fn read(by: Caller, _: Nothing) -> Result<HomeworkView> {
    by.include_newcomers().await?;
    let Homework { id, group, due, repeats, set, keys, .. } =
        by.clubs.homework(&by.club, &by.id).await?;
    let work = |mut pupil: Pupil| PupilWork {
        given: (0..keys.len()).map(|place| holds(pupil.given, place)).collect(),
        answers: keys.iter().map(|key| pupil.answers.remove(key)).collect(),
        id: pupil.member,
        name: pupil.name,
        handed_in_at: pupil.handed_in_at,
    };
    let pupils = by.clubs.pupils(&id).await?.into_iter().map(work).collect();
    Ok(HomeworkView { id, set, group, due, repeats, pupils })
}

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields = nullable)]
pub(crate) struct HadRequest {
    /// By default every member.
    group: Option<String>,
    /// The id of homework that does not count, as when it is being changed.
    except: Option<String>,
}

#[derive(Serialize, TS, ToSchema)]
pub(crate) struct HadByGroup {
    /// How many the group has.
    pupils: usize,
    /// How often one of them was given an item, by its kind, a space, and its number or its FEN.
    items: BTreeMap<String, i64>,
}

pub(crate) async fn had(by: Caller, request: HadRequest) -> Result<HadByGroup> {
    let group = request.group.as_deref().map(read_name).transpose()?;
    let mut keys = by.clubs.homework_keys(&by.club).await?;
    keys.remove(&request.except.unwrap_or_default());
    let sql = "SELECT homework, given, count(*) FROM homework_pupils JOIN members ON id = member
        WHERE club = $1 AND role = 'member' AND ($2 IS NULL OR group_name = $2)
        GROUP BY homework, given";
    let rows = by.clubs.read::<(String, Mask, i64)>(sql, args![&by.club, group.as_deref()]).await?;
    let mut items = BTreeMap::new();
    for (homework, given, pupils) in rows {
        for key in keys.get(&homework).into_iter().flat_map(|keys| keys_in(keys, given)) {
            *items.entry(key.clone()).or_default() += pupils;
        }
    }
    Ok(HadByGroup { pupils: by.clubs.group(&by.club, group.as_deref()).await?.len(), items })
}
