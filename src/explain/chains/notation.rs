//! Writes a chain in Eureka notation, which `eureka` reads back.

use crate::grid::{CellSet, Position};
use crate::step::Forbidden;
use crate::step::chain::{Basis, Chain, Closure, Node};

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

pub(super) fn write(position: &Position, chain: &Chain) -> String {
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
            _ => out.node("=", &link.to),
        }
    }
    match chain.closure {
        Closure::Through(victim) => out.node("-", &victim.into()),
        Closure::Continuous => out.raw("-", "Loop"),
        _ => {}
    }
    out.raw("", "");
    out.text
}
