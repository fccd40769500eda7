//! Fish notation.

use super::houses_with;
use crate::grid::{CellSet, Geometry, House};
use crate::step::fish::Fish;

/// `(7)r25/c15 fr2c3`: the base, the cover and the fins. An endo fin is `ef`.
pub(in crate::explain) fn code(geometry: &Geometry, fish: &Fish) -> String {
    let endo_fins: CellSet =
        fish.fins.iter().filter(|&fin| houses_with(geometry, &fish.base, fin).len() > 1).collect();
    let (base, cover) = (houses_code(geometry, &fish.base), houses_code(geometry, &fish.cover));
    let mut text = format!("({}){base}/{cover}", fish.digit);
    for (prefix, fins) in [(" f", fish.fins - endo_fins), (" ef", endo_fins)] {
        if !fins.is_empty() {
            text += &format!("{prefix}{}", geometry.cells_code(fins));
        }
    }
    match fish.second() {
        Some(second) => format!("{text} + {}", code(geometry, &second)),
        None => text,
    }
}

/// `r25b3`. Houses of one kind share their letter, unless their numbers could have two digits.
fn houses_code(geometry: &Geometry, houses: &[House]) -> String {
    let mut text = String::new();
    for (index, &house) in houses.iter().enumerate() {
        let shares_letter = index > 0
            && geometry.side() <= 9
            && geometry.kind(houses[index - 1]) == geometry.kind(house);
        let code = geometry.house_code(house);
        text += if shares_letter { &code[1..] } else { &code };
    }
    text
}
