//! Names as people look for them: without accents, case or punctuation.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const APOSTROPHES: [char; 2] = ['\'', '’'];

/// The words of a text in small plain letters, with one space between them.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase) {
        // Unicode does not split these into a letter and a mark.
        match letter {
            'ł' => folded.push('l'),
            'ø' => folded.push('o'),
            'đ' | 'ð' => folded.push('d'),
            'ħ' => folded.push('h'),
            'ı' => folded.push('i'),
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'þ' => folded.push_str("th"),
            _ if APOSTROPHES.contains(&letter) => {}
            _ if letter.is_alphanumeric() => folded.push(letter),
            _ if folded.is_empty() || folded.ends_with(' ') => {}
            _ => folded.push(' '),
        }
    }
    folded.truncate(folded.trim_end().len());
    folded
}

/// A player or an event. Both texts are empty if it is unknown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name {
    pub written: Box<str>,
    pub folded: Box<str>,
}

fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded.split_ascii_whitespace()
}

impl Name {
    pub fn new(written: &str) -> Self {
        Self { written: written.into(), folded: fold(written).into() }
    }

    /// Whether each word of one is a word of the other, or its initial: `Smit, A.` and `Anna Smit`.
    pub fn may_be(&self, other: &Self) -> bool {
        let is_initial = |letter: &str, word: &str| {
            letter.chars().count() == 1
                && letter.starts_with(char::is_alphabetic)
                && word.starts_with(letter)
        };
        let within = |few: &str, more: &str| {
            words(few).all(|a| words(more).any(|b| a == b || is_initial(a, b) || is_initial(b, a)))
        };
        within(&self.folded, &other.folded) || within(&other.folded, &self.folded)
    }
}

/// What was typed to find a name.
pub enum WantedName {
    /// Each begins a word of the name, in any order. A number must be the whole word.
    Words(Vec<String>),
    /// Typed between quotes: the whole name.
    Whole(String),
}

impl WantedName {
    pub fn new(typed: &str) -> Option<Self> {
        let (typed, folded) = (typed.trim(), fold(typed));
        let is_quoted = typed.starts_with(['"', '“', '„', '«']) && typed.ends_with(['"', '”', '»']);
        match folded.as_str() {
            "" if typed.is_empty() => None,
            // Signs alone are no name, and must not find the games without one.
            "" => Some(Self::Whole(typed.into())),
            _ if is_quoted => Some(Self::Whole(folded)),
            _ => Some(Self::Words(words(&folded).map(String::from).collect())),
        }
    }

    pub fn matches(&self, name: &Name) -> bool {
        let begins = |wanted: &str, word: &str| {
            word.strip_prefix(wanted).is_some_and(|rest| {
                !rest.starts_with(|c: char| c.is_ascii_digit())
                    || !wanted.ends_with(|c: char| c.is_ascii_digit())
            })
        };
        match self {
            Self::Whole(whole) => **whole == *name.folded,
            Self::Words(wanted) => {
                let has_all = |folded: &str| {
                    wanted.iter().all(|wanted| words(folded).any(|word| begins(wanted, word)))
                };
                // `D'Almeida` is one word to some people, and two to others.
                has_all(&name.folded)
                    || name.written.contains(APOSTROPHES)
                        && has_all(&fold(&name.written.replace(APOSTROPHES, " ")))
            }
        }
    }
}
