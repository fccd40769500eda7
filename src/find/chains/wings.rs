//! The wings of three strong links, named by which of the links lie within a cell.

use super::{Board, Flow, Sink, step};
use crate::catalogue::Technique;
use crate::find::candidates::Cells;
use crate::grid::{Candidate, House};
use crate::step::Step;
use crate::step::chain::{Chain, Closure, Strong};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wing {
    M,
    S,
    L,
    H,
}

/// A strong link between two candidates: in a house or, with none, in their cell.
#[derive(Clone, Copy)]
struct Link {
    from: Candidate,
    to: Candidate,
    house: Option<House>,
}

impl Link {
    fn strong(self) -> Strong {
        let Self { from, to, house } = self;
        match house {
            Some(house) => Strong::in_house(house, from.digit, [from.cell, to.cell].map(Cells::of)),
            None => Strong::in_cell(from.cell, from.digit, to.digit),
        }
    }
}

/// The links in cells and those in houses, each in both directions.
fn links(board: &Board) -> [Vec<Link>; 2] {
    let both_ways = |a, b, house| [Link { from: a, to: b, house }, Link { from: b, to: a, house }];
    let [mut in_cells, mut in_houses] = [Vec::new(), Vec::new()];
    for cell in board.bivalue() {
        if let Some([a, b]) = board.marks(cell).pair() {
            in_cells.extend(both_ways(cell.with(a), cell.with(b), None));
        }
    }
    for digit in board.digits() {
        // Two places can be all that a line has, and all that a box has.
        let mut known = Vec::new();
        for house in board.geometry().houses() {
            if let Some([a, b]) = board.places_in(house, digit).pair()
                && !known.contains(&[a, b])
            {
                known.push([a, b]);
                in_houses.extend(both_ways(a.with(digit), b.with(digit), Some(house)));
            }
        }
    }
    [in_cells, in_houses]
}

pub(super) fn find(technique: Technique, wing: Wing, board: &Board, sink: &mut Sink) -> Flow {
    let (geometry, [cells, houses]) = (board.geometry(), &links(board));
    let [firsts, middles, lasts] = match wing {
        Wing::M => [cells, houses, houses],
        Wing::S => [houses, cells, houses],
        Wing::L => [houses, houses, houses],
        Wing::H => [houses, cells, cells],
    };
    let mut steps = Vec::new();
    for &middle in middles {
        let onward: Vec<_> =
            lasts.iter().filter(|last| geometry.conflict(middle.to, last.from)).collect();
        for &first in firsts.iter().filter(|first| geometry.conflict(first.to, middle.from)) {
            for links in onward.iter().map(|&&last| [first, middle, last]) {
                if has_shape(wing, links) {
                    add_steps(technique, wing, board, links, &mut steps);
                }
            }
        }
    }
    steps.sort_by_key(Step::size);
    steps.into_iter().try_for_each(|step| sink.push(step))
}

/// Whether the digits run as the wing's do, through cells that are each visited once. A wing that
/// has its shape from either end is taken from one.
fn has_shape(wing: Wing, [first, middle, last]: [Link; 3]) -> bool {
    let cells = [first, middle, last].into_iter().flat_map(|link| [link.from.cell, link.to.cell]);
    let count = cells.collect::<Cells>().len();
    let keeps_digit = [first.to.digit == middle.from.digit, middle.to.digit == last.from.digit];
    let (same_ends, is_forwards) = (first.from.digit == last.to.digit, first.from < last.to);
    match (wing, keeps_digit) {
        (Wing::M, [true, false]) => count == 4 && same_ends,
        (Wing::S, [true, true]) => count == 5 && is_forwards,
        (Wing::L, [false, true]) => count == 5,
        (Wing::L, [false, false]) => count == 4 && is_forwards,
        (Wing::H, [true, true]) => count == 4 && !same_ends,
        (Wing::M | Wing::S | Wing::L | Wing::H, _) => false,
    }
}

fn add_steps(
    technique: Technique,
    wing: Wing,
    board: &Board,
    links: [Link; 3],
    steps: &mut Vec<Step>,
) {
    let (start, end) = (links[0].from, links[2].to);
    let closed =
        |closure| step(technique, board, Chain { links: links.map(Link::strong).into(), closure });
    let ends_meet = board.peers(start.cell).contains(end.cell);
    let has_victim = if start.digit == end.digit {
        !board.seeing(Cells::of(start.cell).with(end.cell), start.digit).is_empty()
    } else {
        ends_meet
    };
    let open = has_victim.then(|| closed(Closure::Open));
    let ring = (wing == Wing::M && ends_meet).then(|| closed(Closure::Continuous));
    // An open chain that does all that its ring does is left to the ring.
    steps.extend(open.filter(|open| ring.as_ref().is_none_or(|ring| ring.effects != open.effects)));
    // A ring is found once from each digit of its first cell.
    steps.extend(ring.filter(|_| start < links[0].to));
}
