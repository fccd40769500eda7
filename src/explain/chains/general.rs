//! Explains a chain of any length, according to how its ends meet.

use super::explainer::ChainExplainer;
use super::introduction::Introduction;
use crate::messages::{Message, message};
use crate::step::chain::Closure;

impl ChainExplainer<'_, '_> {
    pub(super) fn general(&mut self, introduction: Introduction) {
        self.introduce(introduction);
        let [first, last] = self.chain.ends();
        match self.chain.closure {
            Closure::Continuous => self.continuous_loop(),
            Closure::Through(victim) => self.loop_through(victim),
            Closure::Open | Closure::Paired | Closure::Meeting => {
                if first == last || last.0.is_empty() {
                    self.prove_first_node();
                } else {
                    self.open_chain();
                }
            }
        }
    }

    /// At least one end is true.
    fn open_chain(&mut self) {
        let ([first, last], result) = (self.chain.ends(), self.out.effects());
        let ends = first.cells() | last.cells();
        self.mark_ends(message!("chain-legend-ends"));
        self.both_cases();
        if first.digits() == last.digits() {
            let (ends, digit) = (self.names(ends), first.digits());
            return self.conclude_at_ends(message!("chain-same-ends", ends, digit, result));
        }
        let (first_cells, first_digits) = self.cells_and_digits(first);
        let (last_cells, last_digits) = self.cells_and_digits(last);
        let either =
            message!("chain-either-end", first_cells, first_digits, last_cells, last_digits);
        if ends.len() == 1 || first.is_group() || last.is_group() {
            let both = message!("chain-ruled-out-by-both", result);
            self.out.conclude(Message::sentences([either, both])).cells(ends);
            return;
        }
        // The ends differ in cell and in digit, so each can lose the other's digit.
        self.out.stop_supposing();
        for (index, &victim) in result.eliminations.iter().enumerate() {
            let is_at_first = first.cells().contains(victim.cell);
            let (near, far) = if is_at_first { (first, last) } else { (last, first) };
            let (cell, digit, own, other) = (victim.cell, victim.digit, near.digits(), far.cells());
            let reason = if index == 0 {
                Message::sentences([
                    either.clone(),
                    message!("chain-end-loses", cell, digit, own, other),
                ])
            } else {
                message!("chain-other-end-loses", cell, digit, own, other)
            };
            self.out.say(reason).cells(ends).concludes([victim]);
        }
    }

    /// Supposing the first node false makes it true, or leaves a deadly pattern.
    fn prove_first_node(&mut self) {
        let ([first, last], result) = (self.chain.ends(), self.out.effects());
        self.mark_ends(message!("chain-legend-proved"));
        self.follow_from_false();
        let (cells, digits) = self.cells_and_digits(first);
        let mut conclusion = vec![if last.0.is_empty() {
            message!("chain-supposition-wrong", cells, digits)
        } else {
            message!("chain-supposition-contradicted", cells, digits)
        }];
        if first.is_group() {
            conclusion.push(message!("chain-whichever-of-group", result));
        }
        self.out.conclude(Message::sentences(conclusion)).cells(first.cells());
    }
}
