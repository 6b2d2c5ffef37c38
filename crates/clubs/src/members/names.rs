//! Names, and when two are the same.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{Change, ClubReason, Result, limits};

/// The name of a club or of anything in one.
pub(crate) fn read_name(typed: &str) -> Result<String> {
    let line = damier_rooms::line(typed, limits::NAME_LENGTH, damier_rooms::Refusal::NameTooLong);
    let refusal = || ClubReason::BadName.saying(say!("bad-name", most = limits::NAME_LENGTH));
    line.ok().flatten().ok_or_else(refusal)
}

/// Letter case, spacing and the shape of an apostrophe make no other name. An accent does.
pub(crate) fn comparable(name: &str) -> String {
    let words: Vec<_> = name.split_whitespace().collect();
    words.join(" ").to_lowercase().replace('’', "'").nfc().collect()
}

/// Without accents too, so that Émile comes before Zoë.
pub(crate) fn sortable(name: &str) -> String {
    name.to_lowercase().nfkd().filter(|&letter| !is_combining_mark(letter)).collect()
}

/// A club's groups as they are spelled, so that "5a" joins "5A".
pub(crate) struct Groups(HashMap<String, String>);

impl Groups {
    pub fn new<'a>(names: impl IntoIterator<Item = &'a String>) -> Self {
        Self(names.into_iter().map(|name| (comparable(name), name.clone())).collect())
    }

    pub async fn of(change: &mut Change, club: &str) -> Result<Self> {
        let sql =
            "SELECT DISTINCT group_name FROM members WHERE club = $1 AND group_name IS NOT NULL";
        let rows = change.run::<(String,)>(sql, args![club]).await?;
        Ok(Self::new(rows.iter().map(|(name,)| name)))
    }

    /// An empty text is no group.
    pub fn read(&mut self, typed: &str) -> Result<Option<String>> {
        if typed.trim().is_empty() {
            return Ok(None);
        }
        let name = read_name(typed)?;
        Ok(Some(self.0.entry(comparable(&name)).or_insert(name).clone()))
    }
}
