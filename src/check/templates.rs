//! Proof by listing every template of a digit.

use super::{Checker, Flaw, require};
use crate::grid::{CellSet, Digit, Digits, Position, cells_of};
use crate::step::templates::{Templates, each_template};

pub(super) fn check(checker: &Checker, pattern: &Templates) -> Result<(), Flaw> {
    let Checker { position, step, .. } = *checker;
    require(
        step.effects.candidates().all(|c| c.digit == pattern.digit),
        "an effect is on another digit",
    )?;
    checker.require_cells(pattern.claims.iter().map(|claim| claim.cell))?;
    let mut narrowed = position.clone();
    for claims in pattern.claims.chunk_by(|a, b| a.digit == b.digit) {
        let [_, in_all] = overlay(&narrowed, claims[0].digit)?;
        require(cells_of(claims).is_subset(in_all), "a template does without a claimed cell")?;
        for claim in claims {
            narrowed.restrict(claim.cell, Digits::of(claim.digit));
        }
    }
    let [in_some, in_all] = overlay(&narrowed, pattern.digit)?;
    require(
        !cells_of(&step.effects.eliminations).intersects(in_some),
        "a template uses an eliminated candidate",
    )?;
    require(
        cells_of(&step.effects.placements).is_subset(in_all),
        "a template does without a placed candidate",
    )
}

/// The cells that some template uses, and those that all of them use.
fn overlay(position: &Position, digit: Digit) -> Result<[CellSet; 2], Flaw> {
    let (mut in_some, mut in_all) = (CellSet::EMPTY, position.places(digit));
    each_template(position, digit, &mut |template| {
        in_some |= template;
        in_all &= template;
    });
    // With no template at all, anything would follow.
    require(!in_some.is_empty(), "a digit has no template")?;
    Ok([in_some, in_all])
}
