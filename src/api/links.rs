//! Links that open the reader's board in other programs.

use serde::Serialize;

use super::Error;
use super::play::Game;
use super::request::{Place, Written};
use crate::formats::{Outlink, outlinks};

#[derive(Serialize)]
pub(super) struct Links {
    links: Vec<Outlink>,
    /// The board has a mistake on it, so the links hold the puzzle without the reader's work.
    mistaken: bool,
}

pub(super) fn links(place: &Place, written: &Written) -> Result<Links, Error> {
    let game = Game::new(place, written)?;
    let reached = game.review()?.reached;
    Ok(Links {
        links: outlinks(reached.as_ref().unwrap_or(&game.start)),
        mistaken: reached.is_none(),
    })
}
