//! What a reader's marks amount to. Removing all but one candidate of a cell is the same as
//! placing that one, and a placement removes whatever conflicts with it.

use crate::find::Aim;
use crate::grid::{Candidate, CellSet, Position};
use crate::step::Effects;

#[derive(Clone, Copy)]
pub(super) enum Mark {
    Placement(Candidate),
    Removal(Candidate),
}

impl Mark {
    pub(super) fn effects(self) -> Effects {
        match self {
            Self::Placement(candidate) => Effects::place(candidate),
            Self::Removal(candidate) => Effects::eliminate([candidate]),
        }
    }

    /// Asks for an instance that gives the mark outright, or removes the candidate by a placement.
    pub(super) fn aim(self, position: &Position) -> Aim {
        Aim::any_of(match self {
            Self::Placement(_) => self.effects(),
            Self::Removal(candidate) => Effects::new(rivals(candidate, position), vec![candidate]),
        })
    }

    /// Whether one instance's effects are enough for the mark.
    pub(super) fn is_given_by(self, effects: &Effects, position: &Position) -> bool {
        match self {
            Self::Placement(candidate) => placements(effects, position).contains(&candidate),
            Self::Removal(candidate) => effects.removes(candidate, position.geometry()),
        }
    }
}

pub(super) struct Marks<'a> {
    position: &'a Position,
    written: &'a Effects,
    /// Everything that the marks do to the board.
    held: Effects,
}

impl<'a> Marks<'a> {
    pub(super) fn new(written: &'a Effects, position: &'a Position) -> Self {
        let placed = placements(written, position);
        let mut removed = written.eliminations.clone();
        removed.extend(placed.iter().flat_map(|&candidate| rivals(candidate, position)));
        Self { position, written, held: Effects::new(placed, removed) }
    }

    pub(super) fn each(&self) -> Vec<Mark> {
        let placed = self.written.placements.iter().copied().map(Mark::Placement);
        placed.chain(self.written.eliminations.iter().copied().map(Mark::Removal)).collect()
    }

    /// The reader's placements in other cells that remove this candidate.
    pub(super) fn placements_seeing(&self, candidate: Candidate) -> Vec<Candidate> {
        let geometry = self.position.geometry();
        let sees = |&placed: &Candidate| {
            placed.cell != candidate.cell && geometry.conflict(placed, candidate)
        };
        self.held.placements.iter().copied().filter(sees).collect()
    }

    /// Asks for an instance that the marks hold whole, and that acts on a cell which is marked.
    pub(super) fn whole_instance(&self) -> Aim {
        let placed = self.held.placements.clone();
        let mut removed = self.written.eliminations.clone();
        removed.extend(placed.iter().flat_map(|&candidate| rest_of_cell(candidate, self.position)));
        Aim { wanted: Effects::new(placed, removed), within: Some(self.held.clone()) }
    }

    /// How many of these effects the marks leave out.
    pub(super) fn missing(&self, effects: &Effects) -> usize {
        let absent = |all: &[Candidate], held: &[Candidate]| {
            all.iter().filter(|candidate| !held.contains(candidate)).count()
        };
        absent(&effects.placements, &self.held.placements)
            + absent(&effects.eliminations, &self.held.eliminations)
    }

    /// Less for the effects of an instance that the reader more likely had in mind.
    pub(super) fn distance(&self, effects: &Effects) -> impl Ord + use<> {
        let marks = self.each().into_iter();
        let unexplained = marks.filter(|mark| !mark.is_given_by(effects, self.position)).count();
        let shares = |alike: fn(Candidate, Candidate) -> bool| {
            effects.candidates().any(|a| self.written.candidates().any(|b| alike(a, b)))
        };
        let (cell, digit) = (shares(|a, b| a.cell == b.cell), shares(|a, b| a.digit == b.digit));
        let missing = self.missing(effects);
        (unexplained, !cell, missing == 0, !digit, missing)
    }
}

/// The digits that these effects place, outright or by removing the rest of a cell.
fn placements(effects: &Effects, position: &Position) -> Vec<Candidate> {
    let thinned: CellSet = effects.eliminations.iter().map(|candidate| candidate.cell).collect();
    let is_left_alone = |candidate: &Candidate| {
        let is_removed = |other: &Candidate| effects.eliminations.contains(other);
        !is_removed(candidate) && rest_of_cell(*candidate, position).iter().all(is_removed)
    };
    let left = position.candidates_in(thinned).filter(is_left_alone);
    effects.placements.iter().copied().chain(left).collect()
}

pub(super) fn rest_of_cell(candidate: Candidate, position: &Position) -> Vec<Candidate> {
    let others = position.marks(candidate.cell).without(candidate.digit);
    others.iter().map(|digit| candidate.cell.with(digit)).collect()
}

/// The candidates that cannot be true together with this one.
fn rivals(candidate: Candidate, position: &Position) -> Vec<Candidate> {
    let peers = position.geometry().peers(candidate.cell) & position.places(candidate.digit);
    peers.candidates(candidate.digit).chain(rest_of_cell(candidate, position)).collect()
}
