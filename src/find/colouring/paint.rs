//! Colours one cluster.

use crate::find::Board;
use crate::grid::{Candidate, CellSet, Digit, NARROW};
use crate::step::colouring::{Cluster, Link};

pub(super) type Cells = CellSet<NARROW>;

/// Some candidates, as the cells of each digit.
pub(super) type Layers = [Cells; 9];

pub(super) fn candidates(layer: impl Fn(usize) -> Cells) -> impl Iterator<Item = Candidate> {
    (0..9).flat_map(move |index| layer(index).candidates(Digit::from_index(index)))
}

/// A cluster as bit boards, a pair for its two colours.
pub(super) struct Coloured {
    pub(super) start: Candidate,
    through_cells: bool,
    pub(super) colours: [Layers; 2],
    /// The candidates that see their own digit in the colour.
    pub(super) seen: [Layers; 2],
}

/// The clusters of conjugate pairs among these digits; `through_cells` joins them by bivalue cells.
pub(super) fn clusters(
    board: &Board,
    digits: impl IntoIterator<Item = Digit>,
    through_cells: bool,
) -> Vec<Coloured> {
    let (mut found, mut done, mut links) = (Vec::new(), Layers::default(), Vec::new());
    for digit in digits {
        let pairs = board.geometry().houses().map(|house| board.places_in(house, digit));
        let linked = pairs
            .filter(|places| places.pair().is_some())
            .fold(Cells::EMPTY, |all, pair| all | pair);
        while let Some(cell) = (linked - done[digit.index()]).first() {
            let cluster = Coloured::new(board, cell.with(digit), through_cells, &mut links);
            for (index, layer) in done.iter_mut().enumerate() {
                *layer |= cluster.coloured(index);
            }
            found.push(cluster);
        }
    }
    found
}

impl Coloured {
    /// Colours outwards from `start`, leaving the links that it followed in `links`.
    fn new(board: &Board, start: Candidate, through_cells: bool, links: &mut Vec<Link>) -> Self {
        let mut cluster =
            Self { start, through_cells, colours: Default::default(), seen: Default::default() };
        cluster.paint(board, start, 0);
        links.clear();
        let (mut from, mut followed) = (start, 0);
        loop {
            let Candidate { cell, digit } = from;
            let opposite = 1 - cluster.colour_of(from);
            let conjugates = board.geometry().houses_of(cell).iter().filter_map(|&house| {
                let other = board.places_in(house, digit).without(cell).single()?;
                Some((other.with(digit), Some(house)))
            });
            let partner = board.marks(cell).without(digit).single().filter(|_| through_cells);
            for (to, house) in conjugates.chain(partner.map(|other| (cell.with(other), None))) {
                if !cluster.coloured(to.digit.index()).contains(to.cell) {
                    cluster.paint(board, to, opposite);
                    links.push(Link { from, to, house });
                }
            }
            let Some(next) = links.get(followed) else {
                return cluster;
            };
            (from, followed) = (next.to, followed + 1);
        }
    }

    fn paint(&mut self, board: &Board, Candidate { cell, digit }: Candidate, colour: usize) {
        self.colours[colour][digit.index()].insert(cell);
        self.seen[colour][digit.index()] |= board.peers(cell) & board.places(digit);
    }

    fn colour_of(&self, candidate: Candidate) -> usize {
        usize::from(self.colours[1][candidate.digit.index()].contains(candidate.cell))
    }

    /// The cells in which the digit with this index has either colour.
    pub(super) fn coloured(&self, index: usize) -> Cells {
        self.colours[0][index] | self.colours[1][index]
    }

    /// The cells in which any digit has this colour.
    pub(super) fn cells(&self, colour: usize) -> Cells {
        self.colours[colour].iter().fold(Cells::EMPTY, |all, &layer| all | layer)
    }

    pub(super) fn members(&self, colour: usize) -> impl Iterator<Item = Candidate> {
        candidates(move |index| self.colours[colour][index])
    }

    /// The links are only worth keeping for a cluster that does something, so they are found again.
    pub(super) fn with_links(&self, board: &Board) -> Cluster {
        let mut links = Vec::new();
        Self::new(board, self.start, self.through_cells, &mut links);
        Cluster { start: self.start, links }
    }
}
