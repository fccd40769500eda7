//! Skyscraper, Two-String Kite, Turbot Fish and Empty Rectangle, told.

use super::narrator::{Narrator, house_of};
use crate::explain::sketch::HouseRole;
use crate::grid::{CellSet, Digits, House, HouseKind};
use crate::step::chain::Strong;

/// Two strong links, A = B and C = D, where B sees C.
struct Turbot {
    digit: Digits,
    houses: Vec<House>,
    inner: CellSet,
    tips: CellSet,
}

impl Turbot {
    /// Letters the four cells and says that each house has two places for the digit.
    fn introduce(n: &mut Narrator, legend: &str) -> Self {
        let (w, links) = (n.w, &n.chain.links);
        let (digit, houses) = (n.chain.digits(), links.iter().filter_map(house_of));
        let houses: Vec<_> = houses.collect();
        for (link, &house) in links.iter().zip(&houses) {
            let (name, from, to) = (w.house(house), n.letter(&link.from), n.letter(&link.to));
            let text = if house == houses[0] {
                format!("In {name}, {digit} can go in only two cells: {from} and {to}.")
            } else {
                format!("{name} also has just two places for {digit}: {from} and {to}.")
            };
            n.t.say(text).houses([house]).cells(cells_of(link));
        }
        n.t.house(HouseRole::Base, legend, houses.iter().copied());
        n.t.role("units", w.houses(&houses));
        Self {
            digit,
            houses,
            inner: links[0].to.cells() | links[1].from.cells(),
            tips: links[0].from.cells() | links[1].to.cells(),
        }
    }

    fn draw(&self, n: &mut Narrator, inner: &str, tips: &str) {
        let digit = self.digit;
        let (strong, weak) = (format!("one of these two is {digit}"), format!("not both {digit}"));
        n.draw(&format!("{inner}: at most one is {digit}"), &strong, &weak);
        n.mark_ends(&format!("{tips}: at least one is {digit}"));
    }
}

fn cells_of(link: &Strong) -> CellSet {
    link.from.cells() | link.to.cells()
}

/// The house that holds these cells, of the kind wanted if there is one.
fn holder(n: &Narrator, cells: CellSet, wanted: impl Fn(HouseKind) -> bool) -> Option<House> {
    let geometry = n.w.0;
    (geometry.houses_holding(cells)).min_by_key(|&house| !wanted(geometry.kind(house)))
}

fn name(n: &Narrator, house: Option<House>) -> String {
    house.map_or("a cage".into(), |house| n.w.house(house))
}

pub(super) fn skyscraper(n: &mut Narrator) {
    let w = n.w;
    let kind = house_of(&n.chain.links[0]).map_or("line", |house| w.kind(house));
    let legend = format!("a {kind} with only two places for {}", n.chain.digits());
    let shape = Turbot::introduce(n, &legend);
    let Turbot { digit, inner, tips, .. } = shape;
    shape.draw(n, "the base", "the roof");
    let line = holder(n, inner, HouseKind::is_line);
    let line_name = name(n, line);
    n.t.role("base", w.cells(inner));
    n.t.role("roof", w.cells(tips));
    n.t.role("lines", w.houses(&shape.houses));
    n.t.role("base-line", &line_name);
    n.t.say(format!(
        "B and C, the base, are both in {line_name}, so they cannot both be {digit}. The other two cells, A and D, are the roof."
    ))
    .houses(line)
    .cells(inner);
    n.both_cases();
    n.conclude_seeing_both("the roof cells A and D");
}

pub(super) fn kite(n: &mut Narrator) {
    let w = n.w;
    let legend = format!("a string: only two places for {}", n.chain.digits());
    let shape = Turbot::introduce(n, &legend);
    let Turbot { digit, inner, tips, .. } = shape;
    shape.draw(n, "the knot", "the tips");
    let home = holder(n, inner, |kind| kind == HouseKind::Box);
    let home_name = name(n, home);
    for &house in &shape.houses {
        n.t.role(w.kind(house), w.house(house));
    }
    n.t.role("box", &home_name);
    n.t.role("knot", w.cells(inner));
    n.t.role("tips", w.cells(tips));
    n.t.say(format!(
        "These two strings are tied together in {home_name}, where B and C cannot both be {digit}. Their loose tips are A and D."
    ))
    .houses(home)
    .cells(inner);
    n.both_cases();
    n.conclude_seeing_both("the tips A and D");
}

pub(super) fn turbot(n: &mut Narrator) {
    let legend = format!("a unit with only two places for {}", n.chain.digits());
    let shape = Turbot::introduce(n, &legend);
    shape.draw(n, "the joint", "the ends");
    let shared = holder(n, shape.inner, |_| true);
    let shared_name = name(n, shared);
    n.t.role("joint", n.w.cells(shape.inner));
    n.t.say(format!(
        "B and C share {shared_name}, so they cannot both be {}. That joins the two pairs into a chain from A to D.",
        shape.digit
    ))
    .houses(shared)
    .cells(shape.inner);
    n.both_cases();
    n.conclude_seeing_both("the ends A and D");
}

pub(super) fn empty_rectangle(n: &mut Narrator) {
    let (w, digit) = (n.w, n.chain.digits());
    let (pair, arms) = (&n.chain.links[0], &n.chain.links[1]);
    let (line, home) = (house_of(pair), house_of(arms));
    let victims = n.t.victims();
    let entry = holder(n, pair.to.cells() | arms.from.cells(), HouseKind::is_line);
    let exit = holder(n, arms.to.cells() | victims, HouseKind::is_line);
    let [line_name, home_name, entry_name, exit_name] =
        [line, home, entry, exit].map(|h| name(n, h));
    let (far, near) = (n.letter(&pair.from), n.letter(&pair.to));
    n.draw(
        &format!("places for {digit}"),
        &format!("one side or the other has the {digit}"),
        &format!("not both {digit}"),
    );
    n.mark_ends(&format!("at least one of these is {digit}"));
    let legend = format!("a unit whose places for {digit} are all marked");
    n.t.house(HouseRole::Base, &legend, line.into_iter().chain(home));
    let cells = |house: Option<House>| house.map_or(CellSet::EMPTY, |house| w.0.cells_of(house));
    let empty = cells(home) - cells(entry) - cells(exit);
    n.t.outline(None, &format!("the empty rectangle: no {digit} here"), empty);
    n.t.role("rectangle", w.cells(empty));
    n.t.role("box", &home_name);
    n.t.role("line", &line_name);
    n.t.role("pair", w.cells(cells_of(pair)));
    n.t.role("cross", format!("{entry_name} and {exit_name}"));
    n.t.say(format!(
        "In {home_name}, every place for {digit} lies on a cross made by {entry_name} and {exit_name}. The four cells off the cross, with no {digit}, are the empty rectangle."
    ))
    .houses(home)
    .cells(cells_of(arms));
    n.t.say(format!(
        "In {line_name}, {digit} can go in only two cells: {far} and {near}. B is in {entry_name}, in line with one arm of the cross."
    ))
    .houses(line)
    .cells(cells_of(pair));
    n.both_cases();
    let text = format!(
        "Either A is {digit}, or {home_name} has its {digit} in {exit_name}. {} sees that {digit} in both cases, so {}.",
        w.cells(victims),
        n.t.result()
    );
    (n.t.conclude(text)).houses(exit).cells(pair.from.cells() | arms.to.cells() | victims);
}
