//! Explains the Skyscraper, Two-String Kite, Turbot Fish and Empty Rectangle.

use super::explainer::{ChainExplainer, Legends, link_cells, link_house};
use crate::explain::sketch::HouseRole;
use crate::grid::{CellSet, Digits, House, HouseKind};
use crate::messages::{Message, Value, message};

/// Two strong links, A = B and C = D, where B sees C.
struct TwoLinks {
    digit: Digits,
    houses: Vec<House>,
    /// B and C.
    inner: CellSet,
    /// A and D.
    ends: CellSet,
}

impl ChainExplainer<'_, '_> {
    pub(super) fn skyscraper(&mut self) {
        let TwoLinks { digit, houses, inner, ends } = self.introduce_two_links();
        self.draw_two_links(
            message!("skyscraper-legend-line", unit = houses[0], digit),
            message!("skyscraper-legend-base", digit),
            message!("skyscraper-legend-roof", digit),
        );
        let line = self.house_holding(inner, HouseKind::is_line);
        let unit = house_or_cage(line);
        self.out.role("base", inner);
        self.out.role("roof", ends);
        self.out.role("lines", houses);
        self.out.role("base-line", &unit);
        self.out.say(message!("skyscraper-base", unit, digit)).houses(line).cells(inner);
        self.both_cases();
        let result = self.out.effects();
        self.conclude_at_ends(message!("skyscraper-conclusion", digit, result));
    }

    pub(super) fn kite(&mut self) {
        let TwoLinks { digit, houses, inner, ends } = self.introduce_two_links();
        self.draw_two_links(
            message!("kite-legend-string", digit),
            message!("kite-legend-knot", digit),
            message!("kite-legend-tips", digit),
        );
        for house in houses {
            let role = match self.geometry.kind(house) {
                HouseKind::Row => "row",
                HouseKind::Column => "column",
                HouseKind::Box => "box",
                HouseKind::Diagonal => "diagonal",
            };
            self.out.role(role, house);
        }
        let knot_box = self.house_holding(inner, |kind| kind == HouseKind::Box);
        let unit = house_or_cage(knot_box);
        self.out.role("box", &unit);
        self.out.role("knot", inner);
        self.out.role("tips", ends);
        self.out.say(message!("kite-knot", unit, digit)).houses(knot_box).cells(inner);
        self.both_cases();
        let result = self.out.effects();
        self.conclude_at_ends(message!("kite-conclusion", digit, result));
    }

    pub(super) fn turbot_fish(&mut self) {
        let TwoLinks { digit, inner, .. } = self.introduce_two_links();
        self.draw_two_links(
            message!("turbot-legend-unit", digit),
            message!("turbot-legend-joint", digit),
            message!("turbot-legend-ends", digit),
        );
        let shared = self.geometry.houses_holding(inner).next();
        let unit = house_or_cage(shared);
        self.out.role("joint", inner);
        self.out.say(message!("turbot-joint", unit, digit)).houses(shared).cells(inner);
        self.both_cases();
        let result = self.out.effects();
        self.conclude_at_ends(message!("turbot-conclusion", digit, result));
    }

    pub(super) fn empty_rectangle(&mut self) {
        let (digit, geometry, victims) = (self.chain.digits(), self.geometry, self.out.victims());
        let (pair, cross) = (&self.chain.links[0], &self.chain.links[1]);
        let (Some(line), Some(block)) = (link_house(pair), link_house(cross)) else {
            return;
        };
        // The chain enters the box along one line of the cross, and leaves along the other.
        let way_in = self.house_holding(pair.to.cells() | cross.from.cells(), HouseKind::is_line);
        let way_out = self.house_holding(cross.to.cells() | victims, HouseKind::is_line);
        let (entry, exit) = (&house_or_cage(way_in), &house_or_cage(way_out));
        let (a, b) = (self.letter(&pair.from), self.letter(&pair.to));
        self.draw(Legends {
            nodes: message!("chain-legend-places", digits = digit),
            strong: message!("empty-rectangle-legend-strong", digit),
            weak: message!("chain-legend-not-both", digit),
        });
        self.mark_ends(message!("chain-legend-at-least-one", digit));
        let legend = message!("empty-rectangle-legend-unit", digit);
        self.out.house(HouseRole::Base, legend, [line, block]);
        let arms = way_in.into_iter().chain(way_out);
        let empty = arms.fold(geometry.cells_of(block), |rest, arm| rest - geometry.cells_of(arm));
        self.out.outline(None, message!("empty-rectangle-legend-empty", digit), empty);
        self.out.role("rectangle", empty);
        self.out.role("box", block);
        self.out.role("line", line);
        self.out.role("pair", link_cells(pair));
        self.out.role("cross", Value::list([entry, exit]));
        self.out
            .say(message!("empty-rectangle-cross", unit = block, digit, entry, exit))
            .houses([block])
            .cells(link_cells(cross));
        self.out
            .say(message!("empty-rectangle-pair", unit = line, digit, a, b, entry))
            .houses([line])
            .cells(link_cells(pair));
        self.both_cases();
        let (unit, result) = (block, self.out.effects());
        self.out
            .conclude(message!("empty-rectangle-conclusion", unit, digit, exit, victims, result))
            .houses(way_out)
            .cells(pair.from.cells() | cross.to.cells() | victims);
    }

    /// Letters the four cells, and says that each house has two places for the digit.
    fn introduce_two_links(&mut self) -> TwoLinks {
        let (links, digit) = (&self.chain.links, self.chain.digits());
        let houses: Vec<_> = links.iter().filter_map(link_house).collect();
        for (link, &unit) in links.iter().zip(&houses) {
            let (from, to) = (self.letter(&link.from), self.letter(&link.to));
            let reason = if unit == houses[0] {
                message!("two-links-first", unit, digit, from, to)
            } else {
                message!("two-links-second", unit, digit, from, to)
            };
            self.out.say(reason).houses([unit]).cells(link_cells(link));
        }
        self.out.role("units", &houses[..]);
        TwoLinks {
            digit,
            houses,
            inner: links[0].to.cells() | links[1].from.cells(),
            ends: links[0].from.cells() | links[1].to.cells(),
        }
    }

    /// The arguments are the legends for the two houses, for B and C, and for A and D.
    fn draw_two_links(&mut self, houses: Message, inner: Message, ends: Message) {
        let digit = self.chain.digits();
        self.out.house(HouseRole::Base, houses, self.chain.links.iter().filter_map(link_house));
        self.draw(Legends {
            nodes: inner,
            strong: message!("two-links-legend-strong", digit),
            weak: message!("chain-legend-not-both", digit),
        });
        self.mark_ends(ends);
    }

    /// A house that holds these cells, of a preferred kind if there is one.
    fn house_holding(&self, cells: CellSet, prefer: impl Fn(HouseKind) -> bool) -> Option<House> {
        self.geometry.houses_holding(cells).min_by_key(|&house| !prefer(self.geometry.kind(house)))
    }
}

/// Cells that see each other without sharing a house are in one cage.
fn house_or_cage(house: Option<House>) -> Value {
    house.map_or_else(|| message!("unit-a-cage").into(), Value::House)
}
