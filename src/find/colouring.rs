//! Not written yet.

use super::{Board, Search, Sink};
use crate::catalogue::Technique;

pub(super) fn find(_: Technique, _: &Board, _: &mut Sink) -> Search {
    Search::Continue(())
}
