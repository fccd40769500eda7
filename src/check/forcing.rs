//! Replays each branch of a forcing chain or net, and shows that the branches cover every case.

use super::choices::{can_meet, suppose};
use super::fish::check_parts;
use super::{Checker, Flaw, MISNAMED, TOO_SMALL, require};
use crate::catalogue::ForcingTechnique as Name;
use crate::grid::Candidate;
use crate::step::forcing::{Branch, Forcing, Kraken, Root};
use crate::step::{Effects, Truth, Why};

pub(super) fn check(checker: &Checker, name: Name, pattern: &Forcing) -> Result<(), Flaw> {
    for branch in &pattern.branches {
        replay(checker, branch)?;
    }
    match (&pattern.root, &pattern.branches[..]) {
        (Root::Contradiction, [branch]) => check_refutation(checker, branch)?,
        (Root::Candidate, [on, off]) if on.premise == off.premise && on.holds && !off.holds => {}
        (Root::Truth(truth), branches) => {
            require_branches(pattern, &checker.rebuild(truth)?)?;
            require(branches.len() > 1, TOO_SMALL)?;
        }
        (Root::Fish(fish), _) => check_kraken(checker, pattern, fish)?,
        (Root::Contradiction | Root::Candidate, _) => {
            return require(false, "the branches do not cover every case");
        }
    }
    if pattern.root != Root::Contradiction {
        let agree = |branch| has_effects(checker, branch);
        require(pattern.branches.iter().all(agree), "a branch does not lead to the effects")?;
    }
    require(is_named(name, pattern), MISNAMED)
}

fn replay(checker: &Checker, branch: &Branch) -> Result<(), Flaw> {
    require(checker.position.has(branch.premise), "a premise is not a candidate")?;
    for (latest, inference) in branch.inferences.iter().enumerate() {
        let (causes, left) = (&inference.causes, &inference.left);
        require(
            !matches!(inference.truth, Truth::Extras(_)),
            "an inference rests on a cell or a house",
        )?;
        let candidates = checker.rebuild(&inference.truth)?;
        require(
            !causes.is_empty() && causes.iter().all(|&cause| cause <= latest),
            "an inference needs an earlier cause",
        )?;
        let belongs = |c: &Candidate| candidates.contains(c) && c.digit == left[0].digit;
        require(
            left.iter().all(belongs),
            "what an inference leaves is not one digit of its truth",
        )?;
        let follows_without = |skipped: Option<usize>| {
            candidates.iter().all(|&c| {
                let mut kept = (0..causes.len()).filter(|&index| Some(index) != skipped);
                left.contains(&c) || kept.any(|i| branch.rules_out(causes[i], c, checker.geometry))
            })
        };
        require(follows_without(None), "an inference does not follow from its causes")?;
        require(
            !(0..causes.len()).any(|index| follows_without(Some(index))),
            "an inference has a cause that it does not need",
        )?;
    }
    let is_used = |fact| branch.inferences.iter().any(|i| i.causes.contains(&fact));
    require((0..branch.outcome()).all(is_used), "a branch has an inference that it does not need")
}

fn check_refutation(checker: &Checker, branch: &Branch) -> Result<(), Flaw> {
    require(branch.fact(branch.outcome()).is_empty(), "the branch breaks no rule")?;
    let opposite = if branch.holds {
        Effects::eliminate([branch.premise])
    } else {
        Effects::place(branch.premise)
    };
    require(
        checker.step.effects == opposite,
        "a contradiction proves only the opposite of its premise",
    )
}

fn require_branches(pattern: &Forcing, cases: &[Candidate]) -> Result<(), Flaw> {
    let is_followed = |&case| pattern.branches.iter().any(|b| b.holds && b.premise == case);
    require(
        cases.len() == pattern.branches.len() && cases.iter().all(is_followed),
        "the branches do not cover every case",
    )
}

fn has_effects(checker: &Checker, branch: &Branch) -> bool {
    let (effects, outcome) = (&checker.step.effects, branch.outcome());
    let places = |&c: &Candidate| !branch.denies(outcome) && branch.fact(outcome) == [c];
    let removes = |&c: &Candidate| branch.rules_out(outcome, c, checker.geometry);
    effects.placements.iter().all(places) && effects.eliminations.iter().all(removes)
}

/// Unless a fin is true, each cover house has its digit in the body.
fn check_kraken(checker: &Checker, pattern: &Forcing, kraken: &Kraken) -> Result<(), Flaw> {
    let (Kraken { fish, branching }, position) = (kraken, checker.position);
    check_parts(checker, fish)?;
    require(!fish.fins.is_empty() && fish.twin.is_none(), "the pattern is not a finned fish")?;
    let mut cases = fish.fins;
    if let Some(house) = branching {
        require(fish.cover.contains(house), "the house is not in the cover")?;
        cases |= fish.body(position) & checker.geometry.cells_of(*house);
    } else {
        let (effects, threatened) = (&checker.step.effects, fish.threatened(position));
        let is_caught = |c: &Candidate| c.digit == fish.digit && threatened.contains(c.cell);
        require(
            effects.placements.is_empty() && effects.eliminations.iter().all(is_caught),
            "the fish without its fins does not give the effects",
        )?;
    }
    require_branches(pattern, &cases.candidates(fish.digit).collect::<Vec<_>>())?;
    prove_other_case(checker, pattern, kraken)
}

/// The case in which no branch's premise is true is proved from the base houses alone, so that
/// the proof does not rest on the arithmetic of fish, which the finder uses too.
fn prove_other_case(checker: &Checker, pattern: &Forcing, kraken: &Kraken) -> Result<(), Flaw> {
    let (geometry, effects) = (checker.geometry, &checker.step.effects);
    let is_premise = |c: &Candidate| pattern.branches.iter().any(|b| b.holds && b.premise == *c);
    let mut truths = Vec::new();
    for &house in &kraken.fish.base {
        let mut places = checker.rebuild(&Truth::House(house, kraken.fish.digit))?;
        places.retain(|place| !is_premise(place));
        truths.push(places);
    }
    let unproved = "the effects do not follow where no branch applies";
    require(effects.placements.is_empty() || !can_meet(geometry, &truths)?, unproved)?;
    for &victim in &effects.eliminations {
        require(!can_meet(geometry, &suppose(geometry, &truths, victim))?, unproved)?;
    }
    Ok(())
}

fn is_named(name: Name, pattern: &Forcing) -> bool {
    let root = &pattern.root;
    let has_its_root = match name {
        Name::ContradictionChain => *root == Root::Contradiction,
        Name::DigitForcingChain => *root == Root::Candidate,
        Name::CellForcingChain => matches!(root, Root::Truth(Truth::Cell(_))),
        Name::UnitForcingChain => matches!(root, Root::Truth(Truth::House(..))),
        Name::UrForcingChain => matches!(root, Root::Truth(Truth::Extras(rectangle))
            if (rectangle.why, rectangle.cores.len(), rectangle.digits().len()) == (Why::Deadly, 4, 2)),
        Name::KrakenFish => matches!(root, Root::Fish(_)),
        Name::ForcingNet => !matches!(root, Root::Truth(Truth::Extras(_)) | Root::Fish(_)),
    };
    let forces_something = pattern.inferences().any(|inference| !inference.left.is_empty());
    has_its_root && forces_something && pattern.is_net() == (name == Name::ForcingNet)
}
