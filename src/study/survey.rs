//! How often each technique is used on generated puzzles.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::catalogue::{Engine, Technique};
use crate::find::Finder;
use crate::generate;
use crate::grid::{Position, Variant};
use crate::solve::{self, Order, Solver};
use crate::step::Step;

/// The version of a stored survey.
const FORMAT: u32 = 1;
/// How many puzzles the sample covers.
const SAMPLE: u64 = 200;
/// Pre-emption is judged on this many instances, from at most this many puzzles.
const PRE_EMPTION_INSTANCES: usize = 25;
const PRE_EMPTION_PUZZLES: u64 = 3000;

/// One line of `content/survey.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Survey {
    pub(crate) format: u32,
    pub(crate) order: String,
    pub(crate) seed: u64,
    pub(crate) count: u64,
    /// Puzzles at each level.
    pub(crate) levels: BTreeMap<String, u64>,
    /// Puzzles whose path uses each technique of the order.
    pub(crate) techniques: BTreeMap<Technique, u64>,
    /// For a technique that is there to be found but never used: what most often does its work first.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) pre_empted: BTreeMap<Technique, Technique>,
    /// Steps of each technique in the first puzzles, by which a test notices a changed solver.
    #[serde(default)]
    pub(crate) sample: BTreeMap<Technique, u64>,
}

/// Why a file of surveys cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SurveyError {
    #[error("this is not a survey: {0}")]
    NotASurvey(#[from] serde_json::Error),
    #[error("cannot use a survey of {count} puzzles in format {format}")]
    Unusable { count: u64, format: u32 },
    #[error("this survey of {count} puzzles counts {puzzles} {what}")]
    Impossible { line: usize, count: u64, puzzles: u64, what: String },
}

impl SurveyError {
    pub(crate) fn line(&self) -> usize {
        match self {
            Self::NotASurvey(error) => error.line(),
            Self::Unusable { .. } => 1,
            Self::Impossible { line, .. } => *line,
        }
    }
}

impl Survey {
    pub(crate) fn run(
        variant: Variant,
        order: &Order,
        seed: u64,
        count: u64,
        progress: Progress,
    ) -> Self {
        let empty = || Self {
            format: FORMAT,
            order: order.name().into(),
            seed,
            count,
            levels: order.bands().iter().map(|band| (band.name.clone(), 0)).collect(),
            techniques: order
                .techniques()
                .filter(|technique| technique.holds_on(variant))
                .map(|technique| (technique, 0))
                .collect(),
            ..Self::default()
        };
        let add = |mut survey: Self, index| {
            if let Ok(rating) = solve::rate(&generate::puzzle(variant, seed, index), order) {
                *survey.levels.entry(rating.level(order).into()).or_default() += 1;
                for &(technique, steps) in &rating.counts {
                    *survey.techniques.entry(technique).or_default() += 1;
                    if index < SAMPLE {
                        *survey.sample.entry(technique).or_default() += u64::from(steps);
                    }
                }
            }
            progress(1);
            survey
        };
        (0..count).into_par_iter().fold(empty, add).reduce(empty, Self::merge)
    }

    fn merge(mut self, other: Self) -> Self {
        fn add<K: Ord>(sum: &mut BTreeMap<K, u64>, more: BTreeMap<K, u64>) {
            more.into_iter().for_each(|(key, count)| *sum.entry(key).or_default() += count);
        }
        add(&mut self.levels, other.levels);
        add(&mut self.techniques, other.techniques);
        add(&mut self.sample, other.sample);
        self
    }

    /// Fills in `pre_empted`, which takes longer than the survey itself.
    pub(crate) fn with_pre_emption(mut self, variant: Variant, order: &Order) -> Self {
        let unused = self.techniques.iter().filter(|&(_, &count)| count == 0).map(|(&t, _)| t);
        let unused: Vec<_> = unused.filter(|t| t.engine() != Engine::BruteForce).collect();
        let puzzles = (0..self.count.min(PRE_EMPTION_PUZZLES))
            .map(|index| generate::puzzle(variant, self.seed, index));
        let beaten = unused.into_par_iter().filter_map(|technique| {
            let instances =
                puzzles.clone().filter_map(|puzzle| rivals_in(&puzzle, technique, order));
            let mut rivals: Vec<_> = instances.take(PRE_EMPTION_INSTANCES).flatten().collect();
            rivals.sort_unstable_by_key(|&rival| order.rank(rival));
            // Of rivals that do as well, the one tried first.
            let alike = rivals.chunk_by(|a, b| a == b).rev();
            Some((technique, alike.max_by_key(|alike| alike.len())?[0]))
        });
        self.pre_empted = beaten.collect();
        self
    }

    /// Reads one survey a line.
    pub(crate) fn read_all(text: &str) -> Result<Vec<Self>, SurveyError> {
        let mut stream = serde_json::Deserializer::from_str(text).into_iter::<Self>();
        let mut surveys = Vec::new();
        while let Some(survey) = stream.next().transpose()? {
            let Self { count, format, .. } = survey;
            if format != FORMAT || count == 0 {
                return Err(SurveyError::Unusable { count, format });
            }
            if let Some((puzzles, what)) = survey.totals().find(|&(puzzles, _)| puzzles > count) {
                let line = text[..stream.byte_offset()].lines().count();
                return Err(SurveyError::Impossible { line, count, puzzles, what });
            }
            surveys.push(survey);
        }
        Ok(surveys)
    }

    /// Each number of puzzles that cannot be more than the count, and what it counts.
    fn totals(&self) -> impl Iterator<Item = (u64, String)> {
        let rated = self.levels.values().fold(0, |sum: u64, &puzzles| sum.saturating_add(puzzles));
        let users = self
            .techniques
            .iter()
            .map(|(one, &puzzles)| (puzzles, format!("that use `{}`", one.id())));
        users.chain([(rated, "over all its levels".into())])
    }
}

/// Every earlier technique that makes one of the same eliminations, at the position where the
/// technique came nearest to its turn.
fn rivals_in(puzzle: &Position, technique: Technique, order: &Order) -> Option<Vec<Technique>> {
    let mut path = Solver::new(puzzle, order).ok()?.path();
    path.retain(|(_, next)| !next.technique.family().is_basic());
    path.sort_by_key(|(_, next)| Reverse(order.rank(next.technique)));
    let finders = path.iter().map(|(position, _)| Finder::new(position, order.allows_uniqueness()));
    let (step, finder) =
        finders.filter_map(|finder| Some((finder.first(technique)?, finder))).next()?;
    let geometry = puzzle.geometry();
    let overlaps = |other: &Step| {
        step.effects.eliminations.iter().any(|&c| other.effects.removes(c, geometry))
            || step.effects.placements.iter().any(|c| other.effects.placements.contains(c))
    };
    let earlier = order.techniques().take_while(|&other| other != technique);
    Some(earlier.filter(|&other| finder.all(other).steps.iter().any(overlaps)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_guides_survey_is_what_the_solver_finds() {
        let stored = Survey::read_all(include_str!("../../content/survey.json")).unwrap();
        assert_eq!(stored.len(), 2);
        for survey in stored {
            let order = Order::named(&survey.order).unwrap();
            let fresh = Survey::run(Variant::Classic, &order, survey.seed, SAMPLE, &|_| ());
            assert_eq!(fresh.sample, survey.sample, "remake the survey: see docs/rating.md");
        }
    }

    #[test]
    fn an_unused_technique_is_beaten_by_the_one_that_does_its_work() {
        let order = Order::guide();
        let techniques = [(Technique::Aic, 0)].into();
        let survey = Survey { seed: 1, count: 200, techniques, ..Survey::default() };
        let beaten = survey.with_pre_emption(Variant::Classic, &order).pre_empted;
        assert_eq!(beaten[&Technique::Aic], Technique::NiceLoop);
    }

    #[test]
    fn every_puzzle_has_one_level() {
        let order = Order::named("graded").unwrap();
        let survey = Survey::run(Variant::Classic, &order, 5, 40, &|_| ());
        assert_eq!(survey.levels.values().sum::<u64>(), 40);
        assert_eq!(Survey::read_all(&serde_json::to_string(&survey).unwrap()).unwrap(), [survey]);
    }
}
