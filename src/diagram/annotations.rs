//! What an author adds to a board: marks, letters and links.

use serde::{Deserialize, Serialize};

use super::model::{Axes, Diagram, Kind};
use crate::explain::sketch::{Key, Link, LinkRole, Outline};
use crate::grid::{Candidate, Cell, CellSet, House, Position};
use crate::messages::{Value, message};

/// Cells, houses and candidates that are picked out.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Marks {
    pub(crate) cells: CellSet,
    pub(crate) houses: Vec<House>,
    pub(crate) candidates: Vec<Candidate>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Annotations {
    pub(crate) marks: Marks,
    pub(crate) letters: Vec<(Cell, char)>,
    /// Each has been checked.
    pub(crate) links: Vec<Link>,
    /// The almost locked sets that make any of those links strong.
    pub(crate) sets: Vec<CellSet>,
}

impl Annotations {
    /// The candidates that are marked or linked.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let ends = self.links.iter().flat_map(|link| [&link.from, &link.to]);
        ends.flatten().chain(&self.marks.candidates).copied()
    }

    /// Whether all that they name is on this board, so that they can be drawn there.
    pub(crate) fn fit(&self, position: &Position) -> bool {
        let geometry = position.geometry();
        let cells = self.sets.iter().chain([&self.marks.cells]).flat_map(|set| set.iter());
        let mut cells = cells.chain(self.letters.iter().map(|letter| letter.0));
        let is_link = |Link { role, from, to }: &Link| {
            matches!(role, LinkRole::Strong | LinkRole::Weak) && !from.is_empty() && !to.is_empty()
        };
        cells.all(|cell| cell.index() < geometry.cell_count())
            && self.marks.houses.iter().all(|house| house.index() < geometry.houses().len())
            && self.candidates().all(|candidate| position.has(candidate))
            && self.sets.iter().all(|set| !set.is_empty())
            && self.links.iter().all(is_link)
    }
}

impl Diagram<'_> {
    /// The diagram with an author's additions. A face of the cube has no cells to take them.
    pub(crate) fn annotated(mut self, annotations: &Annotations) -> Self {
        if self.axes != Axes::RowColumn {
            return self;
        }
        let Marks { cells, houses, candidates } = &annotations.marks;
        self = match self.kind {
            Kind::Step | Kind::NearMiss => self.noting(&annotations.marks),
            Kind::Board | Kind::Play | Kind::Answer | Kind::Schematic => {
                self.cells(*cells).houses(houses).candidates(candidates)
            }
        };
        self.add_letters(&annotations.letters);
        self.add_links(annotations);
        // A link means nothing unless the other candidates can be seen.
        self.sketch.needs_no_candidates &= annotations.candidates().next().is_none();
        self
    }

    /// The letters of `wanted` that the step's explanation gives to some other cell or set.
    pub(crate) fn letters_in_use(&self, wanted: &[(Cell, char)]) -> Vec<char> {
        let sketch = &self.sketch;
        let cells = sketch.letters.iter().map(|letter| letter.1);
        let used: Vec<_> = cells.chain(sketch.outlines.iter().filter_map(|o| o.letter)).collect();
        let new = wanted.iter().filter(|letter| !sketch.letters.contains(letter));
        let mut taken: Vec<_> = new.map(|letter| letter.1).filter(|l| used.contains(l)).collect();
        taken.dedup();
        taken
    }

    /// Beside a step's own marks, the author's have a look of their own, so that neither is
    /// mistaken for the other.
    fn noting(mut self, Marks { cells, houses, candidates }: &Marks) -> Self {
        let sketch = &self.sketch;
        let effects = sketch.effects.candidates().chain(sketch.proved.candidates());
        let taken: Vec<_> = sketch.marks.iter().map(|mark| mark.0).chain(effects).collect();
        // A candidate has room for one mark, so its cell takes the second.
        let (kept, candidates): (Vec<Candidate>, Vec<_>) =
            candidates.iter().partition(|candidate| taken.contains(candidate));
        let cells = *cells | kept.iter().map(|candidate| candidate.cell).collect();

        let mut names: Vec<Value> = Vec::new();
        names.extend((!houses.is_empty()).then(|| houses.as_slice().into()));
        names.extend((!cells.is_empty()).then(|| cells.into()));
        let words = [
            (Key::Noted, (!names.is_empty()).then(|| self.text(Value::list(names)))),
            (Key::NotedCandidate, (!candidates.is_empty()).then(|| self.text(&candidates[..]))),
        ];
        for (key, things) in words {
            let Some(things) = things else { continue };
            self.remarks.push(message!("alt-marked", things = &things));
            self.sketch.legend.push((key, things));
        }
        let houses = houses.iter().map(|&house| self.geometry.cells_of(house));
        self.noted = houses.chain(cells.iter().map(CellSet::of)).collect();
        self.sketch.legible = self.noted.iter().fold(self.sketch.legible, |all, &one| all | one);
        self.noted_candidates = candidates;
        self
    }

    /// If a letter is in use, the step gives up its letters, and the reasons that rely on them.
    fn add_letters(&mut self, letters: &[(Cell, char)]) {
        if !self.letters_in_use(letters).is_empty() {
            self.sketch.letters.clear();
            for outline in self.sketch.outlines.iter_mut().filter(|one| one.letter.is_some()) {
                outline.letter = None;
                self.sketch.legend.retain(|(key, _)| *key != Key::Outline);
            }
            self.reasons.clear();
        }
        for &(cell, letter) in letters {
            if !self.sketch.letters.contains(&(cell, letter)) {
                self.sketch.letters.push((cell, letter));
                self.remarks.push(message!("alt-lettered", letter, cell));
            }
        }
    }

    fn add_links(&mut self, Annotations { links, sets, .. }: &Annotations) {
        let name = |end: &[Candidate]| match end {
            _ if self.kind == Kind::Schematic => {
                Value::Cells(end.iter().map(|candidate| candidate.cell).collect())
            }
            [one] => Value::Candidate(*one),
            group => group.into(),
        };
        for link in links {
            let (from, to) = (name(&link.from), name(&link.to));
            let is_strong = link.role == LinkRole::Strong;
            self.remarks.push(message!("alt-link", is_strong, from, to));
            let reversed = Link { role: link.role, from: link.to.clone(), to: link.from.clone() };
            if !self.sketch.links.contains(link) && !self.sketch.links.contains(&reversed) {
                // The step's own name for its links would not be true of this one.
                self.sketch.legend.retain(|(key, _)| *key != Key::Link(link.role));
                self.sketch.links.push(link.clone());
            }
        }
        for &cells in sets {
            if self.sketch.outlines.iter().all(|outline| outline.cells != cells) {
                self.sketch.outlines.push(Outline { cells, letter: None, apart: false });
            }
        }
    }
}
