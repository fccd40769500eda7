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
use crate::grid::{Digit, Position, Variant};
use crate::messages::Messages;
use crate::se;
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
    /// Steps taken for Sudoku Explainer's rating, which only classic puzzles have.
    pub(crate) explainer_steps: u64,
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
        if se::check_variant(solver.current().geometry().variant()).is_ok() {
            self.follow_explainer(solver.current(), solver.solution());
        }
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

    /// The rater's steps have no pattern for the checker, and the rater never sees the solution.
    fn follow_explainer(&mut self, puzzle: &Position, solution: &[Digit]) {
        let mut position = puzzle.clone();
        let mut faults = Vec::new();
        let rated = se::rate_watched(puzzle, &mut |effects, _| {
            self.explainer_steps += 1;
            let text = || effects.text(puzzle.geometry());
            if !effects.agree_with(solution) {
                faults.push(format!("{} contradicts the solution", text()));
            } else if !effects.candidates().all(|candidate| position.has(candidate)) {
                faults.push(format!("{} names a candidate that has gone", text()));
            } else {
                effects.apply(&mut position);
            }
        });
        match rated {
            Ok(_) if position.is_solved() => {}
            Ok(_) => faults.push("the path does not reach the solution".into()),
            Err(why) => faults.push(why.to_string()),
        }
        let failure = |fault| format!("{}: {fault}, in {}", se::NAME, formats::exact(puzzle));
        self.failures.extend(faults.first().map(failure));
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
        self.explainer_steps += other.explainer_steps;
        self.positions += other.positions;
        other
            .instances
            .into_iter()
            .for_each(|(technique, count)| *self.instances.entry(technique).or_default() += count);
        self.failures.extend(other.failures);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{brute, testing};

    #[test]
    fn the_rater_is_held_to_the_solution() {
        let puzzle = testing::puzzles(1, 1).next().unwrap();
        let mut solution = brute::examine(&puzzle).unwrap().solution.unwrap();
        let mut soak = Soak::default();
        soak.follow_explainer(&puzzle, &solution);
        assert!(soak.failures.is_empty() && soak.explainer_steps >= puzzle.open().len() as u64);

        solution.rotate_left(1);
        soak.follow_explainer(&puzzle, &solution);
        assert!(soak.failures[0].contains("contradicts the solution"), "{:?}", soak.failures);
    }
}
