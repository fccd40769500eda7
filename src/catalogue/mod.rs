//! What is known of each technique without looking at a board.

mod engines;
mod relations;
mod table;
mod words;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::grid::Variant;
use crate::messages::{Message, message};
pub(crate) use engines::*;
pub(crate) use relations::{Kinship, RELATIONS};
use table::ROWS;
pub(crate) use table::Technique;
pub(crate) use words::level_title;

struct Row {
    technique: Technique,
    id: &'static str,
    family: Family,
    scope: Scope,
    score: u32,
    class: Class,
    in_default_order: bool,
}

/// How readers group techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        match self {
            Self::Singles => "singles",
            Self::Killer => "killer",
            Self::Intersections => "intersections",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::SingleDigit => "single-digit",
            Self::Wings => "wings",
            Self::Uniqueness => "uniqueness",
            Self::FinnedFish => "finned-fish",
            Self::Colouring => "colouring",
            Self::Chains => "chains",
            Self::AlmostLocked => "almost-locked",
            Self::ComplexFish => "complex-fish",
            Self::Exotic => "exotic",
            Self::Forcing => "forcing",
            Self::LastResort => "last-resort",
        }
    }

    /// Singles, intersections, subsets and a killer's sums: what is tried before any pattern.
    pub(crate) fn is_basic(self) -> bool {
        matches!(self, Self::Singles | Self::Killer | Self::Intersections | Self::Subsets)
    }

    /// Forcing chains and the last resorts, which try out cases and are slow to search for.
    pub(crate) fn tries_cases(self) -> bool {
        matches!(self, Self::Forcing | Self::LastResort)
    }
}

/// The grids on which a technique holds and is searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scope {
    Everywhere,
    /// Sound on any grid, but searched for on 9×9 grids only.
    NineByNine,
    /// Needs the bands and stacks of a single 9×9 grid.
    Chutes,
    /// Reasons about cages.
    Cages,
    /// Exchanges digits across a 9×9 grid, which would change the sums of cages.
    Uncaged,
    /// Needs regions that stray across lines.
    Regions,
}

/// Something that a technique needs of a grid.
enum Need {
    Cages,
    NoCages,
    Chutes,
    NineByNine,
    Regions,
}

impl Scope {
    #[inline]
    fn lacking_in(self, variant: Variant) -> Option<Need> {
        use Variant::{Classic, Jigsaw, Killer, Samurai, Sixteen, X};
        match (self, variant) {
            (Self::Everywhere, _)
            | (Self::Cages, Killer)
            | (Self::Uncaged, Classic | X | Jigsaw)
            | (Self::Regions, Jigsaw)
            | (Self::Chutes, Classic | X | Killer)
            | (Self::NineByNine, Classic | X | Killer | Jigsaw) => None,
            (Self::Cages, Classic | X | Jigsaw | Sixteen | Samurai) => Some(Need::Cages),
            (Self::Regions, Classic | X | Killer | Sixteen | Samurai) => Some(Need::Regions),
            (Self::Chutes, Jigsaw) => Some(Need::Chutes),
            (Self::Uncaged, Killer) => Some(Need::NoCages),
            (Self::NineByNine | Self::Chutes | Self::Uncaged, Sixteen | Samurai) => {
                Some(Need::NineByNine)
            }
        }
    }
}

/// How hard a single step is. Classes sort easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Class {
    Beginner,
    Medium,
    Hard,
    Unfair,
    Extreme,
}

impl Class {
    /// The level of the `guide` order that has the same name.
    pub(crate) fn level(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Unfair => "Unfair",
            Self::Extreme => "Extreme",
        }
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

    /// The technique with exactly this id.
    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|technique| technique.id() == id)
    }

    /// As [`Self::with_id`], but a miss is an error that names the nearest id, name or alias.
    pub(crate) fn from_id(id: &str) -> Result<Self, UnknownTechnique> {
        Self::with_id(id)
            .ok_or_else(|| UnknownTechnique { name: id.into(), nearest: Self::nearest(id) })
    }

    fn nearest(name: &str) -> Option<Self> {
        let normalise = |name: &str| -> String {
            let letters = name.chars().filter(char::is_ascii_alphanumeric).take(64);
            letters.map(|letter| letter.to_ascii_lowercase()).collect()
        };
        let wanted = normalise(name);
        let distance = |technique: Self| {
            let aliases = technique.aliases().iter().copied();
            let names = [technique.id(), technique.name()].into_iter().chain(aliases);
            names.map(|name| strsim::osa_distance(&wanted, &normalise(name))).min()
        };
        let (distance, nearest) =
            Self::all().filter_map(|technique| Some((distance(technique)?, technique))).min()?;
        (distance <= wanted.len() / 3).then_some(nearest)
    }

    #[inline]
    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub(crate) fn id(self) -> &'static str {
        self.row().id
    }

    #[inline]
    pub(crate) fn family(self) -> Family {
        self.row().family
    }

    #[inline]
    fn scope(self) -> Scope {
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

    /// Whether it is sound only on a puzzle with exactly one solution.
    #[inline]
    pub(crate) fn assumes_one_solution(self) -> bool {
        self.family() == Family::Uniqueness
    }

    #[inline]
    pub(crate) fn holds_on(self, variant: Variant) -> bool {
        self.scope().lacking_in(variant).is_none()
    }

    /// Why the technique is not offered on a kind of grid.
    pub(crate) fn why_not_on(self, variant: Variant) -> Option<Message> {
        Some(match self.scope().lacking_in(variant)? {
            Need::Cages => message!("not-offered-needs-cages"),
            Need::NoCages => message!("not-offered-with-cages"),
            Need::Chutes => message!("not-offered-needs-chutes"),
            Need::NineByNine => message!("not-offered-needs-nine-by-nine"),
            Need::Regions => message!("not-offered-needs-regions"),
        })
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
