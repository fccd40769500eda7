//! From "one of the extra candidates is true" to the eliminations.

use super::Scene;
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Key, LinkRole, Role};
use crate::explain::words::number;
use crate::grid::{Candidate, CellSet, Digit, House};

pub(super) fn one_cell(t: &mut ExplanationBuilder, scene: &Scene) {
    let (w, extras) = (t.words, scene.extra_digits());
    let cell = t.letter('A', scene.extras[0].cell);
    t.role("cell", w.cells(scene.roof));
    t.notation(match &scene.node {
        Some(node) => format!("({extras}){} = {node}", w.cells(scene.roof)),
        None => format!("{}, extras={}", scene.code, scene.extras_code(t)),
    });
    t.conclude(format!(
        "Only {cell} can break the {}. It must be {}, so {}.",
        scene.noun,
        w.digits_or(extras),
        t.result()
    ))
    .cells(scene.roof);
}

pub(super) fn one_digit(t: &mut ExplanationBuilder, scene: &Scene) {
    let (w, extras, digit) = (t.words, &scene.extras, scene.extras[0].digit);
    // A node of a chain is one cell, or cells that share a unit.
    let shares_a_unit = |cells| w.0.houses_holding(cells).next().is_some();
    let last = (scene.roof.iter()).filter(|&cell| shares_a_unit(scene.roof.without(cell)));
    t.notation(match (&scene.node, last.last()) {
        (Some(node), Some(last)) => format!(
            "({digit}){} =[{node}]= ({digit}){}",
            w.0.cells_code(scene.roof.without(last)),
            w.cell(last)
        ),
        _ => format!("{}, extras={}", scene.code, scene.extras_code(t)),
    });
    t.few_sight_lines(extras);
    let all = if extras.len() == 2 { "both" } else { "all" };
    let victims = t.victims();
    t.conclude(format!(
        "Whichever of them is the {digit}, a cell that sees {all} of them cannot be {digit} too, \
         so {}.",
        t.result()
    ))
    .cells(scene.roof | victims);
}

pub(super) fn subset(t: &mut ExplanationBuilder, scene: &Scene, house: House, cells: CellSet) {
    let (w, position) = (t.words, t.position);
    let digits = position.marks_in(cells) | scene.extra_digits();
    let beyond = t.victims() - w.0.cells_of(house);
    let houses: Vec<_> = (w.0.houses_holding(cells | scene.roof))
        .filter(|&other| other == house || w.0.cells_of(other).intersects(beyond))
        .collect();
    let (names, count) = (w.houses(&houses), number(digits.len()));
    t.role("unit", &names);
    t.role("subset", w.cells(cells));
    t.role("subset-digits", w.digits(digits));
    t.notation(format!(
        "{}, extras={}, subset={}{{{}}}",
        scene.code,
        scene.extras_code(t),
        w.0.cells_code(cells),
        position.marks_in(cells)
    ));
    t.house(
        HouseRole::Cover,
        &format!("where the {count} digits are used up"),
        houses.iter().copied(),
    );
    t.mark(Role::End, "the rest of the naked subset", position.candidates_in(cells));
    t.say(format!(
        "Both of those cells are in {names}, so there they act like a single cell with the \
         candidates {}.",
        w.digits(scene.extra_digits())
    ))
    .houses(houses.iter().copied())
    .cells(scene.roof);
    t.say(format!(
        "With {}, that makes {count} cells with only {count} digits between them: {}. Each of \
         those digits must be used.",
        w.cells(cells),
        w.digits(digits)
    ))
    .houses(houses.iter().copied())
    .cells(scene.roof | cells);
    let victims = t.victims();
    t.conclude(format!("None is left for the rest of {names}, so {}.", t.result()))
        .houses(houses)
        .cells(victims);
}

/// Says where the digit is confined, and draws its strong links.
pub(super) fn confinement(
    t: &mut ExplanationBuilder,
    scene: &Scene,
    digit: Digit,
    houses: &[House],
) {
    let w = t.words;
    let codes: Vec<_> = houses.iter().map(|&house| w.0.house_code(house)).collect();
    t.role("unit", w.houses(houses));
    t.role("confined", digit);
    t.notation(format!("{}, {digit} locked in {}", scene.code, codes.join(",")));
    let legend = format!("{digit} has no place here outside the {}", scene.noun);
    t.house(HouseRole::Base, &legend, houses.iter().copied());
    for &house in houses {
        let places = t.position.places_in(house, digit);
        if let Some([a, b]) = places.pair() {
            t.link(LinkRole::Strong, &[a.with(digit)], &[b.with(digit)]);
            let legend = format!("one end or the other is {digit}");
            t.legend(Key::Link(LinkRole::Strong), &legend);
        }
        t.say(format!("In {}, {digit} can go only in {}.", w.house(house), w.cells_or(places)))
            .houses([house])
            .cells(places);
    }
}

/// Type 4.
pub(super) fn confined_roof(t: &mut ExplanationBuilder, scene: &Scene, digit: Digit) {
    let lost = t.step.effects.candidates().map(|c| c.digit).collect();
    t.conclude(format!(
        "One of the two cells is {digit}, and so the other must take an extra candidate. That \
         leaves no room for {} in either, so {}.",
        t.words.digits_or(lost),
        t.result()
    ))
    .cells(scene.roof);
}

/// Type 6.
pub(super) fn x_wing(t: &mut ExplanationBuilder, scene: &Scene, digit: Digit, houses: &[House]) {
    let (w, position) = (t.words, t.position);
    let (bare, other) = (scene.deadly.cells() - scene.roof, scene.deadly.digits().without(digit));
    t.say(format!(
        "The two {digit}s of {} must be in opposite corners: either {}, or {}.",
        w.houses(houses),
        w.cells(bare),
        w.cells(scene.roof)
    ))
    .houses(houses.iter().copied())
    .cells(scene.deadly.cells());
    t.suppose(format!("Suppose {} are {digit}", w.cells(scene.roof)));
    t.say(format!(
        "With the {digit}s in {}, both {} would be {other}, and no corner would take an extra \
         candidate.",
        w.cells(scene.roof),
        w.cells(bare)
    ))
    .cells(scene.deadly.cells())
    .on(scene.roof.candidates(digit).filter(|&c| position.has(c)))
    .on(position.candidates_in(bare).filter(|c| c.digit != digit))
    .off(scene.extras.iter().copied());
    t.conclude(format!(
        "That is the rectangle with two solutions, so {}. The {digit}s go in {}.",
        t.result(),
        w.cells(bare)
    ))
    .cells(scene.roof);
}

pub(super) fn hidden(t: &mut ExplanationBuilder, scene: &Scene, digit: Digit, houses: &[House]) {
    let (w, position, cells) = (t.words, t.position, scene.deadly.cells());
    let victim = t.step.effects.eliminations[0];
    let Candidate { cell, digit: other } = victim;
    let neighbours = (w.0.cells_of(houses[0]) | w.0.cells_of(houses[1])) & cells.without(cell);
    let Some(opposite) = (cells.without(cell) - neighbours).first() else {
        return;
    };
    let (bare, target) = (t.letter('A', opposite), t.letter('B', cell));
    t.suppose(format!("Suppose {} is {other}", w.cell(cell)));
    t.say(format!(
        "If {target} were {other}, the {digit}s of those two units would have to go in {}.",
        w.cells(neighbours)
    ))
    .houses(houses.iter().copied())
    .cells(neighbours.with(cell))
    .on([victim])
    .on(neighbours.candidates(digit).filter(|&c| position.has(c)));
    t.say(format!("{bare} would then be {other}, and no corner would take an extra candidate."))
        .cells([opposite])
        .on([opposite.with(other)].into_iter().filter(|&c| position.has(c)))
        .off(scene.extras.iter().copied());
    t.conclude(format!("That is the rectangle with two solutions, so {}.", t.result()))
        .cells([cell]);
}
