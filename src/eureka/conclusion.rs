//! What an author says that a chain proves.

use super::cursor::Cursor;
use super::error::{Expected, SyntaxError};
use crate::grid::{Candidate, Geometry};
use crate::step::Effects;

/// Reads `r1c2<>3, r4c5=6` or `-3 r1c2, +6 r4c5`, in any mixture.
pub(super) fn read(text: &str, geometry: &Geometry) -> Result<Effects, SyntaxError> {
    let mut cursor = Cursor::new(text, geometry);
    let (mut placements, mut eliminations) = (Vec::new(), Vec::new());
    loop {
        let prefix = cursor.either(&["-"], "+");
        let (is_placement, digits, cells) = match prefix {
            Some(is_placement) => {
                (is_placement, cursor.bare_or_bracketed_digits()?, cursor.cells()?)
            }
            None => {
                let cells = cursor.cells()?;
                let is_placement = cursor.either(&["<>", "≠", "!="], "=");
                let is_placement =
                    is_placement.ok_or_else(|| cursor.expected(Expected::EffectSign))?;
                (is_placement, cursor.bare_or_bracketed_digits()?, cells)
            }
        };
        let list = if is_placement { &mut placements } else { &mut eliminations };
        list.extend(digits.iter().flat_map(|&digit| cells.candidates(digit)));
        cursor.eat_any(&[",", ";", ".", "and"]);
        // Forums add these to say that only singles, or only basics, remain.
        cursor.eat_any(&["stte", "ste", "lclste", "btte"]);
        if cursor.is_done() {
            return Ok(Effects::new(placements, eliminations));
        }
    }
}

/// The part of the claim that the effects do not give.
pub(super) fn unmet(claim: &Effects, effects: &Effects, geometry: &Geometry) -> Effects {
    let unplaced = |c: &&Candidate| !effects.placements.contains(c);
    let kept = |c: &&Candidate| !effects.removes(**c, geometry);
    Effects::new(
        claim.placements.iter().filter(unplaced).copied().collect(),
        claim.eliminations.iter().filter(kept).copied().collect(),
    )
}
