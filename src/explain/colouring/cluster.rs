//! Colours a cluster link by link, and names its candidates and colours.

use crate::explain::ExplanationBuilder;
use crate::explain::sketch::{Key, LinkRole, Role};
use crate::grid::{Candidate, CellSet, Geometry, cells_of};
use crate::messages::{Message, Value, message};
use crate::step::colouring::{Cluster, Link};

/// In a cluster with more links than this, a run of links to one colour shares a sentence.
const MAX_ONE_AT_A_TIME: usize = 7;

/// The ids of colours 0 and 1, as roles and as keys for messages to select on.
const COLOUR_IDS: [&str; 2] = ["solid", "hollow"];

/// Which cluster of a step this is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Which {
    Only,
    First,
    Second,
}

impl Which {
    /// The key that messages select on.
    fn id(self) -> &'static str {
        match self {
            Self::Only => "only",
            Self::First => "first",
            Self::Second => "second",
        }
    }
}

pub(super) struct ColouredCluster {
    pub(super) colours: [Vec<Candidate>; 2],
    which: Which,
    has_one_digit: bool,
}

/// "solid" or "hollow".
pub(super) fn colour_word(colour: usize) -> Message {
    message!("colouring-colour-word", colour = COLOUR_IDS[colour])
}

impl ColouredCluster {
    /// Draws the cluster, and says how each candidate gets its colour.
    pub(super) fn introduce(out: &mut ExplanationBuilder, cluster: &Cluster, which: Which) -> Self {
        let has_one_digit = cluster.links.iter().all(|link| link.house.is_some());
        let coloured = Self { colours: cluster.colours(), which, has_one_digit };
        coloured.draw(out, cluster);
        let (digit, start) = (cluster.start.digit, coloured.name(cluster.start));
        let opening = if which == Which::Second {
            message!("colouring-start-second", digit, start)
        } else if has_one_digit {
            message!("colouring-start", digit, start)
        } else {
            message!("colouring-start-medusa", start)
        };
        out.say(opening).cells([cluster.start.cell]);
        let is_large = cluster.links.len() > MAX_ONE_AT_A_TIME;
        let colour = |link: &Link| coloured.colour_of(link.to);
        for run in cluster.links.chunk_by(|a, b| is_large && colour(a) == colour(b)) {
            out.say(coloured.colour_links(run))
                .cells(run.iter().flat_map(|link| [link.from.cell, link.to.cell]))
                .houses(run.iter().filter_map(|link| link.house));
        }
        out.say(message!("colouring-alternates", cluster = which.id()))
            .cells(cells_of(&coloured.colours.concat()));
        coloured
    }

    fn draw(&self, out: &mut ExplanationBuilder, cluster: &Cluster) {
        let (roles, prefix) = match self.which {
            Which::Only | Which::First => ([Role::Filled, Role::Hollow], ""),
            Which::Second => ([Role::SecondFilled, Role::SecondHollow], "second-"),
        };
        for ((members, role), colour) in self.colours.iter().zip(roles).zip(COLOUR_IDS) {
            let legend = message!("colouring-legend-colour", colour, cluster = self.which.id());
            out.mark(role, legend, members.iter().copied());
            out.role(format!("{prefix}{colour}"), self.names(members));
        }
        for link in &cluster.links {
            out.link(LinkRole::Strong, &[link.from], &[link.to]);
        }
        out.legend(Key::Link(LinkRole::Strong), message!("colouring-legend-link"));
    }

    /// The sentence that colours the far ends of these links, which all get the same colour.
    fn colour_links(&self, links: &[Link]) -> Message {
        let colour = COLOUR_IDS[self.colour_of(links[0].to)];
        match *links {
            [Link { from, to, house: Some(unit) }] => {
                message!("colouring-link-in-unit", unit, from, to, name = self.name(to), colour)
            }
            [Link { from, to, house: None }] => {
                message!("colouring-link-in-cell", from, to, colour)
            }
            _ => {
                let paired = |&Link { from, to, house }: &Link| match house {
                    Some(unit) => {
                        message!("colouring-paired-in-unit", name = self.name(to), from, unit)
                    }
                    None => message!("colouring-paired-in-cell", name = self.name(to), from),
                };
                message!("colouring-links", paired = Value::list(links.iter().map(paired)), colour)
            }
        }
    }

    pub(super) fn colour_of(&self, candidate: Candidate) -> usize {
        usize::from(self.colours[1].contains(&candidate))
    }

    /// "r1c2" in a cluster of one digit, and otherwise "the 7 in r1c2".
    pub(super) fn name(&self, candidate: Candidate) -> Value {
        if self.has_one_digit { candidate.cell.into() } else { candidate.into() }
    }

    pub(super) fn names(&self, candidates: &[Candidate]) -> Value {
        let mut candidates = candidates.to_vec();
        candidates.sort_unstable();
        Value::list(candidates.into_iter().map(|candidate| self.name(candidate)))
    }

    /// "the hollow colour", "the second cluster’s solid colour".
    pub(super) fn colour_name(&self, colour: usize) -> Message {
        message!("colouring-colour", colour = COLOUR_IDS[colour], cluster = self.which.id())
    }

    /// `{(5)r1c2,r4c5 | (5)r1c5}`: the solid candidates, then the hollow.
    pub(super) fn notation(&self, geometry: &Geometry) -> String {
        let [solid, hollow] = self.colours.each_ref().map(|members| {
            let code = |digit| {
                let cells: CellSet =
                    members.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
                (!cells.is_empty()).then(|| format!("({digit}){}", geometry.cells_code(cells)))
            };
            geometry.digits().iter().filter_map(code).collect::<Vec<_>>().join(" ")
        });
        format!("{{{solid} | {hollow}}}")
    }
}
