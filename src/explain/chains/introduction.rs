//! Introduces a chain or loop of any length, with its groups, sets and rectangles.

use super::explainer::{ChainExplainer, Legends, by_digit, link_candidates};
use crate::explain::sketch::Role;
use crate::grid::CellSet;
use crate::messages::{Value, message};
use crate::step::Forbidden;
use crate::step::chain::{Basis, Closure, Node};

/// What the chain is said to be made of.
#[derive(Clone, Copy)]
pub(super) enum Introduction {
    BivalueCells,
    OneDigit,
    OneDigitInGroups,
    StrongLinks,
}

impl ChainExplainer<'_, '_> {
    /// Says what the chain is made of, and draws it.
    pub(super) fn introduce(&mut self, introduction: Introduction) {
        let chain = self.chain;
        let mut groups = Vec::new();
        for link in &chain.links {
            match &link.basis {
                Basis::Set(cells) | Basis::SetAndCell(cells, _) => self.introduce_set(*cells),
                Basis::Rectangle(pattern) => self.introduce_rectangle(pattern),
                Basis::Cell(_) | Basis::House(..) => {
                    let nodes = [&link.from, &link.to].into_iter();
                    groups.extend(nodes.filter(|node| node.cells().len() > 1));
                }
            }
        }
        let (length, digit) = (chain.links.len(), chain.digits());
        let is_loop = chain.closure != Closure::Open;
        let summary = match introduction {
            Introduction::BivalueCells => message!("chain-of-bivalue-cells", length),
            Introduction::OneDigit if length > 1 => {
                message!("chain-of-one-digit", is_loop, digit, length)
            }
            Introduction::OneDigitInGroups => message!("chain-of-one-digit-in-groups", digit),
            Introduction::OneDigit | Introduction::StrongLinks => {
                message!("chain-of-strong-links", is_loop, length)
            }
        };
        self.out.say(summary).cells(chain.nodes().flat_map(Node::cells));
        groups.dedup();
        self.introduce_groups(&groups);
        self.draw(Legends {
            nodes: message!("chain-legend-nodes", is_loop),
            strong: message!("chain-legend-strong"),
            weak: message!("chain-legend-weak"),
        });
        for link in chain.links.iter().filter(|link| matches!(link.basis, Basis::Rectangle(_))) {
            self.out.mark(Role::Extra, message!("chain-legend-extras"), link_candidates(link));
        }
    }

    fn introduce_set(&mut self, cells: CellSet) {
        let Some(letter) = self.letter_set(cells) else {
            return;
        };
        let (digits, unit) = (self.out.position.marks_in(cells), self.out.words.shared(cells));
        self.out.say(message!("chain-almost-locked", letter, cells, unit, digits)).cells(cells);
    }

    fn introduce_rectangle(&mut self, pattern: &Forbidden) {
        let (cells, digits) = (pattern.cells(), pattern.digits());
        let extras = by_digit(&pattern.extras(self.out.position));
        self.out.outline_each(message!("chain-legend-rectangle"), cells);
        self.out.role("rectangle", cells);
        self.out.say(message!("chain-rectangle", cells, digits, extras)).cells(cells);
    }

    fn introduce_groups(&mut self, groups: &[&Node]) {
        let mut names = Vec::new();
        for name in groups.iter().map(|group| by_digit(&group.0)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        if names.is_empty() {
            return;
        }
        let (names, geometry) = (Value::List(names), self.geometry);
        self.out.role("groups", &names);
        self.out
            .say(message!("chain-groups", groups = names))
            .cells(groups.iter().flat_map(|group| group.cells()))
            .houses(
                groups.iter().filter_map(|group| geometry.houses_holding(group.cells()).last()),
            );
    }
}
