//! What a diagram shows, by role. The diagram chooses the shapes and colours.

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, CellSet, Digit, House};
use crate::step::Effects;

/// The part that a marked candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Pattern,
    /// One of the ends is true.
    End,
    /// A fin, or an extra candidate of a forbidden pattern.
    Extra,
    /// The two colours of a cluster.
    Filled,
    Hollow,
    /// The two colours of a second cluster.
    SecondFilled,
    SecondHollow,
    /// In a near miss: what breaks the pattern.
    Spoiler,
}

/// The part that a link plays in this proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum LinkRole {
    Strong,
    Weak,
    /// A forcing step, from cause to effect, in the case with this index.
    Implies(u8),
    /// A sight line to a candidate, or an empty cell, from what excludes it.
    Sight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HouseRole {
    Base,
    Cover,
}

/// Each end is one candidate, or a group of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Link {
    pub(crate) role: LinkRole,
    pub(crate) from: Vec<Candidate>,
    pub(crate) to: Vec<Candidate>,
}

/// An outline round some cells: a set, a group or a forbidden pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outline {
    pub(crate) cells: CellSet,
    pub(crate) letter: Option<char>,
    /// Each cell is outlined by itself, so that cells that touch can still be counted.
    pub(crate) apart: bool,
}

/// What a line of the legend stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    Mark(Role),
    Link(LinkRole),
    House(HouseRole),
    Outline,
    /// An outline that means something different from the first, known by its letter.
    Lettered(char),
    /// The cells and houses that an author picks out beside a step.
    Noted,
    NotedCandidate,
}

/// What to draw for one step. A candidate in a filled cell stands for the digit there.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    /// Set when the pattern uses one digit, so that the board can show that digit alone.
    pub(crate) digit: Option<Digit>,
    /// The placed digits alone prove the step, so the board needs no pencil marks.
    pub(crate) needs_no_candidates: bool,
    /// A candidate has one role at most.
    pub(crate) marks: Vec<(Candidate, Role)>,
    pub(crate) links: Vec<Link>,
    pub(crate) houses: Vec<(House, HouseRole)>,
    /// Tinted cells that are not whole houses.
    pub(crate) patches: Vec<(CellSet, HouseRole)>,
    pub(crate) outlines: Vec<Outline>,
    pub(crate) letters: Vec<(Cell, char)>,
    pub(crate) effects: Effects,
    /// Cells with no mark that the reader must read all the same, so they are not muted.
    pub(crate) legible: CellSet,
    /// Candidates that earlier steps have removed, on whose absence the proof rests.
    pub(crate) absent: Vec<Candidate>,
    /// In a near miss, what the pattern does prove.
    pub(crate) proved: Effects,
    /// In a near miss, the legend says how the pattern seems rather than how it is.
    pub(crate) only_seems: bool,
    /// The technique's own words for its marks. The diagram has plain words for the rest.
    pub(crate) legend: Vec<(Key, String)>,
    /// The pictures of the results that are proved on the way. Only a walkthrough shows them.
    pub(crate) lemmas: Vec<Sketch>,
}

impl Sketch {
    pub(crate) fn houses_in(&self, wanted: HouseRole) -> Vec<House> {
        let houses = self.houses.iter().filter(|&&(_, role)| role == wanted);
        houses.map(|&(house, _)| house).collect()
    }
}
