//! Steps that only seem to be there, from which the hunt chooses its near misses.

use crate::catalogue::{Family, Technique};
use crate::example::{forgetting_givens, overlooking};
use crate::find::Finder;
use crate::grid::{Candidate, CellSet, Digit, Position};
use crate::step::uniqueness::{Escape, Uniqueness};
use crate::step::{Effects, Forbidden, Step, Why};

pub(super) struct LookAlike {
    /// The position as the reader takes it to be.
    pub(super) seen: Position,
    pub(super) step: Step,
    /// One of its effects that is false.
    pub(super) tempting: Effects,
    /// It breaks a rule of the technique's own, which teaches more than a stray candidate.
    pub(super) is_classic: bool,
    /// An earlier technique makes the same mistake within the same cells.
    pub(super) is_simpler: bool,
}

pub(super) fn find(
    position: &Position,
    solution: &[Digit],
    technique: Technique,
) -> Vec<LookAlike> {
    let is_true = |c: &Candidate| solution[c.cell.index()] == c.digit;
    let look_alike = |seen: &Position, step: Step, is_classic| {
        let Effects { placements, eliminations } = &step.effects;
        let tempting = match placements.iter().find(|c| !is_true(c)) {
            Some(&placed) => Effects::place(placed),
            None => Effects::eliminate([eliminations.iter().copied().find(is_true)?]),
        };
        Some(LookAlike { seen: seen.clone(), step, tempting, is_classic, is_simpler: false })
    };
    let classics = [forgetting_givens(position, technique), rectangles(position, technique)];
    let classics = classics.into_iter().flatten();
    let mut found: Vec<_> = classics.filter_map(|step| look_alike(position, step, true)).collect();
    for spoiler in position.open().iter().map(|cell| cell.with(solution[cell.index()])) {
        // A reader can overlook a third candidate, but hardly a second.
        if technique.family() != Family::Singles && position.marks(spoiler.cell).len() <= 2 {
            continue;
        }
        let (seen, mut steps) = overlooking(position, spoiler, technique);
        steps.retain(|step| !step.effects.candidates().any(|c| c == spoiler));
        let start = found.len();
        found.extend(steps.into_iter().filter_map(|step| look_alike(&seen, step, false)));
        if found.len() > start {
            mark_simpler(&seen, technique, &mut found[start..]);
            if technique.family().tries_cases() {
                break;
            }
        }
    }
    found
}

fn mark_simpler(seen: &Position, technique: Technique, misses: &mut [LookAlike]) {
    let finder = Finder::new(seen, false);
    let is_quick = |other: &Technique| {
        matches!(
            other.family(),
            Family::Subsets | Family::Fish | Family::SingleDigit | Family::Wings
        )
    };
    let earlier = Technique::all().filter(|other| *other < technique && other.in_default_order());
    let simpler: Vec<_> = earlier.filter(is_quick).flat_map(|t| finder.all(t).steps).collect();
    for miss in misses {
        let cells = miss.step.cells(seen);
        miss.is_simpler = simpler.iter().any(|step| {
            miss.tempting.candidates().all(|c| step.effects.eliminations.contains(&c))
                && step.cells(seen).is_subset(cells)
        });
    }
}

/// Rectangles of type 1, with no regard to their boxes.
fn rectangles(position: &Position, technique: Technique) -> Vec<Step> {
    let (geometry, mut steps) = (position.geometry(), Vec::new());
    let pairs = position.open().iter().filter(|&cell| position.marks(cell).len() == 2);
    for corner in pairs.filter(|_| technique == Technique::UniqueRectangle1) {
        let digits = position.marks(corner);
        let twins = geometry.peers(corner).iter().filter(|&cell| position.marks(cell) == digits);
        let twins: Vec<_> = twins.collect();
        let across = twins.iter().find(|&&cell| geometry.row(cell) == geometry.row(corner));
        let down = twins.iter().find(|&&cell| geometry.column(cell) == geometry.column(corner));
        if let (Some(&across), Some(&down)) = (across, down)
            && let Some(last) = geometry.cell_at(geometry.row(down), geometry.column(across))
            && digits.is_subset(position.marks(last))
            && position.marks(last) != digits
        {
            let cells = CellSet::from_iter([corner, across, down, last]);
            let deadly = Forbidden::uniform(Why::Deadly, cells, digits);
            let effects = Effects::eliminate(digits.iter().map(|digit| last.with(digit)));
            steps.push(Step::new(
                technique,
                Uniqueness { deadly, escape: Escape::OneCell },
                effects,
            ));
        }
    }
    steps
}
