//! Fireworks: digits that a row and a column can each put in only one cell outside their box.

use super::{Board, Cells, Flow, Sink};
use crate::catalogue::Technique;
use crate::grid::{Cell, Digits, House};
use crate::step::exotic::{Exotic, Fireworks, homes};
use crate::step::{Effects, Step};

/// A hub, its wings along the row and the column, and the digits that must be in one of the three.
type Firework = (Cell, [Cell; 2], Digits);

pub(super) fn find(board: &Board, sink: &mut Sink) -> Flow {
    let fireworks = list(board);
    for &(hub, wings, digits) in fireworks.iter().filter(|firework| firework.2.len() == 3) {
        push(board, vec![(hub, digits)], wings, sink)?;
    }
    let pairs = |digits: Digits| {
        let with_later =
            move |a| digits.iter().filter(move |&b| a < b).map(move |b| Digits::of(a).with(b));
        digits.iter().flat_map(with_later)
    };
    for (index, &(hub, wings, digits)) in fireworks.iter().enumerate() {
        let opposite =
            fireworks[index + 1..].iter().filter(|other| other.1 == [wings[1], wings[0]]);
        for &(far_hub, _, far_digits) in opposite {
            for pair in pairs(digits) {
                for far_pair in pairs(far_digits - pair) {
                    push(board, vec![(hub, pair), (far_hub, far_pair)], wings, sink)?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// Those with two digits or more.
fn list(board: &Board) -> Vec<Firework> {
    let mut fireworks = Vec::new();
    for hub in board.open() {
        let [row, column, block] = homes(board.geometry(), hub);
        let wings = |line: House| {
            let outside = (board.house(line) - board.house(block)) & board.open();
            let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
            for cell in outside {
                twice |= once & board.marks(cell);
                once |= board.marks(cell);
            }
            let confined = board.marks_in(board.house(line) & board.house(block)) - once;
            let with_digits = move |wing| (wing, confined | (board.marks(wing) - twice));
            outside.iter().map(with_digits).filter(|wing| wing.1.len() > 1)
        };
        for (across, row_digits) in wings(row) {
            for (down, column_digits) in wings(column) {
                if (row_digits & column_digits).len() > 1 {
                    fireworks.push((hub, [across, down], row_digits & column_digits));
                }
            }
        }
    }
    fireworks
}

fn push(board: &Board, hubs: Vec<(Cell, Digits)>, wings: [Cell; 2], sink: &mut Sink) -> Flow {
    let pattern = Fireworks { hubs, wings };
    let others = board.digits() - pattern.digits();
    let mut victims: Vec<_> = board.candidates(wings.into_iter().collect(), others).collect();
    for &(hub, digits) in &pattern.hubs {
        let [row, column, block] = homes(board.geometry(), hub).map(|house| board.house(house));
        victims.extend(board.candidates(Cells::of(hub), board.digits() - digits));
        victims.extend(board.candidates(block - row - column, digits));
    }
    sink.push(Step::new(
        Technique::Fireworks,
        Exotic::Fireworks(pattern),
        Effects::eliminate(victims),
    ))
}
