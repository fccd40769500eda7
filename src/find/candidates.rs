//! Sets of the cells and candidates of a 9×9 grid.

use crate::grid::{Candidate, CellSet, Digit, NARROW};

pub(super) type Cells = CellSet<NARROW>;

/// How many candidates a 9×9 grid has room for.
pub(super) const SLOTS: usize = 81 * 9;

/// A candidate's place in a table of them all.
#[inline]
pub(super) fn slot(candidate: Candidate) -> usize {
    candidate.cell.index() * 9 + candidate.digit.index()
}

/// A set of candidates, as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CandidateSet([Cells; 9]);

impl CandidateSet {
    pub(super) fn from_fn(cells: impl Fn(Digit) -> Cells) -> Self {
        Self(std::array::from_fn(|i| cells(Digit::from_index(i))))
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    #[inline]
    pub(super) fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(ours, &theirs)| ours.intersects(theirs))
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    #[inline]
    pub(super) fn get(&self, digit: Digit) -> Cells {
        self.0[digit.index()]
    }

    #[inline]
    pub(super) fn add(&mut self, cells: Cells, digit: Digit) {
        self.0[digit.index()] |= cells;
    }

    #[inline]
    pub(super) fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].insert(candidate.cell);
    }

    #[inline]
    pub(super) fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }

    #[inline]
    pub(super) fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }

    #[inline]
    pub(super) fn minus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] - other.0[i]))
    }

    #[inline]
    pub(super) fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::EMPTY, |all, &cells| all | cells)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Candidate> {
        (0..9).flat_map(move |i| self.0[i].candidates(Digit::from_index(i)))
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}
