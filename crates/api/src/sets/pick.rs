//! The puzzles that a trainer chooses from.

use damier_puzzles::Puzzle;
use serde::Deserialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::link::MAX_ITEMS;
use super::{ItemKind, SetItem, check_limit};
use crate::puzzles::{numbered, read_theme};
use crate::{Context, Error, Reason};

pub(super) const STRENGTHS: usize = 3;

#[derive(Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct PickRequest {
    /// By default any.
    theme: Option<String>,
    /// From 1 to 3: the easiest, the middle or the hardest third of the theme's puzzles.
    strength: Option<usize>,
    /// A puzzle's number. It comes first, and then those nearest to it in rating.
    like: Option<usize>,
    /// How many to pass over. After the last comes the first again.
    offset: Option<u32>,
    /// At most 24.
    count: usize,
}

pub fn puzzles(_: &Context, request: PickRequest) -> Result<Vec<SetItem>, Error> {
    let PickRequest { theme, strength, like, offset, count } = request;
    check_limit(count, MAX_ITEMS, "set-size")?;
    let theme = theme.as_deref().map(read_theme).transpose()?;
    let like = like.map(numbered).transpose()?;

    let mut chosen = Vec::from_iter(damier_puzzles::puzzles());
    chosen.retain(|puzzle| theme.is_none_or(|theme| puzzle.themes().contains(&theme)));
    if let Some(strength) = strength {
        if !(1..=STRENGTHS).contains(&strength) {
            return Err(Error::new(Reason::BadLevel, say!("set-strength", limit = STRENGTHS)));
        }
        sort_by(&mut chosen, &|puzzle| puzzle.rating.into());
        let bound = |part: usize| part * chosen.len() / STRENGTHS;
        chosen = chosen[bound(strength - 1)..bound(strength)].to_vec();
        // Neighbours by number are alike in length, so they are spread.
        sort_by(&mut chosen, &|puzzle| usize::from((puzzle.number as u16).wrapping_mul(40_503)));
    }
    if let Some(like) = like {
        let distance = |puzzle: &Puzzle| {
            usize::from(puzzle.rating.abs_diff(like.rating)) + usize::from(puzzle != like)
        };
        sort_by(&mut chosen, &distance);
    }

    let first = offset.unwrap_or(0) as usize % chosen.len().max(1);
    chosen.rotate_left(first);
    let as_example = |puzzle| {
        let item = item(puzzle);
        SetItem { theme: theme.map(|theme| theme.name().to_owned()).or(item.theme), ..item }
    };
    Ok(chosen.into_iter().take(count).map(as_example).collect())
}

/// Not generic, so that the browser's module holds one sort.
fn sort_by(puzzles: &mut [&Puzzle], key: &dyn Fn(&Puzzle) -> usize) {
    puzzles.sort_unstable_by_key(|puzzle| (key(puzzle), puzzle.number));
}

pub(super) fn item(puzzle: &Puzzle) -> SetItem {
    SetItem {
        line: puzzle.moves.clone(),
        number: Some(puzzle.number),
        theme: puzzle.themes().first().map(|theme| theme.name().to_owned()),
        rating: Some(puzzle.rating),
        ..SetItem::new(ItemKind::Puzzle, &puzzle.start)
    }
}
