//! Checks steps in bulk, against both the checker and the solution.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::Progress;
use crate::catalogue::{Family, Technique};
use crate::check::check;
use crate::explain::explain;
use crate::formats;
use crate::generate;
use crate::grid::Variant;
use crate::messages::Messages;
use crate::solve::{Order, Solver};
use crate::step::Step;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Soak {
    pub(crate) puzzles: u64,
    /// Steps on the puzzles' paths.
    pub(crate) steps: u64,
    /// Positions at which every technique was searched for.
    pub(crate) positions: u64,
    /// The instances found there.
    pub(crate) instances: BTreeMap<Technique, u64>,
    pub(crate) failures: Vec<String>,
}

impl Soak {
    /// Checks every step of `count` puzzles. In one puzzle of each `sample`, it also checks every
    /// instance of every technique at the first position, and wherever no single applies.
    pub(crate) fn run(
        variant: Variant,
        order: &Order,
        seed: u64,
        count: u64,
        sample: u64,
        progress: Progress,
    ) -> Self {
        let add = |mut soak: Self, index: u64| {
            match Solver::new(&generate::puzzle(variant, seed, index), order) {
                Ok(solver) => soak.follow(solver, index.is_multiple_of(sample)),
                Err(why) => soak.failures.push(format!("puzzle {index}: {why}")),
            }
            progress(1);
            soak
        };
        (0..count).into_par_iter().fold(Self::default, add).reduce(Self::default, Self::merge)
    }

    fn follow(&mut self, mut solver: Solver, sampled: bool) {
        self.puzzles += 1;
        let mut first = true;
        while let Some(step) = solver.peek() {
            self.steps += 1;
            self.examine(&solver, &step);
            if sampled && (std::mem::take(&mut first) || step.technique.family() != Family::Singles)
            {
                self.positions += 1;
                for instance in
                    Technique::all().flat_map(|technique| solver.finder().all(technique).steps)
                {
                    *self.instances.entry(instance.technique).or_default() += 1;
                    if self.examine(&solver, &instance)
                        && explain(Messages::english(), solver.current(), &instance)
                            .reasons
                            .is_empty()
                    {
                        self.fail(&solver, &instance, "it has no explanation");
                    }
                }
            }
            solver.apply(&step);
        }
    }

    fn examine(&mut self, solver: &Solver, step: &Step) -> bool {
        let before = self.failures.len();
        if !step.effects.agree_with(solver.solution()) {
            self.fail(solver, step, "it contradicts the solution");
        }
        if let Err(flaw) = check(solver.current(), step) {
            self.fail(solver, step, &flaw.to_string());
        }
        self.failures.len() == before
    }

    fn fail(&mut self, solver: &Solver, step: &Step, why: &str) {
        let (position, id) = (solver.current(), step.technique.id());
        self.failures.push(format!(
            "{id} {}: {why}, in {}",
            step.effects.text(position.geometry()),
            formats::exact(position)
        ));
    }

    fn merge(mut self, other: Self) -> Self {
        self.puzzles += other.puzzles;
        self.steps += other.steps;
        self.positions += other.positions;
        other
            .instances
            .into_iter()
            .for_each(|(technique, count)| *self.instances.entry(technique).or_default() += count);
        self.failures.extend(other.failures);
        self
    }
}
