//! Lists a position's strong links.

use super::Board;
use crate::find::rectangles::Rectangle;
use crate::find::templates;
use crate::grid::{CellSet, Digit, Digits, House, NARROW};
use crate::step::chain::{Basis, Node, Strong};

/// The links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    OneDigit,
    OneDigitGrouped,
    Bivalue,
    Plain,
    Grouped,
    Sets,
    /// Also a set that, once locked, leaves a cell one candidate.
    SetsAndCells,
    Rectangles,
}

impl Links {
    pub(super) const COUNT: usize = 8;

    fn is_one_digit(self) -> bool {
        matches!(self, Self::OneDigit | Self::OneDigitGrouped)
    }

    fn has_groups(self) -> bool {
        !matches!(self, Self::OneDigit | Self::Bivalue | Self::Plain)
    }

    /// The fewest strong links in a chain. Anything shorter is an intersection or a naked pair.
    pub(super) fn min_links(self) -> usize {
        if self == Self::Bivalue { 3 } else { 2 }
    }

    /// Whether a weak link may join two digits of one cell.
    pub(super) fn has_weak_links_in_cells(self) -> bool {
        !self.is_one_digit() && self != Self::Bivalue
    }
}

/// A digit in one cell or several. The set is wide on every grid, so that one search serves them all.
pub(super) type Places = (Digit, CellSet);

#[derive(Clone, Copy)]
pub(super) enum Source {
    Cell,
    House(House),
    Set(CellSet<NARROW>),
    SetAndCell(CellSet<NARROW>),
    Rectangle(Rectangle),
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) ends: [Places; 2],
    pub(super) source: Source,
}

impl Link {
    pub(super) fn strong(&self, reversed: bool) -> Strong {
        let [from, to] = [reversed, !reversed].map(|end| self.ends[usize::from(end)]);
        let [from, to] = [from, to].map(|(digit, cells)| Node::new(digit, cells));
        let basis = match self.source {
            Source::Cell => Basis::Cell(from.0[0].cell),
            Source::House(house) => Basis::House(house, from.0[0].digit),
            Source::Set(cells) => Basis::Set(cells.resize()),
            Source::SetAndCell(cells) => {
                let cell = if reversed { &from } else { &to }.0[0].cell;
                Basis::SetAndCell(cells.resize(), cell)
            }
            Source::Rectangle(rectangle) => Basis::Rectangle(rectangle.forbidden()),
        };
        Strong { from, to, basis }
    }

    /// Whether it is what this kind of graph adds to a simpler one.
    pub(super) fn is_typical_of(&self, kind: Links) -> bool {
        match kind {
            Links::Sets => matches!(self.source, Source::Set(_)),
            Links::SetsAndCells => matches!(self.source, Source::SetAndCell(_)),
            Links::Rectangles => matches!(self.source, Source::Rectangle(_)),
            Links::OneDigitGrouped | Links::Grouped => {
                self.ends.iter().any(|(_, cells)| cells.has_several())
            }
            Links::OneDigit | Links::Bivalue | Links::Plain => true,
        }
    }

    /// How many cells a reader must take in.
    pub(super) fn weight(&self) -> usize {
        match self.source {
            Source::Set(cells) => 2 * cells.len(),
            Source::SetAndCell(cells) => 2 * cells.len() + 3,
            Source::Cell | Source::House(_) | Source::Rectangle(_) => {
                (self.ends[0].1 | self.ends[1].1).len()
            }
        }
    }
}

/// Simplest kinds first.
pub(super) fn list<const W: usize>(board: &Board<W>, kind: Links) -> Vec<Link> {
    let mut links = Vec::with_capacity(128);
    let is_useful =
        |&digit: &Digit| !kind.is_one_digit() || !templates::targets(board, digit).is_empty();
    let digits: Digits = board.digits().iter().filter(is_useful).collect();
    if !kind.is_one_digit() {
        in_cells(board, &mut links);
    }
    if kind != Links::Bivalue {
        in_houses(board, digits, &mut links);
    }
    if kind.has_groups() {
        between_groups(board, digits, &mut links);
    }
    match kind {
        Links::Sets => in_sets(board.nine_by_nine(), &mut links),
        Links::SetsAndCells => {
            in_sets(board.nine_by_nine(), &mut links);
            from_sets_to_cells(board.nine_by_nine(), &mut links);
        }
        Links::Rectangles => in_rectangles(board.nine_by_nine(), &mut links),
        Links::OneDigit
        | Links::OneDigitGrouped
        | Links::Bivalue
        | Links::Plain
        | Links::Grouped => {}
    }
    if let Some(confines) = &board.confines {
        let is_inside = |&(digit, cells): &Places| cells.is_subset(confines.get(digit).resize());
        links.retain(|link| link.ends.iter().all(is_inside));
    }
    links
}

fn in_cells<const W: usize>(board: &Board<W>, links: &mut Vec<Link>) {
    for cell in board.bivalue() {
        links.extend(board.marks(cell).pair().map(|digits| Link {
            ends: digits.map(|digit| (digit, CellSet::of(cell))),
            source: Source::Cell,
        }));
    }
}

/// The digits with at least two places in a house, and with at least three.
fn repeated<const W: usize>(board: &Board<W>, house: House) -> [Digits; 2] {
    let [mut once, mut twice, mut thrice] = [Digits::EMPTY; 3];
    for &cell in board.geometry().members(house) {
        thrice |= twice & board.marks(cell);
        twice |= once & board.marks(cell);
        once |= board.marks(cell);
    }
    [twice, thrice]
}

fn in_houses<const W: usize>(board: &Board<W>, digits: Digits, links: &mut Vec<Link>) {
    for house in board.geometry().houses() {
        let [twice, thrice] = repeated(board, house);
        for digit in (twice - thrice) & digits {
            links.extend(board.places_in(house, digit).pair().map(|pair| Link {
                ends: pair.map(|cell| (digit, CellSet::of(cell))),
                source: Source::House(house),
            }));
        }
    }
}

/// Splits a house's places into those that a second house shares and the rest, if the rest are
/// one cell or lie in a third house.
fn between_groups<const W: usize>(board: &Board<W>, digits: Digits, links: &mut Vec<Link>) {
    let geometry = board.geometry();
    for &(house, other) in geometry.overlaps() {
        let (cells, shared) = (board.house(house), board.house(other));
        let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
        for cell in cells & shared {
            twice |= once & board.marks(cell);
            once |= board.marks(cell);
        }
        for digit in twice & digits {
            let places = cells & board.places(digit);
            let (group, rest) = (places & shared, places - shared);
            let Some(cell) = rest.first() else { continue };
            let holds_rest = |&third: &House| third != house && rest.is_subset(board.house(third));
            if geometry.houses_of(cell).iter().any(holds_rest) {
                links.push(Link {
                    ends: [(digit, group.resize()), (digit, rest.resize())],
                    source: Source::House(house),
                });
            }
        }
    }
}

fn in_sets(board: &Board, links: &mut Vec<Link>) {
    for set in board.almost_locked_sets().iter().filter(|set| set.cells.len() > 1) {
        let seen = (set.digits.iter()).filter(|digit| !set.seen_by[digit.index()].is_empty());
        for x in seen.clone() {
            links.extend(seen.clone().filter(|&y| x < y).map(|y| Link {
                ends: [x, y].map(|digit| (digit, (set.cells & board.places(digit)).resize())),
                source: Source::Set(set.cells),
            }));
        }
    }
}

fn from_sets_to_cells(board: &Board, links: &mut Vec<Link>) {
    for set in board.almost_locked_sets() {
        let seen_by = |digit: Digit| set.seen_by[digit.index()];
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for digit in set.digits {
            twice |= once & seen_by(digit);
            once |= seen_by(digit);
        }
        // A bivalue cell is a link by itself.
        for cell in twice - set.cells - board.bivalue() {
            let taken: Digits = set.digits.iter().filter(|&d| seen_by(d).contains(cell)).collect();
            for lost in set.digits.iter().filter(|&digit| !seen_by(digit).is_empty()) {
                let left = (board.marks(cell) - taken.without(lost)).single();
                links.extend(left.map(|left| Link {
                    ends: [
                        (lost, (set.cells & board.places(lost)).resize()),
                        (left, CellSet::of(cell)),
                    ],
                    source: Source::SetAndCell(set.cells),
                }));
            }
        }
    }
}

/// Splits a rectangle's extra candidates in two: by digit or, if there is one digit, by cell.
fn in_rectangles(board: &Board, links: &mut Vec<Link>) {
    for &rectangle in board.rectangles() {
        let extras = board.marks_in(rectangle.cells()) - rectangle.digits;
        let places = |digit| -> CellSet { (rectangle.cells() & board.places(digit)).resize() };
        let source = Source::Rectangle(rectangle);
        if let Some(digits) = extras.pair() {
            let ends = digits.map(|digit| (digit, places(digit)));
            links.push(Link { ends, source });
        } else if let Some(digit) = extras.single() {
            let all = places(digit);
            for choice in 1..1 << (all.len() - 1) {
                let chosen = all.iter().enumerate().filter(|(i, _)| choice >> i & 1 != 0);
                let part = chosen.map(|(_, cell)| cell).collect();
                let ends = [(digit, part), (digit, all - part)];
                links.push(Link { ends, source });
            }
        }
    }
}
