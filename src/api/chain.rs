//! A chain that the reader is drawing: whether it holds so far, and what it proves.

use serde::Serialize;

use super::Error;
use super::names::candidate;
use super::notes::Notes;
use super::request::{Place, View};
use super::steps::Shown;
use crate::catalogue::Technique;
use crate::diagram::{Diagram, Picture};
use crate::eureka::drawn::{self, Joint};
use crate::eureka::{self, ChainError};
use crate::example;
use crate::explain::explain;
use crate::grid::{Geometry, Position};
use crate::messages::{Message, Messages, Value, message, variant_name};
use crate::solve::Order;
use crate::step::Step;
use crate::step::chain::{Basis, Node};

/// The most other names that a chain is given.
const MOST_OTHER_NAMES: usize = 2;

#[derive(Serialize)]
pub(super) struct Drawn {
    #[serde(flatten)]
    picture: Picture,
    /// How many nodes, from the first, are joined by links that hold.
    sound: usize,
    text: String,
    /// The sound part in notation, with its conclusion if it has one.
    eureka: String,
    step: Option<Shown>,
    /// A `sudoku` block that shows the step.
    block: Option<String>,
}

pub(super) fn chain(
    messages: &Messages,
    order: &Order,
    place: &Place,
    names: &[Vec<String>],
    notes: &Notes,
) -> Result<Drawn, Error> {
    let (finder, _) = place.finder()?;
    let position = finder.position();
    let geometry = position.geometry();
    let nodes = nodes(names, geometry)?;
    let (mut sound, mut last) = (0, Ok(Joint::Start));
    while sound < nodes.len() && last.is_ok() {
        last = drawn::joint(position, &nodes[..=sound]);
        sound += usize::from(last.is_ok());
    }
    let mut eureka = drawn::written(&nodes[..sound], geometry);
    let (sentences, step) = match last {
        Ok(joint) => progress(position, order, &nodes, &joint, &eureka)?,
        Err(why) => (vec![why], None),
    };
    if let Some(step) = &step {
        // The solver's own notation is shorter, but a remote pair's is not one chain.
        let usual = explain(messages, position, step).notation;
        let read = eureka::verify(position, &usual, order.allows_uniqueness());
        eureka = match read.is_ok_and(|read| read == *step) {
            true => usual,
            false => format!("{eureka} => {}", step.effects.code(geometry)),
        };
    }
    let effects = step.as_ref().map(|step| step.effects.clone()).unwrap_or_default();
    let diagram = Diagram::board(messages, position)
        .chain(&nodes, sound, effects)
        .marked(notes.marking(geometry, |cell| position.marks(cell))?);
    Ok(Drawn {
        picture: diagram.picture(),
        sound,
        text: messages.on(geometry).paragraph(sentences),
        block: step.as_ref().map(|step| example::chain_block(position, step, &eureka)),
        step: step
            .map(|step| Shown::new(messages, position, &step, View::default()))
            .transpose()?,
        eureka,
    })
}

fn nodes(names: &[Vec<String>], geometry: &Geometry) -> Result<Vec<Node>, Error> {
    if names.len() > eureka::MAX_NODES {
        return Err(Error::ChainTooLong);
    }
    let node = |names: &Vec<String>| {
        let members = names.iter().map(|name| candidate(name, geometry));
        let mut members = members.collect::<Result<Vec<_>, _>>()?;
        members.sort_unstable();
        members.dedup();
        Ok(Node(members))
    };
    names.iter().map(node).collect()
}

/// What to say of a chain whose links all hold, and its step if it has one.
fn progress(
    position: &Position,
    order: &Order,
    nodes: &[Node],
    joint: &Joint,
    written: &str,
) -> Result<(Vec<Message>, Option<Step>), Error> {
    let (Some(first), Some(last)) = (nodes.first(), nodes.last()) else {
        return Ok((vec![message!("drawn-empty")], None));
    };
    let (geometry, node) = (position.geometry(), &drawn::named(last));
    let is_loop = nodes.len() > 1 && first == last;
    let holds = joint_words(joint, last);
    if nodes.len() % 2 == 1 && !is_loop {
        return Ok((vec![holds, message!("drawn-next-strong", node)], None));
    }
    let can_close = !is_loop && nodes.len() > 2 && last.excludes(first, geometry);
    let close = can_close.then(|| message!("drawn-can-close", node = drawn::named(first)));
    let variant = geometry.variant();
    let verdict = eureka::verify(position, written, order.allows_uniqueness());
    let sentences = match (verdict, Technique::Aic.why_not_on(variant)) {
        (Ok(step), _) => {
            let sentences = [result(position, &step)].into_iter().chain(close);
            return Ok((sentences.collect(), Some(step)));
        }
        (Err(ChainError::Conclusion(_)), _) if is_loop => vec![message!("drawn-idle-loop")],
        (Err(ChainError::Conclusion(_)), _) => {
            vec![holds, close.unwrap_or_else(|| message!("drawn-next-weak", node))]
        }
        (Err(ChainError::NotProved(_)), Some(_)) => {
            vec![holds, message!("drawn-not-on-variant", variant = variant_name(variant))]
        }
        (Err(ChainError::NotProved(_)), None) => vec![holds, message!("drawn-not-proved")],
        (Err(ChainError::Links(refusal)), _) => {
            vec![message!("drawn-refused", why = refusal.message)]
        }
        (Err(ChainError::Syntax(error)), _) => return Err(Error::Malformed(error.to_string())),
    };
    Ok((sentences, None))
}

fn joint_words(joint: &Joint, node: &Node) -> Message {
    match joint {
        Joint::Start => message!("drawn-start", node = drawn::named(node)),
        Joint::Weak => message!("drawn-weak"),
        Joint::Strong(Basis::Cell(cell)) => message!("drawn-strong-cell", cell = *cell),
        &Joint::Strong(Basis::House(unit, digit)) => message!("drawn-strong-unit", unit, digit),
        &Joint::Strong(Basis::Set(cells) | Basis::SetAndCell(cells, _)) => {
            message!("drawn-strong-set", cells)
        }
        Joint::Strong(Basis::Rectangle(_)) => message!("drawn-strong"),
    }
}

/// What the chain does and is called. The guide teaches some chains under a simpler name.
fn result(position: &Position, step: &Step) -> Message {
    let (technique, result) = (step.technique.title(), &step.effects);
    let mut others: Vec<_> = example::readings(position, step).into_iter().collect();
    others.retain(|other| other.technique < step.technique && other.effects == step.effects);
    let others = others.iter().take(MOST_OTHER_NAMES).map(|other| other.technique.title());
    match others.collect::<Vec<_>>() {
        others if others.is_empty() => message!("drawn-result", technique, result),
        others => message!("drawn-result-also", technique, result, others = Value::list(others)),
    }
}
