//! A chain with given effects, of any length.
//!
//! A chain's effects depend on its ends alone, so the pairs of ends that would do are listed, and
//! a path is sought between each. A continuous loop has effects at every link, so it is sought
//! among the links whose effects are all allowed.

use super::graph::Graph;
use super::links::{Links, Source};
use super::route::{Network, Route, Traced};
use super::search::Ends;
use super::{Flow, Sink, step_in};
use crate::catalogue::Technique;
use crate::find::Aim;
use crate::find::matrix::{Matrix, ones};
use crate::grid::{Candidate, Position};
use crate::step::Effects;
use crate::step::chain::{Chain, Closure};

/// Every pair of ends gets a few visits before any gets many, so a hopeless pair cannot use up
/// the budget.
const VISITS_EACH: [usize; 3] = [200, 5_000, 200_000];
const MAX_VISITS: usize = 2_000_000;

pub(super) fn find(
    technique: Technique,
    (kind, ends): (Links, Ends),
    (position, graph): (&Position, &Graph),
    aim: &Aim,
    sink: &mut Sink,
) -> Flow {
    let plan = Plan { position, graph, aim };
    let mut networks = vec![Network::new(graph, kind, graph.weak.clone(), |_| true)];
    let mut routes: Vec<_> =
        plan.by_ends(ends, &mut networks[0]).into_iter().map(|route| (0, route)).collect();
    if ends != Ends::Open {
        let is_allowed = |link| {
            aim.within.is_none() || plan.locked_victims(link).into_iter().all(|c| aim.allows(c))
        };
        networks.push(Network::new(graph, kind, plan.allowed_weak_links(), is_allowed));
        routes.extend(plan.loops(&mut networks[1]).into_iter().map(|route| (1, route)));
    }
    routes.sort_by_key(|(_, route)| route.fewest_links);

    let mut left = MAX_VISITS;
    for most in VISITS_EACH {
        let mut unsettled = Vec::new();
        for (network, route) in routes {
            let mut visits = most.min(left);
            left -= visits;
            match networks[network].trace(&route, &mut visits) {
                Traced::Path(edges) => {
                    let links = edges
                        .iter()
                        .map(|edge| graph.links[edge.link as usize].strong(!edge.other_is_second));
                    let chain = Chain { links: links.collect(), closure: route.closure };
                    sink.push(step_in(technique, position, chain))?;
                }
                Traced::NoPath => {}
                Traced::GaveUp => unsettled.push((network, route)),
            }
            left += visits;
        }
        routes = unsettled;
    }
    if !routes.is_empty() {
        sink.stopped_at_bound();
    }
    Flow::Continue(())
}

/// Works out which routes would give what the aim asks for.
struct Plan<'a> {
    position: &'a Position,
    graph: &'a Graph,
    aim: &'a Aim,
}

impl Plan<'_> {
    fn victims(&self, a: usize, b: usize) -> impl Iterator<Item = Candidate> + Clone {
        self.graph.victims(a, b).map(|victim| self.graph.candidates[victim])
    }

    /// Open chains, and loops in which two strong or two weak links meet.
    fn by_ends(&self, ends: Ends, network: &mut Network) -> Vec<Route> {
        let (graph, aim, mut routes) = (self.graph, self.aim, Vec::new());
        let accepts = |a, b| {
            self.victims(a, b).any(|c| aim.wants(c)) && self.victims(a, b).all(|c| aim.allows(c))
        };
        let mut partners = Matrix::new(1, graph.node_count);
        for end in (0..graph.node_count).filter(|&node| !graph.edges(node).is_empty()) {
            let may_meet = match graph.candidates.get(end) {
                Some(&candidate) => aim.accepts(&Effects::place(candidate)),
                None => accepts(end, end),
            };
            if may_meet && ends != Ends::Open {
                routes.extend(network.route([end, end], None, Closure::Meeting));
            }
            partners.clear();
            let wanted = graph.victims(end, end).filter(|&c| aim.wants(graph.candidates[c]));
            graph.weak.unite_rows(wanted, partners.row_mut(0));
            for start in ones(partners.row(0)).take_while(|&start| start < end) {
                let closure = match ends {
                    Ends::Open | Ends::Either => accepts(start, end).then_some(Closure::Open),
                    Ends::Closed => (self.victims(start, end))
                        .find(|&c| aim.wants(c) && aim.allows(c))
                        .map(Closure::Through),
                };
                routes.extend(closure.and_then(|c| network.route([start, end], None, c)));
            }
        }
        routes
    }

    /// Continuous loops, cut open at a link that removes a wanted candidate.
    fn loops(&self, network: &mut Network) -> Vec<Route> {
        let (graph, aim, mut routes) = (self.graph, self.aim, Vec::new());
        for end in (0..graph.node_count).filter(|&node| !graph.edges(node).is_empty()) {
            let starts: Vec<_> = network.weakly_linked(end).collect();
            let mut add = |start, last_link| {
                routes.extend(network.route([start, end], last_link, Closure::Continuous));
            };
            for &start in starts.iter().filter(|&&start| start < end) {
                if self.victims(start, end).any(|c| aim.wants(c)) {
                    add(start, None);
                }
            }
            // With no limit on the effects, a loop whose ends meet in the set does as well.
            let sets =
                graph.edges(end).iter().filter(|e| aim.within.is_some() && e.other_is_second);
            for edge in sets {
                let victims = self.locked_victims(edge.link as usize);
                if victims.iter().any(|&c| aim.wants(c)) && victims.iter().all(|&c| aim.allows(c)) {
                    starts.iter().for_each(|&start| add(start, Some(edge.link)));
                }
            }
        }
        routes
    }

    /// The weak links that remove nothing but what the aim allows, when they are in a loop.
    fn allowed_weak_links(&self) -> Matrix {
        let graph = self.graph;
        let mut allowed = Matrix::new(graph.node_count, graph.node_count);
        for a in 0..graph.node_count {
            for b in ones(graph.weak.row(a)) {
                if self.victims(a, b).all(|c| self.aim.allows(c)) {
                    allowed.set(a, b);
                }
            }
        }
        allowed
    }

    /// What a link's set removes by being locked, when it is in a loop.
    fn locked_victims(&self, link: usize) -> Vec<Candidate> {
        let (position, link) = (self.position, &self.graph.links[link]);
        if !matches!(link.source, Source::Set(_) | Source::SetAndCell(_)) {
            return Vec::new();
        }
        let nodes = link.strong(false).locked(position);
        nodes.iter().flat_map(|node| node.victims(node, position)).collect()
    }
}
