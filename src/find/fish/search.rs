//! The general search: choose the base, then cover each of its places or call it a fin.
//!
//! It carries the candidates that could still be removed. Each fin narrows them to its peers,
//! and a branch ends when none is left.

use super::plain::first_rows;
use crate::find::{Board, Search};
use crate::grid::{CellSet, Digit, House, HouseKind, WIDE};
use crate::step::fish::Fish;

/// Which houses a fish uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::find) enum Kind {
    /// Rows on one side and columns on the other.
    Basic,
    /// As basic, but with boxes in place of some lines.
    Franken,
    /// Any other mixture.
    Mutant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fins {
    None,
    /// At least one, and each victim sees them all.
    Seen,
    /// At least one and at most this many, wherever they are.
    UpTo(usize),
}

/// Some of a pool's houses, a bit each.
type Houses = u32;

fn members(mut houses: Houses) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let next = (houses != 0).then(|| houses.trailing_zeros() as usize);
        houses &= houses.wrapping_sub(1);
        next
    })
}

/// A fish, whole or in the making.
#[derive(Clone, Copy, Default)]
pub(super) struct Catch<const W: usize> {
    base: Houses,
    cover: Houses,
    /// The base's places, fins included.
    places: CellSet<W>,
    fins: CellSet<W>,
    /// Until the fish is whole: the candidates that it may yet remove.
    pub(super) victims: CellSet<W>,
}

impl<const W: usize> Catch<W> {
    /// Among fish of one size, less is easier to see.
    pub(super) fn clutter(&self) -> (usize, usize) {
        (self.fins.len(), self.places.len())
    }
}

/// The houses from which one digit's fish are made.
pub(super) struct Pool<'a, const W: usize> {
    board: &'a Board<W>,
    digit: Digit,
    kind: Kind,
    first: usize,
    places: [CellSet<W>; Houses::BITS as usize],
    /// For each cell, the houses that hold it.
    homes: [Houses; WIDE * 64],
    by_kind: [Houses; 4],
    bases: Houses,
    covers: Houses,
}

impl<'a, const W: usize> Pool<'a, W> {
    /// Visits a pool for each grid and each way round, unless there are no `targets`.
    pub(super) fn each(
        board: &'a Board<W>,
        digit: Digit,
        kind: Kind,
        targets: CellSet<W>,
        mut visit: impl FnMut(&Self) -> Search,
    ) -> Search {
        if targets.is_empty() {
            return Search::Continue(());
        }
        for first in first_rows(board.geometry()) {
            let mut pool = Self::new(board, digit, kind, first);
            let [rows, columns, boxes, diagonals] = pool.by_kind;
            let all = rows | columns | boxes | diagonals;
            let sides: &[_] = match kind {
                Kind::Mutant => &[(all, all)],
                _ => &[(rows | boxes, columns | boxes), (columns | boxes, rows | boxes)],
            };
            for &(bases, covers) in sides {
                // A house with one place is a hidden single.
                let useful = members(bases).filter(|&house| pool.places[house].len() > 1);
                (pool.bases, pool.covers) = (useful.map(|house| 1 << house).sum(), covers);
                visit(&pool)?;
            }
        }
        Search::Continue(())
    }

    fn new(board: &'a Board<W>, digit: Digit, kind: Kind, first: usize) -> Self {
        let geometry = board.geometry();
        let mut pool = Self {
            board,
            digit,
            kind,
            first,
            places: [CellSet::EMPTY; Houses::BITS as usize],
            homes: [0; WIDE * 64],
            by_kind: [0; 4],
            bases: 0,
            covers: 0,
        };
        let count = if kind == Kind::Basic { 2 * geometry.size() } else { geometry.houses().len() };
        for index in 0..count {
            let house = House::new(first + index);
            pool.places[index] = board.places_in(house, digit);
            for cell in pool.places[index] {
                pool.homes[cell.index()] |= 1 << index;
                pool.by_kind[geometry.kind(house) as usize] |= 1 << index;
            }
        }
        pool
    }

    /// Visits each fish of this size that removes one of `targets`.
    pub(super) fn search(
        &self,
        size: usize,
        fins: Fins,
        targets: CellSet<W>,
        nodes: &mut u32,
        visit: &mut dyn FnMut(&Catch<W>) -> Search,
    ) -> Search {
        let mut hunt = Hunt { pool: self, size: size as u32, fins, nodes, visit };
        hunt.extend_base(Catch { victims: targets, ..Catch::default() }, self.bases)
    }

    pub(super) fn fish(&self, catch: &Catch<W>) -> Fish {
        let houses = |set| members(set).map(|index| House::new(self.first + index)).collect();
        Fish {
            digit: self.digit,
            base: houses(catch.base),
            cover: houses(catch.cover),
            fins: catch.fins.resize(),
            twin: None,
        }
    }

    pub(super) fn is_sashimi(&self, catch: &Catch<W>) -> bool {
        members(catch.base).any(|house| (self.places[house] - catch.fins).len() < 2)
    }

    /// Whether part of the base is a fish by itself, and either needs no fins or does the whole job.
    pub(super) fn is_padded(&self, catch: &Catch<W>) -> bool {
        let smaller = |&part: &Houses| Some((part - 1) & catch.base).filter(|&part| part != 0);
        std::iter::successors(smaller(&catch.base), smaller).any(|part| {
            let places = self.tally(part)[0];
            let touched =
                (places - catch.fins).iter().fold(0, |all, cell| all | self.homes[cell.index()])
                    & catch.cover;
            touched.count_ones() < part.count_ones()
                || touched.count_ones() == part.count_ones()
                    && (!places.intersects(catch.fins)
                        || catch.victims.is_subset(self.tally(touched)[0]))
        })
    }

    fn kind_of(&self, Catch { base, cover, .. }: &Catch<W>) -> Kind {
        let of = |kind: HouseKind| self.by_kind[kind as usize];
        let (rows, columns, boxes) =
            (of(HouseKind::Row), of(HouseKind::Column), of(HouseKind::Box));
        let fits = |bases: Houses, covers: Houses| {
            base & !(bases | boxes) == 0 && cover & !(covers | boxes) == 0
        };
        match (fits(rows, columns) || fits(columns, rows), (base | cover) & boxes) {
            (true, 0) => Kind::Basic,
            (true, _) => Kind::Franken,
            (false, _) => Kind::Mutant,
        }
    }

    /// The places in at least one of these houses, and in at least two.
    #[inline]
    fn tally(&self, houses: Houses) -> [CellSet<W>; 2] {
        let [mut once, mut twice] = [CellSet::EMPTY; 2];
        for house in members(houses) {
            twice |= once & self.places[house];
            once |= self.places[house];
        }
        [once, twice]
    }
}

struct Hunt<'a, const W: usize> {
    pool: &'a Pool<'a, W>,
    size: u32,
    fins: Fins,
    nodes: &'a mut u32,
    visit: &'a mut dyn FnMut(&Catch<W>) -> Search,
}

impl<const W: usize> Hunt<'_, W> {
    /// The fish with these fins too, if it can still remove anything.
    #[inline]
    fn with_fins(&self, mut catch: Catch<W>, fins: CellSet<W>) -> Option<Catch<W>> {
        catch.fins |= fins;
        match self.fins {
            Fins::None if !fins.is_empty() => return None,
            Fins::UpTo(most) if catch.fins.len() > most => return None,
            Fins::Seen => {
                for fin in fins {
                    catch.victims &= self.pool.board.peers(fin);
                    if catch.victims.is_empty() {
                        break;
                    }
                }
            }
            _ => {}
        }
        (!catch.victims.is_empty()).then_some(catch)
    }

    fn extend_base(&mut self, catch: Catch<W>, mut rest: Houses) -> Search {
        let needed = self.size - catch.base.count_ones();
        if needed == 0 {
            let exposed = match self.fins {
                Fins::None => CellSet::EMPTY,
                Fins::Seen => catch
                    .victims
                    .iter()
                    .fold(CellSet::EMPTY, |all, cell| all | self.pool.board.peers(cell)),
                Fins::UpTo(_) => catch.places,
            };
            let allowed = self.pool.covers & !catch.base;
            return self.extend_cover(catch, catch.places - catch.fins, exposed, allowed);
        }
        while rest.count_ones() >= needed && *self.nodes > 0 {
            *self.nodes -= 1;
            let house = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let places = self.pool.places[house];
            if let Some(mut next) = self.with_fins(catch, places & catch.places) {
                next.base |= 1 << house;
                next.places |= places;
                self.extend_base(next, rest)?;
            }
        }
        Search::Continue(())
    }

    /// `loose` places are not yet covered or fins; only the `exposed` ones can become fins.
    fn extend_cover(
        &mut self,
        catch: Catch<W>,
        loose: CellSet<W>,
        exposed: CellSet<W>,
        mut allowed: Houses,
    ) -> Search {
        let pool = self.pool;
        *self.nodes = self.nodes.saturating_sub(1);
        let spare = self.size - catch.cover.count_ones();
        if spare == 0 {
            return self.finish(catch, loose);
        }
        let Some(cell) = (loose - exposed).first().or(loose.first()) else {
            // The last cover house may be there only for its victims.
            let useful = |&house: &usize| spare == 1 && pool.places[house].intersects(catch.places);
            return members(allowed).filter(useful).try_for_each(|house| {
                self.finish(Catch { cover: catch.cover | 1 << house, ..catch }, loose)
            });
        };
        if !self.may_cover(loose - exposed, allowed, spare) {
            return Search::Continue(());
        }
        for house in members(pool.homes[cell.index()] & allowed) {
            allowed &= !(1 << house);
            let next = Catch { cover: catch.cover | 1 << house, ..catch };
            self.extend_cover(next, loose - pool.places[house], exposed, allowed)?;
        }
        match self.with_fins(catch, CellSet::of(cell)) {
            Some(next) => self.extend_cover(next, loose.without(cell), exposed, allowed),
            None => Search::Continue(()),
        }
    }

    /// Places that share no allowed house need a cover house each.
    #[inline]
    fn may_cover(&self, cells: CellSet<W>, allowed: Houses, mut spare: u32) -> bool {
        let mut taken = 0;
        for cell in cells {
            let homes = self.pool.homes[cell.index()] & allowed;
            if homes & taken == 0 {
                if spare == 0 || homes == 0 {
                    return false;
                }
                (spare, taken) = (spare - 1, taken | homes);
            }
        }
        true
    }

    fn finish(&mut self, catch: Catch<W>, loose: CellSet<W>) -> Search {
        let Some(mut catch) = self.with_fins(catch, loose) else {
            return Search::Continue(());
        };
        let [covered, doubly] = self.pool.tally(catch.cover);
        let threatened = (covered - catch.places) | (doubly - catch.fins);
        if !threatened.intersects(catch.victims)
            || catch.fins.is_empty() != (self.fins == Fins::None)
            || self.pool.kind_of(&catch) != self.pool.kind
        {
            return Search::Continue(());
        }
        // The targets may be only some of the victims.
        catch.victims = match self.fins {
            Fins::Seen => threatened & self.pool.board.common_peers(catch.fins),
            _ => threatened,
        };
        (self.visit)(&catch)
    }
}
