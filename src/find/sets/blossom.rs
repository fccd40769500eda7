//! Death Blossom: whichever digit the stem takes, it locks a petal.

use super::shortlist::{Shortlist, seen_by_all};
use crate::find::Board;
use crate::find::als::Als;
use crate::find::candidates::Cells;
use crate::grid::{Candidate, Digit};
use crate::step::sets::Sets;

pub(super) fn find(board: &Board, list: &mut Shortlist) {
    let sets = board.almost_locked_sets();
    for stem in board.tally()[1] {
        let locked_by = |digit: Digit| -> Vec<&Als> {
            let sees_stem = |set: &&Als| set.seen_by[digit.index()].contains(stem);
            sets.iter().filter(sees_stem).collect()
        };
        let choices: Vec<_> = board.marks(stem).iter().map(locked_by).collect();
        let others = board.digits() - board.marks(stem);
        for z in others {
            let reach = |sets: &Vec<&Als>| {
                let each = sets.iter().map(|set| set.seen_by[z.index()]);
                each.fold(Cells::EMPTY, |all, seen| all | seen)
            };
            let targets = choices.iter().fold(board.open(), |all, sets| all & reach(sets));
            for petals in targets.candidates(z).filter_map(|c| smallest(&choices, c)) {
                let size = 1 + petals.iter().map(|set| set.cells.len()).sum::<usize>();
                list.offer(size, seen_by_all(&petals, others), || Sets::Blossom {
                    stem,
                    petals: petals.iter().map(|set| set.cells.resize()).collect(),
                });
            }
        }
    }
}

/// The smallest petal for each digit of the stem that removes `victim`, not all the same set.
fn smallest<'a>(choices: &[Vec<&'a Als>], victim: Candidate) -> Option<Vec<&'a Als>> {
    let nth = |sets: &Vec<&'a Als>, n| {
        let removes = |set: &&Als| set.seen_by[victim.digit.index()].contains(victim.cell);
        sets.iter().copied().filter(removes).nth(n)
    };
    let petals = choices.iter().map(|sets| nth(sets, 0));
    let mut petals: Vec<_> = petals.collect::<Option<_>>()?;
    if petals.iter().all(|set| set.cells == petals[0].cells) {
        let seconds = choices.iter().enumerate();
        let seconds = seconds.filter_map(|(index, sets)| Some((index, nth(sets, 1)?)));
        let (index, second) = seconds.min_by_key(|(_, set)| set.cells.len())?;
        petals[index] = second;
    }
    Some(petals)
}
