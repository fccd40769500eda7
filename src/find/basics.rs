//! Singles, intersections and subsets.

use super::{Board, Flow, Sink};
use crate::catalogue::BasicTechnique as Name;
use crate::catalogue::Technique::{self, *};
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, House, HouseKind};
use crate::step::basics::Basic;
use crate::step::{Effects, Step};

pub(super) fn find<const W: usize>(name: Name, board: &Board<W>, sink: &mut Sink) -> Flow {
    let technique = name.into();
    match name {
        Name::FullHouse => full_houses(board, sink),
        Name::NakedSingle => naked_singles(board, sink),
        Name::HiddenSingle => hidden_singles(board, sink),
        Name::Pointing | Name::Claiming => intersections(technique, board, sink),
        Name::LockedPair | Name::NakedPair => naked_subsets(technique, 2, board, sink),
        Name::LockedTriple | Name::NakedTriple => naked_subsets(technique, 3, board, sink),
        Name::NakedQuad => naked_subsets(technique, 4, board, sink),
        Name::HiddenPair => hidden_subsets(technique, 2, board, sink),
        Name::HiddenTriple => hidden_subsets(technique, 3, board, sink),
        Name::HiddenQuad => hidden_subsets(technique, 4, board, sink),
    }
}

/// Boxes come first, as people see a single there soonest.
fn boxes_first<const W: usize>(board: &Board<W>) -> impl Iterator<Item = House> {
    let (count, lines) = (board.geometry().houses().len(), 2 * board.geometry().size());
    (lines..count).chain(0..lines).map(House::new)
}

/// A placement is one instance, however many houses show it.
fn push_single(technique: Technique, house: House, candidate: Candidate, sink: &mut Sink) -> Flow {
    if sink.has(|step| step.effects.placements == [candidate]) {
        return Flow::Continue(());
    }
    sink.push(Step::new(
        technique,
        Basic::HiddenSingle { house, digit: candidate.digit },
        Effects::place(candidate),
    ))
}

fn full_houses<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let [once, twice, _] = board.tally();
    let is_last = |cell: Cell| {
        let rest = board.open().without(cell);
        board.geometry().houses_of(cell).iter().any(|&house| !board.house(house).intersects(rest))
    };
    let last: CellSet<W> = (once - twice).iter().filter(|&cell| is_last(cell)).collect();
    if last.is_empty() {
        return Flow::Continue(());
    }
    for house in boxes_first(board).filter(|&house| board.house(house).intersects(last)) {
        if let Some(cell) = (board.house(house) & board.open()).single()
            && let Some(digit) = board.marks(cell).single()
        {
            push_single(FullHouse, house, cell.with(digit), sink)?;
        }
    }
    Flow::Continue(())
}

fn naked_singles<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let [once, twice, _] = board.tally();
    for cell in once - twice {
        if let Some(digit) = board.marks(cell).first() {
            sink.push(Step::new(
                NakedSingle,
                Basic::NakedSingle { cell },
                Effects::place(cell.with(digit)),
            ))?;
        }
    }
    Flow::Continue(())
}

fn hidden_singles<const W: usize>(board: &Board<W>, sink: &mut Sink) -> Flow {
    let changed = board.changes(HiddenSingle).cells;
    for house in boxes_first(board).filter(|&house| board.house(house).intersects(changed)) {
        let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
        for &cell in board.geometry().members(house) {
            twice |= once & board.marks(cell);
            once |= board.marks(cell);
        }
        for digit in once - twice {
            if let Some(cell) = board.places_in(house, digit).first() {
                push_single(HiddenSingle, house, cell.with(digit), sink)?;
            }
        }
    }
    Flow::Continue(())
}

/// Pointing starts from a box, and claiming from any other house.
fn intersections<const W: usize>(technique: Technique, board: &Board<W>, sink: &mut Sink) -> Flow {
    let geometry = board.geometry();
    let changes = board.changes(technique);
    for base in geometry.houses() {
        let inside = board.house(base);
        if (geometry.kind(base) == HouseKind::Box) != (technique == Pointing)
            || !inside.intersects(changes.cells)
        {
            continue;
        }
        let members = geometry.members(base);
        for &(_, cover) in geometry.overlaps_of(base) {
            let across = board.house(cover);
            // The digits outside the overlap, and within it.
            let mut parts = [Digits::EMPTY; 2];
            for &cell in members {
                parts[usize::from(across.contains(cell))] |= board.marks(cell);
            }
            for digit in (parts[1] - parts[0]) & changes.digits {
                let victims = (board.places(digit) & across) - inside;
                if !victims.is_empty() && (board.places(digit) & inside).has_several() {
                    let effects = Effects::eliminate(victims.candidates(digit));
                    let pattern = Basic::Intersection { base, cover, digit };
                    sink.push(Step::new(technique, pattern, effects))?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn naked_subsets<const W: usize>(
    technique: Technique,
    size: usize,
    board: &Board<W>,
    sink: &mut Sink,
) -> Flow {
    let geometry = board.geometry();
    let locked = matches!(technique, LockedPair | LockedTriple);
    for house in board.changed_houses(technique) {
        let members = geometry.members(house);
        if (board.house(house) & board.open()).len() <= size {
            continue;
        }
        let mut masks = [0; Digit::MAX];
        masks.iter_mut().zip(members).for_each(|(mask, &cell)| *mask = board.marks(cell).bits());
        each_locked_set(&masks[..members.len()], size, &mut |chosen, union| {
            let (cells, digits) = (pick::<W>(members, chosen), Digits::from_bits(union));
            let holders =
                digits.iter().fold(CellSet::EMPTY, |all, digit| all | board.places(digit)) - cells;
            let mut houses =
                board.houses_holding(cells).filter(|&other| holders.intersects(board.house(other)));
            // The subset is reported once, for the first house that it clears.
            if houses.next() != Some(house) {
                return Flow::Continue(());
            }
            let elsewhere =
                houses.fold(CellSet::EMPTY, |all, other| all | board.house(other)) & holders;
            if locked && elsewhere.is_subset(board.house(house)) {
                return Flow::Continue(());
            }
            let effects = Effects::eliminate(
                board.candidates(holders & board.house(house) | elsewhere, digits),
            );
            sink.push(Step::new(
                technique,
                Basic::NakedSubset { house, cells: cells.resize() },
                effects,
            ))
        })?;
    }
    Flow::Continue(())
}

fn hidden_subsets<const W: usize>(
    technique: Technique,
    size: usize,
    board: &Board<W>,
    sink: &mut Sink,
) -> Flow {
    for house in board.changed_houses(technique) {
        if (board.house(house) & board.open()).len() <= size {
            continue;
        }
        let members = board.geometry().members(house);
        let mut masks = [0; Digit::MAX];
        for (place, &cell) in members.iter().enumerate() {
            // The loop has a fixed length, so the compiler vectorises it.
            let marks = board.marks(cell).bits();
            for (index, mask) in masks.iter_mut().enumerate() {
                *mask |= u16::from(marks & 1 << index != 0) << place;
            }
        }
        each_locked_set(&masks[..members.len()], size, &mut |chosen, union| {
            let (cells, digits) = (pick::<W>(members, union), Digits::from_bits(chosen));
            if board.marks_in(cells) == digits {
                return Flow::Continue(());
            }
            let effects = Effects::eliminate(board.candidates(cells, board.digits() - digits));
            sink.push(Step::new(technique, Basic::HiddenSubset { house, digits }, effects))
        })?;
    }
    Flow::Continue(())
}

fn pick<const W: usize>(members: &[Cell], chosen: u16) -> CellSet<W> {
    Digits::from_bits(chosen).iter().map(|place| members[place.index()]).collect()
}

/// Visits each choice of `size` masks whose union has `size` bits, with the choice and the union.
/// A mask of one bit is a single, and takes no part.
pub(crate) fn each_locked_set(
    masks: &[u16],
    size: usize,
    visit: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    fn extend(
        masks: &[u16],
        (size, needed): (usize, usize),
        (mut rest, mut left): (u16, usize),
        so_far: (u16, u16),
        visit: &mut dyn FnMut(u16, u16) -> Flow,
    ) -> Flow {
        while left >= needed {
            let next = rest.trailing_zeros();
            (rest, left) = (rest & (rest - 1), left - 1);
            let (chosen, union) = (so_far.0 | 1 << next, so_far.1 | masks[next as usize]);
            match Digits::from_bits(union).len() {
                bits if bits > size => {}
                _ if needed > 1 => {
                    extend(masks, (size, needed - 1), (rest, left), (chosen, union), visit)?
                }
                bits if bits == size => visit(chosen, union)?,
                _ => {}
            }
        }
        Flow::Continue(())
    }
    let mut usable = 0;
    for (index, &mask) in masks.iter().enumerate() {
        usable |= u16::from((2..=size).contains(&Digits::from_bits(mask).len())) << index;
    }
    extend(masks, (size, size), (usable, Digits::from_bits(usable).len()), (0, 0), visit)
}

#[cfg(test)]
mod tests {
    use crate::catalogue::{Engine, Technique};
    use crate::testing::exercise;

    #[test]
    fn each_is_found_proved_and_symmetric() {
        for technique in Technique::all().filter(|technique| technique.engine() == Engine::Basics) {
            assert!(exercise(technique, 1) > 0, "{technique:?}");
        }
    }
}
