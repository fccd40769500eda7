//! Shows that no template uses a cell, by trying the digit there until a house has no place left.

use crate::explain::ExplanationBuilder;
use crate::grid::{Cell, CellSet, Digit, Geometry, House, Position};
use crate::messages::{Value, message};
use crate::step::templates::houses_lacking;

/// `position` has the cells that other digits claim reserved for them.
pub(super) fn explain(out: &mut ExplanationBuilder, position: &Position, digit: Digit) {
    let (places, victims) = (position.places(digit), out.victims());
    let claimed = victims - places;
    if !claimed.is_empty() {
        out.say(message!("templates-claimed-cells", digit, cells = claimed))
            .cells(claimed)
            .concludes(claimed.candidates(digit));
    }
    let houses = houses_lacking(position, digit);
    let search = DeadEndSearch { geometry: position.geometry(), houses, places };
    for cell in victims & places {
        if let Some(end) = search.refute(&mut vec![cell]) {
            explain_case(out, digit, &[cell], &end);
        }
        out.stop_supposing();
        out.say(message!("templates-refuted", cell, digit))
            .cells([cell])
            .concludes([cell.with(digit)]);
    }
}

/// Follows forced placements from the `supposed` cells, to an empty house or to further cases.
fn explain_case(out: &mut ExplanationBuilder, digit: Digit, supposed: &[Cell], mut end: &DeadEnd) {
    let position = out.position;
    let blocked =
        |cell| (position.geometry().peers(cell) & position.places(digit)).candidates(digit);
    // A list keeps the order in which the cells were supposed, as a set would not.
    let (cells, newest) = (Value::list(supposed.iter().copied()), supposed[supposed.len() - 1]);
    out.suppose(message!("templates-banner-try", cells, digit));
    out.say(message!("templates-try", digit, cell = newest))
        .cells([newest])
        .on(supposed.iter().map(|cell| cell.with(digit)))
        .off(supposed.iter().flat_map(|&cell| blocked(cell)));

    let mut supposed = supposed.to_vec();
    while let &[(cell, ref next)] = &end.branches[..] {
        out.say(message!("templates-forced", unit = end.house, cell))
            .houses([end.house])
            .cells([cell])
            .on([cell.with(digit)])
            .off(blocked(cell));
        supposed.push(cell);
        end = next;
    }

    let cells: CellSet = end.branches.iter().map(|&(cell, _)| cell).collect();
    let outcome = if cells.is_empty() {
        message!("templates-no-place", unit = end.house, digit)
    } else {
        message!("templates-every-place-fails", unit = end.house, cells)
    };
    out.say(outcome).houses([end.house]).cells(cells);
    for (cell, branch) in &end.branches {
        explain_case(out, digit, &[&supposed[..], &[*cell]].concat(), branch);
    }
}

/// A house whose every remaining place, if it has any, leads to another dead end.
struct DeadEnd {
    house: House,
    branches: Vec<(Cell, DeadEnd)>,
    /// The cells supposed earlier on which this depends.
    causes: CellSet,
}

struct DeadEndSearch<'a> {
    geometry: &'a Geometry,
    /// The houses that lack the digit.
    houses: Vec<House>,
    places: CellSet,
}

impl DeadEndSearch<'_> {
    /// Why no template has all the `chosen` cells, if none does.
    fn refute(&self, chosen: &mut Vec<Cell>) -> Option<DeadEnd> {
        let geometry = self.geometry;
        let free = chosen.iter().fold(self.places, |free, &cell| free - geometry.peers(cell));
        let left = |house| geometry.cells_of(house) & free;
        let is_unfilled = |&house: &House| !chosen.iter().any(|&cell| left(house).contains(cell));
        let unfilled = self.houses.iter().copied().filter(is_unfilled);
        let house = unfilled.min_by_key(|&house| left(house).len())?;
        let blocked = (geometry.cells_of(house) & self.places) - free;
        let blocker = |cell| chosen.iter().copied().find(|&cause| geometry.sees(cause, cell));
        let causes = blocked.iter().filter_map(blocker).collect();
        let mut end = DeadEnd { house, branches: Vec::new(), causes };
        for cell in left(house) {
            chosen.push(cell);
            let branch = self.refute(chosen);
            chosen.pop();
            let branch = branch?;
            // A dead end that does not depend on this choice is a shorter proof by itself.
            if !branch.causes.contains(cell) {
                return Some(branch);
            }
            end.causes |= branch.causes.without(cell);
            end.branches.push((cell, branch));
        }
        Some(end)
    }
}
