//! Near misses that belong to one technique each.

use super::look_alike::{LookAlike, as_it_seems, extent};
use crate::explain::Explanation;
use crate::explain::sketch::{HouseRole, Key, Outline, Role};
use crate::grid::{Candidate, CellSet, Digit, Digits, House, Position};
use crate::messages::{Words, message};
use crate::step::Step;
use crate::step::fish::Fish;

pub(super) fn given_corner(words: Words, position: &Position, step: &Step) -> LookAlike {
    let cells = extent(position, step);
    let givens = cells & position.givens();
    let seen = position.clone().with_givens(position.givens() - cells);
    let fault = words.sentence(message!("near-miss-given-corner", givens));
    let digits = givens.iter().filter_map(|cell| Some(cell.with(position.value(cell)?)));
    let look_alike = LookAlike::new(as_it_seems(words, &seen, step), cells, fault);
    look_alike.spoiled_by(words, message!("near-miss-legend-given"), digits)
}

pub(super) fn endo_fin(words: Words, position: &Position, step: &Step, fish: &Fish) -> LookAlike {
    let (fins, digit) = (fish.endo_fins(position), fish.digit);
    let fault = words.paragraph([
        message!("near-miss-endo-fin", fins),
        message!("near-miss-endo-fin-why", digit, size = fish.base.len()),
    ]);
    let look_alike =
        LookAlike::new(as_it_seems(words, position, step), fish.places(position), fault);
    look_alike.spoiled_by(words, message!("near-miss-legend-endo-fin"), fins.candidates(digit))
}

pub(super) fn filled_cell(
    words: Words,
    position: &Position,
    pair: CellSet,
    unseen: CellSet,
    placed: Candidate,
) -> LookAlike {
    let mut explanation = Explanation::default();
    let sketch = &mut explanation.sketch;
    sketch.marks = position.candidates_in(pair).map(|c| (c, Role::Pattern)).collect();
    sketch.outlines.push(Outline { cells: unseen, letter: None, apart: false });
    sketch.legend = vec![
        (Key::Mark(Role::Pattern), words.text(message!("near-miss-legend-pair"))),
        (Key::Outline, words.text(message!("near-miss-legend-unseen"))),
    ];
    explanation.roles.push(("unseen".into(), words.text(unseen)));
    let Candidate { cell, digit } = placed;
    let fault = words.sentence(message!("near-miss-filled-cell", unseen, cell, digit));
    let look_alike = LookAlike::new(explanation, pair, fault);
    look_alike.spoiled_by(words, message!("near-miss-legend-placed-digit"), [placed])
}

pub(super) fn unswappable(
    words: Words,
    position: &Position,
    cells: CellSet,
    digits: Digits,
    houses: &[House],
) -> LookAlike {
    let mut explanation = Explanation::default();
    let sketch = &mut explanation.sketch;
    let role =
        |c: Candidate| (c, if digits.contains(c.digit) { Role::Pattern } else { Role::Extra });
    sketch.marks = position.candidates_in(cells).map(role).collect();
    sketch.outlines.push(Outline { cells, letter: None, apart: true });
    sketch.houses = houses.iter().map(|&house| (house, HouseRole::Cover)).collect();
    sketch.legend = vec![
        (Key::Outline, words.text(message!("near-miss-legend-corners"))),
        (Key::Mark(Role::Pattern), words.text(message!("near-miss-legend-rectangle-digits"))),
        (Key::House(HouseRole::Cover), words.text(message!("near-miss-legend-one-corner"))),
    ];
    explanation.roles.push(("digits".into(), words.text(digits)));
    let fault = words.sentence(message!("near-miss-unswappable", units = houses, digits));
    let mut look_alike = LookAlike::new(explanation, cells, fault);
    look_alike.fault.cells = cells;
    look_alike.fault.houses = houses.to_vec();
    look_alike
}

pub(super) fn false_bug(
    words: Words,
    position: &Position,
    extra: Candidate,
    house: House,
    digit: Digit,
) -> LookAlike {
    let places: Vec<_> =
        position.places_in(house, digit).candidates(digit).filter(|&c| c != extra).collect();
    let mut explanation = Explanation::default();
    let sketch = &mut explanation.sketch;
    sketch.houses.push((house, HouseRole::Base));
    let legend = words.text(message!("near-miss-legend-miscounted-unit"));
    sketch.legend.push((Key::House(HouseRole::Base), legend));
    sketch.legible = position.open();
    explanation.roles.push(("unit".into(), words.text(house)));
    let fault = message!("near-miss-false-bug", extra, digit, times = places.len(), unit = house);
    let mut look_alike =
        LookAlike::new(explanation, CellSet::of(extra.cell), words.sentence(fault));
    look_alike.fault.houses.push(house);
    look_alike.spoiled_by(words, message!("near-miss-legend-too-many"), places)
}
