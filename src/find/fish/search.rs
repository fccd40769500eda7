//! The general search: choose the base, then cover each of its places or call it a fin.
//!
//! It carries the candidates that could still be removed. Each fin narrows them to its peers,
//! and a branch ends when none is left.

use super::plain::first_rows;
use crate::find::{Board, Flow};
use crate::grid::{Cell, CellSet, Digit, House, HouseKind, WIDE};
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
pub(super) struct Draft<const W: usize> {
    base: Houses,
    cover: Houses,
    /// The base's places, fins included.
    places: CellSet<W>,
    fins: CellSet<W>,
    /// Until the fish is whole: the candidates that it may yet remove.
    pub(super) victims: CellSet<W>,
}

impl<const W: usize> Draft<W> {
    /// Among fish of one size, less is easier to see.
    pub(super) fn clutter(&self) -> (usize, usize) {
        (self.fins.len(), self.places.len())
    }
}

/// The houses from which one digit's fish are made.
pub(super) struct HousePool<'a, const W: usize> {
    board: &'a Board<W>,
    digit: Digit,
    kind: Kind,
    /// The index of the house that bit 0 stands for.
    first: usize,
    places: [CellSet<W>; Houses::BITS as usize],
    /// For each cell, the houses that hold it.
    houses_at: [Houses; WIDE * 64],
    by_kind: [Houses; 4],
    bases: Houses,
    covers: Houses,
}

impl<'a, const W: usize> HousePool<'a, W> {
    /// Visits a pool for each grid and each way round, unless there are no `targets`.
    pub(super) fn each(
        board: &'a Board<W>,
        digit: Digit,
        kind: Kind,
        targets: CellSet<W>,
        mut visit: impl FnMut(&Self) -> Flow,
    ) -> Flow {
        if targets.is_empty() {
            return Flow::Continue(());
        }
        for first in first_rows(board.geometry()) {
            let mut pool = Self::new(board, digit, kind, first);
            let [rows, columns, boxes, diagonals] = pool.by_kind;
            let all = rows | columns | boxes | diagonals;
            let sides: &[_] = match kind {
                Kind::Mutant => &[(all, all)],
                Kind::Basic | Kind::Franken => {
                    &[(rows | boxes, columns | boxes), (columns | boxes, rows | boxes)]
                }
            };
            for &(bases, covers) in sides {
                // A house with one place is a hidden single.
                let useful = members(bases).filter(|&house| pool.places[house].len() > 1);
                (pool.bases, pool.covers) = (useful.map(|house| 1 << house).sum(), covers);
                visit(&pool)?;
            }
        }
        Flow::Continue(())
    }

    fn new(board: &'a Board<W>, digit: Digit, kind: Kind, first: usize) -> Self {
        let geometry = board.geometry();
        let mut pool = Self {
            board,
            digit,
            kind,
            first,
            places: [CellSet::EMPTY; Houses::BITS as usize],
            houses_at: [0; WIDE * 64],
            by_kind: [0; 4],
            bases: 0,
            covers: 0,
        };
        let count = if kind == Kind::Basic { 2 * geometry.size() } else { geometry.houses().len() };
        for index in 0..count {
            let house = House::new(first + index);
            pool.places[index] = board.places_in(house, digit);
            for cell in pool.places[index] {
                pool.houses_at[cell.index()] |= 1 << index;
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
        visit: &mut dyn FnMut(&Draft<W>) -> Flow,
    ) -> Flow {
        let mut search = FishSearch { pool: self, size: size as u32, fins, nodes, visit };
        search.extend_base(Draft { victims: targets, ..Draft::default() }, self.bases)
    }

    pub(super) fn fish(&self, draft: &Draft<W>) -> Fish {
        let houses = |set| members(set).map(|index| House::new(self.first + index)).collect();
        Fish {
            digit: self.digit,
            base: houses(draft.base),
            cover: houses(draft.cover),
            fins: draft.fins.resize(),
            twin: None,
        }
    }

    pub(super) fn is_sashimi(&self, draft: &Draft<W>) -> bool {
        members(draft.base).any(|house| (self.places[house] - draft.fins).len() < 2)
    }

    /// Whether part of the base is a fish by itself, and either needs no fins or does the whole job.
    pub(super) fn is_padded(&self, draft: &Draft<W>) -> bool {
        let smaller = |&part: &Houses| Some((part - 1) & draft.base).filter(|&part| part != 0);
        let mut touching = [0; Houses::BITS as usize];
        for house in members(draft.base) {
            touching[house] = self.houses_over(self.places[house] - draft.fins) & draft.cover;
        }
        std::iter::successors(smaller(&draft.base), smaller).any(|part| {
            let touched = members(part).fold(0, |all: Houses, house| all | touching[house]);
            touched.count_ones() < part.count_ones()
                || touched.count_ones() == part.count_ones()
                    && (!self.tally(part)[0].intersects(draft.fins)
                        || draft.victims.is_subset(self.tally(touched)[0]))
        })
    }

    /// Those of `targets` that a fish of lines of this size could remove, with or without fins. If
    /// such a candidate were true, the base lines would be left too few cover lines.
    pub(super) fn within_reach(&self, targets: CellSet<W>, size: usize) -> CellSet<W> {
        fn can_crowd(lines: &[Houses], count: usize, covers: Houses, most: u32) -> bool {
            let with = |i: usize| can_crowd(&lines[i + 1..], count - 1, covers | lines[i], most);
            covers.count_ones() <= most && (count == 0 || (0..lines.len()).any(with))
        }
        let mut lines = Vec::new();
        let is_within_reach = |target: &Cell| {
            let (houses, seen) = (self.houses_at[target.index()], self.board.peers(*target));
            let left = |line: usize| self.houses_over(self.places[line] - seen) & self.covers;
            houses & self.covers != 0 && {
                lines.clear();
                lines.extend(members(self.bases & !houses).map(left));
                can_crowd(&lines, size, 0, size as u32 - 1)
            }
        };
        targets.iter().filter(is_within_reach).collect()
    }

    /// The houses that hold any of these places.
    fn houses_over(&self, places: CellSet<W>) -> Houses {
        places.iter().fold(0, |all, cell| all | self.houses_at[cell.index()])
    }

    fn kind_of(&self, Draft { base, cover, .. }: &Draft<W>) -> Kind {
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

/// The search for the fish of one size. `nodes` is the budget left.
struct FishSearch<'a, const W: usize> {
    pool: &'a HousePool<'a, W>,
    size: u32,
    fins: Fins,
    nodes: &'a mut u32,
    visit: &'a mut dyn FnMut(&Draft<W>) -> Flow,
}

impl<const W: usize> FishSearch<'_, W> {
    /// The fish with these fins too, if it can still remove anything.
    #[inline]
    fn with_fins(&self, mut draft: Draft<W>, fins: CellSet<W>) -> Option<Draft<W>> {
        draft.fins |= fins;
        match self.fins {
            Fins::None if !fins.is_empty() => return None,
            Fins::UpTo(most) if draft.fins.len() > most => return None,
            Fins::Seen => {
                for fin in fins {
                    draft.victims &= self.pool.board.peers(fin);
                    if draft.victims.is_empty() {
                        break;
                    }
                }
            }
            Fins::None | Fins::UpTo(_) => {}
        }
        (!draft.victims.is_empty()).then_some(draft)
    }

    /// Chooses the remaining base houses from `rest`.
    fn extend_base(&mut self, draft: Draft<W>, mut rest: Houses) -> Flow {
        let needed = self.size - draft.base.count_ones();
        if needed == 0 {
            let exposed = match self.fins {
                Fins::None => CellSet::EMPTY,
                Fins::Seen => draft
                    .victims
                    .iter()
                    .fold(CellSet::EMPTY, |all, cell| all | self.pool.board.peers(cell)),
                Fins::UpTo(_) => draft.places,
            };
            let allowed = self.pool.covers & !draft.base;
            return self.extend_cover(draft, draft.places - draft.fins, exposed, allowed);
        }
        while rest.count_ones() >= needed && *self.nodes > 0 {
            *self.nodes -= 1;
            let house = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let places = self.pool.places[house];
            if let Some(mut next) = self.with_fins(draft, places & draft.places) {
                next.base |= 1 << house;
                next.places |= places;
                self.extend_base(next, rest)?;
            }
        }
        Flow::Continue(())
    }

    /// The `uncovered` places are not fins yet, and only the `exposed` ones can become fins.
    fn extend_cover(
        &mut self,
        draft: Draft<W>,
        uncovered: CellSet<W>,
        exposed: CellSet<W>,
        mut allowed: Houses,
    ) -> Flow {
        let pool = self.pool;
        *self.nodes = self.nodes.saturating_sub(1);
        let spare = self.size - draft.cover.count_ones();
        if spare == 0 {
            return self.finish(draft, uncovered);
        }
        let Some(cell) = (uncovered - exposed).first().or(uncovered.first()) else {
            // The last cover house may be there only for its victims.
            let useful = |&house: &usize| spare == 1 && pool.places[house].intersects(draft.places);
            return members(allowed).filter(useful).try_for_each(|house| {
                self.finish(Draft { cover: draft.cover | 1 << house, ..draft }, uncovered)
            });
        };
        if !self.may_cover(uncovered - exposed, allowed, spare) {
            return Flow::Continue(());
        }
        for house in members(pool.houses_at[cell.index()] & allowed) {
            allowed &= !(1 << house);
            let next = Draft { cover: draft.cover | 1 << house, ..draft };
            self.extend_cover(next, uncovered - pool.places[house], exposed, allowed)?;
        }
        match self.with_fins(draft, CellSet::of(cell)) {
            Some(next) => self.extend_cover(next, uncovered.without(cell), exposed, allowed),
            None => Flow::Continue(()),
        }
    }

    /// Places that share no allowed house need a cover house each.
    #[inline]
    fn may_cover(&self, cells: CellSet<W>, allowed: Houses, mut spare: u32) -> bool {
        let mut taken = 0;
        for cell in cells {
            let houses_at = self.pool.houses_at[cell.index()] & allowed;
            if houses_at & taken == 0 {
                if spare == 0 || houses_at == 0 {
                    return false;
                }
                (spare, taken) = (spare - 1, taken | houses_at);
            }
        }
        true
    }

    fn finish(&mut self, draft: Draft<W>, uncovered: CellSet<W>) -> Flow {
        let Some(mut draft) = self.with_fins(draft, uncovered) else {
            return Flow::Continue(());
        };
        let [covered, doubly] = self.pool.tally(draft.cover);
        let threatened = (covered - draft.places) | (doubly - draft.fins);
        if !threatened.intersects(draft.victims)
            || draft.fins.is_empty() != (self.fins == Fins::None)
            || self.pool.kind_of(&draft) != self.pool.kind
        {
            return Flow::Continue(());
        }
        // The targets may be only some of the victims.
        draft.victims = match self.fins {
            Fins::Seen => threatened & self.pool.board.common_peers(draft.fins),
            Fins::None | Fins::UpTo(_) => threatened,
        };
        (self.visit)(&draft)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::puzzle;
    use crate::grid::Variant;

    #[test]
    fn every_victim_on_a_large_grid_is_within_reach() {
        for variant in [Variant::Sixteen, Variant::Samurai] {
            let board = Board::<WIDE>::new(&puzzle(variant, 3, 0), false);
            let (mut victims, mut spared) = (0, 0);
            for (digit, size) in board.digits().iter().zip((2..=4).cycle()) {
                let places = board.places(digit);
                let _ = HousePool::each(&board, digit, Kind::Basic, places, |pool| {
                    let reach = pool.within_reach(places, size);
                    spared += (places - reach).len();
                    pool.search(size, Fins::Seen, places, &mut 1_000_000, &mut |draft| {
                        assert!(draft.victims.is_subset(reach));
                        victims += draft.victims.len();
                        Flow::Continue(())
                    })
                });
            }
            assert!(victims > 0 && spared > 0, "{variant:?}");
        }
    }
}
