//! A roster's bytes as rows of cells.

use std::io::Read;

use damier_pdn::{Decoded, Encoding};
use unicode_normalization::UnicodeNormalization;

use super::columns::{HEADER_ROWS, find_header};
use super::refusal;
use crate::{ClubReason, Result, limits};

/// The first is taken where they fit equally well.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// How files of Excel and of LibreOffice begin.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// Put after the text. A quotation mark that is never closed takes it into its cell.
const END: char = '\0';

pub struct Row {
    pub line: u64,
    /// Without the empty ones at the end.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

/// The rows that are not empty.
pub fn read(file: &[u8], encoding: Option<&str>) -> Result<Vec<Row>> {
    let text = decode(file, encoding)?.replace("\r\n", "\n").replace('\r', "\n");
    // Excel's way to name the separator. Its line stays, so that the others keep their numbers.
    let (named, text) = match text.strip_prefix("sep=").map(str::as_bytes) {
        Some(&[separator, b'\n', ..]) => (Some(separator), &text["sep=;".len()..]),
        _ => (None, text.as_str()),
    };
    let text = format!("{text}\n{END}");
    let separator = named.unwrap_or_else(|| find_separator(&text));
    let most = limits::MEMBERS + HEADER_ROWS;
    let mut all: Vec<_> = rows(&text, separator).take(most + 1).collect();
    if all.len() > most {
        return Err(refusal(say!("roster-too-long", most = limits::MEMBERS)));
    }
    if let Some(last) = all.pop().filter(|last| last.cells != [END.to_string()]) {
        return Err(refusal(say!("roster-open-quote", line = last.line)));
    }
    Ok(all)
}

fn decode(file: &[u8], encoding: Option<&str>) -> Result<String> {
    if WORKBOOKS.iter().any(|start| file.starts_with(start)) {
        return Err(refusal(say!("roster-workbook")));
    }
    let encoding = encoding.map_or(Some(Encoding::default()), Encoding::named);
    let encoding = encoding.ok_or_else(|| refusal(say!("roster-unknown-encoding")))?;
    let mut text = String::new();
    if Decoded::new(file, encoding).read_to_string(&mut text).is_err() {
        return Err(
            ClubReason::NeedsEncoding.saying(say!("needs-encoding", name = encoding.name()))
        );
    }
    if text.contains(END) { Err(refusal(say!("roster-not-text"))) } else { Ok(text) }
}

/// The one that gives the best header, or where there is none, that splits the most rows.
fn find_separator(text: &str) -> u8 {
    let fit = |&separator: &u8| {
        let first: Vec<_> = rows(text, separator).take(3 * HEADER_ROWS).collect();
        match find_header(&first) {
            Some((at, headings)) => (headings, first[at].cells.len()),
            None => (0, first.iter().filter(|row| row.cells.len() > 1).count()),
        }
    };
    SEPARATORS.into_iter().rev().max_by_key(fit).expect("there are four")
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(separator).has_headers(false).flexible(true);
    let row = |record: csv::StringRecord| {
        let start = record.position()?;
        // The reader's position is that of the empty lines before a row.
        let skipped = text[start.byte() as usize..].bytes().take_while(|&byte| byte == b'\n');
        let line = start.line() + skipped.count() as u64;
        let mut cells: Vec<_> = record.iter().take(limits::ROSTER_COLUMNS).map(clean).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Row { line, cells })
    };
    // Text in memory, in rows of any length, cannot fail to be read.
    format.from_reader(text.as_bytes()).into_records().map_while(Result::ok).filter_map(row)
}

/// One line with single spaces, without what cannot be seen or only marks a cell as text.
fn clean(cell: &str) -> String {
    let is_unseen = |letter| {
        matches!(letter, '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}')
    };
    let cell = cell.replace(is_unseen, "");
    let cell = cell.trim();
    let inner = cell.strip_prefix("=\"").or_else(|| cell.strip_prefix('"'));
    let inner = inner.and_then(|rest| rest.strip_suffix('"')).filter(|rest| !rest.contains('"'));
    Vec::from_iter(inner.unwrap_or(cell).split_whitespace()).join(" ").nfc().collect()
}
