//! What every kind of near miss provides.

use crate::catalogue::Family;
use crate::explain::sketch::{Key, Role};
use crate::explain::{Explanation, Reason, explain};
use crate::grid::{Candidate, CellSet, Position};
use crate::messages::{Message, Words};
use crate::step::{Step, Truth};

/// The pattern that a reader seems to see.
pub(super) struct LookAlike {
    /// Only its sketch and its roles are kept.
    pub(super) explanation: Explanation,
    pub(super) cells: CellSet,
    /// Says which condition fails.
    pub(super) fault: Reason,
}

impl LookAlike {
    pub(super) fn new(explanation: Explanation, cells: CellSet, fault: String) -> Self {
        Self { explanation, cells, fault: Reason { text: fault, ..Reason::default() } }
    }

    /// Marks the candidates that break the pattern.
    pub(super) fn spoiled_by(
        mut self,
        words: Words,
        legend: Message,
        spoilers: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        let sketch = &mut self.explanation.sketch;
        for spoiler in spoilers {
            sketch.marks.retain(|&(marked, _)| marked != spoiler);
            sketch.marks.push((spoiler, Role::Spoiler));
            self.fault.cells.insert(spoiler.cell);
        }
        sketch.legend.push((Key::Mark(Role::Spoiler), words.text(legend)));
        self
    }
}

/// Explains a step that holds on `seen`, the position as a careless reader sees it.
pub(super) fn as_it_seems(words: Words, seen: &Position, step: &Step) -> Explanation {
    let mut explanation = explain(words.messages, seen, step);
    let is_single = step.technique.family() == Family::Singles;
    explanation.sketch.only_seems = !is_single;
    // The tempting candidate and the one that spoils it are marked, and tell the whole story.
    explanation.sketch.needs_no_candidates = is_single;
    explanation
}

/// A pattern's cells, with those of its forbidden pattern that have no part in its truths.
pub(crate) fn extent(position: &Position, step: &Step) -> CellSet {
    step.truths(position).iter().fold(step.cells(position), |all, truth| match truth {
        Truth::Extras(forbidden) => all | forbidden.cells(),
        Truth::Cell(_) | Truth::House(..) => all,
    })
}
