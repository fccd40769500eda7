//! The exact solver for any geometry.

use super::{Solution, Solutions};
use crate::grid::{Candidate, Digits, Position};

/// The search gives up after this many guesses.
pub(super) const MAX_GUESSES: u32 = 200_000;

pub(super) fn solutions(position: &Position) -> Solutions {
    let (mut found, mut guesses) = (Vec::new(), 0);
    search(position.clone(), &mut found, &mut guesses);
    match (found.len(), found.into_iter().next()) {
        (2.., Some(first)) => Solutions::Several(first),
        _ if guesses > MAX_GUESSES => Solutions::Unknown,
        (_, Some(only)) => Solutions::One(only),
        _ => Solutions::None,
    }
}

fn search(mut position: Position, found: &mut Vec<Solution>, guesses: &mut u32) {
    while found.len() < 2 && *guesses <= MAX_GUESSES && propagate(&mut position).is_some() {
        let Some(cell) = position
            .open()
            .iter()
            .min_by_key(|&cell| position.marks(cell).len())
        else {
            found.push(position.values().iter().flatten().copied().collect());
            return;
        };
        let Some(digit) = position.marks(cell).first() else {
            return;
        };
        *guesses += 1;
        let mut guess = position.clone();
        guess.place(cell.with(digit));
        search(guess, found, guesses);
        position.eliminate(cell.with(digit));
    }
}

/// Places singles. `None` on a contradiction.
fn propagate(position: &mut Position) -> Option<()> {
    let geometry = position.geometry().clone();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for house in geometry.houses() {
            let (mut placed, mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY, Digits::EMPTY);
            for &cell in geometry.members(house) {
                placed |= position.value(cell).into_iter().collect();
                twice |= once & position.marks(cell);
                once |= position.marks(cell);
            }
            (placed | once == geometry.digits()).then_some(())?;
            for &cell in geometry.members(house) {
                let marks = position.marks(cell);
                if let Some(digit) = marks.single().or((marks - twice).first()) {
                    position.place(Candidate { cell, digit });
                    changed = true;
                }
            }
        }
    }
    Some(())
}
