//! Finds teaching examples, and ranks them by clarity.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::{Tried, look_alikes};
use crate::catalogue::{Engine, Family, Technique};
use crate::check::check;
use crate::example::{self, easier_technique};
use crate::generate::{self, Random};
use crate::grid::{Cell, CellSet, Digit, Position, Variant};
use crate::messages::Messages;
use crate::solve::{Order, Solver};
use crate::step::basics::Basic;
use crate::step::{Pattern, Step};

/// Puzzles are searched this many at a time, between decisions on whether to go on.
const BATCH: u64 = 128;
/// The hunt finds this many times as many examples as are wanted, and keeps the clearest.
const SHORTLIST_FACTOR: usize = 6;

/// The costs of what makes an example less clear.
const NOT_NEEDED: u32 = 2000;
const EASIER_DOES_IT: u32 = 1000;
const HOLDS_SMALLER: u32 = 1500;
const PER_PATTERN_CANDIDATE: u32 = 12;

/// Where puzzles come from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Generated(Variant),
    Listed(Vec<Position>),
    /// These classic puzzles with a few clues changed, for patterns that random puzzles lack.
    Near(Vec<Position>),
}

impl Source {
    /// Puzzle number `index` of the series that `seed` names.
    pub(super) fn puzzle(&self, seed: u64, index: u64) -> Option<Position> {
        match self {
            Self::Generated(variant) => Some(generate::puzzle(*variant, seed, index)),
            Self::Listed(puzzles) => puzzles.get(index as usize).cloned(),
            Self::Near(parents) if parents.is_empty() => None,
            Self::Near(parents) => {
                let mut random = Random::new(seed, index);
                generate::neighbour(&parents[random.below(parents.len())], &mut random)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Hunt<'a> {
    pub(crate) technique: Technique,
    pub(crate) order: &'a Order,
    pub(crate) source: Source,
    pub(crate) seed: u64,
    /// How many examples are wanted.
    pub(crate) count: usize,
    /// The most puzzles to try.
    pub(crate) limit: u64,
    /// Look for near misses instead of real instances.
    pub(crate) near_miss: bool,
}

/// An example, from a puzzle of its own.
#[derive(Clone, Debug)]
pub(crate) struct Example {
    pub(crate) position: Position,
    /// For a near miss, the step that only seems to be there.
    pub(crate) step: Step,
    /// Whether the solver takes this technique here.
    pub(crate) needed: bool,
    /// An easier technique that has the same effects.
    pub(crate) easier: Option<Technique>,
    /// Lower is clearer.
    pub(crate) cost: u32,
    /// Ready to paste into a page.
    pub(crate) block: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Results {
    /// Clearest first.
    pub(crate) examples: Vec<Example>,
    pub(crate) puzzles: u64,
}

impl Hunt<'_> {
    pub(crate) fn run(mut self, report: Tried) -> Results {
        let limit = match &self.source {
            Source::Listed(puzzles) => self.limit.min(puzzles.len() as u64),
            Source::Generated(_) | Source::Near(_) => self.limit,
        };
        let (mut examples, mut puzzles): (Vec<Example>, u64) = (Vec::new(), 0);
        // A look-alike of a forcing chain costs a long search for each candidate overlooked.
        let is_slow = self.near_miss && self.technique.family().tries_cases();
        let (enough, batch_size) = if is_slow {
            (self.count, 4)
        } else {
            (self.count.saturating_mul(SHORTLIST_FACTOR), BATCH)
        };
        let can_be_needed = self.order.rank(self.technique).is_some();
        while puzzles < limit
            && examples.iter().filter(|c| c.needed || !can_be_needed && c.easier.is_none()).count()
                < enough
        {
            // Searching where the technique is not needed is the slow part, so it stops early.
            let take_unneeded = !can_be_needed || examples.len() < enough.saturating_mul(4);
            let batch = puzzles..limit.min(puzzles + batch_size);
            let found: Vec<_> = batch
                .clone()
                .into_par_iter()
                .map(|index| self.search(&self.source.puzzle(self.seed, index)?, take_unneeded))
                .inspect(|example| report(example.is_some()))
                .flatten()
                .collect();
            puzzles = batch.end;
            for example in found {
                let puzzle = example.position.puzzle();
                if let Source::Near(parents) = &mut self.source {
                    if parents.contains(&puzzle) {
                        continue;
                    }
                    parents.push(puzzle);
                }
                examples.push(example);
            }
            if !can_be_needed && examples.len() >= enough.saturating_mul(8) {
                break;
            }
        }
        examples.sort_by_key(|example| example.cost);
        examples.truncate(self.count);
        for example in examples.iter_mut().filter(|example| example.block.is_empty()) {
            example.block = example::block(&example.position, Some(&example.step));
        }
        Results { examples, puzzles }
    }

    /// The clearest example on one puzzle's path.
    fn search(&self, puzzle: &Position, take_unneeded: bool) -> Option<Example> {
        let mut solver = Solver::new(puzzle, self.order).ok()?;
        let (mut best, rank): (Option<Example>, _) = (None, self.order.rank(self.technique));
        while let Some(next) = solver.peek() {
            let needed = rank.is_some() && self.order.rank(next.technique) == rank;
            let is_passed = rank.is_some() && self.order.rank(next.technique) > rank;
            // A pattern is shown once the simpler families are exhausted, as a reader would meet it.
            let is_due = stage(next.technique.family()) >= stage(self.technique.family());
            // An unneeded example seldom improves on one that nothing easier can replace.
            let can_improve = best.as_ref().is_none_or(|best| best.easier.is_some());
            let example = if self.near_miss {
                (is_due && best.is_none()).then(|| self.near_miss_at(&solver))
            } else {
                let is_wanted = needed || take_unneeded && can_improve && is_due && !is_passed;
                is_wanted.then(|| self.instance_at(&solver, needed))
            };
            let example = example.flatten();
            best = best.into_iter().chain(example).min_by_key(|example| example.cost);
            // Such puzzles are slow to finish, and their patterns are gone by then.
            if matches!(self.source, Source::Near(_))
                && matches!(
                    next.technique.engine(),
                    Engine::Forcing | Engine::Nested | Engine::BruteForce
                )
            {
                break;
            }
            solver.apply(&next);
        }
        best
    }

    fn instance_at(&self, solver: &Solver, needed: bool) -> Option<Example> {
        let position = solver.current();
        let first = solver.finder().first(self.technique)?;
        // A page pins an instance by its effects among all of them, so it is taken from those.
        let steps = solver.finder().all(self.technique).steps;
        let step = steps
            .into_iter()
            .min_by_key(|step| (step.size() > first.size(), clutter(position, step)))?;
        check(position, &step).ok()?;
        let easier = if needed { None } else { easier_technique(position, &step, self.order, &[]) };
        let cost = clutter(position, &step)
            + u32::from(!needed) * NOT_NEEDED
            + u32::from(easier.is_some()) * EASIER_DOES_IT;
        Some(Example {
            position: position.clone(),
            step,
            needed,
            easier,
            cost,
            block: String::new(),
        })
    }

    fn near_miss_at(&self, solver: &Solver) -> Option<Example> {
        let (position, solution) = (solver.current(), solver.solution());
        let misses = look_alikes::find(position, solution, self.technique).into_iter();
        let costed = misses.map(|miss| {
            let cost = clutter(&miss.seen, &miss.step)
                + u32::from(!miss.is_classic) * NOT_NEEDED
                + u32::from(miss.is_simpler) * EASIER_DOES_IT;
            (cost, miss)
        });
        let (cost, miss) = costed.min_by_key(|&(cost, _)| cost)?;
        let (at, step, tempting) = (miss.step.cells(&miss.seen), miss.step, miss.tempting);
        example::near_miss(Messages::english(), position, self.technique, &tempting, at).ok()?;
        let block = example::near_miss_block(position, self.technique, &tempting, at);
        Some(Example { position: position.clone(), step, needed: true, easier: None, cost, block })
    }
}

/// How far a reader has got before looking for this family.
fn stage(family: Family) -> usize {
    let basics = [Family::Singles, Family::Killer, Family::Intersections, Family::Subsets];
    basics.iter().position(|&basic| basic == family).unwrap_or(basics.len())
}

/// A large pattern on a crowded board is hard to read. So is a board with hardly anything left
/// on it, where the pattern does not stand out as a choice.
fn clutter(position: &Position, step: &Step) -> u32 {
    const IDEAL_CANDIDATES: usize = 70;
    let crowd = position.candidates_in(position.open()).count().abs_diff(IDEAL_CANDIDATES);
    let lone_effect = usize::from(step.effects.len() == 1) * 10;
    (step.candidates(position).len() + step.size()) as u32 * PER_PATTERN_CANDIDATE
        + (crowd + lone_effect) as u32
        + u32::from(holds_smaller_subset(position, step)) * HOLDS_SMALLER
}

/// Whether some of a subset's cells or digits are a subset by themselves, or likewise of a set.
fn holds_smaller_subset(position: &Position, step: &Step) -> bool {
    let naked = |cells: CellSet| -> Vec<Vec<usize>> {
        cells.iter().map(|cell| position.marks(cell).iter().map(Digit::index).collect()).collect()
    };
    let groups = match &step.pattern {
        Pattern::Basic(Basic::NakedSubset { cells, .. }) => vec![naked(*cells)],
        Pattern::Basic(Basic::HiddenSubset { house, digits }) => {
            let places =
                |digit| position.places_in(*house, digit).iter().map(Cell::index).collect();
            vec![digits.iter().map(places).collect()]
        }
        Pattern::Sets(sets) => sets.parts().1.into_iter().map(naked).collect(),
        _ => Vec::new(),
    };
    groups.iter().any(|options| {
        (1..(1u32 << options.len()) - 1).any(|mask| {
            let chosen = options.iter().enumerate().filter(|(index, _)| mask >> index & 1 == 1);
            let used: BTreeSet<_> = chosen.flat_map(|(_, options)| options).collect();
            used.len() <= mask.count_ones() as usize
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hunt(order: &Order, near_miss: bool) -> Results {
        let source = Source::Generated(Variant::Classic);
        Hunt {
            technique: Technique::NakedPair,
            order,
            source,
            seed: 3,
            count: 2,
            limit: 128,
            near_miss,
        }
        .run(&|_| ())
    }

    #[test]
    fn examples_are_needed_ranked_and_from_different_puzzles() {
        let order = Order::guide();
        let [first, second] = &hunt(&order, false).examples[..] else { panic!("expected two") };
        assert!(first.needed && first.cost <= second.cost);
        assert_ne!(first.position.puzzle(), second.position.puzzle());
        assert!(first.block.contains(&first.step.effects.text(first.position.geometry())));
    }

    #[test]
    fn a_triple_that_holds_a_pair_is_ranked_after_one_that_does_not() {
        let cost = |marks: [[u8; 2]; 3]| {
            let mut position = Position::empty(crate::grid::Geometry::classic());
            for (index, pair) in marks.into_iter().enumerate() {
                position
                    .restrict(Cell::new(index), pair.into_iter().flat_map(Digit::new).collect());
            }
            let house = position.geometry().houses_of(Cell::new(0))[0];
            let pattern = Basic::NakedSubset { house, cells: (0..3).map(Cell::new).collect() };
            clutter(&position, &Step::new(Technique::NakedTriple, pattern, Default::default()))
        };
        assert_eq!(cost([[1, 8], [1, 8], [1, 7]]), cost([[1, 8], [7, 8], [1, 7]]) + HOLDS_SMALLER);
    }

    #[test]
    fn the_classic_mistakes_with_rectangles_come_first() {
        for (technique, words) in [
            (Technique::UniqueRectangle1, "only one corner"),
            (Technique::AvoidableRectangle1, "given"),
        ] {
            let (order, source) = (&Order::guide(), Source::Generated(Variant::Classic));
            let hunt =
                Hunt { technique, order, source, seed: 3, count: 1, limit: 512, near_miss: true };
            let Example { position, step, .. } = &hunt.run(&|_| ()).examples[0];
            let miss = example::near_miss(
                Messages::english(),
                position,
                technique,
                &step.effects,
                step.cells(position),
            );
            assert!(miss.unwrap().explanation.text().contains(words), "{technique:?}");
        }
    }

    #[test]
    fn a_near_miss_would_remove_a_true_digit() {
        let example = &hunt(&Order::guide(), true).examples[0];
        let solution = crate::brute::examine(&example.position).unwrap().solution.unwrap();
        assert!(!example.step.effects.agree_with(&solution) && example.block.contains("tempting="));
    }
}
