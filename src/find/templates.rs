//! Templates: the ways to put one digit once in every house.

use super::{Board, Search, Sink};
use crate::catalogue::Technique;
use crate::grid::{CellSet, Digit, NARROW};
use crate::step::templates::Templates;
use crate::step::{Effects, Step};

/// Pattern overlay: one step for each digit.
pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> Search {
    for digit in board.digits() {
        let unused = targets(board, digit);
        let used = board.places(digit) - unused;
        if used.is_empty() {
            continue;
        }
        let alone = board
            .geometry()
            .houses()
            .filter_map(|house| (used & board.house(house)).single());
        let effects = Effects::new(
            alone.map(|cell| cell.with(digit)).collect(),
            unused.candidates(digit).collect(),
        );
        sink.push(Step::new(technique, Templates { digit }, effects))?;
    }
    Search::Continue(())
}

/// The only candidates that reasoning about this digit alone can remove: those in no template.
/// Large grids have too many templates, so there it is every candidate.
pub(super) fn targets<const W: usize>(board: &Board<W>, digit: Digit) -> CellSet<W> {
    if W > NARROW {
        return board.places(digit);
    }
    board.shared.in_no_template[digit.index()]
        .get_or_init(|| in_no_template(board, digit).resize())
        .resize()
}

/// One template vouches for all of its cells, so few have to be found.
fn in_no_template<const W: usize>(board: &Board<W>, digit: Digit) -> CellSet<W> {
    let geometry = board.geometry();
    let (mut rows, mut count) = ([CellSet::EMPTY; Digit::MAX], 0);
    // With one cell from each row and no two of them peers, every other house has one too.
    for row in geometry
        .houses()
        .take(geometry.size())
        .map(|row| board.house(row))
    {
        if !row.intersects(board.placed(digit)) {
            rows[count] = row;
            count += 1;
        }
    }
    let (mut live, mut untried) = (board.places(digit), board.places(digit));
    while let Some(cell) = untried.first() {
        match complete(board, &rows[..count], live - board.peers(cell), untried) {
            Some(template) => untried -= template,
            None => live.remove(cell),
        }
        untried.remove(cell);
    }
    board.places(digit) - live
}

/// A template within `free`, using `wanted` cells where it can.
fn complete<const W: usize>(
    board: &Board<W>,
    rows: &[CellSet<W>],
    free: CellSet<W>,
    wanted: CellSet<W>,
) -> Option<CellSet<W>> {
    let Some((&row, rest)) = rows.split_first() else {
        return Some(free);
    };
    if rest.iter().any(|row| !row.intersects(free)) {
        return None;
    }
    let choices = row & free;
    (choices & wanted)
        .iter()
        .chain(choices - wanted)
        .find_map(|cell| complete(board, rest, free - board.peers(cell), wanted))
}
