//! Checks one link against the position, and says why if it does not hold.

use super::parse::Term;
use crate::explain::words::{Words, list};
use crate::grid::{Candidate, CellSet, Digit, Digits, Position};
use crate::step::Forbidden;
use crate::step::chain::{Basis, Node, Strong};

/// The term's candidates. A group may name a cell that lacks the digit, as `r1c123` often does.
pub(super) fn node(position: &Position, term: &Term) -> Result<Node, String> {
    let w = Words(position.geometry());
    let digits: Digits = term.digits.iter().copied().collect();
    let missing = digits - position.marks_in(term.cells);
    if term.is_rectangle {
        return Err(
            "a rectangle can only end a chain, or label a link as in `=[(27)UR:r12c14]=`".into()
        );
    }
    if let Some(digit) = missing.first() {
        return Err(format!("{digit} is not a candidate in {}", w.cells_or(term.cells)));
    }
    let candidates = position.candidates_in(term.cells);
    Ok(Node(candidates.filter(|c| digits.contains(c.digit)).collect()))
}

pub(super) fn weak(position: &Position, a: &Node, b: &Node) -> Result<(), String> {
    let w = Words(position.geometry());
    let mut pairs = a.0.iter().flat_map(|&x| b.0.iter().map(move |&y| (x, y)));
    let Some((x, y)) = pairs.find(|&(x, y)| !w.0.conflict(x, y)) else {
        return Ok(());
    };
    let why = match (x.cell == y.cell, x.digit == y.digit) {
        (true, _) => return Err(format!("{} is on both sides", w.candidate(x))),
        (_, true) => "their cells do not see each other",
        _ => "they share neither a cell nor a digit",
    };
    Err(format!("{} and {} can both be true, as {why}", w.candidate(x), w.candidate(y)))
}

/// The ways to read a strong link. There are several only for a set, whose linking digits are
/// most likely the outermost ones written.
pub(super) fn strong(position: &Position, a: &Term, b: &Term) -> Result<Vec<Strong>, String> {
    let w = Words(position.geometry());
    let (from, to) = (node(position, a)?, node(position, b)?);
    if from == to {
        return Err("its two sides are the same".into());
    }
    let joined = [&from.0[..], &to.0].concat();
    let (cells, digits) = (from.cells() | to.cells(), from.digits() | to.digits());
    let basis = if let Some(cell) = cells.single().filter(|_| (a.cells | b.cells).len() == 1) {
        let others = position.marks(cell) - digits;
        if !others.is_empty() {
            return Err(format!("{} can also be {}", w.cell(cell), w.digits_or(others)));
        }
        Basis::Cell(cell)
    } else if let Some(digit) = digits.single() {
        let others = |house| position.places_in(house, digit) - cells;
        let house = w.0.houses_holding(cells).min_by_key(|&house| others(house).len());
        let house = house.ok_or_else(|| format!("{} do not share a unit", w.cells(cells)))?;
        if !others(house).is_empty() {
            let (name, others) = (w.house(house), w.cells_or(others(house)));
            return Err(format!("in {name}, {digit} can also go in {others}"));
        }
        Basis::House(house, digit)
    } else {
        return in_set(position, a, b, &joined);
    };
    Ok(vec![Strong { from, to, basis }])
}

fn in_set(
    position: &Position,
    a: &Term,
    b: &Term,
    joined: &[Candidate],
) -> Result<Vec<Strong>, String> {
    let (w, cells) = (Words(position.geometry()), a.cells | b.cells);
    almost_locked(position, cells).map_err(|why| format!("its digits differ, and {why}"))?;
    let named: Digits = joined.iter().map(|c| c.digit).collect();
    let is_left_out = |c: &Candidate| named.contains(c.digit) && !joined.contains(c);
    if let Some(other) = position.candidates_in(cells).find(is_left_out) {
        return Err(format!("it leaves out {}", w.candidate(other)));
    }
    let whole = |digit: Digit| Node::new(digit, cells & position.places(digit));
    let mut ways = Vec::new();
    for &x in &a.digits {
        ways.extend(b.digits.iter().rev().filter(|&&y| y != x).map(|&y| Strong {
            from: whole(x),
            to: whole(y),
            basis: Basis::Set(cells),
        }));
    }
    Ok(ways)
}

fn almost_locked(position: &Position, cells: CellSet) -> Result<(), String> {
    let w = Words(position.geometry());
    let (digits, names) = (position.marks_in(cells), w.cells(cells));
    if let Some(filled) = (cells - position.open()).first() {
        return Err(format!("{} is filled already", w.cell(filled)));
    }
    if w.0.houses_holding(cells).next().is_none() {
        return Err(format!("{names} do not share a unit, so they are no almost locked set"));
    }
    if digits.len() != cells.len() + 1 {
        return Err(format!(
            "{names} are no almost locked set: they have the candidates {}, where {} cells need exactly {}",
            w.digits(digits),
            cells.len(),
            cells.len() + 1
        ));
    }
    Ok(())
}

/// A link between a digit of a set and the one candidate that the set, without it, leaves a cell.
pub(super) fn by_set(
    position: &Position,
    from: Node,
    to: Node,
    set: CellSet,
) -> Result<Vec<Strong>, String> {
    let w = Words(position.geometry());
    almost_locked(position, set)?;
    let (inner, outer) = if from.cells().is_subset(set) { (&from, &to) } else { (&to, &from) };
    let whole = |digit| Node::new(digit, set & position.places(digit));
    let lost = inner.digits().single().filter(|&digit| whole(digit) == *inner);
    let (Some(lost), Some(left)) = (lost, outer.single().filter(|c| !set.contains(c.cell))) else {
        return Err("one side must be all of a digit’s places in the set, and the other a candidate outside it".into());
    };
    let survives = |&digit: &Digit| {
        digit == lost || !whole(digit).excludes(&left.cell.with(digit).into(), w.0)
    };
    match position.marks(left.cell).without(left.digit).iter().find(survives) {
        Some(digit) => {
            Err(format!("with the set locked, {} can still be {digit}", w.cell(left.cell)))
        }
        None => Ok(vec![Strong { from, to, basis: Basis::SetAndCell(set, left.cell) }]),
    }
}

/// A link between a rectangle's extra candidates. `to` is empty where the rectangle is an end.
pub(super) fn by_rectangle(
    position: &Position,
    from: Node,
    to: Node,
    pattern: Forbidden,
) -> Result<Vec<Strong>, String> {
    let (w, cells) = (Words(position.geometry()), pattern.cells());
    let in_two = |house| matches!((w.0.cells_of(house) & cells).len(), 0 | 2);
    if cells.len() != 4 || pattern.digits().len() != 2 || !w.0.houses().all(in_two) {
        return Err("a unique rectangle has two digits, and four cells in two rows, two columns and two boxes".into());
    }
    if let Some(given) = (cells & position.givens()).first() {
        return Err(format!(
            "{} is a given, so the rectangle’s digits could not be swapped",
            w.cell(given)
        ));
    }
    let (extras, joined) = (pattern.extras(position), [&from.0[..], &to.0].concat());
    let outside = |some: &[Candidate], all: &[Candidate]| -> Vec<String> {
        some.iter().filter(|c| !all.contains(c)).map(|&c| w.candidate(c)).collect()
    };
    if let [stray, ..] = &outside(&joined, &extras)[..] {
        return Err(format!("{stray} is not an extra candidate of the rectangle"));
    }
    match &outside(&extras, &joined)[..] {
        [] => Ok(vec![Strong { from, to, basis: Basis::Rectangle(pattern) }]),
        others => Err(format!("the rectangle could also be avoided by {}", list(others, "or"))),
    }
}
