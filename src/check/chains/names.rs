//! What each name promises of a chain whose links hold.

use super::Checker;
use crate::catalogue::ChainTechnique as Name;
use crate::grid::{CellSet, Geometry, House, HouseKind};
use crate::step::chain::{Basis, Chain, Closure, Node, Strong};

pub(super) fn fits(checker: &Checker, name: Name, chain: &Chain) -> bool {
    let (geometry, links) = (checker.geometry, &chain.links[..]);
    let has_set = links.iter().any(|l| l.set().is_some());
    let has_rectangle = links.iter().any(|l| matches!(l.basis, Basis::Rectangle(_)));
    let has_group = chain.nodes().any(Node::is_group);
    let plain = !has_set && !has_rectangle && !has_group;
    let grouped = !has_set && !has_rectangle && has_group;
    let one_digit = chain.digits().len() == 1;
    let (open, paired) = (chain.closure == Closure::Open, chain.closure == Closure::Paired);
    let is_loop = !open && !paired;
    let cells = chain.nodes().flat_map(Node::cells).collect::<CellSet>();
    let turbot = plain && open && one_digit && links.len() == 2 && cells.len() == 4;
    let [first, last] = chain.ends();
    let bivalue = plain && links.iter().all(in_cell) && first.digits() == last.digits();
    let is_wing = |shapes: &[&str]| {
        plain && visits_each_cell_once(chain) && shapes.contains(&spelling(chain).as_str())
    };
    match name {
        Name::Skyscraper => turbot && is_skyscraper(geometry, links),
        Name::TwoStringKite => turbot && is_kite(geometry, links),
        Name::TurbotFish => turbot,
        Name::EmptyRectangle => open && one_digit && is_empty_rectangle(checker, links),
        Name::WWing => plain && open && joins_twins(geometry, chain),
        Name::MWing => (open || chain.closure == Closure::Continuous) && is_wing(&["ab bb aa"]),
        Name::SWing => open && is_wing(&["aa ab bb"]),
        Name::LWing => open && is_wing(&["aa aa bb", "aa bb aa", "aa bb bb", "aa bb cc"]),
        Name::HWing => open && is_wing(&["aa ab bc"]),
        Name::ChuteRemotePair => {
            !is_loop && joins_twins(geometry, chain) && is_chute(checker, chain)
        }
        Name::RemotePair => {
            let even = links.len() >= 4 && links.len() % 2 == 0 && cells.len() == links.len();
            bivalue && paired && even && chain.digits().len() == 2
        }
        Name::XChain => plain && open && one_digit,
        // Two such cells are a naked pair.
        Name::XyChain => bivalue && open && cells.len() > 2,
        Name::XCycle => plain && is_loop && one_digit,
        Name::GroupedXCycle => grouped && is_loop && one_digit,
        Name::NiceLoop => plain && is_loop,
        Name::GroupedNiceLoop => grouped && is_loop,
        Name::Aic => plain && open,
        Name::GroupedAic => grouped && open,
        Name::AlsAic => has_set && !has_rectangle && !paired,
        Name::UrAic => has_rectangle && !paired,
    }
}

/// The digits of each link, as letters in order of first use. A W-Wing is `ab bb ba`.
fn spelling(chain: &Chain) -> String {
    let mut seen = Vec::new();
    let mut letter = |node: &Node| {
        if !seen.contains(&node.digits()) {
            seen.push(node.digits());
        }
        let index = seen.iter().take_while(|&&digits| digits != node.digits()).count();
        char::from(b'a' + index as u8)
    };
    let links =
        chain.links.iter().map(|link| String::from_iter([&link.from, &link.to].map(&mut letter)));
    links.collect::<Vec<_>>().join(" ")
}

/// Whether the chain never comes back to a cell that it has left.
fn visits_each_cell_once(chain: &Chain) -> bool {
    let mut path: Vec<_> = chain.nodes().map(Node::cells).collect();
    path.dedup();
    path.iter().copied().flatten().collect::<CellSet>().len() == path.len()
}

fn in_cell(link: &Strong) -> bool {
    matches!(link.basis, Basis::Cell(_))
}

fn house_of(link: &Strong) -> Option<House> {
    match link.basis {
        Basis::House(house, _) => Some(house),
        _ => None,
    }
}

fn kind_of(geometry: &Geometry, link: &Strong) -> Option<HouseKind> {
    house_of(link).map(|house| geometry.kind(house))
}

fn across(kind: Option<HouseKind>) -> Option<HouseKind> {
    match kind? {
        HouseKind::Row => Some(HouseKind::Column),
        HouseKind::Column => Some(HouseKind::Row),
        _ => None,
    }
}

/// Whether a house of this kind holds all the cells.
fn aligned(geometry: &Geometry, kind: HouseKind, cells: CellSet) -> bool {
    (geometry.houses_holding(cells)).any(|house| geometry.kind(house) == kind)
}

fn is_skyscraper(geometry: &Geometry, links: &[Strong]) -> bool {
    let [a, b] = links else { return false };
    kind_of(geometry, a) == kind_of(geometry, b)
        && across(kind_of(geometry, a)).is_some_and(|kind| {
            aligned(geometry, kind, a.to.cells() | b.from.cells())
                && !aligned(geometry, kind, a.from.cells() | b.to.cells())
        })
}

fn is_kite(geometry: &Geometry, links: &[Strong]) -> bool {
    let [a, b] = links else { return false };
    across(kind_of(geometry, a)).is_some_and(|kind| kind_of(geometry, b) == Some(kind))
        && aligned(geometry, HouseKind::Box, a.to.cells() | b.from.cells())
}

/// A pair in a line, then a box whose places lie on one row and one column.
fn is_empty_rectangle(checker: &Checker, links: &[Strong]) -> bool {
    let ([pair, arms], geometry) = (links, checker.geometry) else {
        return false;
    };
    let victims = checker.step.effects.candidates().map(|c| c.cell).collect();
    let (Some(along), Some(other), Some(home)) =
        (kind_of(geometry, pair), across(kind_of(geometry, pair)), house_of(arms))
    else {
        return false;
    };
    geometry.kind(home) == HouseKind::Box
        && !pair.from.is_group()
        && !pair.to.is_group()
        && !(geometry.cells_of(home)).intersects(pair.from.cells() | pair.to.cells() | victims)
        && aligned(geometry, other, pair.to.cells() | arms.from.cells())
        && aligned(geometry, along, arms.to.cells() | victims)
}

/// Two cells with the same two candidates, out of each other's sight, and a link in a house.
fn joins_twins(geometry: &Geometry, chain: &Chain) -> bool {
    let [p, bridge, q] = &chain.links[..] else {
        return false;
    };
    in_cell(p)
        && in_cell(q)
        && house_of(bridge).is_some()
        && chain.digits().len() == 2
        && [&p.to, &bridge.from, &q.from].map(Node::digits) == [bridge.to.digits(); 3]
        && p.to != q.from
        && !p.to.excludes(&q.from, geometry)
}

/// The twins lie in two boxes and two lines of a chute, and the link is in its third box.
fn is_chute(checker: &Checker, chain: &Chain) -> bool {
    let ([p, bridge, q], geometry) = (&chain.links[..], checker.geometry) else {
        return false;
    };
    let (Some(home), twins) = (house_of(bridge), p.to.cells() | q.from.cells()) else {
        return false;
    };
    let in_lines = |kind| {
        let lines = twins.iter().flat_map(|cell| geometry.houses_of(cell));
        let lines = lines.filter(|&&line| geometry.kind(line) == kind);
        let cells: CellSet = lines.flat_map(|&line| geometry.cells_of(line)).collect();
        let within = |digit| checker.position.places_in(home, digit).is_subset(cells);
        aligned(geometry, kind, p.to.cells() | bridge.from.cells())
            && aligned(geometry, kind, q.from.cells() | bridge.to.cells())
            && (chain.closure == Closure::Open || chain.digits().iter().all(within))
    };
    geometry.kind(home) == HouseKind::Box
        && !geometry.cells_of(home).intersects(twins)
        && (in_lines(HouseKind::Row) || in_lines(HouseKind::Column))
}
