//! How techniques are related to one another.

use serde::Serialize;

use super::lookup::{Index, Link, Target};
use crate::catalogue::{Kinship, RELATIONS, Technique};

/// The techniques that are related to one in the same way.
#[derive(Serialize)]
pub(crate) struct Related<'a> {
    label: String,
    links: Vec<Link<'a>>,
}

impl<'a> Index<'a> {
    pub(crate) fn relations(&self, technique: Technique) -> Vec<Related<'a>> {
        let special_cases = inverse(technique, Kinship::SpecialCase).collect();
        let groups: [(_, Vec<Technique>); 3] = [
            (Kinship::SpecialCase.title(), generalisations(technique).collect()),
            (Kinship::SpecialCase.converse_title(), special_cases),
            (Kinship::Complement.title(), complements(technique)),
        ];
        let groups = groups.map(|(label, mut others)| {
            others.retain(|&other| !self.left_out.has_technique(other));
            (label, others)
        });
        let groups = groups.into_iter().filter(|(_, others)| !others.is_empty());
        groups
            .map(|(label, others)| Related {
                label: self.messages.text(label),
                links: others.into_iter().map(|other| self.technique_link(other)).collect(),
            })
            .collect()
    }

    /// The earlier technique that, by the survey, always makes this one's steps first.
    pub(crate) fn preempted_by(&self, technique: Technique) -> Vec<Link<'a>> {
        let earlier = self.surveys.first().and_then(|survey| survey.pre_empted.get(&technique));
        earlier.into_iter().filter_map(|&other| self.link(&Target::Technique(other))).collect()
    }
}

/// The techniques of which this is a special case.
pub(crate) fn generalisations(technique: Technique) -> impl Iterator<Item = Technique> {
    direct(technique, Kinship::SpecialCase)
}

/// Each pair of complements is listed once, in either direction.
pub(crate) fn complements(technique: Technique) -> Vec<Technique> {
    let kinship = Kinship::Complement;
    let mut all: Vec<_> = direct(technique, kinship).chain(inverse(technique, kinship)).collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// The other ends of the relations that are listed for this technique.
fn direct(technique: Technique, kinship: Kinship) -> impl Iterator<Item = Technique> {
    let listed =
        RELATIONS.iter().filter(move |one| one.kinship == kinship && one.special == technique);
    listed.map(|relation| relation.general)
}

/// The techniques whose relations end at this one.
fn inverse(technique: Technique, kinship: Kinship) -> impl Iterator<Item = Technique> {
    Technique::all().filter(move |&other| direct(other, kinship).any(|end| end == technique))
}
