//! Why a pattern is forbidden: it would give a second solution, or it cannot be filled.

use super::{DeadlyPattern, Shape, unit_kinds};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{Key, LinkRole};
use crate::grid::{Candidate, CellSet, Digits, Geometry, House, HouseKind};
use crate::messages::{Message, Value, message};
use crate::step::uniqueness::filling;

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &DeadlyPattern) {
    let position = out.position;
    let filling = || filling(pattern.forbidden, position).unwrap_or_default();
    match pattern.shape {
        Shape::UniqueRectangle | Shape::AvoidableRectangle => rectangle(out, pattern, &filling()),
        Shape::ExtendedRectangle => extended_rectangle(out, pattern, &filling()),
        Shape::BugLite => bug_lite(out, pattern, &filling()),
        Shape::Bug => bug(out, pattern),
        Shape::Oddagon => oddagon(out, pattern),
    }
    let extras_in = |cells: CellSet| {
        let extras = pattern.extras.iter().filter(|extra| cells.contains(extra.cell));
        let digits: Digits = extras.map(|extra| extra.digit).collect();
        message!("deadly-extra", digits, cells)
    };
    let extras: Vec<_> = match pattern.extra_digits().single() {
        Some(_) => vec![extras_in(pattern.roof)],
        None => pattern.roof.iter().map(CellSet::of).map(extras_in).collect(),
    };
    out.stop_supposing();
    let reason = match pattern.shape == Shape::Oddagon {
        true => message!("oddagon-must-escape", extras),
        false => message!("deadly-must-escape", shape = pattern.shape, extras),
    };
    out.say(reason).cells(pattern.roof);
}

/// Gives a reason whose frame shows the pattern filled in one way, without its extra candidates.
fn show_filling(
    out: &mut ExplanationBuilder,
    pattern: &DeadlyPattern,
    reason: Message,
    filling: &[Candidate],
) {
    let position = out.position;
    out.say(reason)
        .cells(pattern.cells)
        .on(filling.iter().copied().filter(|&candidate| position.has(candidate)))
        .off(pattern.extras.iter().copied());
}

/// Each cell with the other digit of its pair.
fn swapped(pattern: &DeadlyPattern, filling: &[Candidate]) -> Vec<Candidate> {
    let cores = pattern.forbidden.cores.iter().zip(filling);
    cores
        .filter_map(|(&(cell, core), chosen)| Some(cell.with(core.without(chosen.digit).first()?)))
        .collect()
}

/// "two rows, two columns and two boxes".
fn extent(geometry: &Geometry, cells: CellSet) -> Value {
    Value::list([HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|kind| {
        let houses = geometry.houses().filter(|&house| geometry.kind(house) == kind);
        let count = houses.filter(|&house| geometry.cells_of(house).intersects(cells)).count();
        message!("deadly-extent", count, kind)
    }))
}

/// Each digit of the filling, with its cells.
fn arrangement(filling: &[Candidate]) -> Value {
    let digits: Digits = filling.iter().map(|candidate| candidate.digit).collect();
    Value::list(digits.iter().map(|digit| {
        let cells: CellSet = filling.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
        message!("digits-in-cells", digits = Digits::of(digit), cells)
    }))
}

fn rectangle(out: &mut ExplanationBuilder, pattern: &DeadlyPattern, filling: &[Candidate]) {
    let (position, geometry) = (out.position, out.geometry());
    let DeadlyPattern { cells, digits, .. } = *pattern;
    let (solved, other_filling) = (cells - position.open(), swapped(pattern, filling));

    let corners = message!("rectangle-corners", cells, extent = extent(geometry, cells));
    let contents = if solved.is_empty() {
        message!("rectangle-floor", cells = pattern.floor(), digits)
    } else {
        out.role("solved", solved);
        message!("rectangle-solved", cells = solved)
    };
    out.say(Message::sentences([corners, contents])).cells(cells);

    let (is_fixed, arrangement) = (!solved.is_empty(), arrangement(filling));
    out.suppose(message!("rectangle-banner-filled", digits));
    let reason = message!("rectangle-filled", digits, is_fixed, arrangement);
    show_filling(out, pattern, reason, filling);

    let mut sentences = vec![message!("rectangle-swapped", kinds = unit_kinds(geometry))];
    if solved.is_empty() && !other_filling.iter().chain(filling).all(|&c| position.has(c)) {
        sentences.push(message!("rectangle-missing-candidate"));
    }
    out.suppose(message!("rectangle-banner-swapped", digits));
    show_filling(out, pattern, Message::sentences(sentences), &other_filling);
}

fn extended_rectangle(
    out: &mut ExplanationBuilder,
    pattern: &DeadlyPattern,
    filling: &[Candidate],
) {
    let geometry = out.geometry();
    let DeadlyPattern { cells, digits, .. } = *pattern;
    let lines_with = |count| {
        let lines = geometry.houses().filter(|&house| geometry.kind(house).is_line());
        lines.filter(move |&house| (geometry.cells_of(house) & cells).len() == count)
    };
    let sides: Vec<House> = lines_with(3).collect();
    let moved_across = |chosen: &Candidate| {
        let mut pairs = lines_with(2).map(|house| geometry.cells_of(house) & cells);
        let pair = pairs.find(|pair| pair.contains(chosen.cell))?;
        Some(pair.without(chosen.cell).first()?.with(chosen.digit))
    };
    let other_filling: Vec<_> = filling.iter().filter_map(moved_across).collect();
    out.role("sides", &sides[..]);

    out.say(message!("extended-rectangle-cells", cells, extent = extent(geometry, cells), digits))
        .cells(cells);
    out.suppose(message!("extended-rectangle-banner-filled", digits));
    show_filling(out, pattern, message!("extended-rectangle-filled", sides, digits), filling);
    out.suppose(message!("extended-rectangle-banner-swapped"));
    let reason = message!("extended-rectangle-swapped", kinds = unit_kinds(geometry));
    show_filling(out, pattern, reason, &other_filling);
}

fn bug_lite(out: &mut ExplanationBuilder, pattern: &DeadlyPattern, filling: &[Candidate]) {
    let cores = &pattern.forbidden.cores;
    let mut pairs: Vec<_> = cores.iter().map(|&(_, core)| core).collect();
    pairs.sort_unstable();
    pairs.dedup();
    if let [pair] = pairs[..] {
        draw_loop(out, pattern.cells, pair);
    }
    let pairs = Value::list(pairs.into_iter().map(|digits| {
        let with_pair = cores.iter().filter(|&&(_, core)| core == digits);
        let cells: CellSet = with_pair.map(|&(cell, _)| cell).collect();
        message!("digits-in-cells", digits, cells)
    }));

    out.say(message!("bug-lite-pairs", size = cores.len(), pairs)).cells(pattern.cells);
    out.suppose(message!("bug-lite-banner-filled"));
    let reason = message!("bug-lite-filled", kinds = unit_kinds(out.geometry()));
    show_filling(out, pattern, reason, filling);
    out.suppose(message!("bug-lite-banner-swapped"));
    show_filling(out, pattern, message!("bug-lite-swapped"), &swapped(pattern, filling));
}

/// Joins the cells of a unique loop along their rows and columns.
fn draw_loop(out: &mut ExplanationBuilder, cells: CellSet, pair: Digits) {
    let (position, geometry) = (out.position, out.geometry());
    for line in geometry.houses().filter(|&house| geometry.kind(house).is_line()) {
        let Some([a, b]) = (geometry.cells_of(line) & cells).pair() else { continue };
        if let Some(digit) = (pair & position.marks(a) & position.marks(b)).first() {
            out.link(LinkRole::Weak, &[a.with(digit)], &[b.with(digit)]);
            out.legend(Key::Link(LinkRole::Weak), message!("bug-lite-legend-loop"));
        }
    }
}

fn bug(out: &mut ExplanationBuilder, pattern: &DeadlyPattern) {
    let extras = Value::list(pattern.extras.iter().copied());
    out.say(message!("bug-n-cells", cells = pattern.roof, extras)).cells(pattern.roof);
    out.suppose(message!("bug-n-banner"));
    out.say(message!("bug-n-definition", kinds = unit_kinds(out.geometry())))
        .cells(pattern.roof)
        .off(pattern.extras.iter().copied());
    out.say(message!("bug-second-solution")).cells(pattern.cells);
}

fn oddagon(out: &mut ExplanationBuilder, pattern: &DeadlyPattern) {
    let DeadlyPattern { cells, digits, .. } = *pattern;
    let Some([digit, other]) = digits.pair() else { return };
    let ring: Vec<_> = pattern.forbidden.cores.iter().map(|&(cell, _)| cell).collect();
    let (size, in_order) = (ring.len(), &Value::list(ring.iter().copied()));
    for (index, cell) in ring.iter().enumerate() {
        out.link(LinkRole::Weak, &[cell.with(digit)], &[ring[(index + 1) % size].with(digit)]);
    }
    out.legend(Key::Link(LinkRole::Weak), message!("bug-lite-legend-loop"));
    out.role("loop", in_order);
    out.role("size", size);

    out.say(message!("oddagon-loop", size, cells = in_order, digits)).cells(cells);
    out.suppose(message!("oddagon-banner", digits));
    let turns = ring.iter().zip([digit, other].into_iter().cycle());
    let filling: Vec<_> = turns.map(|(cell, digit)| cell.with(digit)).collect();
    let (first, last) = (ring[0], ring[size - 1]);
    let reason = message!("oddagon-alternate", first, digit, other);
    show_filling(out, pattern, reason, &filling[..size - 1]);
    out.say(message!("oddagon-impossible", size, first, last, digit, other))
        .cells([first, last])
        .on([last.with(digit)]);
}
