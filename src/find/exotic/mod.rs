//! The rare patterns. All but the locked sets lean on bands and stacks.

mod covers;
mod exocet;
mod fireworks;
mod locked;
#[cfg(test)]
mod tests;
mod tridagon;

use super::{Board, Search, Sink};
use crate::catalogue::Technique::{self, *};
use crate::grid::{CellSet, House, NARROW};

type Cells = CellSet<NARROW>;

pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> Search {
    match technique {
        TwinnedXyChains => locked::twinned(board, sink),
        SkLoop => locked::sk_loops(board, sink),
        MultiSectorLockedSet => locked::multi_sector(board, sink),
        Fireworks => fireworks::find(board, sink),
        Tridagon => tridagon::find(board, sink),
        Exocet => exocet::junior(board, sink),
        DoubleExocet => exocet::double(board, sink),
        _ => Search::Continue(()),
    }
}

/// The first row and the first column, as numbers of houses, and the same transposed.
const BOTH_WAYS: [(usize, usize); 2] = [(0, 9), (9, 0)];

/// The cells of the house with this number.
fn house(board: &Board, index: usize) -> Cells {
    board.house(House::new(index))
}
