//! Two strong links on one digit: Skyscraper, Two-String Kite, Turbot Fish and Empty Rectangle.

use super::{Board, Flow, Sink, open, step};
use crate::catalogue::Technique;
use crate::find::templates::{self, promising_digits};
use crate::grid::{Cell, CellSet, Digit, Geometry, House, HouseKind, WIDE};
use crate::step::chain::Strong;
use crate::step::{Effects, Step};

/// A digit's only two places in a house.
#[derive(Clone, Copy)]
struct Pair {
    house: House,
    cells: [Cell; 2],
}

impl Pair {
    fn both_ways(self) -> [Self; 2] {
        let cells = [self.cells[1], self.cells[0]];
        [self, Self { cells, ..self }]
    }

    fn link(self, digit: Digit) -> Strong {
        Strong::in_house(self.house, digit, self.cells.map(CellSet::<WIDE>::of))
    }
}

fn pairs<const W: usize>(board: &Board<W>, digit: Digit) -> impl Iterator<Item = Pair> {
    board.geometry().houses().filter_map(move |house| {
        let cells = board.places_in(house, digit).pair()?;
        Some(Pair { house, cells })
    })
}

/// The cell's row, column or box.
fn house_of(board: &Board, cell: Cell, kind: HouseKind) -> House {
    board.geometry().houses_of(cell)[kind as usize]
}

fn across(kind: HouseKind) -> HouseKind {
    match kind {
        HouseKind::Row => HouseKind::Column,
        _ => HouseKind::Row,
    }
}

/// How the two strong links of a turbot fish must lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turbot {
    Skyscraper,
    Kite,
    Any,
}

pub(super) fn turbots<const W: usize>(
    technique: Technique,
    shape: Turbot,
    board: &Board<W>,
    sink: &mut Sink,
) -> Flow {
    let geometry = board.geometry();
    let mut found: Vec<Pair> = Vec::new();
    for digit in promising_digits(technique, board) {
        if board.places(digit).len() < 5 {
            continue;
        }
        found.clear();
        for pair in pairs(board, digit) {
            let wanted = shape == Turbot::Any || geometry.kind(pair.house).is_line();
            if wanted && found.iter().all(|known| known.cells != pair.cells) {
                found.push(pair);
            }
        }
        for (index, first) in found.iter().enumerate() {
            for first in first.both_ways() {
                let [a, b] = first.cells;
                let (joints, targets) =
                    (board.peers(b), board.peers(a) & templates::targets(board, digit));
                if targets.is_empty() {
                    continue;
                }
                for second in found[index + 1..].iter().flat_map(|pair| pair.both_ways()) {
                    let [c, d] = second.cells;
                    if joints.contains(c)
                        && targets.intersects(board.peers(d))
                        && (a != c && a != d && b != d)
                        && has_shape(shape, geometry, first, second)
                    {
                        let chain = open([first.link(digit), second.link(digit)]);
                        sink.push(step(technique, board, chain))?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

fn has_shape(shape: Turbot, geometry: &Geometry, first: Pair, second: Pair) -> bool {
    let ([a, b], [c, d]) = (first.cells, second.cells);
    let kind = geometry.kind(first.house);
    let parallel = kind == geometry.kind(second.house);
    // A cell of a samurai may lie in two rows and two columns.
    let share = |x, y, kind| {
        geometry.houses_holding(CellSet::of(x).with(y)).any(|house| geometry.kind(house) == kind)
    };
    match shape {
        Turbot::Skyscraper => parallel && share(b, c, across(kind)) && !share(a, d, across(kind)),
        Turbot::Kite => !parallel && share(b, c, HouseKind::Box),
        Turbot::Any => true,
    }
}

pub(super) fn empty_rectangles(board: &Board, sink: &mut Sink) -> Flow {
    let geometry = board.geometry();
    for digit in promising_digits(Technique::EmptyRectangle, board) {
        let in_lines = pairs(board, digit).filter(|pair| geometry.kind(pair.house).is_line());
        for pair in in_lines.flat_map(Pair::both_ways) {
            let ([far, near], along) = (pair.cells, geometry.kind(pair.house));
            let line = |cell, kind| board.places_in(house_of(board, cell, kind), digit);
            let (entry, targets) = (line(near, across(along)), line(far, across(along)));
            if !targets.intersects(templates::targets(board, digit)) {
                continue;
            }
            let mut rest = entry.without(near);
            while let Some(cell) = rest.first() {
                let home = house_of(board, cell, HouseKind::Box);
                let places = board.places_in(home, digit);
                rest -= places;
                let (near_arm, far_arm) = (places & entry, places - entry);
                let Some(exit) = far_arm.first().map(|cell| line(cell, along)) else {
                    continue;
                };
                let victims = (exit & targets).without(far) - places;
                if !victims.is_empty()
                    && far_arm.is_subset(exit)
                    && !near_arm.is_subset(exit)
                    && !places.contains(near)
                    && !places.contains(far)
                {
                    let arms = Strong::in_house(home, digit, [near_arm, far_arm]);
                    sink.push(Step::new(
                        Technique::EmptyRectangle,
                        open([pair.link(digit), arms]),
                        Effects::eliminate(victims.candidates(digit)),
                    ))?;
                }
            }
        }
    }
    Flow::Continue(())
}
