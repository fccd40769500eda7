//! Every board that the browser shows is drawn here, by the renderer that draws the pages.

use serde::Serialize;

use super::notes::Notes;
use super::play::Game;
use super::request::{Answer, Choice, Place, Written};
use super::{Error, steps};
use crate::brute;
use crate::diagram::{Annotations, Diagram, Picture, Theme};
use crate::example::block;
use crate::explain::explain;
use crate::grid::{Cell, Digit};
use crate::messages::Messages;

/// The reader's own board, with lights and colours. They need no legend.
pub(super) fn noted(
    messages: &Messages,
    place: &Place,
    written: &Written,
    notes: &Notes,
) -> Result<Picture, Error> {
    let game = Game::new(place, written)?;
    let allowed = game.placed(brute::is_proper(&game.start));
    let marks = |cell: Cell| match game.play.centre[cell.index()] {
        own if own.is_empty() || allowed.value(cell).is_some() => allowed.marks(cell),
        own => own,
    };
    let marking = notes.marking(game.start.geometry(), marks)?;
    let diagram = Diagram::play(messages, &game.start, &game.play).marked(marking);
    Ok(Picture { svg: diagram.svg(), legend: String::new() })
}

/// The reader's own board; or a position's candidates, with a practice answer marked on them.
pub(super) fn draw(
    messages: &Messages,
    place: &Place,
    written: Option<&Written>,
    answer: &Answer,
    digit: Option<char>,
    annotations: &Annotations,
) -> Result<Picture, Error> {
    let (diagram, position) = if let Some(written) = written {
        let game = Game::new(place, written)?;
        (Diagram::play(messages, &game.start, &game.play), game.start)
    } else {
        let position = place.position()?;
        let marked = Diagram::board(messages, &position).chosen(&answer.effects(&position)?);
        match digit.and_then(Digit::from_char) {
            Some(digit) => (marked.all_candidates(false).one_digit(digit), position),
            None => (marked, position),
        }
    };
    if !annotations.fit(&position) {
        return Err(Error::Malformed("`annotations` do not fit the position".into()));
    }
    Ok(diagram.annotated(annotations).picture())
}

#[derive(Serialize)]
pub(super) struct Export {
    /// A stand-alone file.
    svg: String,
    /// A `sudoku` block, unless the board has a mistake on it.
    block: Option<String>,
}

/// The chosen step; failing that, the reader's own board.
pub(super) fn export(
    messages: &Messages,
    place: &Place,
    choice: Option<&Choice>,
    written: Option<&Written>,
) -> Result<Export, Error> {
    let (diagram, block) = match (choice, written) {
        (Some(choice), _) => {
            let (finder, _) = place.finder()?;
            let position = finder.position();
            let step = steps::choose(messages, &finder, choice)?.ok_or(Error::NoSuchStep)?;
            steps::prove(position, &step)?;
            let explanation = explain(messages, position, &step);
            let diagram = Diagram::step(messages, position, step.technique, &explanation);
            (diagram, Some(block(position, Some(&step))))
        }
        (None, Some(written)) => {
            let game = Game::new(place, written)?;
            let block = game.review()?.reached.map(|reached| block(&reached, None));
            (Diagram::play(messages, &game.start, &game.play), block)
        }
        (None, None) => return Err(Error::Malformed("`step` or `play` is needed".into())),
    };
    Ok(Export { svg: diagram.standalone(Theme::Light), block })
}
