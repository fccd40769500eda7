//! Says why the branches cover every case.

use crate::explain::sketch::{HouseRole, Role};
use crate::explain::{ExplanationBuilder, fish};
use crate::grid::{Candidate, CellSet, cells_of};
use crate::messages::{Value, message};
use crate::step::forcing::{Forcing, Kraken, Root};
use crate::step::{Forbidden, Truth};

pub(super) fn introduce(out: &mut ExplanationBuilder, pattern: &Forcing, premises: &[Candidate]) {
    match pattern.root {
        Root::Contradiction => {}
        Root::Candidate => {
            let (premise, holds) = (premises[0], pattern.branches[0].holds);
            out.say(message!("forcing-cases-of-candidate", premise, holds)).cells([premise.cell]);
        }
        Root::Truth(Truth::Cell(cell)) => {
            let digits = out.position.marks(cell);
            out.outline(None, message!("forcing-legend-cell"), CellSet::of(cell));
            out.say(message!("forcing-cases-of-cell", cell, digits)).cells([cell]);
        }
        Root::Truth(Truth::House(unit, digit)) => {
            let cells = cells_of(premises);
            out.role("unit", unit);
            out.house(HouseRole::Base, message!("forcing-legend-unit", unit, digit), [unit]);
            out.say(message!("forcing-cases-of-unit", unit, digit, cells))
                .houses([unit])
                .cells(cells);
        }
        Root::Truth(Truth::Extras(ref rectangle)) => introduce_rectangle(out, rectangle, premises),
        Root::Fish(ref kraken) => introduce_kraken(out, kraken, cells_of(premises)),
    }
}

fn introduce_rectangle(out: &mut ExplanationBuilder, rectangle: &Forbidden, extras: &[Candidate]) {
    let (cells, digits) = (rectangle.cells(), rectangle.digits());
    let pair = out.position.candidates_in(cells).filter(|c| digits.contains(c.digit));
    let options = Value::list(extras.iter().copied());
    out.mark(Role::Pattern, message!("forcing-legend-pair"), pair);
    out.outline_each(message!("forcing-legend-rectangle"), cells);
    out.role("rectangle", cells);
    out.role("pair", digits);
    out.role("extras", &options);
    out.suppose(message!("forcing-rectangle-banner", digits));
    out.say(message!("forcing-rectangle-deadly", cells, digits))
        .cells(cells)
        .off(extras.iter().copied());
    out.stop_supposing();
    out.say(message!("forcing-cases-of-rectangle", extras = options)).cells(cells_of(extras));
}

/// `starts` are the cells at which the branches start.
fn introduce_kraken(out: &mut ExplanationBuilder, kraken: &Kraken, starts: CellSet) {
    let (digit, fins) = (kraken.fish.digit, kraken.fish.fins);
    fish::introduce(out, &kraken.fish);
    out.role("digit", digit);
    out.suppose(message!("kraken-banner", fins, digit));
    out.say(message!("kraken-no-fin", fins, digit)).cells(fins).off(fins.candidates(digit));
    fish::count(out, &kraken.fish);
    if let Some(unit) = kraken.branching {
        let cells = starts - fins;
        out.role("unit", unit);
        out.say(message!("forcing-unit-group", unit, digit, cells)).houses([unit]).cells(cells);
        out.stop_supposing();
        out.say(message!("kraken-cases", fins, digit, cells = starts)).cells(starts);
    } else {
        let cells = out.victims();
        out.say(message!("kraken-fish-case", cells, digit, fins))
            .cells(cells)
            .off(cells.candidates(digit));
    }
}
