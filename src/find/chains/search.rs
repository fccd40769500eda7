//! The shortest chain for each effect.
//!
//! Each node in turn is supposed false, and a breadth-first search spreads what is then true, a
//! whole level at a time. A chain is traced back only from a node that shares a victim with the
//! start and would better the record for it.

use super::graph::{Edge, Graph};
use super::links::Links;
use super::matrix::{Matrix, common, ones, unite};
use super::{Board, Sink};
use crate::step::chain::{Chain, Closure};

/// The most strong links in a chain.
const MAX_LINKS: usize = 32;
/// A shortest path may pass a node twice. A chain may be this much longer, to avoid that.
const DETOUR: usize = 2;
/// Chains up to this long are compared with others of their length, for the fewest cells.
const MAX_COMPARED: usize = 4;
/// The most nodes visited in tracing one chain, and in tracing all of them.
const MAX_VISITS_EACH: usize = 20_000;
const MAX_VISITS: usize = 5_000_000;

/// Whether a technique wants open chains or loops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ends {
    Open,
    Closed,
    /// A loop where the ends meet or exclude each other, and otherwise an open chain.
    Either,
}

/// How a chain's ends are related. Each way has records of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    Apart,
    Weak,
    Same,
}

const JOINTS: [Joint; 3] = [Joint::Apart, Joint::Weak, Joint::Same];

/// The best chain so far for one victim. Without a path it is only a mark to beat.
#[derive(Clone)]
struct Record {
    length: usize,
    weight: usize,
    /// From the last link to the first.
    path: Vec<Edge>,
}

/// With `!sink.wants_all()`, only the shortest chains of all.
pub(super) fn shortest(
    board: &Board,
    links: Links,
    lesser: Option<Links>,
    ends: Ends,
    sink: &mut Sink,
) -> Vec<Chain> {
    // A chain of n links has a size of at least 2n - 1, and an open one of 2n.
    let limit = (sink
        .ceiling()
        .saturating_sub(usize::from(ends == Ends::Open))
        / 2)
    .min(MAX_LINKS);
    let mut search = Searcher::new(board, links, ends, limit);
    if let Some(lesser) = lesser {
        let mut rival = Searcher::new(board, lesser, ends, limit);
        rival.run(true);
        search.bounded = rival.bounded;
        search.records = rival.records;
        for record in &mut search.records {
            record.path.clear();
            record.weight = 0;
        }
    }
    search.run(sink.wants_all());
    // With a rival cut short, a chain might lack what its name promises.
    let promised = |path: &[Edge]| {
        let link = |edge: &Edge| search.graph.links[edge.link as usize];
        lesser.is_none() || path.iter().any(|edge| link(edge).is_typical_of(links))
    };
    if search.bounded {
        sink.stopped_at_bound();
    }
    let (mut chains, count) = (Vec::new(), search.graph.candidates.len());
    let mut taken: Vec<&[Edge]> = Vec::new();
    for (index, Record { path, .. }) in search.records.iter().enumerate() {
        if path.is_empty() || path.len() > search.limit || !promised(path) {
            continue;
        }
        let closure = match JOINTS[index / count] {
            Joint::Weak => Closure::Continuous,
            Joint::Same => Closure::Meeting,
            Joint::Apart if ends != Ends::Closed => Closure::Open,
            Joint::Apart => Closure::Through(search.graph.candidates[index % count]),
        };
        if matches!(closure, Closure::Through(_)) || !taken.contains(&&path[..]) {
            taken.push(path);
            let strong = |edge: &Edge| {
                search.graph.links[edge.link as usize].strong(board, edge.other_is_second)
            };
            let links = path.iter().rev().map(strong).collect();
            chains.push(Chain { links, closure });
        }
    }
    chains
}

struct Searcher<'a> {
    board: &'a Board,
    graph: &'a Graph,
    ends: Ends,
    /// The fewest and the most links in a chain.
    least: usize,
    limit: usize,
    detour: usize,
    /// By joint, then by victim.
    records: Vec<Record>,
    start: usize,
    /// Row n: the nodes that are true within n strong links of the start, up to row `depth`.
    reached: Matrix,
    depth: usize,
    path: Vec<Edge>,
    on_path: Vec<bool>,
    visits: usize,
    max_visits: usize,
    bounded: bool,
}

impl<'a> Searcher<'a> {
    fn new(board: &'a Board, links: Links, ends: Ends, limit: usize) -> Self {
        let graph = board.graph(links);
        let unset = Record {
            length: usize::MAX,
            weight: 0,
            path: Vec::new(),
        };
        Self {
            board,
            graph,
            ends,
            // Anything shorter is an intersection or a naked pair.
            least: if links == Links::Bivalue { 3 } else { 2 },
            limit,
            detour: match links {
                Links::OneDigit | Links::Bivalue => DETOUR,
                _ => 0,
            },
            records: vec![unset; JOINTS.len() * graph.candidates.len()],
            start: 0,
            reached: Matrix::new(MAX_LINKS + 1, graph.node_count),
            depth: 0,
            path: Vec::new(),
            on_path: vec![false; graph.node_count],
            visits: 0,
            max_visits: 0,
            bounded: false,
        }
    }

    fn run(&mut self, wants_all: bool) {
        let graph = self.graph;
        let empty = self.reached.row(0).to_vec();
        let (mut frontier, mut next, mut partners) = (empty.clone(), empty.clone(), empty);
        for start in (0..graph.node_count).filter(|&node| !graph.edges(node).is_empty()) {
            self.start = start;
            self.spread(&mut frontier, &mut next);
            if self.depth < self.least {
                continue;
            }
            partners.fill(0);
            for victim in graph.victims(start, start) {
                unite(&mut partners, graph.weak.row(victim));
            }
            for length in self.least..=self.depth {
                let (now, before) = (self.reached.row(length), self.reached.row(length - 1));
                for (new, (now, before)) in frontier.iter_mut().zip(now.iter().zip(before)) {
                    *new = now & !before;
                }
                // The same chain read backwards starts from its other end.
                for end in common(&frontier, &partners).filter(|&end| end >= start) {
                    if length <= self.limit
                        && let Some(found) = self.consider(end, length)
                        && !wants_all
                    {
                        self.limit = self.limit.min(found);
                    }
                }
            }
        }
    }

    /// Fills `reached` for the start. The arguments are scratch rows.
    fn spread(&mut self, frontier: &mut [u64], next: &mut [u64]) {
        self.reached.row_mut(1).fill(0);
        for edge in self.graph.edges(self.start) {
            self.reached.set(1, edge.other as usize);
        }
        frontier.copy_from_slice(self.reached.row(1));
        self.depth = 1;
        while self.depth < self.limit {
            let known = self.reached.row(self.depth);
            next.copy_from_slice(known);
            for node in ones(frontier) {
                unite(next, self.graph.implies.row(node));
            }
            let mut any = 0;
            for (new, (next, known)) in frontier.iter_mut().zip(next.iter().zip(known)) {
                *new = next & !known;
                any |= *new;
            }
            if any == 0 {
                return;
            }
            self.depth += 1;
            self.reached.row_mut(self.depth).copy_from_slice(next);
        }
        self.bounded |= self.depth == MAX_LINKS;
    }

    /// Traces a chain to `end` if it may better a record, and returns its length if it does.
    fn consider(&mut self, end: usize, length: usize) -> Option<usize> {
        let (graph, start) = (self.graph, self.start);
        let joint = match self.ends {
            Ends::Open if start == end => return None,
            Ends::Open => Joint::Apart,
            _ if start == end => Joint::Same,
            _ if graph.weak.has(start, end) => Joint::Weak,
            _ => Joint::Apart,
        };
        let offset = joint as usize * graph.candidates.len();
        let may_better = |victim: usize| {
            let record = &self.records[offset + victim];
            length < record.length
                || length == record.length && length <= MAX_COMPARED && record.weight > 0
        };
        if !graph.victims(start, end).any(may_better) {
            return None;
        }
        self.path.clear();
        self.max_visits = MAX_VISITS.min(self.visits + MAX_VISITS_EACH);
        (length..=self.limit.min(length + self.detour)).find(|&links| self.trace(end, links))?;
        let weight = |edge: &Edge| graph.links[edge.link as usize].weight(self.board);
        let (length, weight) = (self.path.len(), self.path.iter().map(weight).sum());
        let mut bettered = None;
        for victim in graph.victims(start, end) {
            let record = &mut self.records[offset + victim];
            if (length, weight) < (record.length, record.weight) {
                (record.length, record.weight) = (length, weight);
                record.path.clone_from(&self.path);
                bettered = Some(length);
            }
        }
        bettered
    }

    /// Extends `path` back from a true node to the start, in at most `links` strong links and
    /// without passing any node twice.
    fn trace(&mut self, node: usize, links: usize) -> bool {
        let graph = self.graph;
        self.visits += 1;
        if self.visits > self.max_visits {
            self.bounded = true;
            return false;
        }
        self.on_path[node] = true;
        let found = graph.edges(node).iter().any(|&edge| {
            let other = edge.other as usize;
            self.path.push(edge);
            let found = other == self.start
                || links > 1 && !self.on_path[other] && self.trace_weak(other, links - 1);
            if !found {
                self.path.pop();
            }
            found
        });
        self.on_path[node] = false;
        found
    }

    /// As [`Searcher::trace`], from a false node.
    fn trace_weak(&mut self, node: usize, links: usize) -> bool {
        self.on_path[node] = true;
        let found = ones(self.graph.weak.row(node)).any(|cause| {
            self.reached.has(links.min(self.depth), cause)
                && cause != self.start
                && !self.on_path[cause]
                && self.trace(cause, links)
        });
        self.on_path[node] = false;
        found
    }
}
