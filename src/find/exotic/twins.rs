//! Patterns of filled cells that would let one solution be turned into another.

use super::{Board, Cells, Flow, Sink};
use crate::catalogue::Technique;
use crate::grid::Candidate;
use crate::step::exotic::{Exotic, Motion, ReverseBug, SelfImage};
use crate::step::{Effects, Step};

pub(super) fn reverse_bugs(board: &Board, sink: &mut Sink) -> Flow {
    let houses = || board.geometry().houses().map(|house| board.house(house));
    for digit in board.digits() {
        let own = board.placed(digit);
        for partner in board.digits() {
            let others = board.placed(partner);
            if others.len() != own.len() + 1 || others.len() == 9 {
                continue;
            }
            for cell in board.places(digit) {
                let own = own.with(cell);
                if houses().all(|house| house.intersects(own) == house.intersects(others)) {
                    let last = cell.with(digit);
                    let pattern = Exotic::ReverseBug(ReverseBug { last, partner });
                    sink.push(Step::new(
                        Technique::ReverseBug,
                        pattern,
                        Effects::eliminate([last]),
                    ))?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// For each symmetry, one step on the cells that stay put, and one that copies earlier results.
pub(super) fn symmetries(board: &Board, sink: &mut Sink) -> Flow {
    let position = board.position();
    for motion in Motion::ALL {
        let Some(partners) = motion.partners(position).filter(|_| keeps_houses(board, motion))
        else {
            continue;
        };
        let fixed = motion.fixed_cells();
        let image = SelfImage { motion, partners, cells: fixed };
        let (mut changed, mut copied): (Vec<Candidate>, Vec<Candidate>) =
            position.candidates_in(position.open()).partition(|c| fixed.contains(c.cell));
        changed.retain(|&candidate| image.of(candidate) != candidate);
        copied.retain(|&candidate| {
            let other = image.of(candidate);
            !position.has(other) && position.value(other.cell) != Some(other.digit)
        });
        for victims in [changed, copied] {
            let cells = victims.iter().map(|victim| victim.cell).collect();
            let pattern = Exotic::Symmetry(SelfImage { cells, ..image.clone() });
            let effects = Effects::eliminate(victims);
            sink.push(Step::new(Technique::SymmetricalPlacement, pattern, effects))?;
        }
    }
    Flow::Continue(())
}

/// A jigsaw's regions need not be symmetrical.
fn keeps_houses(board: &Board, motion: Motion) -> bool {
    board.geometry().houses().all(|house| {
        let moved: Cells = board.house(house).iter().map(|cell| motion.cell(cell)).collect();
        board.houses_holding(moved).next().is_some()
    })
}
