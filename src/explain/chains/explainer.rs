//! What the explanations of all chains share: names for cells and sets, and the drawing.

use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{Key, LinkRole, Role};
use crate::grid::{Candidate, Cell, CellSet, Digits, Geometry, House};
use crate::messages::{Message, Value, message};
use crate::step::chain::{Basis, Chain, Node, Strong};

pub(super) struct ChainExplainer<'e, 'a> {
    pub(super) out: &'e mut ExplanationBuilder<'a>,
    pub(super) geometry: &'a Geometry,
    pub(super) chain: &'e Chain,
    lettered_cells: Vec<(Cell, char)>,
    lettered_sets: Vec<(CellSet, char)>,
}

/// What the legend says of a chain's candidates and of its two kinds of link.
pub(super) struct Legends {
    pub(super) nodes: Message,
    pub(super) strong: Message,
    pub(super) weak: Message,
}

impl<'e, 'a> ChainExplainer<'e, 'a> {
    pub(super) fn new(out: &'e mut ExplanationBuilder<'a>, chain: &'e Chain) -> Self {
        let ([first, last], position) = (chain.ends(), out.position);
        out.role("start", first.cells());
        out.role("end", last.cells());
        out.role("ends", first.cells() | last.cells());
        out.role("length", message!("number-word", number = chain.links.len()));
        if let Some(digit) = out.step.digits(position).single() {
            out.one_digit(digit);
        }
        let geometry = position.geometry();
        Self { out, geometry, chain, lettered_cells: Vec::new(), lettered_sets: Vec::new() }
    }

    fn next_letter(&self) -> char {
        let used = self.lettered_cells.len() + self.lettered_sets.len();
        char::from(b'A' + (used % 26) as u8)
    }

    /// Letters the cells of a node, and returns "A (r1c2)". Later sentences use the letter alone.
    pub(super) fn letter(&mut self, node: &Node) -> Value {
        let mut names = Vec::new();
        for cell in node.cells() {
            let letter = self.next_letter();
            self.lettered_cells.push((cell, letter));
            names.push(self.out.letter_cell(letter, cell));
        }
        Value::list(names)
    }

    /// Outlines and letters a set. Returns `None` if it has a letter already.
    pub(super) fn letter_set(&mut self, cells: CellSet) -> Option<char> {
        if self.lettered_sets.iter().any(|&(known, _)| known == cells) {
            return None;
        }
        let letter = self.next_letter();
        self.lettered_sets.push((cells, letter));
        self.out.outline(Some(letter), message!("chain-legend-set"), cells);
        Some(letter)
    }

    pub(super) fn set_name(&self, cells: CellSet) -> Message {
        match self.lettered_sets.iter().find(|&&(known, _)| known == cells) {
            Some(&(_, letter)) => message!("chain-set", letter),
            None => message!("chain-set-unlettered"),
        }
    }

    /// A list of the cells, each by its letter if it has one. Letters come in their own order.
    pub(super) fn names(&self, cells: CellSet) -> Value {
        let lettered = self.lettered_cells.iter().filter(|&&(cell, _)| cells.contains(cell));
        let others = lettered.clone().fold(cells, |rest, &(cell, _)| rest.without(cell));
        let letters = lettered.map(|&(_, letter)| Value::from(letter));
        Value::list(letters.chain(others.iter().map(Value::from)))
    }

    /// The `cells` and `digits` arguments of a message that says a node is true or false.
    pub(super) fn cells_and_digits(&self, node: &Node) -> (Value, Digits) {
        (self.names(node.cells()), node.digits())
    }

    /// Marks the nodes and draws the links.
    pub(super) fn draw(&mut self, legends: Legends) {
        for link in &self.chain.links {
            self.out.mark(Role::Pattern, legends.nodes.clone(), link_candidates(link));
            if !link.to.0.is_empty() {
                self.out.link(LinkRole::Strong, &link.from.0, &link.to.0);
                self.out.legend(Key::Link(LinkRole::Strong), legends.strong.clone());
            }
        }
        for [a, b] in self.chain.weak_links() {
            self.out.link(LinkRole::Weak, &a.0, &b.0);
            self.out.legend(Key::Link(LinkRole::Weak), legends.weak.clone());
        }
    }

    /// Marks both ends, and draws their sight lines to the eliminations.
    pub(super) fn mark_ends(&mut self, legend: Message) {
        for end in self.chain.ends() {
            self.out.mark(Role::End, legend.clone(), end.0.iter().copied());
            for &victim in &self.out.step.effects.eliminations {
                self.sight_line(end, victim);
            }
        }
    }

    pub(super) fn sight_line(&mut self, node: &Node, victim: Candidate) {
        if node.excludes(&victim.into(), self.geometry) && !node.cells().contains(victim.cell) {
            self.out.link(LinkRole::Sight, &node.0, &[victim]);
        }
    }

    /// Concludes a chain whose ends have one digit, which every eliminated candidate sees.
    pub(super) fn conclude_at_ends(&mut self, conclusion: Message) {
        let [first, last] = self.chain.ends();
        let cells = first.cells() | last.cells() | self.out.victims();
        self.out.conclude(conclusion).cells(cells);
    }
}

pub(super) fn link_house(link: &Strong) -> Option<House> {
    match link.basis {
        Basis::House(house, _) => Some(house),
        Basis::Cell(_) | Basis::Set(_) | Basis::SetAndCell(..) | Basis::Rectangle(_) => None,
    }
}

pub(super) fn link_cells(link: &Strong) -> CellSet {
    link.from.cells() | link.to.cells()
}

pub(super) fn link_candidates(link: &Strong) -> impl Iterator<Item = Candidate> {
    link.from.0.iter().chain(&link.to.0).copied()
}

/// A list with an item for each digit: "the 7s in r1c2 and r1c3", "the 4 in r5c5".
pub(super) fn by_digit(candidates: &[Candidate]) -> Value {
    let digits: Digits = candidates.iter().map(|c| c.digit).collect();
    Value::list(digits.iter().map(|digit| {
        let same = candidates.iter().filter(|c| c.digit == digit);
        let cells: CellSet = same.map(|c| c.cell).collect();
        message!("chain-digit-in-cells", digit, cells)
    }))
}
