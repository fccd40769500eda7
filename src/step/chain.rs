//! Alternating chains, from the Skyscraper to loops through almost locked sets.

use serde::{Deserialize, Serialize};

use super::{Effects, Forbidden, Shape, Truth};
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, Geometry, House, Position};

/// Strong links in order. A weak link joins the end of each to the start of the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chain {
    pub(crate) links: Vec<Strong>,
    pub(crate) closure: Closure,
}

/// At least one of the two nodes is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Strong {
    pub(crate) from: Node,
    pub(crate) to: Node,
    pub(crate) basis: Basis,
}

/// Candidates in order, true if any of them is. An empty node stands for a deadly rectangle, which
/// is never true.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Node(pub(crate) Vec<Candidate>);

/// What makes a link strong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Basis {
    /// The nodes are all of a cell's candidates.
    Cell(Cell),
    /// The nodes are all of a digit's places in a house.
    House(House, Digit),
    /// The nodes are two digits of an almost locked set.
    Set(CellSet),
    /// One node is a digit of a set. Without it, the set would leave the cell only the other node.
    SetAndCell(CellSet, Cell),
    /// The nodes are all of a rectangle's extra candidates.
    Rectangle(Forbidden),
}

/// What becomes of a chain's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Closure {
    /// At least one is true.
    Open,
    /// As `Open`, for each of the two digits that the end cells both hold.
    Paired,
    /// A weak link joins them: a continuous loop.
    Continuous,
    /// They are the same node: a loop with two strong links in a row.
    Meeting,
    /// Both exclude this candidate: a loop with two weak links in a row.
    Through(Candidate),
}

impl Node {
    pub(crate) fn new<const W: usize>(digit: Digit, cells: CellSet<W>) -> Self {
        Self(cells.candidates(digit).collect())
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.0.iter().map(|candidate| candidate.cell).collect()
    }

    pub(crate) fn digits(&self) -> Digits {
        self.0.iter().map(|candidate| candidate.digit).collect()
    }

    pub(crate) fn single(&self) -> Option<Candidate> {
        self.0.first().copied().filter(|_| self.0.len() == 1)
    }

    pub(crate) fn is_group(&self) -> bool {
        self.0.len() > 1
    }

    /// Whether the two nodes cannot both be true: a weak link.
    pub(crate) fn excludes(&self, other: &Self, geometry: &Geometry) -> bool {
        let conflicts = |&a: &Candidate| other.0.iter().all(|&b| geometry.conflict(a, b));
        !self.0.is_empty() && !other.0.is_empty() && self.0.iter().all(conflicts)
    }

    /// The candidates that are false if either node is true.
    pub(crate) fn victims(&self, other: &Self, position: &Position) -> Vec<Candidate> {
        let geometry = position.geometry();
        let both = self.0.iter().chain(&other.0);
        let Some(&Candidate { cell, digit }) = both.clone().next() else {
            return Vec::new();
        };
        let peers = geometry.peers(cell).candidates(digit);
        peers
            .filter(|&peer| position.has(peer))
            .chain(position.candidates_in(CellSet::of(cell)))
            .filter(|&victim| both.clone().all(|&c| geometry.conflict(c, victim)))
            .collect()
    }
}

impl From<Candidate> for Node {
    fn from(candidate: Candidate) -> Self {
        Self(vec![candidate])
    }
}

impl Strong {
    pub(crate) fn in_cell(cell: Cell, from: Digit, to: Digit) -> Self {
        Self { from: cell.with(from).into(), to: cell.with(to).into(), basis: Basis::Cell(cell) }
    }

    pub(crate) fn in_house<const W: usize>(
        house: House,
        digit: Digit,
        [from, to]: [CellSet<W>; 2],
    ) -> Self {
        Self {
            from: Node::new(digit, from),
            to: Node::new(digit, to),
            basis: Basis::House(house, digit),
        }
    }

    /// The almost locked set that the link runs through.
    pub(crate) fn set(&self) -> Option<CellSet> {
        match self.basis {
            Basis::Set(cells) | Basis::SetAndCell(cells, _) => Some(cells),
            Basis::Cell(_) | Basis::House(..) | Basis::Rectangle(_) => None,
        }
    }

    /// For a set in a continuous loop: its other digits, each of which is true somewhere.
    pub(crate) fn locked(&self, position: &Position) -> Vec<Node> {
        let Some(set) = self.set() else {
            return Vec::new();
        };
        let is_own = |node: &&Node| node.cells().is_subset(set);
        let own = [&self.from, &self.to].into_iter().filter(is_own);
        let others = own.fold(position.marks_in(set), |rest, node| rest - node.digits());
        let node = |digit| {
            let mut cells = set;
            if let Basis::SetAndCell(_, cell) = self.basis
                && [&self.from, &self.to].iter().all(|node| node.single() != Some(cell.with(digit)))
            {
                cells.insert(cell);
            }
            Node::new(digit, cells & position.places(digit))
        };
        others.iter().map(node).collect()
    }
}

impl Chain {
    pub(crate) fn nodes(&self) -> impl DoubleEndedIterator<Item = &Node> + Clone {
        self.links.iter().flat_map(|link| [&link.from, &link.to])
    }

    /// The first and last nodes of a chain that has a link.
    pub(crate) fn ends(&self) -> [&Node; 2] {
        [&self.links[0].from, &self.links[self.links.len() - 1].to]
    }

    /// The weak links, the one that closes a continuous loop included.
    pub(crate) fn weak_links(&self) -> impl Iterator<Item = [&Node; 2]> {
        let closing = self.links.first();
        let closing = closing.filter(|_| self.closure == Closure::Continuous);
        let nexts = self.links.iter().skip(1).chain(closing);
        (self.links.iter().zip(nexts)).map(|(link, next)| [&link.to, &next.from])
    }

    pub(crate) fn digits(&self) -> Digits {
        self.nodes().fold(Digits::EMPTY, |all, node| all | node.digits())
    }

    /// Everything that follows, if the links hold.
    pub(crate) fn effects(&self, position: &Position) -> Effects {
        let [first, last] = self.ends();
        match self.closure {
            Closure::Through(victim) => Effects::eliminate([victim]),
            Closure::Continuous => {
                let weak = self.weak_links().flat_map(|[a, b]| a.victims(b, position));
                let locked = self.links.iter().flat_map(|link| link.locked(position));
                Effects::eliminate(weak.chain(locked.flat_map(|n| n.victims(&n, position))))
            }
            Closure::Paired => Effects::eliminate(self.digits().iter().flat_map(|digit| {
                let [a, b] = [first, last].map(|end| Node::new(digit, end.cells()));
                a.victims(&b, position)
            })),
            Closure::Open | Closure::Meeting => match first.single() {
                Some(only) if first == last || last.0.is_empty() => Effects::place(only),
                _ => Effects::eliminate(first.victims(last, position)),
            },
        }
    }
}

impl Shape for Chain {
    fn truths(&self, _: &Position) -> Vec<Truth> {
        let mut truths = Vec::new();
        for link in &self.links {
            match &link.basis {
                Basis::Cell(cell) => truths.push(Truth::Cell(*cell)),
                Basis::House(house, _) if self.closure == Closure::Paired => {
                    truths.extend(self.digits().iter().map(|d| Truth::House(*house, d)));
                }
                Basis::House(house, digit) => truths.push(Truth::House(*house, *digit)),
                Basis::Set(cells) => truths.extend(cells.iter().map(Truth::Cell)),
                Basis::SetAndCell(cells, cell) => {
                    truths.extend(cells.iter().chain([*cell]).map(Truth::Cell))
                }
                Basis::Rectangle(pattern) => truths.push(Truth::Extras(pattern.clone())),
            }
        }
        truths
    }

    /// Its nodes and the cells of its sets. A continuous loop counts one less, so that it is
    /// preferred to the same links read as an open chain, which remove less.
    fn size(&self) -> usize {
        let size = |link: &Strong| match link.basis {
            Basis::Set(cells) => 1 + cells.len(),
            Basis::SetAndCell(cells, _) => 4 + cells.len(),
            Basis::Cell(_) | Basis::House(..) | Basis::Rectangle(_) => 2,
        };
        let size: usize = self.links.iter().map(size).sum();
        match self.closure {
            Closure::Open | Closure::Paired => size,
            Closure::Continuous | Closure::Meeting => size.saturating_sub(1),
            Closure::Through(_) => size + 1,
        }
    }
}
