//! Wings: as many digits as cells, and only one digit that could be used twice.

use crate::catalogue::Technique;
use crate::find::{Board, Flow, Sink};
use crate::grid::{CellSet, Digits};
use crate::step::sets::Sets;
use crate::step::{Effects, Step};

/// Wings whose pivot has `count` candidates: two in an XY-Wing, three in an XYZ-Wing.
pub(super) fn pivoted<const W: usize>(
    technique: Technique,
    count: usize,
    board: &Board<W>,
    sink: &mut Sink,
) -> Flow {
    let bivalue = board.bivalue();
    let pivots = if count == 2 { bivalue } else { board.tally()[2] };
    for pivot in pivots {
        let marks = board.marks(pivot);
        if marks.len() != count {
            continue;
        }
        let [once, twice] = board.tally_of(marks);
        let pincers = if count == 2 { once - twice } else { twice };
        let mut rest = board.peers(pivot) & bivalue & pincers;
        for first in rest {
            rest.remove(first);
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
    Flow::Continue(())
}

/// Such cells are a naked subset, not a wing.
pub(super) fn in_one_house<const W: usize>(board: &Board<W>, cells: CellSet<W>) -> bool {
    board.houses_holding(cells).next().is_some()
}

/// Wings of `size` cells that contain no smaller wing or subset.
pub(super) fn bent<const W: usize>(
    technique: Technique,
    size: usize,
    board: &Board<W>,
    sink: &mut Sink,
) -> Flow {
    let small = |&cell: &_| (2..=size).contains(&board.marks(cell).len());
    let free = board.usable().iter().filter(small).collect();
    let changed = board.changes(technique).cells;
    let mut search = BentWingSearch { technique, size, board, changed, sink };
    search.grow(CellSet::EMPTY, Digits::EMPTY, Digits::EMPTY, free)
}

struct BentWingSearch<'a, const W: usize> {
    technique: Technique,
    size: usize,
    board: &'a Board<W>,
    /// A new wing has one of these cells.
    changed: CellSet<W>,
    sink: &'a mut Sink,
}

impl<const W: usize> BentWingSearch<'_, W> {
    /// `unrestricted` has the digit, if any, whose places in `cells` do not all see each other.
    /// A wing hangs together by its digits, so each new cell shares one with an earlier cell.
    fn grow(
        &mut self,
        cells: CellSet<W>,
        digits: Digits,
        unrestricted: Digits,
        mut free: CellSet<W>,
    ) -> Flow {
        let board = self.board;
        let length = cells.len();
        if length == self.size {
            return self.report(cells, digits, unrestricted);
        }
        if unrestricted.first().is_some_and(|z| board.seeing(cells & board.places(z), z).is_empty())
        {
            return Flow::Continue(());
        }
        // Cells that would bring in too many digits.
        if let Some(room @ 0..2) = self.size.checked_sub(digits.len()) {
            free -= board.tally_of(board.digits() - digits)[room];
        }
        let mut joined = if cells.is_empty() { free } else { CellSet::EMPTY };
        for digit in digits - unrestricted {
            let seeing = board.seeing(cells & board.places(digit), digit);
            joined |= seeing;
            if !unrestricted.is_empty() {
                free -= board.places(digit) - seeing;
            }
        }
        if !cells.intersects(self.changed) {
            if length + 1 == self.size {
                free &= self.changed;
            }
            if !free.intersects(self.changed) {
                return Flow::Continue(());
            }
        }
        for cell in joined & free {
            free.remove(cell);
            let (more, marks) = (cells.with(cell), board.marks(cell));
            let count = (digits | marks).len();
            if count > self.size || count <= length + 1 && length + 1 < self.size {
                continue;
            }
            let unseen = cells - board.peers(cell);
            let unrestricted = unrestricted | (marks & board.marks_in(unseen));
            if unrestricted.len() < 2 {
                self.grow(more, digits | marks, unrestricted, free)?;
            }
        }
        Flow::Continue(())
    }

    fn report(&mut self, cells: CellSet<W>, digits: Digits, unrestricted: Digits) -> Flow {
        let board = self.board;
        let cleared = if unrestricted.is_empty() { digits } else { unrestricted };
        let victims = |digit| board.seeing(cells & board.places(digit), digit);
        if cleared.iter().all(|digit| victims(digit).is_empty())
            || in_one_house(board, cells)
            || self.has_smaller(cells)
        {
            return Flow::Continue(());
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
