//! The house that keeps two sides of a pattern from both using a digit.

use super::{candidates_for, draw_weak_link};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Key, LinkRole};
use crate::grid::{CellSet, Digit, House};
use crate::messages::message;

/// Draws a house's places for `link` as two parts, each joined to the side that sees it, and
/// returns those parts.
pub(super) fn draw_bridge(
    out: &mut ExplanationBuilder,
    sides: [CellSet; 2],
    unit: House,
    link: Digit,
) -> [CellSet; 2] {
    let (position, geometry) = (out.position, out.geometry());
    let places = position.places_in(unit, link);
    let holders = sides[0] & position.places(link);
    let near = holders.iter().fold(places, |seen, cell| seen & geometry.peers(cell));
    let parts = [near, places - near];
    let ends = parts.map(|part| candidates_for(position, part, link));
    out.role("unit", unit);
    out.role("link", places);
    out.house(HouseRole::Base, message!("bridge-legend-unit", unit, digit = link), [unit]);
    out.link(LinkRole::Strong, &ends[0], &ends[1]);
    out.legend(Key::Link(LinkRole::Strong), message!("pair-legend-strong"));
    for (side, end) in sides.into_iter().zip(&ends) {
        draw_weak_link(out, &candidates_for(position, side, link), end);
    }
    parts
}
