//! What each column of a roster holds: as its header says, or as its cells suggest.

use std::collections::HashSet;

use serde::Serialize;
use strum::EnumString;
use ts_rs::TS;
use utoipa::ToSchema;

use self::RosterField::{FirstName, Group, Infix, Name, Rating, Unused};
use super::entries::read_number;
use super::refusal;
use super::table::Row;
use crate::members::names::sortable;
use crate::{Result, limits};

/// A header is looked for in so many rows. Those above it are titles.
pub const HEADER_ROWS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RosterField {
    FirstName,
    /// Such as "van der", which Dutch lists keep apart.
    Infix,
    /// The whole name, or the surname.
    Name,
    Group,
    Rating,
    Unused,
}

#[derive(Serialize, TS, ToSchema)]
pub struct RosterColumn {
    /// Its heading, or else its first cell. Empty if it has neither.
    pub label: String,
    pub field: RosterField,
}

/// In English, French and Dutch, as `field_headed` spells them. Of two columns for one field, that
/// with the earlier heading is used: a surname goes before a whole name.
const HEADINGS: [(RosterField, &str); 5] = [
    (
        FirstName,
        "roepnaam preferredname firstname first givenname forename prenom prenomeleve \
        prenomdeleleve voornaam voornamen",
    ),
    (Infix, "tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv tv tsv infix particule"),
    (
        Name,
        "lastname surname familyname last nomdefamille achternaam familienaam name fullname \
        playername studentname pupilname membername nom nomcomplet nomprenom prenomnom \
        nometprenom prenometnom nomeleve nomdeleleve naam volledigenaam naamleerling \
        leerlingnaam player member pupil student joueur membre eleve adherent speler lid \
        leerling deelnemer",
    ),
    (Group, "group groupe groep class classe klas stamgroep form team equipe category categorie"),
    (Rating, "rating elo classement cote capitalpoints cp sterkte"),
];

/// Headings that are also people's names.
const ALSO_NAMES: [&str; 4] = ["cote", "elo", "first", "last"];

/// The field, and the heading's place in its list.
fn field_headed(cell: &str) -> Option<(RosterField, usize)> {
    // Nothing in brackets matters, as in "Name (required)".
    let plain = sortable(cell.split(['(', '[']).next().unwrap_or_default());
    let words: Vec<_> = plain.split(|letter: char| !letter.is_alphanumeric()).collect();
    let joined = words.concat();
    let is_heading = |heading| heading == joined || Some(heading) == joined.strip_suffix('s');
    let listed = HEADINGS
        .iter()
        .find_map(|&(field, headings)| Some((field, headings.split(' ').position(is_heading)?)));
    let names_a_rating = words.iter().any(|word| ["rating", "classement"].contains(word));
    listed.or(names_a_rating.then_some((Rating, usize::MAX)))
}

/// The index of the header, and the number of its headings that are known.
pub fn find_header(rows: &[Row]) -> Option<(usize, usize)> {
    let headings = |(at, row): (usize, &Row)| {
        let known = row.cells.iter().filter_map(|cell| field_headed(cell)).count();
        // One known word may be a coincidence, which must not cost the rows above it.
        let is_at_top = rows[..at].iter().all(|above| above.filled().count() == 1)
            && (at == 0 || row.filled().count() > 1);
        let is_plain = |cell: &String| !ALSO_NAMES.contains(&sortable(cell).as_str());
        let is_lone_header = known == 1
            && is_at_top
            && row.cells.iter().all(|cell| is_plain(cell) && read_number(cell).is_none());
        (known > 1 || is_lone_header).then_some((at, known))
    };
    let candidates = rows.iter().take(HEADER_ROWS).enumerate().filter_map(headings);
    candidates.rev().max_by_key(|&(_, known)| known)
}

/// `named` is a list such as `name,unused,rating`.
pub fn read(header: Option<&Row>, rows: &[Row], named: Option<&str>) -> Result<Vec<RosterColumn>> {
    let width = header.into_iter().chain(rows).map(|row| row.cells.len()).max().unwrap_or(0);
    let cells =
        |column| rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    let columns: Vec<Vec<_>> = (0..width).map(|column| cells(column).collect()).collect();
    let mut fields = match (named, header) {
        (Some(named), _) => {
            let fields = named.split(',').map(|name| name.trim().parse());
            fields.collect::<Result<_, _>>().map_err(|_| refusal(say!("roster-bad-columns")))?
        }
        (None, Some(header)) => from_header(header, &columns),
        (None, None) => from_cells(&columns),
    };
    fields.resize(width, Unused);
    let column = |(at, field): (usize, RosterField)| {
        let heading = header.map(|header| header.cell(at)).filter(|cell| !cell.is_empty());
        let label = heading.or(columns[at].first().copied()).unwrap_or_default();
        RosterColumn { label: label.chars().take(limits::NAME_LENGTH).collect(), field }
    };
    Ok(fields.into_iter().enumerate().map(column).collect())
}

fn from_header(header: &Row, columns: &[Vec<&str>]) -> Vec<RosterField> {
    let mut fields = vec![Unused; columns.len()];
    let headed = header.cells.iter().enumerate().filter_map(|(at, cell)| {
        let (field, rank) = field_headed(cell)?;
        // "Member" may also stand above membership numbers.
        (field != Name || is_text(&columns[at])).then_some((rank, at, field))
    });
    let mut headed: Vec<_> = headed.collect();
    let has_first_name = headed.iter().any(|&(.., field)| field == FirstName);
    // Without first names, a column of whole names says more than one of surnames.
    let words = |at: usize| columns[at].iter().filter(|cell| cell.contains(' ')).count();
    headed.sort_by_key(|&(rank, at, field)| {
        let whole_names = if field == Name && !has_first_name { words(at) } else { 0 };
        (columns[at].is_empty(), usize::MAX - whole_names, rank, at)
    });
    for (_, at, field) in headed {
        if !fields.contains(&field) {
            fields[at] = field;
        }
    }
    if !fields.contains(&Name) && !fields.contains(&FirstName) {
        let text = (0..fields.len()).find(|&at| fields[at] == Unused && is_text(&columns[at]));
        text.into_iter().for_each(|at| fields[at] = Name);
    }
    fields
}

fn mostly(cells: &[&str], holds: impl Fn(&str) -> bool) -> bool {
    2 * cells.iter().filter(|cell| holds(cell)).count() > cells.len()
}

fn is_text(cells: &[&str]) -> bool {
    mostly(cells, |cell| cell.chars().any(char::is_alphabetic) && !cell.contains('@'))
}

/// A guess, which the preview shows and `columns` overrules.
fn from_cells(columns: &[Vec<&str>]) -> Vec<RosterField> {
    let mut fields = vec![Unused; columns.len()];
    let Some(first) = columns.iter().position(|cells| is_text(cells)) else { return fields };
    fields[first] = Name;
    let has_whole_names = mostly(&columns[first], |cell| cell.contains(' '));
    let is_rating = |cell: &str| {
        read_number(cell).is_some_and(|number| (100..=limits::HIGHEST_RATING).contains(&number))
    };
    let has_digit = |cell: &str| cell.contains(|letter: char| letter.is_ascii_digit());
    for (at, cells) in columns.iter().enumerate().skip(first + 1) {
        let repeats = 2 * cells.iter().collect::<HashSet<_>>().len() <= cells.len();
        let is_school_year = mostly(cells, |cell| cell.len() <= 2 && has_digit(cell));
        let field = if mostly(cells, is_rating) {
            Rating
        } else if !is_text(cells) && !is_school_year {
            Unused
        } else if at == first + 1 && !has_whole_names && !repeats && !mostly(cells, has_digit) {
            fields[first] = FirstName;
            Name
        } else {
            Group
        };
        if !fields.contains(&field) {
            fields[at] = field;
        }
    }
    fields
}
