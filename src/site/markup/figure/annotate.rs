//! The keys that add to any board: `mark`, `labels` and `links`.

use super::keys::{self, ValueError, View};
use crate::diagram::{Annotations, Marks};
use crate::eureka::{self, Piece};
use crate::explain::sketch::{Link, LinkRole};
use crate::grid::{Cell, Geometry, Position};
use crate::notation;
use crate::site::base::{Fault, limits};
use crate::site::markup::block::Block;
use crate::step::chain::{Basis, Strong};

/// What a block adds, checked against the position that is drawn.
pub(super) fn read(block: &Block, position: &Position) -> Result<Annotations, Fault> {
    let mut annotations = without_links(block, position)?;
    for text in pieces(block)? {
        add_links(&mut annotations, text, position)?;
    }
    Ok(annotations)
}

pub(super) fn without_links(block: &Block, position: &Position) -> Result<Annotations, Fault> {
    let marks = marks(block.get("mark").unwrap_or_default(), position).map_err(|cause| {
        Fault::new(
            format!("cannot read `mark`: {cause}"),
            "list cells, houses and candidates: `r4c2, r3, b5, (7)r1c23`",
        )
    })?;
    let labels = block.get("labels").unwrap_or_default();
    let letters = letters(labels, position.geometry()).map_err(|cause| {
        Fault::new(format!("cannot read `labels`: {cause}"), "write it as `A=r1c2, B=r4c5`")
    })?;
    Ok(Annotations { marks, letters, ..Annotations::default() })
}

/// Refuses a view that leaves out a marked or linked candidate.
pub(super) fn check_visible(annotations: &Annotations, view: Option<View>) -> Result<(), Fault> {
    let is_hidden = annotations.candidates().any(|candidate| match view {
        None | Some(View::All) => false,
        Some(View::None) => true,
        Some(View::Digit(digit)) => candidate.digit != digit,
    });
    match is_hidden {
        true => Err(Fault::new(
            "this `view` would hide a candidate that `links` or `mark` names",
            "remove it, or use `view=all`",
        )),
        false => Ok(()),
    }
}

/// The runs of links in `links`, which are parted by semicolons, or by a comma before a bracket.
pub(super) fn pieces(block: &Block) -> Result<Vec<&str>, Fault> {
    let Some(text) = block.get("links") else { return Ok(Vec::new()) };
    if text.contains("=>") {
        let help = "remove what follows `=>`, or use `chain` to prove it";
        return Err(Fault::new("`links` takes no conclusion", help));
    }
    if text.matches(['=', '-']).count() > limits::LINKS {
        let message = format!("`links` is over the limit of {} links", limits::LINKS);
        return Err(Fault::new(message, "draw them on several boards"));
    }
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, mark) in text.match_indices([';', ',']) {
        if mark == ";" || text[at + 1..].trim_start().starts_with('(') {
            pieces.push(text[start..at].trim());
            start = at + 1;
        }
    }
    pieces.push(text[start..].trim());
    pieces.retain(|piece| !piece.is_empty());
    Ok(pieces)
}

fn add_links(annotations: &mut Annotations, text: &str, position: &Position) -> Result<(), Fault> {
    let written = notation::chain(text, position.geometry()).map_err(|why| {
        let help = "write `(7)r7c6=(7)r7c9` for a strong link and `-` for a weak one, with `;` \
                    between links that do not join up";
        Fault::new(format!("cannot read `links`: {why}"), help)
    })?;
    if written.has_rectangle() {
        let help = "use `chain`, which also proves that the puzzle has one solution";
        return Err(Fault::new("`links` cannot draw a link through a rectangle", help));
    }
    let pieces = eureka::pieces(position, &written).map_err(|why| {
        let help = "correct it, or give the pencil marks on which it holds";
        Fault::new(format!("in `links`, {why}"), help)
    })?;
    for piece in pieces {
        let (role, from, to) = match piece {
            Piece::Weak(from, to) => (LinkRole::Weak, from, to),
            Piece::Strong(Strong { from, to, basis }) => {
                if let Basis::Set(cells) | Basis::SetAndCell(cells, _) = basis {
                    annotations.sets.push(cells);
                }
                (LinkRole::Strong, from, to)
            }
        };
        annotations.links.push(Link { role, from: from.0, to: to.0 });
    }
    Ok(())
}

fn marks(text: &str, position: &Position) -> Result<Marks, ValueError> {
    let geometry = position.geometry();
    let mut marks = Marks::default();
    for item in text.split([',', ' ']).filter(|item| !item.is_empty()) {
        if let Some(house) = geometry.houses().find(|&house| geometry.house_code(house) == item) {
            marks.houses.push(house);
        } else if let Some((digits, cells)) =
            item.strip_prefix('(').and_then(|item| item.split_once(')'))
        {
            for (cell, digit) in geometry
                .parse_cells(cells)?
                .iter()
                .flat_map(|cell| digits.chars().map(move |digit| (cell, digit)))
            {
                let candidate = cell.with(keys::digit(&digit.to_string(), geometry)?);
                if !position.has(candidate) {
                    return Err(ValueError::NoCandidate { cell: geometry.cell_name(cell), digit });
                }
                marks.candidates.push(candidate);
            }
        } else {
            marks.cells |= geometry.parse_cells(item)?;
        }
    }
    Ok(marks)
}

fn letters(text: &str, geometry: &Geometry) -> Result<Vec<(Cell, char)>, ValueError> {
    let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let mut letters: Vec<(Cell, char)> = Vec::new();
    for item in text.split([',', ';', ' ']).filter(|item| !item.is_empty()) {
        let (letter, name) =
            item.split_once('=').ok_or_else(|| ValueError::NoLetter(item.into()))?;
        let letter = (letter.parse().ok().filter(|letter: &char| letter.is_alphabetic()))
            .ok_or_else(|| ValueError::NotALetter(letter.into()))?;
        let cell = geometry.parse_cells(name)?.single();
        let cell = cell.ok_or_else(|| ValueError::SeveralCells(name.into()))?;
        if letters.iter().any(|&(_, other)| other == letter) {
            return Err(ValueError::LetterTwice(letter));
        }
        if letters.iter().any(|&(other, _)| other == cell) {
            return Err(ValueError::CellTwice(geometry.cell_name(cell)));
        }
        letters.push((cell, letter));
    }
    Ok(letters)
}
