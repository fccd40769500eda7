//! The shapes of rectangles and BUGs. That a pattern is deadly is proved in `forbidden`.

use super::{Checker, Flaw, require};
use crate::catalogue::Technique::*;
use crate::grid::{Cell, CellSet, Digits, Geometry};
use crate::step::Why;
use crate::step::uniqueness::{Escape, Uniqueness};

pub(super) fn check(checker: &Checker, pattern: &Uniqueness) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    let Uniqueness { deadly, escape } = pattern;
    require(deadly.why == Why::Deadly, "the pattern is not a deadly one")?;
    checker.prove_by_truths()?;
    let (cells, digits) = (deadly.cells(), deadly.digits());
    let extras = deadly.extras(position);
    let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let extra_digits = extras.iter().map(|extra| extra.digit).collect();
    check_escape(checker, pattern, roof, extra_digits)?;

    let filled = cells - position.open();
    let uniform = deadly.cores.iter().all(|&(_, core)| core == digits);
    let pairs = deadly.cores.iter().all(|(_, core)| core.len() == 2);
    let is_block = |size: usize| {
        let (rows, columns) = span(geometry, cells);
        cells.len() == 2 * size && rows * columns == 2 * size && rows.min(columns) == 2
    };
    let rectangle = uniform && digits.len() == 2 && is_block(2);
    let unique = rectangle && filled.is_empty();
    let is_side = |cells| matches!(span(geometry, cells), (1, 2) | (2, 1));
    let victims: CellSet = step.effects.candidates().map(|c| c.cell).collect();
    let lost: Digits = step.effects.candidates().map(|c| c.digit).collect();
    // Types 1 to 4, which larger patterns have too.
    let is_general = match escape {
        Escape::Confined { digit, houses } => {
            houses.len() == 1
                && roof.len() == 2
                && roof.is_subset(geometry.cells_of(houses[0]))
                && victims.is_subset(roof)
                && !lost.contains(*digit)
        }
        _ => true,
    };
    let named = match (step.technique, escape) {
        (UniqueRectangle1, Escape::OneCell) => unique,
        (UniqueRectangle2, Escape::OneDigit)
        | (UniqueRectangle3, Escape::Subset { .. })
        | (UniqueRectangle4, Escape::Confined { .. }) => unique && is_side(roof) && is_general,
        (UniqueRectangle5, Escape::OneDigit) => unique && !is_side(roof),
        (UniqueRectangle6, Escape::Confined { digit, houses }) => {
            let parallel = matches!(houses[..], [a, b]
                if a != b && geometry.kind(a) == geometry.kind(b) && geometry.kind(a).is_line());
            unique
                && parallel
                && roof.len() == 2
                && !is_side(roof)
                && victims.is_subset(roof)
                && lost == Digits::of(*digit)
        }
        (HiddenRectangle, Escape::Confined { digit, houses }) => {
            let sides = |&[a, b]: &[_; 2]| [a, b].map(|house| geometry.cells_of(house) & cells);
            let meets = houses[..].try_into().map(sides).is_ok_and(|[a, b]| {
                (a & b) == victims && (a | b).len() == 3 && roof.is_subset(a | b)
            });
            unique && meets && lost == digits.without(*digit)
        }
        (AvoidableRectangle1, Escape::OneCell) => rectangle && filled.len() == 3,
        (AvoidableRectangle2, Escape::OneDigit) => rectangle && is_side(filled),
        (ExtendedRectangle, _) => {
            uniform && digits.len() == 3 && is_block(3) && filled.is_empty() && is_general
        }
        (BugLite, _) => {
            let is_part = filled.is_empty() && cells != position.open();
            pairs && cells.len() > 4 && is_part && is_general
        }
        (BugPlus1, Escape::OneCell) => {
            let is_whole = |&(cell, core): &(Cell, Digits)| core.is_subset(position.marks(cell));
            pairs
                && cells == position.open()
                && deadly.cores.iter().all(is_whole)
                && extras.len() == 1
        }
        _ => false,
    };
    let placed_rightly = match step.technique {
        BugPlus1 => step.effects.eliminations.is_empty(),
        _ => step.effects.placements.is_empty(),
    };
    require(named && placed_rightly, "the pattern is not the technique named")
}

/// `roof` is the cells with extra candidates, and `extras` the digits of those candidates.
fn check_escape(
    checker: &Checker,
    pattern: &Uniqueness,
    roof: CellSet,
    extras: Digits,
) -> Result<(), Flaw> {
    let (position, deadly) = (checker.position, &pattern.deadly);
    match &pattern.escape {
        Escape::OneCell => require(
            checker.step.effects.candidates().all(|effect| roof.single() == Some(effect.cell)),
            "the extra candidates are not all in the cell that changes",
        ),
        Escape::OneDigit => require(
            extras.len() == 1 && roof.len() > 1,
            "the extra candidates are not one digit in several cells",
        ),
        &Escape::Subset { house, cells } => {
            checker.require_houses([house])?;
            require(
                !cells.is_empty()
                    && !cells.intersects(deadly.cells())
                    && (cells | roof).is_subset(checker.geometry.cells_of(house))
                    && (position.marks_in(cells) | extras).len() == cells.len() + 1,
                "the extra candidates do not make a naked subset with those cells",
            )
        }
        Escape::Confined { digit, houses } => require(
            deadly.digits().contains(*digit)
                && houses
                    .iter()
                    .all(|&house| position.places_in(house, *digit).is_subset(deadly.cells())),
            "the digit is not confined to the pattern",
        ),
    }
}

/// How many rows and columns the cells lie in.
fn span(geometry: &Geometry, cells: CellSet) -> (usize, usize) {
    let count = |line: fn(&Geometry, Cell) -> usize| {
        let lines = cells.iter().map(|cell| 1 << line(geometry, cell));
        lines.fold(0u32, |all, line| all | line).count_ones() as usize
    };
    (count(Geometry::row), count(Geometry::column))
}
