//! The law of leftovers, for neighbouring rows or columns of a jigsaw.

use super::{Flow, Sink};
use crate::catalogue::Technique;
use crate::grid::{CellSet, Digit, Geometry, House, Position};
use crate::step::leftovers::{Leftovers, Rule};
use crate::step::{Effects, Shape, Step};

/// More leftovers than this on each side seldom tell anything, and are too many to follow.
const MAX_LEFTOVERS: usize = 6;

pub(super) fn find(position: &Position, sink: &mut Sink) -> Flow {
    let geometry = position.geometry();
    let mut push = |pattern: &Leftovers, rule, effects| {
        let pattern = Leftovers { rule, ..pattern.clone() };
        sink.push(Step::new(Technique::LawOfLeftovers, pattern, effects))
    };
    for pattern in comparisons(geometry) {
        let [source, target] = pattern.cells;
        let filled = |cells: CellSet, digit| (cells & position.placed(digit)).len();
        let mut barred = Vec::new();
        for digit in position.marks_in(target) {
            let places = position.places(digit) & target;
            let (needed, had) = (filled(source, digit), filled(target, digit));
            if needed > had {
                push(&pattern, Rule::Owed(digit), one_is_true(position, places, digit))?;
            } else if needed == had && !position.marks_in(source).contains(digit) {
                barred.extend(places.candidates(digit));
            }
        }
        push(&pattern, Rule::Barred, Effects::eliminate(barred))?;
    }
    Flow::Continue(())
}

/// What follows if one of these places has the digit.
fn one_is_true(position: &Position, places: CellSet, digit: Digit) -> Effects {
    if let Some(cell) = places.single() {
        return Effects::place(cell.with(digit));
    }
    let peers = places.iter().map(|cell| position.geometry().peers(cell));
    let victims = peers.fold(position.places(digit), |all, peers| all & peers);
    Effects::eliminate(victims.candidates(digit))
}

/// Each run of lines with the regions that lie mostly in it, both ways round; fewest leftovers first.
fn comparisons(geometry: &Geometry) -> Vec<Leftovers> {
    let size = geometry.size();
    let area = |houses: &[House]| {
        houses.iter().fold(CellSet::EMPTY, |all, &house| all | geometry.cells_of(house))
    };
    let mut all = Vec::new();
    // One line against one region is an intersection.
    for count in 2..size - 1 {
        // A long run from an edge has the same leftovers as the short one from the other edge.
        let margin = usize::from(2 * count > size);
        for kind in [0, size] {
            for first in kind + margin..=kind + size - count - margin {
                let lines: Vec<_> = (first..first + count).map(House::new).collect();
                let in_lines = area(&lines);
                let is_mostly_inside =
                    |&region: &House| 2 * (geometry.cells_of(region) & in_lines).len() > size;
                let regions: Vec<_> =
                    geometry.houses().skip(2 * size).filter(is_mostly_inside).collect();
                let (ours, theirs) = (in_lines - area(&regions), area(&regions) - in_lines);
                if regions.len() == count && (1..=MAX_LEFTOVERS).contains(&ours.len()) {
                    let sides = [
                        (lines.clone(), regions.clone(), [ours, theirs]),
                        (regions, lines, [theirs, ours]),
                    ];
                    for (source, target, cells) in sides {
                        let pattern = Leftovers { source, target, cells, rule: Rule::Barred };
                        all.insert(
                            all.partition_point(|other: &Leftovers| other.size() <= pattern.size()),
                            pattern,
                        );
                    }
                }
            }
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::check;
    use crate::formats;
    use crate::generate::puzzle;
    use crate::grid::Variant;
    use crate::solve::{Order, Solver};
    use crate::step::Pattern;
    use crate::testing::instances;

    /// The top three regions miss r3c2 and r3c7, which hold 9 and 6, and take r4c1 and r4c9.
    fn example() -> Position {
        let text =
            "8.7....2..6..9...7.9....6.1......1..7........3.............8.........3....4.1.2.9
            111222333111222333141222533146665553444466655447666555747888888777998998777999998";
        formats::read(text, Variant::Jigsaw).unwrap().position
    }

    #[test]
    fn a_digit_is_carried_from_one_leftover_to_the_other() {
        let position = example();
        let placed = Effects::parse("r4c1=9", position.geometry()).unwrap();
        let steps = instances(&position, Technique::LawOfLeftovers);
        assert!(steps.iter().any(|step| step.effects == placed));
    }

    #[test]
    fn each_kind_of_effect_is_found_and_proved() {
        let (order, mut counts) = (Order::named("graded").unwrap(), [0; 3]);
        for index in 0..8 {
            let start = puzzle(Variant::Jigsaw, 6, index);
            let mut solver = Solver::new(&start, &order).unwrap();
            for _ in 0..3 {
                for step in instances(solver.current(), Technique::LawOfLeftovers) {
                    let Pattern::Leftovers(pattern) = &step.pattern else { panic!("{step:?}") };
                    counts[usize::from(pattern.rule != Rule::Barred)
                        + step.effects.placements.len()] += 1;
                }
                solver.nth(3);
            }
        }
        assert!(counts.iter().all(|&count| count > 0), "{counts:?}");
    }

    #[test]
    fn sides_that_do_not_match_are_refused() {
        let position = example();
        for step in instances(&position, Technique::LawOfLeftovers) {
            let Pattern::Leftovers(pattern) = &step.pattern else { panic!("{step:?}") };
            let changes: [fn(&mut Leftovers); 6] = [
                |it| it.cells[0] = CellSet::EMPTY,
                |it| it.source.truncate(it.source.len() - 1),
                |it| it.target[0] = it.target[1],
                |it| it.target[0] = House::new(200),
                |it| std::mem::swap(&mut it.source[0], &mut it.target[0]),
                |it| std::mem::swap(&mut it.source, &mut it.target),
            ];
            for change in changes {
                let mut pattern = pattern.clone();
                change(&mut pattern);
                let mutant = Step::new(step.technique, pattern, step.effects.clone());
                assert!(check(&position, &mutant).is_err(), "{mutant:?}");
            }
        }
    }
}
