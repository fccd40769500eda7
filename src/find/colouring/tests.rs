use std::collections::BTreeSet;

use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::explain::explain;
use crate::grid::{House, Position};
use crate::messages::Messages;
use crate::step::colouring::{Colouring, Rule};
use crate::step::{Pattern, Step};
use crate::testing::{exercise, instances, positions};

const TECHNIQUES: [Technique; 3] = [SimpleColouring, MultiColouring, Medusa];

/// The first instance of each rule among the sample positions, by the rule's name.
fn one_of_each_rule() -> Vec<(String, &'static Position, Step)> {
    let mut found: Vec<(String, _, _)> = Vec::new();
    for position in positions().iter().step_by(3) {
        for step in TECHNIQUES.into_iter().flat_map(|technique| instances(position, technique)) {
            let rule =
                explain(Messages::english(), position, &step).role("rule").unwrap().to_owned();
            if found.iter().all(|known| known.0 != rule) {
                found.push((rule, position, step));
            }
        }
    }
    found
}

#[test]
fn each_is_found_proved_and_symmetric() {
    for technique in TECHNIQUES {
        assert!(exercise(technique, 7) > 0, "{technique:?}");
    }
}

#[test]
fn every_rule_occurs_and_is_refused_when_altered() {
    let alterations: [fn(&mut Colouring); 5] = [
        |pattern| pattern.cluster.links[0].house = Some(House::new(200)),
        |pattern| pattern.cluster.links[0].to = pattern.cluster.start,
        |pattern| pattern.cluster.links.push(pattern.cluster.links[0]),
        |pattern| pattern.cluster.links = pattern.cluster.links[1..].to_vec(),
        |pattern| {
            pattern.rule = match pattern.rule {
                Rule::Emptied { cell, colour } => Rule::Emptied { cell, colour: colour + 2 },
                _ => Rule::Clash([pattern.cluster.start, pattern.cluster.links[0].to]),
            }
        },
    ];
    let found = one_of_each_rule();
    let rules: BTreeSet<_> = found.iter().map(|(rule, ..)| rule.as_str()).collect();
    let expected = [
        "colour trap",
        "colour wrap",
        "rule 1",
        "rule 2",
        "rule 3",
        "rule 4",
        "rule 5",
        "rule 6",
        "type 1",
        "type 2",
    ];
    assert_eq!(rules, expected.into());
    for (_, position, step) in found {
        let Pattern::Colouring(pattern) = &step.pattern else {
            panic!("{step:?} is not colouring");
        };
        for technique in Technique::all().filter(|&other| other != step.technique) {
            assert!(
                check(position, &Step { technique, ..step.clone() }).is_err(),
                "{technique:?}: {step:?}"
            );
        }
        for (index, alter) in alterations.into_iter().enumerate() {
            let mut mutant = pattern.clone();
            alter(&mut mutant);
            // A cluster can spare a link from which nothing else hangs.
            let is_leaf =
                pattern.cluster.links.iter().all(|link| link.from != pattern.cluster.links[0].to);
            let mutant = Step::new(step.technique, mutant, step.effects.clone());
            assert!(check(position, &mutant).is_err() || index == 3 && is_leaf, "{mutant:?}");
        }
    }
}
