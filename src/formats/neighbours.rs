//! Neighbouring drafts that show the same puzzle, and so count as one position.

use super::draft::{Draft, Layout};

/// What lies between the last position and the next. If several do, the latest listed counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    Space,
    Prose,
    Heading,
    State,
}

/// The one position that two neighbouring drafts describe, if they do.
pub(super) fn merged(first: &Draft, second: &Draft, gap: Gap) -> Option<Draft> {
    let played = || second.clone().played_from(first);
    if gap == Gap::State {
        return second.follows(first).then(played);
    }
    let two_grids = first.grid.is_some() && second.grid.is_some() && first.grid != second.grid;
    if first.layout == Layout::Record || second.layout == Layout::Record || two_grids {
        return None;
    }
    if second.is_full() && !first.is_full() && second.follows(first) {
        // A puzzle and its solution.
        return Some(first.clone());
    }
    let grids = first.layout == Layout::Grid && second.layout == Layout::Grid;
    match gap {
        Gap::Heading => None,
        // The givens, perhaps the progress, and then the pencil marks.
        Gap::Space
            if grids && first.leads_to(second) && (second.marked || !first.follows(second)) =>
        {
            Some(played())
        }
        _ if second.marked && second.layout == Layout::Grid && first.leads_to(second) => {
            Some(played())
        }
        // Pencil marks, with the same puzzle as a line below them.
        _ if first.marked
            && first.layout == Layout::Grid
            && second.layout == Layout::Line
            && second.leads_to(first) =>
        {
            Some(first.clone().played_from(second))
        }
        _ => None,
    }
}
