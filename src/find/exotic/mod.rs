//! The rare patterns.

mod covers;
mod exocet;
mod fireworks;
mod guardians;
mod locked;
#[cfg(test)]
mod tests;
mod tridagon;
mod twins;

use super::{Board, Flow, Sink};
use crate::catalogue::ExoticTechnique as Name;
use crate::find::candidates::Cells;
use crate::grid::House;

pub(super) fn find(name: Name, board: &Board, sink: &mut Sink) -> Flow {
    match name {
        Name::TwinnedXyChains => locked::twinned(board, sink),
        Name::SkLoop => locked::sk_loops(board, sink),
        Name::MultiSectorLockedSet => locked::multi_sector(board, sink),
        Name::Fireworks => fireworks::find(board, sink),
        Name::Tridagon => tridagon::find(board, sink),
        Name::Guardians => guardians::find(board, sink),
        Name::ReverseBug => twins::reverse_bugs(board, sink),
        Name::SymmetricalPlacement => twins::symmetries(board, sink),
        Name::Exocet => exocet::junior(board, sink),
        Name::DoubleExocet => exocet::double(board, sink),
    }
}

/// The first row and the first column, as numbers of houses, and the same transposed.
const BOTH_WAYS: [(usize, usize); 2] = [(0, 9), (9, 0)];

/// The cells of the house with this number.
fn house(board: &Board, index: usize) -> Cells {
    board.house(House::new(index))
}
