//! Puzzles of the variants.

use std::sync::Arc;

use super::{Random, classic};
use crate::brute::{self, Solution, Solutions};
use crate::grid::{Cage, Cell, CellSet, Digit, Digits, Geometry, Position, Variant};

/// A clue stays if proving the puzzle proper without it takes more guesses than this, so that
/// whatever is generated solves quickly. Large grids get fewer, as a guess there costs more.
fn patience(variant: Variant) -> u32 {
    match variant {
        Variant::Sixteen => 4,
        Variant::Samurai => 12,
        _ => 300,
    }
}

pub(super) fn puzzle(variant: Variant, random: &mut Random) -> Position {
    match variant {
        Variant::Killer => killer(&classic::full_grid(random), random),
        Variant::Jigsaw => {
            let solution = classic::full_grid(random);
            let regions = regions(&solution, random);
            minimise(Geometry::new(variant, Some(&regions), Vec::new()), &solution, random)
        }
        _ => {
            let geometry = Geometry::new(variant, None, Vec::new());
            let solution = full_grid(&Position::empty(geometry.clone()), random);
            minimise(geometry, &solution, random)
        }
    }
}

fn full_grid(empty: &Position, random: &mut Random) -> Solution {
    // A random search that strays is quicker begun again than finished.
    const GUESSES: u32 = 1000;
    loop {
        let mut pick = |marks: Digits| random.pick(marks);
        if let Some(solution) = brute::search(empty, 1, GUESSES, &mut pick).0.pop() {
            return solution;
        }
    }
}

fn is_quickly_proper(position: &Position) -> bool {
    matches!(
        brute::solutions_within(position, patience(position.geometry().variant())),
        Solutions::One(_)
    )
}

fn minimise(geometry: Arc<Geometry>, solution: &[Digit], random: &mut Random) -> Position {
    let mut cells: Vec<_> = geometry.cells().collect();
    random.shuffle(&mut cells);
    let mut full = Position::empty(geometry);
    cells.iter().for_each(|&cell| full.place(cell.with(solution[cell.index()])));
    let mut puzzle = full.with_givens(cells.iter().copied().collect());
    for cell in cells {
        let fewer = puzzle.clone().with_givens(puzzle.givens().without(cell)).puzzle();
        if is_quickly_proper(&fewer) {
            puzzle = fewer;
        }
    }
    puzzle
}

/// Bends the boxes by trading cells that hold the same digit, so that the solution stays one.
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
        // Left to chance, the trades would mostly undo one another.
        let boxiness = |region: CellSet| {
            boxes.iter().map(|&cells| (cells & region).len().pow(2)).sum::<usize>()
        };
        let bends =
            boxiness(traded.0) + boxiness(traded.1) <= boxiness(regions[a]) + boxiness(regions[b]);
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

/// Grows cages over a full grid, and regrows those in doubt until they allow no other grid.
/// There are no givens.
fn killer(solution: &[Digit], random: &mut Random) -> Position {
    // Cages grow smaller as the rounds go by, so the search ends: lone cells allow one grid only.
    const ROUNDS_PER_SIZE: usize = 25;
    let grid = Geometry::classic();
    let mut cages = grow_cages(grid.cells().collect(), 5, solution, random);
    let mut round = 0;
    loop {
        cages.sort_by_key(|cage| cage.first());
        let summed = cages.iter().map(|&cells| Cage { cells, sum: digits(cells, solution).sum() });
        let puzzle = Position::empty(Geometry::new(Variant::Killer, None, summed.collect()));
        let (found, finished) =
            brute::search(&puzzle, 2, patience(Variant::Killer), &mut Digits::first);
        if finished && found.len() == 1 {
            return puzzle;
        }
        let rival = found.iter().find(|other| *other != solution);
        let in_doubt =
            |cell: &Cell| rival.is_none_or(|rival| rival[cell.index()] != solution[cell.index()]);
        let centre: CellSet = random.pick(grid.cells().filter(in_doubt)).into_iter().collect();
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
        // A cage of one cell is a mere given, so it joins a neighbour if it can.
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
        let empty = Position::empty(Geometry::new(Variant::Sixteen, None, Vec::new()));
        assert_eq!(brute::solutions_within(&empty, 5), Solutions::Unknown);
    }
}
