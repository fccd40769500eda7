//! Digits and sets of digits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// One symbol of the grid: 1 to 9, then A to G on a 16×16 grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Digit(u8);

impl Digit {
    /// The most symbols that any grid has.
    pub(crate) const MAX: usize = 16;

    pub(crate) fn new(value: u8) -> Option<Self> {
        (1..=Self::MAX as u8).contains(&value).then_some(Self(value))
    }

    /// The digit at a zero-based index, which must be below [`Digit::MAX`].
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8 + 1)
    }

    pub(crate) fn from_char(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(17)? as u8)
    }

    #[inline]
    pub(crate) const fn get(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        // The remainder lets the compiler drop bounds checks on per-digit tables.
        (self.0 as usize).wrapping_sub(1) % Self::MAX
    }

    pub(crate) fn to_char(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit is from 1 to 16")
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// How many bits are set in each byte.
const BITS_IN: &[u8; 256] = &{
    let (mut counts, mut byte) = ([0; 256], 0);
    while byte < 256 {
        counts[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    counts
};

/// A set of digits. It iterates in ascending order and displays as `139`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Digits(u16);

impl Digits {
    pub(crate) const EMPTY: Self = Self(0);

    /// The digits from 1 to `size`.
    #[inline]
    pub(crate) const fn up_to(size: usize) -> Self {
        Self(((1u32 << size) - 1) as u16)
    }

    #[inline]
    pub(crate) const fn of(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// Bit 0 is the digit 1.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        // Baseline x86-64 has no instruction that counts bits, and a table is quicker than arithmetic.
        (BITS_IN[self.0 as usize % 256] + BITS_IN[self.0 as usize / 256]) as usize
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    #[inline]
    pub(crate) const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[inline]
    pub(crate) const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub(crate) const fn with(self, digit: Digit) -> Self {
        Self(self.0 | Self::of(digit).0)
    }

    #[inline]
    pub(crate) const fn without(self, digit: Digit) -> Self {
        Self(self.0 & !Self::of(digit).0)
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Digit> {
        (self.0 != 0).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    pub(crate) fn sum(self) -> u32 {
        self.iter().map(|digit| u32::from(digit.get())).sum()
    }

    /// The only member, if there is exactly one.
    #[inline]
    pub(crate) fn single(self) -> Option<Digit> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    /// Both members, if there are exactly two.
    #[inline]
    pub(crate) fn pair(self) -> Option<[Digit; 2]> {
        let first = self.first()?;
        Some([first, self.without(first).single()?])
    }

    #[inline]
    pub(crate) fn iter(self) -> DigitsIter {
        DigitsIter(self)
    }
}

/// The digits of a [`Digits`], ascending.
#[derive(Clone)]
pub(crate) struct DigitsIter(Digits);

impl Iterator for DigitsIter {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }
}

impl IntoIterator for Digits {
    type Item = Digit;
    type IntoIter = DigitsIter;

    #[inline]
    fn into_iter(self) -> DigitsIter {
        self.iter()
    }
}

impl FromIterator<Digit> for Digits {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for Digits {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_trait for Digits {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
