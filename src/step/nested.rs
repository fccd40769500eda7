//! Nested forcing nets: a net whose moves may be pairs, and the results of inner nets.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Nested {
    /// The inner nets. Each stands by itself on the real position, so it can be read first.
    pub(crate) lemmas: Vec<Net>,
    /// It has no conditions, so its premise is false.
    pub(crate) main: Net,
}

/// Shows that the premise is false wherever the conditions hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Net {
    /// What a lemma borrows from the net that uses it.
    pub(crate) conditions: Vec<Fact>,
    /// It is supposed true.
    pub(crate) premise: Candidate,
    pub(crate) moves: Vec<Move>,
    /// The truth that is left with no candidate.
    pub(crate) broken: Truth,
}

/// Something that is known under a supposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fact {
    Held(Held),
    Not(Candidate),
}

/// Each of the digits is in one of the cells: a single, a group for one digit, or a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Held {
    pub(crate) digits: Digits,
    pub(crate) cells: CellSet,
}

/// A fact that follows from those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Move {
    /// The cells have no other digit left.
    Naked(Held),
    /// The digits have no other place left in the house.
    Hidden(House, Held),
    /// The conditions of the lemma with this index hold, so its premise is false.
    Lemma(usize),
}

impl Held {
    pub(crate) fn single(Candidate { cell, digit }: Candidate) -> Self {
        Self::group(digit, CellSet::of(cell))
    }

    pub(crate) fn group(digit: Digit, cells: CellSet) -> Self {
        Self { digits: Digits::of(digit), cells }
    }

    /// Whether the cells have no room for another digit.
    pub(crate) fn is_full(self) -> bool {
        self.cells.len() == self.digits.len()
    }

    pub(crate) fn candidates(self) -> Vec<Candidate> {
        let in_cell = |cell: Cell| self.digits.iter().map(move |digit| cell.with(digit));
        self.cells.iter().flat_map(in_cell).collect()
    }
}

impl Fact {
    pub(crate) fn rules_out(self, candidate: Candidate, geometry: &Geometry) -> bool {
        match self {
            Self::Not(denied) => denied == candidate,
            Self::Held(held) if held.digits.contains(candidate.digit) => {
                held.cells.is_subset(geometry.peers(candidate.cell))
            }
            Self::Held(held) => held.is_full() && held.cells.contains(candidate.cell),
        }
    }

    /// The candidates that it speaks of.
    pub(crate) fn candidates(self) -> Vec<Candidate> {
        match self {
            Self::Held(held) => held.candidates(),
            Self::Not(denied) => vec![denied],
        }
    }
}

impl Move {
    /// The truths that it narrows.
    pub(crate) fn truths(self) -> Vec<Truth> {
        match self {
            Self::Naked(held) => held.cells.iter().map(Truth::Cell).collect(),
            Self::Hidden(house, held) => {
                held.digits.iter().map(|digit| Truth::House(house, digit)).collect()
            }
            Self::Lemma(_) => Vec::new(),
        }
    }

    pub(crate) fn fact(self, lemmas: &[Net]) -> Fact {
        match self {
            Self::Naked(held) | Self::Hidden(_, held) => Fact::Held(held),
            Self::Lemma(index) => Fact::Not(lemmas[index].premise),
        }
    }
}

impl Net {
    /// What is known before the first move: the conditions, and then the premise.
    pub(crate) fn suppositions(&self) -> Vec<Fact> {
        [&self.conditions[..], &[Fact::Held(Held::single(self.premise))]].concat()
    }

    /// Its conditions, its premise, its moves and its contradiction.
    pub(crate) fn size(&self) -> usize {
        self.conditions.len() + self.moves.len() + 2
    }
}

impl Nested {
    /// The lemmas, and then the main net.
    pub(crate) fn nets(&self) -> impl Iterator<Item = &Net> {
        self.lemmas.iter().chain([&self.main])
    }

    /// Whether it has only singles and groups, as an ordinary net has.
    pub(crate) fn is_plain(&self) -> bool {
        self.main.moves.iter().all(|step| match step {
            Move::Naked(held) | Move::Hidden(_, held) => held.digits.len() == 1,
            Move::Lemma(_) => false,
        })
    }
}

impl Shape for Nested {
    fn truths(&self, _: &Position) -> Vec<Truth> {
        let mut truths = Vec::new();
        for net in self.nets() {
            truths.extend(net.moves.iter().flat_map(|step| step.truths()));
            truths.push(net.broken.clone());
        }
        truths.sort_unstable();
        truths.dedup();
        truths
    }

    fn size(&self) -> usize {
        self.nets().map(Net::size).sum()
    }
}
