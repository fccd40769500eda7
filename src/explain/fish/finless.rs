//! Explains a fish with no fins.

use super::{cannibals, count, kind_name};
use crate::explain::ExplanationBuilder;
use crate::grid::{Cell, CellSet, Position};
use crate::messages::message;
use crate::step::fish::Fish;

pub(super) fn explain(out: &mut ExplanationBuilder, fish: &Fish) {
    let (digit, victims, body) = (fish.digit, out.victims(), fish.body(out.position));
    match diagonals(out.position, fish) {
        Some(diagonals) => try_each_diagonal(out, fish, diagonals),
        None => count(out, fish),
    }
    cannibals(out, fish, victims);
    let (kind, result) = (kind_name(out.geometry(), &fish.cover), out.effects());
    let conclusion = if victims.is_subset(body) {
        message!("fish-conclusion-cannibals-only", result)
    } else if victims.intersects(body) {
        message!("fish-conclusion-with-cannibals", kind, digit, result)
    } else {
        message!("fish-conclusion", kind, digit, result)
    };
    out.conclude(conclusion).houses(fish.cover.iter().copied()).cells(victims);
}

/// The two diagonals of a fish with four corners, which are the only ways to fill it.
fn diagonals(position: &Position, fish: &Fish) -> Option<[[Cell; 2]; 2]> {
    let geometry = position.geometry();
    let (&[first, second], &[left, right]) = (&fish.base[..], &fish.cover[..]) else {
        return None;
    };
    let corner =
        |base, cover| (position.places_in(base, fish.digit) & geometry.cells_of(cover)).single();
    let ways = [
        [corner(first, left)?, corner(second, right)?],
        [corner(first, right)?, corner(second, left)?],
    ];
    let corners: CellSet = ways.into_iter().flatten().collect();
    (corners.len() == 4 && ways.iter().all(|&[a, b]| !geometry.sees(a, b))).then_some(ways)
}

fn try_each_diagonal(out: &mut ExplanationBuilder, fish: &Fish, diagonals: [[Cell; 2]; 2]) {
    let (digit, corners) = (fish.digit, fish.body(out.position));
    out.role("corners", corners);
    for (index, &[start, end]) in diagonals.iter().enumerate() {
        let [other, blocked] = diagonals[1 - index];
        let (cover, base, is_second) = (fish.cover[index], fish.base[1], index == 1);
        out.suppose(message!("x-wing-banner", cell = start, digit));
        out.say(message!("x-wing-diagonal", is_second, start, digit, blocked, cover, base, end))
            .houses([cover, base])
            .cells([start, end])
            .on([start.with(digit), end.with(digit)])
            .off([other.with(digit), blocked.with(digit)]);
    }
    out.stop_supposing();
    out.say(message!("x-wing-either-way", cover = &fish.cover[..], digit))
        .houses(fish.cover.iter().copied())
        .cells(corners);
}
