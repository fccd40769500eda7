//! A `schematic` block: a one-digit pattern with no puzzle, proved and drawn.

mod links;
mod proof;
mod rows;

use super::annotate;
use super::keys::{self, Hidden};
use super::model::{Drawn, Figure, Kind, Panel};
use crate::diagram::{Diagram, Schematic};
use crate::grid::Geometry;
use crate::messages::Messages;
use crate::site::base::Fault;
use crate::site::markup::block::Block;
use crate::step::Effects;

pub(super) fn draw(messages: &Messages, block: &Block) -> Drawn {
    let geometry = Geometry::classic();
    let named_digit =
        keys::value(block, "digit", "one digit", |text| keys::digit(text, &geometry))?;
    let schematic = Schematic { named_digit, ..rows::read(&block.body, &geometry)? };
    proof::prove(&schematic, &geometry)?;

    let position = schematic.position();
    let mut annotations = annotate::without_links(block, &position)?;
    if !annotations.marks.candidates.is_empty() {
        let help = "write an `X` in that cell, and keep `mark` for cells and houses: `r4c2, r3`";
        return Err(Fault::new("a schematic has no candidates to mark", help));
    }
    for text in annotate::pieces(block)? {
        annotations.links.extend(links::read(text, &schematic, &geometry)?);
    }
    let diagram = Diagram::schematic(messages, &schematic).annotated(&annotations);

    // Only a digit that is named can be claimed in prose.
    let removed = named_digit.into_iter().flat_map(|digit| schematic.removed.candidates(digit));
    let mut figure = Figure::new(Kind::Schematic, &position, None, &Effects::eliminate(removed));
    figure.panels.push(Panel::new(&diagram, None, None));
    let words = messages.on(&geometry);
    let cells =
        [("cells", schematic.pattern), ("fins", schematic.fins), ("victims", schematic.removed)];
    for (role, cells) in cells.into_iter().filter(|(_, cells)| !cells.is_empty()) {
        figure.roles.push((role.into(), words.text(cells)));
    }
    figure.roles.extend(named_digit.map(|digit| ("digit".into(), words.text(digit))));
    figure.add_letters(&annotations.letters, &geometry);
    figure.hide(Hidden::read(block)?);
    figure.schematic = Some((rows::write(&schematic, &geometry), schematic));
    Ok(figure)
}
