//! Colouring: candidates joined by conjugate pairs and bivalue cells, in two colours.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::{Candidate, Cell, House, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Colouring {
    pub(crate) cluster: Cluster,
    pub(crate) rule: Rule,
}

/// A tree of links. One of its colours is all true and the other all false.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cluster {
    /// It has the first colour.
    pub(crate) start: Candidate,
    /// Each leads from a candidate already coloured to a new one.
    pub(crate) links: Vec<Link>,
}

/// The only two places for a digit in a house, or the only two candidates of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Link {
    pub(crate) from: Candidate,
    pub(crate) to: Candidate,
    /// None within a cell.
    pub(crate) house: Option<House>,
}

/// What the colours show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rule {
    /// Two candidates of one colour conflict: a colour wrap, or Medusa's rules 1 and 2.
    Clash([Candidate; 2]),
    /// Medusa's rule 3: each victim's cell has both colours.
    BothInCell,
    /// A colour trap, or Medusa's rule 4: each victim sees its digit in both colours.
    SeesBoth,
    /// Medusa's rule 5: each victim sees one colour and shares its cell with the other.
    SeesOne,
    /// Medusa's rule 6: every candidate of an uncoloured cell sees the same colour.
    Emptied { cell: Cell, colour: usize },
    /// A candidate of each cluster; they see each other, so one of the opposite colours is true.
    Bridge { second: Cluster, ends: [Candidate; 2] },
    /// A colour of the first cluster sees both colours of the second.
    Pincer { second: Cluster, colour: usize },
}

impl Link {
    pub(crate) fn truth(&self) -> Truth {
        self.house.map_or(Truth::Cell(self.from.cell), |house| Truth::House(house, self.from.digit))
    }
}

impl Cluster {
    /// The candidates of each colour, in the order in which they were reached.
    pub(crate) fn colours(&self) -> [Vec<Candidate>; 2] {
        let mut colours = [vec![self.start], Vec::new()];
        for link in &self.links {
            let colour = usize::from(colours[0].contains(&link.from));
            colours[colour].push(link.to);
        }
        colours
    }
}

impl Colouring {
    /// The second cluster of multi-colouring.
    pub(crate) fn second(&self) -> Option<&Cluster> {
        match &self.rule {
            Rule::Bridge { second, .. } | Rule::Pincer { second, .. } => Some(second),
            Rule::Clash(_)
            | Rule::BothInCell
            | Rule::SeesBoth
            | Rule::SeesOne
            | Rule::Emptied { .. } => None,
        }
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = &Link> {
        let second = self.second().into_iter().flat_map(|second| &second.links);
        self.cluster.links.iter().chain(second)
    }
}

impl Shape for Colouring {
    fn truths(&self, _: &Position) -> Vec<Truth> {
        let mut truths: Vec<_> = self.links().map(Link::truth).collect();
        if let Rule::Emptied { cell, .. } = self.rule {
            truths.push(Truth::Cell(cell));
        }
        truths
    }

    fn size(&self) -> usize {
        self.links().count()
    }
}
