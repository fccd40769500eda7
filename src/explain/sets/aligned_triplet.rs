//! Aligned triplet exclusion.

use crate::explain::ExplanationBuilder;
use crate::explain::sketch::Role;
use crate::grid::{Candidate, Cell, CellSet, Digits};
use crate::messages::{Message, Value, message};

/// A cell, after its letter in the diagram.
type Lettered = (char, Cell);

pub(super) fn explain(out: &mut ExplanationBuilder, triplet: [Cell; 3], excluders: CellSet) {
    let (position, geometry) = (out.position, out.geometry());
    let cells = CellSet::from_iter(triplet);
    let triplet: Vec<Lettered> = ('P'..='R').zip(triplet).collect();
    let lettered: Vec<Lettered> = ('A'..='O').cycle().zip(excluders).collect();
    let code = |&(letter, cell): &Lettered| {
        format!("{letter}={}{{{}}}", geometry.cell_name(cell), position.marks(cell))
    };
    out.notation(triplet.iter().chain(&lettered).map(code).collect::<Vec<_>>().join(", "));
    out.role("triplet", cells);
    out.role("excluders", excluders);
    out.mark(Role::End, message!("aligned-triplet-legend"), position.candidates_in(cells));
    let legend = message!("aligned-triplet-legend-candidates");
    out.mark(Role::Pattern, legend, position.candidates_in(excluders));
    out.outline_each(message!("aligned-triplet-legend-excluders"), excluders);
    let choices = describe(out, &triplet);
    out.say(message!("aligned-triplet-cells", choices)).cells(cells);
    let choices = describe(out, &lettered);
    out.say(message!("aligned-triplet-excluders", choices)).cells(excluders);

    for &victim in &out.effects().eliminations {
        // The victim's cell, and then the cell that makes fewer cases.
        let mut order = [triplet[0], triplet[1], triplet[2]];
        let cases = |cell| {
            let candidates = position.candidates_in(CellSet::of(cell));
            candidates.filter(|&candidate| !geometry.conflict(candidate, victim)).count()
        };
        order.sort_by_key(|&(_, cell)| (cell != victim.cell, cases(cell)));
        let [(own, cell), (other, partner), _] = order;
        for second in position.candidates_in(CellSet::of(partner)) {
            try_case(out, order, [victim, second], &lettered);
        }
        out.stop_supposing();
        out.say(message!("aligned-triplet-conclusion", own, other, digit = victim.digit, cell))
            .cells(cells)
            .concludes([victim]);
    }
}

/// Letters the cells, and lists what each can be.
fn describe(out: &mut ExplanationBuilder, cells: &[Lettered]) -> Value {
    Value::list(cells.iter().map(|&(letter, cell)| {
        let (digits, cell) = (out.position.marks(cell), out.letter_cell(letter, cell));
        message!("aligned-triplet-choice", cell, digits)
    }))
}

/// Shows that two of the cells cannot be filled so: at once, or whatever the third is.
fn try_case(
    out: &mut ExplanationBuilder,
    [(own, _), (other, _), (last, third)]: [Lettered; 3],
    chosen @ [victim, second]: [Candidate; 2],
    excluders: &[Lettered],
) {
    let (position, geometry) = (out.position, out.geometry());
    let (digit, choice) = (victim.digit, second.digit);
    let (pair, used) = (CellSet::of(victim.cell).with(second.cell), Digits::of(digit).with(choice));
    let emptied = |used| excluders.iter().find(|&&(_, cell)| position.marks(cell).is_subset(used));
    out.suppose(message!("aligned-triplet-banner", own, digit, other, choice));
    if geometry.conflict(victim, second) {
        let unit = out.words.shared(pair);
        let reason = message!("aligned-pair-same-digit", own, digit, other, choice, unit);
        out.say(reason).cells(pair).on([victim]).off([second]);
        return;
    }
    if let Some(&(letter, cell)) = emptied(used) {
        out.say(message!("aligned-triplet-pair-empties", own, digit, other, choice, letter))
            .cells(pair.with(cell))
            .on(chosen)
            .off(position.candidates_in(CellSet::of(cell)));
        return;
    }
    let mut sentences = vec![message!("aligned-triplet-case", own, digit, other, choice, last)];
    let mut cells = pair.with(third);
    for candidate in position.candidates_in(CellSet::of(third)) {
        let digit = candidate.digit;
        let mut earlier = [own, other].into_iter().zip(chosen);
        if let Some((letter, _)) = earlier.find(|&(_, c)| geometry.conflict(c, candidate)) {
            sentences.push(message!("aligned-triplet-repeats", digit, letter));
        } else if let Some(&(letter, cell)) = emptied(used.with(digit)) {
            sentences.push(message!("aligned-triplet-empties", digit, letter));
            cells.insert(cell);
        }
    }
    out.say(Message::sentences(sentences))
        .cells(cells)
        .on(chosen)
        .off(position.candidates_in(CellSet::of(third)));
}
