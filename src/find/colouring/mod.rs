//! Simple colouring, multi-colouring and 3D Medusa.

mod paint;
#[cfg(test)]
mod tests;

use super::{Board, Search, Sink};
use crate::catalogue::Technique;
use crate::grid::{Candidate, Digit};
use crate::step::colouring::{Colouring, Rule};
use crate::step::{Effects, Step};
use paint::{Cells, Painted, candidates, clusters};

/// Takes a cluster, the rule that applies to it, and the effects.
type Report<'a> = dyn FnMut(&Painted, Rule, Effects) + 'a;

pub(super) fn find(technique: Technique, board: &Board, sink: &mut Sink) -> Search {
    let mut steps: Vec<Step> = Vec::new();
    let report: &mut Report = &mut |painted, rule, effects| {
        if !effects.is_empty() {
            steps.push(Step::new(
                technique,
                Colouring { cluster: painted.cluster(board), rule },
                effects,
            ));
        }
    };
    if technique == Technique::Medusa {
        clusters(board, board.digits(), true)
            .iter()
            .for_each(|painted| medusa(board, painted, report));
    } else {
        let is_useful = |&digit: &Digit| !super::templates::targets(board, digit).is_empty();
        for digit in board.changes(technique).digits.iter().filter(is_useful) {
            let all = clusters(board, [digit], false);
            match technique {
                Technique::SimpleColouring => {
                    all.iter().for_each(|painted| simple(board, painted, report))
                }
                _ => multi(board, digit, &all, report),
            }
        }
    }
    steps.sort_by_key(Step::size);
    steps.into_iter().try_for_each(|step| sink.push(step))
}

/// Two candidates of this colour and one digit that see each other.
fn twice_in_unit(board: &Board, painted: &Painted, colour: usize) -> Option<Rule> {
    let (own, seen) = (&painted.colours[colour], &painted.seen[colour]);
    let first = candidates(|index| own[index] & seen[index]).next()?;
    let second = (own[first.digit.index()] & board.peers(first.cell)).first()?;
    Some(Rule::Clash([first, second.with(first.digit)]))
}

fn twice_in_cell(painted: &Painted, colour: usize) -> Option<Rule> {
    painted.members(colour).find_map(|first| {
        let second = painted
            .members(colour)
            .find(|other| other.cell == first.cell && other.digit > first.digit)?;
        Some(Rule::Clash([first, second]))
    })
}

/// An uncoloured cell whose every candidate sees this colour.
fn emptied(board: &Board, painted: &Painted, colour: usize) -> Option<Rule> {
    let spared = board.digits().iter().fold(Cells::EMPTY, |all, digit| {
        all | (board.places(digit) - painted.seen[colour][digit.index()])
    });
    let cell = (board.tally()[1] - spared - painted.cells(0) - painted.cells(1)).first()?;
    Some(Rule::Emptied { cell, colour })
}

/// Removes the uncoloured candidates among these.
fn uncoloured(board: &Board, painted: &Painted, layer: impl Fn(usize) -> Cells) -> Effects {
    Effects::eliminate(candidates(|index| {
        (layer(index) & board.places(Digit::from_index(index))) - painted.coloured(index)
    }))
}

fn sees_both(board: &Board, painted: &Painted) -> Effects {
    uncoloured(board, painted, |index| painted.seen[0][index] & painted.seen[1][index])
}

fn simple(board: &Board, painted: &Painted, report: &mut Report) {
    // A lone pair's victims are those of pointing or claiming.
    if painted.coloured(painted.start.digit.index()).len() < 3 {
        return;
    }
    for colour in 0..2 {
        if let Some(rule) = twice_in_unit(board, painted, colour) {
            report(painted, rule, Effects::eliminate(painted.members(colour)));
        }
    }
    report(painted, Rule::SeesBoth, sees_both(board, painted));
}

fn multi(board: &Board, digit: Digit, all: &[Painted], report: &mut Report) {
    let index = digit.index();
    for (i, first) in all.iter().enumerate() {
        for (j, second) in all.iter().enumerate().filter(|&(j, _)| j != i) {
            for colour in 0..2 {
                let own = first.colours[colour][index];
                let contacts = [0, 1].map(|theirs| (own & second.seen[theirs][index]).first());
                if let [Some(_), Some(_)] = contacts {
                    let rule = Rule::Pincer { second: second.cluster(board), colour };
                    report(first, rule, Effects::eliminate(own.candidates(digit)));
                }
                for theirs in (0..2).filter(|_| i < j) {
                    let seeing = first.seen[1 - colour][index] & second.seen[1 - theirs][index];
                    let victims = seeing - first.coloured(index) - second.coloured(index);
                    if !victims.is_empty()
                        && let Some(near) = contacts[theirs]
                        && let Some(far) =
                            (second.colours[theirs][index] & board.peers(near)).first()
                    {
                        let rule = Rule::Bridge {
                            second: second.cluster(board),
                            ends: [near.with(digit), far.with(digit)],
                        };
                        report(first, rule, Effects::eliminate(victims.candidates(digit)));
                    }
                }
            }
        }
    }
}

fn medusa(board: &Board, painted: &Painted, report: &mut Report) {
    // A cluster of one digit is simple colouring.
    if (0..9).filter(|&index| !painted.coloured(index).is_empty()).count() < 2 {
        return;
    }
    for colour in 0..2 {
        let rules = [
            twice_in_cell(painted, colour),
            twice_in_unit(board, painted, colour),
            emptied(board, painted, colour),
        ];
        for rule in rules.into_iter().flatten() {
            let members = |colour| -> Vec<Candidate> { painted.members(colour).collect() };
            report(painted, rule, Effects::new(members(1 - colour), members(colour)));
        }
    }
    let ([first, second], seen) = ([painted.cells(0), painted.cells(1)], &painted.seen);
    // Within two cells, these rules only repeat an intersection or a pair.
    if (first | second).len() > 2 {
        report(painted, Rule::BothInCell, uncoloured(board, painted, |_| first & second));
        report(painted, Rule::SeesBoth, sees_both(board, painted));
    }
    report(
        painted,
        Rule::SeesOne,
        uncoloured(board, painted, |index| (seen[0][index] & second) | (seen[1][index] & first)),
    );
}
