//! The cube: a candidate is a row, a column and a digit, and any two of them can be the axes.

use super::{Axes, Diagram, Panel};
use crate::explain::Explanation;
use crate::explain::sketch::{HouseRole, Key, Link, Role, Sketch};
use crate::explain::words::{Words, capitalise, list};
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House, HouseKind, Position};
use crate::messages::Messages;
use crate::step::{Effects, Step};

/// The step on each face of the cube, starting with the usual one.
pub(crate) fn cube<'a>(
    messages: &'a Messages,
    position: &Position,
    step: &Step,
    told: &Explanation,
) -> Result<Vec<Panel<'a>>, String> {
    let geometry = position.geometry();
    if geometry.side() != geometry.size() {
        return Err("the cube needs a single grid, and a samurai has five".into());
    }
    let truths = step.truths(position);
    let truths: Vec<_> = truths.iter().map(|t| t.candidates(position)).collect();
    let upright = Diagram::step(messages, position, step.technique, told);
    let panel = |axes: Axes| {
        let mut diagram = axes.face(&upright);
        let turn = |truth: &Vec<Candidate>| axes.turn_all(geometry, truth);
        let truths: Vec<_> = truths.iter().map(turn).collect();
        let [down, across, within] = axes.nouns();
        let mut note = match axes {
            Axes::RowColumn => match diagram.sketch.digit {
                Some(digit) => format!(
                    "Each square is a cell. Of the digits that it can hold, only {digit} is drawn."
                ),
                None => "Each square is a cell, and lists the digits that it can hold.".into(),
            },
            _ => format!(
                "Each square is one {across} in one {down}, and lists the {within}s where it can go."
            ),
        };
        if let Some(reading) = read(&diagram, &truths) {
            note += &format!(" Here the step is {}", reading.name);
            if axes == Axes::RowColumn {
                note += &format!(": {}.", reading.fact);
            } else {
                note += ".";
                let sketch = &mut diagram.sketch;
                sketch.houses = reading.houses.iter().map(|&h| (h, HouseRole::Base)).collect();
                sketch.legend.push((Key::House(HouseRole::Base), "where the pattern lies".into()));
                sketch.digit = reading.symbol;
            }
        }
        let label = format!("{}s by {across}s", capitalise(down));
        diagram.banner = Some(format!("Down: {down}s · Across: {across}s · Inside: {within}s"));
        if axes != Axes::RowColumn {
            diagram.name =
                format!("{}, redrawn with {down}s down and {across}s across", diagram.name);
        }
        Panel { label, note, diagram }
    };
    Ok([Axes::RowColumn, Axes::RowDigit, Axes::ColumnDigit].map(panel).into())
}

impl Axes {
    /// What runs down, what runs across, and what the candidates stand for.
    fn nouns(self) -> [&'static str; 3] {
        match self {
            Self::RowColumn => ["row", "column", "digit"],
            Self::RowDigit => ["row", "digit", "column"],
            Self::ColumnDigit => ["column", "digit", "row"],
        }
    }

    fn turn(self, geometry: &Geometry, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column, digit) = (geometry.row(cell), geometry.column(cell), digit.index());
        let [down, across, within] = match self {
            Self::RowColumn => [row, column, digit],
            Self::RowDigit => [row, digit, column],
            Self::ColumnDigit => [column, digit, row],
        };
        Cell::new(down * geometry.side() + across).with(Digit::from_index(within))
    }

    fn turn_all(self, geometry: &Geometry, candidates: &[Candidate]) -> Vec<Candidate> {
        candidates.iter().map(|&c| self.turn(geometry, c)).collect()
    }

    /// The same candidates and marks on this face. Boxes, and words about cells, do not carry over.
    fn face<'a>(self, upright: &Diagram<'a>) -> Diagram<'a> {
        let (mut face, geometry, sketch) = (upright.clone(), &upright.geometry, &upright.sketch);
        if self == Self::RowColumn {
            return face;
        }
        face.axes = self;
        face.reasons.clear();
        face.values.fill(None);
        face.candidates.fill(Digits::EMPTY);
        face.givens = CellSet::EMPTY;
        for from in geometry.cells() {
            if let Some(digit) = upright.values[from.index()] {
                let Candidate { cell, digit } = self.turn(geometry, from.with(digit));
                face.values[cell.index()] = Some(digit);
                if upright.givens.contains(from) {
                    face.givens.insert(cell);
                }
            }
            for digit in upright.candidates[from.index()] {
                let Candidate { cell, digit } = self.turn(geometry, from.with(digit));
                face.candidates[cell.index()] |= Digits::of(digit);
            }
        }
        let all = |candidates: &[Candidate]| self.turn_all(geometry, candidates);
        let link = |link: &Link| Link { role: link.role, from: all(&link.from), to: all(&link.to) };
        let mark = |&(candidate, role): &(Candidate, Role)| (self.turn(geometry, candidate), role);
        face.sketch = Sketch {
            marks: sketch.marks.iter().map(mark).collect(),
            links: sketch.links.iter().map(link).collect(),
            effects: Effects::new(
                all(&sketch.effects.placements),
                all(&sketch.effects.eliminations),
            ),
            legend: vec![(
                Key::Mark(Role::Pattern),
                "the pattern of the first board, turned".into(),
            )],
            ..Sketch::default()
        };
        face
    }
}

/// What a step is on one face.
struct Reading {
    name: String,
    /// What it states, which is the same on every face.
    fact: String,
    /// The lines of the face that it lies in.
    houses: Vec<House>,
    /// Set for a fish.
    symbol: Option<Digit>,
}

/// Recognises n truths that are held by n parallel lines of the cube, and that give the step's
/// effects: a naked subset, a hidden subset or a fish, by which way they point on this face.
fn read(face: &Diagram, truths: &[Vec<Candidate>]) -> Option<Reading> {
    let geometry = &face.geometry;
    let place = |c: &Candidate| [geometry.row(c.cell), geometry.column(c.cell), c.digit.index()];
    let spread = |candidates: &[Candidate], axis: usize| -> Digits {
        candidates.iter().map(|c| Digit::from_index(place(c)[axis])).collect()
    };
    let everything: Vec<_> = (geometry.cells())
        .flat_map(|cell| face.candidates[cell.index()].iter().map(move |d| cell.with(d)))
        .collect();
    let (members, size, effects) = (truths.concat(), truths.len(), &face.sketch.effects);
    // The pattern lies in a slice across `fixed`; its truths are told apart by `base`.
    for [fixed, base, cover] in [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let Some(slice) = spread(&members, fixed).single() else {
            continue;
        };
        let (bases, covers) = (spread(&members, base), spread(&members, cover));
        let within = |c: &Candidate, axis: usize, set: Digits| {
            place(c)[fixed] == slice.index() && set.contains(Digit::from_index(place(c)[axis]))
        };
        let is_confined =
            everything.iter().all(|c| !within(c, base, bases) || within(c, cover, covers));
        let follows = |c: &Candidate| within(c, cover, covers) && !within(c, base, bases);
        let gives_effects =
            effects.placements.is_empty() && effects.eliminations.iter().all(follows);
        if bases.len() != size || covers.len() != size || !is_confined || !gives_effects {
            continue;
        }
        let (axis, lines) = if fixed == 2 { (base, bases) } else { (fixed, Digits::of(slice)) };
        let kind = [HouseKind::Row, HouseKind::Column][axis];
        let is_line = |&house: &House| {
            geometry.kind(house) == kind
                && lines.contains(Digit::from_index(geometry.number(house) - 1))
        };
        let nouns = face.axes.nouns();
        let name = |axis: usize, set: Digits| match nouns[axis] {
            "digit" => format!(
                "{} {}",
                if set.len() > 1 { "digits" } else { "digit" },
                Words(geometry).digits(set)
            ),
            noun => {
                let numbers: Vec<_> = set.iter().map(|n| n.get().to_string()).collect();
                format!("{noun}{} {}", if set.len() > 1 { "s" } else { "" }, list(&numbers, "and"))
            }
        };
        let subset = ["pair", "triple", "quad"].get(size.checked_sub(2)?)?;
        let pattern = match [fixed, base] {
            [2, _] => ["an X-Wing", "a Swordfish", "a Jellyfish"][size - 2].into(),
            [_, 2] => format!("a hidden {subset}"),
            _ => format!("a naked {subset}"),
        };
        return Some(Reading {
            name: pattern,
            fact: format!(
                "for {}, {} are confined to {}",
                name(fixed, Digits::of(slice)),
                name(base, bases),
                name(cover, covers)
            ),
            houses: geometry.houses().filter(is_line).collect(),
            symbol: (fixed == 2).then_some(slice),
        });
    }
    None
}
