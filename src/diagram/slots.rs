//! Where the candidates of one cell go.
//!
//! Each digit has its home, as on a telephone keypad. A mark that fills one home is too small
//! for a phone, so marks are drawn larger, and the candidates shuffle along to make room:
//!
//! ```text
//! (1)(2) .        (1) . (2)
//!  .  5  .   ->    .  5  .
//! ```

use super::layout::{Point, point};
use crate::grid::{Digit, Digits};

const LARGE: f32 = 12.0;
const SMALL: f32 = 9.0;
/// The slots that a letter can take, best first.
const CORNERS: [usize; 4] = [0, 2, 6, 8];

/// Places are measured from the centre of the cell.
pub(super) struct Arrangement {
    /// One for each candidate, in order.
    pub(super) places: Vec<Point>,
    /// The radius of a mark.
    pub(super) radius: f32,
    /// The font size of an unmarked candidate.
    pub(super) size: f32,
    /// The direction of each corner that is free, best first.
    pub(super) corners: Vec<Point>,
}

/// The direction of a slot from the centre, from -1 to 1 on each axis.
pub(super) fn direction(slot: usize, span: usize) -> Point {
    let along = |index: usize| index as f32 * 2.0 / (span - 1) as f32 - 1.0;
    point(along(slot % span), along(slot / span))
}

/// Arranges `digits` in a cell of `span` by `span` slots, leaving a corner for each letter.
pub(super) fn arrange(digits: Digits, marked: Digits, letters: usize, span: usize) -> Arrangement {
    let homes: Vec<_> = digits.iter().map(|d| direction(d.index(), span)).collect();
    let is_marked = |digit: Digit| marked.contains(digit);
    let shuffled = |apart: Digits| shuffle(digits, &homes, apart, letters);
    let (directions, radius) = if marked.is_empty() && letters == 0 {
        (None, SMALL)
    } else if let Some(roomy) = shuffled(marked) {
        (Some(roomy), LARGE)
    } else {
        (shuffled(Digits::EMPTY), SMALL)
    };
    let (radius, size, reach) = match directions {
        None if span > 3 => (7.0, 13.0, 21.0),
        _ => (radius, 17.0, 18.5),
    };
    let directions = directions.unwrap_or(homes);
    let marks = digits.iter().zip(&directions).filter(|(digit, _)| is_marked(*digit));
    let marks: Vec<_> = marks.map(|(_, &direction)| direction).collect();
    let place = |(digit, &direction): (Digit, &Point)| match is_marked(digit) {
        true => direction * (28.0 - radius),
        false if radius == LARGE => {
            // It edges away from a mark beside it.
            let beside = marks.iter().find(|&&mark| (direction - mark).length() == 1.0);
            direction * reach + beside.map_or(Point::default(), |&mark| (direction - mark) * 3.0)
        }
        false => direction * reach,
    };
    let corners = CORNERS.iter().map(|&slot| direction(slot, 3));
    Arrangement {
        places: digits.iter().zip(&directions).map(place).collect(),
        radius,
        size,
        corners: corners.filter(|c| !directions.contains(c)).collect(),
    }
}

/// The slots nearest home that keep the digits in order, with a gap between any two of `apart`.
fn shuffle(digits: Digits, homes: &[Point], apart: Digits, letters: usize) -> Option<Vec<Point>> {
    let slots = |taken: u16| {
        let slots = (0..9).filter(move |slot| taken >> slot & 1 == 1);
        slots.map(|slot| direction(slot, 3))
    };
    let cost = |taken: u16| {
        if CORNERS.iter().filter(|&slot| taken >> slot & 1 == 0).count() < letters {
            return None;
        }
        let marks = digits.iter().zip(slots(taken));
        let marks = marks.filter_map(|(digit, slot)| apart.contains(digit).then_some(slot));
        let touches = |a: Point| marks.clone().any(|b| a != b && (a - b).length() < 1.5);
        let is_squeezed = |a: Point| marks.clone().filter(|&b| (a - b).length() == 1.0).count() > 1;
        if marks.clone().any(touches) || slots(taken).any(is_squeezed) {
            return None;
        }
        let moves = slots(taken).zip(homes).map(|(slot, &home)| slot - home);
        // A digit that keeps its row is easier to find.
        let cost = moves.map(|by| by.x * by.x + 1.2 * by.y * by.y).sum::<f32>();
        Some(((cost * 100.0) as u32, taken))
    };
    // Most often every digit can stay at home.
    if digits.is_subset(Digits::up_to(9)) && matches!(cost(digits.bits()), Some((0, _))) {
        return Some(homes.to_vec());
    }
    let choices = (0..512_u16).filter(|taken| taken.count_ones() as usize == homes.len());
    Some(slots(choices.filter_map(cost).min()?.1).collect())
}
