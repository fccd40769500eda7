use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::explain::explain;
use crate::find::Finder;
use crate::grid::{Cell, Position, Variant};
use crate::messages::Messages;
use crate::step::forcing::{Forcing, Inference};
use crate::step::{Pattern, Step};
use crate::testing::{after_basics, exercise, instances, positions};
use crate::{brute, generate};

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
    fn longest(pattern: &mut Forcing) -> &mut Vec<Inference> {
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
            let renamed = Step { technique, ..step.clone() };
            assert_eq!(check(position, &renamed).is_ok(), technique == found);
        }
    }
}

/// A generated puzzle that the basics leave far from solved.
fn stuck(variant: Variant) -> Position {
    let mut positions = (0..).map(|index| after_basics(&generate::puzzle(variant, 5, index)));
    positions.find(|position| position.open().len() > 30).unwrap()
}

#[test]
fn chains_and_nets_hold_on_variants() {
    for variant in [Variant::X, Variant::Jigsaw, Variant::Killer] {
        let position = stuck(variant);
        let count: usize =
            TECHNIQUES.iter().map(|&technique| instances(&position, technique).len()).sum();
        assert!(count > 0, "{variant:?}");
    }
}

#[test]
fn a_position_with_no_solution_can_be_searched_and_explained() {
    let mut position = stuck(Variant::Classic);
    let solution = brute::examine(&position).unwrap().solution.unwrap();
    let cell = position.open().first().unwrap();
    position.eliminate(cell.with(solution[cell.index()]));
    let finder = Finder::new(&position, true);
    let steps: Vec<_> =
        TECHNIQUES.iter().flat_map(|&technique| finder.all(technique).steps).collect();
    assert!(steps.iter().any(|step| !step.effects.agree_with(&solution)));
    assert!(
        steps.iter().all(|step| explain(Messages::english(), &position, step).reasons.len() > 1)
    );
}
