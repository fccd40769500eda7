//! XY-, XYZ-, WXYZ- and VWXYZ-Wings.

use super::{conclude_ends, holding, mark_ends, weak_link};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::explain::words::number;
use crate::grid::{Cell, CellSet, Digit, Digits};

pub(super) fn pivoted(t: &mut ExplanationBuilder, pivot: Cell, pincers: [Cell; 2]) {
    let (w, position) = (t.words, t.position);
    let (marks, z) = (position.marks(pivot), t.step.effects.eliminations[0].digit);
    let mut arms = pincers.map(|cell| {
        let link = position.marks(cell).without(z).first().unwrap_or(z);
        (link, cell)
    });
    arms.sort_unstable();
    let [(x, a), (y, b)] = arms;
    let cells = CellSet::of(pivot).with(a).with(b);
    let names = [('P', pivot), ('A', a), ('B', b)].map(|(letter, cell)| t.letter(letter, cell));
    t.role("pivot", w.cell(pivot));
    t.role("pincers", w.cells(cells.without(pivot)));
    for (name, digit) in [("x", x), ("y", y), ("z", z)] {
        t.role(name, digit);
    }
    let (first, set) = (format!("({z}={x}){}", w.cell(a)), cells.without(a));
    t.notation(if !marks.contains(z) {
        let (pivot, b) = (w.cell(pivot), w.cell(b));
        format!("{first} - ({x}={y}){pivot} - ({y}={z}){b}")
    } else if w.0.houses_holding(set).next().is_some() {
        format!("{first} - ({x}={y}{z})ALS:{}", w.0.cells_code(set))
    } else {
        // Cells that share only a cage are no set of a chain.
        format!("{}{{{marks}}}, z={z}", w.0.cells_code(cells))
    });
    t.mark(
        Role::Pattern,
        "the digits that join the pivot to its pincers",
        position.candidates_in(cells),
    );
    mark_ends(t, cells);
    t.outline_each("the pivot (P) and its pincers", cells);
    t.say(format!(
        "The pivot, {}, must be {}. It sees two pincers: {}, which is {}, and {}, which is {}.",
        names[0],
        w.digits_or(marks),
        names[1],
        w.digits_or(position.marks(a)),
        names[2],
        w.digits_or(position.marks(b))
    ))
    .cells(cells);
    for ((link, pincer), letter) in arms.into_iter().zip(['A', 'B']) {
        let both = CellSet::of(pivot).with(pincer);
        // Of a line and a box, the box: the other pincer is then in a line.
        let house = w.0.houses_holding(both).last();
        weak_link(t, &[pivot.with(link)], &[pincer.with(link)]);
        t.suppose(format!("Suppose {} is {link}", w.cell(pivot)));
        t.say(format!(
            "If P is {link}, then {letter}, which shares {} with it, cannot be {link} and must be \
             {z}.",
            house.map_or_else(|| w.shared(both), |house| w.house(house))
        ))
        .cells(both)
        .houses(house)
        .on([pivot.with(link), pincer.with(z)])
        .off([pincer.with(link)]);
    }
    let opening = if marks.contains(z) {
        t.suppose(format!("Suppose {} is {z}", w.cell(pivot)));
        t.say(format!("The only other choice is that P is {z} itself."))
            .cells([pivot])
            .on([pivot.with(z)]);
        "In all three cases"
    } else {
        "Either way,"
    };
    conclude_ends(t, cells, opening);
}

pub(super) fn bent(t: &mut ExplanationBuilder, cells: CellSet) {
    let (w, position) = (t.words, t.position);
    let (digits, count) = (position.marks_in(cells), number(cells.len()));
    let places = |digit: Digit| cells & position.places(digit);
    let is_restricted = |&digit: &Digit| {
        let sees_rest = |cell| places(digit).without(cell).is_subset(w.0.peers(cell));
        places(digit).iter().all(sees_rest)
    };
    let restricted: Digits = digits.iter().filter(is_restricted).collect();
    let code = format!("{}{{{digits}}}", w.0.cells_code(cells));
    t.role("restricted", w.digits(restricted));
    t.outline_each(&format!("{count} cells with {count} digits"), cells);
    t.mark(Role::Pattern, "digits that the wing can use only once", position.candidates_in(cells));
    t.say(format!(
        "Between them, the {count} cells {} have only {count} candidates: {}.",
        w.cells(cells),
        w.digits(digits)
    ))
    .cells(cells);
    for digit in restricted {
        let house = w.0.houses_holding(places(digit)).next();
        let why = match house {
            Some(house) => format!("share {}", w.house(house)),
            None => "see each other".into(),
        };
        t.say(format!(
            "They can use {digit} only once, because its places, {}, {why}.",
            w.cells(places(digit))
        ))
        .cells(places(digit))
        .houses(house);
    }
    let Some(z) = (digits - restricted).first() else {
        t.notation(format!("{code}, locked"));
        for victim in &t.step.effects.eliminations {
            let house = w.0.houses_holding(places(victim.digit).with(victim.cell));
            t.house(HouseRole::Cover, "where a digit is used up", house.take(1));
        }
        let opening = format!("No digit can repeat, so the {count} cells use all {count}, and");
        return conclude_ends(t, cells, &opening);
    };
    t.role("z", z);
    t.notation(format!("{code}, z={z}"));
    mark_ends(t, cells);
    t.suppose(format!("Suppose none of the {count} cells is {z}"));
    let ends = holding(t, cells, z);
    t.say(format!(
        "Without {z}, that is {} digits, each used once at most, for {count} cells. One cell would \
         be left empty.",
        number(restricted.len())
    ))
    .cells(cells)
    .off(ends);
    conclude_ends(t, cells, "So");
}
