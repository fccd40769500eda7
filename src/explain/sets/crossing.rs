//! Sue de Coq.

use super::{Set, codes};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, Role};
use crate::explain::words::number;
use crate::grid::{CellSet, House};
use crate::step::Effects;

pub(super) fn sue_de_coq(
    t: &mut ExplanationBuilder,
    crossing: CellSet,
    sides: [(House, CellSet); 2],
) {
    let (w, position) = (t.words, t.position);
    let legend = "the crossing (C), and its partners in each unit";
    let [a, b, c] = [('A', sides[0].1), ('B', sides[1].1), ('C', crossing)]
        .map(|(letter, cells)| Set::draw(t, letter, legend, cells));
    let (houses, all) = (sides.map(|side| side.0), a.cells | b.cells | crossing);
    let names = houses.map(|house| w.house(house));
    t.role("crossing", w.cells(crossing));
    t.role("line", &names[0]);
    t.role("box", &names[1]);
    t.notation(codes(t, &[c, a, b]));
    t.house(HouseRole::Cover, "the two units that cross", houses);
    t.say(format!(
        "C ({}) lies where {} crosses {}. Its {} cells have {} candidates: {}.",
        w.cells(crossing),
        names[0],
        names[1],
        number(crossing.len()),
        number(c.digits.len()),
        w.digits(c.digits)
    ))
    .houses(houses)
    .cells(crossing);
    for (set, house, role) in [(a, houses[0], Role::Filled), (b, houses[1], Role::Hollow)] {
        let own = position.candidates_in(set.cells | crossing);
        t.mark(
            role,
            &format!("digits used once in {}", w.house(house)),
            own.filter(|c| set.digits.contains(c.digit)),
        );
        t.say(format!(
            "{letter} ({}) has only {}. {letter} and C are in {}, so between them they can use each \
             of those digits only once.",
            w.cells(set.cells),
            w.digits(set.digits),
            w.house(house),
            letter = set.letter
        ))
        .houses([house])
        .cells(set.cells | crossing);
    }
    let (neither, twice) = (c.digits - a.digits - b.digits, a.digits & b.digits);
    if !neither.is_empty() {
        let own = position.candidates_in(crossing);
        let own = own.filter(|c| neither.contains(c.digit));
        t.mark(Role::End, "digits used once in the crossing", own);
        t.say(format!("Only C has {}, and it cannot repeat a digit either.", w.digits(neither)))
            .cells(crossing);
    }
    let counting = if twice.is_empty() {
        String::new()
    } else {
        format!("Counting {} once for A and once for B, ", w.digits(twice))
    };
    let count = number(all.len());
    t.say(format!(
        "{counting}that makes just {count} digits to fill {count} cells, so every one is used."
    ))
    .cells(all);
    let mut rest = t.step.effects.eliminations.clone();
    for (set, house) in [(a, houses[0]), (b, houses[1])] {
        let (digits, others) = (set.digits | neither, w.0.cells_of(house) - set.cells);
        let here = rest.extract_if(.., |c| digits.contains(c.digit) && others.contains(c.cell));
        let here = Effects::eliminate(here);
        if !here.is_empty() {
            t.say(format!(
                "{} has its {} in {} and C, so {}.",
                w.house(house),
                w.digits(digits),
                set.letter,
                w.effects(&here)
            ))
            .houses([house])
            .cells(here.candidates().map(|c| c.cell))
            .concludes(here.eliminations);
        }
    }
}
