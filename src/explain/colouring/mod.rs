//! Simple colouring, multi-colouring and 3D Medusa, told.

mod cluster;

use super::ExplanationBuilder;
use super::sketch::{Key, LinkRole, Role};
use super::words::list;
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet};
use crate::step::Effects;
use crate::step::colouring::{Colouring, Rule};
use cluster::{NAMES, Told, Which, cells};

pub(super) fn tell(t: &mut ExplanationBuilder, pattern: &Colouring) {
    let is_medusa = t.step.technique == Technique::Medusa;
    if !is_medusa {
        t.one_digit(pattern.cluster.start.digit);
    }
    t.role("rule", rule_name(&pattern.rule, is_medusa));
    if let Some(second) = pattern.second() {
        let both =
            [Told::new(t, &pattern.cluster, Which::First), Told::new(t, second, Which::Second)];
        t.notation(format!("{} {}", both[0].code(t), both[1].code(t)));
        match pattern.rule {
            Rule::Bridge { ends, .. } => bridge(t, &both, ends),
            Rule::Pincer { colour, .. } => pincer(t, &both, colour),
            _ => {}
        }
        return;
    }
    let told = Told::new(t, &pattern.cluster, Which::Only);
    t.notation(told.code(t));
    match pattern.rule {
        Rule::Clash(pair) => clash(t, &told, pair),
        Rule::Emptied { cell, colour } => emptied(t, &told, cell, colour),
        _ => trap(t, &pattern.rule, [(&told, 0), (&told, 1)]),
    }
}

fn rule_name(rule: &Rule, is_medusa: bool) -> &'static str {
    match rule {
        Rule::Clash(_) if !is_medusa => "colour wrap",
        Rule::SeesBoth if !is_medusa => "colour trap",
        Rule::Clash([a, b]) if a.cell == b.cell => "rule 1",
        Rule::Clash(_) => "rule 2",
        Rule::BothInCell => "rule 3",
        Rule::SeesBoth => "rule 4",
        Rule::SeesOne => "rule 5",
        Rule::Emptied { .. } => "rule 6",
        Rule::Bridge { .. } => "type 1",
        Rule::Pincer { .. } => "type 2",
    }
}

/// "row 4": what makes two candidates of one digit exclude each other.
fn shared(t: &ExplanationBuilder, a: Candidate, b: Candidate) -> String {
    t.words.shared(CellSet::of(a.cell).with(b.cell))
}

/// One of `members` that has the same digit as `target` and sees it.
fn seen_by(t: &ExplanationBuilder, members: &[Candidate], target: Candidate) -> Option<Candidate> {
    let geometry = t.position.geometry();
    members.iter().copied().find(|c| c.digit == target.digit && geometry.sees(c.cell, target.cell))
}

fn suppose_true(t: &mut ExplanationBuilder, told: &Told, colour: usize) {
    t.suppose(format!("Suppose {} is true", told.colour_name(colour)));
}

/// Concludes that a colour is false.
fn falls(t: &mut ExplanationBuilder, told: &Told, colour: usize) {
    let (members, name) = (&told.colours[colour], told.colour_name(colour));
    t.role("false-colour", NAMES[colour]);
    t.stop_supposing();
    let removed = t.words.effects(&Effects::eliminate(members.iter().copied()));
    t.say(format!("so {name} is false, all of it: {removed}."))
        .cells(cells(members))
        .concludes(members.iter().copied());
    if !t.step.effects.placements.is_empty() {
        let rest = &told.colours[1 - colour];
        let placed = t.words.effects(&Effects::new(rest.clone(), Vec::new()));
        t.conclude(format!("that makes {} true: {placed}.", told.colour_name(1 - colour)))
            .cells(cells(rest));
    }
}

fn clash(t: &mut ExplanationBuilder, told: &Told, [a, b]: [Candidate; 2]) {
    let (w, colour) = (t.words, told.colour_of(a));
    let (name, pair) = (NAMES[colour], cells(&[a, b]));
    t.link(LinkRole::Weak, &[a], &[b]);
    t.legend(Key::Link(LinkRole::Weak), "one colour, but they cannot both be true");
    t.role("clash", told.names(t, &[a, b]));
    suppose_true(t, told, colour);
    let (text, house) = if a.cell == b.cell {
        (
            format!(
                "the {} and the {} in {} are both {name}. If that colour were true, the cell would hold two digits.",
                a.digit,
                b.digit,
                w.cell(a.cell)
            ),
            None,
        )
    } else {
        (
            format!(
                "{} are both {name}. If that colour were true, {} would have two {}s.",
                told.names(t, &[a, b]),
                shared(t, a, b),
                a.digit
            ),
            t.position.geometry().houses_holding(pair).next(),
        )
    };
    t.say(text).cells(pair).houses(house).on(told.colours[colour].iter().copied());
    falls(t, told, colour);
}

fn emptied(t: &mut ExplanationBuilder, told: &Told, cell: Cell, colour: usize) {
    let (w, members) = (t.words, &told.colours[colour]);
    let doomed: Vec<_> = t.position.candidates_in(CellSet::of(cell)).collect();
    let mut clauses = Vec::new();
    for &candidate in &doomed {
        if let Some(source) = seen_by(t, members, candidate) {
            t.link(LinkRole::Sight, &[source], &[candidate]);
            clauses.push(format!("its {} to {}", candidate.digit, w.cell(source.cell)));
        }
    }
    t.mark(Role::Extra, "the cell that one colour would empty", doomed.iter().copied());
    t.role("cell", w.cell(cell));
    suppose_true(t, told, colour);
    t.say(format!(
        "if {} were true, {} would lose {}, and have no candidate left.",
        told.colour_name(colour),
        w.cell(cell),
        list(&clauses, "and")
    ))
    .cells([cell])
    .on(members.iter().copied())
    .off(doomed);
    falls(t, told, colour);
}

/// One of two colours is true, and each rules out every victim.
fn trap(t: &mut ExplanationBuilder, rule: &Rule, cases: [(&Told, usize); 2]) {
    let victims = &t.step.effects.eliminations;
    for (case, &(told, colour)) in cases.iter().enumerate() {
        let members = &told.colours[colour];
        let mut groups: Vec<(Candidate, Vec<Candidate>)> = Vec::new();
        for &victim in victims {
            let beside = members.iter().copied().find(|c| c.cell == victim.cell);
            let (other, opposite) = cases[1 - case];
            let is_in_cell = match rule {
                Rule::BothInCell => true,
                Rule::SeesOne => seen_by(t, &other.colours[opposite], victim).is_some(),
                _ => false,
            };
            let Some(source) = beside.filter(|_| is_in_cell).or(seen_by(t, members, victim)) else {
                continue;
            };
            if source.cell != victim.cell {
                t.link(LinkRole::Sight, &[source], &[victim]);
            }
            match groups.iter_mut().find(|group| group.0 == source) {
                Some(group) => group.1.push(victim),
                None => groups.push((source, vec![victim])),
            }
        }
        let clause = |(source, lost): &(Candidate, Vec<Candidate>)| {
            format!(
                "{} is {}, which rules out {}",
                t.words.cell(source.cell),
                source.digit,
                told.names(t, lost)
            )
        };
        let clauses: Vec<_> = groups.iter().map(clause).collect();
        suppose_true(t, told, colour);
        t.say(format!(
            "if {}{} is true, {}.",
            ["", "instead "][case],
            told.colour_name(colour),
            clauses.join("; and ")
        ))
        .cells(groups.iter().map(|group| group.0.cell))
        .cells(cells(victims))
        .on(members.iter().copied())
        .off(victims.iter().copied());
    }
    t.conclude(format!("one of these two colours is true, so either way {}.", t.result()))
        .cells(cells(victims));
}

fn bridge(t: &mut ExplanationBuilder, [first, second]: &[Told; 2], [near, far]: [Candidate; 2]) {
    let (ours, theirs, ends) = (first.colour_of(near), second.colour_of(far), cells(&[near, far]));
    t.link(LinkRole::Weak, &[near], &[far]);
    t.role("bridge", t.words.cells(ends));
    let house = t.position.geometry().houses_holding(ends).next();
    t.say(format!(
        "{} and {} share {}, so {} and {} cannot both be true. At least one of their opposites must be.",
        first.name(t, near),
        second.name(t, far),
        shared(t, near, far),
        first.colour_name(ours),
        second.colour_name(theirs),
    ))
    .cells(ends)
    .houses(house);
    trap(t, &Rule::SeesBoth, [(first, 1 - ours), (second, 1 - theirs)]);
}

fn pincer(t: &mut ExplanationBuilder, [first, second]: &[Told; 2], colour: usize) {
    let members = &first.colours[colour];
    suppose_true(t, first, colour);
    for (theirs, targets) in second.colours.iter().enumerate() {
        let contact =
            targets.iter().find_map(|&target| Some((seen_by(t, members, target)?, target)));
        let Some((source, target)) = contact else {
            continue;
        };
        t.link(LinkRole::Weak, &[source], &[target]);
        let (from, to, unit) =
            (first.name(t, source), second.name(t, target), shared(t, source, target));
        let text = match theirs {
            0 => format!(
                "if {} were true, {from} would rule out {to} in {unit}, and with it {}.",
                first.colour_name(colour),
                second.colour_name(0)
            ),
            _ => format!(
                "{from} would also rule out {to} in {unit}, and with it the hollow colour. But one of that cluster’s colours has to be true."
            ),
        };
        t.say(text)
            .cells([source.cell, target.cell])
            .on(members.iter().copied())
            .off(targets.iter().copied());
    }
    falls(t, first, colour);
}
