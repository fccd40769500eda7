//! What a search aimed at given effects is after.

use std::collections::BTreeMap;

use super::candidates::CandidateSet;
use crate::grid::Candidate;
use crate::step::Effects;

/// Asks for an instance by its effects, however long or roundabout it is.
#[derive(Clone, Debug)]
pub(crate) struct Aim {
    /// The instance must have at least one of these effects.
    pub(crate) wanted: Effects,
    /// If set, it must have no effect but these.
    pub(crate) within: Option<Effects>,
}

impl Aim {
    pub(crate) fn any_of(wanted: Effects) -> Self {
        Self { wanted, within: None }
    }

    pub(crate) fn accepts(&self, effects: &Effects) -> bool {
        let Effects { placements, eliminations } = effects;
        let may_place = |c| self.within.as_ref().is_none_or(|all| all.placements.contains(c));
        (placements.iter().any(|c| self.wanted.placements.contains(c))
            || eliminations.iter().any(|&c| self.wants(c)))
            && placements.iter().all(may_place)
            && eliminations.iter().all(|&c| self.allows(c))
    }

    /// Whether it accepts an instance that removes these candidates and places nothing.
    pub(super) fn accepts_victims(&self, victims: &CandidateSet) -> bool {
        victims.iter().all(|c| self.allows(c)) && victims.iter().any(|c| self.wants(c))
    }

    pub(super) fn wants(&self, victim: Candidate) -> bool {
        self.wanted.eliminations.binary_search(&victim).is_ok()
    }

    pub(super) fn allows(&self, victim: Candidate) -> bool {
        self.within.as_ref().is_none_or(|all| all.eliminations.binary_search(&victim).is_ok())
    }

    pub(super) fn wanted_victims(&self) -> CandidateSet {
        self.wanted.eliminations.iter().copied().collect()
    }
}

/// Takes one option from each case, in every way that leaves different victims common to them all.
/// Each option comes with the candidates that it removes. Ways that differ in `kind` are kept apart,
/// since the caller may be able to use only some kinds.
pub(super) fn combinations<T, K: Ord>(
    cases: &[Vec<(T, CandidateSet)>],
    victims: CandidateSet,
    kind: impl Fn(&[&T]) -> K,
) -> Vec<(Vec<&T>, CandidateSet)> {
    let mut ways = vec![(Vec::new(), victims)];
    for options in cases {
        let mut longer = BTreeMap::new();
        for (chosen, victims) in &ways {
            for (option, removed) in options {
                let chosen = [&chosen[..], &[option]].concat();
                longer.entry((victims.and(removed), kind(&chosen))).or_insert(chosen);
            }
        }
        ways = longer.into_iter().map(|((victims, _), chosen)| (chosen, victims)).collect();
    }
    ways
}
