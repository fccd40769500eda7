//! Empty Rectangle Pair.

use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{HouseRole, LinkRole, Role};
use crate::grid::{Cell, CellSet, Digits, House, HouseKind};
use crate::messages::message;
use crate::step::Effects;

pub(super) fn explain(
    out: &mut ExplanationBuilder,
    [a, b]: [Cell; 2],
    digits: Digits,
    block: House,
) {
    let (position, geometry) = (out.position, out.geometry());
    let Some([x, y]) = digits.pair() else { return };
    let row = geometry.houses_of(a)[HouseKind::Row as usize];
    let column = geometry.houses_of(b)[HouseKind::Column as usize];
    let [inside, across, down] = [block, row, column].map(|house| geometry.cells_of(house));
    let (pair, empty) = (CellSet::of(a).with(b), inside - across - down);
    let (first, second) = (out.letter_cell('A', a), out.letter_cell('B', b));
    out.role("wings", pair);
    out.role("rectangle", empty);
    for (name, house) in [("box", block), ("row", row), ("column", column)] {
        out.role(name, house);
    }
    let (cells, home) = (geometry.cells_code(pair), geometry.house_code(block));
    out.notation(format!("ERP={cells}{{{digits}}}, {home}"));
    out.house(HouseRole::Base, message!("crossed-pair-legend-box", digits), [block]);
    out.house(HouseRole::Cover, message!("crossed-pair-legend-lines"), [row, column]);
    out.outline(None, message!("crossed-pair-legend-empty", digits), empty);
    out.say(message!("pair-wings", a = first, b = second, digits)).cells(pair);
    out.say(message!("crossed-pair-box", block, digits, row, column)).houses([block]).cells(empty);

    for (digit, other, role) in [(x, y, Role::Filled), (y, x, Role::Hollow)] {
        let (own, others) = (position.places_in(block, digit), position.places_in(block, other));
        let arms = (own - across).candidates(digit).chain((others - down).candidates(other));
        let legend = message!("crossed-pair-legend-case", digit);
        out.mark(role, legend, arms.chain([a.with(digit), b.with(other)]));
        out.suppose(message!("sets-banner-cell", cell = a, digit));
        out.say(message!("crossed-pair-down", digit, other, block, column))
            .cells(pair | own)
            .houses([column])
            .on([a.with(digit), b.with(other)])
            .off((own & across).with(b).candidates(digit));
        out.say(message!("crossed-pair-across", other, block, row))
            .cells(others.with(b))
            .houses([row])
            .off((others & down).candidates(other));
    }

    out.stop_supposing();
    let mut unexplained = out.effects().eliminations.clone();
    for (letter, line) in [('A', row), ('B', column)] {
        let outside = geometry.cells_of(line) - inside;
        let result = &Effects::eliminate(unexplained.extract_if(.., |c| outside.contains(c.cell)));
        if !result.is_empty() {
            out.say(message!("crossed-pair-line", line, digits, letter, block, result))
                .houses([line])
                .cells(result.candidates().map(|victim| victim.cell))
                .concludes(result.candidates());
        }
    }
    if !unexplained.is_empty() {
        for &victim in &unexplained {
            for end in pair.candidates(victim.digit) {
                out.link(LinkRole::Sight, &[end], &[victim]);
            }
        }
        let result = &Effects::eliminate(unexplained);
        out.conclude(message!("crossed-pair-corners", digits, result))
            .cells(pair)
            .cells(result.candidates().map(|victim| victim.cell));
    }
}
