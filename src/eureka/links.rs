//! Checks one link against the position, and says why if it does not hold.

use crate::grid::{Candidate, CellSet, Digit, Digits, Position};
use crate::messages::{Message, Value, message};
use crate::notation::Term;
use crate::step::chain::{Basis, Node, Strong};
use crate::step::{Forbidden, Why};

/// The term's candidates. A group may name a cell that lacks the digit, as `r1c123` often does.
pub(super) fn node(position: &Position, term: &Term) -> Result<Node, Message> {
    let digits = term.digit_set();
    let missing = digits - position.marks_in(term.cells);
    if term.is_rectangle {
        return Err(message!("link-rectangle-misplaced"));
    }
    if let Some(digit) = missing.first() {
        return Err(message!("link-not-a-candidate", digit, cells = term.cells));
    }
    let candidates = position.candidates_in(term.cells);
    Ok(Node(candidates.filter(|c| digits.contains(c.digit)).collect()))
}

/// Checks that the two nodes cannot both be true.
pub(super) fn weak(position: &Position, a: &Node, b: &Node) -> Result<(), Message> {
    let mut pairs = a.0.iter().flat_map(|&x| b.0.iter().map(move |&y| (x, y)));
    let Some((x, y)) = pairs.find(|&(x, y)| !position.geometry().conflict(x, y)) else {
        return Ok(());
    };
    Err(if x == y {
        message!("link-weak-same-candidate", candidate = x)
    } else if x.digit == y.digit {
        message!("link-weak-out-of-sight", first = x, second = y)
    } else {
        message!("link-weak-unrelated", first = x, second = y)
    })
}

/// The ways to read a strong link. There are several only for a set, whose linking digits are
/// most likely the outermost ones written.
pub(super) fn strong(position: &Position, a: &Term, b: &Term) -> Result<Vec<Strong>, Message> {
    let (from, to) = (node(position, a)?, node(position, b)?);
    if from == to {
        return Err(message!("link-same-sides"));
    }
    let joined = [&from.0[..], &to.0].concat();
    let (cells, digits) = (from.cells() | to.cells(), from.digits() | to.digits());
    let basis = if let Some(cell) = cells.single().filter(|_| (a.cells | b.cells).len() == 1) {
        let others = position.marks(cell) - digits;
        if !others.is_empty() {
            return Err(message!("link-cell-has-others", cell, others));
        }
        Basis::Cell(cell)
    } else if let Some(digit) = digits.single() {
        let others = |house| position.places_in(house, digit) - cells;
        let house =
            position.geometry().houses_holding(cells).min_by_key(|&house| others(house).len());
        let house = house.ok_or_else(|| message!("link-no-shared-unit", cells))?;
        if !others(house).is_empty() {
            return Err(message!(
                "link-unit-has-others",
                unit = house,
                digit,
                others = others(house)
            ));
        }
        Basis::House(house, digit)
    } else {
        return in_set(position, a, b, &joined);
    };
    Ok(vec![Strong { from, to, basis }])
}

/// The ways to read a link between different digits in different cells. `joined` is the candidates
/// of both sides.
fn in_set(
    position: &Position,
    a: &Term,
    b: &Term,
    joined: &[Candidate],
) -> Result<Vec<Strong>, Message> {
    let cells = a.cells | b.cells;
    almost_locked(position, cells).map_err(|why| message!("link-digits-differ", why))?;
    let named: Digits = joined.iter().map(|c| c.digit).collect();
    let is_left_out = |c: &Candidate| named.contains(c.digit) && !joined.contains(c);
    if let Some(other) = position.candidates_in(cells).find(is_left_out) {
        return Err(message!("link-leaves-out", candidate = other));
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

fn almost_locked(position: &Position, cells: CellSet) -> Result<(), Message> {
    let (digits, needed) = (position.marks_in(cells), cells.len() + 1);
    if let Some(filled) = (cells - position.open()).first() {
        return Err(message!("link-set-cell-filled", cell = filled));
    }
    if position.geometry().houses_holding(cells).next().is_none() {
        return Err(message!("link-set-no-shared-unit", cells));
    }
    if digits.len() != needed {
        return Err(message!("link-set-wrong-size", cells, digits, needed));
    }
    Ok(())
}

/// A link between a digit of a set and a candidate outside it: without that digit, the set rules
/// out every other candidate of that cell.
pub(super) fn by_set(
    position: &Position,
    from: Node,
    to: Node,
    set: CellSet,
) -> Result<Vec<Strong>, Message> {
    almost_locked(position, set)?;
    let (inner, outer) = if from.cells().is_subset(set) { (&from, &to) } else { (&to, &from) };
    let whole = |digit| Node::new(digit, set & position.places(digit));
    let lost = inner.digits().single().filter(|&digit| whole(digit) == *inner);
    let (Some(lost), Some(left)) = (lost, outer.single().filter(|c| !set.contains(c.cell))) else {
        return Err(message!("link-set-wrong-sides"));
    };
    let survives = |&digit: &Digit| {
        digit == lost || !whole(digit).excludes(&left.cell.with(digit).into(), position.geometry())
    };
    match position.marks(left.cell).without(left.digit).iter().find(survives) {
        Some(digit) => Err(message!("link-set-leaves-others", cell = left.cell, digit)),
        None => Ok(vec![Strong { from, to, basis: Basis::SetAndCell(set, left.cell) }]),
    }
}

/// A link between a rectangle's extra candidates. `to` is empty where the rectangle is an end.
pub(super) fn by_rectangle(
    position: &Position,
    from: Node,
    to: Node,
    rectangle: &Term,
) -> Result<Vec<Strong>, Message> {
    let pattern = Forbidden::uniform(Why::Deadly, rectangle.cells, rectangle.digit_set());
    let (geometry, cells) = (position.geometry(), pattern.cells());
    let in_two = |house| matches!((geometry.cells_of(house) & cells).len(), 0 | 2);
    if cells.len() != 4 || pattern.digits().len() != 2 || !geometry.houses().all(in_two) {
        return Err(message!("link-rectangle-wrong-shape"));
    }
    if let Some(given) = (cells & position.givens()).first() {
        return Err(message!("link-rectangle-has-given", cell = given));
    }
    let (extras, joined) = (pattern.extras(position), [&from.0[..], &to.0].concat());
    if let Some(&candidate) = joined.iter().find(|c| !extras.contains(c)) {
        return Err(message!("link-rectangle-not-extra", candidate));
    }
    let others: Vec<_> = extras.into_iter().filter(|c| !joined.contains(c)).collect();
    if !others.is_empty() {
        return Err(message!("link-rectangle-has-others", others = Value::list(others)));
    }
    Ok(vec![Strong { from, to, basis: Basis::Rectangle(pattern) }])
}
