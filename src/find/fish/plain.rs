//! Fish of rows and columns with no fins: locked sets of lines.

use crate::catalogue::Technique;
use crate::find::basics::each_locked_set;
use crate::find::{Board, Flow, Sink, templates};
use crate::grid::{CellSet, Digit, Geometry, House, HouseKind};
use crate::step::fish::Fish;
use crate::step::{Effects, Step};

/// The first row of each grid. Its other rows follow it, and then its columns.
pub(super) fn first_rows(geometry: &Geometry) -> impl Iterator<Item = usize> + '_ {
    let is_row = |index| geometry.kind(House::new(index)) == HouseKind::Row;
    (0..geometry.houses().len())
        .filter(move |&index| is_row(index) && (index == 0 || !is_row(index - 1)))
}

pub(super) fn find<const W: usize>(
    technique: Technique,
    size: usize,
    board: &Board<W>,
    sink: &mut Sink,
) -> Flow {
    let geometry = board.geometry();
    let (side, digits) = (geometry.size(), templates::promising_digits(technique, board));
    if digits.is_empty() {
        return Flow::Continue(());
    }
    for rows in first_rows(geometry) {
        let columns = rows + side;
        let corner = geometry.members(House::new(rows))[0];
        let (top, left) = (geometry.row(corner), geometry.column(corner));
        let grid =
            (rows..columns).fold(CellSet::EMPTY, |all, row| all | board.house(House::new(row)));
        for digit in digits {
            let places = board.places(digit) & grid;
            if places.len() <= 2 * size {
                continue;
            }
            let [mut across, mut down] = [[0; Digit::MAX]; 2];
            for cell in places {
                let (row, column) = (geometry.row(cell) - top, geometry.column(cell) - left);
                across[row] |= 1 << column;
                down[column] |= 1 << row;
            }
            for (masks, bases, covers) in [(&across, rows, columns), (&down, columns, rows)] {
                each_locked_set(&masks[..side], size, &mut |chosen, union| {
                    let is_cut = |line: usize| chosen >> line & 1 == 0 && masks[line] & union != 0;
                    if !(0..side).any(is_cut) || holds_smaller(masks, chosen) {
                        return Flow::Continue(());
                    }
                    let (base, cover) = (lines(bases, chosen), lines(covers, union));
                    let cells = |houses: &[House]| {
                        houses.iter().fold(CellSet::EMPTY, |all, &house| all | board.house(house))
                    };
                    let victims = (places & cells(&cover)) - cells(&base);
                    let fish = Fish { digit, base, cover, fins: CellSet::EMPTY, twin: None };
                    sink.push(Step::new(
                        technique,
                        fish,
                        Effects::eliminate(victims.candidates(digit)),
                    ))
                })?;
            }
        }
    }
    Flow::Continue(())
}

fn lines(first: usize, chosen: u16) -> Vec<House> {
    (0..Digit::MAX)
        .filter(|line| chosen >> line & 1 != 0)
        .map(|line| House::new(first + line))
        .collect()
}

/// Whether some of the chosen lines are a fish by themselves.
fn holds_smaller(masks: &[u16; Digit::MAX], chosen: u16) -> bool {
    let own: [u16; Digit::MAX] = std::array::from_fn(|line| masks[line] * (chosen >> line & 1));
    (2..chosen.count_ones() as usize)
        .any(|size| each_locked_set(&own, size, &mut |_, _| Flow::Break(())).is_break())
}
