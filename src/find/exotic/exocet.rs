//! Junior Exocets, singly and in pairs.

use super::covers::{self, ANY_HOUSE};
use super::{BOTH_WAYS, Board, Cells, Flow, Sink, house};
use crate::catalogue::Technique;
use crate::grid::{Cell, Digit, House};
use crate::step::exotic::{Exocet, Exotic, disjoining, findings};
use crate::step::{Effects, Step};

pub(super) fn junior(board: &Board, sink: &mut Sink) -> Flow {
    each_chute(board, |exocets| {
        let mut exocets = exocets.into_iter();
        exocets.try_for_each(|exocet| push(Technique::Exocet, board, vec![exocet], sink))
    })
}

pub(super) fn double(board: &Board, sink: &mut Sink) -> Flow {
    let geometry = board.geometry();
    each_chute(board, |exocets| {
        for (index, first) in exocets.iter().enumerate() {
            for second in &exocets[index + 1..] {
                let bases = first.base | second.base;
                let share_a_box = geometry.number(first.cross_lines[0]).div_ceil(3)
                    == geometry.number(second.cross_lines[0]).div_ceil(3);
                if !share_a_box
                    && board.marks_in(bases.resize()).len() == 4
                    && disjoining(geometry, [first, second]).is_some()
                {
                    push(
                        Technique::DoubleExocet,
                        board,
                        vec![first.clone(), second.clone()],
                        sink,
                    )?;
                }
            }
        }
        Flow::Continue(())
    })
}

fn push(technique: Technique, board: &Board, exocets: Vec<Exocet>, sink: &mut Sink) -> Flow {
    let victims = findings(board.position(), &exocets).into_iter().flat_map(|finding| finding.1);
    sink.push(Step::new(technique, Exotic::Exocets(exocets), Effects::eliminate(victims)))
}

/// A band or a stack, in the words of a band.
struct Chute<'a> {
    board: &'a Board,
    rows: [Cells; 3],
    /// The number of the first house that crosses it.
    first_column: usize,
}

/// Visits the Exocets of each band and stack, whether or not they remove anything.
fn each_chute(board: &Board, mut visit: impl FnMut(Vec<Exocet>) -> Flow) -> Flow {
    for (first_row, first_column) in BOTH_WAYS {
        for top in [0, 3, 6] {
            let rows = [0, 1, 2].map(|row| house(board, first_row + top + row));
            let chute = Chute { board, rows, first_column };
            let mut exocets = Vec::new();
            for row in 0..3 {
                (0..9).for_each(|spare| chute.add_exocets(row, spare, &mut exocets));
            }
            visit(exocets)?;
        }
    }
    Flow::Continue(())
}

impl Chute<'_> {
    fn column(&self, column: usize) -> Cells {
        house(self.board, self.first_column + column)
    }

    /// The base is the rest of the box's part of `row`, beside the column `spare`.
    fn add_exocets(&self, row: usize, spare: usize, exocets: &mut Vec<Exocet>) {
        let board = self.board;
        let beside = |step| self.column(spare / 3 * 3 + (spare + step) % 3);
        let base = self.rows[row] & (beside(1) | beside(2));
        let digits = board.marks_in(base);
        if !base.is_subset(board.open()) || !(3..=4).contains(&digits.len()) {
            return;
        }
        let holders = |digit: Digit| board.places(digit) | board.placed(digit);
        let band = self.rows[0] | self.rows[1] | self.rows[2];
        let held =
            digits.iter().fold(Cells::EMPTY, |all, d| all | holders(d)) & (band - self.rows[row]);
        // A target is the only one of its column's two cells to hold a base digit.
        let targets = |step| {
            let left = (spare / 3 + step) % 3 * 3;
            let target = move |column| Some((column, (self.column(column) & held).single()?));
            (left..left + 3)
                .filter_map(target)
                .filter(|&(_, cell): &(usize, Cell)| board.open().contains(cell))
        };
        for first in targets(1) {
            for second in targets(2) {
                let (first, second) = (first.min(second), first.max(second));
                let columns = [spare, first.0, second.0];
                let outside =
                    (self.column(spare) | self.column(first.0) | self.column(second.0)) - band;
                let size = |digit| covers::fewest(board, outside & holders(digit), ANY_HOUSE, 2);
                if !digits.iter().all(|digit| size(digit).is_some()) {
                    continue;
                }
                let mut ways = Vec::new();
                for digit in digits {
                    let mut all = covers::all(
                        board,
                        outside & holders(digit),
                        ANY_HOUSE,
                        size(digit).unwrap_or(2),
                    );
                    // Lines that run across the cross-lines are the plainest covers.
                    all.sort_by_key(|cover| cover & !(0x1ff << (9 - self.first_column)) != 0);
                    ways.extend(
                        all.into_iter().map(|cover| (digit, covers::members(cover).collect())),
                    );
                }
                exocets.push(Exocet {
                    base: base.resize(),
                    targets: [first.1, second.1],
                    cross_lines: columns.map(|column| House::new(self.first_column + column)),
                    covers: ways,
                });
            }
        }
    }
}
