//! Puzzles of the variants.

use std::sync::Arc;

use super::{Random, classic};
use crate::brute::{self, Solution, Solutions};
use crate::grid::{Cage, Cell, CellSet, Digit, Digits, Geometry, Position, Variant};

/// A clue stays if proving the solution unique without it takes more guesses than this, so that
/// whatever is generated solves quickly. Large grids get fewer, as a guess there costs more.
fn guess_limit(variant: Variant) -> u32 {
    match variant {
        Variant::Sixteen => 4,
        Variant::Samurai => 12,
        Variant::Classic | Variant::X | Variant::Jigsaw | Variant::Killer => 300,
    }
}

/// A puzzle of a variant whose grid is always the same.
pub(super) fn on_standard_grid(variant: Variant, random: &mut Random) -> Position {
    let geometry = Geometry::standard(variant);
    let solution = full_grid(&Position::empty(geometry.clone()), random);
    minimise(geometry, &solution, random)
}

pub(super) fn jigsaw(random: &mut Random) -> Position {
    let solution = classic::full_grid(random);
    let regions = regions(&solution, random);
    minimise(Geometry::new(Variant::Jigsaw, Some(&regions), Vec::new()), &solution, random)
}

fn full_grid(empty: &Position, random: &mut Random) -> Solution {
    // A search that has made a bad early choice is quicker to restart than to finish.
    const GUESSES: u32 = 1000;
    loop {
        let mut pick = |marks: Digits| random.pick(marks);
        if let Some(solution) = brute::search(empty, 1, GUESSES, &mut pick).0.pop() {
            return solution;
        }
    }
}

fn is_quickly_proved_unique(position: &Position) -> bool {
    matches!(
        brute::solutions_within(position, guess_limit(position.geometry().variant())),
        Solutions::One(_)
    )
}

/// Takes away, in random order, each clue that the others make needless.
fn minimise(geometry: Arc<Geometry>, solution: &[Digit], random: &mut Random) -> Position {
    let mut cells: Vec<_> = geometry.cells().collect();
    random.shuffle(&mut cells);
    let mut full = Position::empty(geometry);
    cells.iter().for_each(|&cell| full.place(cell.with(solution[cell.index()])));
    let mut puzzle = full.with_givens(cells.iter().copied().collect());
    for cell in cells {
        let fewer = puzzle.clone().with_givens(puzzle.givens().without(cell)).puzzle();
        if is_quickly_proved_unique(&fewer) {
            puzzle = fewer;
        }
    }
    puzzle
}

/// Reshapes the boxes by trading cells that hold the same digit, which keeps the solution valid.
fn regions(solution: &[Digit], random: &mut Random) -> Vec<CellSet> {
    const TRADES: usize = 1500;
    let grid = Geometry::classic();
    let boxes: Vec<_> = grid.houses().skip(18).map(|house| grid.cells_of(house)).collect();
    let mut regions = boxes.clone();
    for _ in 0..TRADES {
        let a = random.below(9);
        let Some(taken) = random.pick(grid.border(regions[a])) else {
            continue;
        };
        let Some(b) = regions.iter().position(|region| region.contains(taken)) else {
            continue;
        };
        let Some(given) =
            regions[a].iter().find(|cell| solution[cell.index()] == solution[taken.index()])
        else {
            continue;
        };
        let traded = (regions[a].without(given).with(taken), regions[b].without(taken).with(given));
        // Trades that make the regions less like boxes are preferred, or most would be undone.
        let likeness_to_boxes = |region: CellSet| {
            boxes.iter().map(|&cells| (cells & region).len().pow(2)).sum::<usize>()
        };
        let bends = likeness_to_boxes(traded.0) + likeness_to_boxes(traded.1)
            <= likeness_to_boxes(regions[a]) + likeness_to_boxes(regions[b]);
        if (bends || random.below(8) == 0)
            && grid.pieces(traded.0).len() == 1
            && grid.pieces(traded.1).len() == 1
        {
            (regions[a], regions[b]) = traded;
        }
    }
    regions.sort_by_key(|region| region.first());
    regions
}

/// Grows cages over a full grid, and regrows those where a second solution differs, until there
/// is no other. There are no givens.
pub(super) fn killer(random: &mut Random) -> Position {
    // Cages grow smaller as the rounds go by, so the search ends: lone cells allow one grid only.
    const ROUNDS_PER_SIZE: usize = 25;
    let solution = &classic::full_grid(random)[..];
    let grid = Geometry::classic();
    let mut cages = grow_cages(grid.cells().collect(), 5, solution, random);
    let mut round = 0;
    loop {
        cages.sort_by_key(|cage| cage.first());
        let summed = cages.iter().map(|&cells| Cage { cells, sum: digits(cells, solution).sum() });
        let puzzle = Position::empty(Geometry::new(Variant::Killer, None, summed.collect()));
        let (found, finished) =
            brute::search(&puzzle, 2, guess_limit(Variant::Killer), &mut Digits::first);
        if finished && found.len() == 1 {
            return puzzle;
        }
        let other_solution = found.iter().find(|other| *other != solution);
        let is_ambiguous = |cell: &Cell| {
            other_solution
                .is_none_or(|other_solution| other_solution[cell.index()] != solution[cell.index()])
        };
        let centre: CellSet = random.pick(grid.cells().filter(is_ambiguous)).into_iter().collect();
        let area = cages
            .extract_if(.., |cage| cage.intersects(grid.border(centre) | centre))
            .flatten()
            .collect();
        cages.extend(grow_cages(
            area,
            4usize.saturating_sub(round / ROUNDS_PER_SIZE),
            solution,
            random,
        ));
        round += 1;
    }
}

fn digits(cells: CellSet, solution: &[Digit]) -> Digits {
    cells.iter().map(|cell| solution[cell.index()]).collect()
}

/// Divides cells into connected cages in which no digit repeats.
fn grow_cages(
    mut free: CellSet,
    largest: usize,
    solution: &[Digit],
    random: &mut Random,
) -> Vec<CellSet> {
    const SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 5];
    let grid = Geometry::classic();
    let can_join = |cage: CellSet, cells: CellSet| {
        let used = digits(cage, solution);
        (grid.border(cage) & cells)
            .iter()
            .filter(move |cell| cage.len() < largest && !used.contains(solution[cell.index()]))
    };
    let mut cages: Vec<CellSet> = Vec::new();
    while let Some(first) = free.first() {
        let mut cage = CellSet::of(first);
        for _ in 1..SIZES[random.below(SIZES.len())] {
            cage |= random.pick(can_join(cage, free)).into_iter().collect();
        }
        free -= cage;
        // A cage of one cell would be a given, so it joins a neighbour if it can.
        match cages
            .iter_mut()
            .find(|other| cage.len() == 1 && can_join(**other, cage).next().is_some())
        {
            Some(neighbour) => neighbour.insert(first),
            None => cages.push(cage),
        }
    }
    cages
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{Engine, Family, Technique};
    use crate::check::check;
    use crate::solve::{Order, Solver};
    use crate::testing::instances;

    #[test]
    fn every_step_on_every_variant_is_proved_and_true() {
        let order = Order::guide();
        for variant in Variant::ALL.into_iter().skip(1) {
            for index in
                0..if matches!(variant, Variant::Sixteen | Variant::Samurai) { 2 } else { 6 }
            {
                let puzzle = crate::generate::puzzle(variant, 1, index);
                assert_eq!(puzzle, crate::generate::puzzle(variant, 1, index));
                let mut solver = Solver::new(&puzzle, &order).unwrap();
                let path = solver.path();
                assert!(solver.current().is_solved());
                for (position, step) in &path {
                    assert!(step.effects.agree_with(solver.solution()), "{step:?} in {position:?}");
                    check(position, step)
                        .unwrap_or_else(|flaw| panic!("{flaw}: {step:?} in {position:?}"));
                }
                let Some((position, _)) =
                    path.iter().rev().find(|(_, step)| step.technique.family() != Family::Singles)
                else {
                    continue;
                };
                for technique in order.techniques().filter(|technique: &Technique| {
                    !matches!(technique.engine(), Engine::Forcing | Engine::BruteForce)
                }) {
                    instances(position, technique);
                }
            }
        }
    }

    #[test]
    fn a_search_stops_at_its_bound() {
        let empty = Position::empty(Geometry::standard(Variant::Sixteen));
        assert_eq!(brute::solutions_within(&empty, 5), Solutions::Unknown);
    }
}
