//! A puzzle as another program describes it: its cells, and the rules that it adds.

use std::sync::Arc;

use super::refusal::Refusal;
use crate::formats::draft::{CELLS, Draft, Layout};
use crate::formats::token::Token;
use crate::formats::variant;
use crate::grid::{Cage, Cell, CellSet, Digit, Digits, Geometry, Position, Variant};
use crate::messages::{Value, message};

pub(super) const BLANK: Token = Token::Blank('.');

#[derive(Default)]
pub(super) struct Sheet {
    pub(super) cells: Vec<Token>,
    /// A label for each cell. They may turn out to be the boxes.
    pub(super) regions: Option<Vec<usize>>,
    pub(super) cages: Vec<Cage>,
    pub(super) falling_diagonal: bool,
    pub(super) rising_diagonal: bool,
}

impl Sheet {
    pub(super) fn of(cells: Vec<Token>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub(super) fn with_diagonals(self, both: bool) -> Self {
        Self { falling_diagonal: both, rising_diagonal: both, ..self }
    }

    /// A player's marks are the candidates only if every empty cell has some. Those that a digit
    /// rules out are dropped, since most programs leave it to the player to rub them out.
    pub(super) fn draft(self) -> Result<Draft, Refusal> {
        let grid = self.grid()?;
        let has_marks = |token: &Token| matches!(token, Token::Marks(_));
        let marked = self.cells.iter().any(has_marks) && !self.cells.contains(&BLANK);
        let certain = |cell: Cell| match self.cells[cell.index()] {
            Token::Filled { digit, certain, .. } => certain.then_some(digit),
            Token::Blank(_) | Token::Marks(_) | Token::Stray(_) => None,
        };
        let token = |cell: Cell| match self.cells[cell.index()] {
            Token::Marks(marks) if marked => {
                Token::Marks(marks - grid.peers(cell).iter().filter_map(certain).collect())
            }
            Token::Marks(_) => BLANK,
            token @ (Token::Blank(_) | Token::Filled { .. } | Token::Stray(_)) => token,
        };
        let tokens: Vec<_> = grid.cells().map(token).collect();
        // Bare digits are as any line is, and may be the givens of a pencil-mark grid beside them.
        let layout = if marked || tokens.len() != CELLS { Layout::Record } else { Layout::Line };
        Ok(Draft { tokens, struck: Vec::new(), marked, layout, grid: Some(grid) })
    }

    /// The grid of the one variant that has just these rules.
    fn grid(&self) -> Result<Arc<Geometry>, Refusal> {
        let (count, side) = (self.cells.len(), self.cells.len().isqrt());
        let fits = self.regions.as_ref().is_none_or(|labels| labels.len() == count);
        if !fits || ![CELLS, 256].contains(&count) {
            return Err(Refusal::Damaged);
        }
        if self.falling_diagonal != self.rising_diagonal {
            return Err(message!("link-one-diagonal").into());
        }
        let regions = self.regions.as_deref().filter(|labels| !are_boxes(labels, side));
        let rules = [
            (side == 16).then(|| message!("link-rule-16x16")),
            self.rising_diagonal.then(|| message!("link-rule-diagonals")),
            regions.map(|_| message!("link-rule-regions")),
            (!self.cages.is_empty()).then(|| message!("link-rule-cages")),
        ];
        let rules: Vec<_> = rules.into_iter().flatten().collect();
        Ok(match regions {
            _ if rules.len() > 1 => {
                return Err(message!("link-rules-together", rules = Value::list(rules)).into());
            }
            Some(labels) => variant::jigsaw_grid(labels.iter().copied())?,
            None if side == 16 => Geometry::standard(Variant::Sixteen),
            None if self.rising_diagonal => Geometry::standard(Variant::X),
            None if self.cages.is_empty() => Geometry::classic(),
            None => variant::partly_caged_grid(self.cages.clone())?,
        })
    }
}

/// Refuses a size that we lack.
pub(super) fn check_side(side: usize) -> Result<usize, Refusal> {
    match side {
        9 | 16 => Ok(side),
        _ => Err(message!("link-other-size", side).into()),
    }
}

/// The box of the cell at this place in reading order, from 0.
pub(super) fn box_of(index: usize, side: usize) -> usize {
    let box_side = side.isqrt();
    index / side / box_side * box_side + index % side / box_side
}

fn are_boxes(labels: &[usize], side: usize) -> bool {
    let agree = |a: usize, b| (labels[a] == labels[b]) == (box_of(a, side) == box_of(b, side));
    (0..labels.len()).all(|a| (0..a).all(|b| agree(a, b)))
}

/// A cage with no sum still forbids repeats, which is a rule that we lack.
pub(super) fn cage(cells: CellSet, sum: Option<usize>) -> Result<Cage, Refusal> {
    match sum.and_then(|sum| u16::try_from(sum).ok()) {
        _ if cells.is_empty() => Err(Refusal::Damaged),
        None | Some(0) => Err(message!("link-cage-without-sum").into()),
        Some(sum) => Ok(Cage { cells, sum: sum.into() }),
    }
}

/// The cage of these cells, whose sum is written in one of them and is 0 in the others.
pub(super) fn cage_among(cells: CellSet, sums: &[usize]) -> Result<Cage, Refusal> {
    let mut written = cells.iter().map(|cell| sums[cell.index()]).filter(|&sum| sum > 0);
    match (written.next(), written.next()) {
        (sum, None) => cage(cells, sum),
        (_, Some(_)) => Err(Refusal::Damaged),
    }
}

pub(super) fn filled(digit: Digit, given: bool) -> Token {
    Token::Filled { digit, given, certain: true }
}

pub(super) fn given_or_blank(digit: Option<Digit>) -> Token {
    digit.map_or(BLANK, |digit| filled(digit, true))
}

pub(super) fn marks_or_blank(marks: Digits) -> Token {
    if marks.is_empty() { BLANK } else { Token::Marks(marks) }
}

/// Whether a link needs pencil marks: the position has fewer candidates than its digits allow.
pub(super) fn needs_marks(position: &Position) -> bool {
    let bare = Position::new(position.geometry().clone(), position.values());
    !bare.is_ok_and(|bare| bare.with_givens(position.givens()) == *position)
}

/// Each cell's box or region, from 0.
pub(super) fn regions_of(geometry: &Geometry) -> Vec<usize> {
    geometry.cells().map(|cell| geometry.number(geometry.houses_of(cell)[2]) - 1).collect()
}
