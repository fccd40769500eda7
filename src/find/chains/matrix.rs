//! Rows of bits, one bit for each node of a graph.

#[derive(Clone)]
pub(super) struct Matrix {
    width: usize,
    words: Vec<u64>,
}

impl Matrix {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(64);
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

    #[inline]
    pub(super) fn set(&mut self, row: usize, column: usize) {
        self.words[row * self.width + column / 64] |= 1 << (column % 64);
    }

    #[inline]
    pub(super) fn has(&self, row: usize, column: usize) -> bool {
        self.words[row * self.width + column / 64] >> (column % 64) & 1 != 0
    }
}

#[inline]
pub(super) fn unite(into: &mut [u64], from: &[u64]) {
    for (into, from) in into.iter_mut().zip(from) {
        *into |= from;
    }
}

/// The columns that are set in both rows, ascending.
#[inline]
pub(super) fn common<'a>(a: &'a [u64], b: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
    let (mut next, mut word) = (0, 0u64);
    std::iter::from_fn(move || {
        while word == 0 {
            word = a.get(next)? & b.get(next)?;
            next += 1;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some((next - 1) * 64 + bit)
    })
}

#[inline]
pub(super) fn ones(row: &[u64]) -> impl Iterator<Item = usize> + '_ {
    common(row, row)
}
