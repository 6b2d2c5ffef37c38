//! Who has a piece of homework, and which of its items.

use std::collections::{BTreeMap, HashMap};

use damier_api::sets::{ItemAnswer, SetItem};

use super::{Homework, Mask, holds, json, keys_in, mask_of, read_json};
use crate::members::names::sortable;
use crate::{Caller, Change, Clubs, Result, Role};

/// One member's part in a piece of homework.
pub(super) struct Pupil {
    pub member: String,
    pub name: String,
    pub given: Mask,
    /// By the item's key, so that they outlast a change to the set.
    pub answers: BTreeMap<String, ItemAnswer>,
    pub handed_in_at: Option<i64>,
}

/// A member, with the items that they get and those that they have answered.
pub(super) type Share = (String, Mask, Mask);

type PupilRow = (String, String, Mask, String, Option<i64>);
pub(super) const PUPIL_COLUMNS: &str = "member, name, given, answers, handed_in_at";
const PUPILS: &str = "homework_pupils JOIN members ON id = member WHERE homework = $1";

impl Pupil {
    pub fn read((member, name, given, answers, handed_in_at): PupilRow) -> Result<Self> {
        Ok(Self { member, name, given, answers: read_json(&answers)?, handed_in_at })
    }

    /// Each item that the pupil was given, with their answer.
    pub fn work<'a>(
        &'a self,
        homework: &'a Homework,
    ) -> impl Iterator<Item = (&'a SetItem, Option<&'a ItemAnswer>)> {
        let all = homework.set.items.iter().zip(&homework.keys).enumerate();
        all.filter(|&(place, _)| holds(self.given, place))
            .map(|(_, (item, key))| (item, self.answers.get(key)))
    }

    pub fn answered(&self, homework: &Homework) -> Mask {
        mask_of(&homework.keys, |key| self.answers.contains_key(key))
    }
}

impl Clubs {
    /// By name.
    pub(super) async fn pupils(&self, homework: &str) -> Result<Vec<Pupil>> {
        let rows =
            self.read(&format!("SELECT {PUPIL_COLUMNS} FROM {PUPILS}"), args![homework]).await?;
        let mut pupils = rows.into_iter().map(Pupil::read).collect::<Result<Vec<_>>>()?;
        pupils.sort_by_cached_key(|pupil| (sortable(&pupil.name), pupil.member.clone()));
        Ok(pupils)
    }

    pub(super) async fn pupil(&self, homework: &str, member: &str) -> Result<Option<Pupil>> {
        // PostgreSQL takes no text with a zero byte.
        if member.contains('\0') {
            return Ok(None);
        }
        let sql = format!("SELECT {PUPIL_COLUMNS} FROM {PUPILS} AND member = $2");
        self.read_one(&sql, args![homework, member]).await?.map(Pupil::read).transpose()
    }

    /// The ids of those who get a group's homework. Organisers get none.
    pub(super) async fn group(&self, club: &str, group: Option<&str>) -> Result<Vec<String>> {
        let sql = "SELECT id FROM members
            WHERE club = $1 AND role = 'member' AND ($2 IS NULL OR group_name = $2)";
        let rows = self.read::<(String,)>(sql, args![club, group]).await?;
        Ok(rows.into_iter().map(|(id,)| id).collect())
    }

    /// The keys of each piece of the club's homework, by its id.
    pub(super) async fn homework_keys(&self, club: &str) -> Result<HashMap<String, Vec<String>>> {
        let sql = "SELECT id, item_keys FROM homework WHERE club = $1";
        let rows = self.read::<(String, String)>(sql, args![club]).await?;
        rows.into_iter().map(|(id, keys)| Ok((id, read_json(&keys)?))).collect()
    }

    /// For each member, which items of this homework they were given in any other.
    async fn had_before(&self, homework: &Homework) -> Result<HashMap<String, Mask>> {
        let mut had = HashMap::<String, Mask>::new();
        if homework.repeats {
            return Ok(had);
        }
        let mut others = self.homework_keys(&homework.club).await?;
        others.retain(|id, keys| {
            *id != homework.id && keys.iter().any(|key| homework.keys.contains(key))
        });
        let ids = json(&Vec::from_iter(others.keys().map(|id| [id])));
        let sql = "SELECT homework, member, given FROM homework_pupils
            WHERE homework IN (SELECT value ->> 0 FROM JSON_ROWS)";
        // Most pupils of one piece of homework have the same items.
        let mut translated = HashMap::new();
        for (other, member, given) in self.read::<(String, String, Mask)>(sql, args![&ids]).await? {
            let mask = translated.entry((other, given)).or_insert_with_key(|(other, _)| {
                mask_of(&homework.keys, |key| keys_in(&others[other], given).any(|had| had == key))
            });
            *had.entry(member).or_default() |= *mask;
        }
        Ok(had)
    }

    /// What each of these members gets. One who has the homework `before` a change keeps what they
    /// have answered, and whatever else was new to them then.
    pub(super) async fn shares(
        &self,
        homework: &Homework,
        members: Vec<String>,
        before: Option<(&Homework, &[Pupil])>,
    ) -> Result<Vec<Share>> {
        let had = self.had_before(homework).await?;
        let mut kept = HashMap::new();
        if let Some((before, pupils)) = before {
            for pupil in pupils {
                let new_then = if before.repeats { 0 } else { pupil.given };
                let is_kept = |key: &String| keys_in(&before.keys, new_then).any(|one| one == key);
                let masks = (mask_of(&homework.keys, is_kept), pupil.answered(homework));
                kept.insert(&pupil.member, masks);
            }
        }
        let all = mask_of(&homework.keys, |_| true);
        let share = |member: String| {
            let (new_then, answered) = kept.get(&member).copied().unwrap_or_default();
            let new = all & !had.get(&member).copied().unwrap_or_default();
            (member, new | new_then | answered, answered)
        };
        Ok(members.into_iter().map(share).collect())
    }
}

impl Caller {
    /// Gives homework that is not yet due to those who have joined its group since. Each reader
    /// calls it, so nothing that adds or moves a member has to. A member looks only for their own.
    pub(super) async fn include_newcomers(&self) -> Result<()> {
        let (clubs, club) = (&self.clubs, &self.club);
        let sql = "SELECT homework.id, members.id FROM homework JOIN members USING (club)
            WHERE club = $1 AND due_at > NOW_MS AND role = 'member'
            AND ($2 IS NULL OR members.id = $2)
            AND (homework.group_name IS NULL OR homework.group_name = members.group_name)
            AND NOT EXISTS (SELECT 1 FROM homework_pupils AS pupil
                WHERE pupil.homework = homework.id AND pupil.member = members.id)
            ORDER BY homework.created_at, homework.id";
        let only = (self.role != Role::Organiser).then_some(self.member.as_str());
        let lacking = async || clubs.read::<(String, String)>(sql, args![club, only]).await;
        // One piece of homework at a time, since what it gives counts as had for the next.
        while !lacking().await?.is_empty() {
            let mut change = self.change().await?;
            let rows = lacking().await?;
            let Some((first, _)) = rows.first() else { break };
            let members = rows.iter().filter(|(id, _)| id == first).map(|(_, id)| id.clone());
            let members = members.collect();
            let homework = clubs.homework(club, first).await?;
            store(&mut change, &homework, &clubs.shares(&homework, members, None).await?).await?;
            change.commit().await?;
        }
        Ok(())
    }
}

pub(super) async fn store(
    change: &mut Change,
    homework: &Homework,
    shares: &[Share],
) -> Result<()> {
    let sql = "INSERT INTO homework_pupils (homework, member, given, answered, answers)
        SELECT $2, value ->> 0, CAST(value ->> 1 AS BIGINT), CAST(value ->> 2 AS BIGINT), '{}'
        FROM JSON_ROWS WHERE true
        ON CONFLICT (homework, member)
        DO UPDATE SET given = excluded.given, answered = excluded.answered";
    change.write(sql, args![&json(&shares), &homework.id]).await
}
