//! Changes that turn a classic puzzle into another with the same logic.

use super::Random;
use crate::grid::{Candidate, Cell, Digit, Position, Variant};
#[cfg(test)]
use crate::step::Effects;
use crate::step::exotic::Motion;

/// A relabelling of the digits, with rows and columns shuffled as sudoku allows, and perhaps
/// transposed.
#[derive(Clone, Debug)]
pub(crate) struct Symmetry {
    digits: [usize; 9],
    rows: [usize; 9],
    columns: [usize; 9],
    transposed: bool,
}

impl Symmetry {
    pub(crate) fn random(random: &mut Random) -> Self {
        let mut digits = std::array::from_fn(|digit| digit);
        random.shuffle(&mut digits);
        Self {
            digits,
            rows: lines(random),
            columns: lines(random),
            transposed: random.below(2) == 1,
        }
    }

    /// As [`Symmetry::random`], but it moves no line of a puzzle that is its own image, since that
    /// would hide the symmetry that a reader is meant to see.
    pub(crate) fn disguising(position: &Position, random: &mut Random) -> Self {
        let any = Self::random(random);
        let is_own_image = position.geometry().variant() == Variant::Classic
            && Motion::ALL.iter().any(|motion| motion.partners(position).is_some());
        let unmoved = std::array::from_fn(|line| line);
        if is_own_image { Self { rows: unmoved, columns: unmoved, ..any } } else { any }
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.index() / 9], self.columns[cell.index() % 9]);
        Cell::new(if self.transposed { column * 9 + row } else { row * 9 + column })
    }

    fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()])
    }

    pub(crate) fn candidate(&self, candidate: Candidate) -> Candidate {
        self.cell(candidate.cell).with(self.digit(candidate.digit))
    }

    #[cfg(test)]
    pub(crate) fn effects(&self, effects: &Effects) -> Effects {
        let moved =
            |candidates: &[Candidate]| candidates.iter().map(|&c| self.candidate(c)).collect();
        Effects::new(moved(&effects.placements), moved(&effects.eliminations))
    }

    /// Other variants have other symmetries, so their positions come back unchanged.
    pub(crate) fn position(&self, position: &Position) -> Position {
        let geometry = position.geometry();
        if geometry.variant() != Variant::Classic {
            return position.clone();
        }
        let mut moved = Position::empty(geometry.clone());
        for cell in geometry.cells() {
            match position.value(cell) {
                Some(digit) => moved.place(self.candidate(cell.with(digit))),
                None => moved.restrict(
                    self.cell(cell),
                    position.marks(cell).iter().map(|d| self.digit(d)).collect(),
                ),
            }
        }
        moved.with_givens(position.givens().iter().map(|cell| self.cell(cell)).collect())
    }
}

/// Shuffles the three bands (or stacks), and the lines within each.
fn lines(random: &mut Random) -> [usize; 9] {
    let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    chutes.iter_mut().for_each(|chute| random.shuffle(chute));
    random.shuffle(&mut chutes);
    std::array::from_fn(|line| chutes[line / 3][line % 3])
}
