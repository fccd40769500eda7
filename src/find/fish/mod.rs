//! Fish of every size and kind.

mod plain;
mod search;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::{Board, Flow, Sink, templates};
use crate::catalogue::FishTechnique as Name;
use crate::catalogue::Technique::{self, *};
use crate::grid::{CellSet, Digit, NARROW};
use crate::step::fish::{Fish, Twin};
use crate::step::{Effects, Shape, Step};
pub(super) use search::Kind;
use search::{Draft, Fins, HousePool};

/// The search for one technique gives up after this many choices of a house.
const MAX_NODES: u32 = 40_000_000;
/// From this size, mutant fish are sought only for candidates that no smaller one removes.
const LARGE: usize = 7;

/// A fish and the places that it removes.
type FishAndVictims = (Fish, CellSet);

pub(super) fn find<const W: usize>(name: Name, board: &Board<W>, sink: &mut Sink) -> Flow {
    let technique = name.into();
    let complex = |kind, sizes, fins, sink: &mut Sink| {
        complex(technique, (kind, fins), sizes, board.nine_by_nine(), sink)
    };
    match name {
        Name::XWing => plain::find(technique, 2, board, sink),
        Name::Swordfish => plain::find(technique, 3, board, sink),
        Name::Jellyfish => plain::find(technique, 4, board, sink),
        Name::Squirmbag => plain::find(technique, 5, board, sink),
        Name::Whale => plain::find(technique, 6, board, sink),
        Name::Leviathan => plain::find(technique, 7, board, sink),
        Name::FinnedXWing | Name::SashimiXWing => finned(technique, 2..=2, board, sink),
        Name::FinnedSwordfish | Name::SashimiSwordfish => finned(technique, 3..=3, board, sink),
        Name::FinnedJellyfish | Name::SashimiJellyfish => finned(technique, 4..=4, board, sink),
        Name::SiameseFish => finned(technique, 2..=4, board, sink),
        Name::FrankenXWing => complex(Kind::Franken, 2..=2, Fins::None, sink),
        Name::FrankenSwordfish => complex(Kind::Franken, 3..=3, Fins::None, sink),
        Name::FrankenJellyfish => complex(Kind::Franken, 4..=4, Fins::None, sink),
        Name::FinnedFrankenXWing => complex(Kind::Franken, 2..=2, Fins::Seen, sink),
        Name::FinnedFrankenSwordfish => complex(Kind::Franken, 3..=3, Fins::Seen, sink),
        Name::FinnedFrankenJellyfish => complex(Kind::Franken, 4..=4, Fins::Seen, sink),
        Name::MutantFish => complex(Kind::Mutant, 2..=7, Fins::None, sink),
        Name::FinnedMutantFish => complex(Kind::Mutant, 2..=7, Fins::Seen, sink),
    }
}

/// Franken and mutant fish. There are very many, so only the simplest for each effect is kept.
fn complex(
    technique: Technique,
    (kind, fins): (Kind, Fins),
    sizes: RangeInclusive<usize>,
    board: &Board,
    sink: &mut Sink,
) -> Flow {
    let mut nodes = MAX_NODES;
    let mut removed = [CellSet::EMPTY; Digit::MAX];
    for size in sizes {
        let mut found: Vec<FishAndVictims> = Vec::new();
        for digit in board.changes(technique).digits {
            let mut targets = templates::targets(board, digit);
            if let Some(aim) = sink.aim() {
                targets &= aim.wanted_victims().get(digit);
            } else if size >= LARGE {
                targets -= removed[digit.index()];
            }
            let mut best: Vec<(Draft<_>, Fish)> = Vec::new();
            HousePool::each(board, digit, kind, targets, |pool| {
                pool.search(size, fins, targets, &mut nodes, &mut |draft| {
                    let rival = best.iter().position(|(known, _)| known.victims == draft.victims);
                    let is_simpler = rival.is_none_or(|i| draft.clutter() < best[i].0.clutter());
                    if is_simpler && !pool.is_padded(draft) {
                        rival.map(|i| best.remove(i));
                        best.push((*draft, pool.fish(draft)));
                    }
                    Flow::Continue(())
                })
            })?;
            for (draft, fish) in best {
                let victims = draft.victims.resize();
                let effects = Effects::eliminate(victims.candidates(digit));
                if !sink.has(|step| step.effects == effects) {
                    removed[digit.index()] |= draft.victims;
                    found.push((fish, victims));
                }
            }
        }
        if nodes == 0 {
            sink.stopped_at_bound();
        }
        push_simplest_first(technique, found, sink)?;
    }
    Flow::Continue(())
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
    visit: &mut dyn FnMut(Fish, CellSet) -> Flow,
) -> Flow {
    let targets = board.places(digit);
    HousePool::each(board, digit, kind, targets, |pool| {
        pool.search(size, Fins::UpTo(max_fins), targets, nodes, &mut |draft| {
            if pool.is_padded(draft) {
                return Flow::Continue(());
            }
            visit(pool.fish(draft), draft.victims.resize())
        })
    })
}

/// Finned, sashimi and siamese fish of rows and columns.
fn finned<const W: usize>(
    technique: Technique,
    sizes: RangeInclusive<usize>,
    board: &Board<W>,
    sink: &mut Sink,
) -> Flow {
    let sashimi = matches!(technique, SashimiXWing | SashimiSwordfish | SashimiJellyfish);
    let mut nodes = MAX_NODES;
    let ceiling = sink.ceiling();
    // A finned fish's step has a size of at least its houses and one fin.
    for size in sizes.take_while(|size| 2 * size + 1 < ceiling) {
        let mut found = Vec::new();
        for digit in board.changes(technique).digits {
            let targets = templates::targets(board, digit);
            HousePool::each(board, digit, Kind::Basic, targets, |pool| {
                // A large grid has no templates to narrow the targets.
                let targets = if W > NARROW { pool.within_reach(targets, size) } else { targets };
                if targets.is_empty() {
                    return Flow::Continue(());
                }
                pool.search(size, Fins::Seen, targets, &mut nodes, &mut |draft| {
                    if (technique == SiameseFish || pool.is_sashimi(draft) == sashimi)
                        && !pool.is_padded(draft)
                    {
                        found.push((pool.fish(draft), draft.victims.resize()));
                    }
                    Flow::Continue(())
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
    Flow::Continue(())
}

/// Joins fish that differ in one cover house, where each removes something that the other does not.
fn siamese(halves: &[FishAndVictims]) -> Vec<FishAndVictims> {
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

fn push_simplest_first(
    technique: Technique,
    mut found: Vec<FishAndVictims>,
    sink: &mut Sink,
) -> Flow {
    found.sort_by_key(|(fish, _)| fish.size());
    found.into_iter().try_for_each(|(fish, victims)| {
        let effects = Effects::eliminate(victims.candidates(fish.digit));
        sink.push(Step::new(technique, fish, effects))
    })
}
