//! The shapes of the patterns that use some digits' places in a house beside their cells.

use super::{Checker, Flaw, TOO_SMALL, require, wing_cells};
use crate::grid::{Cell, CellSet, Digit, Digits, House, HouseKind};

impl Checker<'_> {
    /// Requires that two sets could not both use `link`, as they would leave the house no place for
    /// it. If one set alone would, the pattern is only an intersection.
    fn require_bridge(&self, [a, b]: [CellSet; 2], house: House, link: Digit) -> Result<(), Flaw> {
        let places = self.position.places_in(house, link);
        let seen_by = |set| -> CellSet {
            places.iter().filter(|&place| self.sees_every(place, set, link)).collect()
        };
        require(
            !places.intersects(a | b) && seen_by(a) | seen_by(b) == places,
            "the unit has a place for the link digit that neither side rules out",
        )?;
        require(seen_by(a) != places && seen_by(b) != places, TOO_SMALL)
    }
}

pub(super) fn crossed_pair(
    checker: &Checker,
    [a, b]: [Cell; 2],
    digits: Digits,
    block: House,
) -> Result<(), Flaw> {
    let Checker { position, geometry, .. } = checker;
    require(
        digits.len() == 2 && position.marks(a) == digits && position.marks(b) == digits,
        "the cells do not have the same two candidates",
    )?;
    let line = |cell, kind: HouseKind| geometry.cells_of(geometry.houses_of(cell)[kind as usize]);
    let (row, column) = (line(a, HouseKind::Row), line(b, HouseKind::Column));
    let (inside, pair) = (geometry.cells_of(block), CellSet::of(a).with(b));
    require(
        geometry.kind(block) == HouseKind::Box
            && inside.intersects(row & column)
            && !inside.intersects(pair)
            && digits.iter().all(|digit| checker.holders(inside, digit).is_subset(row | column)),
        "the box's places do not lie where the pair's lines cross",
    )?;
    for digit in digits {
        checker.require_bridge([a, b].map(CellSet::of), block, digit)?;
    }
    let corners = (row & column) | (line(a, HouseKind::Column) & line(b, HouseKind::Row));
    let cleared = ((row | column) - inside - pair) | corners;
    checker.require_victims(|cell, digit| digits.contains(digit) && cleared.contains(cell))
}

pub(super) fn ring(
    checker: &Checker,
    pivot: Cell,
    [a, b]: [Cell; 2],
    house: House,
    z: Digit,
) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    let (cells, shared) = wing_cells(checker, pivot, [a, b])?;
    require(
        shared == Digits::of(z) && position.marks(pivot).contains(z) && !geometry.sees(a, b),
        "the cells are not an XYZ-Wing on the link digit",
    )?;
    checker.require_bridge([a, b].map(CellSet::of), house, z)?;
    let places = position.places_in(house, z);
    require(!places.contains(pivot) && !places.is_subset(geometry.peers(pivot)), TOO_SMALL)?;
    let wing_does_it = |cell, digit| digit == z && checker.sees_every(cell, cells, z);
    require(!step.effects.candidates().all(|c| wing_does_it(c.cell, c.digit)), TOO_SMALL)?;
    // The truths leave just three cases, so they prove of z only what each case shows.
    checker.require_victims(|cell, digit| digit == z || checker.sees_every(cell, cells, digit))
}

pub(super) fn sets(
    checker: &Checker,
    [a, b]: [CellSet; 2],
    house: House,
    link: Digit,
) -> Result<(), Flaw> {
    checker.require_almost_locked(&[a, b])?;
    checker.require_bridge([a, b], house, link)?;
    require(!checker.is_restricted_common(a, b, link), TOO_SMALL)?;
    checker.require_victims(|cell, z| {
        z != link && checker.sees_every(cell, a, z) && checker.sees_every(cell, b, z)
    })
}

pub(super) fn almost_locked_candidates(
    checker: &Checker,
    set: CellSet,
    digits: Digits,
    houses: [House; 2],
) -> Result<(), Flaw> {
    checker.require_houses(houses)?;
    checker.require_almost_locked(&[set])?;
    let [first, second] = houses.map(|house| checker.geometry.cells_of(house));
    require(
        (first & second).has_several()
            && set.is_subset(first - second)
            && checker.position.marks_in(set) == digits,
        "the set does not lie beside a crossing",
    )?;
    let outside = |digit| checker.holders(second - first, digit);
    let room: CellSet = digits.iter().flat_map(outside).collect();
    require(room.len() == set.len(), "the digits need not use the crossing")?;
    require(digits.iter().all(|digit| !outside(digit).is_empty()), TOO_SMALL)?;
    checker.require_victims(|cell, digit| {
        if digits.contains(digit) { first - second - set } else { room }.contains(cell)
    })
}
