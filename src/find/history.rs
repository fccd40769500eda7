//! What has changed since each technique last found nothing.
//!
//! Candidates only ever go, so a pattern whose own candidates are as they were has gained no
//! victim. A finder may pass over it, and still give the same steps in the same order.

use std::cell::Cell;

use crate::catalogue::Technique;
use crate::grid::{CellSet, Digits};

/// The cells and the digits that have lost a candidate.
#[derive(Clone, Copy, Default)]
pub(super) struct Changes<const W: usize> {
    pub(super) cells: CellSet<W>,
    pub(super) digits: Digits,
}

#[derive(Clone)]
pub(super) struct History<const W: usize> {
    /// An entry for each step. The first stands for the start, when everything is new.
    log: Vec<Changes<W>>,
    /// By technique: how long the log was when it last found nothing.
    misses: [Cell<u16>; Technique::COUNT],
}

impl<const W: usize> History<W> {
    pub(super) fn new(everything: Changes<W>) -> Self {
        let mut log = Vec::with_capacity(96);
        log.push(everything);
        Self { log, misses: [const { Cell::new(0) }; Technique::COUNT] }
    }

    pub(super) fn record(&mut self, changes: Changes<W>) {
        self.log.push(changes);
    }

    pub(super) fn record_miss(&self, technique: Technique) {
        self.misses[technique as usize].set(self.log.len().try_into().unwrap_or(0));
    }

    pub(super) fn since_miss(&self, technique: Technique) -> Changes<W> {
        match usize::from(self.misses[technique as usize].get()) {
            0 => self.log[0],
            seen => self.log[seen..].iter().fold(Changes::default(), |all, more| Changes {
                cells: all.cells | more.cells,
                digits: all.digits | more.digits,
            }),
        }
    }
}
