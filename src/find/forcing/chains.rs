//! Chains: every fact follows from one other, so what each node forces is worked out once.

use std::ops::Range;

use super::Board;
use super::marks::{Cells, Ground, Marks, Node, SLOTS, slot, weakened};
use super::trace::{FactId, Premise, Trace};

#[derive(Clone)]
struct Vertex {
    node: Node,
    /// The candidates for its digit that it rules out.
    seen: Cells,
    edges: Range<usize>,
}

/// What each candidate and group forces by itself.
#[derive(Clone)]
pub(super) struct Graph {
    /// Candidates, then groups.
    vertices: Vec<Vertex>,
    vertex_of: [u16; SLOTS],
    first_group: usize,
    edges: Vec<(u16, Ground)>,
    /// What each candidate forces by being false.
    denials: Vec<Range<usize>>,
}

impl Graph {
    pub(super) fn new(board: &Board) -> Self {
        let all = Marks::all(board);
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
            let edges = graph.link(board, &all, &Premise::off(candidate).strikes(board));
            graph.denials.push(edges);
        }
        let mut next = 0;
        while let Some(vertex) = graph.vertices.get(next) {
            let struck = vertex.node.strikes(board);
            graph.vertices[next].edges = graph.link(board, &all, &struck);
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

    fn link(&mut self, board: &Board, all: &Marks, struck: &Marks) -> Range<usize> {
        let start = self.edges.len();
        weakened(board, struck, &all.minus(struck), |ground, left| {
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
                self.edges.push((vertex, ground));
            }
        });
        start..self.edges.len()
    }

    /// Breadth first, so that each fact has its shortest chain.
    pub(super) fn trace(&self, board: &Board, premise: Premise) -> Trace {
        let mut trace = Trace::new(board, premise);
        let at_once = trace.struck;
        let start = usize::from(self.vertex_of[slot(premise.candidate)]);
        let mut reached = vec![false; self.vertices.len()];
        reached[start] = true;
        let mut queue = Vec::with_capacity(64);
        queue.push(if premise.holds { &self.vertices[start].edges } else { &self.denials[start] });
        let mut parent = 0;
        while let Some(&edges) = queue.get(parent) {
            let cost = trace.facts[parent].cost + 1;
            for &(to, ground) in &self.edges[edges.clone()] {
                if std::mem::replace(&mut reached[usize::from(to)], true) {
                    continue;
                }
                let Vertex { node, seen, edges } = &self.vertices[usize::from(to)];
                // Forcing what the premise rules out is a contradiction, not a step onwards.
                if !node.cells.is_subset(at_once.get(node.digit)) {
                    trace.add(board, (*node, *seen), ground, &[parent as FactId], cost);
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
    let (struck, live) = (trace.struck, Marks::all(board).minus(&trace.struck));
    for cell in struck.cells() - live.cells() {
        trace.offer_clash(board, Ground::Cell(cell));
    }
    for digit in board.digits() {
        let (struck, live) = (struck.get(digit), live.get(digit));
        if struck.is_empty() {
            continue;
        }
        for house in board.geometry().houses() {
            let cells = board.house(house);
            if !cells.intersects(live) && cells.intersects(struck) {
                trace.offer_clash(board, Ground::House(house, digit));
            }
        }
    }
}
