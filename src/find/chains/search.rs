//! The shortest chain for each effect.
//!
//! Each node in turn is supposed false, and a breadth-first search spreads what is then true, a
//! whole level at a time. A chain is traced back only from a node that shares a victim with the
//! start and would be as short as any chain yet found for that victim.

use super::Sink;
use super::graph::{Edge, Graph};
use super::links::Links;
use crate::find::matrix::{Matrix, common, ones};
use crate::step::chain::{Chain, Closure};

/// The most strong links in a chain.
const MAX_LINKS: usize = 32;
/// A shortest path may pass a node twice. A chain may be this much longer, to avoid that.
const DETOUR: usize = 2;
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

/// How a chain's ends are related. The shortest chains are kept for each.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EndRelation {
    Apart,
    Weak,
    Same,
}

/// A chain that was as short as any for one of its effects when it was traced.
struct Path {
    ends: [usize; 2],
    /// From the last link to the first.
    edges: Vec<Edge>,
}

/// Every chain that is the shortest for some effect, those with fewest cells first, so that no tie
/// depends on how the grid is turned. With `!sink.wants_all()`, only the shortest of all.
pub(super) fn shortest(
    (links, graph): (Links, &Graph),
    plainer: Option<(Links, &Graph)>,
    ends: Ends,
    sink: &mut Sink,
) -> Vec<Chain> {
    // A chain of n links has a size of at least 2n - 1, and an open one of 2n.
    let limit = (sink.ceiling().saturating_sub(usize::from(ends == Ends::Open)) / 2).min(MAX_LINKS);
    let mut search = ChainSearch::new(graph, links, ends, limit);
    if let Some((links, graph)) = plainer {
        let mut plainer_search = ChainSearch::new(graph, links, ends, limit);
        plainer_search.run(Goal::LimitsOnly);
        (search.length_limits, search.bounded) =
            (plainer_search.length_limits, plainer_search.bounded);
    }
    search.run(if sink.wants_all() { Goal::All } else { Goal::First });
    if search.bounded {
        sink.stopped_at_bound();
    }
    let link = |edge: &Edge| &graph.links[edge.link as usize];
    let weight = |path: &Path| path.edges.iter().map(|edge| link(edge).weight()).sum::<usize>();
    let mut chains = Vec::new();
    for path in &search.paths {
        // If the plainer search was cut short, a chain may lack the links that its name promises.
        let has_its_feature =
            plainer.is_none() || path.edges.iter().any(|e| link(e).is_typical_of(links));
        let ([start, end], length) = (path.ends, path.edges.len());
        if !has_its_feature || length > search.limit {
            continue;
        }
        let relation = search.relation(start, end);
        let victims =
            search.affected(start, end).filter(|&c| length <= search.length_limit(relation, c));
        for victim in victims {
            let closure = match relation {
                EndRelation::Weak => Closure::Continuous,
                EndRelation::Same => Closure::Meeting,
                EndRelation::Apart if ends != Ends::Closed => Closure::Open,
                EndRelation::Apart => Closure::Through(graph.candidates[victim]),
            };
            let strong = |edge| link(edge).strong(edge.other_is_second);
            let links = path.edges.iter().rev().map(strong).collect();
            chains.push((weight(path), Chain { links, closure }));
            if !matches!(closure, Closure::Through(_)) {
                break;
            }
        }
    }
    chains.sort_by_key(|&(weight, _)| weight);
    chains.into_iter().map(|(_, chain)| chain).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    First,
    All,
    /// No chains, only the lengths that another search must beat.
    LimitsOnly,
}

struct ChainSearch<'a> {
    graph: &'a Graph,
    ends: Ends,
    /// The fewest and the most links in a chain.
    min_links: usize,
    limit: usize,
    detour: usize,
    /// By candidate, then by relation: the most links that a chain may have to be of use.
    length_limits: Vec<[usize; 3]>,
    paths: Vec<Path>,
    start: usize,
    end: usize,
    /// Whether to trace every way to `end`, or stop at the first.
    every_way: bool,
    /// Row n: the nodes that are true within n strong links of the start, up to row `depth`.
    reached: Matrix,
    depth: usize,
    path: Vec<Edge>,
    on_path: Vec<bool>,
    visits: usize,
    max_visits: usize,
    bounded: bool,
}

impl<'a> ChainSearch<'a> {
    fn new(graph: &'a Graph, links: Links, ends: Ends, limit: usize) -> Self {
        Self {
            graph,
            ends,
            min_links: links.min_links(),
            limit,
            detour: match links {
                Links::OneDigit | Links::Bivalue => DETOUR,
                Links::OneDigitGrouped
                | Links::Plain
                | Links::Grouped
                | Links::Sets
                | Links::SetsAndCells
                | Links::Rectangles => 0,
            },
            length_limits: vec![[MAX_LINKS; 3]; graph.candidates.len()],
            paths: Vec::new(),
            end: 0,
            every_way: false,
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

    fn run(&mut self, goal: Goal) {
        let graph = self.graph;
        // Every open chain closes through a victim, so where there is no loop there is no chain.
        if graph.has_no_chain[self.ends as usize].get()
            || graph.has_no_chain[Ends::Closed as usize].get()
        {
            return;
        }
        let is_whole =
            self.limit == MAX_LINKS && self.length_limits.iter().all(|&r| r == [MAX_LINKS; 3]);
        let empty = self.reached.row(0).to_vec();
        let (mut frontier, mut next, mut partners) = (empty.clone(), empty.clone(), empty);
        for start in (0..graph.node_count).filter(|&node| !graph.edges(node).is_empty()) {
            self.start = start;
            self.spread(&mut frontier, &mut next);
            if self.depth < self.min_links {
                continue;
            }
            partners.fill(0);
            graph.weak.unite_rows(graph.victims(start, start), &mut partners);
            for length in self.min_links..=self.depth {
                let (now, before) = (self.reached.row(length), self.reached.row(length - 1));
                for (new, (now, before)) in frontier.iter_mut().zip(now.iter().zip(before)) {
                    *new = now & !before;
                }
                // The same chain read backwards starts from its other end.
                for end in common(&frontier, &partners).filter(|&end| end >= start) {
                    if length <= self.limit {
                        self.consider(end, length, goal);
                    }
                }
            }
        }
        graph.has_no_chain[self.ends as usize]
            .set(is_whole && self.paths.is_empty() && !self.bounded);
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
            self.graph.implies.unite_rows(ones(frontier), next);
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

    fn relation(&self, start: usize, end: usize) -> EndRelation {
        match self.ends {
            _ if start == end => EndRelation::Same,
            Ends::Closed | Ends::Either if self.graph.weak.has(start, end) => EndRelation::Weak,
            Ends::Open | Ends::Closed | Ends::Either => EndRelation::Apart,
        }
    }

    /// The candidates that a chain with these ends would place or eliminate.
    fn affected(&self, start: usize, end: usize) -> impl Iterator<Item = usize> + use<'a> {
        let places = start == end && start < self.graph.candidates.len();
        let victims = self.graph.victims(start, end).take_while(move |_| !places);
        victims.chain(places.then_some(start))
    }

    fn length_limit(&self, relation: EndRelation, candidate: usize) -> usize {
        self.length_limits[candidate][relation as usize]
    }

    /// Traces a chain to `end` if it may be the shortest for some effect.
    fn consider(&mut self, end: usize, length: usize, goal: Goal) {
        let (start, relation) = (self.start, self.relation(self.start, end));
        if relation == EndRelation::Same && self.ends == Ends::Open
            || self.affected(start, end).all(|c| length > self.length_limit(relation, c))
        {
            return;
        }
        // A loop's effects depend on the way that it takes, and a chain's only on its ends.
        (self.end, self.every_way) = (end, relation == EndRelation::Weak && goal == Goal::All);
        self.max_visits = MAX_VISITS.min(self.visits + MAX_VISITS_EACH);
        let known = self.paths.len();
        for links in length..=self.limit.min(length + self.detour) {
            self.trace(end, links);
            if self.paths.len() > known {
                for candidate in self.affected(start, end) {
                    let length_limit = &mut self.length_limits[candidate][relation as usize];
                    *length_limit =
                        (links - usize::from(goal == Goal::LimitsOnly)).min(*length_limit);
                }
                if goal == Goal::First
                    && self.affected(start, end).any(|c| self.length_limit(relation, c) == links)
                {
                    self.limit = links;
                }
                return;
            }
        }
    }

    /// Extends `path` back from a true node to the start, in at most `links` strong links and
    /// without passing any node twice. Returns whether tracing is done.
    fn trace(&mut self, node: usize, links: usize) -> bool {
        let graph = self.graph;
        self.visits += 1;
        if self.visits > self.max_visits {
            self.bounded = true;
            return false;
        }
        self.on_path[node] = true;
        let done = graph.edges(node).iter().any(|&edge| {
            let other = edge.other as usize;
            self.path.push(edge);
            let done = if other == self.start {
                self.paths.push(Path { ends: [self.start, self.end], edges: self.path.clone() });
                !self.every_way
            } else {
                links > 1 && !self.on_path[other] && self.trace_weak(other, links - 1)
            };
            self.path.pop();
            done
        });
        self.on_path[node] = false;
        done
    }

    /// As [`ChainSearch::trace`], from a false node.
    fn trace_weak(&mut self, node: usize, links: usize) -> bool {
        self.on_path[node] = true;
        let done = ones(self.graph.weak.row(node)).any(|cause| {
            self.reached.has(links.min(self.depth), cause)
                && cause != self.start
                && !self.on_path[cause]
                && self.trace(cause, links)
        });
        self.on_path[node] = false;
        done
    }
}
