//! A step read as truths and links.
//!
//! If `n` truths that share no candidate are covered by `n + rank` links, the truths use up `n`
//! of the links. A candidate that lies in `rank + 1` links would use up too many, and is false.

use crate::grid::{Candidate, Position};
use crate::step::{Step, Truth};

/// The search for a cover gives up after this many choices.
const MAX_CHOICES: u32 = 200_000;
/// A candidate of a classic grid lies in four links, so no higher rank could remove it.
const MAX_RANK: usize = 3;

/// Links that cover a step's truths.
#[derive(Clone, Debug)]
pub(crate) struct Cover {
    pub(crate) truths: Vec<Truth>,
    /// Cells, and digits in houses, used here as "at most one of these is true".
    pub(crate) links: Vec<Truth>,
    /// The step's eliminations that lie in more links than the rank. Any others need other links.
    pub(crate) victims: Vec<Candidate>,
}

/// The cover of lowest rank that accounts for most eliminations. There is none where truths
/// overlap, or where the proof needs more than a count.
pub(crate) fn cover(position: &Position, step: &Step) -> Option<Cover> {
    let mut truths = step.truths(position);
    truths.sort_unstable();
    truths.dedup();
    let candidates: Vec<_> = truths.iter().flat_map(|truth| truth.candidates(position)).collect();
    let repeats = |(i, candidate)| candidates[..i].contains(candidate);
    if truths.is_empty() || candidates.iter().enumerate().any(repeats) {
        return None;
    }
    let mut search = CoverSearch { position, truths: &truths, choices: 0 };
    (0..=MAX_RANK).find_map(|rank| {
        let starts = step
            .effects
            .eliminations
            .iter()
            .flat_map(|&victim| combinations(&links_through(position, victim), rank + 1));
        let covers = starts.filter_map(|mut links| {
            let rest = search.uncovered(&candidates, &links);
            search.complete(&rest, &mut links, truths.len() + rank).then_some(links)
        });
        let covers = covers.map(|links| {
            let depth = |victim| links.iter().filter(|link| holds(position, link, victim)).count();
            let victims = step
                .effects
                .eliminations
                .iter()
                .copied()
                .filter(|&victim| depth(victim) > rank)
                .collect();
            Cover { truths: truths.clone(), links, victims }
        });
        covers.min_by_key(|cover| std::cmp::Reverse(cover.victims.len()))
    })
}

struct CoverSearch<'a> {
    position: &'a Position,
    truths: &'a [Truth],
    choices: u32,
}

impl CoverSearch<'_> {
    fn uncovered(&self, candidates: &[Candidate], links: &[Truth]) -> Vec<Candidate> {
        let is_covered = |candidate| links.iter().any(|link| holds(self.position, link, candidate));
        candidates.iter().copied().filter(|&candidate| !is_covered(candidate)).collect()
    }

    /// Adds links until every candidate is covered by exactly `total` of them.
    fn complete(&mut self, candidates: &[Candidate], links: &mut Vec<Truth>, total: usize) -> bool {
        let Some(&first) = candidates.first() else {
            return links.len() == total;
        };
        self.choices += 1;
        if links.len() >= total || self.choices > MAX_CHOICES {
            return false;
        }
        let options = links_through(self.position, first)
            .into_iter()
            .filter(|link| !self.truths.contains(link));
        let mut options: Vec<_> = options
            .map(|link| (self.uncovered(candidates, std::slice::from_ref(&link)), link))
            .collect();
        options.sort_by_key(|(rest, _)| rest.len());
        // Links that cover the same candidates are as good as one another.
        options.dedup_by(|a, b| a.0 == b.0);
        for (rest, link) in options {
            links.push(link);
            if self.complete(&rest, links, total) {
                return true;
            }
            links.pop();
        }
        false
    }
}

fn holds(position: &Position, link: &Truth, candidate: Candidate) -> bool {
    match *link {
        Truth::Cell(cell) => cell == candidate.cell,
        Truth::House(house, digit) => {
            digit == candidate.digit && position.geometry().cells_of(house).contains(candidate.cell)
        }
        Truth::Extras(_) => false,
    }
}

fn links_through(position: &Position, candidate: Candidate) -> Vec<Truth> {
    let houses = position.geometry().houses_of(candidate.cell).iter();
    houses
        .map(|&house| Truth::House(house, candidate.digit))
        .chain([Truth::Cell(candidate.cell)])
        .collect()
}

/// Every choice of `count` links.
fn combinations(links: &[Truth], count: usize) -> Vec<Vec<Truth>> {
    let masks = (0u32..1 << links.len()).filter(|mask| mask.count_ones() as usize == count);
    masks
        .map(|mask| {
            (0..links.len()).filter(|i| mask >> i & 1 != 0).map(|i| links[i].clone()).collect()
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Technique::*;
    use crate::testing::sample;

    #[test]
    fn locked_patterns_have_rank_0_and_chains_rank_1() {
        for (technique, truths, rank) in [
            (Pointing, 1, 0),
            (NakedPair, 2, 0),
            (HiddenPair, 2, 0),
            (XWing, 2, 0),
            (Skyscraper, 2, 1),
            (XyWing, 3, 1),
        ] {
            let (position, step) = sample(technique);
            let cover = cover(&position, &step).unwrap();
            assert_eq!(
                (cover.truths.len(), cover.links.len()),
                (truths, truths + rank),
                "{technique:?}"
            );
            assert!(!cover.victims.is_empty());
        }
    }
}
