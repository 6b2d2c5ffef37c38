//! Numbers drawn as strokes, so that no font is needed.

use std::fmt::{self, Formatter};

/// Each is 10 wide and 16 high.
const STROKES: [&str; 10] = [
    "M5 0C1.5 0 0 3.5 0 8s1.5 8 5 8 5-3.5 5-8-1.5-8-5-8z",
    "M2 3.2 6 0v16",
    "M.5 3.8C1 1.3 2.7 0 5 0c2.7 0 4.5 1.7 4.5 4.2C9.5 8 3.5 11.5 .3 16H10",
    "M.7 2.5C1.5 .8 3 0 5 0c2.6 0 4.2 1.5 4.2 3.7S7.4 7.5 4.4 7.5C7.8 7.5 9.7 9.1 9.7 11.7\
     S7.7 16 5 16c-2.3 0-4-.9-4.8-2.8",
    "M7.5 16V0L0 11.5h10.5",
    "M9 0H1.8L1 7.2C2 6.2 3.4 5.7 5 5.7c2.9 0 4.8 2.1 4.8 5.1S7.8 16 4.9 16c-2.2 0-3.8-1-4.6-2.8",
    "M8.8 1.6C8 .5 6.9 0 5.5 0 2 0 .2 3.3 .2 9.5 .2 14 2.2 16 5.1 16s4.8-2.1 4.8-5S8 6 5.2 6 .3 8 .3 10.5",
    "M0 0h10L3.6 16",
    "M5 7.4a4.1 3.7 0 1 1 0-7.4 4.1 3.7 0 1 1 0 7.4 4.8 4.3 0 1 0 0 8.6 4.8 4.3 0 1 0 0-8.6z",
    "M1.2 14.4C2 15.5 3.1 16 4.5 16 8 16 9.8 12.7 9.8 6.5 9.8 2 7.8 0 4.9 0S.1 2.1 .1 5 2 10 4.8 10 9.7 8 9.7 5.5",
];
const WIDTH: f32 = 10.0;
const ADVANCE: f32 = 14.0;
pub(crate) const HEIGHT: f32 = 16.0;

pub(crate) fn define(f: &mut Formatter<'_>) -> fmt::Result {
    (0..).zip(STROKES).try_for_each(|(digit, d)| writeln!(f, r#"<path id="d{digit}" d="{d}"/>"#))
}

pub(crate) fn width(number: usize) -> f32 {
    WIDTH + ADVANCE * number.checked_ilog10().unwrap_or(0) as f32
}

/// Draws a number from its top left corner, with the stroke of the group around it.
pub(crate) fn draw(f: &mut Formatter<'_>, number: usize, (x, y): (f32, f32)) -> fmt::Result {
    for (place, digit) in number.to_string().chars().enumerate() {
        let x = x + ADVANCE * place as f32;
        write!(f, r##"<use href="#d{digit}" x="{x:.1}" y="{y:.1}"/>"##)?;
    }
    Ok(())
}
