//! Which candidates a candidate turns off, and which it turns on.

use crate::se::board::Board;
use crate::se::layout::{SLOTS, Slot, Truth};

/// A list for each candidate, all in one vector that is used again and again.
pub(super) struct Lists<T> {
    items: Vec<T>,
    spans: [(u32, u32); SLOTS],
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { items: Vec::new(), spans: [(0, 0); SLOTS] }
    }
}

impl<T> Lists<T> {
    /// Makes the list of each of these candidates anew. The others must not be read.
    #[inline]
    pub(super) fn fill(&mut self, slots: &[Slot], mut list: impl FnMut(Slot, &mut Vec<T>)) {
        self.items.clear();
        for &slot in slots {
            let start = self.items.len() as u32;
            list(slot, &mut self.items);
            self.spans[slot.index()] = (start, self.items.len() as u32);
        }
    }

    #[inline]
    pub(super) fn of(&self, slot: Slot) -> &[T] {
        let (start, end) = self.spans[slot.index()];
        &self.items[start as usize..end as usize]
    }
}

#[derive(Default)]
pub(super) struct Links {
    /// Every candidate that has a rival. Any other is as good as placed, and starts no chain.
    pub(super) slots: Vec<Slot>,
    /// What each turns off: the rest of its cell, and then its digit in peer order.
    pub(super) rivals: Lists<Slot>,
}

impl Links {
    pub(super) fn rebuild(&mut self, board: &Board) {
        self.slots.clear();
        board.each_slot(|slot| {
            if slot.truths().iter().any(|&(truth, bit)| board.mask(truth) & !bit != 0) {
                self.slots.push(slot);
            }
        });
        self.rivals.fill(&self.slots, |slot, rivals| {
            let [cell, block, row, column] = *slot.truths();
            // The third of a line that is in the box has been listed already.
            let third = |(line, bit): (Truth, u16)| (line, 7 << (bit.trailing_zeros() / 3 * 3));
            for (truth, listed) in [cell, block, third(row), third(column)] {
                for rival in truth.members(board.mask(truth) & !listed) {
                    rivals.push(rival);
                }
            }
        });
    }
}

/// The only candidate among some places of a truth, or else [`Slot::NONE`].
#[inline]
pub(super) fn sole(truth: Truth, places: u16) -> Slot {
    // This is the rater's busiest line, and a table spares it a branch that cannot be predicted.
    const PLACE: &[u8; 512] = &{
        let (mut table, mut place) = ([9; 512], 0);
        while place < 9 {
            table[1 << place] = place;
            place += 1;
        }
        table
    };
    truth.member(PLACE[usize::from(places) % 512].into())
}

/// What a candidate turns on when it is off, and through which truth, in order.
#[inline]
pub(super) fn partners(board: &Board, slot: Slot) -> impl Iterator<Item = (Slot, Truth)> {
    let other = |&(truth, bit): &(Truth, u16)| (sole(truth, board.mask(truth) & !bit), truth);
    slot.truths().iter().map(other).filter(|&(other, _)| other != Slot::NONE)
}
