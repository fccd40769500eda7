//! A position as bit boards, with what several finders share.

use std::any::Any;
use std::cell::OnceCell;
use std::rc::Rc;

use super::candidates::{CandidateSet, Cells};
use super::history::{Changes, History};
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House, NARROW, Position};
use crate::step::Effects;

/// `W` is the width of its cell sets, in words. A plain `Board` is a 9×9 grid's.
#[derive(Clone)]
pub(super) struct Board<const W: usize = NARROW> {
    position: Position,
    uniqueness: bool,
    places: [CellSet<W>; Digit::MAX],
    placed: [CellSet<W>; Digit::MAX],
    open: CellSet<W>,
    /// If set, the only candidates that chains and almost locked sets may use.
    pub(super) confines: Option<CandidateSet>,
    history: History<W>,
    /// By [`Cached`]. Boxed, so that a step which uses none of it has little to clear.
    cache: OnceCell<Box<Cache>>,
    /// By digit, worked out on first use and kept until that digit changes.
    pub(super) in_no_template: [OnceCell<Cells>; Digit::MAX],
}

type Cache = [OnceCell<Rc<dyn Any>>; Cached::COUNT];

/// What several finders share. Each is worked out on first use, by the one module that knows its
/// type, and forgotten when the board changes.
#[derive(Clone, Copy)]
pub(super) enum Cached {
    LinkGraphs,
    AlmostLockedSets,
    RestrictedCommons,
    ForcingChains,
    Rectangles,
    RectanglesWithBareCorner,
}

impl Cached {
    const COUNT: usize = 6;
}

impl Board {
    pub(super) fn all_candidates(&self) -> CandidateSet {
        CandidateSet::from_fn(|digit| self.places(digit))
    }
}

impl<const W: usize> Board<W> {
    pub(super) fn new(position: &Position, uniqueness: bool) -> Self {
        let mut places = [CellSet::EMPTY; Digit::MAX];
        let (mut placed, mut open) = (places, CellSet::EMPTY);
        for cell in position.geometry().cells() {
            match position.value(cell) {
                Some(digit) => placed[digit.index()].insert(cell),
                None => open.insert(cell),
            }
            for digit in position.marks(cell) {
                places[digit.index()].insert(cell);
            }
        }
        Self {
            position: position.clone(),
            uniqueness,
            places,
            placed,
            open,
            confines: None,
            history: History::new(Changes { cells: open, digits: position.geometry().digits() }),
            cache: OnceCell::new(),
            in_no_template: Default::default(),
        }
    }

    pub(super) fn apply(&mut self, effects: &Effects) {
        let mut changes = Changes::default();
        for &candidate in &effects.eliminations {
            self.eliminate(candidate);
            changes.cells.insert(candidate.cell);
            changes.digits = changes.digits.with(candidate.digit);
        }
        for &Candidate { cell, digit } in &effects.placements {
            changes.cells |= (self.peers(cell) & self.places(digit)).with(cell);
            changes.digits |= self.marks(cell).with(digit);
            for other in self.marks(cell) {
                self.places[other.index()].remove(cell);
            }
            for peer in self.peers(cell) & self.places(digit) {
                self.eliminate(peer.with(digit));
            }
            self.position.fill(cell.with(digit));
            self.placed[digit.index()].insert(cell);
            self.open.remove(cell);
        }
        self.history.record(changes);
        self.cache.take();
        for digit in changes.digits {
            self.in_no_template[digit.index()].take();
        }
    }

    /// Also forgets the past searches, since they were made without these confines.
    pub(super) fn confine(&mut self, confines: CandidateSet) {
        *self = Self { confines: Some(confines), ..Self::new(&self.position, self.uniqueness) };
    }

    #[inline]
    pub(super) fn cached<T: Any>(&self, which: Cached, make: impl FnOnce() -> T) -> &T {
        let slot = &self.cache.get_or_init(Box::default)[which as usize];
        slot.get_or_init(|| Rc::new(make())).downcast_ref().expect("each slot has one type")
    }

    /// This board, for a finder that works on 9×9 grids only. [`Board::allows`] keeps such finders
    /// from larger grids.
    #[inline]
    pub(super) fn nine_by_nine(&self) -> &Board {
        (self as &dyn Any).downcast_ref().expect("the technique's scope is 9×9 grids")
    }

    /// What has changed since the technique last found nothing; at first, everything.
    pub(super) fn changes(&self, technique: Technique) -> Changes<W> {
        self.history.since_miss(technique)
    }

    /// The houses that hold one of the cells of [`Board::changes`].
    pub(super) fn changed_houses(&self, technique: Technique) -> impl Iterator<Item = House> {
        let changed = self.changes(technique).cells;
        self.geometry().houses().filter(move |&house| self.house(house).intersects(changed))
    }

    /// Notes that the technique has no instance on the board as it is.
    pub(super) fn record_miss(&self, technique: Technique) {
        self.history.record_miss(technique);
    }

    #[inline]
    fn eliminate(&mut self, candidate: Candidate) {
        self.position.eliminate(candidate);
        self.places[candidate.digit.index()].remove(candidate.cell);
    }

    #[inline]
    pub(super) fn allows(&self, technique: Technique) -> bool {
        technique.holds_on(self.geometry().variant())
            && (self.uniqueness || !technique.assumes_one_solution())
    }

    #[inline]
    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    #[inline]
    pub(super) fn geometry(&self) -> &Geometry {
        self.position.geometry()
    }

    #[inline]
    pub(super) fn digits(&self) -> Digits {
        self.geometry().digits()
    }

    #[inline]
    pub(super) fn marks(&self, cell: Cell) -> Digits {
        self.position.marks(cell)
    }

    #[inline]
    pub(super) fn marks_in(&self, cells: CellSet<W>) -> Digits {
        cells.iter().fold(Digits::EMPTY, |all, cell| all | self.marks(cell))
    }

    /// The cells in which the digit is a candidate.
    #[inline]
    pub(super) fn places(&self, digit: Digit) -> CellSet<W> {
        self.places[digit.index()]
    }

    #[inline]
    pub(super) fn places_in(&self, house: House, digit: Digit) -> CellSet<W> {
        self.places(digit) & self.house(house)
    }

    /// The cells that are filled with the digit.
    #[inline]
    pub(super) fn placed(&self, digit: Digit) -> CellSet<W> {
        self.placed[digit.index()]
    }

    #[inline]
    pub(super) fn open(&self) -> CellSet<W> {
        self.open
    }

    /// The cells with at least one, two and three candidates.
    #[inline]
    pub(super) fn tally(&self) -> [CellSet<W>; 3] {
        let [mut once, mut twice, mut thrice] = [CellSet::EMPTY; 3];
        for &places in &self.places[..self.geometry().size()] {
            thrice |= twice & places;
            twice |= once & places;
            once |= places;
        }
        [once, twice, thrice]
    }

    /// The cells with at least one of these digits, and with at least two.
    #[inline]
    pub(super) fn tally_of(&self, digits: Digits) -> [CellSet<W>; 2] {
        let [mut once, mut twice] = [CellSet::EMPTY; 2];
        for digit in digits {
            twice |= once & self.places(digit);
            once |= self.places(digit);
        }
        [once, twice]
    }

    #[inline]
    pub(super) fn bivalue(&self) -> CellSet<W> {
        let [_, twice, thrice] = self.tally();
        twice - thrice
    }

    /// The open cells that a set may use.
    pub(super) fn usable(&self) -> CellSet<W> {
        let Some(confines) = &self.confines else { return self.open };
        let outside = |digit: Digit| self.places(digit) - confines.get(digit).resize();
        self.digits().iter().fold(self.open, |usable, digit| usable - outside(digit))
    }

    #[inline]
    pub(super) fn house(&self, house: House) -> CellSet<W> {
        self.geometry().cells_of(house).resize()
    }

    #[inline]
    pub(super) fn peers(&self, cell: Cell) -> CellSet<W> {
        self.geometry().peers(cell).resize()
    }

    /// The houses that hold all of these cells.
    #[inline]
    pub(super) fn houses_holding(&self, cells: CellSet<W>) -> impl Iterator<Item = House> {
        let houses = cells.first().map_or(&[][..], |cell| self.geometry().houses_of(cell));
        houses.iter().copied().filter(move |&house| cells.is_subset(self.house(house)))
    }

    /// The open cells that see every one of these.
    #[inline]
    pub(super) fn common_peers(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().fold(self.open, |all, cell| all & self.peers(cell))
    }

    /// The candidates for `digit` that see every one of these cells.
    #[inline]
    pub(super) fn seeing(&self, cells: CellSet<W>, digit: Digit) -> CellSet<W> {
        self.common_peers(cells) & self.places(digit)
    }

    /// The candidates of these cells that are among `digits`.
    pub(super) fn candidates(
        &self,
        cells: CellSet<W>,
        digits: Digits,
    ) -> impl Iterator<Item = Candidate> + '_ {
        digits.iter().flat_map(move |digit| (cells & self.places(digit)).candidates(digit))
    }
}
