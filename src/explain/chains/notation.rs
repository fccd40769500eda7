//! Writes a chain in Eureka notation, which `eureka` reads back.

use crate::grid::{CellSet, Position};
use crate::messages::{Words, message};
use crate::step::chain::{Basis, Chain, Closure, Node};
use crate::step::{Effects, Forbidden};

/// Gathers nodes, sharing one pair of brackets among neighbours in the same cell.
struct Writer<'a> {
    position: &'a Position,
    text: String,
    /// The contents of the brackets not yet closed, and their cells.
    pending: Option<(String, CellSet)>,
}

impl Writer<'_> {
    fn code(&self, cells: CellSet) -> String {
        self.position.geometry().cells_code(cells)
    }

    fn rectangle(&self, pattern: &Forbidden) -> String {
        format!("({})UR:{}", pattern.digits(), self.code(pattern.cells()))
    }

    /// Closes any open brackets, then writes `sign` and `text`.
    fn raw(&mut self, sign: &str, text: &str) {
        if let Some((digits, cells)) = self.pending.take() {
            self.text += &format!("({digits}){}", self.code(cells));
        }
        if !self.text.is_empty() && !sign.is_empty() {
            self.text += &format!(" {sign} ");
        }
        self.text += text;
    }

    fn node(&mut self, sign: &str, node: &Node) {
        match &mut self.pending {
            Some((digits, cells))
                if sign.len() == 1 && cells.len() == 1 && *cells == node.cells() =>
            {
                *digits += &format!("{sign}{}", node.digits());
            }
            _ => {
                self.raw(sign, "");
                self.pending = Some((node.digits().to_string(), node.cells()));
            }
        }
    }
}

pub(super) fn write(words: Words<'_>, position: &Position, chain: &Chain) -> String {
    let mut out = Writer { position, text: String::new(), pending: None };
    if let Closure::Through(victim) = chain.closure {
        out.node("-", &victim.into());
    }
    for link in &chain.links {
        if let Basis::Set(cells) = link.basis {
            // The digits that link onwards are outermost.
            let (from, to) = (link.from.digits(), link.to.digits());
            let rest = position.marks_in(cells) - from - to;
            out.raw("-", &format!("({from}={rest}{to})ALS:{}", out.code(cells)));
            continue;
        }
        out.node("-", &link.from);
        match &link.basis {
            Basis::Rectangle(pattern) if link.to.0.is_empty() => {
                out.raw("=", &out.rectangle(pattern));
            }
            Basis::Rectangle(pattern) => {
                out.node(&format!("=[{}]=", out.rectangle(pattern)), &link.to);
            }
            Basis::SetAndCell(cells, _) => {
                out.node(&format!("=[ALS:{}]=", out.code(*cells)), &link.to);
            }
            Basis::Cell(_) | Basis::House(..) | Basis::Set(_) => out.node("=", &link.to),
        }
    }
    match chain.closure {
        Closure::Through(victim) => out.node("-", &victim.into()),
        Closure::Continuous => out.raw("-", &words.text(message!("notation-loop"))),
        Closure::Open | Closure::Paired | Closure::Meeting => {}
    }
    out.raw("", "");
    out.text
}

/// A paired chain with its two digits exchanged. `None` if a chute's box then lacks one side of its
/// link.
pub(super) fn with_digits_swapped(position: &Position, chain: &Chain) -> Option<Chain> {
    let (geometry, digits) = (position.geometry(), chain.digits());
    let mut swapped = chain.clone();
    for link in &mut swapped.links {
        for (node, end) in [&mut link.from, &mut link.to].into_iter().zip(chain.ends()) {
            let digit = (digits - node.digits()).first()?;
            let cells = match link.basis {
                Basis::House(house, _) => {
                    position.places_in(house, digit) & geometry.peers(end.cells().first()?)
                }
                _ => node.cells(),
            };
            *node = Node::new(digit, cells);
        }
    }
    let is_whole = swapped.nodes().all(|node| !node.0.is_empty());
    is_whole.then_some(swapped)
}

/// A chain proves one digit, so a paired chain is written once for each digit that it removes.
pub(super) fn write_paired(
    words: Words<'_>,
    position: &Position,
    chain: &Chain,
    effects: &Effects,
) -> String {
    let geometry = position.geometry();
    let Some(swapped) = with_digits_swapped(position, chain) else {
        let [first, last] = chain.ends();
        let ends = geometry.cells_code(first.cells() | last.cells());
        return format!("CRP={ends}{{{}}} => {}", chain.digits(), effects.code(geometry));
    };
    let statement = |chain: &Chain| {
        let digits = chain.ends()[0].digits();
        let own = Effects::eliminate(effects.candidates().filter(|c| digits.contains(c.digit)));
        (!own.is_empty())
            .then(|| format!("{} => {}", write(words, position, chain), own.code(geometry)))
    };
    [chain, &swapped].into_iter().filter_map(statement).collect::<Vec<_>>().join("; ")
}
