//! Sets of cells, as bits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Candidate, Cell, Digit};

/// How many 64-bit words a 9×9 grid needs. Finders search with these where they can.
pub(crate) const NARROW: usize = 2;
/// How many the largest grid needs: a samurai has 369 cells.
pub(crate) const WIDE: usize = 6;

/// A set of cells in `W` words. Everything but the finders uses the default width.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet<const W: usize = WIDE>([u64; W]);

impl<const W: usize> CellSet<W> {
    pub(crate) const EMPTY: Self = Self([0; W]);

    #[inline]
    pub(crate) fn of(cell: Cell) -> Self {
        // Comparing with each word, rather than indexing, lets a narrow set stay in registers.
        let mut words = [0; W];
        for (i, word) in words.iter_mut().enumerate() {
            *word = u64::from(cell.index() / 64 == i) << (cell.index() % 64);
        }
        Self(words)
    }

    /// The same cells in another width, which must have room for them.
    #[inline]
    pub(crate) fn resize<const V: usize>(&self) -> CellSet<V> {
        let mut words = [0; V];
        let shared = if V < W { V } else { W };
        words[..shared].copy_from_slice(&self.0[..shared]);
        CellSet(words)
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        let mut count = 0;
        for i in 0..W {
            count += self.0[i].count_ones() as usize;
        }
        count
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        let mut any = 0;
        for i in 0..W {
            any |= self.0[i];
        }
        any == 0
    }

    /// Whether it has two members or more. Cheaper than counting.
    #[inline]
    pub(crate) fn has_several(self) -> bool {
        let (mut extra, mut words) = (0, 0);
        for i in 0..W {
            extra |= self.0[i] & self.0[i].wrapping_sub(1);
            words += u64::from(self.0[i] != 0);
        }
        extra | words >> 1 != 0
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub(crate) fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) {
        match W {
            NARROW => *self |= Self::of(cell),
            _ => self.0[cell.index() / 64] |= 1 << (cell.index() % 64),
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell) {
        *self -= Self::of(cell);
    }

    #[inline]
    pub(crate) fn with(mut self, cell: Cell) -> Self {
        self.insert(cell);
        self
    }

    #[inline]
    pub(crate) fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The only member, if there is exactly one.
    #[inline]
    pub(crate) fn single(self) -> Option<Cell> {
        if self.has_several() { None } else { self.first() }
    }

    /// Both members, if there are exactly two.
    #[inline]
    pub(crate) fn pair(self) -> Option<[Cell; 2]> {
        let mut cells = self.iter();
        Some([cells.next()?, cells.0.single()?])
    }

    #[inline]
    pub(crate) fn iter(self) -> CellSetIter<W> {
        CellSetIter(self)
    }

    /// `digit` in each of these cells.
    #[inline]
    pub(crate) fn candidates(self, digit: Digit) -> impl Iterator<Item = Candidate> + Clone {
        self.iter().map(move |cell| cell.with(digit))
    }
}

impl CellSet<NARROW> {
    /// The rows of a 9×9 grid, a bit for each column.
    #[inline]
    pub(crate) fn rows(self) -> [u16; 9] {
        let bits = u128::from(self.0[0]) | u128::from(self.0[1]) << 64;
        std::array::from_fn(|row| (bits >> (9 * row)) as u16 & 0o777)
    }
}

impl<const W: usize> Default for CellSet<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Clone)]
pub(crate) struct CellSetIter<const W: usize>(CellSet<W>);

impl<const W: usize> Iterator for CellSetIter<W> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        // As one number, two words need no branch to tell which holds the next cell.
        if let [low, high] = &mut self.0.0[..] {
            let bits = u128::from(*low) | u128::from(*high) << 64;
            let rest = bits & bits.checked_sub(1)?;
            (*low, *high) = (rest as u64, (rest >> 64) as u64);
            return Some(Cell::new(bits.trailing_zeros() as usize));
        }
        for i in 0..W {
            let word = self.0.0[i];
            if word != 0 {
                self.0.0[i] = word & (word - 1);
                return Some(Cell::new(i * 64 + word.trailing_zeros() as usize));
            }
        }
        None
    }
}

impl<const W: usize> IntoIterator for CellSet<W> {
    type Item = Cell;
    type IntoIter = CellSetIter<W>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<const W: usize> FromIterator<Cell> for CellSet<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<const W: usize> $assign_trait for CellSet<W> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                for i in 0..W {
                    let ($a, $b) = (self.0[i], other.0[i]);
                    self.0[i] = $bits;
                }
            }
        }

        impl<const W: usize> $trait for CellSet<W> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl<const W: usize> fmt::Debug for CellSet<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Cell::index)).finish()
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let cells = Vec::<Cell>::deserialize(deserializer)?;
        if cells.iter().any(|cell| cell.index() >= WIDE * 64) {
            return Err(de::Error::custom("no grid has such a cell"));
        }
        Ok(cells.into_iter().collect())
    }
}

/// The cells that these candidates are in.
pub(crate) fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}
