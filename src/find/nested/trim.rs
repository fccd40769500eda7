//! From a trial that has broken a rule to a proof with nothing to spare.

use super::trial::{Event, Trial};
use crate::find::board::Board;
use crate::find::candidates::{CandidateSet, Cells};
use crate::grid::{Candidate, Digits, House};
use crate::step::Truth;
use crate::step::nested::{Fact, Held, Move, Nested, Net};

/// A proof with more lemmas is past anyone's patience, and explains no more than brute force.
const MAX_LEMMAS: usize = 20;

/// Works back from a contradiction, keeping an event only if nothing else would do its work.
struct Needs {
    /// The candidates that earlier events must rule out.
    wanted: CandidateSet,
    /// Where the net's premise is in the trail. What comes before is taken as given.
    start: usize,
}

impl Needs {
    fn new(board: &Board, start: usize, broken: &Truth) -> Self {
        Self { wanted: broken.candidates(board.position()).into_iter().collect(), start }
    }

    /// Whether to keep this event of the trail, when every later one has been decided.
    fn keeps(&mut self, trial: &Trial, index: usize, is_pinned: bool) -> bool {
        let (event, before) = &trial.trail[index];
        // No later event struck a wanted candidate, so one that was live here was struck here.
        if !is_pinned && !self.wanted.intersects(&before.live) {
            return false;
        }
        self.wanted = self.wanted.minus(&trial.rules_out(*event));
        if let Event::Held(house, digits, cells) = *event
            && index > self.start
        {
            self.want_the_rest(trial.board, house, digits, cells);
        }
        true
    }

    fn want_the_rest(&mut self, board: &Board, house: Option<House>, digits: Digits, cells: Cells) {
        for digit in board.digits() {
            let rest = match (house, digits.contains(digit)) {
                (Some(house), true) => board.house(house) - cells,
                (None, false) => cells,
                (Some(_), false) | (None, true) => continue,
            };
            self.wanted.add(rest & board.places(digit), digit);
        }
    }
}

/// The events that an inner net needs, latest first. Its premise is the event at `start`.
pub(super) fn needed(trial: &Trial, start: usize, broken: &Truth) -> Vec<usize> {
    let mut needs = Needs::new(trial.board, start, broken);
    (0..trial.trail.len()).rev().filter(|&i| needs.keeps(trial, i, i == start)).collect()
}

/// Tries to do without each of a proof's `results` in turn, and keeps every way that is smaller.
pub(super) fn shorten<T>(
    mut best: T,
    size: impl Fn(&T) -> usize,
    results: impl Fn(&T) -> Vec<Candidate>,
    mut without: impl FnMut(CandidateSet) -> Option<T>,
) -> T {
    let (mut banned, mut tried) = (CandidateSet::default(), CandidateSet::default());
    while let Some(result) = results(&best).into_iter().rfind(|&result| !tried.contains(result)) {
        tried.insert(result);
        let mut stricter = banned;
        stricter.insert(result);
        if let Some(smaller) = without(stricter).filter(|other| size(other) < size(&best)) {
            (best, banned) = (smaller, stricter);
        }
    }
    best
}

/// The candidates that a net's moves place or deny.
pub(super) fn results(net: &Net, lemmas: &[Net]) -> Vec<Candidate> {
    let facts = net.moves.iter().map(|step| step.fact(lemmas).candidates());
    facts.filter(|candidates| candidates.len() == 1).flatten().collect()
}

/// The proof that the trial's first event breaks a rule. The trial is rewound on the way.
pub(super) fn proof(trial: &mut Trial, premise: Candidate, broken: Truth) -> Option<Nested> {
    let mut needs = Needs::new(trial.board, 0, &broken);
    let (mut lemmas, mut events) = (Vec::<Net>::new(), Vec::new());
    for index in (1..trial.trail.len()).rev() {
        let (event, _) = trial.trail[index];
        let is_borrowed = lemmas.iter().any(|lemma| lemma.conditions.contains(&fact(event)));
        let is_kept = needs.keeps(trial, index, is_borrowed);
        trial.rewind(index);
        if is_kept {
            events.push(event);
            match event {
                Event::Denied(_) if lemmas.len() == MAX_LEMMAS => return None,
                Event::Denied(candidate) => lemmas.push(shortest_lemma(trial, candidate)?),
                Event::Supposed(_) | Event::Held(..) => {}
            }
        }
    }
    lemmas.reverse();
    let moves = moves(events.into_iter().rev());
    Some(Nested { lemmas, main: Net { conditions: Vec::new(), premise, moves, broken } })
}

fn shortest_lemma(trial: &mut Trial, premise: Candidate) -> Option<Net> {
    let mut without = |banned| lemma(trial, premise, &banned);
    let first = without(CandidateSet::default())?;
    Some(shorten(first, Net::size, |net| results(net, &[]), without))
}

/// The inner net that refutes a candidate, where the trial stands.
fn lemma(trial: &mut Trial, premise: Candidate, banned: &CandidateSet) -> Option<Net> {
    let start = trial.trail.len();
    let net = trial.follow(Event::Supposed(premise), banned).err().map(|broken| {
        let kept = needed(trial, start, &broken);
        let (borrowed, own) = (kept.iter().rev().filter(|&&i| i < start), kept.iter().rev());
        Net {
            conditions: borrowed.map(|&i| fact(trial.trail[i].0)).collect(),
            premise,
            moves: moves(own.filter(|&&i| i > start).map(|&i| trial.trail[i].0)),
            broken,
        }
    });
    trial.rewind(start);
    net
}

fn fact(event: Event) -> Fact {
    match event {
        Event::Supposed(candidate) => Fact::Held(Held::single(candidate)),
        Event::Denied(candidate) => Fact::Not(candidate),
        Event::Held(_, digits, cells) => Fact::Held(Held { digits, cells: cells.resize() }),
    }
}

/// The events after a premise. Lemmas are numbered as they are used.
fn moves(events: impl Iterator<Item = Event>) -> Vec<Move> {
    let mut lemmas = 0..;
    let as_move = |event| match event {
        Event::Held(house, digits, cells) => {
            let held = Held { digits, cells: cells.resize() };
            Some(house.map_or(Move::Naked(held), |house| Move::Hidden(house, held)))
        }
        Event::Denied(_) => lemmas.next().map(Move::Lemma),
        Event::Supposed(_) => None,
    };
    events.filter_map(as_move).collect()
}
