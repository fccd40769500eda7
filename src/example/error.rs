//! Why there is no example to show.

use crate::brute::Unsolvable;
use crate::catalogue::Technique;
use crate::check::Flaw;
use crate::grid::{Digit, Variant};
use crate::messages::variant_name;

/// Why a request cannot be met.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum ExampleError {
    #[error("{0}")]
    Unsolvable(Unsolvable),
    #[error("the puzzle is already solved; use `technique=none` to draw it")]
    Solved,
    #[error("`{}` is not offered on {}: {}", .0.id(), variant_name(*.1), why_not_on(*.0, *.1))]
    NotOnVariant(Technique, Variant),
    #[error("`{}` assumes one solution, and the uniqueness techniques are turned off", .0.id())]
    UniquenessOff(Technique),
    /// The technique never applies; these do.
    #[error("`{}` does not apply to this position; what does apply: {}", .0.id(), ids(.1))]
    Absent(Technique, Vec<Technique>),
    /// It applies, but not as asked; these are the effects of its instances.
    #[error(
        "no `{}` here matches `digit`, `at` and `expect`; its instances are: \"{}\"",
        .0.id(),
        .1.join("\", \"")
    )]
    NoMatch(Technique, Vec<String>),
    #[error("the checker refused this `{}`: {}; please report the position as a bug", .0.id(), .1)]
    Unproved(Technique, Flaw),
    #[error(transparent)]
    NoNearMiss(#[from] NotANearMiss),
}

/// Why a tempting move is no near miss. `cell` and `tempting` are in notation.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum NotANearMiss {
    #[error("{cell} has no candidate {digit}; correct `tempting`")]
    NoSuchCandidate { cell: String, digit: Digit },
    #[error(
        "`{tempting}` is true of the solution; a near miss must tempt the reader into a false move"
    )]
    TrueMove { tempting: String },
    #[error("`{}` gives `{tempting}`, which is false; please report the position as a bug", .technique.id())]
    FoundByTechnique { technique: Technique, tempting: String },
    #[error(
        "nothing here is within one candidate of a `{id}` that gives `{tempting}`; check `at`, or \
         run `pencilmark hunt --technique {id} --near-miss`",
        id = .technique.id()
    )]
    NoLookAlike { technique: Technique, tempting: String },
}

fn why_not_on(technique: Technique, variant: Variant) -> String {
    technique.why_not_on(variant).map(|why| why.to_string()).unwrap_or_default()
}

fn ids(techniques: &[Technique]) -> String {
    techniques.iter().map(|technique| technique.id()).collect::<Vec<_>>().join(", ")
}
