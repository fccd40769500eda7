//! The exact solver for classic grids, a band of one digit at a time.
//!
//! A word holds the places of one digit in one band, a filled cell included:
//!
//! ```text
//!  bit  0  1  2 |  3  4  5 |  6  7  8
//!       9 10 11 | 12 13 14 | 15 16 17
//!      18 19 20 | 21 22 23 | 24 25 26
//! ```
//!
//! The digit takes one mini-row in each row and box, so a table of the 512 patterns of occupied
//! mini-rows gives pointing, claiming and hidden singles in one look-up.

use super::{Solution, Solutions};
use crate::grid::{Digit, Digits, Position};

const BAND: u32 = (1 << 27) - 1;
const ROW: u32 = 0o777;
const COLUMN: u32 = 0o001_001_001;
const BOX: u32 = 0o007_007_007;

macro_rules! table {
    ($entry:ident) => {{
        let mut table = [0; 512];
        let mut index = 0;
        while index < 512 {
            table[index] = $entry(index as u32);
            index += 1;
        }
        table
    }};
}

/// For a row's cells: which of its three mini-rows are occupied.
static MINI_ROWS: [u32; 512] = table!(mini_rows);
/// For a band's occupied mini-rows: the cells of those that are in some full arrangement.
static VIABLE: [u32; 512] = table!(viable);
/// For a band's occupied columns: the cells of those that are alone in their box.
static CLAIMED: [u32; 512] = table!(claimed);
/// For a row's cells: the same, if there is only one.
static LONE: [u32; 512] = table!(lone);

const fn mini_rows(row: u32) -> u32 {
    (row & 0o7 != 0) as u32 | ((row & 0o70 != 0) as u32) << 1 | ((row & 0o700 != 0) as u32) << 2
}

const fn viable(occupied: u32) -> u32 {
    const ARRANGEMENTS: [[u32; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let (mut cells, mut i) = (0, 0);
    while i < 6 {
        let [a, b, c] = ARRANGEMENTS[i];
        let needed = 1 << a | 0o10 << b | 0o100 << c;
        if occupied & needed == needed {
            cells |= 0o7 << (3 * a) | 0o7_000 << (3 * b) | 0o7_000_000 << (3 * c);
        }
        i += 1;
    }
    cells
}

const fn claimed(columns: u32) -> u32 {
    (lone(columns & 0o7) | lone(columns & 0o70) | lone(columns & 0o700)) * COLUMN
}

const fn lone(cells: u32) -> u32 {
    if cells.is_power_of_two() { cells } else { 0 }
}

/// Each digit's cells, a bit for each, as words.
fn words(cells: &[u128; 9]) -> [[u32; 9]; 3] {
    let mut words = [[0; 9]; 3];
    for (digit, &cells) in cells.iter().enumerate() {
        [words[0][digit], words[1][digit], words[2][digit]] = split(cells);
    }
    words
}

fn split(cells: u128) -> [u32; 3] {
    [cells as u32 & BAND, (cells >> 27) as u32 & BAND, (cells >> 54) as u32 & BAND]
}

/// A classic grid in the middle of a search.
#[derive(Clone, Copy)]
pub(super) struct Bands {
    places: [[u32; 9]; 3],
    /// Each word as it was when last worked through.
    settled: [[u32; 9]; 3],
    open: [u32; 3],
}

impl Bands {
    pub(super) fn new(places: &[u128; 9], open: u128) -> Self {
        Self { places: words(places), settled: [[BAND; 9]; 3], open: split(open) }
    }

    /// Leaves the digit one place in a row and box; `settle` draws the other consequences.
    #[inline]
    fn confine(&mut self, band: usize, digit: usize, bit: u32) {
        let at = bit.trailing_zeros();
        self.places[band][digit] &= bit | !(ROW << (at / 9 * 9) | BOX << (at % 9 / 3 * 3));
    }

    /// The digits whose words in the band pass a test, a bit for each.
    #[inline]
    fn holders(&self, band: usize, test: impl Fn(usize, u32) -> bool) -> u32 {
        let mut digits = 0;
        for (digit, &word) in self.places[band].iter().enumerate() {
            digits |= u32::from(test(digit, word)) << digit;
        }
        digits
    }

    /// Works through one changed word. False on a contradiction.
    #[inline]
    fn settle(&mut self, band: usize, digit: usize) -> bool {
        let rows = |word: u32| {
            [(word & ROW) as usize, (word >> 9 & ROW) as usize, (word >> 18 & ROW) as usize]
        };
        let [a, b, c] = rows(self.places[band][digit]);
        let occupied = MINI_ROWS[a] | MINI_ROWS[b] << 3 | MINI_ROWS[c] << 6;
        let word = self.places[band][digit] & VIABLE[(occupied & ROW) as usize];
        if word == 0 {
            return false;
        }
        let [a, b, c] = rows(word);
        self.places[(band + 1) % 3][digit] &= !CLAIMED[a | b | c];
        self.places[(band + 2) % 3][digit] &= !CLAIMED[a | b | c];
        let filled = LONE[a] | LONE[b] << 9 | LONE[c] << 18;
        self.open[band] &= !filled;
        for other in &mut self.places[band] {
            *other &= !filled;
        }
        self.places[band][digit] = word;
        self.settled[band][digit] = word;
        true
    }

    /// Draws every cheap consequence, and returns each band's bivalue cells.
    fn propagate(&mut self) -> Option<[u32; 3]> {
        loop {
            let mut changed = false;
            for band in 0..3 {
                // Comparing all nine words into a mask avoids nine unpredictable branches.
                let mut stale = self.holders(band, |digit, word| word != self.settled[band][digit]);
                changed |= stale != 0;
                while stale != 0 {
                    self.settle(band, stale.trailing_zeros() as usize).then_some(())?;
                    stale &= stale - 1;
                }
            }
            if changed {
                continue;
            }
            let mut bivalue = [0; 3];
            for (band, bivalue) in bivalue.iter_mut().enumerate() {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for word in self.places[band] {
                    thrice |= twice & word;
                    twice |= once & word;
                    once |= word;
                }
                (once == BAND).then_some(())?;
                *bivalue = twice & !thrice;
                let mut singles = self.open[band] & !twice;
                while singles != 0 {
                    let bit = singles & singles.wrapping_neg();
                    singles ^= bit;
                    let digits = self.holders(band, |_, word| word & bit != 0);
                    (digits != 0).then_some(())?;
                    self.confine(band, digits.trailing_zeros() as usize, bit);
                    changed = true;
                }
            }
            if !changed {
                return Some(bivalue);
            }
        }
    }

    /// Calls `found` on each solution until it returns true, and says whether it did.
    /// It tries the `likely` digit of a cell first.
    fn search(mut self, likely: &[[u32; 9]; 3], found: &mut impl FnMut(&Self) -> bool) -> bool {
        loop {
            let Some(bivalue) = self.propagate() else {
                return false;
            };
            let Some((band, bit)) = self.branch_cell(bivalue) else {
                return found(&self);
            };
            let digits = self.holders(band, |_, word| word & bit != 0);
            let best = self.holders(band, |digit, word| word & likely[band][digit] & bit != 0);
            let digit = if best == 0 { digits } else { best }.trailing_zeros() as usize;
            let mut guess = self;
            guess.confine(band, digit, bit);
            if guess.search(likely, found) {
                return true;
            }
            self.places[band][digit] &= !bit;
        }
    }

    /// An open cell with few candidates.
    fn branch_cell(&self, bivalue: [u32; 3]) -> Option<(usize, u32)> {
        if let Some(band) = (0..3)
            .filter(|&band| bivalue[band] != 0)
            .max_by_key(|&band| self.open[band].count_ones())
        {
            return Some((band, bivalue[band] & bivalue[band].wrapping_neg()));
        }
        let three = |band: usize| {
            let mut tally = [0; 4];
            for word in self.places[band] {
                tally = [
                    tally[0] | word,
                    tally[1] | tally[0] & word,
                    tally[2] | tally[1] & word,
                    tally[3] | tally[2] & word,
                ];
            }
            self.open[band] & !tally[3]
        };
        let choices =
            (0..3).map(|band| (band, three(band))).chain(self.open.into_iter().enumerate());
        let (band, cells) = choices.into_iter().find(|&(_, cells)| cells != 0)?;
        Some((band, cells & cells.wrapping_neg()))
    }

    fn solution(&self) -> Solution {
        let mut solution = vec![Digit::from_index(0); 81];
        for (band, words) in self.places.iter().enumerate() {
            for (digit, mut word) in words.iter().copied().enumerate() {
                while word != 0 {
                    solution[band * 27 + word.trailing_zeros() as usize] = Digit::from_index(digit);
                    word &= word - 1;
                }
            }
        }
        solution
    }

    /// A solution is found soonest if it is much like `likely`, each digit's cells in a full grid.
    pub(super) fn is_solvable(self, likely: &[u128; 9]) -> bool {
        self.search(&words(likely), &mut |_| true)
    }
}

pub(super) fn solutions(position: &Position) -> Solutions {
    let mut places = [0; 9];
    for cell in position.geometry().cells() {
        for digit in position.value(cell).map_or(position.marks(cell), Digits::of) {
            places[digit.index()] |= 1 << cell.index();
        }
    }
    let bands = Bands::new(&places, u128::MAX);
    let mut first = None;
    let several = bands.search(&[[0; 9]; 3], &mut |solved| {
        let second = first.is_some();
        first.get_or_insert_with(|| solved.solution());
        second
    });
    match first {
        None => Solutions::None,
        Some(solution) if several => Solutions::Several(solution),
        Some(solution) => Solutions::One(solution),
    }
}
