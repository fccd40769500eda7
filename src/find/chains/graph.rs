//! A position's link graph.
//!
//! Nodes are numbered: every candidate in reading order, then the groups. So the first bits of a
//! node's weak row are also the candidates that it would eliminate.

use std::cell::OnceCell;

use super::links::{self, Link, Links, Places, Source};
use crate::find::board::{Board, Cached};
use crate::find::matrix::{Matrix, common, ones};
use crate::grid::{Candidate, Cell, Digit, Position};

/// One graph for each kind of [`Links`], built on first use.
type Graphs = [OnceCell<Box<Graph>>; Links::COUNT];

/// A strong link, seen from one of its ends.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Edge {
    pub(super) other: u32,
    pub(super) link: u32,
    /// Whether `other` is the link's second end.
    pub(super) other_is_second: bool,
}

pub(super) struct Graph {
    pub(super) candidates: Vec<Candidate>,
    pub(super) links: Vec<Link>,
    pub(super) node_count: usize,
    /// If a node is true, those of its row are false.
    pub(super) weak: Matrix,
    /// If a node is true, a weak link and then a strong one make those of its row true.
    pub(super) implies: Matrix,
    /// By `Ends`: whether a complete search has shown that there is no chain.
    pub(super) has_no_chain: [std::cell::Cell<bool>; 3],
    /// Node `n` has `edges[offsets[n]..offsets[n + 1]]`.
    edges: Vec<Edge>,
    offsets: Vec<usize>,
}

impl<const W: usize> Board<W> {
    pub(super) fn graph(&self, kind: Links) -> &Graph {
        let graphs = self.cached(Cached::LinkGraphs, Graphs::default);
        graphs[kind as usize].get_or_init(|| Box::new(Graph::new(self, kind, false)))
    }
}

/// Gives each node its number.
struct Numbering {
    candidates: Vec<Candidate>,
    /// By cell, then by digit.
    numbers: Vec<[u16; Digit::MAX]>,
    groups: Vec<Places>,
}

impl Numbering {
    fn new(position: &Position, links: &[Link]) -> Self {
        let mut candidates = Vec::with_capacity(256);
        let mut numbers = vec![[0; Digit::MAX]; position.geometry().cell_count()];
        for cell in position.geometry().cells() {
            for digit in position.marks(cell) {
                numbers[cell.index()][digit.index()] = candidates.len() as u16;
                candidates.push(cell.with(digit));
            }
        }
        let ends = links.iter().flat_map(|link| link.ends);
        let mut groups: Vec<_> = ends.filter(|(_, cells)| cells.has_several()).collect();
        groups.sort_unstable();
        groups.dedup();
        Self { candidates, numbers, groups }
    }

    fn count(&self) -> usize {
        self.candidates.len() + self.groups.len()
    }

    #[inline]
    fn candidate(&self, cell: Cell, digit: Digit) -> usize {
        self.numbers[cell.index()][digit.index()].into()
    }

    fn node(&self, places: Places) -> usize {
        match places.1.single() {
            Some(cell) => self.candidate(cell, places.0),
            None => self.candidates.len() + self.groups.partition_point(|&group| group < places),
        }
    }

    fn weak_links<const W: usize>(&self, board: &Board<W>, within_cells: bool) -> Matrix {
        let mut weak = Matrix::new(self.count(), self.count());
        for (node, &Candidate { cell, digit }) in self.candidates.iter().enumerate() {
            for peer in board.peers(cell) & board.places(digit) {
                weak.set(node, self.candidate(peer, digit));
            }
            if within_cells {
                for other in board.marks(cell).without(digit) {
                    weak.set(node, self.candidate(cell, other));
                }
            }
        }
        let groups = (self.candidates.len()..).zip(&self.groups);
        for (node, &(digit, cells)) in groups.clone() {
            for peer in board.seeing(cells.resize(), digit) {
                weak.set(self.candidate(peer, digit), node);
            }
        }
        // A group excludes only what every one of its candidates excludes.
        let mut row = Matrix::new(1, self.count());
        for (node, &(digit, cells)) in groups {
            weak.intersect_rows(
                cells.iter().map(|cell| self.candidate(cell, digit)),
                row.row_mut(0),
            );
            weak.row_mut(node).copy_from_slice(row.row(0));
        }
        weak
    }
}

impl Graph {
    /// Also has the sets and rectangles that join the same two nodes as a simpler link.
    pub(super) fn with_every_link<const W: usize>(board: &Board<W>, kind: Links) -> Self {
        Self::new(board, kind, true)
    }

    fn new<const W: usize>(board: &Board<W>, kind: Links, every_link: bool) -> Self {
        let links = links::list(board, kind);
        let numbering = Numbering::new(board.position(), &links);
        let weak = numbering.weak_links(board, kind.has_weak_links_in_cells());
        Self::join(links, numbering, weak, every_link)
    }

    /// The part of [`Graph::new`] that is the same on every grid, and so is compiled once.
    fn join(mut links: Vec<Link>, numbering: Numbering, weak: Matrix, every_link: bool) -> Self {
        let node_count = numbering.count();
        let mut strong = Matrix::new(node_count, node_count);
        let (mut ends, mut offsets) = (Vec::with_capacity(links.len()), vec![0; node_count + 1]);
        let mut linked = Matrix::new(1, node_count);
        // Of several links between the same nodes, the first is the simplest. Sets of one size are
        // all kept, since each locks different digits in a loop.
        let (mut simpler, mut size) = (None, 0);
        links.retain(|link| {
            let [a, b] = link.ends.map(|end| numbering.node(end));
            if matches!(link.source, Source::Set(_) | Source::SetAndCell(_))
                && link.weight() != size
            {
                (simpler, size) = (Some(strong.clone()), link.weight());
            }
            let is_new = !simpler.as_ref().unwrap_or(&strong).has(a, b)
                || every_link && !matches!(link.source, Source::Cell | Source::House(_));
            if is_new {
                ends.push([a, b]);
                for (node, other) in [(a, b), (b, a)] {
                    strong.set(node, other);
                    linked.set(0, node);
                    offsets[node] += 1;
                }
            }
            is_new
        });
        for node in 1..=node_count {
            offsets[node] += offsets[node - 1];
        }
        let mut edges = vec![Edge::default(); 2 * links.len()];
        for (link, &[a, b]) in ends.iter().enumerate().rev() {
            for (node, other) in [(a, b), (b, a)] {
                offsets[node] -= 1;
                edges[offsets[node]] =
                    Edge { other: other as u32, link: link as u32, other_is_second: other == b };
            }
        }
        let mut implies = Matrix::new(node_count, node_count);
        for node in ones(linked.row(0)) {
            strong.unite_rows(common(weak.row(node), linked.row(0)), implies.row_mut(node));
        }
        Self {
            candidates: numbering.candidates,
            links,
            node_count,
            weak,
            implies,
            has_no_chain: Default::default(),
            edges,
            offsets,
        }
    }

    #[inline]
    pub(super) fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.offsets[node]..self.offsets[node + 1]]
    }

    /// The candidates that are false if either node is true.
    #[inline]
    pub(super) fn victims(&self, a: usize, b: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        common(self.weak.row(a), self.weak.row(b)).take_while(|&n| n < self.candidates.len())
    }
}
