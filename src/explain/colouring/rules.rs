//! What follows from the colours, rule by rule.

use super::cluster::{ColouredCluster, colour_word};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{Key, LinkRole, Role};
use crate::grid::{Candidate, Cell, CellSet, cells_of};
use crate::messages::{Value, message};
use crate::step::Effects;
use crate::step::colouring::Rule;

/// Two candidates of one colour cannot both be true.
pub(super) fn clash(out: &mut ExplanationBuilder, cluster: &ColouredCluster, pair: [Candidate; 2]) {
    let ([a, b], cells, names) = (pair, cells_of(&pair), cluster.names(&pair));
    let false_colour = cluster.colour_of(a);
    out.link(LinkRole::Weak, &[a], &[b]);
    out.legend(Key::Link(LinkRole::Weak), message!("colouring-legend-clash"));
    out.role("clash", &names);
    suppose_true(out, cluster, false_colour);
    let colour = colour_word(false_colour);
    let (reason, house) = if a.cell == b.cell {
        (message!("colouring-clash-in-cell", a, b, colour), None)
    } else {
        let unit = out.words.shared(cells);
        let house = out.geometry().houses_holding(cells).next();
        (message!("colouring-clash-in-unit", names, colour, unit, digit = a.digit), house)
    };
    out.say(reason).cells(cells).houses(house).on(cluster.colours[false_colour].iter().copied());
    conclude_false(out, cluster, false_colour);
}

/// One colour would leave a cell with no candidate.
pub(super) fn emptied(
    out: &mut ExplanationBuilder,
    cluster: &ColouredCluster,
    cell: Cell,
    colour: usize,
) {
    let members = &cluster.colours[colour];
    let candidates: Vec<_> = out.position.candidates_in(CellSet::of(cell)).collect();
    let mut losses = Vec::new();
    for &candidate in &candidates {
        if let Some(source) = member_seeing(out, members, candidate) {
            out.link(LinkRole::Sight, &[source], &[candidate]);
            losses.push(message!("colouring-loss", source));
        }
    }
    out.mark(Role::Extra, message!("colouring-legend-emptied"), candidates.iter().copied());
    out.role("cell", cell);
    suppose_true(out, cluster, colour);
    out.say(message!("colouring-emptied", colour = cluster.colour_name(colour), cell, losses))
        .cells([cell])
        .on(members.iter().copied())
        .off(candidates);
    conclude_false(out, cluster, colour);
}

/// One of two colours is true, and each rules out every eliminated candidate.
pub(super) fn trap(
    out: &mut ExplanationBuilder,
    rule: &Rule,
    cases: [(&ColouredCluster, usize); 2],
) {
    let victims = &out.effects().eliminations;
    for (case, &(cluster, colour)) in cases.iter().enumerate() {
        let members = &cluster.colours[colour];
        let (other_cluster, other_colour) = cases[1 - case];
        let others = &other_cluster.colours[other_colour];
        // Each member that rules something out, and what it rules out.
        let mut sources: Vec<(Candidate, Vec<Candidate>)> = Vec::new();
        for &victim in victims {
            let uses_own_cell = *rule == Rule::BothInCell
                || *rule == Rule::SeesOne && member_seeing(out, others, victim).is_some();
            let in_cell = members.iter().copied().find(|c| uses_own_cell && c.cell == victim.cell);
            let Some(source) = in_cell.or_else(|| member_seeing(out, members, victim)) else {
                continue;
            };
            if source.cell != victim.cell {
                out.link(LinkRole::Sight, &[source], &[victim]);
            }
            match sources.iter_mut().find(|(known, _)| *known == source) {
                Some((_, lost)) => lost.push(victim),
                None => sources.push((source, vec![victim])),
            }
        }
        let clauses = Value::list(sources.iter().map(|(source, lost)| {
            message!("colouring-rules-out", source = *source, lost = cluster.names(lost))
        }));
        suppose_true(out, cluster, colour);
        let colour = cluster.colour_name(colour);
        let reason = match case {
            0 => message!("colouring-first-case", colour, clauses),
            _ => message!("colouring-second-case", colour, clauses),
        };
        out.say(reason)
            .cells(sources.iter().map(|(source, _)| source.cell))
            .cells(cells_of(victims))
            .on(members.iter().copied())
            .off(victims.iter().copied());
    }
    out.conclude(message!("colouring-either-way", result = out.effects())).cells(cells_of(victims));
}

/// A candidate of each cluster sees the other, so one of the two opposite colours is true.
pub(super) fn bridge(
    out: &mut ExplanationBuilder,
    [first, second]: [&ColouredCluster; 2],
    [a, b]: [Candidate; 2],
) {
    let (a_colour, b_colour, ends) = (first.colour_of(a), second.colour_of(b), cells_of(&[a, b]));
    out.link(LinkRole::Weak, &[a], &[b]);
    out.role("bridge", ends);
    let house = out.geometry().houses_holding(ends).next();
    let reason = message!(
        "colouring-bridge",
        a = first.name(a),
        b = second.name(b),
        unit = out.words.shared(ends),
        a_colour = first.colour_name(a_colour),
        b_colour = second.colour_name(b_colour),
    );
    out.say(reason).cells(ends).houses(house);
    trap(out, &Rule::SeesBoth, [(first, 1 - a_colour), (second, 1 - b_colour)]);
}

/// A colour of the first cluster sees both colours of the second.
pub(super) fn pincer(
    out: &mut ExplanationBuilder,
    [first, second]: [&ColouredCluster; 2],
    colour: usize,
) {
    let members = &first.colours[colour];
    suppose_true(out, first, colour);
    for (seen_colour, targets) in second.colours.iter().enumerate() {
        let contact =
            targets.iter().find_map(|&target| Some((member_seeing(out, members, target)?, target)));
        let Some((source, target)) = contact else {
            continue;
        };
        out.link(LinkRole::Weak, &[source], &[target]);
        let cells = cells_of(&[source, target]);
        let (from, to, unit) = (first.name(source), second.name(target), out.words.shared(cells));
        let reason = if seen_colour == 0 {
            let (colour, seen) = (first.colour_name(colour), second.colour_name(seen_colour));
            message!("colouring-pincer-solid", colour, from, to, unit, seen)
        } else {
            message!("colouring-pincer-hollow", from, to, unit)
        };
        out.say(reason).cells(cells).on(members.iter().copied()).off(targets.iter().copied());
    }
    conclude_false(out, first, colour);
}

/// One of `members` that has the same digit as `target` and sees it.
fn member_seeing(
    out: &ExplanationBuilder,
    members: &[Candidate],
    target: Candidate,
) -> Option<Candidate> {
    let geometry = out.geometry();
    members.iter().copied().find(|c| c.digit == target.digit && geometry.sees(c.cell, target.cell))
}

fn suppose_true(out: &mut ExplanationBuilder, cluster: &ColouredCluster, colour: usize) {
    out.suppose(message!("colouring-banner", colour = cluster.colour_name(colour)));
}

/// Concludes that a colour is false and, if the step places anything, that the other is true.
fn conclude_false(out: &mut ExplanationBuilder, cluster: &ColouredCluster, colour: usize) {
    let members = &cluster.colours[colour];
    out.role("false-colour", colour_word(colour));
    out.stop_supposing();
    let result = &Effects::eliminate(members.iter().copied());
    out.say(message!("colouring-false", colour = cluster.colour_name(colour), result))
        .cells(cells_of(members))
        .concludes(members.iter().copied());
    if !out.effects().placements.is_empty() {
        let others = &cluster.colours[1 - colour];
        let result = &Effects::new(others.clone(), Vec::new());
        out.conclude(message!("colouring-true", colour = cluster.colour_name(1 - colour), result))
            .cells(cells_of(others));
    }
}
