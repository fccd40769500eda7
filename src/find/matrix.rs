//! Rows of bits, one bit for each node of a graph.

/// Rows are a whole number of blocks, most often one, so that they are united without a loop.
const BLOCK: usize = 4;

#[derive(Clone)]
pub(super) struct Matrix {
    width: usize,
    words: Vec<u64>,
}

impl Matrix {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(64 * BLOCK) * BLOCK;
        Self { width, words: vec![0; rows * width] }
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub(super) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }

    /// Adds these rows to `into`.
    #[inline]
    pub(super) fn unite_rows(&self, rows: impl Iterator<Item = usize> + Clone, into: &mut [u64]) {
        let (blocks, width) = (self.words.as_chunks::<BLOCK>().0, self.width / BLOCK);
        for (index, into) in into.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            *into = rows.clone().fold(*into, |all, row| {
                let block = &blocks[row * width + index];
                std::array::from_fn(|i| all[i] | block[i])
            });
        }
    }

    /// Puts in `into` what these rows have in common.
    #[inline]
    pub(super) fn intersect_rows(&self, rows: impl Iterator<Item = usize>, into: &mut [u64]) {
        into.fill(u64::MAX);
        for row in rows {
            into.iter_mut().zip(self.row(row)).for_each(|(all, its)| *all &= its);
        }
    }

    pub(super) fn clear(&mut self) {
        self.words.fill(0);
    }

    #[inline]
    pub(super) fn set(&mut self, row: usize, column: usize) {
        self.words[row * self.width + column / 64] |= 1 << (column % 64);
    }

    #[inline]
    pub(super) fn has(&self, row: usize, column: usize) -> bool {
        self.words[row * self.width + column / 64] >> (column % 64) & 1 != 0
    }
}

/// The columns that are set in some of a row's words, ascending.
#[inline]
fn columns(mut words: impl Iterator<Item = u64> + Clone) -> impl Iterator<Item = usize> + Clone {
    let (mut next, mut word) = (0, 0u64);
    std::iter::from_fn(move || {
        while word == 0 {
            word = words.next()?;
            next += 1;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some((next - 1) * 64 + bit)
    })
}

/// The columns that are set in both rows.
#[inline]
pub(super) fn common<'a>(a: &'a [u64], b: &'a [u64]) -> impl Iterator<Item = usize> + Clone + 'a {
    columns(a.iter().zip(b).map(|(a, b)| a & b))
}

/// The columns that are set in `a` and not in `b`.
#[inline]
pub(super) fn missing<'a>(a: &'a [u64], b: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
    columns(a.iter().zip(b).map(|(a, b)| a & !b))
}

#[inline]
pub(super) fn ones(row: &[u64]) -> impl Iterator<Item = usize> + Clone + '_ {
    columns(row.iter().copied())
}
