//! Rectangles and BUGs: first why the pattern is deadly, then how it must be avoided.

mod bug;
mod deadly;
mod escapes;

use super::ExplanationBuilder;
use super::sketch::Role;
use crate::catalogue::Technique::*;
use crate::grid::{Candidate, CellSet, Digits, Variant};
use crate::step::Forbidden;
use crate::step::uniqueness::{Escape, Uniqueness};

/// What every part of the explanation speaks of.
struct Scene<'a> {
    deadly: &'a Forbidden,
    extras: Vec<Candidate>,
    /// The cells with extra candidates.
    roof: CellSet,
    /// "rectangle" or "pattern", and "corner" or "cell".
    noun: &'static str,
    part: &'static str,
    /// `UR=r12c14{27}`.
    code: String,
    /// `(27)UR:r12c14`. Only a unique rectangle can be part of a Eureka chain.
    node: Option<String>,
}

impl Scene<'_> {
    fn extra_digits(&self) -> Digits {
        self.extras.iter().map(|extra| extra.digit).collect()
    }

    /// `r12c4{59}`.
    fn extras_code(&self, t: &ExplanationBuilder) -> String {
        let roof = t.words.0.cells_code(self.roof);
        format!("{roof}{{{}}}", self.extra_digits())
    }
}

pub(super) fn tell(t: &mut ExplanationBuilder, Uniqueness { deadly, escape }: &Uniqueness) {
    let (w, position) = (t.words, t.position);
    let (cells, digits, extras) = (deadly.cells(), deadly.digits(), deadly.extras(position));
    let (label, noun, part) = match t.step.technique {
        BugPlus1 => return bug::tell(t, extras[0]),
        BugLite => ("BUG-Lite", "pattern", "cell"),
        ExtendedRectangle => ("ER", "rectangle", "cell"),
        AvoidableRectangle1 | AvoidableRectangle2 => ("AR", "rectangle", "corner"),
        _ => ("UR", "rectangle", "corner"),
    };
    let scene = Scene {
        deadly,
        roof: extras.iter().map(|extra| extra.cell).collect(),
        extras,
        noun,
        part,
        code: format!("{label}={}{{{digits}}}", w.0.cells_code(cells)),
        node: (label == "UR").then(|| format!("({digits})UR:{}", w.0.cells_code(cells))),
    };
    t.role("cells", w.cells(cells));
    t.role("digits", w.digits(digits));
    t.role("floor", w.cells(cells - scene.roof));
    t.role("roof", w.cells(scene.roof));
    t.role("extras", w.digits(scene.extra_digits()));
    t.outline_each(&format!("the {part}s of the {noun}"), cells);
    let values = cells.iter().filter_map(|cell| Some(cell.with(position.value(cell)?)));
    t.mark(
        Role::Pattern,
        "digits that could be swapped",
        position.candidates_in(cells).chain(values),
    );
    let legend = match scene.extras.len() {
        1 => "the only way out",
        _ => "extra candidates: at least one is true",
    };
    t.mark(Role::Extra, legend, scene.extras.iter().copied());
    deadly::tell(t, &scene);
    match (escape, t.step.technique) {
        (Escape::OneCell, _) => escapes::one_cell(t, &scene),
        (Escape::OneDigit, _) => escapes::one_digit(t, &scene),
        (&Escape::Subset { house, cells }, _) => escapes::subset(t, &scene, house, cells),
        (Escape::Confined { digit, houses }, technique) => {
            escapes::confinement(t, &scene, *digit, houses);
            match technique {
                UniqueRectangle6 => escapes::x_wing(t, &scene, *digit, houses),
                HiddenRectangle => escapes::hidden(t, &scene, *digit, houses),
                _ => escapes::confined_roof(t, &scene, *digit),
            }
        }
    }
}

/// "row, column and box", with whatever else this grid has.
fn every_unit(t: &ExplanationBuilder) -> &'static str {
    match t.position.geometry().variant() {
        Variant::X => "row, column, box and diagonal",
        Variant::Jigsaw => "row, column and region",
        Variant::Killer => "row, column, box and cage",
        _ => "row, column and box",
    }
}
