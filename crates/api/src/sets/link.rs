//! What a link holds: a set, and on its way back a pupil's result too.

use damier_rules::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Handout, PupilResult, SetItem, check_limit};
use crate::links::{BitReader, BitWriter, LinkFault, envelope};
use crate::{Context, Error, Reason};

/// As many as leave the link a QR code that scans from paper.
pub(super) const MAX_ITEMS: usize = 24;
const MAX_TITLE_CHARS: usize = 40;
/// The versions. A Damier that knows no handout must refuse one, or the result would come back
/// without it.
const PLAIN: usize = 1;
const WITH_HANDOUT: usize = 2;

#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct TrainerSet {
    /// At most 40 characters.
    pub title: String,
    #[ts(type = "Rules")]
    #[schema(value_type = String)]
    pub rules: Rules,
    /// From 1 to 24.
    pub items: Vec<SetItem>,
}

#[derive(Deserialize, TS, ToSchema)]
pub struct LinkContent {
    pub set: TrainerSet,
    #[ts(optional)]
    pub result: Option<PupilResult>,
    #[ts(optional = nullable)]
    pub handout: Option<Handout>,
}

#[derive(Serialize, Deserialize, TS, ToSchema)]
pub struct LinkText {
    /// A link's code. To be read, it may stand in a link or a text, after `code=` or, for a game,
    /// `game=`.
    pub code: String,
}

#[derive(Serialize, TS, ToSchema)]
pub struct OpenedLink {
    pub set: TrainerSet,
    /// The code without the result, which all results of it share.
    pub code: String,
    pub result: Option<PupilResult>,
    /// Null unless it is a club's homework.
    pub handout: Option<Handout>,
}

pub fn write(_: &Context, content: LinkContent) -> Result<LinkText, Error> {
    let code = code_of(&content.set, content.handout.as_ref(), content.result.as_ref())?;
    Ok(LinkText { code })
}

pub fn read(_: &Context, link: LinkText) -> Result<OpenedLink, Error> {
    open(&link.code)
}

/// The first code in a text.
pub fn open(text: &str) -> Result<OpenedLink, Error> {
    let (version, mut bits) = envelope::open(text, "code=", WITH_HANDOUT)?;
    let handout = if version == WITH_HANDOUT { Some(Handout::read(&mut bits)?) } else { None };
    let set = TrainerSet::read(&mut bits)?;
    let result = if bits.flag()? { Some(PupilResult::read(&mut bits, &set)?) } else { None };
    Ok(OpenedLink { code: code_of(&set, handout.as_ref(), None)?, set, result, handout })
}

pub fn code_of(
    set: &TrainerSet,
    handout: Option<&Handout>,
    result: Option<&PupilResult>,
) -> Result<String, Error> {
    let mut bits = BitWriter::default();
    if let Some(handout) = handout {
        handout.write(&mut bits)?;
    }
    set.write(&mut bits)?;
    bits.flag(result.is_some());
    if let Some(result) = result {
        result.write(&mut bits, set)?;
    }
    Ok(envelope::seal(if handout.is_some() { WITH_HANDOUT } else { PLAIN }, bits))
}

impl TrainerSet {
    fn write(&self, bits: &mut BitWriter) -> Result<(), Error> {
        let title = one_line(&self.title);
        check_limit(title.chars().count(), MAX_TITLE_CHARS, "set-title")?;
        check_limit(self.items.len(), MAX_ITEMS, "set-size")?;
        if self.items.is_empty() {
            return Err(Error::new(Reason::BadSize, say!("set-empty")));
        }
        bits.flag(self.rules == Rules::Fmjd);
        bits.text(&title);
        bits.number(self.items.len(), 5);
        self.items.iter().try_for_each(|item| item.write(bits, self.rules))
    }

    fn read(bits: &mut BitReader) -> Result<Self, LinkFault> {
        let rules = if bits.flag()? { Rules::Fmjd } else { Rules::House };
        let title = one_line(&bits.text()?);
        let mut items = Vec::new();
        for _ in 0..bits.number_up_to(MAX_ITEMS, 5)? {
            items.push(SetItem::read(bits, rules)?);
        }
        Ok(Self { title, rules, items })
    }
}

/// Without the signs that break a line or turn the text around it backward.
pub(super) fn one_line(text: &str) -> String {
    let is_layout = |sign: char| {
        sign.is_control() || matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let plain: String = text.chars().map(|sign| if is_layout(sign) { ' ' } else { sign }).collect();
    plain.trim().to_owned()
}
