//! Templates: the ways to put one digit once in every house.

use super::{Board, Flow, Sink};
use crate::catalogue::Technique;
use crate::find::candidates::Cells;
use crate::grid::{Candidate, CellSet, Digit, Digits, HouseKind, NARROW};
use crate::step::templates::Templates;
use crate::step::{Effects, Step};

/// Pattern overlay: a step for each digit by itself, and then one for each digit that loses more
/// templates to the cells which other digits' templates all use.
pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> Flow {
    let step = |digit, claims, used: Cells| {
        let placed = claimed(board, used).candidates(digit).collect();
        let unused = (board.places(digit) - used).candidates(digit).collect();
        // With no template at all the position is broken, and nothing is worth saying.
        let effects =
            if used.is_empty() { Effects::default() } else { Effects::new(placed, unused) };
        Step::new(technique, Templates { digit, claims }, effects)
    };
    let alone = |digit| board.places(digit) - targets(board, digit);
    for digit in board.digits() {
        sink.push(step(digit, Vec::new(), alone(digit)))?;
    }
    let claims = all_claims(board);
    let mut steps = Vec::new();
    for digit in board.digits() {
        let used = used_after(board, digit, &claims);
        if used != alone(digit) {
            steps.push(step(digit, trim(board, digit, used, claims.clone()), used));
        }
    }
    steps.sort_by_key(Step::size);
    steps.into_iter().try_for_each(|step| sink.push(step))
}

/// The cells that every template uses, given those that some template uses.
fn claimed(board: &Board, used: Cells) -> Cells {
    used.iter().filter(|&cell| !board.peers(cell).intersects(used)).collect()
}

/// The cells that some template uses, keeping clear of other digits' claims.
fn used_after(board: &Board, digit: Digit, claims: &[Candidate]) -> Cells {
    let taken: Cells =
        claims.iter().filter(|claim| claim.digit != digit).map(|claim| claim.cell).collect();
    in_some_template(board, digit, board.places(digit) - taken)
}

/// Each claim can lead to more, until none does.
fn all_claims(board: &Board) -> Vec<Candidate> {
    let (mut claims, mut taken) = (Vec::new(), Cells::EMPTY);
    loop {
        let known = claims.len();
        for digit in board.digits() {
            let new = claimed(board, used_after(board, digit, &claims)) - taken;
            taken |= new;
            claims.extend(new.candidates(digit));
        }
        if claims.len() == known {
            return claims;
        }
    }
}

/// Drops each claim that neither the result nor a later claim depends on.
fn trim(board: &Board, digit: Digit, used: Cells, mut claims: Vec<Candidate>) -> Vec<Candidate> {
    for index in (0..claims.len()).rev() {
        let dropped = claims.remove(index);
        let still_holds = |later: usize| {
            let Candidate { cell, digit } = claims[later];
            claimed(board, used_after(board, digit, &claims[..later])).contains(cell)
        };
        if used_after(board, digit, &claims) != used || !(index..claims.len()).all(still_holds) {
            claims.insert(index, dropped);
        }
    }
    claims
}

/// The only candidates that reasoning about this digit alone can remove: those in no template.
/// Large grids have too many templates, so there it is every candidate.
pub(super) fn targets<const W: usize>(board: &Board<W>, digit: Digit) -> CellSet<W> {
    if W > NARROW {
        return board.places(digit);
    }
    board.in_no_template[digit.index()]
        .get_or_init(|| {
            (board.places(digit) - in_some_template(board, digit, board.places(digit))).resize()
        })
        .resize()
}

/// The digits on which a technique that reasons about one digit may find something.
pub(super) fn promising_digits<const W: usize>(technique: Technique, board: &Board<W>) -> Digits {
    let changed = board.changes(technique).digits;
    changed.iter().filter(|&digit| !targets(board, digit).is_empty()).collect()
}

/// The places that some template uses. Each template found settles all of its cells at once.
fn in_some_template<const W: usize>(
    board: &Board<W>,
    digit: Digit,
    places: CellSet<W>,
) -> CellSet<W> {
    let geometry = board.geometry();
    let (mut rows, mut count) = ([CellSet::EMPTY; Digit::MAX], 0);
    // With one cell from each row and no two of them peers, so has every column and box.
    // A diagonal could still be missed, so it counts as one more row.
    let is_row = |&house: &_| matches!(geometry.kind(house), HouseKind::Row | HouseKind::Diagonal);
    for row in geometry.houses().filter(is_row).map(|row| board.house(row)) {
        if !row.intersects(board.placed(digit)) {
            rows[count] = row;
            count += 1;
        }
    }
    let (mut live, mut untried) = (places, places);
    while let Some(cell) = untried.first() {
        match complete(board, &rows[..count], live - board.peers(cell), untried) {
            Some(template) => untried -= template,
            None => live.remove(cell),
        }
        untried.remove(cell);
    }
    live
}

/// A template within `free`, using `wanted` cells where it can.
fn complete<const W: usize>(
    board: &Board<W>,
    rows: &[CellSet<W>],
    free: CellSet<W>,
    wanted: CellSet<W>,
) -> Option<CellSet<W>> {
    let Some((&row, rest)) = rows.split_first() else {
        return Some(free);
    };
    if rest.iter().any(|row| !row.intersects(free)) {
        return None;
    }
    let choices = row & free;
    (choices & wanted)
        .iter()
        .chain(choices - wanted)
        .find_map(|cell| complete(board, rest, free - board.peers(cell), wanted))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::check;
    use crate::generate;
    use crate::grid::Variant;
    use crate::step::Pattern;
    use crate::step::templates::each_template;
    use crate::testing::{after_basics, exercise, instances, positions};

    #[test]
    fn overlay_is_found_proved_and_symmetric() {
        assert!(exercise(Technique::PatternOverlay, 11) > 0);
    }

    #[test]
    fn targets_are_what_a_full_listing_leaves() {
        let diagonal = (0..20).map(|index| generate::puzzle(Variant::X, 1, index));
        let diagonal: Vec<_> = diagonal.map(|puzzle| after_basics(&puzzle)).collect();
        for position in positions().iter().step_by(5).chain(&diagonal) {
            let board: Board = Board::new(position, false);
            for digit in board.digits() {
                let mut unused = position.places(digit);
                each_template(position, digit, &mut |template| unused -= template);
                assert_eq!(targets(&board, digit), unused.resize(), "{digit} in {position:?}");
            }
        }
    }

    #[test]
    fn false_and_missing_claims_are_refused() {
        let mut tried = 0;
        for position in positions().iter().step_by(29) {
            for step in instances(position, Technique::PatternOverlay) {
                let Pattern::Templates(pattern) = &step.pattern else {
                    panic!("{step:?} is not an overlay");
                };
                let Some((first, rest)) = pattern.claims.split_first() else {
                    continue;
                };
                let rival =
                    (position.geometry().peers(first.cell) & position.places(first.digit)).first();
                let moved = rival.map(|cell| [&[cell.with(first.digit)], rest].concat());
                for claims in moved.into_iter().chain([Vec::new()]) {
                    let mutant = Step::new(
                        step.technique,
                        Templates { claims, ..*pattern },
                        step.effects.clone(),
                    );
                    assert!(check(position, &mutant).is_err(), "{mutant:?}");
                    tried += 1;
                }
            }
        }
        assert!(tried > 0);
    }
}
