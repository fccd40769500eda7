//! Sudoku Explainer's rating of the reader's puzzle.

use serde::Serialize;

use super::Error;
use super::request::Place;
use crate::messages::{Messages, message};
use crate::se;

#[derive(Serialize)]
pub(super) struct Rated {
    /// A headline with ER.
    text: String,
    /// Sentences with EP and ED. A full grid has none.
    details: Option<String>,
}

pub(super) fn rate(messages: &Messages, place: &Place) -> Result<Rated, Error> {
    let position = place.position()?;
    let rating = se::rate(&position).map_err(Error::Unrated)?;
    if position.is_solved() {
        return Ok(Rated { text: messages.text(message!("se-full-grid")), details: None });
    }
    let details = message!("se-rating-details", ep = rating.ep.message(), ed = rating.ed.message());
    Ok(Rated {
        text: messages.text(message!("se-rating", er = rating.er.message())),
        details: Some(messages.text(details)),
    })
}
