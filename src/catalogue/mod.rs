//! What is known of each technique without looking at a board.

mod relations;
mod table;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::grid::Variant;
pub(crate) use relations::{Kinship, RELATIONS};
use table::ROWS;
pub(crate) use table::Technique;

struct Row {
    technique: Technique,
    id: &'static str,
    name: &'static str,
    aliases: &'static [&'static str],
    family: Family,
    engine: Engine,
    scope: Scope,
    score: u32,
    class: Class,
    in_default_order: bool,
    se_rating: &'static str,
}

/// How readers group techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Family {
    Singles,
    Killer,
    Intersections,
    Subsets,
    Fish,
    SingleDigit,
    Wings,
    Uniqueness,
    FinnedFish,
    Colouring,
    Chains,
    AlmostLocked,
    ComplexFish,
    Exotic,
    Forcing,
    LastResort,
}

impl Family {
    pub(crate) fn id(self) -> &'static str {
        self.names().0
    }

    pub(crate) fn name(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Singles => ("singles", "Singles"),
            Self::Killer => ("killer", "Killer sudoku"),
            Self::Intersections => ("intersections", "Intersections"),
            Self::Subsets => ("subsets", "Subsets"),
            Self::Fish => ("fish", "Fish"),
            Self::SingleDigit => ("single-digit", "Single-digit patterns"),
            Self::Wings => ("wings", "Wings"),
            Self::Uniqueness => ("uniqueness", "Uniqueness"),
            Self::FinnedFish => ("finned-fish", "Finned fish"),
            Self::Colouring => ("colouring", "Colouring"),
            Self::Chains => ("chains", "Chains"),
            Self::AlmostLocked => ("almost-locked", "Almost locked sets"),
            Self::ComplexFish => ("complex-fish", "Complex fish"),
            Self::Exotic => ("exotic", "Exotic patterns"),
            Self::Forcing => ("forcing", "Forcing chains"),
            Self::LastResort => ("last-resort", "Last resorts"),
        }
    }
}

/// The search that finds a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Engine {
    Basics,
    Killer,
    Fish,
    Templates,
    Chains,
    Colouring,
    Sets,
    Uniqueness,
    Exotic,
    Forcing,
    BruteForce,
}

/// The grids on which a technique holds and is searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Everywhere,
    /// Sound on any grid, but searched for on 9×9 grids only.
    NineByNine,
    /// Leans on the bands and stacks of a single 9×9 grid.
    Chutes,
    /// Reasons about cages.
    Cages,
}

/// How hard a single step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Class {
    Beginner,
    Medium,
    Hard,
    Unfair,
    Extreme,
}

impl Class {
    pub(crate) fn name(self) -> &'static str {
        ["Beginner", "Medium", "Hard", "Unfair", "Extreme"][self as usize]
    }
}

/// A name that is no technique's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnknownTechnique {
    name: String,
    pub(crate) nearest: Option<Technique>,
}

impl fmt::Display for UnknownTechnique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no technique has the id `{}`", self.name)?;
        match self.nearest {
            Some(nearest) => write!(f, "; did you mean `{}`?", nearest.id()),
            None => write!(f, "; `pencilmark techniques` lists them"),
        }
    }
}

impl std::error::Error for UnknownTechnique {}

impl Technique {
    pub(crate) const COUNT: usize = ROWS.len();

    /// Every technique, in the catalogue's order.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        ROWS.iter().map(|row| row.technique)
    }

    /// The technique with exactly this id; failing that, the nearest by id, name or alias.
    pub(crate) fn from_id(id: &str) -> Result<Self, UnknownTechnique> {
        let found = Self::all().find(|technique| technique.id() == id);
        found.ok_or_else(|| UnknownTechnique { name: id.into(), nearest: Self::nearest(id) })
    }

    fn nearest(name: &str) -> Option<Self> {
        let squash = |name: &str| -> String {
            let letters = name.chars().filter(char::is_ascii_alphanumeric).take(64);
            letters.map(|letter| letter.to_ascii_lowercase()).collect()
        };
        let wanted = squash(name);
        let distance = |row: &Row| {
            let names = [row.id, row.name].into_iter().chain(row.aliases.iter().copied());
            names.map(|name| strsim::osa_distance(&wanted, &squash(name))).min()
        };
        let (distance, nearest) =
            ROWS.iter().filter_map(|row| Some((distance(row)?, row.technique))).min()?;
        (distance <= wanted.len() / 3).then_some(nearest)
    }

    #[inline]
    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub(crate) fn id(self) -> &'static str {
        self.row().id
    }

    pub(crate) fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn aliases(self) -> &'static [&'static str] {
        self.row().aliases
    }

    #[inline]
    pub(crate) fn family(self) -> Family {
        self.row().family
    }

    #[inline]
    pub(crate) fn engine(self) -> Engine {
        self.row().engine
    }

    #[inline]
    pub(crate) fn scope(self) -> Scope {
        self.row().scope
    }

    pub(crate) fn score(self) -> u32 {
        self.row().score
    }

    pub(crate) fn class(self) -> Class {
        self.row().class
    }

    pub(crate) fn in_default_order(self) -> bool {
        self.row().in_default_order
    }

    /// Sudoku Explainer's rating, where it has a rule for the technique.
    pub(crate) fn se_rating(self) -> Option<&'static str> {
        Some(self.row().se_rating).filter(|rating| !rating.is_empty())
    }

    /// Whether it is sound only on a puzzle with exactly one solution.
    #[inline]
    pub(crate) fn assumes_one_solution(self) -> bool {
        self.family() == Family::Uniqueness
    }

    #[inline]
    pub(crate) fn holds_on(self, variant: Variant) -> bool {
        self.why_not_on(variant).is_none()
    }

    /// Why the technique is not offered on a kind of grid.
    #[inline]
    pub(crate) fn why_not_on(self, variant: Variant) -> Option<&'static str> {
        match (self.scope(), variant) {
            (Scope::Cages, Variant::Killer) => None,
            (Scope::Cages, _) => Some("it reasons about cages, and only a killer has them"),
            (Scope::Chutes, Variant::Jigsaw) => {
                Some("it leans on bands and stacks of square boxes, and a jigsaw has none")
            }
            (Scope::NineByNine | Scope::Chutes, Variant::Sixteen | Variant::Samurai) => {
                Some("the solver searches for it on single 9×9 grids only")
            }
            _ => None,
        }
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_id(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aliases_and_slips_suggest_the_id() {
        let nearest = |name| Technique::from_id(name).unwrap_err().nearest;
        assert_eq!(nearest("y-wing"), Some(Technique::XyWing));
        assert_eq!(nearest("nishio"), Some(Technique::ContradictionChain));
        assert_eq!(nearest("skyscrapper"), Some(Technique::Skyscraper));
        assert_eq!(nearest("banana"), None);
    }

    #[test]
    fn every_id_names_its_own_row() {
        assert!(
            Technique::all().all(|technique| Technique::from_id(technique.id()) == Ok(technique))
        );
    }
}
