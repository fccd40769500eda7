//! Forcing chains and nets: suppositions, and what each one forces.

use serde::{Deserialize, Serialize};

use super::fish::Fish;
use super::{Shape, Truth};
use crate::grid::{Candidate, Geometry, House, Position};

/// Branches that between them cover every case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Forcing {
    pub(crate) root: Root,
    pub(crate) branches: Vec<Branch>,
}

/// Why there is no case but the branches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Root {
    /// The one branch breaks a rule, so its premise is wrong.
    Contradiction,
    /// One branch supposes a candidate true, and the other false.
    Candidate,
    /// A branch for each candidate of the truth.
    Truth(Truth),
    Fish(Kraken),
}

/// A finned fish with a branch for each fin.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Kraken {
    pub(crate) fish: Fish,
    /// Type 2: the body's places in this cover house have branches too.
    pub(crate) branching: Option<House>,
}

/// A premise and what follows from it. Its facts are numbered: the premise is fact 0, and
/// inference `i` gives fact `i + 1`. The last fact is the outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Branch {
    pub(crate) premise: Candidate,
    /// Whether the premise is supposed true.
    pub(crate) holds: bool,
    pub(crate) inferences: Vec<Inference>,
}

/// Earlier facts rule out every candidate of a truth but some.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Inference {
    pub(crate) truth: Truth,
    pub(crate) causes: Vec<usize>,
    /// One of these is true: a candidate, or a group for one digit. None is a contradiction.
    pub(crate) left: Vec<Candidate>,
}

impl Branch {
    /// The number of the last fact.
    pub(crate) fn outcome(&self) -> usize {
        self.inferences.len()
    }

    /// The candidates that a fact speaks of.
    pub(crate) fn fact(&self, fact: usize) -> &[Candidate] {
        match fact.checked_sub(1) {
            Some(index) => &self.inferences[index].left,
            None => std::slice::from_ref(&self.premise),
        }
    }

    /// Whether a fact says that its candidate is false.
    pub(crate) fn denies(&self, fact: usize) -> bool {
        fact == 0 && !self.holds
    }

    pub(crate) fn rules_out(&self, fact: usize, candidate: Candidate, geometry: &Geometry) -> bool {
        if self.denies(fact) {
            return candidate == self.premise;
        }
        let members = self.fact(fact);
        !members.is_empty() && members.iter().all(|&c| geometry.conflict(c, candidate))
    }
}

impl Forcing {
    pub(crate) fn inferences(&self) -> impl Iterator<Item = &Inference> {
        self.branches.iter().flat_map(|branch| &branch.inferences)
    }

    /// Whether anything is forced by several facts together. Chains may meet in a contradiction
    /// without being a net.
    pub(crate) fn is_net(&self) -> bool {
        self.inferences().any(|inference| inference.causes.len() > 1 && !inference.left.is_empty())
    }
}

impl Shape for Forcing {
    fn truths(&self, position: &Position) -> Vec<Truth> {
        let mut truths: Vec<_> = self.inferences().map(|i| i.truth.clone()).collect();
        match &self.root {
            Root::Contradiction | Root::Candidate => {}
            Root::Truth(truth) => truths.push(truth.clone()),
            Root::Fish(kraken) => truths.extend(kraken.fish.truths(position)),
        }
        truths.sort_unstable();
        truths.dedup();
        truths
    }

    fn size(&self) -> usize {
        let base = match &self.root {
            Root::Fish(kraken) => kraken.fish.base.len(),
            Root::Contradiction | Root::Candidate | Root::Truth(_) => 0,
        };
        base + self.branches.len() + self.inferences().count()
    }
}
