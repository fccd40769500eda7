//! Deadly patterns, and the ways of using the fact that one of their extra candidates is true.

use serde::{Deserialize, Serialize};

use super::{Forbidden, Shape, Truth};
use crate::grid::{Candidate, CellSet, Digit, House, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Uniqueness {
    /// An oddagon is not deadly but unfillable. It is escaped in the same ways.
    pub(crate) deadly: Forbidden,
    pub(crate) escape: Escape,
}

/// How the pattern is avoided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Escape {
    /// Every extra candidate is in one cell.
    OneCell,
    /// Every extra candidate is the same digit.
    OneDigit,
    /// The extra candidates act as one cell, which makes a naked subset with `cells`.
    Subset { house: House, cells: CellSet },
    /// In each of `houses`, a digit of the pattern has no place outside it.
    Confined { digit: Digit, houses: Vec<House> },
}

impl Shape for Uniqueness {
    fn truths(&self, _: &Position) -> Vec<Truth> {
        let mut truths = vec![Truth::Extras(self.deadly.clone())];
        match &self.escape {
            Escape::OneCell | Escape::OneDigit => {}
            Escape::Subset { cells, .. } => truths.extend(cells.iter().map(Truth::Cell)),
            Escape::Confined { digit, houses } => {
                truths.extend(houses.iter().map(|&house| Truth::House(house, *digit)));
            }
        }
        truths
    }

    fn size(&self) -> usize {
        self.deadly.cores.len()
            + match &self.escape {
                Escape::OneCell => 0,
                Escape::OneDigit => 1,
                Escape::Subset { cells, .. } => 1 + cells.len(),
                Escape::Confined { houses, .. } => 1 + houses.len(),
            }
    }

    fn candidates(&self, position: &Position) -> Vec<Candidate> {
        let mut cells = self.deadly.cells();
        if let Escape::Subset { cells: others, .. } = self.escape {
            cells |= others;
        }
        position.candidates_in(cells).collect()
    }
}

/// One way in which the position still lets the pattern be filled from its cores.
pub(crate) fn filling(deadly: &Forbidden, position: &Position) -> Option<Vec<Candidate>> {
    fn extend(deadly: &Forbidden, position: &Position, chosen: &mut Vec<Candidate>) -> bool {
        let Some(&(cell, core)) = deadly.cores.get(chosen.len()) else {
            return true;
        };
        for next in core.iter().map(|digit| cell.with(digit)) {
            let possible = position.has(next) || position.value(cell) == Some(next.digit);
            let clashes = |&other: &Candidate| position.geometry().conflict(other, next);
            if possible && !chosen.iter().any(clashes) {
                chosen.push(next);
                if extend(deadly, position, chosen) {
                    return true;
                }
                chosen.pop();
            }
        }
        false
    }
    let mut chosen = Vec::new();
    extend(deadly, position, &mut chosen).then_some(chosen)
}
