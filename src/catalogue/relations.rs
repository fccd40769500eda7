//! How techniques relate. A build verifies each relation on the special technique's examples.

use super::Technique::{self, *};

/// In what way one technique is another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kinship {
    /// The general technique reaches the same result from the same cells.
    SpecialCase,
    /// The other technique reaches the same result from the cells that this one leaves over.
    Complement,
}

/// `special` is a special case, or the complement, of `general`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Relation {
    pub(crate) special: Technique,
    pub(crate) kinship: Kinship,
    pub(crate) general: Technique,
}

const fn case(special: Technique, general: Technique) -> Relation {
    Relation { special, kinship: Kinship::SpecialCase, general }
}

pub(crate) const RELATIONS: &[Relation] = &[
    case(FullHouse, NakedSingle),
    case(FullHouse, HiddenSingle),
    case(LockedPair, NakedPair),
    case(LockedTriple, NakedTriple),
];

impl Technique {
    /// Whether this is listed as a special case of `general`.
    pub(crate) fn generalises_to(self, general: Self) -> bool {
        RELATIONS.contains(&case(self, general))
    }
}
