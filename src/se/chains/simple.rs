//! Cycles and simple forcing chains.

use std::iter::once;
use std::ops::ControlFlow::{Break, Continue};

use super::choice::{Chain, Merit, Shortlist, Wanted, length_bonus};
use super::graph::{Graph, Pass, Reached, Tree};
use super::links::partners;
use super::node::{Node, fingerprint};
use crate::grid::Digit;
use crate::se::board::Board;
use crate::se::found::shaded;
use crate::se::layout::{Cells, SLOTS, Slot, Truth, all_digits, peers};

/// Candidates, as the cells of each digit.
type ByDigit = [Cells; 9];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Cycle,
    FromOn,
    FromOff,
}

/// `turn` tells apart the cycles from one start.
#[inline]
fn merit(pass: Pass, shape: Shape, start: Slot, size: u16, turn: u32) -> Merit {
    let is_x_chain = pass == Pass::X && shape != Shape::Cycle;
    let (base, rank) = match pass {
        Pass::X => (65 + u16::from(is_x_chain), 2),
        Pass::Y => (65, 3),
        Pass::Mixed => (70, 4),
    };
    let rating = base + length_bonus(size.into());
    Merit {
        shaded: shaded(rating, is_x_chain && matches!(rating, 72 | 74 | 77 | 79)),
        size: size.into(),
        rank,
        found: (start, (shape as u32) << 24 | turn),
    }
}

/// A path from its end back to its start.
type Path = Vec<Node>;

#[derive(Default)]
pub(super) struct Simple {
    graph: Graph,
    tree: Tree,
}

impl Simple {
    pub(super) fn find(&mut self, board: &Board, wanted: Wanted) -> Vec<Chain> {
        self.graph.rebuild(board);
        let Self { graph, tree } = self;
        let doomed = doomed(graph, tree, Pass::Mixed, &graph.links.slots);
        if doomed.is_empty() {
            return Vec::new();
        }
        let one_digit = self::doomed(graph, tree, Pass::X, &doomed);
        let mut search =
            Search { graph, tree, wanted, list: Shortlist::new(wanted), cycles: Vec::new() };
        search.chains(Pass::X, &one_digit);
        search.chains(Pass::Mixed, &doomed);
        search.cycles(Pass::X, &one_digit);
        search.cycles(Pass::Y, &doomed);
        search.cycles(Pass::Mixed, &doomed);

        let chains = search.list.finish().into_iter().map(|(merit, conclusion, path)| {
            let bases = bases(board, &path, false);
            Chain::concluding(board, merit, conclusion, bases, fingerprint(0, &path))
        });
        let cycles = search.cycles.into_iter().map(|(merit, victims, path)| {
            let slots = |digit: Digit| {
                victims[digit.index()].iter().map(move |cell| Slot::new(cell, digit))
            };
            let mut victims: Vec<_> = all_digits().flat_map(slots).collect();
            victims.sort_unstable();
            Chain::removing(merit, victims, bases(board, &path, true), fingerprint(0, &path))
        });
        chains.chain(cycles).collect()
    }
}

/// Whether `on` turns off `slot`.
#[inline]
fn clashes(on: Slot, slot: Slot) -> bool {
    let (own, others) = (on.truths(), slot.truths());
    (0..4).fold(false, |any, kind| any | (own[kind].0 == others[kind].0)) & (on != slot)
}

/// Which of these candidates turn themselves off. Every chain starts at one of them or at a
/// partner of one, and a cycle removes nothing else.
fn doomed(graph: &Graph, tree: &mut Tree, pass: Pass, starts: &[Slot]) -> Vec<Slot> {
    // Every link also holds backwards. So what leads to a doomed candidate is doomed, and what
    // follows from a safe one is safe.
    let mut is_doomed: [Option<bool>; SLOTS] = [None; SLOTS];
    for &start in starts {
        if is_doomed[start.index()].is_some() {
            continue;
        }
        let flow = tree.grow(graph, Node::on(start), pass, |_, at| {
            let is_fatal = is_doomed[at.on.index()] == Some(true) || clashes(at.on, start);
            if is_fatal { Break(()) } else { Continue(()) }
        });
        match flow {
            Break(()) => is_doomed[start.index()] = Some(true),
            Continue(()) => tree.reached().for_each(|slot| is_doomed[slot.index()] = Some(false)),
        }
    }
    starts.iter().copied().filter(|slot| is_doomed[slot.index()] == Some(true)).collect()
}

struct Search<'a> {
    graph: &'a Graph,
    tree: &'a mut Tree,
    wanted: Wanted,
    list: Shortlist<Path>,
    /// The best cycle for each set of victims.
    cycles: Vec<(Merit, ByDigit, Path)>,
}

impl Search<'_> {
    fn chains(&mut self, pass: Pass, doomed: &[Slot]) {
        let mut is_tried = [false; SLOTS];
        for &slot in doomed {
            self.chain(pass, Node::on(slot));
            for partner in self.graph.partners.of(slot).iter().filter(|hop| hop.is_in(pass)) {
                if !std::mem::replace(&mut is_tried[partner.on.index()], true) {
                    self.chain(pass, Node::off(partner.on));
                }
            }
        }
    }

    /// Offers the first path from a supposition to its opposite.
    fn chain(&mut self, pass: Pass, root: Node) {
        let (start, conclusion, list) = (root.slot(), root.opposite(), &mut self.list);
        let shape = if root.is_on() { Shape::FromOn } else { Shape::FromOff };
        let bound = list.bound(conclusion);
        let _ = self.tree.grow(self.graph, root, pass, |tree, at| {
            let merit = merit(pass, shape, start, at.size + u16::from(root.is_on()), 0);
            if merit > bound {
                Break(())
            } else if root.is_on() && clashes(at.on, start) {
                list.offer(merit, conclusion, || once(conclusion).chain(tree.path(at)).collect());
                Break(())
            } else if !root.is_on() && at.on == start {
                list.offer(merit, conclusion, || tree.path(at).collect());
                Break(())
            } else {
                Continue(())
            }
        });
    }

    /// Sudoku Explainer keeps a copy of an off node for each path to it. Only the first copy can
    /// reach a new on node, so the others matter only where they close a cycle.
    fn cycles(&mut self, pass: Pass, doomed: &[Slot]) {
        let mut targets = ByDigit::default();
        doomed.iter().for_each(|slot| targets[slot.digit().index()].insert(slot.cell()));
        let (graph, cycles) = (self.graph, &mut self.cycles);
        let mut bound = self.list.overall_bound();
        if self.wanted == Wanted::Best {
            bound = cycles.iter().fold(bound, |bound, cycle| bound.min(cycle.0));
        }
        for start in cycle_starts(graph, pass, doomed) {
            let mut turn = 0;
            let _ = self.tree.grow(graph, Node::on(start), pass, |tree, at| {
                if merit(pass, Shape::Cycle, start, at.size + 1, turn) > bound {
                    return Break(());
                }
                for hop in graph.hops.of(at.on) {
                    if hop.on != start || !hop.is_in(pass) {
                        continue;
                    }
                    turn += 1;
                    let merit = merit(pass, Shape::Cycle, start, at.size + 1, turn);
                    let Some(victims) = victims(tree, at, hop.off, &targets) else { continue };
                    let known = cycles.iter().position(|cycle| cycle.1 == victims);
                    if known.is_none_or(|known| merit < cycles[known].0) {
                        known.map(|known| cycles.swap_remove(known));
                        let ends = [Node::on(start), Node::off(hop.off)];
                        cycles.push((
                            merit,
                            victims,
                            ends.into_iter().chain(tree.path(at)).collect(),
                        ));
                    }
                    if self.wanted == Wanted::Best {
                        bound = bound.min(merit);
                    }
                }
                Continue(())
            });
        }
    }
}

/// The candidates that may be on in a cycle that removes something. Its victim turns off one of
/// its off nodes, and so leads to all of its on nodes.
fn cycle_starts(graph: &Graph, pass: Pass, doomed: &[Slot]) -> Vec<Slot> {
    let (mut starts, mut is_listed) = (Vec::new(), [false; SLOTS]);
    for index in 0.. {
        let Some(&from) = doomed.get(index).or_else(|| starts.get(index - doomed.len())) else {
            break;
        };
        for hop in graph.hops.of(from).iter().filter(|hop| hop.is_in(pass)) {
            if !std::mem::replace(&mut is_listed[hop.on.index()], true) {
                starts.push(hop.on);
            }
        }
    }
    starts
}

/// What the cycle through a path and one more off node removes, if it is a cycle that does.
fn victims(tree: &Tree, end: Reached, last: Slot, targets: &ByDigit) -> Option<ByDigit> {
    let (mut seen, mut own) = ([ByDigit::default(); 2], Cells::of(last.cell()));
    seen[0][last.digit().index()] = peers(last.cell());
    for node in tree.path(end) {
        if node == Node::off(last) {
            return None;
        }
        let slot = node.slot();
        seen[usize::from(node.is_on())][slot.digit().index()] |= peers(slot.cell());
        own.insert(slot.cell());
    }
    let victims = std::array::from_fn(|d| (seen[0][d] & seen[1][d] & targets[d]) - own);
    (victims != ByDigit::default()).then_some(victims)
}

/// The truths behind a path's on nodes, and for a cycle behind its off nodes too.
fn bases(board: &Board, path: &[Node], is_cycle: bool) -> Vec<Truth> {
    let behind = |link: &[Node]| {
        let (child, parent) = (link[0].slot(), link[1].slot());
        if link[0].is_on() {
            partners(board, parent).find(|&(on, _)| on == child).map(|(_, truth)| truth)
        } else {
            parent.shared_truth(child).filter(|_| is_cycle)
        }
    };
    path.windows(2).filter_map(behind).collect()
}
