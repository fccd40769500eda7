//! Explains the chains whose end cells have the same two candidates: W-Wing and the remote pairs.

use super::explainer::{ChainExplainer, Legends, link_cells, link_house};
use super::notation::with_digits_swapped;
use crate::explain::sketch::{HouseRole, LinkRole, Role};
use crate::grid::{CellSet, Digits, House};
use crate::messages::{Message, Value, message};
use crate::step::chain::{Closure, Node};

impl ChainExplainer<'_, '_> {
    pub(super) fn w_wing(&mut self) {
        let bridge = &self.chain.links[1];
        let Some(unit) = link_house(bridge) else { return };
        let digit = self.introduce_wings();
        let (c, d) = (self.letter(&bridge.from), self.letter(&bridge.to));
        self.out.house(HouseRole::Base, message!("w-wing-legend-unit", unit, digit), [unit]);
        self.out.role("link", link_cells(bridge));
        self.out.role("unit", unit);
        self.out
            .say(message!("w-wing-link", unit, digit, c, d))
            .houses([unit])
            .cells(link_cells(bridge));
        self.conclude_one_wing();
    }

    pub(super) fn chute_remote_pair(&mut self) {
        let (bridge, geometry) = (&self.chain.links[1], self.geometry);
        let Some(unit) = link_house(bridge) else { return };
        let [first, last] = self.chain.ends();
        let digits = self.introduce_wings();
        let lines: Vec<_> = [(first, &bridge.from), (last, &bridge.to)]
            .into_iter()
            .filter_map(|(wing, arm)| geometry.houses_holding(wing.cells() | arm.cells()).next())
            .collect();
        let off_line = |cells, &line| cells - geometry.cells_of(line);
        let unseen = lines.iter().fold(geometry.cells_of(unit), off_line);
        self.out.house(HouseRole::Base, message!("chute-pair-legend-box"), [unit]);
        self.out.outline(None, message!("chute-pair-legend-unseen", digits), unseen);
        self.out.role("box", unit);
        self.out.role("unseen", unseen);
        self.out
            .say(message!("chute-pair-box", lines, unit, cells = unseen, digits))
            .houses([unit])
            .cells(unseen);
        if self.chain.closure == Closure::Paired {
            self.show_wings_differ(unit);
        } else {
            self.conclude_one_wing();
        }
    }

    /// For a chute whose third box, `unit`, lacks both digits in the cells that neither wing sees.
    fn show_wings_differ(&mut self, unit: House) {
        let (position, digits) = (self.out.position, self.chain.digits());
        if let Some(swapped) = with_digits_swapped(position, self.chain) {
            self.out.link(LinkRole::Strong, &swapped.links[1].from.0, &swapped.links[1].to.0);
            for [a, b] in swapped.weak_links() {
                self.out.link(LinkRole::Weak, &a.0, &b.0);
            }
        }
        let [first, last] = self.chain.ends();
        for digit in digits {
            let places = position.places_in(unit, digit).candidates(digit);
            self.out.mark(Role::Pattern, message!("chain-legend-places", digits), places.clone());
            self.out.suppose(message!("chute-pair-banner", digit));
            self.out
                .say(message!("chute-pair-both", digit, unit))
                .houses([unit])
                .on((first.cells() | last.cells()).candidates(digit))
                .off(places);
        }
        let result = self.out.effects();
        self.conclude_ends_differ(message!("chute-pair-conclusion", digits, result));
    }

    pub(super) fn remote_pair(&mut self) {
        let (links, digits) = (&self.chain.links, self.chain.digits());
        let Some([x, y]) = digits.pair() else { return };
        let path: Vec<_> = links.iter().map(|link| link.from.cells()).collect();
        let all: CellSet = path.iter().copied().flatten().collect();
        let lettered = Value::list(links.iter().map(|link| self.letter(&link.from)));
        self.draw(Legends {
            nodes: message!("remote-pair-legend-cells", digits),
            strong: message!("remote-pair-legend-strong"),
            weak: message!("remote-pair-legend-weak"),
        });
        self.out.say(message!("remote-pair-cells", cells = lettered, digits)).cells(all);
        for alternating in [[x, y], [y, x]] {
            let (mut on, mut off, mut rest) = (Vec::new(), Vec::new(), Vec::new());
            for (index, &cell) in path.iter().enumerate() {
                let (digit, other) = (alternating[index % 2], alternating[(index + 1) % 2]);
                on.extend(cell.candidates(digit));
                off.extend(cell.candidates(other));
                if index > 0 {
                    rest.push(message!("remote-pair-cell-is", cell = self.names(cell), digit));
                }
            }
            let (cell, digit) = (&self.names(path[0]), alternating[0]);
            self.out.suppose(message!("remote-pair-banner", cell, digit));
            self.out
                .say(message!("remote-pair-case", cell, digit, rest))
                .cells(all)
                .on(on)
                .off(off);
        }
        let (last, result) = (self.names(path[path.len() - 1]), self.out.effects());
        self.out.role("chain", all);
        self.conclude_ends_differ(message!("remote-pair-conclusion", last, digits, result));
    }

    /// Letters the end cells A and B, and draws the chain. Returns the digits that link them.
    fn introduce_wings(&mut self) -> Digits {
        let [first, last] = self.chain.ends();
        let (linking, removed) = (self.chain.links[0].to.digits(), first.digits());
        let (digits, wings) = (linking | removed, first.cells() | last.cells());
        let (a, b) = (self.letter(first), self.letter(last));
        let is_paired = self.chain.closure == Closure::Paired;
        let (linked, weak) = if is_paired {
            (digits, message!("pair-legend-weak"))
        } else {
            (linking, message!("chain-legend-not-both", digit = linking))
        };
        self.draw(Legends {
            nodes: message!("chain-legend-places", digits = linked),
            strong: message!("pair-legend-strong"),
            weak,
        });
        if !is_paired {
            self.mark_ends(message!("chain-legend-at-least-one", digit = removed));
        }
        self.out.role("wings", wings);
        self.out.role("link-digit", linking);
        self.out.say(message!("pair-wings", a, b, digits)).cells(wings);
        linked
    }

    /// Shows that A or B has the digit that is removed.
    fn conclude_one_wing(&mut self) {
        self.both_cases();
        let (digit, result) = (self.chain.ends()[0].digits(), self.out.effects());
        self.conclude_at_ends(message!("pair-conclusion", digit, result));
    }

    /// Concludes for two ends that hold the two digits between them.
    fn conclude_ends_differ(&mut self, conclusion: Message) {
        let (ends, digits) = (self.chain.ends().map(Node::cells), self.chain.digits());
        let legend = message!("pair-legend-ends", digits);
        for digit in digits {
            for end in ends {
                self.out.mark(Role::End, legend.clone(), end.candidates(digit));
            }
        }
        // One line from each end is enough, even to a cell that loses both digits.
        let eliminations = &self.out.step.effects.eliminations;
        for cell in self.out.victims() {
            if let Some(&victim) = eliminations.iter().find(|victim| victim.cell == cell) {
                for end in ends {
                    self.sight_line(&Node::new(victim.digit, end), victim);
                }
            }
        }
        self.conclude_at_ends(conclusion);
    }
}
