//! Chains: every fact follows from one other, so what each node forces is worked out once.

use std::ops::Range;

use super::Board;
use super::nodes::{Node, Source, each_narrowed_truth};
use super::trace::{FactId, Premise, Trace};
use crate::find::candidates::{CandidateSet, Cells, SLOTS, slot};

struct Vertex {
    node: Node,
    /// The candidates for its digit that it rules out.
    seen: Cells,
    edges: Range<usize>,
}

/// What each candidate and group forces by itself.
pub(super) struct Graph {
    /// Candidates, then groups.
    vertices: Vec<Vertex>,
    vertex_of: [u16; SLOTS],
    first_group: usize,
    edges: Vec<(u16, Source)>,
    /// What each candidate forces by being false.
    denials: Vec<Range<usize>>,
}

impl Graph {
    pub(super) fn new(board: &Board) -> Self {
        let all = board.all_candidates();
        let mut graph = Self {
            vertices: Vec::new(),
            vertex_of: [0; SLOTS],
            first_group: 0,
            edges: Vec::new(),
            denials: Vec::new(),
        };
        for candidate in all.iter() {
            graph.vertex_of[slot(candidate)] = graph.push(board, Node::of(candidate));
        }
        graph.first_group = graph.vertices.len();
        for candidate in all.iter() {
            let edges = graph.link(board, &all, &Premise::off(candidate).rules_out(board));
            graph.denials.push(edges);
        }
        let mut next = 0;
        while let Some(vertex) = graph.vertices.get(next) {
            let ruled_out = vertex.node.rules_out(board);
            graph.vertices[next].edges = graph.link(board, &all, &ruled_out);
            next += 1;
        }
        graph
    }

    fn push(&mut self, board: &Board, node: Node) -> u16 {
        self.vertices.push(Vertex {
            node,
            seen: board.seeing(node.cells, node.digit),
            edges: 0..0,
        });
        self.vertices.len() as u16 - 1
    }

    fn link(
        &mut self,
        board: &Board,
        all: &CandidateSet,
        ruled_out: &CandidateSet,
    ) -> Range<usize> {
        let start = self.edges.len();
        each_narrowed_truth(board, ruled_out, &all.minus(ruled_out), |source, left| {
            let Some(node) = left else { return };
            let mut groups = self.vertices[self.first_group..].iter();
            let vertex = match node.single() {
                Some(candidate) => self.vertex_of[slot(candidate)],
                None => match groups.position(|group| group.node == node) {
                    Some(index) => (self.first_group + index) as u16,
                    None => self.push(board, node),
                },
            };
            if self.edges[start..].iter().all(|edge| edge.0 != vertex) {
                self.edges.push((vertex, source));
            }
        });
        start..self.edges.len()
    }

    /// Breadth first, so that each fact has its shortest chain.
    pub(super) fn trace(&self, board: &Board, premise: Premise) -> Trace {
        let mut trace = Trace::new(board, premise);
        let at_once = trace.ruled_out;
        let start = usize::from(self.vertex_of[slot(premise.candidate)]);
        let mut reached = vec![false; self.vertices.len()];
        reached[start] = true;
        let mut queue = Vec::with_capacity(64);
        queue.push(if premise.holds { &self.vertices[start].edges } else { &self.denials[start] });
        let mut parent = 0;
        while let Some(&edges) = queue.get(parent) {
            let cost = trace.facts[parent].cost + 1;
            for &(to, source) in &self.edges[edges.clone()] {
                if std::mem::replace(&mut reached[usize::from(to)], true) {
                    continue;
                }
                let Vertex { node, seen, edges } = &self.vertices[usize::from(to)];
                // Forcing what the premise rules out is a contradiction, not a step onwards.
                if !node.cells.is_subset(at_once.get(node.digit)) {
                    trace.add(board, (*node, *seen), source, &[parent as FactId], cost);
                    queue.push(edges);
                }
            }
            parent += 1;
        }
        offer_clashes(board, &mut trace);
        trace
    }
}

fn offer_clashes(board: &Board, trace: &mut Trace) {
    let (ruled_out, live) = (trace.ruled_out, board.all_candidates().minus(&trace.ruled_out));
    for cell in ruled_out.cells() - live.cells() {
        trace.offer_clash(board, Source::Cell(cell));
    }
    for digit in board.digits() {
        let (ruled_out, live) = (ruled_out.get(digit), live.get(digit));
        if ruled_out.is_empty() {
            continue;
        }
        for house in board.geometry().houses() {
            let cells = board.house(house);
            if !cells.intersects(live) && cells.intersects(ruled_out) {
                trace.offer_clash(board, Source::House(house, digit));
            }
        }
    }
}
