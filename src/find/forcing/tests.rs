use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::find::Finder;
use crate::grid::{Cell, Position};
use crate::step::forcing::Forcing;
use crate::step::{Pattern, Step};
use crate::testing::{exercise, positions};

const TECHNIQUES: [Technique; 7] = [
    KrakenFish,
    ContradictionChain,
    DigitForcingChain,
    CellForcingChain,
    UnitForcingChain,
    UrForcingChain,
    ForcingNet,
];

#[test]
fn every_kind_is_found_and_proved() {
    for technique in TECHNIQUES {
        assert!(exercise(technique, 59) > 0, "{technique:?}");
    }
}

fn first_instance(technique: Technique) -> (&'static Position, Step) {
    let found = |position| Some((position, Finder::new(position, true).first(technique)?));
    positions().iter().find_map(found).unwrap()
}

#[test]
fn a_proof_with_a_gap_is_refused() {
    fn longest(pattern: &mut Forcing) -> &mut Vec<crate::step::forcing::Inference> {
        let lists = pattern.branches.iter_mut().map(|b| &mut b.inferences);
        lists.max_by_key(|list| list.len()).unwrap()
    }
    let mutations: [fn(&mut Forcing); 7] = [
        |pattern| drop(pattern.branches.pop()),
        |pattern| pattern.branches[0].holds ^= true,
        |pattern| pattern.branches[0].premise.cell = Cell::new(999),
        |pattern| drop(longest(pattern).remove(0)),
        |pattern| longest(pattern)[0].causes = vec![1],
        |pattern| longest(pattern)[0].left.clear(),
        |pattern| {
            let spare = longest(pattern)[0].clone();
            longest(pattern).insert(0, spare);
        },
    ];
    for technique in TECHNIQUES {
        let (position, step) = first_instance(technique);
        for (index, mutate) in mutations.iter().enumerate() {
            let mut mutant = step.clone();
            let Pattern::Forcing(pattern) = &mut mutant.pattern else {
                panic!("{step:?}");
            };
            mutate(pattern);
            assert!(check(position, &mutant).is_err(), "{index}: {mutant:?}");
        }
    }
}

#[test]
fn a_proof_has_one_name() {
    for found in TECHNIQUES {
        let (position, step) = first_instance(found);
        for technique in TECHNIQUES {
            let renamed = Step {
                technique,
                ..step.clone()
            };
            assert_eq!(check(position, &renamed).is_ok(), technique == found);
        }
    }
}
