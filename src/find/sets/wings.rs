//! Wings: as many digits as cells, and only one digit that could be used twice.

use crate::catalogue::Technique;
use crate::find::{Board, Search, Sink};
use crate::grid::{CellSet, Digits};
use crate::step::sets::Sets;
use crate::step::{Effects, Step};

/// XY-Wings and XYZ-Wings.
pub(super) fn pivoted<const W: usize>(
    technique: Technique,
    board: &Board<W>,
    sink: &mut Sink,
) -> Search {
    let bivalue = board.bivalue();
    let (pivots, count) = match technique {
        Technique::XyWing => (bivalue, 2),
        _ => (board.tally()[2], 3),
    };
    for pivot in pivots {
        let marks = board.marks(pivot);
        if marks.len() != count {
            continue;
        }
        let mut rest = board.peers(pivot) & bivalue;
        for first in rest {
            rest.remove(first);
            if (board.marks(first) & marks).len() != count - 1 {
                continue;
            }
            for second in rest {
                let (a, b) = (board.marks(first), board.marks(second));
                let Some(z) = (a & b).single() else { continue };
                if (a | b) != marks.with(z) {
                    continue;
                }
                let cells = CellSet::of(pivot).with(first).with(second);
                let victims = board.seeing(cells & board.places(z), z);
                if !victims.is_empty() && !in_one_house(board, cells) {
                    let pincers = [first, second];
                    let effects = Effects::eliminate(victims.candidates(z));
                    sink.push(Step::new(technique, Sets::Wing { pivot, pincers }, effects))?;
                }
            }
        }
    }
    Search::Continue(())
}

/// Such cells are a naked subset, not a wing.
pub(super) fn in_one_house<const W: usize>(board: &Board<W>, cells: CellSet<W>) -> bool {
    let mut houses = board.geometry().houses_holding(cells.resize());
    houses.next().is_some()
}

/// Wings of `size` cells that contain no smaller wing or subset.
pub(super) fn bent<const W: usize>(
    technique: Technique,
    size: usize,
    board: &Board<W>,
    sink: &mut Sink,
) -> Search {
    let small = |&cell: &_| (2..=size).contains(&board.marks(cell).len());
    let free = board.usable().iter().filter(small).collect();
    let mut search = Bent { technique, size, board, sink };
    search.grow(CellSet::EMPTY, Digits::EMPTY, Digits::EMPTY, free)
}

struct Bent<'a, const W: usize> {
    technique: Technique,
    size: usize,
    board: &'a Board<W>,
    sink: &'a mut Sink,
}

impl<const W: usize> Bent<'_, W> {
    /// `loose` is the unrestricted digit, if any: its places in `cells` do not all see each other.
    /// A wing hangs together by its digits, so each new cell shares one with an earlier cell.
    fn grow(
        &mut self,
        cells: CellSet<W>,
        digits: Digits,
        loose: Digits,
        mut free: CellSet<W>,
    ) -> Search {
        let board = self.board;
        if cells.len() == self.size {
            return self.report(cells, digits, loose);
        }
        let mut joined = if cells.is_empty() { free } else { CellSet::EMPTY };
        for digit in digits - loose {
            let seeing = board.seeing(cells & board.places(digit), digit);
            joined |= seeing;
            if !loose.is_empty() {
                free -= board.places(digit) - seeing;
            }
        }
        for cell in joined & free {
            free.remove(cell);
            let (more, marks) = (cells.with(cell), board.marks(cell));
            let count = (digits | marks).len();
            if count > self.size || count <= more.len() && more.len() < self.size {
                continue;
            }
            let unseen = cells - board.peers(cell);
            let loose = loose | (marks & board.marks_in(unseen));
            if loose.len() < 2 {
                self.grow(more, digits | marks, loose, free)?;
            }
        }
        Search::Continue(())
    }

    fn report(&mut self, cells: CellSet<W>, digits: Digits, loose: Digits) -> Search {
        let board = self.board;
        let cleared = if loose.is_empty() { digits } else { loose };
        let victims = |digit| board.seeing(cells & board.places(digit), digit);
        if cleared.iter().all(|digit| victims(digit).is_empty())
            || in_one_house(board, cells)
            || self.has_smaller(cells)
        {
            return Search::Continue(());
        }
        let effects = Effects::eliminate(cleared.iter().flat_map(|d| victims(d).candidates(d)));
        let cells = cells.resize();
        self.sink.push(Step::new(self.technique, Sets::Bent { cells }, effects))
    }

    fn has_smaller(&self, cells: CellSet<W>) -> bool {
        cells.iter().map(|cell| cells.without(cell)).any(|part| {
            part.len() > 1
                && (self.board.marks_in(part).len() <= part.len() || self.has_smaller(part))
        })
    }
}
