//! Steps that rest on a way of turning any solution into another: its twin. A puzzle with one
//! solution has no room for a twin that differs from it.

use crate::brute;
use crate::check::{Checker, Flaw, require};
use crate::grid::{Candidate, CellSet, Digits};
use crate::step::Effects;
use crate::step::exotic::{ReverseBug, SelfImage};

/// With `last` placed, the twin exchanges the two digits wherever they are still to be placed.
pub(super) fn check_reverse_bug(checker: &Checker, bug: &ReverseBug) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    let ReverseBug { last, partner } = *bug;
    require(step.effects == Effects::eliminate([last]), "the step removes its one candidate")?;
    require(
        partner != last.digit && geometry.digits().contains(partner),
        "the pattern needs two of the grid's digits",
    )?;
    let (own, others) = (position.placed(last.digit).with(last.cell), position.placed(partner));
    let mut houses = geometry.houses().map(|house| geometry.cells_of(house));
    require(
        houses.clone().all(|house| house.intersects(own) == house.intersects(others)),
        "a unit would have one of the two digits without the other",
    )?;
    require(houses.any(|house| !house.intersects(own)), "no digit would be left to exchange")?;
    require_no_twin(checker)
}

/// The twin is the solution's image.
pub(super) fn check_symmetry(checker: &Checker, image: &SelfImage) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    let digits = geometry.digits();
    require(
        image.partners.into_iter().collect::<Digits>() == digits
            && digits.iter().all(|d| image.partners[image.partners[d.index()].index()] == d),
        "the digits are not paired off",
    )?;
    let houses: Vec<CellSet> = geometry.houses().map(|house| geometry.cells_of(house)).collect();
    let moved = |cells: &CellSet| cells.iter().map(|cell| image.motion.cell(cell)).collect();
    require(
        houses.iter().all(|house| houses.contains(&moved(house))),
        "the grid's units are not symmetrical",
    )?;
    let is_placed = |c: Candidate| position.value(c.cell) == Some(c.digit);
    let mut givens = position.givens().iter().filter_map(|c| Some(c.with(position.value(c)?)));
    require(
        moved(&position.givens()) == position.givens()
            && givens.all(|given| is_placed(image.of(given))),
        "the givens are not symmetrical",
    )?;
    require_no_twin(checker)?;

    // So a candidate and its image are both true or both false.
    let victims = &step.effects.eliminations;
    let fixed = image.motion.fixed_cells();
    let is_false = |&victim: &Candidate| match image.of(victim) {
        other if image.cells.is_subset(fixed) => other.digit != victim.digit,
        other => !position.has(other) && !is_placed(other),
    };
    require(
        image.cells == victims.iter().map(|victim| victim.cell).collect()
            && victims.iter().all(is_false),
        "an elimination does not follow from the symmetry",
    )
}

fn require_no_twin(checker: &Checker) -> Result<(), Flaw> {
    require(checker.geometry.cages().is_empty(), "exchanging digits would change a cage's sum")?;
    require(brute::is_proper(checker.position), "the puzzle does not have exactly one solution")
}
