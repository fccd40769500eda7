//! BUG+1.

use super::every_unit;
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::explain::words::list;
use crate::grid::{Candidate, CellSet};

pub(super) fn tell(t: &mut ExplanationBuilder, extra: Candidate) {
    let (w, position, units) = (t.words, t.position, every_unit(t));
    let Candidate { cell, digit } = extra;
    let (marks, open) = (position.marks(cell), position.open());
    let others = w.digits(marks.without(digit));
    let houses = position.geometry().houses_of(cell);
    let (row, rest) = (houses[0], &houses[1..]);
    let places = |houses: &[_]| {
        let each = houses.iter().map(|&house| position.places_in(house, digit));
        each.fold(CellSet::EMPTY, |all, places| all | places)
    };
    let name = t.letter('A', cell);
    t.role("cell", w.cell(cell));
    t.role("candidates", w.digits(marks));
    t.role("others", &others);
    t.role("row", w.house(row));
    t.role("column", w.house(houses[1]));
    t.role("box", w.house(houses[2]));
    t.notation(format!("BUG, extra={}{{{digit}}}", w.cell(cell)));
    t.house(
        HouseRole::Base,
        &format!("units in which {digit} appears three times"),
        houses.iter().copied(),
    );
    t.mark(
        Role::Pattern,
        &format!("the other two {digit}s of each unit"),
        places(houses).candidates(digit),
    );
    t.mark(Role::Extra, "the one candidate too many", [extra]);

    t.say(format!(
        "Every empty cell has exactly two candidates, except {name}, which has three: {}.",
        w.digits(marks)
    ))
    .cells([cell]);
    t.say(format!(
        "Count those three along {}, including A itself. {others} appear twice each, but {digit} \
         appears three times: in {}.",
        w.house(row),
        w.cells(places(&[row]))
    ))
    .houses([row])
    .cells(places(&[row]));
    t.say(format!(
        "{digit} also appears three times in {}. Those are the only exceptions: otherwise, each \
         {units} has exactly two places for every digit that it lacks.",
        list(&rest.iter().map(|&h| w.house(h)).collect::<Vec<_>>(), "and in")
    ))
    .houses(rest.iter().copied())
    .cells(places(rest));
    t.suppose(format!("Suppose {} is not {digit}", w.cell(cell)));
    t.say(format!(
        "Without the {digit} in A, there would be no exceptions: two candidates in every empty cell, \
         and two places for every missing digit in every unit. Such a grid is called a BUG."
    ))
    .cells([cell])
    .off([extra]);
    t.say(
        "If a BUG had a solution, you could switch every one of these cells to its other \
         candidate. Each digit would just move to its other place in each unit, making a second \
         solution. So a BUG has no solution or several, never exactly one.",
    )
    .cells(open);
    t.conclude(format!(
        "This step assumes that the puzzle has exactly one solution, so the grid cannot become a \
         BUG. Only the {digit} in A prevents that, so {}.",
        t.result()
    ))
    .cells([cell]);
}
