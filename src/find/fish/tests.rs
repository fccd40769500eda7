use std::collections::BTreeSet;

use crate::catalogue::{Engine, Technique, Technique::*};
use crate::check::check;
use crate::explain::explain;
use crate::find::Finder;
use crate::generate;
use crate::grid::{House, Position, Variant};
use crate::messages::Messages;
use crate::step::fish::Fish;
use crate::step::{Effects, Pattern, Step};
use crate::testing::{exercise, exercise_on, instances, position, positions};

/// As set, with no candidate struck, it has fish of most kinds on the digit 8.
const MANY_FISH: &str =
    "....28......4.......1....6...536.8....9..4.....2...1..8.49...2..26..3..5......97.";
const WHALE: &str =
    "....8.2.36....98.....1..5..12..6.....4...3......8.5.91........7.1..7....8.42.1...";
const LEVIATHAN: &str =
    ".7683...5...5..1....46.13..........1...4......3.9.8.6...3...9...9..245.....7...1.";
const CANNIBAL: &str =
    "...........4..9.73...85..9.2.6.3.7.......7.....9.1.524.....1.526........5.29...8.";
const ENDO_FIN: &str =
    "....7158...79......6...4.....4.....1......29..8.6.54.......7...6...1..2...24...78";

const EXAMPLES: [(&str, Technique, &str); 12] = [
    (MANY_FISH, Jellyfish, "(8)r3569/c2459 => r2c29,r8c45<>8"),
    (MANY_FISH, Squirmbag, "(9)c25689/r12346 => r123c1<>9"),
    (WHALE, Whale, "(7)c134678/r123456 => r1236c2<>7"),
    (LEVIATHAN, Leviathan, "(2)r1235679/c1236789 => r4c123678<>2"),
    (CANNIBAL, FinnedJellyfish, "(7)c3459/r1789 fr3c3 => r1c12<>7"),
    (MANY_FISH, SashimiJellyfish, "(8)r3568/c2458 fr3c9 => r2c8<>8"),
    (MANY_FISH, SiameseFish, "(8)r3568/c2459 fr8c8 + (8)r3568/c2458 fr3c9 => r2c8,r9c9<>8"),
    (CANNIBAL, FrankenXWing, "(3)c78/r5b9 => r5c123<>3"),
    (CANNIBAL, FrankenJellyfish, "(3)c78b78/r5789 => r5c123<>3"),
    (CANNIBAL, FinnedFrankenSwordfish, "(7)r136/c12b1 fr1c45 => r1c12<>7"),
    (ENDO_FIN, FinnedFrankenSwordfish, "(4)r18b7/c129 efr8c2 => r2c2<>4"),
    (MANY_FISH, MutantFish, "(8)r3569c8/c245b39 => r2c29,r8c45<>8"),
];

fn fish_techniques() -> impl Iterator<Item = Technique> {
    Technique::all().filter(|technique| technique.engine() == Engine::Fish)
}

fn examples() -> impl Iterator<Item = (Position, Step, Fish)> {
    EXAMPLES.into_iter().map(|(puzzle, technique, notation)| {
        let position = position(puzzle);
        let step = instances(&position, technique)
            .into_iter()
            .find(|step| explain(Messages::english(), &position, step).notation == notation);
        let step = step.unwrap_or_else(|| panic!("no {notation}"));
        let Pattern::Fish(fish) = step.pattern.clone() else {
            panic!("{step:?} is not a fish");
        };
        (position, step, fish)
    })
}

#[test]
fn each_is_found_proved_and_symmetric() {
    for technique in fish_techniques() {
        let stride = if technique == FinnedMutantFish { 41 } else { 5 };
        let puzzles = EXAMPLES.iter().filter(|example| example.1 == technique);
        let known: Vec<_> = puzzles.map(|example| position(example.0)).collect();
        assert!(exercise(technique, stride) + exercise_on(technique, &known) > 0, "{technique:?}");
    }
}

#[test]
fn a_fish_has_one_name() {
    for (position, step, _) in examples() {
        for technique in Technique::all().filter(|&other| other != step.technique) {
            let renamed = Step { technique, ..step.clone() };
            assert!(check(&position, &renamed).is_err(), "{renamed:?}");
        }
    }
}

#[test]
fn altered_fish_are_refused() {
    let alterations: [fn(&mut Fish); 6] = [
        |fish| fish.base.truncate(1),
        |fish| fish.base[0] = fish.base[1],
        |fish| fish.cover[0] = fish.base[0],
        |fish| fish.cover[0] = House::new(200),
        |fish| fish.cover.push(House::new(26)),
        |fish| std::mem::swap(&mut fish.base, &mut fish.cover),
    ];
    for (position, step, fish) in examples() {
        let mut mutants = vec![fish.clone(); alterations.len()];
        mutants.iter_mut().zip(alterations).for_each(|(mutant, alter)| alter(mutant));
        // A fin forgotten, and a fin invented.
        let forgotten = fish.fins.iter().map(|fin| fish.fins.without(fin));
        let invented = fish.body(&position).iter().map(|cell| fish.fins.with(cell));
        mutants.extend(forgotten.chain(invented).map(|fins| Fish { fins, ..fish.clone() }));
        for mutant in mutants {
            let mutant = Step::new(step.technique, mutant, step.effects.clone());
            assert!(check(&position, &mutant).is_err(), "{mutant:?}");
        }
    }
}

/// Every pair of houses against every other, with no pruning and no templates.
fn size_two_by_trial(position: &Position) -> Vec<(Fish, Effects)> {
    let houses: Vec<_> = position.geometry().houses().collect();
    let mut found = Vec::new();
    for digit in position.geometry().digits() {
        let open: Vec<_> = houses
            .iter()
            .copied()
            .filter(|&house| !position.places_in(house, digit).is_empty())
            .collect();
        let pairs = || {
            (0..open.len())
                .flat_map(|i| (0..i).map(move |j| (j, i)))
                .map(|(i, j)| vec![open[i], open[j]])
        };
        for (base, cover) in
            pairs().flat_map(|base| pairs().map(move |cover| (base.clone(), cover)))
        {
            let mut fish = Fish { digit, base, cover, fins: Default::default(), twin: None };
            fish.fins = (fish.places(position) - fish.covered(position)) | fish.endo_fins(position);
            let effects = Effects::eliminate(fish.victims(position).candidates(digit));
            if !effects.is_empty() {
                found.push((fish, effects));
            }
        }
    }
    found
}

#[test]
fn the_search_misses_no_fish_of_size_two() {
    let techniques = [XWing, FinnedXWing, SashimiXWing, FinnedFrankenXWing];
    let mut compared = 0;
    // With no intersection left, no fish of size two is merely a padded one.
    let has =
        |position: &Position, technique| Finder::new(position, false).first(technique).is_some();
    let is_stuck = |position: &&Position| {
        ![HiddenSingle, Pointing, Claiming].into_iter().any(|technique| has(position, technique))
    };
    for position in positions().iter().filter(is_stuck).step_by(23).take(12) {
        let tried = size_two_by_trial(position);
        for technique in techniques {
            let steps = tried
                .iter()
                .map(|(fish, effects)| Step::new(technique, fish.clone(), effects.clone()));
            let expected: BTreeSet<_> = steps
                .filter(|step| check(position, step).is_ok())
                .map(|step| step.effects)
                .collect();
            let found = instances(position, technique).into_iter().map(|step| step.effects);
            assert_eq!(found.collect::<BTreeSet<_>>(), expected, "{technique:?} in {position:?}");
            compared += expected.len();
        }
    }
    assert!(compared > 0);
}

#[test]
fn fish_hold_on_other_grids() {
    for variant in [Variant::X, Variant::Jigsaw, Variant::Samurai] {
        let puzzle = generate::puzzle(variant, 3, 0);
        let usable = fish_techniques()
            .filter(|&technique| technique.holds_on(variant) && technique != FinnedMutantFish);
        let count: usize = usable.map(|technique| instances(&puzzle, technique).len()).sum();
        assert!(count > 0, "{variant:?}");
    }
}
