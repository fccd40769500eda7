//! A position: givens, placed digits and candidates.

use std::fmt;
use std::sync::Arc;

use super::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House};

/// The state of a puzzle at one moment. No two of its digits conflict, and no candidate
/// conflicts with a digit.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Position {
    geometry: Arc<Geometry>,
    values: Vec<Option<Digit>>,
    marks: Vec<Digits>,
    givens: CellSet,
}

/// Why some digits cannot stand on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    DigitTooLarge {
        cell: Cell,
        digit: Digit,
    },
    /// Two cells that see each other hold the same digit. With no house, they share a cage.
    Repeated {
        digit: Digit,
        cells: [Cell; 2],
        house: Option<House>,
    },
}

impl Position {
    pub(crate) fn empty(geometry: Arc<Geometry>) -> Self {
        let (count, digits) = (geometry.cell_count(), geometry.digits());
        Self {
            geometry,
            values: vec![None; count],
            marks: vec![digits; count],
            givens: CellSet::EMPTY,
        }
    }

    /// A position with these digits, one entry a cell, all of them givens, and every candidate
    /// that they allow.
    pub(crate) fn new(geometry: Arc<Geometry>, values: &[Option<Digit>]) -> Result<Self, Conflict> {
        let mut position = Self::empty(geometry);
        for (cell, &value) in position.geometry.cells().zip(values) {
            let Some(digit) = value else { continue };
            if !position.has(cell.with(digit)) {
                return Err(position.conflict(cell.with(digit)));
            }
            position.place(cell.with(digit));
            position.givens.insert(cell);
        }
        Ok(position)
    }

    fn conflict(&self, Candidate { cell, digit }: Candidate) -> Conflict {
        let geometry = &self.geometry;
        let Some(other) = (geometry.peers(cell) & self.placed(digit)).first() else {
            return Conflict::DigitTooLarge { cell, digit };
        };
        let house = geometry.houses_holding(CellSet::of(cell).with(other)).next();
        Conflict::Repeated { digit, cells: [other, cell], house }
    }

    /// Says which of the filled cells were given; the others were placed by the player.
    pub(crate) fn with_givens(mut self, givens: CellSet) -> Self {
        self.givens = givens - self.open();
        self
    }

    /// The puzzle as it was set: the givens and all that they allow.
    pub(crate) fn puzzle(&self) -> Self {
        let mut puzzle = Self::empty(self.geometry.clone());
        for cell in self.givens {
            if let Some(digit) = self.value(cell) {
                puzzle.place(cell.with(digit));
            }
        }
        puzzle.givens = self.givens;
        puzzle
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &Arc<Geometry> {
        &self.geometry
    }

    #[inline]
    pub(crate) fn value(&self, cell: Cell) -> Option<Digit> {
        self.values[cell.index()]
    }

    pub(crate) fn values(&self) -> &[Option<Digit>] {
        &self.values
    }

    /// The candidates of a cell; none if it is filled.
    #[inline]
    pub(crate) fn marks(&self, cell: Cell) -> Digits {
        self.marks[cell.index()]
    }

    /// Every digit that is a candidate in any of these cells.
    pub(crate) fn marks_in(&self, cells: CellSet) -> Digits {
        cells.iter().fold(Digits::EMPTY, |all, cell| all | self.marks(cell))
    }

    #[inline]
    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.marks.get(candidate.cell.index()).is_some_and(|marks| marks.contains(candidate.digit))
    }

    /// Every candidate of these cells.
    pub(crate) fn candidates_in(&self, cells: CellSet) -> impl Iterator<Item = Candidate> + '_ {
        cells.iter().flat_map(|cell| self.marks(cell).iter().map(move |digit| cell.with(digit)))
    }

    #[inline]
    pub(crate) fn givens(&self) -> CellSet {
        self.givens
    }

    /// The empty cells.
    pub(crate) fn open(&self) -> CellSet {
        self.geometry.cells().filter(|&cell| self.value(cell).is_none()).collect()
    }

    /// The cells in which `digit` is a candidate.
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        self.geometry.cells().filter(|&cell| self.marks(cell).contains(digit)).collect()
    }

    pub(crate) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        let members = self.geometry.members(house).iter().copied();
        members.filter(|&cell| self.marks(cell).contains(digit)).collect()
    }

    /// The cells that are filled with `digit`.
    pub(crate) fn placed(&self, digit: Digit) -> CellSet {
        self.geometry.cells().filter(|&cell| self.value(cell) == Some(digit)).collect()
    }

    /// What the filled ones of these cells add up to.
    pub(crate) fn total(&self, cells: CellSet) -> u32 {
        cells.iter().filter_map(|cell| self.value(cell)).map(|digit| u32::from(digit.get())).sum()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.values.iter().all(Option::is_some)
    }

    /// Fills a cell with one of its candidates and takes that digit from its peers.
    pub(crate) fn place(&mut self, candidate: Candidate) {
        self.fill(candidate);
        let Self { geometry, marks, .. } = self;
        let mut strike = |peer: Cell| marks[peer.index()] -= Digits::of(candidate.digit);
        if geometry.cages().is_empty() {
            // Lists are quicker to walk than a wide set.
            for &house in geometry.houses_of(candidate.cell) {
                geometry.members(house).iter().copied().for_each(&mut strike);
            }
        } else {
            geometry.peers(candidate.cell).iter().for_each(strike);
        }
    }

    /// Fills a cell, for a caller that clears the peers itself.
    #[inline]
    pub(crate) fn fill(&mut self, Candidate { cell, digit }: Candidate) {
        self.values[cell.index()] = Some(digit);
        self.marks[cell.index()] = Digits::EMPTY;
    }

    #[inline]
    pub(crate) fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.marks[cell.index()] -= Digits::of(digit);
    }

    /// Removes every candidate of the cell that is not among `digits`.
    pub(crate) fn restrict(&mut self, cell: Cell, digits: Digits) {
        self.marks[cell.index()] &= digits;
    }

    /// A cell in a pencil-mark grid: `5` is a given, `+5` a placed digit and `5?` a last candidate.
    pub(crate) fn cell_text(&self, cell: Cell, with_marks: bool) -> String {
        let marks = self.marks(cell);
        match self.value(cell) {
            Some(digit) if self.givens.contains(cell) => digit.to_string(),
            Some(digit) => format!("+{digit}"),
            None if !with_marks || marks.is_empty() => ".".into(),
            None if marks.len() == 1 => format!("{marks}?"),
            None => marks.to_string(),
        }
    }

    /// One character a cell, `.` for an empty one.
    pub(crate) fn line(&self) -> String {
        self.values.iter().map(|value| value.map_or('.', Digit::to_char)).collect()
    }
}

/// A pencil-mark grid on one line, which can be pasted from a failed test into a command.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.geometry.cells().map(|cell| self.cell_text(cell, true)).collect();
        f.write_str(&words.join(" "))
    }
}
