//! Routes as numbered arrows, with a cross on each piece taken.

use std::fmt::{self, Formatter};

use damier_rules::{Colour, Square};

use crate::board::{INK, Picture};
use crate::digits;
use crate::routes::{self, Traced};

/// How far beside a diagonal's middle an arrow runs, by how many are there already.
const LANES: [f32; 5] = [0.0, 24.0, -24.0, 42.0, -42.0];
const BADGE_RADIUS: f32 = 18.0;
/// How far from the middle of its square a route's badge sits, and its arrow begins.
const TAIL: f32 = 50.0;
const HEAD_LENGTH: f32 = 36.0;
const RED: &str = "#b3261e";

type Point = (f32, f32);

/// One straight part of a route.
struct Hop {
    start: Point,
    /// Of length 1.
    heading: Point,
    length: f32,
}

impl Hop {
    /// `used` holds the steps between neighbouring squares that earlier hops run over.
    fn new(picture: &Picture<'_>, from: Square, to: Square, used: &mut Vec<[Square; 2]>) -> Self {
        let steps = routes::steps(from, to);
        let crowd = steps.iter().map(|step| used.iter().filter(|&other| other == step).count());
        // The same side of a diagonal, whichever way the hop runs along it.
        let lane =
            LANES[crowd.max().unwrap_or(0) % LANES.len()] * if from < to { 1.0 } else { -1.0 };
        used.extend(steps);
        let ((x, y), end) = (centre(picture, from), centre(picture, to));
        let length = (end.0 - x).hypot(end.1 - y);
        let heading =
            if from == to { (0.0, 0.0) } else { ((end.0 - x) / length, (end.1 - y) / length) };
        Self { start: (x - heading.1 * lane, y + heading.0 * lane), heading, length }
    }

    fn point(&self, distance: f32) -> Point {
        (self.start.0 + self.heading.0 * distance, self.start.1 + self.heading.1 * distance)
    }

    fn draw(&self, f: &mut Formatter<'_>, is_first: bool, route: &Traced) -> fmt::Result {
        let ((x, y), degrees) = (self.start, self.heading.1.atan2(self.heading.0).to_degrees());
        let (tail, tip) = (if is_first { TAIL } else { 4.0 }, self.length - 6.0);
        let neck = tip - HEAD_LENGTH;
        // Hollow as well as red, for black-and-white print.
        let (fill, edge, width) =
            if route.legal { (tone(route.mover), "#fff", 3) } else { ("#fff", RED, 5) };
        writeln!(
            f,
            r#"<path transform="translate({x:.1} {y:.1}) rotate({degrees:.1})" d="M{tail} -7H{neck:.1}V-21L{tip:.1} 0 {neck:.1} 21V7H{tail}a7 7 0 0 1 0-14z" fill="{fill}" stroke="{edge}" stroke-width="{width}"/>"#
        )
    }
}

fn centre(picture: &Picture<'_>, square: Square) -> Point {
    let (x, y) = picture.corner(square);
    (x + 50.0, y + 50.0)
}

fn tone(mover: Colour) -> &'static str {
    if mover == Colour::White { "#157a3a" } else { "#1b3f9e" }
}

pub(crate) fn draw(f: &mut Formatter<'_>, picture: &Picture<'_>) -> fmt::Result {
    let routes = &picture.0.routes;
    let mut taken: Vec<_> = routes.iter().flat_map(|route| &route.taken).collect();
    taken.sort_by_key(|(square, _)| *square);
    taken.dedup_by_key(|(square, _)| *square);
    // A piece that comes to its square later in the line is shown faintly.
    for &&(square, piece) in &taken {
        if !picture.0.position.occupied().contains(square) {
            write!(f, r#"<g opacity=".55">"#)?;
            picture.piece(f, square, piece)?;
            write!(f, "</g>")?;
        }
    }
    let (mut used, mut badges) = (Vec::new(), Vec::new());
    for route in routes {
        for (index, ends) in route.squares.windows(2).enumerate() {
            let hop = Hop::new(picture, ends[0], ends[1], &mut used);
            if hop.length > 0.0 {
                hop.draw(f, index == 0, route)?;
            }
            if index == 0 {
                badges.push(free_place(&hop, &badges));
            }
        }
    }
    for &(square, _) in taken {
        // Low on the piece, to leave a crown and the arrow in sight.
        let (x, y) = picture.corner(square);
        let (x, y) = (x + 50.0, y + 82.0);
        writeln!(
            f,
            r##"<g data-taken="{square}" transform="translate({x} {y})" stroke="#fff"><circle r="17" fill="{RED}" stroke-width="3"/><path d="M-7-7 7 7M7-7-7 7" stroke-width="4.5"/></g>"##
        )?;
    }
    let mut numbered = (1..).zip(routes).zip(badges);
    numbered.try_for_each(|((number, route), place)| badge(f, number, route.mover, place))
}

/// A place early on the hop that no other badge covers, if there is one.
fn free_place(hop: &Hop, badges: &[Point]) -> Point {
    let places = [TAIL, TAIL + 38.0, TAIL - 38.0].map(|distance| hop.point(distance));
    let is_free = |&(x, y): &Point| {
        badges.iter().all(|other| (other.0 - x).hypot(other.1 - y) > 2.0 * BADGE_RADIUS)
    };
    places.into_iter().find(is_free).unwrap_or(places[0])
}

/// In the mover's own colour, which tells the sides apart in black-and-white print too.
fn badge(f: &mut Formatter<'_>, number: usize, mover: Colour, (x, y): Point) -> fmt::Result {
    let (fill, ink) = if mover == Colour::White { ("#fff", INK) } else { (INK, "#fff") };
    let rim = if mover == Colour::White { tone(mover) } else { "#fff" };
    let scale = if number < 10 { 1.15 } else { 0.95 };
    write!(
        f,
        r#"<g data-route="{number}" transform="translate({x:.1} {y:.1})"><circle r="{BADGE_RADIUS}" fill="{fill}" stroke="{rim}" stroke-width="3"/><g transform="scale({scale})" fill="none" stroke="{ink}" stroke-width="2.8">"#
    )?;
    digits::draw(f, number, (-digits::width(number) / 2.0, -digits::HEIGHT / 2.0))?;
    writeln!(f, "</g></g>")
}
