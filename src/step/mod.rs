//! A step as facts: its pattern, the truths that the pattern rests on, and its effects.
//! Nothing here is a colour or a sentence.

pub(crate) mod basics;
pub(crate) mod chain;
pub(crate) mod colouring;
mod effects;
pub(crate) mod exotic;
pub(crate) mod fish;
pub(crate) mod forcing;
pub(crate) mod killer;
pub(crate) mod leftovers;
pub(crate) mod nested;
pub(crate) mod sets;
pub(crate) mod templates;
mod truth;
pub(crate) mod uniqueness;

use serde::{Deserialize, Serialize};

use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, Digits, Position};
pub(crate) use effects::Effects;
pub(crate) use truth::{Forbidden, Truth, Why};

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) technique: Technique,
    pub(crate) effects: Effects,
    pub(crate) pattern: Pattern,
}

/// What every kind of pattern can say of itself.
pub(crate) trait Shape {
    /// The sets of candidates, each holding a true one, from which the effects follow.
    fn truths(&self, position: &Position) -> Vec<Truth>;

    /// How much there is to take in: smaller is simpler. Techniques that share a slot of a
    /// solving order are compared by it.
    fn size(&self) -> usize;

    /// The candidates that make up the pattern.
    fn candidates(&self, position: &Position) -> Vec<Candidate> {
        self.truths(position).iter().flat_map(|truth| truth.candidates(position)).collect()
    }
}

macro_rules! patterns {
    ($($name:ident($type:ty),)*) => {
        /// The roles that cells, houses and links play in a step.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum Pattern {
            $($name($type),)*
        }

        impl Pattern {
            fn shape(&self) -> &dyn Shape {
                match self {
                    $(Self::$name(pattern) => pattern,)*
                }
            }
        }

        $(impl From<$type> for Pattern {
            fn from(pattern: $type) -> Self {
                Self::$name(pattern)
            }
        })*

        $(impl<'a> TryFrom<&'a Pattern> for &'a $type {
            type Error = ();

            fn try_from(pattern: &'a Pattern) -> Result<Self, ()> {
                if let Pattern::$name(inner) = pattern { Ok(inner) } else { Err(()) }
            }
        })*
    };
}

patterns! {
    Basic(basics::Basic),
    Fish(fish::Fish),
    Templates(templates::Templates),
    Chain(chain::Chain),
    Colouring(colouring::Colouring),
    Sets(sets::Sets),
    Uniqueness(uniqueness::Uniqueness),
    Exotic(exotic::Exotic),
    Forcing(forcing::Forcing),
    Nested(nested::Nested),
    Killer(killer::Killer),
    Leftovers(leftovers::Leftovers),
    Guess(Guess),
}

/// Brute force: a digit read from the exact solver's solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Guess(pub(crate) Candidate);

impl Shape for Guess {
    fn truths(&self, _: &Position) -> Vec<Truth> {
        vec![Truth::Cell(self.0.cell)]
    }

    fn size(&self) -> usize {
        1
    }
}

impl Step {
    pub(crate) fn new(technique: Technique, pattern: impl Into<Pattern>, effects: Effects) -> Self {
        Self { technique, effects, pattern: pattern.into() }
    }

    pub(crate) fn truths(&self, position: &Position) -> Vec<Truth> {
        self.pattern.shape().truths(position)
    }

    pub(crate) fn size(&self) -> usize {
        self.pattern.shape().size()
    }

    /// The pattern's candidates, sorted.
    pub(crate) fn candidates(&self, position: &Position) -> Vec<Candidate> {
        let mut candidates = self.pattern.shape().candidates(position);
        candidates.sort_unstable();
        candidates.dedup();
        candidates
    }

    pub(crate) fn cells(&self, position: &Position) -> CellSet {
        self.candidates(position).iter().map(|candidate| candidate.cell).collect()
    }

    pub(crate) fn digits(&self, position: &Position) -> Digits {
        self.candidates(position).iter().map(|candidate| candidate.digit).collect()
    }
}
