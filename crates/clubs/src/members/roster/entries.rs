//! The people that a roster lists.

use unicode_normalization::UnicodeNormalization;

use super::columns::{self, RosterColumn, RosterField};
use super::table::{self, Row};
use super::{RosterOptions, refusal};
use crate::members::{comparable, read_name};
use crate::{Result, limits};

#[derive(Debug, PartialEq)]
pub struct Entry {
    pub line: u64,
    pub name: String,
    /// Empty for none.
    pub group: String,
    pub rating: Option<u32>,
}

pub fn read(file: &[u8], options: &RosterOptions) -> Result<(Vec<RosterColumn>, Vec<Entry>)> {
    let mut rows = table::read(file, options.encoding.as_deref())?;
    let header = columns::find_header(&rows).and_then(|(at, _)| rows.drain(..=at).next_back());
    rows.retain(|row| !is_remark(row));
    match &header {
        // Two lists under each other repeat it.
        Some(header) => rows.retain(|row| row.cells != header.cells),
        None => drop(rows.drain(..count_titles(&rows))),
    }
    let columns = columns::read(header.as_ref(), &rows, options.columns.as_deref())?;
    let group = options.group.as_deref().unwrap_or_default();
    let entries = rows.iter().filter_map(|row| entry(row, &columns, group).transpose());
    let entries = entries.collect::<Result<Vec<_>>>()?;
    if entries.is_empty() { Err(refusal(say!("roster-empty"))) } else { Ok((columns, entries)) }
}

/// Lone cells above a table without a header are titles only if an empty line follows them.
fn count_titles(rows: &[Row]) -> usize {
    let table = rows.iter().position(|row| row.filled().count() > 1).unwrap_or(0);
    let follows_a_gap = |&at: &usize| rows[at].line > rows[at - 1].line + 1;
    (1..=table).rev().find(follows_a_gap).filter(|&titles| titles <= 2).unwrap_or(0)
}

/// A comment, a rule, or a line that sums up the others.
fn is_remark(row: &Row) -> bool {
    let first = row.filled().next().map(|cell| cell.to_lowercase()).unwrap_or_default();
    let word = first.split([' ', ':']).next().unwrap_or_default();
    let is_rule = !row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric));
    is_rule
        || first.starts_with("# ")
        || first.starts_with("```")
        || ["total", "totals", "totaal", "totaux"].contains(&word)
}

/// `None` for a row without a name.
fn entry(row: &Row, columns: &[RosterColumn], default_group: &str) -> Result<Option<Entry>> {
    let field = |field| {
        let cells = row.cells.iter().zip(columns);
        let cells = cells.filter(|(cell, column)| column.field == field && !is_blank(cell));
        Vec::from_iter(cells.map(|(cell, _)| cell.as_str())).join(" ")
    };
    let [first, infix, last, group, rating] = {
        use RosterField::*;
        [FirstName, Infix, Name, Group, Rating].map(field)
    };
    // Beside a column of first names, "Name" may hold the surname or the whole name.
    let is_whole = comparable(&last).starts_with(&format!("{} ", comparable(&first)));
    let mut parts = if is_whole { vec![last] } else { vec![first, infix, last] };
    parts.retain(|part| !part.is_empty());
    if parts.is_empty() {
        return Ok(None);
    }
    let line = row.line;
    let bad_name = |_| refusal(say!("roster-bad-name", line = line, most = limits::NAME_LENGTH));
    let name = read_name(without_bullet(&parts.join(" "))).map_err(bad_name)?;
    let group = match group.as_str() {
        "" => default_group.to_owned(),
        own => read_name(own).map_err(bad_name)?,
    };
    Ok(Some(Entry { line, name, group, rating: read_rating(&rating, line)? }))
}

/// As a word processor numbers or marks the lines of a list.
fn without_bullet(name: &str) -> &str {
    let is_bullet = |word: &str| match word.strip_suffix(['.', ')']) {
        Some(number) => number.parse::<u32>().is_ok(),
        None => ["-", "*", "•", "–"].contains(&word),
    };
    name.split_once(' ').filter(|(word, _)| is_bullet(word)).map_or(name, |(_, rest)| rest)
}

/// Empty, or a spreadsheet's mark for that.
fn is_blank(cell: &str) -> bool {
    ["", "-", "–", "—", "?", "#N/A", "#N/B", "N/A", "n/a", "NULL"].contains(&cell)
}

/// A word, such as "unrated", is no rating.
fn read_rating(cell: &str, line: u64) -> Result<Option<u32>> {
    if !cell.contains(char::is_numeric) {
        return Ok(None);
    }
    let most = limits::HIGHEST_RATING;
    let rating = read_number(cell).filter(|&rating| rating <= most).ok_or_else(|| {
        let value: String = cell.chars().take(limits::NAME_LENGTH).collect();
        refusal(say!("roster-bad-rating", line = line, value = value, most = most))
    })?;
    Ok(Some(rating))
}

/// Rounded. No rating is under 10, so `1.234` and `1,234` both have a mark for thousands.
pub fn read_number(cell: &str) -> Option<u32> {
    let text = String::from_iter(cell.nfkc()).replace([' ', '\'', '’'], "").replace(',', ".");
    let text = match text.split_once('.') {
        Some((thousands, rest))
            if thousands.len() == 1
                && rest.split('.').next().is_some_and(|part| part.len() == 3) =>
        {
            format!("{thousands}{rest}")
        }
        _ => text,
    };
    let number: f64 = text.parse().ok()?;
    (0.0..=f64::from(u32::MAX)).contains(&number).then(|| number.round() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Refusal;

    /// Each entry as `name/group/rating`, or the refusal.
    fn listed(file: impl AsRef<[u8]>, options: RosterOptions) -> String {
        let show = |Entry { name, group, rating, .. }: &Entry| {
            let rating = rating.map(|rating| rating.to_string()).unwrap_or_default();
            format!("{name}/{group}/{rating}").trim_end_matches('/').to_owned()
        };
        match read(file.as_ref(), &options) {
            Ok((_, entries)) => Vec::from_iter(entries.iter().map(show)).join(" + "),
            Err(Refusal::Club { message, .. }) => message,
            Err(other) => panic!("{other:?}"),
        }
    }

    const TWO: &str = "Zoë van Dam/5A/1234 + René Petit/5B";

    #[test]
    fn a_roster_reads_the_same_however_it_was_saved() {
        for file in [
            "Name,Group,Rating\nZoë van Dam,5A,1234\nRené Petit,5B,\n",
            "\u{feff}Naam;Klas;Rating (KNDB)\r\nZoë van Dam;5A;1.234\r\nRené Petit;5B;-\r\n;;\r\n",
            "Nom\tPrénom\tClasse\tElo\rvan Dam\tZoë\t5A\t1\u{202f}234,0\rPetit\tRené\t5B\tNC",
            "sep=;\nNr;Roepnaam;Tussenvoegsel;Achternaam;Groep;Rating\n1;Zoë;van;Dam;5A;1234\n\
            2;René;;Petit;5B",
            "Members\n\nSeason 2026,,\n\"Rating\",\"E-mail\",\"First name\",\"Full name\",Class\n\
            \"1,234\",z@example.org,Zoë,\"Zoë\nvan Dam\",5A\n,,René,René Petit,5B\nTotal,,,2",
            "Kind;Groep;Rating\nZoë van Dam;5A;1234\nKind;Groep;Rating\nRené Petit;5B",
            "Zoe\u{308} van\u{a0}Dam\u{200b}, \"5A\", 1234\n\n  René  Petit ,5B\n",
            "```csv\nOur club,,\n,,\n1. Zoë van Dam,5A,１２３４\n---\n• René Petit,5B\n```",
            "1.\tZoë\tvan Dam\t5A\t1233.6\n2\tRené\tPetit\t5B\t\n",
        ] {
            assert_eq!(listed(file, RosterOptions::default()), TWO, "{file}");
        }
    }

    #[test]
    fn an_encoding_is_read_from_its_mark_or_named_and_never_guessed() {
        let text = "Zoë van Dam\t5A\t1234\r\nRené Petit\t5B";
        let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows: Vec<_> = text.chars().map(|letter| letter as u8).collect();
        let named =
            || RosterOptions { encoding: Some("windows-1252".into()), ..Default::default() };
        assert!(listed(&windows, RosterOptions::default()).contains("not in UTF-8"));
        for file in [windows, utf_16] {
            assert_eq!(listed(file, named()), TWO);
        }
    }

    #[test]
    fn nobody_is_lost_to_what_only_looks_like_a_header_or_a_column() {
        for (file, people) in [
            ("Ada\nBo\n't Hart", "Ada + Bo + 't Hart"),
            ("Naam\nDam, Zoë\nPetit, René", "Dam, Zoë + Petit, René"),
            ("Elo\tMartin\nAda\tKing", "Elo Martin + Ada King"),
            ("Ada\tKing\nLuc\tCôté\nBo\tLast", "Ada King + Luc Côté + Bo Last"),
            ("Luc\tCôté\nAda\tKing", "Luc Côté + Ada King"),
            ("Ada;Groep 5\nBo;Groep 6", "Ada/Groep 5 + Bo/Groep 6"),
            ("Ada,Owls\nBo,Owls", "Ada/Owls + Bo/Owls"),
            ("Ada\nBo,5A\n\nCy,5A", "Ada + Bo/5A + Cy/5A"),
            ("Member,Name\n17,Ada", "Ada"),
        ] {
            assert_eq!(listed(file, RosterOptions::default()), people);
        }
        let (columns, group) = (Some("unused,name".into()), Some("5A".into()));
        let options = RosterOptions { columns, group, ..Default::default() };
        assert_eq!(listed("Ada,King,1200", options), "King/5A");
    }

    #[test]
    fn a_refusal_names_the_line_and_the_cause() {
        for (file, cause) in [
            ("Name,Rating\r\n\r\nAda,1200\r\n\r\nBo,12000".into(), "Line 5: “12000”"),
            ("Ada\n\"Bo\nCy\n".into(), "Line 2 opens a quotation mark"),
            (format!("Ada\n{}", "o".repeat(81)), "Line 2: a name"),
            ("Ada\n".repeat(2100), "2000 names at most"),
            ("PK\x03\x04".into(), "workbook"),
            ("A\0d\0a\0".into(), "no text"),
            ("Name;Group\n;;\n".into(), "no names"),
            (String::new(), "no names"),
        ] {
            let said = listed(&file, RosterOptions::default());
            assert!(said.contains(cause), "{said}");
        }
    }
}
