//! Writes a forcing chain or net in notation.

use crate::explain::fish;
use crate::grid::cells_of;
use crate::messages::{Words, message};
use crate::step::Truth;
use crate::step::forcing::{Branch, Forcing, Root};
use crate::step::nested::{Fact, Move, Nested, Net};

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
        text += &match inference.left.is_empty() {
            true => contradiction(words, &inference.truth),
            false => code(latest + 1),
        };
    }
    text
}

fn contradiction(words: Words<'_>, broken: &Truth) -> String {
    words.text(match *broken {
        Truth::House(house, digit) => {
            message!("notation-no-place", digit, unit = words.geometry.house_code(house))
        }
        Truth::Cell(cell) => message!("notation-empty-cell", cell),
        Truth::Extras(_) => unreachable!("the checker lets only a cell or a house be emptied"),
    })
}

/// A line for each lemma, `L1: r1c2=5 & r4c4=1 -> r4c7=3, r6c89={27} -> no 3 in c5`, and then the
/// main net.
pub(super) fn write_nested(words: Words<'_>, pattern: &Nested) -> String {
    let geometry = words.geometry;
    let code = |fact| match fact {
        Fact::Not(denied) => format!("{}<>{}", geometry.cell_name(denied.cell), denied.digit),
        Fact::Held(held) => match (geometry.cells_code(held.cells), held.digits.single()) {
            (cells, Some(digit)) => format!("{cells}={digit}"),
            (cells, None) => format!("{cells}={{{}}}", held.digits),
        },
    };
    let move_code = |&step: &Move| match step {
        Move::Lemma(index) => format!("{} (L{})", code(step.fact(&pattern.lemmas)), index + 1),
        Move::Naked(held) | Move::Hidden(_, held) => code(Fact::Held(held)),
    };
    let line = |net: &Net| {
        let supposed: Vec<_> = net.suppositions().into_iter().map(code).collect();
        let moves: Vec<_> = net.moves.iter().map(move_code).collect();
        let mut parts = vec![supposed.join(" & "), moves.join(", ")];
        parts.retain(|part| !part.is_empty());
        parts.push(contradiction(words, &net.broken));
        parts.join(" -> ")
    };
    let lemmas =
        (1..).zip(&pattern.lemmas).map(|(number, net)| format!("L{number}: {}\n", line(net)));
    lemmas.chain([line(&pattern.main)]).collect()
}
