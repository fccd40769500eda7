//! Why a real pattern stops short of a tempting conclusion.

use super::{Parts, extent, spoil};
use crate::explain::explain;
use crate::explain::sketch::LinkRole;
use crate::explain::words::{Words, a, list};
use crate::grid::{Candidate, CellSet, Position};
use crate::messages::Messages;
use crate::step::basics::Basic;
use crate::step::chain::{Chain, Closure};
use crate::step::colouring::{Colouring, Rule};
use crate::step::{Effects, Pattern, Step};

/// The condition that fails, and the candidates that leave the victim alone.
type Why = (String, Vec<Candidate>);

pub(super) fn tell(position: &Position, step: &Step, tempting: &Effects) -> Parts {
    let w = Words(position.geometry());
    let mut told = explain(Messages::english(), position, step);
    let beyond = tempting.eliminations.iter().find(|c| !step.effects.eliminations.contains(c));
    let why = beyond.and_then(|&victim| match &step.pattern {
        Pattern::Chain(chain) => of_chain(w, chain, victim),
        Pattern::Colouring(colouring) => of_colouring(w, colouring, victim),
        Pattern::Basic(Basic::NakedSubset { .. } | Basic::Intersection { .. }) => {
            unseen(w, step.candidates(position), victim)
        }
        _ => {
            // The candidates that a real victim must see are those that its sight lines come from.
            let lines = told.sketch.links.iter().filter(|link| link.role == LinkRole::Sight);
            unseen(w, lines.flat_map(|link| link.from.clone()).collect(), victim)
        }
    });
    let (why, spoilers) = why.unwrap_or(("it does not reach so far".into(), Vec::new()));
    let text = format!("But {why}. The pattern proves only that {}.", w.effects(&step.effects));
    let fault = spoil(&mut told, "does not rule out the tempting one", spoilers, text);
    told.sketch.proved = step.effects.clone();
    (told, extent(position, step), fault)
}

fn cells(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

/// Those of `sources` that have the victim's digit and are out of its sight.
fn unseen(w: Words, mut sources: Vec<Candidate>, victim: Candidate) -> Option<Why> {
    sources.retain(|&c| c.digit == victim.digit && c != victim && !w.0.conflict(c, victim));
    let (name, places) = (w.cell(victim.cell), cells(&sources));
    let there = if places.len() == 1 { "that cell" } else { "one of those" };
    let text = format!(
        "{name} does not see {}, so {} in {there} would not rule it out",
        w.cells_or(places),
        a(victim.digit)
    );
    (!sources.is_empty()).then_some((text, sources))
}

fn of_chain(w: Words, chain: &Chain, victim: Candidate) -> Option<Why> {
    let ([first, last], name) = (chain.ends(), w.candidate(victim));
    let broken = |at: CellSet| {
        let text = format!(
            "the links stop alternating at {}, so the loop is not continuous, and its weak links clear nothing",
            w.cells(at)
        );
        Some((text, Vec::new()))
    };
    match chain.closure {
        Closure::Through(own) => broken(CellSet::of(own.cell)),
        Closure::Meeting => broken(first.cells()),
        Closure::Continuous => {
            Some((format!("no weak link of the loop rules out {name} from both ends"), Vec::new()))
        }
        Closure::Paired => {
            let pairs = chain.links.iter().filter(|link| link.from.cells() == link.to.cells());
            let pairs: CellSet = pairs.flat_map(|link| link.from.cells()).collect();
            let seen = pairs & w.0.peers(victim.cell);
            if seen.len() < 2 || !chain.digits().contains(victim.digit) {
                let ends = (first.cells() | last.cells()).candidates(victim.digit);
                let ends = ends.filter(|end| chain.digits().contains(end.digit));
                return unseen(w, ends.collect(), victim);
            }
            let text = format!(
                "the cells that {} sees, {}, are an even number of steps apart, so they hold the same digit and rule out only that one",
                w.cell(victim.cell),
                w.cells(seen)
            );
            Some((text, seen.candidates(chain.digits().without(victim.digit).first()?).collect()))
        }
        Closure::Open => {
            let ends = [&first.0[..], &last.0].concat();
            unseen(w, ends.clone(), victim).or_else(|| {
                let idle = ends.iter().find(|&&end| end != victim && !w.0.conflict(end, victim))?;
                let names: Vec<_> = ends.iter().map(|&end| w.candidate(end)).collect();
                let text = format!(
                    "either end may be the true one: {}. Being another digit in another cell, {} does not rule out {name}",
                    list(&names, "or"),
                    w.candidate(*idle)
                );
                Some((text, vec![*idle]))
            })
        }
    }
}

/// Of two colours, one is true. One of them has nothing against the victim.
fn of_colouring(w: Words, pattern: &Colouring, victim: Candidate) -> Option<Why> {
    let cases = match (&pattern.rule, pattern.second()) {
        (Rule::Bridge { ends, .. }, Some(second)) => [
            (&pattern.cluster, ends[0], "the first cluster’s"),
            (second, ends[1], "the second cluster’s"),
        ]
        .map(|(cluster, end, owner)| {
            (cluster, usize::from(cluster.colours()[0].contains(&end)), owner)
        }),
        (_, Some(_)) => return None,
        _ => [0, 1].map(|colour| (&pattern.cluster, colour, "the")),
    };
    let rivals = match pattern.rule {
        Rule::Bridge { .. } => "the two colours opposite the bridge",
        _ => "the two colours",
    };
    cases.into_iter().find_map(|(cluster, colour, owner)| {
        let (members, name) = (&cluster.colours()[colour], ["solid", "hollow"][colour]);
        let target = w.candidate(victim);
        let text = if members.contains(&victim) {
            format!("{target} is {name} itself, and nothing shows that colour to be false")
        } else {
            format!("{target} goes only if {rivals} both rule it out, and no candidate of {owner} {name} colour does")
        };
        // A starburst would hide the colour that the reason names.
        (!members.iter().any(|&member| w.0.conflict(member, victim))).then_some((text, Vec::new()))
    })
}
