//! Which of a roster's people are members already.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::entries::Entry;
use crate::Result;
use crate::members::names::Groups;
use crate::members::{Member, comparable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RosterOutcome {
    New,
    /// A member already.
    Known,
    /// A member already, who gets this group or rating.
    Changed,
    /// An earlier line has the same name and group.
    Repeated,
}

#[derive(Serialize, TS, ToSchema)]
pub struct RosterRow {
    line: u64,
    pub name: String,
    pub group: Option<String>,
    pub rating: Option<u32>,
    pub outcome: RosterOutcome,
    /// The member's id, once there is one.
    pub member: Option<String>,
    /// Another group, in which a member has this name.
    namesake_in: Option<String>,
}

/// Two classes may each have an Emma, so the group tells people apart. No member is matched twice.
pub fn compare(
    entries: Vec<Entry>,
    members: &[Member],
    move_namesakes: bool,
) -> Result<Vec<RosterRow>> {
    let mut groups = Groups::new(members.iter().filter_map(|member| member.group.as_ref()));
    let mut unmatched: HashMap<_, Vec<_>> = HashMap::new();
    for member in members {
        unmatched.entry(comparable(&member.name)).or_default().push(member);
    }
    let mut seen = HashSet::new();
    let mut rows = Vec::new();
    for Entry { line, name, group, rating } in entries {
        let (key, group) = (comparable(&name), groups.read(&group)?);
        let is_first = seen.insert((key.clone(), group.clone()));
        let outcome = if is_first { RosterOutcome::New } else { RosterOutcome::Repeated };
        let row = RosterRow { line, name, group, rating, outcome, member: None, namesake_in: None };
        rows.push((key, row));
    }

    // The surest matches first, or a looser one could take their member.
    let fits: [fn(&RosterRow, &Member) -> bool; 3] = [
        |row, member| row.group == member.group,
        |row, member| row.group.is_none() || member.group.is_none(),
        |_, _| true,
    ];
    for fit in &fits[..if move_namesakes { 3 } else { 2 }] {
        for (key, row) in rows.iter_mut().filter(|(_, row)| row.outcome == RosterOutcome::New) {
            if let Some(namesakes) = unmatched.get_mut(key)
                && let Some(at) = namesakes.iter().position(|member| fit(row, member))
            {
                row.identify(namesakes.remove(at));
            }
        }
    }
    for (key, row) in rows.iter_mut().filter(|(_, row)| row.outcome == RosterOutcome::New) {
        row.namesake_in = unmatched.get(key).and_then(|left| left.first()?.group.clone());
    }
    Ok(rows.into_iter().map(|(_, row)| row).collect())
}

impl RosterRow {
    /// What the roster leaves empty stays as the member has it.
    fn identify(&mut self, member: &Member) {
        self.group = self.group.take().or_else(|| member.group.clone());
        self.rating = self.rating.or(member.rating);
        self.namesake_in = member.group.clone().filter(|_| member.group != self.group);
        let is_same = self.group == member.group && self.rating == member.rating;
        self.outcome = if is_same { RosterOutcome::Known } else { RosterOutcome::Changed };
        self.member = Some(member.id.clone());
    }
}
