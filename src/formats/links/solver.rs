//! Our own solver page, whose links name any variant but the classic: `#p=POSITION&v=VARIANT`.

use super::address::{Address, decoded, unpunctuated};
use super::refusal::Refusal;
use super::sheet::{BLANK, filled};
use crate::formats::draft::{Draft, Layout};
use crate::formats::token::Token;
use crate::formats::{hodoku, variant};
use crate::grid::{Geometry, Variant};

pub(super) const NAME: &str = "Pencilmark";

pub(super) fn read(address: &Address) -> Option<Result<Draft, Refusal>> {
    let variant = Variant::from_id(unpunctuated(address.encoded("v")?))?;
    Some(draft(&decoded(&address.encoded("p")?.replace('+', " ")), variant))
}

fn draft(text: &str, variant: Variant) -> Result<Draft, Refusal> {
    if let Some(draft) = hodoku::read(text).filter(|_| !variant::has_own_form(variant)) {
        return Ok(Draft { grid: Some(Geometry::standard(variant)), ..draft? });
    }
    let reading = variant::read(text, variant)?;
    let (position, marked) = (reading.position, reading.has_marks);
    let token = |cell| match position.value(cell) {
        Some(digit) => filled(digit, position.givens().contains(cell)),
        None if marked => Token::Marks(position.marks(cell)),
        None => BLANK,
    };
    let grid = position.geometry().clone();
    let tokens = grid.cells().map(token).collect();
    Ok(Draft { tokens, struck: Vec::new(), marked, layout: Layout::Record, grid: Some(grid) })
}
