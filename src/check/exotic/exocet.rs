//! Proves an Exocet digit by digit: a digit in the base has no way to fill the cross-lines but
//! through a target. The effects are then tried against every filling of base and targets.

use super::{Checker, Flaw, MISNAMED, count_houses, require};
use crate::check::choices::can_meet;
use crate::grid::{Candidate, CellSet, Digit, Digits, House};
use crate::step::exotic::{Exocet, findings, homes};

pub(super) fn check(checker: &Checker, exocets: &[Exocet]) -> Result<(), Flaw> {
    let position = checker.position;
    let mut cases = vec![Vec::new()];
    let mut houses = Vec::new();
    for exocet in exocets {
        check_shape(checker, exocet)?;
        check_targets(checker, exocet)?;
        let fillings = fillings(checker, exocet);
        let extend =
            |case: &Vec<_>| fillings.iter().map(|f| [&case[..], f].concat()).collect::<Vec<_>>();
        cases = cases.iter().flat_map(extend).collect();
        houses.extend(exocet.cross_lines);
        houses.extend(exocet.targets.map(|target| homes(checker.geometry, target)[2]));
    }
    if let [first, second] = exocets {
        let bases = first.base | second.base;
        require(
            position.marks_in(bases).len() == 4
                && count_houses(checker, bases)[2] == 2
                && count_houses(checker, bases | first.target_cells() | second.target_cells())[2]
                    == 3,
            MISNAMED,
        )?;
    }
    let mut possible = Vec::new();
    for case in cases {
        if can_place(checker, &houses, &case, &[])? {
            possible.push(case);
        }
    }
    require(!possible.is_empty(), "the base and targets cannot be filled")?;
    for &victim in &checker.step.effects.eliminations {
        for case in &possible {
            require(
                !can_place(checker, &houses, case, &[victim])?,
                "an effect does not follow from the Exocet",
            )?;
        }
    }
    // The rules play no part in the proof, but they are what a reader is told.
    let told: Vec<_> = findings(position, exocets).into_iter().flat_map(|f| f.1).collect();
    require(
        checker.step.effects.eliminations.iter().all(|c| told.contains(c)),
        "an effect follows from none of the Exocet's rules",
    )
}

fn check_shape(checker: &Checker, exocet: &Exocet) -> Result<(), Flaw> {
    let Checker { position, geometry, .. } = checker;
    checker.require_cells(exocet.base.iter().chain(exocet.targets))?;
    checker
        .require_houses(exocet.covers.iter().flat_map(|c| c.1.clone()).chain(exocet.cross_lines))?;
    let (cells, digits) = (exocet.base | exocet.target_cells(), exocet.digits(position));
    let (along, across) = if exocet.is_in_band(geometry) { (0, 1) } else { (1, 0) };
    let chute = |cell| (geometry.number(homes(geometry, cell)[along]) - 1) / 3;
    let (base, spare) =
        (count_houses(checker, exocet.base), geometry.cells_of(exocet.cross_lines[0]));
    let base_houses: Vec<_> =
        geometry.houses_holding(exocet.base).map(|h| geometry.cells_of(h)).collect();
    require(
        (base[along], base[across], base[2]) == (1, 2, 1)
            && cells.is_subset(position.open())
            && (3..=4).contains(&digits.len())
            && count_houses(checker, cells)[2] == 3
            && cells.iter().all(|cell| chute(cell) == chute(exocet.targets[0]))
            && geometry.kind(exocet.cross_lines[0]) == geometry.kind(exocet.cross_lines[1])
            && exocet.cross_lines[1..] == exocet.targets.map(|t| homes(geometry, t)[across])
            && !spare.intersects(exocet.base)
            && base_houses
                .iter()
                .all(|h| h.intersects(spare) && !h.intersects(exocet.target_cells())),
        MISNAMED,
    )?;
    let holders = |digit| position.places(digit) | position.placed(digit);
    require(
        digits.iter().all(|digit| !holders(digit).intersects(exocet.companions(geometry))),
        "a companion holds a base digit",
    )?;
    let is_cover = |(digit, houses): &(Digit, Vec<House>)| {
        let covered: CellSet = houses.iter().flat_map(|&h| geometry.cells_of(h)).collect();
        houses.len() <= 2 && (holders(*digit) & exocet.outside(geometry)).is_subset(covered)
    };
    require(
        exocet.covers.iter().map(|c| c.0).collect::<Digits>() == digits
            && exocet.covers.iter().all(is_cover),
        "a base digit is not covered by two houses",
    )
}

/// The places for a digit in each of these houses that does not have it yet.
fn needs(checker: &Checker, houses: &[House], digit: Digit) -> Vec<Vec<Candidate>> {
    let (position, placed) = (checker.position, checker.position.placed(digit));
    let lacks = |house: &&House| !checker.geometry.cells_of(**house).intersects(placed);
    let places = |&house: &House| position.places_in(house, digit).candidates(digit).collect();
    houses.iter().filter(lacks).map(places).collect()
}

fn check_targets(checker: &Checker, exocet: &Exocet) -> Result<(), Flaw> {
    for candidate in checker.position.candidates_in(exocet.base) {
        let mut truths = needs(checker, &exocet.cross_lines, candidate.digit);
        for truth in &mut truths {
            truth.retain(|c| !exocet.targets.contains(&c.cell));
        }
        truths.push(vec![candidate]);
        require(!can_meet(checker.geometry, &truths)?, "a base digit can avoid both targets")?;
    }
    Ok(())
}

/// Every way to put two digits in the base and the same two in the targets.
fn fillings(checker: &Checker, exocet: &Exocet) -> Vec<[Candidate; 4]> {
    let (position, [p, q]) = (checker.position, exocet.targets);
    let base: Vec<_> = position.candidates_in(exocet.base).collect();
    let mut fillings = Vec::new();
    for &a in &base {
        for &b in base.iter().filter(|b| b.cell != a.cell && b.digit != a.digit) {
            fillings.push([a, b, p.with(a.digit), q.with(b.digit)]);
        }
    }
    fillings.retain(|filling| filling.iter().all(|&c| position.has(c)));
    fillings
}

/// Whether, with all these candidates true, each digit of the case can be placed in every house.
fn can_place(
    checker: &Checker,
    houses: &[House],
    case: &[Candidate],
    also: &[Candidate],
) -> Result<bool, Flaw> {
    let all = || case.iter().chain(also);
    if all().any(|&a| all().any(|&b| checker.geometry.conflict(a, b))) {
        return Ok(false);
    }
    for digit in case.iter().map(|c| c.digit).collect::<Digits>() {
        let mut truths = needs(checker, houses, digit);
        truths.extend(all().map(|&candidate| vec![candidate]));
        if !can_meet(checker.geometry, &truths)? {
            return Ok(false);
        }
    }
    Ok(true)
}
