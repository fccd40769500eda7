//! A step drawn as its truths, and the links that cover them.

use super::{Diagram, Kind, Panel};
use crate::explain::explain;
use crate::explain::sketch::{HouseRole, Key, Link, LinkRole, Outline, Role};
use crate::explain::words::{Words, capitalise, list, number};
use crate::grid::{Candidate, CellSet, HouseKind, Position};
use crate::messages::Messages;
use crate::step::{Step, Truth};

/// Draws `truths` solid and `links` dashed. The rank is the number of links less that of truths.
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
        true => "one of its extra candidates is true",
        false => "a set of cells",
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
        (Key::Mark(Role::Pattern), "a candidate of a truth"),
        (Key::Link(LinkRole::Strong), "truth: at least one along it is true"),
        (Key::Link(LinkRole::Weak), "link: at most one along it is true"),
        (Key::House(HouseRole::Base), "a cell or box as a truth"),
        (Key::House(HouseRole::Cover), "a cell or box as a link"),
        (Key::Outline, outline),
    ];
    sketch.legend = legend.map(|(key, words)| (key, words.into())).into();

    let rank = links.len() as isize - truths.len() as isize;
    let count =
        |n: usize, noun: &str| format!("{} {noun}{}", number(n), if n == 1 { "" } else { "s" });
    let (truth_count, link_count) = (count(truths.len(), "truth"), count(links.len(), "link"));
    let heading = capitalise(&format!("{truth_count}, {link_count}: rank {rank}"));
    let names = |sets: &[Truth]| {
        let mut sets = sets.to_vec();
        sets.sort_unstable();
        let names: Vec<_> = sets.iter().map(|set| name(position, set)).collect();
        list(&names, "and")
    };
    let rule = match rank {
        ..0 => String::new(),
        0 => " With as many links as truths, the truths use up every link, so any other candidate in a link is false.".into(),
        _ => format!(
            " With {} to spare, a candidate outside the truths that lies in {} at once is false.",
            count(rank as usize, "link"),
            count(rank as usize + 1, "link"),
        ),
    };
    diagram.kind = Kind::Step;
    diagram.name = format!("{} as {truth_count} and {link_count}", step.technique.name());
    diagram.banner = Some(heading);
    Panel {
        label: "Truths and links".into(),
        note: format!("Truths: {}. Links: {}.{rule}", names(truths), names(links)),
        diagram,
    }
}

fn name(position: &Position, set: &Truth) -> String {
    let words = Words(position.geometry());
    match set {
        Truth::Cell(cell) => format!("cell {}", words.cell(*cell)),
        Truth::House(house, digit) => format!("{digit} in {}", words.house(*house)),
        Truth::Extras(_) => "the extra candidates".into(),
    }
}
