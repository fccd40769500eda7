//! Fireworks, told.

use super::super::sketch::{HouseRole, Role};
use super::super::words::number;
use super::{ExplanationBuilder, candidates, remove};
use crate::grid::CellSet;
use crate::step::exotic::{Fireworks, homes};

pub(super) fn tell(t: &mut ExplanationBuilder, pattern: &Fireworks) {
    let (w, geometry) = (t.words, t.words.0);
    let (cells, all) = (pattern.cells(), pattern.digits());
    let wings: CellSet = pattern.wings.into_iter().collect();
    let wing_names = [t.letter('Y', pattern.wings[0]), t.letter('Z', pattern.wings[1])];
    let mut codes = Vec::new();
    for (&(hub, digits), letter) in pattern.hubs.iter().zip(['X', 'W']) {
        let [row, column, block] = homes(geometry, hub);
        let (name, which, home) = (t.letter(letter, hub), w.digits(digits), w.house(block));
        let arms = geometry.cells_of(row) | geometry.cells_of(column);
        t.house(HouseRole::Base, "lines that need the digits", [row, column]);
        t.mark(Role::Pattern, "the digits’ places inside the box", candidates(t, arms, digits));
        for line in [row, column] {
            let index = usize::from(!geometry.cells_of(line).contains(pattern.wings[0]));
            t.say(format!(
                "{} needs {which}. Outside {home}, they can go nowhere in it but {}.",
                w.house(line),
                wing_names[index]
            ))
            .houses([line])
            .cells([pattern.wings[index]]);
        }
        t.say(format!(
            "If one of those digits is in neither Y nor Z, the row and the column both have it inside {home}. A box holds it only once, so it is then where they cross, in {name}. So each of {which} is in {letter}, Y or Z."
        ))
        .houses([block])
        .cells(wings.with(hub));
        codes.push(format!("({digits}){}", geometry.cells_code(wings.with(hub))));
    }
    for &(hub, digits) in &pattern.hubs {
        t.mark(Role::End, "each digit is in one of these", candidates(t, wings.with(hub), digits));
    }
    let count = number(cells.len());
    let why = format!("Those {count} digits fill the {count} cells and leave room for no other");
    if remove(t, &why, candidates(t, cells, geometry.digits() - all)).is_none() {
        t.say(format!("{why}.")).cells(cells);
    }
    for (&(hub, digits), letter) in pattern.hubs.iter().zip(['X', 'W']) {
        let why = format!(
            "Each digit fills only one of the cells, and {} have theirs away from {letter}",
            w.digits(all - digits)
        );
        remove(t, &why, candidates(t, CellSet::of(hub), all - digits));
        let homes = homes(geometry, hub);
        let [row, column, block] = homes.map(|house| geometry.cells_of(house));
        let why = format!(
            "Y and Z cannot hold the same digit, as another would have no cell. The row or the column therefore has each of {} inside {}",
            w.digits(digits),
            w.house(homes[2])
        );
        if let Some(reason) = remove(t, &why, candidates(t, block - row - column, digits)) {
            reason.houses([homes[2]]);
        }
    }
    t.role("hub", w.cells(cells - wings));
    t.role("wings", w.cells(wings));
    t.role("cells", w.cells(cells));
    t.notation(format!("FW{}", codes.join(" + FW")));
}
