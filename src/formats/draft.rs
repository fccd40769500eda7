//! A position as the text gave it, before the rules of the grid are applied.

use std::sync::Arc;

use super::clean::quoted;
use super::entry::{self, Entry};
use crate::grid::{Candidate, Cell, CellSet, Digits, Geometry, Position};

pub(super) const CELLS: usize = 81;
pub(super) const SLOTS: usize = 729;

/// No puzzle has fewer givens, so a sparser grid is not an earlier state of the next one.
const FEWEST_GIVENS: usize = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Line,
    Grid,
    /// A library line or a JSON object, which needs nothing from its neighbours.
    Record,
}

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) entries: Vec<Entry>,
    /// Candidates to take from those that the digits allow.
    pub(super) struck: Vec<Candidate>,
    /// Whether the text says what the candidates are.
    pub(super) marked: bool,
    pub(super) layout: Layout,
}

impl Draft {
    /// Checks that the entries are 81 cells, or a sukaku's 729 slots.
    pub(super) fn new(mut entries: Vec<Entry>, layout: Layout) -> Result<Self, String> {
        let count = entries.len();
        if let Some((index, symbol)) = entry::misfit(&entries) {
            let place =
                if count == CELLS { name(index) } else { format!("cell {} of {count}", index + 1) };
            return Err(format!(
                "{place} is {}, which is neither a digit nor this grid's blank",
                quoted(&symbol.to_string())
            ));
        }
        if count == SLOTS {
            entries = entry::slots(&entries).ok_or(
                "729 characters should be a sukaku, but some digits are not in their own slots; put several puzzles on separate lines",
            )?;
        } else if count.abs_diff(SLOTS) < CELLS {
            return Err(format!(
                "found {count} slots, but a sukaku has {SLOTS}, nine for each cell"
            ));
        } else if count != CELLS {
            return Err(wrong_count(count));
        }
        let marked = entries.iter().any(|entry| matches!(entry, Entry::Marks(_)));
        if marked {
            let blanks = entries.iter_mut().filter(|entry| entry.blank().is_some());
            blanks.for_each(|entry| *entry = Entry::Marks(Digits::EMPTY));
        }
        Ok(Self { entries, struck: Vec::new(), marked, layout })
    }

    fn filled(&self) -> usize {
        self.entries.iter().filter_map(|entry| entry.digit()).count()
    }

    pub(super) fn is_full(&self) -> bool {
        self.entries.iter().all(|entry| entry.digit().is_some())
    }

    /// Whether this has every digit of `earlier`.
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        let mut pairs = earlier.entries.iter().zip(&self.entries);
        pairs.all(|(before, now)| before.digit().is_none() || before.digit() == now.digit())
    }

    /// Whether this is bare digits from which `later` could have been played.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        !self.marked && later.follows(self) && self.filled() >= FEWEST_GIVENS
    }

    /// Learns which cells are filled, and which were given, from an earlier state of the puzzle.
    pub(super) fn played_from(mut self, earlier: &Self) -> Self {
        for (now, before) in self.entries.iter_mut().zip(&earlier.entries) {
            if let Entry::Filled { given, sure, .. } = now {
                *given &= matches!(before, Entry::Filled { given: true, .. });
                *sure |= before.digit().is_some();
            }
        }
        self
    }

    pub(super) fn position(&self, geometry: &Arc<Geometry>) -> Result<Position, String> {
        let build = |values: &[_]| {
            Position::new(geometry.clone(), values).map_err(|conflict| conflict.to_string())
        };
        let mut values: Vec<_> = self.entries.iter().map(|entry| entry.digit()).collect();
        let mut position = build(&values)?;
        if self.marked {
            for cell in geometry.cells() {
                if self.is_last_candidate(cell, geometry)? {
                    values[cell.index()] = None;
                }
            }
            position = build(&values)?;
            self.mark(&mut position)?;
        }
        let given =
            |cell: &Cell| matches!(self.entries[cell.index()], Entry::Filled { given: true, .. });
        Ok(position.with_givens(geometry.cells().filter(given).collect::<CellSet>()))
    }

    /// A lone digit that a peer still has as a pencil mark has not been placed yet.
    fn is_last_candidate(&self, cell: Cell, geometry: &Geometry) -> Result<bool, String> {
        let Entry::Filled { digit, sure, .. } = self.entries[cell.index()] else {
            return Ok(false);
        };
        let lists_it = |peer: &Cell| matches!(self.entries[peer.index()], Entry::Marks(marks) if marks.contains(digit));
        match geometry.peers(cell).iter().find(lists_it) {
            Some(peer) if sure => Err(format!(
                "{} has the pencil mark {digit}, but it sees the {digit} in {}; remove the mark",
                name(peer.index()),
                name(cell.index()),
            )),
            peer => Ok(peer.is_some()),
        }
    }

    fn mark(&self, position: &mut Position) -> Result<(), String> {
        // A cell that the digits themselves leave without candidates is for the solver to report.
        let open: CellSet =
            position.open().iter().filter(|&cell| !position.marks(cell).is_empty()).collect();
        self.struck.iter().for_each(|&candidate| position.eliminate(candidate));
        for cell in open {
            match self.entries[cell.index()] {
                Entry::Marks(marks) => position.restrict(cell, marks),
                Entry::Filled { digit, .. } => position.restrict(cell, Digits::of(digit)),
                _ => {}
            }
            if position.marks(cell).is_empty() {
                return Err(format!(
                    "{} has no digit and no pencil marks; give every empty cell its marks, or none of them",
                    name(cell.index())
                ));
            }
        }
        Ok(())
    }
}

pub(super) fn wrong_count(count: usize) -> String {
    let cells = if count == 1 { "cell" } else { "cells" };
    format!("found {count} {cells}, but a sudoku has {CELLS}; write each empty cell as a dot")
}

fn name(index: usize) -> String {
    Geometry::classic().cell_name(Cell::new(index))
}
