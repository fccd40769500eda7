//! Explains the M-, S-, L- and H-Wing, and the M-Ring.

use super::explainer::{ChainExplainer, Legends, link_cells, link_house};
use crate::explain::sketch::HouseRole;
use crate::grid::CellSet;
use crate::messages::{Message, Value, message};
use crate::step::Effects;
use crate::step::chain::{Closure, Node};

impl ChainExplainer<'_, '_> {
    pub(super) fn three_link_wing(&mut self) {
        self.introduce_links();
        let [first, last] = self.chain.ends();
        let ends = first.cells() | last.cells();
        if self.chain.closure == Closure::Continuous {
            let (last, digit) = (self.names(last.cells()), first.digits());
            self.out.say(message!("m-ring-closes", last, digit)).cells(ends);
            return self.continuous_loop();
        }
        self.mark_ends(message!("chain-legend-ends"));
        self.both_cases();
        if first.digits() == last.digits() {
            let (ends, digit, result) = (self.names(ends), first.digits(), self.out.effects());
            self.conclude_at_ends(message!("chain-same-ends", ends, digit, result));
        } else {
            self.conclude_each_end();
        }
    }

    /// Letters the cells, with a reason for each strong link, and draws the chain.
    fn introduce_links(&mut self) {
        let mut lettered = CellSet::EMPTY;
        for link in &self.chain.links {
            let from = self.name_once(&link.from, &mut lettered);
            let reason = match link_house(link) {
                Some(unit) => {
                    let (digit, to) = (link.from.digits(), self.name_once(&link.to, &mut lettered));
                    self.out.house(HouseRole::Base, message!("short-wing-legend-unit"), [unit]);
                    message!("two-links-first", unit, digit, from, to)
                }
                None => {
                    let digits = link.from.digits() | link.to.digits();
                    message!("short-wing-cell", cell = from, digits)
                }
            };
            self.out.say(reason).cells(link_cells(link)).houses(link_house(link));
        }
        self.out.role("units", Value::list(self.chain.links.iter().filter_map(link_house)));
        self.draw(Legends {
            nodes: message!("chain-legend-nodes", is_loop = self.chain.closure != Closure::Open),
            strong: message!("chain-legend-strong"),
            weak: message!("chain-legend-weak"),
        });
    }

    /// "A (r1c2)" when the cell is first met, and "A" after that.
    fn name_once(&mut self, node: &Node, lettered: &mut CellSet) -> Value {
        if lettered.intersects(node.cells()) {
            return self.names(node.cells());
        }
        *lettered |= node.cells();
        self.letter(node)
    }

    /// The ends differ in digit and see each other, so each loses the other's digit.
    fn conclude_each_end(&mut self) {
        let [first, last] = self.chain.ends();
        let (first_cells, first_digits) = self.cells_and_digits(first);
        let (last_cells, last_digits) = self.cells_and_digits(last);
        let either =
            message!("chain-either-end", first_cells, first_digits, last_cells, last_digits);
        self.out.stop_supposing();
        for (index, &victim) in self.out.effects().eliminations.iter().enumerate() {
            let is_at_first = first.cells().contains(victim.cell);
            let (near, far) = if is_at_first { (first, last) } else { (last, first) };
            let (cell, own) = self.cells_and_digits(near);
            let (other, digit) = self.cells_and_digits(far);
            let result = &Effects::eliminate([victim]);
            let reason = match index {
                0 => Message::sentences([
                    either.clone(),
                    message!("short-wing-end-loses", cell, own, other, digit, result),
                ]),
                _ => message!("short-wing-other-end-loses", cell, own, other, digit, result),
            };
            self.out.say(reason).cells(first.cells() | last.cells()).concludes([victim]);
        }
    }
}
