//! Proof by counting: two sets of leftovers hold each digit equally often, and with an effect
//! false one set would have more of it than the other has room for.

use super::{Checker, Flaw, MISNAMED, TOO_SMALL, require};
use crate::grid::{CellSet, Geometry, House, HouseKind, Position};
use crate::step::leftovers::{Leftovers, Rule};

pub(super) fn check(checker: &Checker, pattern: &Leftovers) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = *checker;
    let kinds = [kind_of(checker, &pattern.source)?, kind_of(checker, &pattern.target)?];
    require(kinds.contains(&HouseKind::Box) && kinds.iter().any(|kind| kind.is_line()), MISNAMED)?;
    require(pattern.source.len() == pattern.target.len(), "the sides are not the same size")?;
    require(pattern.source.len() > 1, TOO_SMALL)?;
    let [source, target] = pattern.cells;
    let (one, other) = (area(geometry, &pattern.source), area(geometry, &pattern.target));
    require(pattern.cells == [one - other, other - one], "those cells are not the leftovers")?;
    // Whether `full` has more of the digit than `other` could ever have.
    let exceeds = |position: &Position, full: CellSet, other: CellSet, digit| {
        let placed = position.placed(digit);
        (placed & full).len() > ((placed | position.places(digit)) & other).len()
    };
    let (full, other) = match pattern.rule {
        Rule::Barred => (target, source),
        Rule::Owed(_) => (source, target),
    };
    let placements = step.effects.placements.iter().map(|&effect| (effect, true));
    let eliminations = step.effects.eliminations.iter().map(|&effect| (effect, false));
    for (effect, is_placed) in placements.chain(eliminations) {
        let digit = effect.digit;
        let named = match pattern.rule {
            Rule::Barred => !is_placed && !position.places(digit).intersects(source),
            Rule::Owed(owed) => {
                let placed = position.placed(digit);
                digit == owed && (placed & source).len() > (placed & target).len()
            }
        };
        require(named, MISNAMED)?;
        // Leftovers that cannot match would prove anything.
        require(!exceeds(position, full, other, digit), "the leftovers cannot match at all")?;
        let mut supposed = position.clone();
        if is_placed {
            supposed.eliminate(effect);
        } else {
            supposed.place(effect);
        }
        let has_no_place = !supposed.places(digit).intersects(other)
            && (is_placed || !other.contains(effect.cell));
        require(
            has_no_place && exceeds(&supposed, full, other, digit),
            "an effect does not follow from the leftovers",
        )?;
    }
    Ok(())
}

/// The one kind of these houses, once they are shown to share no cell.
fn kind_of(checker: &Checker, houses: &[House]) -> Result<HouseKind, Flaw> {
    let geometry = checker.geometry;
    checker.require_houses(houses.iter().copied())?;
    let kind = geometry.kind(*houses.first().ok_or_else(|| Flaw(TOO_SMALL.into()))?);
    require(houses.iter().all(|&house| geometry.kind(house) == kind), MISNAMED)?;
    require(area(geometry, houses).len() == houses.len() * geometry.size(), "the houses overlap")?;
    Ok(kind)
}

fn area(geometry: &Geometry, houses: &[House]) -> CellSet {
    houses.iter().flat_map(|&house| geometry.cells_of(house)).collect()
}
