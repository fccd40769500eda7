//! Nets: what is ruled out adds up, so that a fact may follow from several others.

use super::Board;
use super::marks::{Ground, Marks, Node, weakened};
use super::trace::{FactId, Premise, Trace};

/// A fact that follows but is not yet taken.
struct Pending {
    cost: usize,
    node: Node,
    ground: Ground,
    causes: Vec<FactId>,
}

/// Takes the fact with the smallest proof next, until none is left or a rule is broken.
pub(super) fn trace(board: &Board, premise: Premise) -> Trace {
    let all = Marks::all(board);
    let mut trace = Trace::new(board, premise);
    let mut pending: Vec<Pending> = Vec::new();
    let mut fresh = trace.struck;
    loop {
        let live = all.minus(&trace.struck);
        let is_news = |trace: &Trace, node: Node| match node.single() {
            Some(candidate) => !trace.placed.contains(candidate),
            None => board.common_peers(node.cells).intersects(live.get(node.digit)),
        };
        pending.retain(|fact| is_news(&trace, fact.node));
        weakened(board, &fresh, &live, |ground, left| match left {
            None => trace.offer_clash(board, ground),
            Some(node) if is_news(&trace, node) => {
                let causes = trace.causes_for(board, ground, left);
                pending.push(Pending {
                    cost: trace.support(&causes).len() + 1,
                    node,
                    ground,
                    causes,
                });
            }
            Some(_) => {}
        });
        let simplest =
            (0..pending.len()).min_by_key(|&i| (pending[i].cost, pending[i].node.cells.len()));
        let (Some(index), None) = (simplest, &trace.clash) else {
            return trace;
        };
        let Pending { cost, node, ground, causes } = pending.remove(index);
        let seen = board.seeing(node.cells, node.digit);
        trace.add(board, (node, seen), ground, &causes, cost as u16);
        fresh = trace.struck.and(&live);
    }
}
