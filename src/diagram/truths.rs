//! A step drawn as its truths, and the links that cover them.

use super::model::{Diagram, Kind, Panel};
use crate::explain::explain;
use crate::explain::sketch::{HouseRole, Key, Link, LinkRole, Outline, Role};
use crate::grid::{Candidate, CellSet, HouseKind, Position};
use crate::messages::{Message, Messages, message};
use crate::step::{Step, Truth};

/// Draws `truths` solid and `links` dashed. The rank is how many more links there are than truths.
pub(crate) fn truths_and_links<'a>(
    messages: &'a Messages,
    position: &Position,
    step: &Step,
    truths: &[Truth],
    links: &[Truth],
) -> Panel<'a> {
    let mut diagram = Diagram::board(messages, position);
    let mut members: Vec<Candidate> = Vec::new();
    members.extend(truths.iter().flat_map(|truth| truth.candidates(position)));
    let sketch = &mut diagram.sketch;
    // The step's reasons stand beside this board, and use its letters.
    let usual = explain(messages, position, step).sketch;
    sketch.letters = usual.letters;
    sketch.outlines.extend(usual.outlines.into_iter().filter(|set| set.letter.is_some()));
    let outline = match sketch.outlines.is_empty() {
        true => message!("truths-legend-extras"),
        false => message!("legend-set"),
    };
    sketch.effects = step.effects.clone();
    sketch.marks = members.iter().map(|&c| (c, Role::Pattern)).collect();
    sketch.digit = members.first().map(|member| member.digit);
    members.extend(step.effects.candidates());
    for (sets, role, line) in
        [(truths, HouseRole::Base, LinkRole::Strong), (links, HouseRole::Cover, LinkRole::Weak)]
    {
        for set in sets {
            let mut candidates = set.candidates(position);
            candidates.retain(|candidate| members.contains(candidate));
            match set {
                Truth::Cell(cell) => {
                    sketch.patches.push((CellSet::of(*cell), role));
                    sketch.digit = None;
                    continue;
                }
                // Between neighbours in a box, a line alone is too short to see.
                Truth::House(house, _) if position.geometry().kind(*house) == HouseKind::Box => {
                    sketch.houses.push((*house, role))
                }
                Truth::House(..) => {}
                Truth::Extras(forbidden) => sketch.outlines.push(Outline {
                    cells: forbidden.cells(),
                    letter: None,
                    apart: true,
                }),
            }
            sketch.links.extend(candidates.windows(2).map(|pair| Link {
                role: line,
                from: vec![pair[0]],
                to: vec![pair[1]],
            }));
        }
    }
    let legend = [
        (Key::Mark(Role::Pattern), message!("truths-legend-candidate")),
        (Key::Link(LinkRole::Strong), message!("truths-legend-truth-line")),
        (Key::Link(LinkRole::Weak), message!("truths-legend-link-line")),
        (Key::House(HouseRole::Base), message!("truths-legend-truth-area")),
        (Key::House(HouseRole::Cover), message!("truths-legend-link-area")),
        (Key::Outline, outline),
    ];
    let words = messages.on(position.geometry());
    sketch.legend = legend.map(|(key, message)| (key, words.text(message))).into();

    let rank = links.len().saturating_sub(truths.len());
    let (truths, links) = (names(truths), names(links));
    let rule = match rank {
        0 => message!("truths-rank-0"),
        _ => message!("truths-higher-rank", rank, needed = rank + 1),
    };
    let (truth_count, link_count) = (truths.len(), links.len());
    diagram.kind = Kind::Step;
    diagram.name =
        message!("truths-name", technique = step.technique.title(), truth_count, link_count);
    diagram.banner = Some(message!("truths-heading", truth_count, link_count, rank));
    Panel {
        label: words.text(message!("truths-label")),
        note: words.paragraph([message!("truths-listed", truths, links), rule]),
        diagram,
    }
}

fn names(sets: &[Truth]) -> Vec<Message> {
    let mut sets = sets.to_vec();
    sets.sort_unstable();
    let name = |set| match set {
        Truth::Cell(cell) => message!("truths-cell", cell),
        Truth::House(unit, digit) => message!("truths-digit-in-unit", digit, unit),
        Truth::Extras(_) => message!("truths-extras"),
    };
    sets.into_iter().map(name).collect()
}
