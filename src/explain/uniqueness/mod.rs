//! Explains rectangles, BUGs and oddagons: first why the pattern is forbidden, then how it must be avoided.

mod bug;
mod deadly;
mod escapes;

use super::ExplanationBuilder;
use super::builder::one_of;
use super::sketch::Role;
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, Digits, Geometry, Position, Variant};
use crate::messages::{Message, Value, message};
use crate::step::uniqueness::{Escape, Uniqueness};
use crate::step::{Forbidden, Why};

pub(super) fn explain(out: &mut ExplanationBuilder, Uniqueness { deadly, escape }: &Uniqueness) {
    let (position, geometry) = (out.position, out.geometry());
    let pattern = DeadlyPattern::new(position, out.step.technique, deadly);
    if out.step.technique == Technique::BugPlus1 {
        return bug::explain(out, pattern.extras[0]);
    }
    draw(out, &pattern);
    deadly::explain(out, &pattern);
    match *escape {
        Escape::OneCell => escapes::one_cell(out, &pattern),
        Escape::OneDigit => escapes::one_digit(out, &pattern),
        Escape::Subset { house, cells } => escapes::subset(out, &pattern, house, cells),
        Escape::Confined { digit, ref houses } => {
            escapes::confinement(out, &pattern, digit, houses);
            if let &[a, b] = &houses[..] {
                if geometry.cells_of(a).intersects(geometry.cells_of(b)) {
                    escapes::hidden(out, &pattern, digit, [a, b]);
                } else {
                    escapes::x_wing(out, &pattern, digit, [a, b]);
                }
            } else {
                escapes::confined_roof(out, &pattern, digit);
            }
        }
    }
}

/// Outlines and marks the pattern, and sets its roles.
fn draw(out: &mut ExplanationBuilder, pattern: &DeadlyPattern) {
    let (position, cells) = (out.position, pattern.cells);
    out.role("cells", cells);
    out.role("digits", pattern.digits);
    out.role("floor", pattern.floor());
    out.role("roof", pattern.roof);
    out.role("extras", pattern.extra_digits());
    if pattern.shape == Shape::Bug {
        // Marking every empty cell would hide the few that matter.
        out.legible(cells);
        out.outline_each(message!("bug-n-legend-cells"), pattern.roof);
    } else {
        out.outline_each(message!("deadly-legend-cells", shape = pattern.shape), cells);
        let solved = cells.iter().filter_map(|cell| Some(cell.with(position.value(cell)?)));
        let legend = match pattern.shape == Shape::Oddagon {
            true => message!("oddagon-legend-digits"),
            false => message!("deadly-legend-digits"),
        };
        out.mark(Role::Pattern, legend, position.candidates_in(cells).chain(solved));
    }
    let legend = message!("deadly-legend-extras", count = pattern.extras.len());
    out.mark(Role::Extra, legend, pattern.extras.iter().copied());
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    UniqueRectangle,
    /// A rectangle with solved corners.
    AvoidableRectangle,
    /// Three digits in six cells.
    ExtendedRectangle,
    /// A pair of digits in each of more than four cells.
    BugLite,
    /// A pair of digits in every empty cell.
    Bug,
    /// The same pair in each cell of an odd loop.
    Oddagon,
}

/// The key on which a message selects.
impl From<Shape> for Value {
    fn from(shape: Shape) -> Self {
        Self::from(match shape {
            Shape::UniqueRectangle | Shape::AvoidableRectangle => "rectangle",
            Shape::ExtendedRectangle => "extended",
            Shape::BugLite | Shape::Bug | Shape::Oddagon => "pattern",
        })
    }
}

/// A deadly pattern as it stands in the position.
struct DeadlyPattern<'a> {
    forbidden: &'a Forbidden,
    shape: Shape,
    cells: CellSet,
    digits: Digits,
    extras: Vec<Candidate>,
    /// The cells with extra candidates.
    roof: CellSet,
}

impl<'a> DeadlyPattern<'a> {
    fn new(position: &Position, technique: Technique, forbidden: &'a Forbidden) -> Self {
        let (cells, extras) = (forbidden.cells(), forbidden.extras(position));
        let shape = if forbidden.why == Why::Unfillable {
            Shape::Oddagon
        } else if technique == Technique::BugPlusN {
            Shape::Bug
        } else if cells.len() == 4 && cells.is_subset(position.open()) {
            Shape::UniqueRectangle
        } else if cells.len() == 4 {
            Shape::AvoidableRectangle
        } else if forbidden.cores.iter().all(|(_, core)| core.len() == 2) {
            Shape::BugLite
        } else {
            Shape::ExtendedRectangle
        };
        let roof = extras.iter().map(|extra| extra.cell).collect();
        Self { forbidden, shape, cells, digits: forbidden.digits(), extras, roof }
    }

    /// The cells without extra candidates.
    fn floor(&self) -> CellSet {
        self.cells - self.roof
    }

    fn extra_digits(&self) -> Digits {
        self.extras.iter().map(|extra| extra.digit).collect()
    }

    /// `UR=r12c14{27}`.
    fn code(&self, geometry: &Geometry) -> String {
        let label = match self.shape {
            Shape::UniqueRectangle => "UR",
            Shape::AvoidableRectangle => "AR",
            Shape::ExtendedRectangle => "ER",
            Shape::BugLite => "BUG-Lite",
            Shape::Oddagon => "Oddagon",
            Shape::Bug => return format!("BUG+{}", self.extras.len()),
        };
        format!("{label}={}{{{}}}", geometry.cells_code(self.cells), self.digits)
    }

    /// `UR=r12c14{27}, extras=r12c4{59}`.
    fn code_with_extras(&self, out: &ExplanationBuilder) -> String {
        let geometry = out.geometry();
        let code = self.code(geometry);
        if self.shape == Shape::Bug {
            // One cell's extra digit may be part of another's pair.
            return format!("{code}: {}", one_of(geometry, &self.extras));
        }
        let cells = format!("{}{{{}}}", geometry.cells_code(self.roof), self.extra_digits());
        format!("{code}, {}", out.term(message!("notation-extras", cells)))
    }

    /// `(27)UR:r12c14`. Only a unique rectangle can be part of a Eureka chain.
    fn eureka_node(&self, geometry: &Geometry) -> Option<String> {
        let node = || format!("({})UR:{}", self.digits, geometry.cells_code(self.cells));
        (self.shape == Shape::UniqueRectangle).then(node)
    }
}

/// "row, column and box", with whatever else this grid has.
fn unit_kinds(geometry: &Geometry) -> Message {
    match geometry.variant() {
        Variant::X => message!("deadly-kinds-x"),
        Variant::Jigsaw => message!("deadly-kinds-jigsaw"),
        Variant::Killer => message!("deadly-kinds-killer"),
        Variant::Classic | Variant::Sixteen | Variant::Samurai => message!("deadly-kinds-classic"),
    }
}
