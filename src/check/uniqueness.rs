//! The shapes of rectangles, BUGs and oddagons. That a pattern is forbidden is proved in `forbidden`.

use super::{Checker, Flaw, MISNAMED, require};
use crate::catalogue::UniquenessTechnique as Name;
use crate::grid::{Cell, CellSet, Digits, Geometry};
use crate::step::uniqueness::{Escape, Uniqueness};
use crate::step::{Effects, Why};

pub(super) fn check(checker: &Checker, name: Name, pattern: &Uniqueness) -> Result<(), Flaw> {
    let Checker { position, geometry, step } = checker;
    let Uniqueness { deadly, escape } = pattern;
    let why = if name == Name::BivalueOddagon { Why::Unfillable } else { Why::Deadly };
    require(deadly.why == why, "the pattern is not forbidden for the reason that its name gives")?;
    checker.prove_by_truths()?;
    let (cells, digits) = (deadly.cells(), deadly.digits());
    let extras = deadly.extras(position);
    let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let extra_digits = extras.iter().map(|extra| extra.digit).collect();
    check_escape(checker, pattern, roof, extra_digits)?;

    let filled = cells - position.open();
    let uniform = deadly.cores.iter().all(|&(_, core)| core == digits);
    let pairs = deadly.cores.iter().all(|(_, core)| core.len() == 2);
    let is_whole = |&(cell, core): &(Cell, Digits)| core.is_subset(position.marks(cell));
    let whole_pairs = pairs && deadly.cores.iter().all(is_whole);
    let is_bug = whole_pairs && cells == position.open();
    let is_block = |size: usize| {
        let (rows, columns) = span(geometry, cells);
        cells.len() == 2 * size && rows * columns == 2 * size && rows.min(columns) == 2
    };
    let rectangle = uniform && digits.len() == 2 && is_block(2);
    let unique = rectangle && filled.is_empty();
    let is_side = |cells| matches!(span(geometry, cells), (1, 2) | (2, 1));
    let victims: CellSet = step.effects.candidates().map(|c| c.cell).collect();
    let lost: Digits = step.effects.candidates().map(|c| c.digit).collect();
    // Larger patterns have these types too.
    let is_type_1_to_4 = match escape {
        Escape::Confined { digit, houses } => {
            houses.len() == 1
                && roof.len() == 2
                && roof.is_subset(geometry.cells_of(houses[0]))
                && victims.is_subset(roof)
                && !lost.contains(*digit)
        }
        Escape::OneCell | Escape::OneDigit | Escape::Subset { .. } => true,
    };
    let (one_cell, one_digit) = (*escape == Escape::OneCell, *escape == Escape::OneDigit);
    let confined = match escape {
        Escape::Confined { digit, houses } => Some((*digit, &houses[..])),
        Escape::OneCell | Escape::OneDigit | Escape::Subset { .. } => None,
    };
    let named = match name {
        Name::UniqueRectangle1 => unique && one_cell,
        Name::UniqueRectangle2 => unique && one_digit && is_side(roof),
        Name::UniqueRectangle3 => {
            unique && matches!(escape, Escape::Subset { .. }) && is_side(roof)
        }
        Name::UniqueRectangle4 => unique && confined.is_some() && is_side(roof) && is_type_1_to_4,
        Name::UniqueRectangle5 => unique && one_digit && !is_side(roof),
        Name::UniqueRectangle6 => confined.is_some_and(|(digit, houses)| {
            let parallel = matches!(*houses, [a, b]
                if a != b && geometry.kind(a) == geometry.kind(b) && geometry.kind(a).is_line());
            unique
                && parallel
                && roof.len() == 2
                && !is_side(roof)
                && victims.is_subset(roof)
                && lost == Digits::of(digit)
        }),
        Name::HiddenRectangle => confined.is_some_and(|(digit, houses)| {
            let sides = |&[a, b]: &[_; 2]| [a, b].map(|house| geometry.cells_of(house) & cells);
            let meets = houses.try_into().map(sides).is_ok_and(|[a, b]| {
                (a & b) == victims && (a | b).len() == 3 && roof.is_subset(a | b)
            });
            unique && meets && lost == digits.without(digit)
        }),
        Name::AvoidableRectangle1 => rectangle && one_cell && filled.len() == 3,
        Name::AvoidableRectangle2 => rectangle && one_digit && is_side(filled),
        Name::ExtendedRectangle => {
            uniform && digits.len() == 3 && is_block(3) && filled.is_empty() && is_type_1_to_4
        }
        Name::BugLite => {
            let is_part = filled.is_empty() && cells != position.open();
            pairs && cells.len() > 4 && is_part && is_type_1_to_4
        }
        Name::BugPlus1 => is_bug && one_cell && extras.len() == 1,
        Name::BugPlusN => is_bug && is_type_1_to_4 && extras.len() > 1,
        Name::BivalueOddagon => {
            let ring = || deadly.cores.iter().map(|&(cell, _)| cell);
            let is_loop = ring().zip(ring().cycle().skip(1)).all(|(a, b)| geometry.sees(a, b));
            let is_odd = cells.len() >= 5 && cells.len() % 2 == 1;
            uniform && whole_pairs && is_loop && is_odd && confined.is_none()
        }
    };
    // BUG+1 only places, and the others only eliminate.
    let Effects { placements, eliminations } = &step.effects;
    let unwanted = if name == Name::BugPlus1 { eliminations } else { placements };
    require(named && unwanted.is_empty(), MISNAMED)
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
            // A BUG takes up every empty cell, so its subset has to be found among its own.
            let is_bug = checker.step.technique == Name::BugPlusN.into();
            require(
                !cells.is_empty()
                    && !cells.intersects(if is_bug { roof } else { deadly.cells() })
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
