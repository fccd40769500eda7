//! Replays a nested forcing net: each lemma by itself on the real position, and then the main net.

use super::{Checker, Flaw, TOO_SMALL, require};
use crate::grid::Candidate;
use crate::step::nested::{Fact, Held, Move, Nested, Net};
use crate::step::{Effects, Truth};

pub(super) fn check(checker: &Checker, pattern: &Nested) -> Result<(), Flaw> {
    for (index, net) in pattern.nets().enumerate() {
        // A net may use only the lemmas before it, so no proof can go round in a circle.
        replay(checker, net, &pattern.lemmas[..index])?;
    }
    let is_used = |index| pattern.nets().any(|net| net.moves.contains(&Move::Lemma(index)));
    require((0..pattern.lemmas.len()).all(is_used), "a lemma is never used")?;
    require(pattern.main.conditions.is_empty(), "the main net supposes more than its premise")?;
    require(
        checker.step.effects == Effects::eliminate([pattern.main.premise]),
        "a contradiction proves only the opposite of its premise",
    )?;
    require(!pattern.is_plain(), TOO_SMALL)
}

/// Proves that the net's conditions and premise cannot all hold.
fn replay(checker: &Checker, net: &Net, lemmas: &[Net]) -> Result<(), Flaw> {
    let mut known = Known { checker, facts: Vec::new() };
    for fact in net.suppositions() {
        known.add(fact)?;
    }
    known.facts[net.conditions.len()].is_needed = true;
    for &step in &net.moves {
        match step {
            Move::Naked(held) => {
                known.require_left(&step.truths(), held)?;
                let sees_the_rest =
                    |cell| held.cells.without(cell).is_subset(checker.geometry.peers(cell));
                require(
                    held.is_full() && held.cells.iter().all(sees_the_rest),
                    "a move's cells need not hold all of its digits",
                )?;
            }
            Move::Hidden(_, held) => known.require_left(&step.truths(), held)?,
            Move::Lemma(index) => {
                require(index < lemmas.len(), "a lemma is used before it is proved")?;
                lemmas[index].conditions.iter().try_for_each(|&fact| known.require(fact))?;
            }
        }
        known.add(step.fact(lemmas))?;
    }
    require(known.left_of(&net.broken)?.is_empty(), "a net breaks no rule")?;
    require(
        known.facts.iter().all(|entry| entry.is_needed),
        "a net has a move or a condition that it does not need",
    )
}

/// What one net has supposed and shown so far.
struct Known<'a> {
    checker: &'a Checker<'a>,
    facts: Vec<Entry>,
}

struct Entry {
    fact: Fact,
    /// Something later rests on it, and could rest on no other fact instead.
    is_needed: bool,
}

impl Known<'_> {
    fn add(&mut self, fact: Fact) -> Result<(), Flaw> {
        if let Fact::Held(held) = fact {
            require(
                held.digits.len() == 1 && !held.cells.is_empty()
                    || held.digits.len() == 2 && held.is_full(),
                "a fact is not a single, a group or a pair",
            )?;
        }
        require(
            fact.candidates().into_iter().all(|c| self.checker.position.has(c)),
            "a fact is about a candidate that is not there",
        )?;
        self.facts.push(Entry { fact, is_needed: false });
        Ok(())
    }

    fn require(&mut self, fact: Fact) -> Result<(), Flaw> {
        let entry = self.facts.iter_mut().find(|entry| entry.fact == fact);
        let is_known = entry.map(|entry| entry.is_needed = true).is_some();
        require(is_known, "a lemma is used where its conditions are not known to hold")
    }

    /// The candidates of a truth that no fact rules out.
    fn left_of(&mut self, truth: &Truth) -> Result<Vec<Candidate>, Flaw> {
        require(!matches!(truth, Truth::Extras(_)), "a move rests on a cell or a house")?;
        let mut left = Vec::new();
        for candidate in self.checker.rebuild(truth)? {
            let mut causes = (self.facts.iter_mut())
                .filter(|entry| entry.fact.rules_out(candidate, self.checker.geometry));
            match (causes.next(), causes.next()) {
                (None, _) => left.push(candidate),
                (Some(only), None) => only.is_needed = true,
                (Some(_), Some(_)) => {}
            }
        }
        Ok(left)
    }

    /// The truths must have exactly these candidates left.
    fn require_left(&mut self, truths: &[Truth], held: Held) -> Result<(), Flaw> {
        let mut left = Vec::new();
        for truth in truths {
            left.extend(self.left_of(truth)?);
        }
        left.sort_unstable();
        require(left == held.candidates(), "a move does not follow from what is known")
    }
}
