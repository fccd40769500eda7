//! Fish: one digit's places in some base houses, caught by as many cover houses.

use serde::{Deserialize, Serialize};

use super::{Shape, Truth};
use crate::grid::{CellSet, Digit, House, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) base: Vec<House>,
    pub(crate) cover: Vec<House>,
    /// The base's places that are in no cover house, and the endo fins: those in two base houses.
    pub(crate) fins: CellSet,
    /// In a siamese fish, the second way to cover the base.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) twin: Option<Twin>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Twin {
    pub(crate) cover: Vec<House>,
    pub(crate) fins: CellSet,
}

impl Fish {
    /// The other half of a siamese fish.
    pub(crate) fn second(&self) -> Option<Self> {
        self.twin.clone().map(|Twin { cover, fins }| Self {
            digit: self.digit,
            base: self.base.clone(),
            cover,
            fins,
            twin: None,
        })
    }

    /// The base's places, fins included.
    pub(crate) fn places(&self, position: &Position) -> CellSet {
        self.tally(position, &self.base)[0]
    }

    /// The base's places that are not fins.
    pub(crate) fn body(&self, position: &Position) -> CellSet {
        self.places(position) - self.fins
    }

    pub(crate) fn endo_fins(&self, position: &Position) -> CellSet {
        self.tally(position, &self.base)[1]
    }

    /// The digit's places in the cover houses.
    pub(crate) fn covered(&self, position: &Position) -> CellSet {
        self.tally(position, &self.cover)[0]
    }

    /// The places that are false if no fin is true: those of the cover outside the base, and
    /// those of the body that are in two cover houses.
    pub(crate) fn threatened(&self, position: &Position) -> CellSet {
        let [covered, doubly] = self.tally(position, &self.cover);
        (covered - self.places(position)) | (doubly - self.fins)
    }

    /// The threatened places that also see every fin.
    pub(crate) fn victims(&self, position: &Position) -> CellSet {
        let peers = self.fins.iter().map(|fin| position.geometry().peers(fin));
        peers.fold(self.threatened(position), |all, peers| all & peers)
    }

    /// The base houses that would have one place or none without the fins.
    pub(crate) fn thin_houses(&self, position: &Position) -> Vec<House> {
        let is_thin =
            |&house: &House| (position.places_in(house, self.digit) - self.fins).len() < 2;
        self.base.iter().copied().filter(is_thin).collect()
    }

    /// The digit's places in at least one of these houses, and in at least two.
    fn tally(&self, position: &Position, houses: &[House]) -> [CellSet; 2] {
        let each = houses.iter().map(|&house| position.places_in(house, self.digit));
        each.fold([CellSet::EMPTY; 2], |[once, twice], places| {
            [once | places, twice | (once & places)]
        })
    }
}

impl Shape for Fish {
    fn truths(&self, _: &Position) -> Vec<Truth> {
        self.base.iter().map(|&house| Truth::House(house, self.digit)).collect()
    }

    fn size(&self) -> usize {
        let second = self.twin.as_ref().map_or(0, |twin| 1 + twin.fins.len());
        2 * self.base.len() + self.fins.len() + second
    }
}
