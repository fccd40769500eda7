//! What prose may say of a figure's board, cell by cell.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, Digit, Position};
use crate::step::Effects;

#[derive(Serialize, Deserialize)]
pub(crate) struct Board {
    /// Whether each figure in `r12c3` is a row of its own, as it is up to nine rows.
    compact: bool,
    cells: BTreeMap<String, CellFacts>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct CellFacts {
    pub(crate) value: Option<char>,
    pub(crate) marks: String,
    /// Its digit in the solution.
    pub(crate) answer: Option<char>,
    /// What the step does to it.
    pub(crate) placed: Option<char>,
    pub(crate) eliminated: String,
}

impl Board {
    pub(crate) fn new(position: &Position, solution: Option<&[Digit]>, effects: &Effects) -> Self {
        let geometry = position.geometry();
        let facts = |cell: Cell| {
            let among = |all: &[Candidate]| -> String {
                all.iter().filter(|one| one.cell == cell).map(|one| one.digit.to_char()).collect()
            };
            CellFacts {
                value: position.value(cell).map(Digit::to_char),
                marks: position.marks(cell).iter().map(Digit::to_char).collect(),
                answer: solution.map(|solution| solution[cell.index()].to_char()),
                placed: among(&effects.placements).pop(),
                eliminated: among(&effects.eliminations),
            }
        };
        let cells = geometry.cells().map(|cell| (geometry.cell_name(cell), facts(cell))).collect();
        Self { compact: geometry.side() <= 9, cells }
    }

    pub(crate) fn has_solution(&self) -> bool {
        self.cells.values().all(|cell| cell.answer.is_some())
    }

    pub(crate) fn cell(&self, name: &str) -> Option<&CellFacts> {
        self.cells.get(name)
    }

    /// The single cells that a name such as `r1c23` stands for, whether or not they exist.
    pub(crate) fn names(&self, name: &str) -> Vec<String> {
        let name = name.to_ascii_lowercase();
        match name.strip_prefix('r').and_then(|rest| rest.split_once('c')) {
            Some((rows, columns)) if self.compact => (rows.chars())
                .flat_map(|row| columns.chars().map(move |column| format!("r{row}c{column}")))
                .collect(),
            _ => vec![name],
        }
    }
}
