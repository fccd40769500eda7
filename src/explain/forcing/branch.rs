//! One branch of a forcing chain or net, told inference by inference.

use super::super::ExplanationBuilder;
use super::super::sketch::{LinkRole, Role};
use super::super::words::{Words, list};
use crate::grid::{Candidate, Cell, CellSet, Geometry, Position};
use crate::step::Truth;
use crate::step::forcing::{Branch, Inference};

/// A larger proof is drawn without the candidates that it rules out on the way.
const MAX_DRAWN_IN_FULL: usize = 12;

pub(super) fn cells(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

/// "r1c2 is 5", "r1c2 is not 5".
pub(super) fn premise(w: Words, branch: &Branch) -> String {
    let not = if branch.holds { "" } else { "not " };
    format!("{} is {not}{}", w.cell(branch.premise.cell), branch.premise.digit)
}

/// "the 5 in r1c2", "the 5 in r1c2 or r1c3".
pub(super) fn fact(w: Words, members: &[Candidate]) -> String {
    format!("the {} in {}", members[0].digit, w.cells_or(cells(members)))
}

/// What each cause takes from an inference's truth. The latest cause is freshest in the reader's
/// mind, so it takes all that it can.
fn losses(
    position: &Position,
    branch: &Branch,
    inference: &Inference,
) -> Vec<(usize, Vec<Candidate>)> {
    let mut rest = inference.truth.candidates(position);
    rest.retain(|candidate| !inference.left.contains(candidate));
    let mut losses = Vec::new();
    for &cause in inference.causes.iter().rev() {
        let is_lost = |&mut c: &mut Candidate| branch.rules_out(cause, c, position.geometry());
        let lost: Vec<_> = rest.extract_if(.., is_lost).collect();
        if !lost.is_empty() {
            losses.push((cause, lost));
        }
    }
    losses
}

/// How many inferences end both branches alike, and rest only on the fact just before them.
fn shared_tail(branch: &Branch, other: &Branch) -> usize {
    let (ours, theirs) = (branch.inferences.len(), other.inferences.len());
    let is_shared = |&length: &usize| {
        let (a, b) = (ours - length, theirs - length);
        let mut pairs = branch.inferences[a..].iter().zip(&other.inferences[b..]);
        branch.fact(a) == other.fact(b)
            && branch.denies(a) == other.denies(b)
            && pairs.all(|(x, y)| {
                (&x.truth, &x.left) == (&y.truth, &y.left)
                    && y.causes.iter().all(|&cause| cause >= b)
            })
    };
    (2..=ours.min(theirs)).rev().find(is_shared).unwrap_or(0)
}

/// Tells the premise, which `opening` introduces, and each inference that no earlier case has.
pub(super) fn tell(t: &mut ExplanationBuilder, branch: &Branch, earlier: &[Branch], opening: &str) {
    let supposed = premise(t.words, branch);
    t.suppose(format!("Suppose {supposed}"));
    let reason = t.say(format!("{opening} {supposed}."));
    reason.cells([branch.premise.cell]);
    if branch.holds {
        reason.on([branch.premise]);
    } else {
        reason.off([branch.premise]);
    }
    let tails = earlier.iter().map(|other| (shared_tail(branch, other), other));
    let tail = tails.rev().max_by_key(|tail| tail.0).filter(|tail| tail.0 > 0);
    let own = branch.inferences.len() - tail.map_or(0, |tail| tail.0);
    let arrow = LinkRole::Implies(earlier.len() as u8);
    for inference in &branch.inferences[..own] {
        let losses = losses(t.position, branch, inference);
        draw(t, branch, inference, &losses, arrow);
        let (text, house) = match inference.truth {
            Truth::House(house, digit) => {
                let (w, left) = (t.words, cells(&inference.left));
                let name = w.house(house);
                let end = match left.len() {
                    0 => format!("That leaves {name} no place for {digit}, which is impossible."),
                    1 => format!("So the only place for {digit} in {name} is {}.", w.cells(left)),
                    _ => format!("So the {digit} of {name} is in {}.", w.cells_or(left)),
                };
                let why = house_losses(w, branch, &losses);
                (format!("{why}. {end}"), Some(house))
            }
            _ => (cell_sentence(t, branch, inference, &losses), None),
        };
        let causes = losses.iter().flat_map(|&(cause, _)| cells(branch.fact(cause)));
        let truth = cells(&inference.truth.candidates(t.position));
        let reason = t.say(text).houses(house).cells(causes).cells(truth);
        reason.off(losses.into_iter().flat_map(|(_, lost)| lost));
        reason.on(inference.left.iter().copied());
    }
    if let Some((_, other)) = tail {
        let (w, position, rest) = (t.words, t.position, &branch.inferences[own..]);
        let end = match &rest[rest.len() - 1].left[..] {
            [] => "the same contradiction".into(),
            left => fact(w, left),
        };
        let lost = rest.iter().flat_map(|inference| losses(position, branch, inference));
        t.say(format!("From here it runs as in the case where {}, to {end}.", premise(w, other)))
            .off(lost.flat_map(|(_, lost)| lost))
            .on(rest.iter().flat_map(|inference| inference.left.iter().copied()));
    }
}

fn house_losses(w: Words, branch: &Branch, losses: &[(usize, Vec<Candidate>)]) -> String {
    let clause = |(cause, lost): &(usize, Vec<Candidate>)| {
        let (members, places) = (branch.fact(*cause), w.cells(cells(lost)));
        if branch.denies(*cause) {
            premise(w, branch)
        } else if members[0].digit == lost[0].digit {
            let verb = if lost.len() == 1 { "sees" } else { "see" };
            format!("{places} {verb} {}", fact(w, members))
        } else {
            format!("{places} is taken by {}", members[0].digit)
        }
    };
    let clauses: Vec<_> = losses.iter().map(clause).collect();
    match clauses.split_last() {
        Some((last, rest @ [_, ..])) => format!("{}, and {last}", rest.join(", ")),
        _ => clauses.concat(),
    }
}

fn cell_sentence(
    t: &ExplanationBuilder,
    branch: &Branch,
    inference: &Inference,
    losses: &[(usize, Vec<Candidate>)],
) -> String {
    let w = t.words;
    let cell = cells(&inference.truth.candidates(t.position));
    let (mut clauses, mut seen) = (Vec::new(), Vec::new());
    for (cause, lost) in losses {
        let members = branch.fact(*cause);
        if branch.denies(*cause) {
            clauses.push(format!("is not {}", lost[0].digit));
        } else if cells(members) == cell {
            clauses.push(format!("is already {}", members[0].digit));
        } else {
            seen.push(fact(w, members));
        }
    }
    if !seen.is_empty() {
        clauses.push(format!("sees {}", list(&seen, "and")));
    }
    let (name, why) = (w.cells(cell), clauses.join(" and "));
    match inference.left.first() {
        Some(left) => format!("{name} {why}, so it must be {}.", left.digit),
        None => format!("{name} {why}. That leaves it no digit at all, which is impossible."),
    }
}

fn draw(
    t: &mut ExplanationBuilder,
    branch: &Branch,
    inference: &Inference,
    losses: &[(usize, Vec<Candidate>)],
    arrow: LinkRole,
) {
    let (left, geometry) = (&inference.left, t.words.0);
    let is_full = left.is_empty() || t.step.size() <= MAX_DRAWN_IN_FULL;
    for (cause, lost) in losses {
        let from = branch.fact(*cause);
        if is_full {
            t.mark(Role::Hollow, "ruled out on the way", lost.iter().copied());
        }
        // An arrow turns at one lost candidate, and only where it would otherwise cut a corner.
        let distance = |c: &&Candidate| {
            let apart = |axis: fn(&Geometry, Cell) -> usize| {
                axis(geometry, c.cell).abs_diff(axis(geometry, from[0].cell))
            };
            apart(Geometry::row) + apart(Geometry::column)
        };
        let is_straight = !left.is_empty() && cells(lost).intersects(cells(from) | cells(left));
        match lost.iter().min_by_key(distance) {
            Some(&turn) if is_full && !is_straight => {
                if !branch.denies(*cause) {
                    t.link(arrow, from, &[turn]);
                }
                if !left.is_empty() {
                    t.link(arrow, &[turn], left);
                }
            }
            _ => t.link(arrow, from, left),
        }
    }
}

/// `r1c2=5 -> r1c7=3; r1c2=5 & r1c7=3 -> r4c89=3`: a run of facts, each from the one before,
/// starts with its causes.
pub(super) fn notation(t: &ExplanationBuilder, branch: &Branch) -> String {
    let geometry = t.position.geometry();
    let code = |fact: usize| {
        let (members, sign) = (branch.fact(fact), if branch.denies(fact) { "<>" } else { "=" });
        format!("{}{sign}{}", geometry.cells_code(cells(members)), members[0].digit)
    };
    let mut text = code(0);
    for (latest, inference) in branch.inferences.iter().enumerate() {
        if inference.causes != [latest] {
            let causes: Vec<_> = inference.causes.iter().map(|&cause| code(cause)).collect();
            text += &format!("; {}", causes.join(" & "));
        }
        text += " -> ";
        text += &match (&inference.truth, inference.left.is_empty()) {
            (Truth::House(house, digit), true) => {
                format!("no {digit} in {}", geometry.house_code(*house))
            }
            (Truth::Cell(cell), true) => format!("{} empty", geometry.cell_name(*cell)),
            _ => code(latest + 1),
        };
    }
    text
}
