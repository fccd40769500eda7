//! Puzzles of the variants.

use std::sync::Arc;

use super::{Dice, classic};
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

pub(super) fn puzzle(variant: Variant, dice: &mut Dice) -> Position {
    match variant {
        Variant::Killer => killer(&classic::full_grid(dice), dice),
        Variant::Jigsaw => {
            let solution = classic::full_grid(dice);
            let regions = regions(&solution, dice);
            minimise(
                Geometry::new(variant, Some(&regions), Vec::new()),
                &solution,
                dice,
            )
        }
        _ => {
            let geometry = Geometry::new(variant, None, Vec::new());
            let solution = full_grid(&Position::empty(geometry.clone()), dice);
            minimise(geometry, &solution, dice)
        }
    }
}

fn full_grid(empty: &Position, dice: &mut Dice) -> Solution {
    // A random search that strays is quicker begun again than finished.
    const GUESSES: u32 = 1000;
    loop {
        let mut pick = |marks: Digits| dice.pick(marks);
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

fn minimise(geometry: Arc<Geometry>, solution: &[Digit], dice: &mut Dice) -> Position {
    let mut cells: Vec<_> = geometry.cells().collect();
    dice.shuffle(&mut cells);
    let mut full = Position::empty(geometry);
    cells
        .iter()
        .for_each(|&cell| full.place(cell.with(solution[cell.index()])));
    let mut puzzle = full.with_givens(cells.iter().copied().collect());
    for cell in cells {
        let fewer = puzzle
            .clone()
            .with_givens(puzzle.givens().without(cell))
            .puzzle();
        if is_quickly_proper(&fewer) {
            puzzle = fewer;
        }
    }
    puzzle
}

/// Bends the boxes by trading cells that hold the same digit, so that the solution stays one.
fn regions(solution: &[Digit], dice: &mut Dice) -> Vec<CellSet> {
    const TRADES: usize = 600;
    let grid = Geometry::classic();
    let mut regions: Vec<_> = grid
        .houses()
        .skip(18)
        .map(|house| grid.cells_of(house))
        .collect();
    for _ in 0..TRADES {
        let a = dice.below(9);
        let Some(taken) = dice.pick(grid.border(regions[a])) else {
            continue;
        };
        let Some(b) = regions.iter().position(|region| region.contains(taken)) else {
            continue;
        };
        let Some(given) = regions[a]
            .iter()
            .find(|cell| solution[cell.index()] == solution[taken.index()])
        else {
            continue;
        };
        let traded = (
            regions[a].without(given).with(taken),
            regions[b].without(taken).with(given),
        );
        if grid.pieces(traded.0).len() == 1 && grid.pieces(traded.1).len() == 1 {
            (regions[a], regions[b]) = traded;
        }
    }
    regions.sort_by_key(|region| region.first());
    regions
}

/// Grows cages over a full grid, then splits them until they allow no other. There are no givens.
fn killer(solution: &[Digit], dice: &mut Dice) -> Position {
    const SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 5];
    let grid = Geometry::classic();
    let digit = |cell: Cell| solution[cell.index()];
    let digits = |cells: CellSet| cells.iter().map(digit).collect::<Digits>();
    let fits = |cage: CellSet, cell: Cell| !digits(cage).contains(digit(cell));
    let (mut free, mut cages): (CellSet, Vec<CellSet>) = (grid.cells().collect(), Vec::new());
    while let Some(first) = free.first() {
        let mut cage = CellSet::of(first);
        for _ in 1..SIZES[dice.below(SIZES.len())] {
            let next = dice.pick(
                (grid.border(cage) & free)
                    .iter()
                    .filter(|&cell| fits(cage, cell)),
            );
            cage |= next.into_iter().collect();
        }
        free -= cage;
        // A cage of one cell is a mere given, so it joins a neighbour if it can.
        let joins = |other: &&mut CellSet| {
            cage.len() == 1
                && other.len() < 5
                && grid.border(**other).contains(first)
                && fits(**other, first)
        };
        match cages.iter_mut().find(joins) {
            Some(neighbour) => neighbour.insert(first),
            None => cages.push(cage),
        }
    }
    loop {
        cages.sort_by_key(|cage| cage.first());
        let summed = cages
            .iter()
            .map(|&cells| Cage {
                cells,
                sum: digits(cells).sum(),
            })
            .collect();
        let puzzle = Position::empty(Geometry::new(Variant::Killer, None, summed));
        let (found, finished) =
            brute::search(&puzzle, 2, patience(Variant::Killer), &mut Digits::first);
        if finished && found.len() == 1 {
            return puzzle;
        }
        let rival = found.iter().find(|other| *other != solution);
        let in_doubt = |cell: Cell| rival.is_none_or(|rival| rival[cell.index()] != digit(cell));
        let Some(cage) = cages
            .iter()
            .copied()
            .filter(|cage| cage.iter().any(in_doubt))
            .max_by_key(|cage| cage.len())
        else {
            return puzzle;
        };
        let mut part: CellSet = dice
            .pick(cage.iter().filter(|&cell| in_doubt(cell)))
            .into_iter()
            .collect();
        if cage.len() > 3 {
            part |= dice.pick(grid.border(part) & cage).into_iter().collect();
        }
        cages.retain(|&other| other != cage);
        cages.push(part);
        cages.extend(grid.pieces(cage - part));
    }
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
            for index in 0..if matches!(variant, Variant::Sixteen | Variant::Samurai) {
                2
            } else {
                6
            } {
                let puzzle = crate::generate::puzzle(variant, 1, index);
                assert_eq!(puzzle, crate::generate::puzzle(variant, 1, index));
                let mut solver = Solver::new(&puzzle, &order).unwrap();
                let path = solver.path();
                assert!(solver.current().is_solved());
                for (position, step) in &path {
                    assert!(
                        step.effects.agree_with(solver.solution()),
                        "{step:?} in {position:?}"
                    );
                    check(position, step)
                        .unwrap_or_else(|flaw| panic!("{flaw}: {step:?} in {position:?}"));
                }
                let Some((position, _)) = path
                    .iter()
                    .rev()
                    .find(|(_, step)| step.technique.family() > Family::Singles)
                else {
                    continue;
                };
                for technique in order
                    .techniques()
                    .filter(|technique: &Technique| technique.engine() < Engine::Forcing)
                {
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
