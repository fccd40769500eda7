//! Writes a forcing chain or net in notation.

use crate::explain::fish;
use crate::grid::cells_of;
use crate::messages::{Words, message};
use crate::step::Truth;
use crate::step::forcing::{Branch, Forcing, Root};

/// The branches joined by `||`, after the rectangle or fish that they start from, if any.
pub(super) fn write(words: Words<'_>, pattern: &Forcing) -> String {
    let geometry = words.geometry;
    let branches: Vec<_> = pattern.branches.iter().map(|b| write_branch(words, b)).collect();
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
fn write_branch(words: Words<'_>, branch: &Branch) -> String {
    let geometry = words.geometry;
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
                words.text(message!("notation-no-place", digit, unit = geometry.house_code(*house)))
            }
            (Truth::Cell(cell), true) => words.text(message!("notation-empty-cell", cell = *cell)),
            _ => code(latest + 1),
        };
    }
    text
}
