//! Why a real pattern stops short of a tempting conclusion.

use super::look_alike::{LookAlike, extent};
use crate::explain::sketch::LinkRole;
use crate::grid::{Candidate, CellSet, Geometry, Position};
use crate::messages::{Message, Words, message};
use crate::step::basics::Basic;
use crate::step::chain::{Chain, Closure};
use crate::step::colouring::{Colouring, Rule};
use crate::step::{Effects, Pattern, Step};

/// Why the pattern does not remove the victim.
struct Shortfall {
    why: Message,
    /// The candidates of the pattern that leave the victim alone.
    spoilers: Vec<Candidate>,
}

impl From<Message> for Shortfall {
    fn from(why: Message) -> Self {
        Self { why, spoilers: Vec::new() }
    }
}

pub(super) fn explain(
    words: Words,
    position: &Position,
    step: &Step,
    tempting: &Effects,
) -> LookAlike {
    let geometry = words.geometry;
    let mut explanation = crate::explain::explain(words.messages, position, step);
    let beyond = tempting.eliminations.iter().find(|c| !step.effects.eliminations.contains(c));
    let shortfall = beyond.and_then(|&victim| match &step.pattern {
        Pattern::Chain(chain) => of_chain(geometry, chain, victim),
        Pattern::Colouring(colouring) => of_colouring(geometry, colouring, victim),
        Pattern::Basic(Basic::NakedSubset { .. } | Basic::Intersection { .. }) => {
            unseen(geometry, step.candidates(position), victim)
        }
        Pattern::Basic(
            Basic::NakedSingle { .. } | Basic::HiddenSingle { .. } | Basic::HiddenSubset { .. },
        )
        | Pattern::Fish(_)
        | Pattern::Templates(_)
        | Pattern::Sets(_)
        | Pattern::Uniqueness(_)
        | Pattern::Exotic(_)
        | Pattern::Forcing(_)
        | Pattern::Nested(_)
        | Pattern::Killer(_)
        | Pattern::Leftovers(_)
        | Pattern::Guess(_) => {
            // The candidates that a real victim must see are those that its sight lines come from.
            let lines = explanation.sketch.links.iter().filter(|link| link.role == LinkRole::Sight);
            unseen(geometry, lines.flat_map(|link| link.from.clone()).collect(), victim)
        }
    });
    let Shortfall { why, spoilers } =
        shortfall.unwrap_or_else(|| message!("near-miss-too-far").into());
    let fault = words.paragraph([why, message!("near-miss-proves-only", result = &step.effects)]);
    explanation.sketch.proved = step.effects.clone();
    let look_alike = LookAlike::new(explanation, extent(position, step), fault);
    look_alike.spoiled_by(words, message!("near-miss-legend-out-of-sight"), spoilers)
}

/// Those of `sources` that have the victim's digit and are out of its sight.
fn unseen(
    geometry: &Geometry,
    mut sources: Vec<Candidate>,
    victim: Candidate,
) -> Option<Shortfall> {
    sources.retain(|&c| c.digit == victim.digit && c != victim && !geometry.conflict(c, victim));
    let cells: CellSet = sources.iter().map(|source| source.cell).collect();
    let why = message!("near-miss-unseen", victim, cells);
    (!sources.is_empty()).then_some(Shortfall { why, spoilers: sources })
}

fn of_chain(geometry: &Geometry, chain: &Chain, victim: Candidate) -> Option<Shortfall> {
    let [first, last] = chain.ends();
    let broken_at = |cells: CellSet| Some(message!("near-miss-loop-broken", cells).into());
    match chain.closure {
        Closure::Through(own) => broken_at(CellSet::of(own.cell)),
        Closure::Meeting => broken_at(first.cells()),
        Closure::Continuous => Some(message!("near-miss-loop-misses", victim).into()),
        Closure::Paired => {
            let pairs = chain.links.iter().filter(|link| link.from.cells() == link.to.cells());
            let pairs: CellSet = pairs.flat_map(|link| link.from.cells()).collect();
            let seen = pairs & geometry.peers(victim.cell);
            if seen.len() < 2 || !chain.digits().contains(victim.digit) {
                let ends = (first.cells() | last.cells()).candidates(victim.digit);
                let ends = ends.filter(|end| chain.digits().contains(end.digit));
                return unseen(geometry, ends.collect(), victim);
            }
            let other_digit = chain.digits().without(victim.digit).first()?;
            Some(Shortfall {
                why: message!("near-miss-even-steps", victim, seen),
                spoilers: seen.candidates(other_digit).collect(),
            })
        }
        Closure::Open => {
            let ends = [&first.0[..], &last.0].concat();
            unseen(geometry, ends.clone(), victim).or_else(|| {
                let end =
                    *ends.iter().find(|&&end| end != victim && !geometry.conflict(end, victim))?;
                let why = message!("near-miss-other-digit-at-end", ends, end, victim);
                Some(Shortfall { why, spoilers: vec![end] })
            })
        }
    }
}

/// One of two colours is true, and one of those two does not rule out the victim. No spoiler is
/// marked, as its mark would hide the colour that the reason names.
fn of_colouring(geometry: &Geometry, pattern: &Colouring, victim: Candidate) -> Option<Shortfall> {
    // Each of the two: its cluster, its colour there, and the key by which messages know the cluster.
    let colours = match (&pattern.rule, pattern.second()) {
        (Rule::Bridge { ends, .. }, Some(second)) => {
            [(&pattern.cluster, ends[0], "first"), (second, ends[1], "second")].map(
                |(cluster, end, key)| {
                    (cluster, usize::from(cluster.colours()[0].contains(&end)), key)
                },
            )
        }
        (_, Some(_)) => return None,
        (_, None) => [0, 1].map(|colour| (&pattern.cluster, colour, "only")),
    };
    colours.into_iter().find_map(|(cluster, index, key)| {
        let (members, colour) = (&cluster.colours()[index], ["solid", "hollow"][index]);
        if members.iter().any(|&member| geometry.conflict(member, victim)) {
            return None;
        }
        Some(Shortfall::from(match members.contains(&victim) {
            true => message!("near-miss-coloured-itself", victim, colour),
            false => message!("near-miss-colour-misses", victim, colour, cluster = key),
        }))
    })
}
