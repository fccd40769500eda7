//! A cluster, coloured link by link.

use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{Key, LinkRole, Role};
use crate::explain::words::{a, list};
use crate::grid::{Candidate, CellSet};
use crate::step::colouring::{Cluster, Link};

/// A cluster with more links than this is told a wave of links at a time.
const MAX_SINGLY: usize = 7;

/// The colours are named as they are drawn.
pub(super) const NAMES: [&str; 2] = ["solid", "hollow"];

/// Which cluster of a step this is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Which {
    Only,
    First,
    Second,
}

pub(super) struct Told {
    pub(super) colours: [Vec<Candidate>; 2],
    which: Which,
    one_digit: bool,
}

pub(super) fn cells(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

impl Told {
    /// Draws the cluster, and tells how each candidate gets its colour.
    pub(super) fn new(t: &mut ExplanationBuilder, cluster: &Cluster, which: Which) -> Self {
        let one_digit = cluster.links.iter().all(|link| link.house.is_some());
        let told = Self { colours: cluster.colours(), which, one_digit };
        told.draw(t, cluster);
        let (digit, start) = (cluster.start.digit, told.name(t, cluster.start));
        let opening = match which {
            Which::Second => format!(
                "a second cluster of {digit}s is not linked to the first, so it needs two colours of its own. Mark {start} solid."
            ),
            _ if one_digit => format!(
                "where a unit has only two places for {digit}, one is true and the other false. Give such pairs opposite colours, solid and hollow, starting with {start} as solid."
            ),
            _ => format!(
                "where a unit has only two places for a digit, or a cell has only two candidates, one is true and the other false. Give such pairs opposite colours, solid and hollow, starting with {start} as solid."
            ),
        };
        t.say(opening).cells([cluster.start.cell]);
        let singly = cluster.links.len() <= MAX_SINGLY;
        for wave in
            cluster.links.chunk_by(|a, b| !singly && told.colour_of(a.to) == told.colour_of(b.to))
        {
            told.tell_wave(t, wave);
        }
        let scope =
            if which == Which::Only { "the colours" } else { "within this cluster, the colours" };
        t.say(format!("{scope} alternate along every link, so either all the solid candidates are true and the hollow ones false, or the other way round."))
            .cells(cells(&told.colours.concat()));
        told
    }

    fn draw(&self, t: &mut ExplanationBuilder, cluster: &Cluster) {
        let (roles, prefix, suffix) = match self.which {
            Which::Only => ([Role::Filled, Role::Hollow], "", " colour"),
            Which::First => ([Role::Filled, Role::Hollow], "", ", first cluster"),
            Which::Second => {
                ([Role::SecondFilled, Role::SecondHollow], "second-", ", second cluster")
            }
        };
        for (colour, members) in self.colours.iter().enumerate() {
            t.mark(roles[colour], &format!("{}{suffix}", NAMES[colour]), members.iter().copied());
            t.role(format!("{prefix}{}", NAMES[colour]), self.names(t, members));
        }
        for link in &cluster.links {
            t.link(LinkRole::Strong, &[link.from], &[link.to]);
        }
        t.legend(Key::Link(LinkRole::Strong), "exactly one end is true");
    }

    fn tell_wave(&self, t: &mut ExplanationBuilder, wave: &[Link]) {
        let (w, colour) = (t.words, NAMES[self.colour_of(wave[0].to)]);
        let text = if let [Link { from, to, house }] = *wave {
            let (known, new) = (w.cell(from.cell), w.cell(to.cell));
            match house {
                Some(house) => format!(
                    "{} can take {} only in {known} or {new}, so {} is {colour}.",
                    w.house(house),
                    a(to.digit),
                    self.name(t, to)
                ),
                None => format!(
                    "{known} can be only {} or {}, so its {} is {colour}.",
                    from.digit, to.digit, to.digit
                ),
            }
        } else {
            let clause = |link: &Link| match link.house {
                Some(house) => format!(
                    "{} (paired with {} in {})",
                    self.name(t, link.to),
                    w.cell(link.from.cell),
                    w.house(house)
                ),
                None => {
                    format!("{} (paired with the {} there)", self.name(t, link.to), link.from.digit)
                }
            };
            format!(
                "next, {} are {colour}.",
                list(&wave.iter().map(clause).collect::<Vec<_>>(), "and")
            )
        };
        t.say(text)
            .cells(wave.iter().flat_map(|link| [link.from.cell, link.to.cell]))
            .houses(wave.iter().filter_map(|link| link.house));
    }

    pub(super) fn colour_of(&self, candidate: Candidate) -> usize {
        usize::from(self.colours[1].contains(&candidate))
    }

    /// "r1c2" where there is only one digit to speak of, and otherwise "the 7 in r1c2".
    pub(super) fn name(&self, t: &ExplanationBuilder, candidate: Candidate) -> String {
        if self.one_digit { t.words.cell(candidate.cell) } else { t.words.candidate(candidate) }
    }

    pub(super) fn names(&self, t: &ExplanationBuilder, candidates: &[Candidate]) -> String {
        let mut candidates = candidates.to_vec();
        candidates.sort_unstable();
        list(
            &candidates.iter().map(|&candidate| self.name(t, candidate)).collect::<Vec<_>>(),
            "and",
        )
    }

    /// "the hollow colour", "the second cluster’s solid colour".
    pub(super) fn colour_name(&self, colour: usize) -> String {
        let owner = match self.which {
            Which::Only => "the",
            Which::First => "the first cluster’s",
            Which::Second => "the second cluster’s",
        };
        format!("{owner} {} colour", NAMES[colour])
    }

    /// `{(5)r1c2,r4c5 | (5)r1c5}`: the solid candidates, then the hollow.
    pub(super) fn code(&self, t: &ExplanationBuilder) -> String {
        let geometry = t.position.geometry();
        let [solid, hollow] = self.colours.each_ref().map(|members| {
            let of = |digit| {
                let cells: CellSet =
                    members.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
                (!cells.is_empty()).then(|| format!("({digit}){}", geometry.cells_code(cells)))
            };
            geometry.digits().iter().filter_map(of).collect::<Vec<_>>().join(" ")
        });
        format!("{{{solid} | {hollow}}}")
    }
}
