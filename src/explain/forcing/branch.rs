//! Explains one branch of a forcing chain or net, from its premise to its outcome.

use super::{fact_name, inference};
use crate::explain::ExplanationBuilder;
use crate::explain::sketch::LinkRole;
use crate::messages::{Message, message};
use crate::step::forcing::{Branch, Inference};

/// Says `opening`, which supposes the premise, and then each inference. An ending that one of the
/// `earlier` branches has already explained is only referred to.
pub(super) fn explain(
    out: &mut ExplanationBuilder,
    branch: &Branch,
    earlier: &[Branch],
    opening: Message,
) {
    let Branch { premise, holds, .. } = *branch;
    out.suppose(message!("forcing-banner", premise, holds));
    let reason = out.say(opening).cells([premise.cell]);
    if holds {
        reason.on([premise]);
    } else {
        reason.off([premise]);
    }
    // Reversed, so that the earliest of equally long endings is chosen.
    let endings = earlier.iter().rev().map(|other| (shared_ending(branch, other), other));
    let longest = endings.filter(|&(length, _)| length > 0).max_by_key(|&(length, _)| length);
    let own_count = branch.inferences.len() - longest.map_or(0, |(length, _)| length);
    let (own, shared) = branch.inferences.split_at(own_count);
    for step in own {
        inference::explain(out, branch, step, LinkRole::Implies(earlier.len() as u8));
    }
    if let Some((_, other)) = longest {
        refer_to(out, other, branch, shared);
    }
}

/// Says that the last inferences of `branch`, `shared`, run as they did in `other`.
fn refer_to(out: &mut ExplanationBuilder, other: &Branch, branch: &Branch, shared: &[Inference]) {
    let (premise, holds, position) = (other.premise, other.holds, out.position);
    let reason = match branch.fact(branch.outcome()) {
        [] => message!("forcing-same-contradiction", premise, holds),
        outcome => message!("forcing-same-outcome", premise, holds, fact = fact_name(outcome)),
    };
    let losses = shared.iter().flat_map(|step| inference::losses(position, branch, step));
    out.say(reason)
        .off(losses.flat_map(|loss| loss.candidates))
        .on(shared.iter().flat_map(|step| step.left.iter().copied()));
}

/// How many inferences end both branches alike, and rest on nothing before the fact that they
/// start from. One alone is not worth referring to, and counts as none.
fn shared_ending(branch: &Branch, other: &Branch) -> usize {
    let (ours, theirs) = (branch.inferences.len(), other.inferences.len());
    let is_shared = |&length: &usize| {
        let (a, b) = (ours - length, theirs - length);
        let mut pairs = branch.inferences[a..].iter().zip(&other.inferences[b..]);
        branch.fact(a) == other.fact(b)
            && branch.denies(a) == other.denies(b)
            && pairs.all(|(x, y)| {
                (&x.truth, &x.left) == (&y.truth, &y.left)
                    && y.causes.iter().all(|&cause| cause >= b)
            })
    };
    (2..=ours.min(theirs)).rev().find(is_shared).unwrap_or(0)
}
