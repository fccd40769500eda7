//! A chain that a reader draws node by node. Its links alternate, from a strong one.

use super::links;
use crate::grid::{Geometry, Position};
use crate::messages::{Message, Value, message};
use crate::notation::Term;
use crate::step::chain::{Basis, Node};

/// How a node joins the chain before it.
pub(crate) enum Joint {
    Start,
    Strong(Basis),
    Weak,
}

/// Checks the last of these nodes and the link that leads to it, or says in a sentence why not.
pub(crate) fn joint(position: &Position, nodes: &[Node]) -> Result<Joint, Message> {
    let Some((node, before)) = nodes.split_last() else { return Ok(Joint::Start) };
    if let Some(&candidate) = node.0.iter().find(|&&candidate| !position.has(candidate)) {
        return Err(message!("drawn-not-a-candidate", candidate));
    }
    if node.digits().len() != 1 || position.geometry().houses_holding(node.cells()).next().is_none()
    {
        return Err(message!("drawn-not-a-group"));
    }
    let Some((previous, earlier)) = before.split_last() else { return Ok(Joint::Start) };
    if earlier.first() == Some(previous) {
        return Err(message!("drawn-loop-is-closed"));
    }
    if before[1..].contains(node) || previous == node || earlier.len() == 1 && earlier[0] == *node {
        return Err(message!("drawn-repeated", node = named(node)));
    }
    if before.len() % 2 == 0 {
        let weak = links::weak(position, previous, node);
        return weak.map(|()| Joint::Weak).map_err(|why| message!("drawn-not-weak", why));
    }
    match links::strong(position, &term(previous), &term(node)) {
        Ok(mut ways) if !ways.is_empty() => Ok(Joint::Strong(ways.swap_remove(0).basis)),
        Err(why) if previous.digits() == node.digits() || previous.cells() == node.cells() => {
            Err(message!("drawn-not-strong", why))
        }
        // Whoever joins these has hardly ever meant an almost locked set.
        Ok(_) | Err(_) => Err(message!("drawn-unrelated")),
    }
}

/// The nodes in Eureka notation.
pub(crate) fn written(nodes: &[Node], geometry: &Geometry) -> String {
    let mut text = String::new();
    for (index, node) in nodes.iter().enumerate() {
        if index > 0 {
            text += if index % 2 == 1 { " = " } else { " - " };
        }
        text += &term(node).text(geometry);
    }
    text
}

/// A node as a message's argument.
pub(crate) fn named(node: &Node) -> Value {
    node.single().map_or_else(|| node.0.clone().into(), Value::from)
}

fn term(node: &Node) -> Term {
    Term { digits: node.digits().iter().collect(), cells: node.cells(), is_rectangle: false }
}
