//! What an author says that a chain proves.

use super::parse::Cursor;
use crate::grid::{Candidate, Geometry};
use crate::step::Effects;

/// Reads `r1c2<>3, r4c5=6` or `-3 r1c2, +6 r4c5`, in any mixture.
pub(super) fn read(text: &str, geometry: &Geometry) -> Result<Effects, String> {
    let mut cursor = Cursor::new(text, geometry);
    let (mut placements, mut eliminations) = (Vec::new(), Vec::new());
    loop {
        let prefix = cursor.sign(&["-"], "+");
        let (places, digits, cells) = match prefix {
            Some(places) => (places, cursor.bare_or_bracketed_digits()?, cursor.cells()?),
            None => {
                let cells = cursor.cells()?;
                let places = cursor.sign(&["<>", "≠", "!="], "=");
                let places =
                    places.ok_or_else(|| cursor.expected("`<>` or `=`, as in `r1c2<>3`"))?;
                (places, cursor.bare_or_bracketed_digits()?, cells)
            }
        };
        let list = if places { &mut placements } else { &mut eliminations };
        list.extend(digits.iter().flat_map(|&digit| cells.candidates(digit)));
        let _ = cursor.eat(",") || cursor.eat(";") || cursor.eat(".") || cursor.eat("and");
        // Forums add these to say that only singles, or only basics, remain.
        let _ =
            cursor.eat("stte") || cursor.eat("ste") || cursor.eat("lclste") || cursor.eat("btte");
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
