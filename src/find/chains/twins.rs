//! Chains between two cells with the same two candidates: W-Wing and the remote pairs.

use super::{Board, Flow, Sink, open, step};
use crate::catalogue::Technique;
use crate::grid::{Cell, CellSet, Digit, HouseKind, NARROW};
use crate::step::chain::{Chain, Closure, Strong};

/// Two cells out of each other's sight, whose only candidates are `linked` and `removed`.
#[derive(Clone, Copy)]
struct Twins {
    cells: [Cell; 2],
    linked: Digit,
    removed: Digit,
}

impl Twins {
    fn joined_by(self, bridge: Strong) -> Chain {
        open([
            Strong::in_cell(self.cells[0], self.removed, self.linked),
            bridge,
            Strong::in_cell(self.cells[1], self.linked, self.removed),
        ])
    }
}

/// Visits the twins that both see some candidate for `removed`.
fn each_twins<const W: usize>(board: &Board<W>, mut visit: impl FnMut(Twins) -> Flow) -> Flow {
    let mut rest = board.bivalue();
    while let Some(p) = rest.first() {
        rest.remove(p);
        let Some([x, y]) = board.marks(p).pair() else {
            continue;
        };
        for q in (rest & board.places(x) & board.places(y)) - board.peers(p) {
            for (linked, removed) in [(x, y), (y, x)] {
                if (board.peers(p) & board.peers(q)).intersects(board.places(removed)) {
                    visit(Twins { cells: [p, q], linked, removed })?;
                }
            }
        }
    }
    Flow::Continue(())
}

pub(super) fn w_wings<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    each_twins(board, |twins| {
        let ([p, q], digit) = (twins.cells, twins.linked);
        for near in board.peers(p) & board.places(digit) {
            let mut targets = board.peers(q);
            for &house in board.geometry().houses_of(near) {
                let far = board.places_in(house, digit).without(near);
                if far.intersects(targets) && far.single().is_some() {
                    targets -= far;
                    let bridge = Strong::in_house(house, digit, [CellSet::of(near), far]);
                    sink.push(step(Technique::WWing, board, twins.joined_by(bridge)))?;
                }
            }
        }
        Flow::Continue(())
    })
}

pub(super) fn chute_remote_pairs(board: &Board, sink: &mut Sink) -> Flow {
    let geometry = board.geometry();
    each_twins(board, |twins| {
        for kind in [HouseKind::Row, HouseKind::Column] {
            let lines = (twins.cells).map(|c| board.house(geometry.houses_of(c)[kind as usize]));
            let third_box = geometry.houses().find(|&house| {
                let cells = board.house(house);
                geometry.kind(house) == HouseKind::Box
                    && lines.iter().all(|line| line.intersects(cells))
                    && twins.cells.iter().all(|&twin| !cells.contains(twin))
            });
            let Some(home) = third_box else { continue };
            let arms = |digit| {
                let places = board.places_in(home, digit);
                let [a, b] = lines.map(|line| line & places);
                (!a.is_empty() && !b.is_empty() && a | b == places).then_some([a, b])
            };
            let Some(linked_arms) = arms(twins.linked) else {
                continue;
            };
            let mut chain = twins.joined_by(Strong::in_house(home, twins.linked, linked_arms));
            if arms(twins.removed).is_some() {
                chain.closure = Closure::Paired;
            }
            let step = step(Technique::ChuteRemotePair, board, chain);
            if !sink.has(|known| known.effects == step.effects) {
                sink.push(step)?;
            }
        }
        Flow::Continue(())
    })
}

pub(super) fn remote_pairs(board: &Board, sink: &mut Sink) -> Flow {
    let (bivalue, mut chains) = (board.bivalue(), Vec::new());
    for start in bivalue {
        let Some([x, y]) = board.marks(start).pair() else {
            continue;
        };
        let twins = (bivalue & board.places(x) & board.places(y)).without(start);
        if twins.len() < 3 {
            continue;
        }
        remote_pairs_from(board, (start, [x, y]), twins, CellSet::EMPTY, &mut chains);
        // Ends that see each other are a naked pair, but a chain may also join them the long way.
        if sink.aim().is_some() {
            for end in twins & board.peers(start) {
                remote_pairs_from(board, (start, [x, y]), twins, CellSet::of(end), &mut chains);
            }
        }
    }
    chains.sort_by_key(|chain| chain.links.len());
    (chains.into_iter()).try_for_each(|chain| sink.push(step(Technique::RemotePair, board, chain)))
}

/// Adds the shortest chain from `start` to each of the `unseen` cells. None has `not_second` as its
/// second cell.
fn remote_pairs_from(
    board: &Board,
    (start, [x, y]): (Cell, [Digit; 2]),
    mut unseen: CellSet<NARROW>,
    mut not_second: CellSet<NARROW>,
    chains: &mut Vec<Chain>,
) {
    let targets = board.peers(start) & (board.places(x) | board.places(y));
    let mut levels = vec![CellSet::<NARROW>::of(start)];
    loop {
        let reach = |all, cell| all | board.peers(cell);
        let level = levels[levels.len() - 1].iter().fold(CellSet::EMPTY, reach)
            & (unseen - std::mem::take(&mut not_second));
        if level.is_empty() {
            break;
        }
        unseen -= level;
        let is_opposite = levels.len() >= 3 && levels.len() % 2 == 1;
        for end in level {
            if is_opposite && start < end && targets.intersects(board.peers(end)) {
                chains.push(alternate(board, &levels, end, [x, y]));
            }
        }
        levels.push(level);
    }
}

/// Walks back from `end` through one cell of each level, the digits changing places each time.
fn alternate(board: &Board, levels: &[CellSet<NARROW>], end: Cell, digits: [Digit; 2]) -> Chain {
    let mut cells = vec![end];
    for &level in levels.iter().rev() {
        cells.extend((level & board.peers(cells[cells.len() - 1])).first());
    }
    let link = |(i, &cell)| Strong::in_cell(cell, digits[i % 2], digits[(i + 1) % 2]);
    Chain { links: cells.iter().rev().enumerate().map(link).collect(), closure: Closure::Paired }
}
