//! Every board that the browser shows is drawn here, by the renderer that draws the pages.

use serde_json::Value;

use super::fields::object;
use super::play::Written;
use super::{Reply, Request, steps};
use crate::diagram::{Diagram, Theme};
use crate::example::block;
use crate::explain::explain;
use crate::messages::Messages;

fn of(diagram: &Diagram) -> Value {
    object! {"svg": diagram.svg(), "legend": diagram.legend()}
}

/// The reader's own board; or a position's candidates, with a practice answer marked on them.
pub(super) fn draw(request: &Request) -> Reply {
    if request.play().is_some() {
        let written = Written::of(request)?;
        return Ok(of(&Diagram::play(Messages::english(), &written.start, &written.play)));
    }
    let position = request.position()?;
    let answer = request.answer(&position)?;
    Ok(of(&Diagram::board(Messages::english(), &position).all_candidates(true).chosen(&answer)))
}

/// A stand-alone SVG, and a block. A board with a mistake on it makes no block.
pub(super) fn export(request: &Request) -> Reply {
    let reply = |diagram: Diagram, block: Option<String>| {
        Ok(object! {"svg": diagram.standalone(Theme::Light), "block": block})
    };
    let Some(choice) = &request.choice()? else {
        let written = Written::of(request)?;
        let block = written.check()?.reached.map(|reached| block(&reached, None));
        return reply(Diagram::play(Messages::english(), &written.start, &written.play), block);
    };
    let (finder, _) = request.finder()?;
    let position = finder.position();
    let step = steps::choose(&finder, choice)?.ok_or("there is no such step here")?;
    steps::prove(position, &step)?;
    let explanation = explain(Messages::english(), position, &step);
    reply(
        Diagram::step(Messages::english(), position, step.technique, &explanation),
        Some(block(position, Some(&step))),
    )
}
