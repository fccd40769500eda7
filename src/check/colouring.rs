//! The shapes of colouring.

use super::{Checker, Flaw, MISNAMED, TOO_SMALL, require};
use crate::catalogue::ColouringTechnique as Name;
use crate::grid::{Candidate, CellSet};
use crate::step::Effects;
use crate::step::colouring::{Cluster, Colouring, Rule};

type Colours = [Vec<Candidate>; 2];

pub(super) fn check(checker: &Checker, name: Name, pattern: &Colouring) -> Result<(), Flaw> {
    let colours = check_cluster(checker, &pattern.cluster)?;
    let others = match pattern.second() {
        Some(second) => check_cluster(checker, second)?,
        None => Colours::default(),
    };
    let mut coloured = [colours.concat(), others.concat()].concat();
    let (count, digit) = (coloured.len(), pattern.cluster.start.digit);
    coloured.sort_unstable();
    coloured.dedup();
    require(coloured.len() == count, "a candidate is coloured twice")?;
    checker.prove_by_truths()?;

    let one_digit = coloured.iter().all(|candidate| candidate.digit == digit);
    let named = match name {
        Name::SimpleColouring => {
            one_digit && matches!(pattern.rule, Rule::Clash(_) | Rule::SeesBoth)
        }
        Name::MultiColouring => one_digit && pattern.second().is_some(),
        Name::Medusa => !one_digit && pattern.second().is_none(),
    };
    require(named, MISNAMED)?;
    // One link alone is an intersection.
    require(coloured.len() > 2, TOO_SMALL)?;
    require(
        rule_applies(checker, &pattern.rule, &colours, &others),
        "the colours do not show what the rule says",
    )
}

/// Each link is exactly one truth, and hangs from a candidate already coloured.
fn check_cluster(checker: &Checker, cluster: &Cluster) -> Result<Colours, Flaw> {
    require(!cluster.links.is_empty(), "a cluster has no links")?;
    let mut reached = vec![cluster.start];
    for link in &cluster.links {
        let ends = checker.rebuild(&link.truth())?;
        require(
            ends == [link.from, link.to] || ends == [link.to, link.from],
            "a link is not a conjugate pair or a bivalue cell",
        )?;
        require(reached.contains(&link.from), "a cluster is not connected")?;
        reached.push(link.to);
    }
    Ok(cluster.colours())
}

fn rule_applies(checker: &Checker, rule: &Rule, colours: &Colours, others: &Colours) -> bool {
    let Checker { position, geometry, step } = checker;
    let sees = |candidate: Candidate, colour: &[Candidate]| {
        colour.iter().any(|c| c.digit == candidate.digit && geometry.sees(c.cell, candidate.cell))
    };
    let shares = |candidate: Candidate, colour: &[Candidate]| {
        colour.iter().any(|c| c.cell == candidate.cell)
    };
    let colour_in = |colours: &Colours, candidate: &Candidate| {
        colours.iter().position(|colour| colour.contains(candidate))
    };
    let each_victim = |test: &dyn Fn(Candidate) -> bool| {
        let is_uncoloured =
            |victim: &Candidate| colour_in(colours, victim).or(colour_in(others, victim)).is_none();
        step.effects.placements.is_empty()
            && step.effects.eliminations.iter().all(|victim| is_uncoloured(victim) && test(*victim))
    };
    // The effects remove the whole colour. Medusa also places the other one.
    let removes_colour = |colour: usize| {
        let placed = if step.technique == Name::Medusa.into() {
            colours[1 - colour].clone()
        } else {
            Vec::new()
        };
        step.effects == Effects::new(placed, colours[colour].clone())
    };
    let [first, second] = colours;
    match rule {
        Rule::Clash([a, b]) => colour_in(colours, a).is_some_and(|colour| {
            colours[colour].contains(b) && geometry.conflict(*a, *b) && removes_colour(colour)
        }),
        Rule::BothInCell => each_victim(&|victim| shares(victim, first) && shares(victim, second)),
        Rule::SeesBoth => each_victim(&|victim| sees(victim, first) && sees(victim, second)),
        Rule::SeesOne => each_victim(&|victim| {
            sees(victim, first) && shares(victim, second)
                || sees(victim, second) && shares(victim, first)
        }),
        &Rule::Emptied { cell, colour } => {
            let is_ruled_out = |c| sees(c, &colours[colour]) && colour_in(colours, &c).is_none();
            colour < 2
                && position.candidates_in(CellSet::of(cell)).all(is_ruled_out)
                && removes_colour(colour)
        }
        Rule::Bridge { ends: [near, far], .. } => {
            colour_in(colours, near).zip(colour_in(others, far)).is_some_and(|(ours, theirs)| {
                sees(*near, &[*far])
                    && each_victim(&|victim| {
                        sees(victim, &colours[1 - ours]) && sees(victim, &others[1 - theirs])
                    })
            })
        }
        &Rule::Pincer { colour, .. } => {
            colour < 2
                && others.iter().all(|theirs| colours[colour].iter().any(|&c| sees(c, theirs)))
                && removes_colour(colour)
        }
    }
}
