//! Proof by listing every template of a digit.

use super::{Checker, Flaw, require};
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet};
use crate::step::templates::Templates;

pub(super) fn check(checker: &Checker, pattern: &Templates) -> Result<(), Flaw> {
    let Checker { position, step, .. } = checker;
    require(
        step.technique == Technique::PatternOverlay,
        "the pattern is not the technique that it is called",
    )?;
    require(
        step.effects.candidates().all(|c| c.digit == pattern.digit),
        "an effect is on another digit",
    )?;
    let (mut in_some, mut in_all) = (CellSet::EMPTY, position.places(pattern.digit));
    pattern.each(position, &mut |template| {
        in_some |= template;
        in_all &= template;
    });
    // With no template at all, anything would follow.
    require(!in_some.is_empty(), "the digit has no template")?;
    let cells =
        |candidates: &[Candidate]| -> CellSet { candidates.iter().map(|c| c.cell).collect() };
    require(
        !cells(&step.effects.eliminations).intersects(in_some),
        "a template uses an eliminated candidate",
    )?;
    require(
        cells(&step.effects.placements).is_subset(in_all),
        "a template does without a placed candidate",
    )
}
