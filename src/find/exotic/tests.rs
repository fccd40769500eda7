mod odd_loops;
mod twins;

use crate::catalogue::Engine;
use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::find::{Aim, Finder};
use crate::generate::{Random, Symmetry};
use crate::grid::{Cell, House, Position};
use crate::step::exotic::Exotic;
use crate::step::{Effects, Pattern, Step};
use crate::testing::{after_basics, exercise, exercise_on, instances, position};

/// Published puzzles, and what their patterns remove once the basics are exhausted.
const PUBLISHED: [(Technique, &str, &str); 10] = [
    // Easter Monster, posted by JPF.
    (
        SkLoop,
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
        "r1c3<>7 r2c5<>38 r2c6<>8 r3c1<>2 r5c2<>48 r5c8<>39 r7c3<>1 r8c4<>5 r8c5<>4 r9c1<>6",
    ),
    // From SudokuWiki: links of one and three digits.
    (
        SkLoop,
        "1...2...3.4.....5...6...7.....5.6...8...9...1...3.......7...6...5.....9.2...3...8",
        "r1c4<>8 r1c6<>8 r2c3<>9 r2c7<>9 r3c2<>9 r3c8<>4 r4c1<>3 r4c9<>2 r6c9<>2 r7c2<>9 r7c8<>4 r8c3<>4 r8c7<>4 r9c4<>1 r9c6<>1",
    ),
    // From SudokuWiki: filled cells in the loop.
    (
        SkLoop,
        "2.......4.8.5...7...1.2.3.....7...9.....6.....7...8.....3...1...9...7.5.4....1..2",
        "r2c5<>9 r2c6<>69 r4c2<>56 r5c2<>5 r5c8<>8 r6c8<>6 r8c4<>6 r8c5<>8",
    ),
    // Golden Nugget, posted by tarek.
    (
        Exocet,
        ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
        "r7c9<>3",
    ),
    // David Filmer's Unsolvable #165.
    (
        DoubleExocet,
        ".9.....3.2..........3.1.9.7..6..........6.37....1.8..6..8.3...1..7.8...3...4...5.",
        "r4c1<>459 r4c2<>245 r4c5<>7 r4c9<>8 r5c3<>1 r5c9<>2459 r6c5<>2459",
    ),
    // Loki, by Philip Newman.
    (
        Tridagon,
        "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..",
        "r8c8<>357",
    ),
    // Triple Laser, by Qinlux.
    (
        Fireworks,
        ".45.........1...7.8...23......9.71........3...8.4.6.2...3.....5.7.8....6......9..",
        "r1c1<>679 r1c9<>89 r2c7<>2 r3c8<>1 r9c9<>47",
    ),
    // Cobra Roll, from SudokuWiki: a quad.
    (
        Fireworks,
        "..23..5...1..4..9....5....6.76......8...2..4.9.....8.3.....5..2.....6.1....87....",
        "r4c1<>5 r4c6<>189 r6c4<>4 r7c3<>1 r8c2<>2 r9c1<>3456 r9c6<>9",
    ),
    // From David P. Bird's account.
    (
        MultiSectorLockedSet,
        "1......8......92....6.3...52....8.....5.7.....6.5....4..47...........91..3..6...7",
        "r1c6<>2 r2c1<>8 r3c2<>47 r3c4<>4 r4c7<>1 r4c8<>9 r5c2<>4 r5c4<>346 r5c9<>36 r6c3<>37 r7c2<>5 r7c5<>5 r7c9<>36 r8c1<>8 r8c6<>2",
    ),
    // Nils Leder's original.
    (
        TwinnedXyChains,
        ".8.4.2.......65..16..1......7....3...582..97.3.......28...1...35.......9...9.748.",
        "r1c1<>1 r1c5<>3 r1c9<>6 r3c5<>3 r4c1<>1 r4c9<>6 r5c6<>4 r8c5<>3 r9c2<>2 r9c3<>2",
    ),
];

fn published() -> impl Iterator<Item = (Position, Step)> {
    PUBLISHED.into_iter().map(|(technique, puzzle, _)| {
        let position = after_basics(&position(puzzle));
        let step = Finder::new(&position, false).first(technique).unwrap();
        (position, step)
    })
}

#[test]
fn an_aimed_search_finds_a_pattern_by_its_effects() {
    for (position, step) in published() {
        let aim = Aim { wanted: step.effects.clone(), within: Some(step.effects.clone()) };
        let found = Finder::new(&position, false).aimed(step.technique, &aim).steps;
        assert_eq!(found.len(), 1, "{step:?}");
        check(&position, &found[0]).unwrap();
    }
}

#[test]
fn published_patterns_are_found_however_the_grid_is_turned() {
    for (index, (technique, puzzle, effects)) in (0..).zip(PUBLISHED) {
        let position = after_basics(&position(puzzle));
        let effects = Effects::parse(effects, position.geometry()).unwrap();
        let symmetry = Symmetry::random(&mut Random::new(3, index));
        let moved = (symmetry.position(&position), symmetry.effects(&effects));
        for (position, effects) in [(position, effects), moved] {
            let steps = instances(&position, technique);
            for victim in effects.eliminations {
                let removes = |step: &Step| step.effects.eliminations.contains(&victim);
                assert!(steps.iter().any(removes), "{victim:?} in {position:?}");
            }
        }
    }
}

#[test]
fn each_is_found_proved_and_symmetric() {
    let tested_apart = [Guardians, ReverseBug, SymmetricalPlacement];
    let family = Technique::all().filter(|technique| technique.engine() == Engine::Exotic);
    for technique in family.filter(|technique| !tested_apart.contains(technique)) {
        // Generated puzzles seldom have these patterns, but what they do have must be sound.
        exercise(technique, if technique == MultiSectorLockedSet { 67 } else { 3 });
        let puzzles = PUBLISHED.iter().filter(|example| example.0 == technique);
        let known: Vec<_> = puzzles.map(|example| after_basics(&position(example.1))).collect();
        assert!(exercise_on(technique, &known) > 0, "{technique:?}");
    }
}

#[test]
fn a_pattern_has_one_name() {
    for (position, step) in published() {
        for (technique, ..) in PUBLISHED {
            let renamed = Step { technique, ..step.clone() };
            let is_also = technique == MultiSectorLockedSet && step.technique == TwinnedXyChains;
            assert_eq!(check(&position, &renamed).is_ok(), technique == step.technique || is_also);
        }
    }
}

#[test]
fn a_damaged_pattern_is_refused() {
    let nowhere = Cell::new(200);
    for (position, step) in published() {
        for damage in 0..3 {
            let mut mutant = step.clone();
            let Pattern::Exotic(pattern) = &mut mutant.pattern else {
                panic!("{step:?}");
            };
            match (pattern, damage) {
                (Exotic::Locked(set), 0) => drop(set.links.pop()),
                (Exotic::Locked(set), 1) => set.cells.remove(set.cells.first().unwrap()),
                (Exotic::Locked(set), _) => set.links[0].0 = House::new(99),
                (Exotic::Fireworks(set), 0) => set.wings[0] = set.wings[1],
                (Exotic::Fireworks(set), 1) => {
                    set.hubs[0].1 = position.geometry().digits() - set.hubs[0].1
                }
                (Exotic::Fireworks(set), _) => set.hubs[0].0 = nowhere,
                (Exotic::Tridagon(set), 0) => drop(set.cores.pop()),
                (Exotic::Tridagon(set), 1) => set.cores[0].0 = Cell::new(0),
                (Exotic::Tridagon(set), _) => set.cores[0].0 = nowhere,
                (Exotic::Exocets(all), 0) => all[0].covers[0].1.clear(),
                (Exotic::Exocets(all), 1) => {
                    all[0].targets[0] = all[0].companions(position.geometry()).first().unwrap()
                }
                (Exotic::Exocets(all), _) => all[0].targets[0] = nowhere,
                (Exotic::Guardians(_) | Exotic::ReverseBug(_) | Exotic::Symmetry(_), _) => {
                    panic!("not among the published patterns: {step:?}")
                }
            }
            assert!(check(&position, &mutant).is_err(), "{mutant:?}");
        }
    }
}

#[test]
fn look_alikes_do_not_fire() {
    // A tridagon by Philip Newman whose two guardians give only a strong link.
    let two_guardians =
        "........1....12.3..13.45....34...16.1.74.63.886..31..4.81.6...33.61.48.747....61.";
    for (technique, puzzle) in [(Tridagon, two_guardians), (Exocet, PUBLISHED[0].1)] {
        assert_eq!(instances(&after_basics(&position(puzzle)), technique), []);
    }
}
