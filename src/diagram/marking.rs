//! What a reader adds to a board while thinking: lit cells, colours and a chain.

use super::canvas::Canvas;
use super::marks::Mark;
use super::model::{Diagram, Kind, Marking};
use super::scene::Scene;
use crate::explain::sketch::{Key, Link, LinkRole, Role};
use crate::grid::{Candidate, Digits};
use crate::messages::message;
use crate::step::Effects;
use crate::step::chain::Node;

/// The radius of the shape that colours a whole cell.
const CELL_SHAPE: f32 = 25.0;

impl Diagram<'_> {
    /// Adds the reader's lights and colours. A candidate that has a mark already keeps it.
    pub(crate) fn marked(mut self, marking: Marking) -> Self {
        let mut marks = marking.candidates.clone();
        if self.kind == Kind::Play && !(marks.is_empty() && marking.lit.is_empty()) {
            // A line of centre marks has no room for shapes, so each digit goes to its own place.
            self.all_candidates = true;
            for (centre, corner) in self.candidates.iter_mut().zip(&self.corner) {
                *centre = if centre.is_empty() { *corner } else { *centre };
            }
            let coloured = marks.iter().map(|(mark, _)| (mark.cell, Digits::of(mark.digit)));
            for (cell, digits) in marking.lit.iter().copied().chain(coloured) {
                self.candidates[cell.index()] |= digits;
            }
            if let Some(digit) = marking.digit {
                marks.extend(marking.lit.iter().map(|(cell, _)| (cell.with(digit), Role::End)));
            }
        }
        marks.into_iter().for_each(|(candidate, role)| self.add_mark(candidate, role));
        Self { marking, ..self }
    }

    /// Draws a chain that starts with a strong link. The node after the first `sound` ones is
    /// marked as the mistake, and any after that are left out.
    pub(crate) fn chain(mut self, nodes: &[Node], sound: usize, effects: Effects) -> Self {
        let (held, rest) = nodes.split_at(sound);
        for (index, pair) in held.windows(2).enumerate() {
            let role = if index % 2 == 0 { LinkRole::Strong } else { LinkRole::Weak };
            self.sketch.links.push(Link { role, from: pair[0].0.clone(), to: pair[1].0.clone() });
        }
        let is_loop = held.len() > 1 && held.first() == held.last();
        let ends = [held.first(), held.last()].into_iter().filter(|_| !is_loop);
        let roles = [(rest.first(), Role::Spoiler)].into_iter();
        let roles = roles.chain(ends.map(|end| (end, Role::End)));
        for (node, role) in roles.chain(held.iter().map(|node| (Some(node), Role::Pattern))) {
            for &candidate in node.iter().flat_map(|node| &node.0) {
                if self.candidates[candidate.cell.index()].contains(candidate.digit) {
                    self.add_mark(candidate, role);
                }
            }
        }
        let legend = [
            (Role::Pattern, message!("drawn-legend-node")),
            (Role::End, message!("drawn-legend-end")),
            (Role::Spoiler, message!("drawn-legend-mistake")),
        ];
        for (role, words) in legend {
            if self.sketch.marks.iter().any(|mark| mark.1 == role) {
                self.sketch.legend.push((Key::Mark(role), self.text(words)));
            }
        }
        self.sketch.effects = effects;
        self.all_candidates(true)
    }

    fn add_mark(&mut self, candidate: Candidate, role: Role) {
        if self.sketch.marks.iter().all(|mark| mark.0 != candidate) {
            self.sketch.marks.push((candidate, role));
        }
    }
}

impl Scene<'_> {
    /// The lit and coloured cells, which lie under everything else.
    pub(super) fn draw_marking(&self, canvas: &mut Canvas) {
        let Marking { lit, cells, .. } = &self.diagram.marking;
        for &(cell, _) in lit {
            let (corner, size) = self.layout.bounds(cell);
            canvas.path("spotlight").rectangle(corner, size);
        }
        if cells.is_empty() {
            return;
        }
        canvas.group(r#"class="painted""#, |canvas| {
            for &(cell, role) in cells {
                Mark::Role(role).draw(canvas, self.layout.centre(cell), CELL_SHAPE, None);
            }
        });
    }
}
