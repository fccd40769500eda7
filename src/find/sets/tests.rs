use crate::brute;
use crate::catalogue::Engine;
use crate::catalogue::Technique::{self, *};
use crate::check::check;
use crate::eureka;
use crate::explain::explain;
use crate::find::Finder;
use crate::grid::{Cell, CellSet, Position};
use crate::messages::Messages;
use crate::step::sets::Sets;
use crate::step::{Pattern, Step};
use crate::testing::{after_basics, exercise, instances, position, positions, sample};

fn family() -> impl Iterator<Item = Technique> {
    Technique::all().filter(|technique| technique.engine() == Engine::Sets)
}

/// The patterns of a technique in some of the sample positions, each proved.
fn patterns(
    technique: Technique,
    stride: usize,
) -> impl Iterator<Item = (&'static Position, Sets)> {
    positions().iter().step_by(stride).flat_map(move |position| {
        let steps = instances(position, technique).into_iter();
        steps.map(move |step| match step.pattern {
            Pattern::Sets(pattern) => (position, pattern),
            other => panic!("{other:?}"),
        })
    })
}

#[test]
fn wings_are_proved_and_true() {
    for technique in [XyWing, XyzWing, WxyzWing, VwxyzWing] {
        assert!(exercise(technique, 3) > 0, "{technique:?}");
    }
}

#[test]
fn almost_locked_sets_are_proved_and_true() {
    for technique in [AlsXz, AlsXyWing, AlsXyChain, DeathBlossom, AlignedPairExclusion] {
        assert!(exercise(technique, 41) > 0, "{technique:?}");
    }
    assert!(exercise(SueDeCoq, 3) > 0);
}

#[test]
fn the_wider_forms_are_found() {
    let overlap = |pattern: &Sets| {
        let sets = pattern.parts().1;
        sets.iter().any(|&a| sets.iter().any(|&b| a != b && a.intersects(b)))
    };
    assert!(patterns(AlsXz, 7).any(|(_, found)| matches!(found, Sets::DoublyLinked { .. })));
    assert!(patterns(AlsXyWing, 7).any(|(_, found)| overlap(&found)));
    assert!(patterns(DeathBlossom, 7).any(|(_, found)| overlap(&found)));
    assert!(patterns(SueDeCoq, 1).any(|(position, found)| {
        let digits = found.parts().1.into_iter().map(|set| position.marks_in(set));
        digits.reduce(|all, digits| all | digits) != Some(position.marks_in(found.parts().1[0]))
    }));
    assert!(patterns(AlignedPairExclusion, 7).any(|(position, found)| {
        let pair = found.parts().0;
        !position.geometry().sees(pair[0], pair[1])
    }));
}

#[test]
fn a_published_aligned_pair_is_found() {
    // From SudokuWiki.
    let position = after_basics(&position(
        ".9.....4..3..4.7.....67...32..9..5.6..6...1..1.4..8..77...91.....9.3..5..6.....7.",
    ));
    let steps = instances(&position, AlignedPairExclusion);
    let text = |step: &Step| step.effects.text(position.geometry());
    assert!(steps.iter().any(|step| text(step) == "r7c3<>8"));
}

#[test]
fn a_step_has_one_name_and_needs_every_cell() {
    let instance = |technique| {
        let first = |p: Position| Some((p.clone(), Finder::new(&p, true).first(technique)?));
        positions().iter().map(after_basics).find_map(first).unwrap()
    };
    for (position, step) in family().map(instance) {
        for technique in family().filter(|&other| other != step.technique) {
            let renamed = Step { technique, ..step.clone() };
            assert!(check(&position, &renamed).is_err(), "{renamed:?}");
        }
        // The same step, where one of its cells could be anything.
        let mut needed = step.cells(&position);
        // If only one of the aligned cells loses candidates, its others play no part.
        let losers: CellSet = step.effects.candidates().map(|victim| victim.cell).collect();
        if matches!(step.technique, AlignedPairExclusion | AlignedTripletExclusion)
            && losers.len() == 1
        {
            needed -= losers;
        }
        for cell in needed {
            let mut spoiled = Position::empty(position.geometry().clone());
            for other in position.open().without(cell) {
                spoiled.restrict(other, position.marks(other));
            }
            assert!(check(&spoiled, &step).is_err(), "{step:?}");
        }
    }
}

#[test]
fn a_wrong_link_or_a_cell_off_the_grid_is_refused() {
    let (position, step) = sample(AlsXyWing);
    let Pattern::Sets(Sets::Chain { sets, links }) = step.pattern.clone() else {
        panic!("{step:?}");
    };
    let outside = [&sets[..2], &[CellSet::of(Cell::new(200))]].concat();
    for (sets, links) in [
        (sets.clone(), vec![links[1], links[1]]),
        (sets.clone(), vec![links[0]]),
        (Vec::new(), Vec::new()),
        (outside, links),
    ] {
        let mutant = Step::new(AlsXyWing, Sets::Chain { sets, links }, step.effects.clone());
        assert!(check(&position, &mutant).is_err(), "{mutant:?}");
    }
}

#[test]
fn eureka_notation_verifies() {
    for technique in [XyWing, XyzWing] {
        let mut count = 0;
        for position in positions() {
            for step in Finder::new(position, true).all(technique).steps {
                let notation = explain(Messages::english(), position, &step).notation;
                eureka::verify(position, &notation, false)
                    .unwrap_or_else(|fault| panic!("{notation}: {fault}"));
                count += 1;
            }
        }
        assert!(count > 0, "{technique:?}");
    }
}

/// Near misses are found by striking a true candidate, so such a position must do no harm.
#[test]
fn a_position_with_no_solution_can_be_searched_and_told() {
    let engines = [Engine::Sets, Engine::Uniqueness];
    let mut told = 0;
    for position in positions().iter().step_by(53) {
        let solution = brute::examine(position).unwrap().solution.unwrap();
        for cell in position.open().iter().step_by(9) {
            let mut broken = position.clone();
            broken.eliminate(cell.with(solution[cell.index()]));
            let finder = Finder::new(&broken, true);
            for technique in Technique::all().filter(|t| engines.contains(&t.engine())) {
                for step in finder.all(technique).steps.iter().take(3) {
                    assert!(explain(Messages::english(), &broken, step).reasons.len() > 1);
                    told += 1;
                }
            }
        }
    }
    assert!(told > 0);
}
