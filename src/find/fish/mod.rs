//! Fish of every size and kind.

mod plain;
mod search;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::{Board, Search, Sink, templates};
use crate::catalogue::Technique::{self, *};
use crate::grid::{CellSet, Digit};
use crate::step::fish::{Fish, Twin};
use crate::step::{Effects, Shape, Step};
pub(super) use search::Kind;
use search::{Catch, Fins, Pool};

/// The search for one technique gives up after this many choices of a house.
const MAX_NODES: u32 = 40_000_000;
/// From this size, mutant fish are sought only for candidates that no smaller one removes.
const LARGE: usize = 7;

/// A fish and the places that it removes.
type Found = (Fish, CellSet);

pub(super) fn find_anywhere<const W: usize>(
    technique: Technique,
    board: &Board<W>,
    sink: &mut Sink,
) -> Search {
    match technique {
        XWing => plain::find(technique, 2, board, sink),
        Swordfish => plain::find(technique, 3, board, sink),
        Jellyfish => plain::find(technique, 4, board, sink),
        Squirmbag => plain::find(technique, 5, board, sink),
        Whale => plain::find(technique, 6, board, sink),
        Leviathan => plain::find(technique, 7, board, sink),
        FinnedXWing | SashimiXWing => finned(technique, 2..=2, board, sink),
        FinnedSwordfish | SashimiSwordfish => finned(technique, 3..=3, board, sink),
        FinnedJellyfish | SashimiJellyfish => finned(technique, 4..=4, board, sink),
        SiameseFish => finned(technique, 2..=4, board, sink),
        _ => Search::Continue(()),
    }
}

/// Franken and mutant fish. There are very many, so only the simplest for each effect is kept.
pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> Search {
    let (kind, sizes, fins) = match technique {
        FrankenXWing => (Kind::Franken, 2..=2, Fins::None),
        FrankenSwordfish => (Kind::Franken, 3..=3, Fins::None),
        FrankenJellyfish => (Kind::Franken, 4..=4, Fins::None),
        FinnedFrankenXWing => (Kind::Franken, 2..=2, Fins::Seen),
        FinnedFrankenSwordfish => (Kind::Franken, 3..=3, Fins::Seen),
        FinnedFrankenJellyfish => (Kind::Franken, 4..=4, Fins::Seen),
        MutantFish => (Kind::Mutant, 2..=7, Fins::None),
        FinnedMutantFish => (Kind::Mutant, 2..=7, Fins::Seen),
        _ => return Search::Continue(()),
    };
    let mut nodes = MAX_NODES;
    let mut removed = [CellSet::EMPTY; Digit::MAX];
    for size in sizes {
        let mut found: Vec<Found> = Vec::new();
        for digit in board.changes(technique).digits {
            let mut targets = templates::targets(board, digit);
            if size >= LARGE {
                targets -= removed[digit.index()];
            }
            let mut best: Vec<(Catch<_>, Fish)> = Vec::new();
            Pool::each(board, digit, kind, targets, |pool| {
                pool.search(size, fins, targets, &mut nodes, &mut |catch| {
                    let rival = best.iter().position(|(known, _)| known.victims == catch.victims);
                    let is_simpler = rival.is_none_or(|i| catch.clutter() < best[i].0.clutter());
                    if is_simpler && !pool.is_padded(catch) {
                        rival.map(|i| best.remove(i));
                        best.push((*catch, pool.fish(catch)));
                    }
                    Search::Continue(())
                })
            })?;
            for (catch, fish) in best {
                let victims = catch.victims.resize();
                let effects = Effects::eliminate(victims.candidates(digit));
                if !sink.has(|step| step.effects == effects) {
                    removed[digit.index()] |= catch.victims;
                    found.push((fish, victims));
                }
            }
        }
        if nodes == 0 {
            sink.stopped_at_bound();
        }
        push_simplest_first(technique, found, sink)?;
    }
    Search::Continue(())
}

/// Visits each fish of this kind and size that has from one to `max_fins` fins, whether or not
/// anything sees them all, with the places that it would remove if it had no fins.
/// `nodes` is the budget left, and is 0 afterwards if the search was cut short.
pub(super) fn each_finned(
    board: &Board,
    digit: Digit,
    (kind, size): (Kind, usize),
    max_fins: usize,
    nodes: &mut u32,
    visit: &mut dyn FnMut(Fish, CellSet) -> Search,
) -> Search {
    let targets = board.places(digit);
    Pool::each(board, digit, kind, targets, |pool| {
        pool.search(size, Fins::UpTo(max_fins), targets, nodes, &mut |catch| {
            if pool.is_padded(catch) {
                return Search::Continue(());
            }
            visit(pool.fish(catch), catch.victims.resize())
        })
    })
}

/// Finned, sashimi and siamese fish of rows and columns.
fn finned<const W: usize>(
    technique: Technique,
    sizes: RangeInclusive<usize>,
    board: &Board<W>,
    sink: &mut Sink,
) -> Search {
    let sashimi = matches!(technique, SashimiXWing | SashimiSwordfish | SashimiJellyfish);
    let mut nodes = MAX_NODES;
    for size in sizes.take_while({
        let ceiling = sink.ceiling();
        move |size| 2 * size + 1 < ceiling
    }) {
        let mut found = Vec::new();
        for digit in board.changes(technique).digits {
            let targets = templates::targets(board, digit);
            Pool::each(board, digit, Kind::Basic, targets, |pool| {
                pool.search(size, Fins::Seen, targets, &mut nodes, &mut |catch| {
                    if (technique == SiameseFish || pool.is_sashimi(catch) == sashimi)
                        && !pool.is_padded(catch)
                    {
                        found.push((pool.fish(catch), catch.victims.resize()));
                    }
                    Search::Continue(())
                })
            })?;
        }
        if nodes == 0 {
            sink.stopped_at_bound();
        }
        if technique == SiameseFish {
            found = siamese(&found);
        }
        push_simplest_first(technique, found, sink)?;
    }
    Search::Continue(())
}

/// Joins fish that differ in one cover house, where each removes something that the other does not.
fn siamese(halves: &[Found]) -> Vec<Found> {
    let mut joined = Vec::new();
    for alike in halves.chunk_by(|(a, _), (b, _)| a.digit == b.digit && a.base == b.base) {
        for (i, (first, ours)) in alike.iter().enumerate() {
            for (second, theirs) in &alike[i + 1..] {
                let differing = second.cover.iter().filter(|house| !first.cover.contains(house));
                if differing.count() == 1 && !ours.is_subset(*theirs) && !theirs.is_subset(*ours) {
                    let twin = Some(Twin { cover: second.cover.clone(), fins: second.fins });
                    joined.push((Fish { twin, ..first.clone() }, *ours | *theirs));
                }
            }
        }
    }
    joined
}

fn push_simplest_first(technique: Technique, mut found: Vec<Found>, sink: &mut Sink) -> Search {
    found.sort_by_key(|(fish, _)| fish.size());
    found.into_iter().try_for_each(|(fish, victims)| {
        let effects = Effects::eliminate(victims.candidates(fish.digit));
        sink.push(Step::new(technique, fish, effects))
    })
}
