//! The cube: a candidate is a row, a column and a digit, and any two of them can be the axes.

use super::model::{Axes, Diagram, Panel};
use crate::explain::Explanation;
use crate::explain::sketch::{HouseRole, Key, Link, Role, Sketch};
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House, HouseKind, Position};
use crate::messages::{Message, Messages, Value, message};
use crate::step::{Effects, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the cube needs a single grid, and a samurai has five")]
pub(crate) struct NotOneGrid;

/// The step on each face of the cube, starting with the usual one.
pub(crate) fn cube<'a>(
    messages: &'a Messages,
    position: &Position,
    step: &Step,
    explanation: &Explanation,
) -> Result<Vec<Panel<'a>>, NotOneGrid> {
    let geometry = position.geometry();
    if geometry.side() != geometry.size() {
        return Err(NotOneGrid);
    }
    let truths: Vec<_> = step.truths(position).iter().map(|t| t.candidates(position)).collect();
    let mut upright = Diagram::step(messages, position, step.technique, explanation);
    // The cube is made of candidates, even where the step needs none.
    upright.sketch.needs_no_candidates = false;
    let faces = [Axes::RowColumn, Axes::RowDigit, Axes::ColumnDigit];
    Ok(faces.map(|axes| panel(axes, &upright, &truths)).into())
}

fn panel<'a>(axes: Axes, upright: &Diagram<'a>, truths: &[Vec<Candidate>]) -> Panel<'a> {
    let (mut diagram, face) = (axes.face(upright), axes.id());
    let truths: Vec<_> =
        truths.iter().map(|truth| axes.turn_all(&upright.geometry, truth)).collect();
    let mut note = vec![match (axes, diagram.sketch.digit) {
        (Axes::RowColumn, Some(digit)) => message!("cube-squares-one-digit", digit),
        _ => message!("cube-squares", face),
    }];
    if let Some(found) = find_pattern(&diagram, &truths) {
        let FacePattern { name: pattern, extent: [slice, bases, covers], houses, digit } = found;
        if axes == Axes::RowColumn {
            note.push(message!("cube-pattern-with-fact", pattern, slice, bases, covers));
        } else {
            note.push(message!("cube-pattern", pattern));
            let legend = diagram.text(message!("cube-legend-lines"));
            let sketch = &mut diagram.sketch;
            sketch.houses = houses.into_iter().map(|house| (house, HouseRole::Base)).collect();
            sketch.legend.push((Key::House(HouseRole::Base), legend));
            sketch.digit = digit;
        }
    }
    diagram.banner = Some(message!("cube-heading", face));
    if axes != Axes::RowColumn {
        diagram.name = message!("cube-name", technique = &upright.name, face);
    }
    let (label, note) = (diagram.text(message!("cube-label", face)), diagram.sentences(note));
    Panel { label, note, diagram }
}

/// One of the three things that make a candidate.
#[derive(Clone, Copy)]
enum Axis {
    Row,
    Column,
    Digit,
}

impl Axis {
    /// Where a candidate lies along this axis, from 0.
    fn of(self, geometry: &Geometry, candidate: Candidate) -> usize {
        match self {
            Self::Row => geometry.row(candidate.cell),
            Self::Column => geometry.column(candidate.cell),
            Self::Digit => candidate.digit.index(),
        }
    }

    /// "rows 2 and 7", "digit 4".
    fn name(self, places: Digits) -> Message {
        let numbers = Value::list(places.iter().map(|place| place.index() + 1));
        match self {
            Self::Row => message!("cube-rows", numbers),
            Self::Column => message!("cube-columns", numbers),
            Self::Digit => message!("cube-digits", digits = places),
        }
    }
}

impl Axes {
    /// What messages select on.
    fn id(self) -> &'static str {
        match self {
            Self::RowColumn => "row-column",
            Self::RowDigit => "row-digit",
            Self::ColumnDigit => "column-digit",
        }
    }

    /// What runs down, what runs across, and what is listed inside each square.
    fn directions(self) -> [Axis; 3] {
        match self {
            Self::RowColumn => [Axis::Row, Axis::Column, Axis::Digit],
            Self::RowDigit => [Axis::Row, Axis::Digit, Axis::Column],
            Self::ColumnDigit => [Axis::Column, Axis::Digit, Axis::Row],
        }
    }

    /// Where a candidate of the usual board appears on this face.
    fn turn(self, geometry: &Geometry, candidate: Candidate) -> Candidate {
        let [down, across, inside] = self.directions().map(|axis| axis.of(geometry, candidate));
        Cell::new(down * geometry.side() + across).with(Digit::from_index(inside))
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
            legend: vec![(Key::Mark(Role::Pattern), upright.text(message!("cube-legend-pattern")))],
            ..Sketch::default()
        };
        face
    }
}

/// The subset or fish that a step is on one face.
struct FacePattern {
    name: Message,
    /// The slice of the cube that it lies in, its truths, and what they are confined to.
    extent: [Message; 3],
    /// The lines of the face that it lies in.
    houses: Vec<House>,
    /// Set for a fish.
    digit: Option<Digit>,
}

/// The directions of a face, as indices into [`Axes::directions`].
const DOWN: usize = 0;
const ACROSS: usize = 1;
const INSIDE: usize = 2;

/// Recognises n truths that are held by n parallel lines of the cube, and that give the step's
/// effects: a naked subset, a hidden subset or a fish, by which way they point on this face.
fn find_pattern(face: &Diagram, truths: &[Vec<Candidate>]) -> Option<FacePattern> {
    let geometry = &face.geometry;
    let (members, size, effects) = (truths.concat(), truths.len(), &face.sketch.effects);
    if !(2..=4).contains(&size) {
        return None;
    }
    let place = |c: &Candidate, direction: usize| {
        Digit::from_index(Axes::RowColumn.directions()[direction].of(geometry, *c))
    };
    let spread = |direction| members.iter().map(|c| place(c, direction)).collect::<Digits>();
    let everything: Vec<_> = (geometry.cells())
        .flat_map(|cell| face.candidates[cell.index()].iter().map(move |d| cell.with(d)))
        .collect();
    // The pattern lies in a slice across `fixed`; its truths are told apart by `base`.
    for [fixed, base, cover] in [
        [DOWN, ACROSS, INSIDE],
        [ACROSS, DOWN, INSIDE],
        [DOWN, INSIDE, ACROSS],
        [ACROSS, INSIDE, DOWN],
        [INSIDE, DOWN, ACROSS],
        [INSIDE, ACROSS, DOWN],
    ] {
        let Some(slice) = spread(fixed).single() else {
            continue;
        };
        let (bases, covers) = (spread(base), spread(cover));
        let in_base = |c: &Candidate| place(c, fixed) == slice && bases.contains(place(c, base));
        let in_cover = |c: &Candidate| place(c, fixed) == slice && covers.contains(place(c, cover));
        let is_confined = everything.iter().all(|c| !in_base(c) || in_cover(c));
        let gives_effects = effects.placements.is_empty()
            && effects.eliminations.iter().all(|c| in_cover(c) && !in_base(c));
        if bases.len() != size || covers.len() != size || !is_confined || !gives_effects {
            continue;
        }
        let is_fish = fixed == INSIDE;
        let (direction, lines) = if is_fish { (base, bases) } else { (fixed, Digits::of(slice)) };
        let kind = if direction == DOWN { HouseKind::Row } else { HouseKind::Column };
        let is_line = |&house: &House| {
            geometry.kind(house) == kind
                && lines.contains(Digit::from_index(geometry.number(house) - 1))
        };
        let extent = [(fixed, Digits::of(slice)), (base, bases), (cover, covers)];
        return Some(FacePattern {
            name: match (fixed, base) {
                (INSIDE, _) => message!("cube-fish", size),
                (_, INSIDE) => message!("cube-hidden-subset", size),
                _ => message!("cube-naked-subset", size),
            },
            extent: extent.map(|(direction, set)| face.axes.directions()[direction].name(set)),
            houses: geometry.houses().filter(is_line).collect(),
            digit: is_fish.then_some(slice),
        });
    }
    None
}
