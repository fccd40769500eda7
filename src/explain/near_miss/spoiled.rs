//! Which of a technique's conditions an overlooked candidate breaks.

use super::look_alike::{LookAlike, as_it_seems, extent};
use crate::grid::{Candidate, Cell, CellSet, House, Position};
use crate::messages::{Message, Words, message};
use crate::step::basics::Basic;
use crate::step::chain::{Basis, Chain};
use crate::step::sets::Sets;
use crate::step::{Effects, Pattern, Step, Truth};

/// The position as it is, and as it looks to a reader who overlooks the spoiler.
struct Oversight<'a> {
    position: &'a Position,
    seen: &'a Position,
    spoiler: Candidate,
    /// The first of the tempting effects.
    target: Candidate,
}

pub(super) fn explain(
    words: Words,
    position: &Position,
    step: &Step,
    spoiler: Candidate,
    tempting: &Effects,
) -> LookAlike {
    let mut seen = position.clone();
    seen.eliminate(spoiler);
    let mut explanation = as_it_seems(words, &seen, step);
    // The spoiler is still there, so it must not be drawn as removed by an earlier step.
    explanation.sketch.absent.retain(|&absent| absent != spoiler);
    let target = tempting.candidates().next().unwrap_or(spoiler);
    let oversight = Oversight { position, seen: &seen, spoiler, target };
    let Candidate { cell, digit } = spoiler;
    let broken =
        step.truths(&seen).into_iter().find(|truth| truth.candidates(position).contains(&spoiler));
    let sentences = match broken {
        Some(Truth::Cell(_)) => vec![
            message!("near-miss-another-digit", cell, digit),
            (oversight.in_cell(&step.pattern))
                .unwrap_or_else(|| message!("near-miss-cell-allows", digits = seen.marks(cell))),
        ],
        Some(Truth::House(unit, _)) => vec![
            message!("near-miss-another-place", unit, digit, cell),
            oversight.in_house(&step.pattern, unit),
        ],
        Some(Truth::Extras(_)) => vec![message!("near-miss-another-way-out", cell, digit)],
        None => vec![message!("near-miss-overlooks", spoiler)],
    };
    let mut look_alike =
        LookAlike::new(explanation, extent(&seen, step), words.paragraph(sentences));
    if let Some(Truth::House(house, _)) = broken {
        look_alike.fault.houses.push(house);
    }
    look_alike.spoiled_by(words, message!("near-miss-legend-spoiler"), [spoiler])
}

impl Oversight<'_> {
    /// Why one more place for the digit in this house breaks the pattern.
    fn in_house(&self, pattern: &Pattern, unit: House) -> Message {
        let Candidate { cell, digit } = self.spoiler;
        let places = self.seen.places_in(unit, digit);
        match pattern {
            Pattern::Basic(Basic::HiddenSingle { .. }) => message!("near-miss-two-places"),
            Pattern::Basic(Basic::Intersection { cover, .. }) => {
                message!("near-miss-outside-intersection", unit, cover = *cover)
            }
            Pattern::Basic(Basic::HiddenSubset { digits, .. }) => {
                let digit_count = digits.len();
                message!("near-miss-spare-cell", cell_count = digit_count + 1, digit_count)
            }
            Pattern::Fish(fish) if !fish.covered(self.position).contains(cell) => {
                match fish.fins.is_empty() {
                    true => {
                        message!("near-miss-outside-cover", unit, digit, cover = &fish.cover[..])
                    }
                    false => message!("near-miss-another-fin", victim = self.target.cell),
                }
            }
            Pattern::Chain(_) | Pattern::Colouring(_) => {
                message!("near-miss-link-not-strong", digit, places)
            }
            Pattern::Basic(Basic::NakedSingle { .. } | Basic::NakedSubset { .. })
            | Pattern::Fish(_)
            | Pattern::Templates(_)
            | Pattern::Sets(_)
            | Pattern::Uniqueness(_)
            | Pattern::Exotic(_)
            | Pattern::Forcing(_)
            | Pattern::Nested(_)
            | Pattern::Killer(_)
            | Pattern::Leftovers(_)
            | Pattern::Guess(_) => message!("near-miss-not-confined", digit, places),
        }
    }

    /// Why one more candidate in the cell breaks the pattern, if there is a particular reason.
    fn in_cell(&self, pattern: &Pattern) -> Option<Message> {
        match pattern {
            Pattern::Basic(Basic::NakedSingle { .. }) => Some(message!("near-miss-two-digits")),
            Pattern::Basic(Basic::NakedSubset { cells, .. }) => {
                Some(message!("near-miss-digit-unused", count = self.surplus(*cells)?))
            }
            Pattern::Chain(chain) => self.in_chain(chain),
            Pattern::Sets(sets) => self.in_sets(sets),
            Pattern::Basic(
                Basic::HiddenSingle { .. }
                | Basic::Intersection { .. }
                | Basic::HiddenSubset { .. },
            )
            | Pattern::Fish(_)
            | Pattern::Templates(_)
            | Pattern::Colouring(_)
            | Pattern::Uniqueness(_)
            | Pattern::Exotic(_)
            | Pattern::Forcing(_)
            | Pattern::Nested(_)
            | Pattern::Killer(_)
            | Pattern::Leftovers(_)
            | Pattern::Guess(_) => None,
        }
    }

    fn in_chain(&self, chain: &Chain) -> Option<Message> {
        let cell = self.spoiler.cell;
        match chain.links.iter().find_map(|link| link.set().filter(|set| set.contains(cell))) {
            Some(set) => self.not_almost_locked(set),
            None => (chain.links.iter().any(|link| link.basis == Basis::Cell(cell)))
                .then(|| message!("near-miss-cell-link-not-strong")),
        }
    }

    fn in_sets(&self, pattern: &Sets) -> Option<Message> {
        let (Candidate { cell, digit }, target) = (self.spoiler, self.target.digit);
        let too_many =
            |cells| Some(message!("near-miss-one-too-many", count = self.surplus(cells)?));
        let own = pattern.parts().1.into_iter().find(|set| set.contains(cell));
        // For a spoiler in an almost locked set, whose digit may be one that `links` the set.
        let in_own_set = |links: &dyn Fn(CellSet) -> Option<Message>| {
            let own = own?;
            self.not_almost_locked(own).or_else(|| self.unseen_by_victim()).or_else(|| links(own))
        };
        let unrestricted = |cells| {
            Some(message!("near-miss-sets-unrestricted", digit, other = self.unseen_place(cells)?))
        };
        match pattern {
            Sets::Wing { pivot, .. } if *pivot == cell => {
                Some(message!("near-miss-pivot", digit, target))
            }
            Sets::Wing { .. } => Some(message!("near-miss-pincer", target)),
            Sets::Bent { cells } => {
                too_many(*cells).or_else(|| self.unseen_by_victim()).or_else(|| {
                    let other = self.unseen_place(*cells)?;
                    Some(message!("near-miss-wing-unrestricted", digit, other))
                })
            }
            Sets::SueDeCoq { crossing, sides } => {
                let all = *crossing | sides[0].1 | sides[1].1;
                too_many(all).or_else(|| {
                    Some(message!(
                        "near-miss-in-both-groups",
                        digit,
                        other = self.unseen_place(all)?
                    ))
                })
            }
            Sets::Blossom { stem, .. } if *stem == cell => Some(message!("near-miss-no-petal")),
            Sets::Blossom { stem, .. } => in_own_set(&|_| {
                let other = self.unseen_place(CellSet::of(*stem))?;
                Some(message!("near-miss-petal-unseen", digit, other))
            }),
            Sets::Chain { sets, links } => in_own_set(&|own| {
                let mut joins = sets.windows(2).zip(links);
                let (pair, _) =
                    joins.find(|(pair, link)| **link == digit && pair.contains(&own))?;
                unrestricted(pair[0] | pair[1])
            }),
            Sets::DoublyLinked { sets, links } => {
                in_own_set(&|_| unrestricted(sets[0] | sets[1]).filter(|_| links.contains(&digit)))
            }
            Sets::AlignedPair { .. } | Sets::Bridged { .. } => in_own_set(&|_| None),
            Sets::AlmostLockedCandidates { set, .. } => self.not_almost_locked(*set),
            Sets::AlignedTriplet { excluders, .. } if excluders.contains(cell) => {
                Some(message!("near-miss-not-emptied"))
            }
            Sets::AlignedTriplet { .. } => Some(message!("near-miss-ways-untried")),
            Sets::CrossedPair { .. } | Sets::Ring { .. } => None,
        }
    }

    /// A place for the spoiler's digit among these cells that the spoiler does not see.
    fn unseen_place(&self, cells: CellSet) -> Option<Cell> {
        let Candidate { cell, digit } = self.spoiler;
        ((cells & self.seen.places(digit)) - self.position.geometry().peers(cell)).first()
    }

    /// The spoiler is one more place for the digit that the pattern would remove.
    fn unseen_by_victim(&self) -> Option<Message> {
        (self.spoiler.digit == self.target.digit)
            .then(|| message!("near-miss-unseen-by-victim", victim = self.target))
    }

    fn not_almost_locked(&self, set: CellSet) -> Option<Message> {
        Some(message!("near-miss-not-almost-locked", count = self.surplus(set)?))
    }

    /// "four digits for three cells", if the spoiler is a digit that these cells otherwise lack.
    fn surplus(&self, cells: CellSet) -> Option<Message> {
        let digits = self.position.marks_in(cells);
        (digits != self.seen.marks_in(cells) && digits.len() > cells.len())
            .then(|| message!("near-miss-digits-for-cells", digits, cells))
    }
}
