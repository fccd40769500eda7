//! Simple colouring, multi-colouring and 3D Medusa.

mod paint;
#[cfg(test)]
mod tests;

use super::{Board, Flow, Sink};
use crate::catalogue::ColouringTechnique as Name;
use crate::grid::{Candidate, Digit};
use crate::step::colouring::{Colouring, Rule};
use crate::step::{Effects, Step};
use paint::{Cells, Coloured, candidates, clusters};

/// Takes a cluster, the rule that applies to it, and the effects.
type Report<'a> = dyn FnMut(&Coloured, Rule, Effects) + 'a;

pub(super) fn find(name: Name, board: &Board, sink: &mut Sink) -> Flow {
    let technique = name.into();
    let mut steps: Vec<Step> = Vec::new();
    let report: &mut Report = &mut |cluster, rule, effects| {
        if !effects.is_empty() {
            steps.push(Step::new(
                technique,
                Colouring { cluster: cluster.with_links(board), rule },
                effects,
            ));
        }
    };
    let digits = || super::templates::promising_digits(technique, board);
    match name {
        Name::SimpleColouring => {
            for cluster in digits().iter().flat_map(|digit| clusters(board, [digit], false)) {
                simple(board, &cluster, report);
            }
        }
        Name::MultiColouring => {
            for digit in digits() {
                multi(board, digit, &clusters(board, [digit], false), report);
            }
        }
        Name::Medusa => {
            for cluster in clusters(board, board.digits(), true) {
                medusa(board, &cluster, report);
            }
        }
    }
    steps.sort_by_key(Step::size);
    steps.into_iter().try_for_each(|step| sink.push(step))
}

/// Two candidates of this colour and one digit that see each other.
fn twice_in_unit(board: &Board, cluster: &Coloured, colour: usize) -> Option<Rule> {
    let (own, seen) = (&cluster.colours[colour], &cluster.seen[colour]);
    let first = candidates(|index| own[index] & seen[index]).next()?;
    let second = (own[first.digit.index()] & board.peers(first.cell)).first()?;
    Some(Rule::Clash([first, second.with(first.digit)]))
}

fn twice_in_cell(cluster: &Coloured, colour: usize) -> Option<Rule> {
    cluster.members(colour).find_map(|first| {
        let second = cluster
            .members(colour)
            .find(|other| other.cell == first.cell && other.digit > first.digit)?;
        Some(Rule::Clash([first, second]))
    })
}

/// An uncoloured cell whose every candidate sees this colour.
fn emptied(board: &Board, cluster: &Coloured, colour: usize) -> Option<Rule> {
    let spared = board.digits().iter().fold(Cells::EMPTY, |all, digit| {
        all | (board.places(digit) - cluster.seen[colour][digit.index()])
    });
    let cell = (board.tally()[1] - spared - cluster.cells(0) - cluster.cells(1)).first()?;
    Some(Rule::Emptied { cell, colour })
}

/// Removes the uncoloured candidates among these.
fn uncoloured(board: &Board, cluster: &Coloured, layer: impl Fn(usize) -> Cells) -> Effects {
    Effects::eliminate(candidates(|index| {
        (layer(index) & board.places(Digit::from_index(index))) - cluster.coloured(index)
    }))
}

fn sees_both(board: &Board, cluster: &Coloured) -> Effects {
    uncoloured(board, cluster, |index| cluster.seen[0][index] & cluster.seen[1][index])
}

fn simple(board: &Board, cluster: &Coloured, report: &mut Report) {
    // A lone pair's victims are those of pointing or claiming.
    if cluster.coloured(cluster.start.digit.index()).len() < 3 {
        return;
    }
    for colour in 0..2 {
        if let Some(rule) = twice_in_unit(board, cluster, colour) {
            report(cluster, rule, Effects::eliminate(cluster.members(colour)));
        }
    }
    report(cluster, Rule::SeesBoth, sees_both(board, cluster));
}

fn multi(board: &Board, digit: Digit, all: &[Coloured], report: &mut Report) {
    let index = digit.index();
    for (i, first) in all.iter().enumerate() {
        for (j, second) in all.iter().enumerate().filter(|&(j, _)| j != i) {
            for colour in 0..2 {
                let own = first.colours[colour][index];
                let contacts = [0, 1].map(|theirs| (own & second.seen[theirs][index]).first());
                if let [Some(_), Some(_)] = contacts {
                    let rule = Rule::Pincer { second: second.with_links(board), colour };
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
                            second: second.with_links(board),
                            ends: [near.with(digit), far.with(digit)],
                        };
                        report(first, rule, Effects::eliminate(victims.candidates(digit)));
                    }
                }
            }
        }
    }
}

fn medusa(board: &Board, cluster: &Coloured, report: &mut Report) {
    // A cluster of one digit is simple colouring.
    if (0..9).filter(|&index| !cluster.coloured(index).is_empty()).count() < 2 {
        return;
    }
    for colour in 0..2 {
        let rules = [
            twice_in_cell(cluster, colour),
            twice_in_unit(board, cluster, colour),
            emptied(board, cluster, colour),
        ];
        for rule in rules.into_iter().flatten() {
            let members = |colour| -> Vec<Candidate> { cluster.members(colour).collect() };
            report(cluster, rule, Effects::new(members(1 - colour), members(colour)));
        }
    }
    let ([first, second], seen) = ([cluster.cells(0), cluster.cells(1)], &cluster.seen);
    // Within two cells, these rules only repeat an intersection or a pair.
    if (first | second).len() > 2 {
        report(cluster, Rule::BothInCell, uncoloured(board, cluster, |_| first & second));
        report(cluster, Rule::SeesBoth, sees_both(board, cluster));
    }
    report(
        cluster,
        Rule::SeesOne,
        uncoloured(board, cluster, |index| (seen[0][index] & second) | (seen[1][index] & first)),
    );
}
