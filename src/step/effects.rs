//! What a step does, and the text form `r1c2<>3, r4c5=6`.

use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Digit, Geometry, Position, by_cells};
use crate::messages::Value;
use crate::notation::{self, SyntaxError, WrittenEffects};

/// Placements and eliminations, each sorted and without repeats.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Effects {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) placements: Vec<Candidate>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) eliminations: Vec<Candidate>,
}

impl Effects {
    pub(crate) fn new(mut placements: Vec<Candidate>, mut eliminations: Vec<Candidate>) -> Self {
        for list in [&mut placements, &mut eliminations] {
            list.sort_unstable();
            list.dedup();
        }
        Self { placements, eliminations }
    }

    pub(crate) fn place(candidate: Candidate) -> Self {
        Self { placements: vec![candidate], eliminations: Vec::new() }
    }

    pub(crate) fn eliminate(candidates: impl IntoIterator<Item = Candidate>) -> Self {
        Self::new(Vec::new(), candidates.into_iter().collect())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.placements.len() + self.eliminations.len()
    }

    /// Placements, then eliminations.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        self.placements.iter().chain(&self.eliminations).copied()
    }

    pub(crate) fn apply(&self, position: &mut Position) {
        self.eliminations.iter().for_each(|&candidate| position.eliminate(candidate));
        self.placements.iter().for_each(|&candidate| position.place(candidate));
    }

    /// Whether the candidate is eliminated, outright or by a placement.
    pub(crate) fn removes(&self, candidate: Candidate, geometry: &Geometry) -> bool {
        self.eliminations.contains(&candidate)
            || self.placements.iter().any(|&placed| geometry.conflict(placed, candidate))
    }

    /// Whether every effect is true of this solution.
    pub(crate) fn agree_with(&self, solution: &[Digit]) -> bool {
        let is_true = |candidate: &Candidate| solution[candidate.cell.index()] == candidate.digit;
        self.placements.iter().all(is_true) && !self.eliminations.iter().any(is_true)
    }

    /// `["r1c2=3"]`.
    pub(crate) fn placement_texts(&self, geometry: &Geometry) -> Vec<String> {
        texts(&self.placements, "=", geometry)
    }

    /// `["r4c5<>6"]`.
    pub(crate) fn elimination_texts(&self, geometry: &Geometry) -> Vec<String> {
        texts(&self.eliminations, "<>", geometry)
    }

    /// `r1c2=3, r4c5<>6`, which [`Effects::parse`] reads back.
    pub(crate) fn text(&self, geometry: &Geometry) -> String {
        [self.placement_texts(geometry), self.elimination_texts(geometry)].concat().join(", ")
    }

    /// The compact form: `r5c5=4, r1c23<>7`.
    pub(crate) fn code(&self, geometry: &Geometry) -> String {
        let code = |candidates: &[Candidate], sign: &str| -> Vec<String> {
            let groups = by_cells(candidates).into_iter();
            groups
                .map(|(digits, cells)| format!("{}{sign}{digits}", geometry.cells_code(cells)))
                .collect()
        };
        [code(&self.placements, "="), code(&self.eliminations, "<>")].concat().join(", ")
    }

    /// Reads effects separated by commas or spaces, compact ones such as `r1c23<>45` included.
    pub(crate) fn parse(text: &str, geometry: &Geometry) -> Result<Self, SyntaxError> {
        notation::effects(text, geometry).map(Self::from)
    }
}

impl From<WrittenEffects> for Effects {
    fn from(WrittenEffects { placements, eliminations }: WrittenEffects) -> Self {
        Self::new(placements, eliminations)
    }
}

impl From<&Effects> for Value {
    fn from(effects: &Effects) -> Self {
        let Effects { placements, eliminations } = effects.clone();
        Self::Effects { placements, eliminations }
    }
}

fn texts(candidates: &[Candidate], sign: &str, geometry: &Geometry) -> Vec<String> {
    candidates.iter().map(|c| format!("{}{sign}{}", geometry.cell_name(c.cell), c.digit)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compact_forms_expand() {
        let geometry = Geometry::classic();
        let read = |text| Effects::parse(text, &geometry).map(|effects| effects.text(&geometry));
        assert_eq!(read("r1c23 <> 4; R5C5=6").unwrap(), "r5c5=6, r1c2<>4, r1c3<>4");
        assert_eq!(read("r1c1,r2c2<>12").unwrap(), "r1c1<>1, r1c1<>2, r2c2<>1, r2c2<>2");
        for bad in ["", "r1c1", "r0c1=2", "r1c1<>", "r1c1=A", "r1c1=2 r3c3"] {
            assert!(read(bad).is_err(), "{bad}");
        }
    }
}
