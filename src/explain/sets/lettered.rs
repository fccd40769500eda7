//! The sets of cells that a diagram outlines and letters.

use super::candidates_for;
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::Role;
use crate::grid::{Candidate, CellSet, Digit, Digits, Geometry, Position};
use crate::messages::{Message, message};

#[derive(Clone, Copy)]
pub(super) struct Set {
    pub(super) letter: char,
    pub(super) cells: CellSet,
    pub(super) digits: Digits,
}

impl Set {
    /// Outlines the cells and marks their candidates.
    pub(super) fn draw(
        out: &mut ExplanationBuilder,
        letter: char,
        legend: Message,
        cells: CellSet,
    ) -> Self {
        let position = out.position;
        out.outline(Some(letter), legend, cells);
        out.mark(Role::Pattern, message!("sets-legend-candidates"), position.candidates_in(cells));
        Self { letter, cells, digits: position.marks_in(cells) }
    }

    pub(super) fn candidates_for(self, position: &Position, digit: Digit) -> Vec<Candidate> {
        candidates_for(position, self.cells, digit)
    }

    /// The set's candidate for the digit, if it has just one. It is true if the set uses the digit.
    pub(super) fn sole_candidate(self, position: &Position, digit: Digit) -> Option<Candidate> {
        let cell = (self.cells & position.places(digit)).single()?;
        Some(cell.with(digit))
    }
}

/// Letters and draws almost locked sets. A set that comes twice keeps its letter.
pub(super) fn draw_sets(out: &mut ExplanationBuilder, sets: &[CellSet]) -> Vec<Set> {
    // P to S are kept for single cells, such as a stem.
    let mut letters = ('A'..='O').chain('T'..='Z').cycle();
    let mut drawn = Vec::<Set>::new();
    for &cells in sets {
        let known = drawn.iter().copied().find(|set| set.cells == cells);
        drawn.push(known.unwrap_or_else(|| {
            Set::draw(out, letters.next().unwrap_or('A'), message!("als-legend"), cells)
        }));
    }
    drawn
}

/// Each set once, in order.
fn distinct(sets: &[Set]) -> impl Iterator<Item = Set> {
    let is_first =
        |&(index, set): &(usize, &Set)| sets[..index].iter().all(|s| s.cells != set.cells);
    sets.iter().enumerate().filter(is_first).map(|(_, &set)| set)
}

/// `A=r1c23{123}, B=r4c2{13}`.
pub(super) fn sets_code(geometry: &Geometry, sets: &[Set]) -> String {
    let code =
        |set: Set| format!("{}={}{{{}}}", set.letter, geometry.cells_code(set.cells), set.digits);
    distinct(sets).map(code).collect::<Vec<_>>().join(", ")
}

/// Describes each set, and says after the first what an almost locked set is.
pub(super) fn introduce_sets(out: &mut ExplanationBuilder, sets: &[Set]) {
    let mut seen = CellSet::EMPTY;
    for Set { letter, cells, digits } in distinct(sets) {
        let unit = out.words.shared(cells);
        let mut sentences = vec![message!("als-description", letter, cells, digits, unit)];
        if seen.is_empty() {
            sentences.push(message!("als-definition"));
        } else if seen.intersects(cells) {
            sentences.push(message!("als-overlap", cells = seen & cells));
        }
        seen |= cells;
        out.say(Message::sentences(sentences)).cells(cells);
    }
}
