//! Chains and loops of any length, told.

use super::narrator::Narrator;
use crate::catalogue::Technique;
use crate::explain::sketch::{HouseRole, LinkRole, Role};
use crate::explain::words::{list, number};
use crate::grid::{Candidate, CellSet};
use crate::step::Effects;
use crate::step::chain::{Basis, Closure, Node};

/// A loop with more victims than this shows their units, as sight lines would bury it.
const MOST_SIGHTED: usize = 2;

/// Draws the chain, says what kind it is, and introduces its groups, sets and rectangles.
fn introduce(n: &mut Narrator) {
    let (w, chain) = (n.w, n.chain);
    let noun = if chain.closure == Closure::Open { "chain" } else { "loop" };
    let mut groups = Vec::new();
    for link in &chain.links {
        match &link.basis {
            Basis::Set(cells) | Basis::SetAndCell(cells, _) => introduce_set(n, *cells),
            Basis::Rectangle(pattern) => {
                let (cells, extras) = (pattern.cells(), pattern.extras(n.t.position));
                n.t.outline_each("the rectangle", cells);
                n.t.role("rectangle", w.cells(cells));
                let text = format!(
                    "This step assumes that the puzzle has one solution. If {} held only {}, those digits could be swapped to give a second. So at least one extra candidate is true, out of {}.",
                    w.cells(cells),
                    w.digits(pattern.digits()),
                    n.candidates(&extras)
                );
                n.t.say(text).cells(cells);
            }
            _ => groups
                .extend([&link.from, &link.to].into_iter().filter(|node| node.cells().len() > 1)),
        }
    }
    groups.dedup();
    let all: CellSet = chain.nodes().flat_map(Node::cells).collect();
    let (count, digit) = (number(chain.links.len()), chain.digits());
    let text = match n.t.step.technique {
        Technique::XyChain => format!(
            "Each of the {count} cells of this chain has just two candidates, and shares one of them with the next cell, which it sees."
        ),
        Technique::XChain | Technique::XCycle if chain.links.len() > 1 => format!(
            "This {noun} follows the digit {digit} alone, through {count} units that each have only two places for it."
        ),
        Technique::GroupedXCycle => format!(
            "This loop follows the digit {digit} alone, through units in which its places fall into two parts."
        ),
        _ => format!(
            "This {noun} has {count} strong link{}. A strong link is an either/or: if one side is false, the other is true.",
            if chain.links.len() == 1 { "" } else { "s" }
        ),
    };
    n.t.say(text).cells(all);
    introduce_groups(n, &groups);
    n.draw(
        &format!("candidates in the {noun}"),
        "strong link: at least one side is true",
        "weak link: at most one side is true",
    );
    for link in chain.links.iter().filter(|link| matches!(link.basis, Basis::Rectangle(_))) {
        let extras = link.from.0.iter().chain(&link.to.0).copied();
        n.t.mark(Role::Extra, "the rectangle’s extra candidates", extras);
    }
}

fn introduce_set(n: &mut Narrator, cells: CellSet) {
    let Some(letter) = n.letter_set(cells) else {
        return;
    };
    let (w, digits) = (n.w, n.t.position.marks_in(cells));
    n.t.say(format!(
        "Set {letter} ({}) is almost locked: {} cells of {} with {} candidates, {}. If it loses one of them, it must use all the rest.",
        w.cells(cells),
        number(cells.len()),
        w.shared(cells),
        number(digits.len()),
        w.digits(digits)
    ))
    .cells(cells);
}

fn introduce_groups(n: &mut Narrator, groups: &[&Node]) {
    let mut names = Vec::new();
    for group in groups {
        let name = n.candidates(&group.0);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let text = match &names[..] {
        [] => return,
        [name] => format!("{name} act as a group: it does not matter which of them is true."),
        _ => format!(
            "Some candidates act as groups, in which it does not matter which one is true: {}.",
            names.join("; ")
        ),
    };
    n.t.role("groups", list(&names, "and"));
    let geometry = n.w.0;
    let houses = groups.iter().filter_map(|group| geometry.houses_holding(group.cells()).last());
    n.t.say(text).cells(groups.iter().flat_map(|group| group.cells())).houses(houses);
}

pub(super) fn open(n: &mut Narrator) {
    let [first, last] = n.chain.ends();
    introduce(n);
    n.mark_ends("the ends: at least one is true");
    n.both_cases();
    if first.digits() == last.digits() {
        let ends = n.names(first.cells() | last.cells(), "and");
        return n.conclude_seeing_both(&ends);
    }
    let (either, ends) = (
        format!("Either {}, or {}.", n.is_true(first), n.is_true(last)),
        first.cells() | last.cells(),
    );
    if ends.len() == 1 || first.is_group() || last.is_group() {
        let text =
            format!("{either} A candidate that both rule out cannot be true, so {}.", n.t.result());
        n.t.conclude(text).cells(ends);
        return;
    }
    n.t.stop_supposing();
    let mut lead = either;
    for &victim in &n.t.step.effects.eliminations {
        let (own, other) =
            if first.cells().contains(victim.cell) { (first, last) } else { (last, first) };
        let (cell, digit) = (n.w.cell(victim.cell), victim.digit);
        let text = format!(
            "{} {cell} is {} itself, or else sees the {digit} in {}, so {digit} is removed from {cell}.",
            std::mem::replace(&mut lead, "Likewise,".into()),
            own.digits(),
            n.w.cells(other.cells())
        );
        n.t.say(text).cells(ends).concludes([victim]);
    }
}

/// A chain that proves its first node: supposing it false makes it true, or leaves a deadly pattern.
pub(super) fn forced(n: &mut Narrator) {
    let [first, last] = n.chain.ends();
    introduce(n);
    n.mark_ends("must be true");
    n.follow_from_false("Suppose that");
    let lead = if last.0.is_empty() {
        "So the supposition was wrong"
    } else {
        "That contradicts the supposition"
    };
    let mut text = format!("{lead}, and {}.", n.is_true(first));
    if first.is_group() {
        text += &format!(" Whichever it is, {}.", n.t.result());
    }
    n.t.conclude(text).cells(first.cells());
}

/// A loop with two weak links at the victim: supposing it true makes it false.
pub(super) fn through(n: &mut Narrator, victim: Candidate) {
    let ([first, last], node) = (n.chain.ends(), Node::from(victim));
    introduce(n);
    n.t.link(LinkRole::Weak, &node.0, &first.0);
    n.t.link(LinkRole::Weak, &last.0, &node.0);
    let fact = n.is_true(&node);
    n.t.suppose(format!("Suppose {fact}"));
    (n.t.say(format!("Suppose that {fact}, and follow the loop round from there.")))
        .cells([victim.cell])
        .on([victim]);
    n.follow(&node, &n.chain.links);
    let (reason, house) = n.weak(last, &node);
    let text =
        format!("But then {reason}. The supposition contradicts itself, so {}.", n.t.result());
    n.t.conclude(text).houses(house).cells(last.cells().with(victim.cell));
}

pub(super) fn continuous(n: &mut Narrator) {
    let (chain, position) = (n.chain, n.t.position);
    let [first, last] = chain.ends();
    introduce(n);
    for link in &chain.links {
        n.t.mark(Role::Hollow, "true in the second case", link.from.0.iter().copied());
        n.t.mark(Role::Filled, "true in the first case", link.to.0.iter().copied());
    }
    n.follow_from_false("Suppose that");
    let (fact, other) = (n.is_true(first), n.is_false(last));
    n.t.suppose(format!("Suppose {fact}"));
    n.t.say(format!(
        "Suppose instead that {fact}. Then {other}, and the same links run backwards round the loop, with true and false exchanged."
    ))
    .on(chain.links.iter().flat_map(|link| link.from.0.clone()))
    .off(chain.links.iter().flat_map(|link| link.to.0.clone()));
    n.t.stop_supposing();
    let mut left = n.t.step.effects.eliminations.clone();
    let mut conclude = |n: &mut Narrator, [a, b]: [&Node; 2], why: String| {
        let mut victims = a.victims(b, position);
        victims.retain(|victim| left.contains(victim));
        left.retain(|victim| !victims.contains(victim));
        if victims.is_empty() {
            return;
        }
        let cells = victims.iter().fold(a.cells() | b.cells(), |all, c| all.with(c.cell));
        let house = n.w.0.houses_holding(cells).next().filter(|_| cells.len() > 1);
        if house.is_some() && n.t.step.effects.eliminations.len() > MOST_SIGHTED {
            n.t.house(HouseRole::Cover, "a unit that the loop clears", house);
        } else {
            for &victim in &victims {
                n.sight_line(a, victim);
                n.sight_line(b, victim);
            }
        }
        let result = n.w.effects(&Effects::eliminate(victims.iter().copied()));
        (n.t.say(format!("In both cases {why}, so {result}.")))
            .cells(a.cells() | b.cells())
            .houses(house)
            .concludes(victims);
    };
    for [a, b] in chain.weak_links() {
        let mut either = Node([&a.0[..], &b.0].concat());
        either.0.sort_unstable();
        conclude(n, [a, b], n.is_true(&either));
    }
    for link in &chain.links {
        let Some(cells) = link.set() else { continue };
        for node in link.locked(position) {
            let user = match (node.cells() - cells).first() {
                Some(cell) => format!("{} or {}", n.set_name(cells), n.w.cell(cell)),
                None => n.set_name(cells),
            };
            conclude(n, [&node, &node], format!("{user} must use its {}", node.digits()));
        }
    }
}
