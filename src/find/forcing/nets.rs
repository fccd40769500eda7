//! Nets: what is ruled out adds up, so that a fact may follow from several others.

use super::Board;
use super::nodes::{Node, Source, each_narrowed_truth};
use super::trace::{FactId, Premise, Trace};

/// A fact that follows but is not yet taken.
struct Pending {
    cost: usize,
    node: Node,
    source: Source,
    causes: Vec<FactId>,
}

/// Takes the fact with the smallest proof next, until none is left or a rule is broken.
pub(super) fn trace(board: &Board, premise: Premise) -> Trace {
    trace_until(board, premise, |_| true)
}

/// As [`trace`], but carries on past each contradiction that does not serve.
pub(super) fn trace_until(
    board: &Board,
    premise: Premise,
    serves: impl Fn(&Trace) -> bool,
) -> Trace {
    let all = board.all_candidates();
    let mut trace = Trace::new(board, premise);
    let mut pending: Vec<Pending> = Vec::new();
    let mut just_lost = trace.ruled_out;
    loop {
        let live = all.minus(&trace.ruled_out);
        let is_new = |trace: &Trace, node: Node| match node.single() {
            Some(candidate) => !trace.placed.contains(candidate),
            None => board.common_peers(node.cells).intersects(live.get(node.digit)),
        };
        pending.retain(|fact| is_new(&trace, fact.node));
        each_narrowed_truth(board, &just_lost, &live, |source, left| match left {
            None => trace.offer_clash(board, source),
            Some(node) if is_new(&trace, node) => {
                let causes = trace.causes_for(board, source, left);
                pending.push(Pending {
                    cost: trace.support(&causes).len() + 1,
                    node,
                    source,
                    causes,
                });
            }
            Some(_) => {}
        });
        if trace.clash.is_some() && !serves(&trace) {
            trace.clash = None;
        }
        let simplest =
            (0..pending.len()).min_by_key(|&i| (pending[i].cost, pending[i].node.cells.len()));
        let (Some(index), None) = (simplest, &trace.clash) else {
            return trace;
        };
        let Pending { cost, node, source, causes } = pending.remove(index);
        let seen = board.seeing(node.cells, node.digit);
        trace.add(board, (node, seen), source, &causes, cost as u16);
        just_lost = trace.ruled_out.and(&live);
    }
}
