//! Not written yet.

use super::{Board, Search, Sink};
use crate::catalogue::Technique;

pub(super) fn find(_: Technique, _: &Board, _: &mut Sink) -> Search {
    Search::Continue(())
}

/// The techniques that hold on 16×16 and samurai grids too.
pub(super) fn find_anywhere<const W: usize>(_: Technique, _: &Board<W>, _: &mut Sink) -> Search {
    Search::Continue(())
}
