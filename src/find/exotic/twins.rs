//! Patterns of filled cells that would let one solution be turned into another.

use super::{Board, Cells, Flow, Sink};
use crate::catalogue::Technique;
use crate::grid::{Candidate, Digit};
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
        let Some(partners) = partners(board, motion).filter(|_| keeps_houses(board, motion)) else {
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

/// The pairing of digits under which the motion leaves the givens as they are, if there is one.
fn partners(board: &Board, motion: Motion) -> Option<[Digit; 9]> {
    let position = board.position();
    let mut known = [None; 9];
    for cell in position.givens() {
        let image = Some(motion.cell(cell)).filter(|&image| position.givens().contains(image))?;
        let (digit, partner) = (position.value(cell)?, position.value(image)?);
        if *known[digit.index()].get_or_insert(partner) != partner {
            return None;
        }
    }
    // A puzzle with one solution lacks one digit at most, which is left as its own partner.
    Some(std::array::from_fn(|index| known[index].unwrap_or(Digit::from_index(index))))
}

/// A jigsaw's regions need not be symmetrical.
fn keeps_houses(board: &Board, motion: Motion) -> bool {
    board.geometry().houses().all(|house| {
        let moved: Cells = board.house(house).iter().map(|cell| motion.cell(cell)).collect();
        board.houses_holding(moved).next().is_some()
    })
}
