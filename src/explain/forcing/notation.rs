//! Writes a forcing chain or net in notation.

use crate::explain::fish;
use crate::grid::{Geometry, cells_of};
use crate::step::Truth;
use crate::step::forcing::{Branch, Forcing, Root};

/// The branches joined by `||`, after the rectangle or fish that they start from, if any.
pub(super) fn write(geometry: &Geometry, pattern: &Forcing) -> String {
    let branches: Vec<_> = pattern.branches.iter().map(|b| write_branch(geometry, b)).collect();
    let branches = branches.join(" || ");
    match &pattern.root {
        Root::Truth(Truth::Extras(rectangle)) => {
            let cells = geometry.cells_code(rectangle.cells());
            format!("UR({}){cells}: {branches}", rectangle.digits())
        }
        Root::Fish(kraken) => format!("{}: {branches}", fish::code(geometry, &kraken.fish)),
        Root::Contradiction | Root::Candidate | Root::Truth(Truth::Cell(_) | Truth::House(..)) => {
            branches
        }
    }
}

/// `r1c2=5 -> r1c7=3; r1c2=5 & r1c7=3 -> r4c89=3`. A fact that does not follow from just the one
/// before it starts a new run, with its causes.
fn write_branch(geometry: &Geometry, branch: &Branch) -> String {
    let code = |fact: usize| {
        let (members, sign) = (branch.fact(fact), if branch.denies(fact) { "<>" } else { "=" });
        format!("{}{sign}{}", geometry.cells_code(cells_of(members)), members[0].digit)
    };
    let mut text = code(0);
    for (latest, inference) in branch.inferences.iter().enumerate() {
        if inference.causes != [latest] {
            let causes: Vec<_> = inference.causes.iter().map(|&cause| code(cause)).collect();
            text += &format!("; {}", causes.join(" & "));
        }
        text += " -> ";
        text += &match (&inference.truth, inference.left.is_empty()) {
            (Truth::House(house, digit), true) => {
                format!("no {digit} in {}", geometry.house_code(*house))
            }
            (Truth::Cell(cell), true) => format!("{} empty", geometry.cell_name(*cell)),
            _ => code(latest + 1),
        };
    }
    text
}
