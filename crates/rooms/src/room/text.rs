//! Names and chat: one line of bounded length, otherwise kept exactly as typed.

use super::Refusal;
use crate::limits;

pub fn name(typed: &str) -> Result<Option<String>, Refusal> {
    line(typed, limits::NAME_LENGTH, Refusal::NameTooLong)
}

pub fn chat(typed: &str) -> Result<String, Refusal> {
    line(typed, limits::CHAT_LENGTH, Refusal::ChatTooLong)?.ok_or(Refusal::EmptyChat)
}

pub fn line(typed: &str, most: usize, too_long: Refusal) -> Result<Option<String>, Refusal> {
    let text = typed.trim();
    if text.chars().count() > most {
        return Err(too_long);
    }
    // A change of writing direction would reach past the name into the sentence around it.
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if text.chars().any(|c| c.is_control() || reorders(c)) {
        return Err(Refusal::ControlCharacter);
    }
    Ok((!text.is_empty()).then(|| text.to_owned()))
}
