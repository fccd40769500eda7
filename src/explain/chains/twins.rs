//! W-Wing and the remote pairs, told.

use super::narrator::{Narrator, house_of};
use crate::explain::sketch::{HouseRole, LinkRole, Role};
use crate::explain::words::{list, number};
use crate::grid::{CellSet, Digits};
use crate::step::chain::{Closure, Node};

/// Letters the twins A and B and draws the chain. Returns the linking digit and the other.
fn introduce(n: &mut Narrator) -> (Digits, Digits) {
    let ([first, last], w) = (n.chain.ends(), n.w);
    let (linked, removed) = (n.chain.links[0].to.digits(), first.digits());
    let (a, b, twins) = (n.letter(first), n.letter(last), first.cells() | last.cells());
    let paired = n.chain.closure == Closure::Paired;
    n.draw(
        &format!("places for {}", w.digits(if paired { linked | removed } else { linked })),
        "one side or the other is true",
        &if paired { "not both true".into() } else { format!("not both {linked}") },
    );
    if !paired {
        n.mark_ends(&format!("at least one of these is {removed}"));
    }
    n.t.role("wings", w.cells(twins));
    n.t.role("link-digit", linked);
    let digits = w.digits(linked | removed);
    (n.t.say(format!("{a} and {b} have the same two candidates, {digits}."))).cells(twins);
    (linked, removed)
}

pub(super) fn w_wing(n: &mut Narrator) {
    let (w, bridge) = (n.w, &n.chain.links[1]);
    let Some(house) = house_of(bridge) else {
        return;
    };
    let (linked, _) = introduce(n);
    let (c, d, name) = (n.letter(&bridge.from), n.letter(&bridge.to), w.house(house));
    let cells = bridge.from.cells() | bridge.to.cells();
    let legend = format!("the {} with only two places for {linked}", w.kind(house));
    n.t.house(HouseRole::Base, &legend, [house]);
    n.t.role("link", w.cells(cells));
    n.t.role("unit", &name);
    n.t.say(format!(
        "In {name}, {linked} can go in only two cells: {c}, which sees A, and {d}, which sees B."
    ))
    .houses([house])
    .cells(cells);
    n.both_cases();
    n.conclude_seeing_both("A and B");
}

pub(super) fn chute_remote_pair(n: &mut Narrator) {
    let (w, bridge, geometry) = (n.w, &n.chain.links[1], n.w.0);
    let Some(home) = house_of(bridge) else { return };
    let [first, last] = n.chain.ends();
    let (linked, removed) = introduce(n);
    let lines = [(first, &bridge.from), (last, &bridge.to)]
        .map(|(twin, arm)| geometry.houses_holding(twin.cells() | arm.cells()).next());
    let lines: Vec<_> = lines.into_iter().flatten().collect();
    let off_line = |cells, &line| cells - geometry.cells_of(line);
    let unseen = lines.iter().fold(geometry.cells_of(home), off_line);
    let (name, paired) = (w.house(home), n.chain.closure == Closure::Paired);
    let missing = w.digits_or(if paired { linked | removed } else { linked });
    n.t.house(HouseRole::Base, "the third box of the chute", [home]);
    n.t.outline(None, &format!("three cells with no {missing}"), unseen);
    n.t.role("box", &name);
    n.t.role("unseen", w.cells(unseen));
    n.t.say(format!(
        "A and B lie in {}, which both run through {name}. That box’s other three cells, {}, have no {missing}, as a digit or as a candidate.",
        w.houses(&lines),
        w.cells(unseen)
    ))
    .houses([home])
    .cells(unseen);
    if !paired {
        n.both_cases();
        return n.conclude_seeing_both("A and B");
    }
    if let Some(twin) = super::notation::twin(n.t.position, n.chain) {
        n.t.link(LinkRole::Strong, &twin.links[1].from.0, &twin.links[1].to.0);
        for [a, b] in twin.weak_links() {
            n.t.link(LinkRole::Weak, &a.0, &b.0);
        }
    }
    let twins = first.cells() | last.cells();
    for digit in linked | removed {
        let places = n.t.position.places_in(home, digit).candidates(digit);
        n.t.mark(Role::Pattern, "", places.clone());
        n.t.suppose(format!("Suppose A and B are both {digit}"));
        n.t.say(format!(
            "If A and B were both {digit}, {name} would have no place left for {digit}."
        ))
        .houses([home])
        .on(twins.candidates(digit))
        .off(places);
    }
    conclude_pair(n, "So A and B differ");
}

pub(super) fn remote_pair(n: &mut Narrator) {
    let (w, links) = (n.w, &n.chain.links);
    let Some([x, y]) = n.chain.digits().pair() else {
        return;
    };
    let cells: Vec<_> = links.iter().map(|link| link.from.cells()).collect();
    let names: Vec<_> = links.iter().map(|link| n.letter(&link.from)).collect();
    let all = cells.iter().fold(CellSet::EMPTY, |all, &cell| all | cell);
    n.draw(
        &format!("cells with only {x} and {y}"),
        "the cell is one or the other",
        "these cells see each other",
    );
    n.t.say(format!(
        "{} cells have only {x} and {y} as candidates: {}. Each sees the next, so neighbours must differ.",
        number(cells.len()),
        list(&names, "and")
    ))
    .cells(all);
    for digits in [[x, y], [y, x]] {
        let mut clauses = Vec::new();
        let (mut on, mut off) = (Vec::new(), Vec::new());
        for (index, &cell) in cells.iter().enumerate() {
            clauses.push(format!("{} is {}", n.names(cell, "and"), digits[index % 2]));
            on.extend(cell.candidates(digits[index % 2]));
            off.extend(cell.candidates(digits[(index + 1) % 2]));
        }
        n.t.suppose(format!("Suppose {}", clauses[0]));
        let rest = list(&clauses[1..], "and");
        (n.t.say(format!("If {}, then {rest}.", clauses[0]))).cells(all).on(on).off(off);
    }
    let last = n.names(cells[cells.len() - 1], "and");
    n.t.role("chain", w.cells(all));
    conclude_pair(n, &format!("Either way, the ends A and {last} differ"));
}

/// Concludes for two ends that hold the two digits between them.
fn conclude_pair(n: &mut Narrator, lead: &str) {
    let (ends, digits) = (n.chain.ends().map(Node::cells), n.chain.digits());
    let both = n.w.digits(digits);
    for digit in digits {
        for end in ends.map(|cell| Node::new(digit, cell)) {
            n.t.mark(Role::End, &format!("{both}, one in each"), end.0.iter().copied());
        }
    }
    // One line to a cell is enough, where it loses both digits.
    for cell in n.t.victims() {
        let lost = n.t.step.effects.eliminations.iter().find(|victim| victim.cell == cell);
        for (&victim, end) in lost.into_iter().flat_map(|victim| ends.map(|end| (victim, end))) {
            n.sight_line(&Node::new(victim.digit, end), victim);
        }
    }
    let text = format!(
        "{lead}: between them they hold {both}. A cell that sees both can be neither, so {}.",
        n.t.result()
    );
    let victims = n.t.victims();
    n.t.conclude(text).cells(ends[0] | ends[1] | victims);
}
