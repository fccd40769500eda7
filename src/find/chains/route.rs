//! A path between two given nodes that passes no node twice.
//!
//! Such a path may be far longer than the shortest walk, so it is sought depth first, one link
//! longer each time. The lengths of the shortest walks say which turnings are hopeless.

use super::graph::{Edge, Graph};
use super::links::{Links, Source};
use crate::find::matrix::{Matrix, missing, ones};
use crate::step::chain::Closure;

const UNREACHABLE: u8 = u8::MAX;

/// The ends of a chain that is sought: `start` is supposed false, and `end` must come out true.
pub(super) struct Route {
    start: usize,
    end: usize,
    /// If set, the strong link by which the chain must reach its end.
    last_link: Option<u32>,
    pub(super) closure: Closure,
    pub(super) fewest_links: usize,
}

pub(super) enum Traced {
    Path(Vec<Edge>),
    NoPath,
    GaveUp,
}

/// For each false node, the fewest strong links that make one end true: for a chain that has yet
/// to use a link typical of its technique, and for one that has used one.
type Distances = Vec<[u8; 2]>;

/// The part of a graph that a chain may use.
pub(super) struct Network<'a> {
    graph: &'a Graph,
    weak: Matrix,
    /// By strong link.
    is_usable: Vec<bool>,
    is_typical: Vec<bool>,
    min_links: usize,
    /// By end. Empty until a route to that end is asked for.
    distances: Vec<Distances>,
}

impl<'a> Network<'a> {
    pub(super) fn new(
        graph: &'a Graph,
        kind: Links,
        weak: Matrix,
        is_usable: impl FnMut(usize) -> bool,
    ) -> Self {
        let is_typical = (graph.links.iter())
            .map(|link| link.is_typical_of(kind) || matches!(link.source, Source::Set(_)));
        Self {
            graph,
            weak,
            is_usable: (0..graph.links.len()).map(is_usable).collect(),
            is_typical: is_typical.collect(),
            min_links: kind.min_links(),
            distances: vec![Vec::new(); graph.node_count],
        }
    }

    pub(super) fn weakly_linked(&self, node: usize) -> impl Iterator<Item = usize> {
        ones(self.weak.row(node))
    }

    fn edges(&self, node: usize) -> impl Iterator<Item = &Edge> {
        self.graph.edges(node).iter().filter(|edge| self.is_usable[edge.link as usize])
    }

    /// The route between two nodes, unless not even a walk joins them.
    pub(super) fn route(
        &mut self,
        [start, end]: [usize; 2],
        last_link: Option<u32>,
        closure: Closure,
    ) -> Option<Route> {
        if self.distances[end].is_empty() {
            self.distances[end] = self.distances_to(end);
        }
        let distance = self.distances[end][start][0];
        let fewest_links = usize::from(distance).max(self.min_links);
        (distance != UNREACHABLE).then_some(Route { start, end, last_link, closure, fewest_links })
    }

    /// Breadth first, backwards from the end.
    fn distances_to(&self, end: usize) -> Distances {
        let mut distances = vec![[UNREACHABLE; 2]; self.graph.node_count];
        let mut queued = Matrix::new(2, self.graph.node_count);
        let (mut queue, mut at) = (vec![(end, true, 1)], 0);
        while let Some(&(node, has_typical, distance)) = queue.get(at) {
            at += 1;
            for edge in self.edges(node) {
                for had_typical in [false, true] {
                    let (other, row) = (edge.other as usize, usize::from(had_typical));
                    if (had_typical || self.is_typical[edge.link as usize]) != has_typical
                        || distances[other][row] != UNREACHABLE
                    {
                        continue;
                    }
                    distances[other][row] = distance;
                    let (known, further) = (queue.len(), (distance + 1).min(UNREACHABLE - 1));
                    let causes = missing(self.weak.row(other), queued.row(row));
                    queue.extend(causes.filter(|&c| c != end).map(|c| (c, had_typical, further)));
                    queue[known..].iter().for_each(|&(cause, ..)| queued.set(row, cause));
                }
            }
        }
        distances
    }

    /// The shortest path along a route. `visits` is the budget left.
    pub(super) fn trace(&self, route: &Route, visits: &mut usize) -> Traced {
        let mut tracer = Tracer {
            network: self,
            route,
            path: Vec::new(),
            is_taken: vec![false; self.graph.node_count],
            visits,
            was_cut_short: true,
        };
        tracer.is_taken[route.start] = true;
        tracer.is_taken[route.end] = true;
        let mut links = route.fewest_links;
        while std::mem::take(&mut tracer.was_cut_short) {
            if tracer.extend(route.start, false, links) {
                return Traced::Path(tracer.path);
            }
            if *tracer.visits == 0 {
                return Traced::GaveUp;
            }
            links += 1;
        }
        Traced::NoPath
    }
}

struct Tracer<'a> {
    network: &'a Network<'a>,
    route: &'a Route,
    path: Vec<Edge>,
    is_taken: Vec<bool>,
    visits: &'a mut usize,
    /// Whether a longer path could have gone further.
    was_cut_short: bool,
}

impl Tracer<'_> {
    /// Goes on from a false node, by at most `links` strong links. Returns whether `path` is whole.
    fn extend(&mut self, node: usize, had_typical: bool, links: usize) -> bool {
        let (network, route) = (self.network, self.route);
        for &edge in network.edges(node) {
            if *self.visits == 0 {
                return false;
            }
            *self.visits -= 1;
            let other = edge.other as usize;
            let has_typical = had_typical || network.is_typical[edge.link as usize];
            self.path.push(edge);
            let is_whole = if other == route.end {
                has_typical
                    && self.path.len() >= network.min_links
                    && route.last_link.is_none_or(|last| last == edge.link)
            } else {
                self.through(other, |tracer| tracer.extend_weakly(other, has_typical, links - 1))
            };
            if is_whole {
                return true;
            }
            self.path.pop();
        }
        false
    }

    /// As [`Tracer::extend`], from a true node.
    fn extend_weakly(&mut self, node: usize, has_typical: bool, links: usize) -> bool {
        let network = self.network;
        let distances = &network.distances[self.route.end];
        network.weakly_linked(node).any(|next| {
            let distance = distances[next][usize::from(has_typical)];
            if usize::from(distance) > links {
                self.was_cut_short |= distance != UNREACHABLE && !self.is_taken[next];
                return false;
            }
            self.through(next, |tracer| tracer.extend(next, has_typical, links))
        })
    }

    /// Goes on with a node taken, unless it is on the path already.
    fn through(&mut self, node: usize, go_on: impl FnOnce(&mut Self) -> bool) -> bool {
        if std::mem::replace(&mut self.is_taken[node], true) {
            return false;
        }
        let is_whole = go_on(self);
        self.is_taken[node] = false;
        is_whole
    }
}
