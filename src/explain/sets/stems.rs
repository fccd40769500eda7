//! Death Blossom and aligned pair exclusion, which try each candidate of a cell in turn.

use super::{Set, codes, conclude_ends, draw_sets, introduce, lost_digits, mark_ends, weak_link};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::Role;
use crate::grid::{Candidate, Cell, CellSet, Digits};

pub(super) fn blossom(t: &mut ExplanationBuilder, stem: Cell, petals: &[CellSet]) {
    let (w, position) = (t.words, t.position);
    let (sets, lost, marks) = (draw_sets(t, petals), lost_digits(t), position.marks(stem));
    let Some(z) = lost.first() else { return };
    let cells = petals.iter().fold(CellSet::EMPTY, |all, &set| all | set);
    let name = t.letter('S', stem);
    let joins: Vec<_> =
        (marks.iter().zip(&sets)).map(|(digit, set)| format!("{digit}:{}", set.letter)).collect();
    t.role("stem", w.cell(stem));
    t.role("z", w.digits(lost));
    t.notation(format!(
        "stem={}{{{}}}, {}, z={lost}",
        w.cell(stem),
        joins.join(" "),
        codes(t, &sets)
    ));
    let own = position.candidates_in(CellSet::of(stem));
    t.mark(Role::Extra, "the stem’s candidates", own);
    mark_ends(t, cells);
    t.say(format!(
        "The stem, {name}, must be {}. Each choice takes a digit from a set of cells, its petal.",
        w.digits_or(marks)
    ))
    .cells([stem]);
    introduce(t, &sets);
    for (digit, set) in marks.iter().zip(sets) {
        let (off, on) = (set.holding(t, digit), set.only(t, z));
        weak_link(t, &[stem.with(digit)], &off);
        t.suppose(format!("Suppose {} is {digit}", w.cell(stem)));
        let text = format!(
            "S sees every {digit} of {}, so if S is {digit}, then {}.",
            set.letter,
            set.locked(t, digit)
        );
        t.say(text).cells(set.cells.with(stem)).on([stem.with(digit)]).on(on).off(off);
    }
    let opening = format!("Whatever the stem is, some petal uses {z}, so");
    conclude_ends(t, cells, &opening);
}

pub(super) fn aligned_pair(t: &mut ExplanationBuilder, pair: [Cell; 2], sets: &[CellSet]) {
    let (w, position, step) = (t.words, t.position, t.step);
    let (sets, cells) = (draw_sets(t, sets), CellSet::from_iter(pair));
    let names = [t.letter('P', pair[0]), t.letter('Q', pair[1])];
    let code = |cell| format!("{}{{{}}}", w.cell(cell), position.marks(cell));
    let parts = [code(pair[0]), code(pair[1]), codes(t, &sets)];
    t.role("pair", w.cells(cells));
    t.notation(format!("P={}, Q={}, {}", parts[0], parts[1], parts[2]));
    t.mark(Role::End, "the candidates of the pair", position.candidates_in(cells));
    t.say(format!(
        "{} must be {}, and {} must be {}. Some of the combinations are impossible.",
        names[0],
        w.digits_or(position.marks(pair[0])),
        names[1],
        w.digits_or(position.marks(pair[1]))
    ))
    .cells(cells);
    introduce(t, &sets);
    for &victim in &step.effects.eliminations {
        let (own, other, partner) =
            if victim.cell == pair[0] { ('P', 'Q', pair[1]) } else { ('Q', 'P', pair[0]) };
        let digit = victim.digit;
        t.suppose(format!("Suppose {} is {digit}", w.cell(victim.cell)));
        for choice in position.candidates_in(CellSet::of(partner)) {
            let (why, set) = exclusion(t, &sets, victim, choice);
            t.say(format!("With {own} as {digit}, {other} cannot be {}: {why}.", choice.digit))
                .cells(cells | set)
                .on([victim])
                .off([choice]);
        }
        t.stop_supposing();
        t.say(format!(
            "That leaves nothing for {other}, so {digit} is removed from {}.",
            w.cell(victim.cell)
        ))
        .cells(cells)
        .concludes([victim]);
    }
}

/// Why two candidates cannot both be true, and the set that forbids it.
fn exclusion(
    t: &mut ExplanationBuilder,
    sets: &[Set],
    a: Candidate,
    b: Candidate,
) -> (String, CellSet) {
    let (w, position) = (t.words, t.position);
    let takes = |set: &Set, c: Candidate| {
        let places = set.cells & position.places(c.digit);
        !places.is_empty() && places.is_subset(w.0.peers(c.cell))
    };
    let starved = |set: &&Set| a.digit != b.digit && takes(set, a) && takes(set, b);
    let Some(set) = sets.iter().find(starved) else {
        let shared = w.shared(CellSet::of(a.cell).with(b.cell));
        return (format!("they share {shared}"), CellSet::EMPTY);
    };
    for candidate in [a, b] {
        let taken = set.holding(t, candidate.digit);
        weak_link(t, &[candidate], &taken);
    }
    let left = match set.cells.len() {
        1 => "with no candidate",
        _ => "with fewer digits than cells",
    };
    let why = format!(
        "between them they would take {} from {}, leaving it {left}",
        w.digits(Digits::of(a.digit).with(b.digit)),
        set.letter
    );
    (why, set.cells)
}
