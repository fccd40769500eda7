//! A position as the text gave it, before the rules of the grid are applied.

use std::sync::Arc;

use super::error::{position_of, visible};
use super::token::{self, Token};
use crate::grid::{Candidate, Cell, CellSet, Digits, Geometry, Position};
use crate::messages::{Message, message};

pub(super) const CELLS: usize = 81;
/// A sukaku has nine slots for each cell, one for each candidate.
pub(super) const SLOTS: usize = 729;

/// No puzzle has fewer givens, so a sparser grid is not an earlier state of the next one.
const FEWEST_GIVENS: usize = 17;

/// How the text was laid out, which decides what its neighbours may add to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Line,
    Grid,
    /// A library line or a JSON object, which needs nothing from its neighbours.
    Record,
}

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) tokens: Vec<Token>,
    /// Candidates to take from those that the digits allow.
    pub(super) struck: Vec<Candidate>,
    /// Whether the text says what the candidates are.
    pub(super) marked: bool,
    pub(super) layout: Layout,
    /// The grid that a link names. There is a token for each of its cells.
    pub(super) grid: Option<Arc<Geometry>>,
}

impl Draft {
    /// Checks that the tokens are 81 cells, or a sukaku's 729 slots.
    pub(super) fn new(mut tokens: Vec<Token>, layout: Layout) -> Result<Self, Message> {
        let count = tokens.len();
        if let Some((index, symbol)) = token::first_invalid(&tokens) {
            let symbol = visible([symbol]);
            return Err(match count {
                CELLS => message!("read-invalid-cell", cell = Cell::new(index), symbol),
                _ => message!("read-invalid-numbered-cell", number = index + 1, count, symbol),
            });
        }
        if count == SLOTS {
            tokens = token::as_sukaku(&tokens).ok_or_else(|| message!("read-sukaku-order"))?;
        } else if count.abs_diff(SLOTS) < CELLS {
            return Err(message!("read-sukaku-count", count));
        } else if count != CELLS {
            return Err(wrong_count(count));
        }
        let marked = tokens.iter().any(|token| matches!(token, Token::Marks(_)));
        if marked {
            let blanks = tokens.iter_mut().filter(|token| token.blank().is_some());
            blanks.for_each(|token| *token = Token::Marks(Digits::EMPTY));
        }
        Ok(Self { tokens, struck: Vec::new(), marked, layout, grid: None })
    }

    fn filled(&self) -> usize {
        self.tokens.iter().filter_map(|token| token.digit()).count()
    }

    pub(super) fn is_full(&self) -> bool {
        self.tokens.iter().all(|token| token.digit().is_some())
    }

    /// Whether this has every digit of `earlier`.
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        let mut pairs = earlier.tokens.iter().zip(&self.tokens);
        pairs.all(|(before, now)| before.digit().is_none() || before.digit() == now.digit())
    }

    /// Whether this is bare digits from which `later` could have been played.
    pub(super) fn leads_to(&self, later: &Self) -> bool {
        !self.marked && later.follows(self) && self.filled() >= FEWEST_GIVENS
    }

    /// Learns which cells are filled, and which were given, from an earlier state of the puzzle.
    pub(super) fn played_from(mut self, earlier: &Self) -> Self {
        for (now, before) in self.tokens.iter_mut().zip(&earlier.tokens) {
            if let Token::Filled { given, certain, .. } = now {
                *given &= matches!(before, Token::Filled { given: true, .. });
                *certain |= before.digit().is_some();
            }
        }
        self.grid = self.grid.or_else(|| earlier.grid.clone());
        self
    }

    pub(super) fn position(&self, geometry: &Arc<Geometry>) -> Result<Position, Message> {
        let mut values: Vec<_> = self.tokens.iter().map(|token| token.digit()).collect();
        let mut position = position_of(geometry, &values)?;
        if self.marked {
            for cell in geometry.cells() {
                if self.is_last_candidate(cell, geometry)? {
                    values[cell.index()] = None;
                }
            }
            position = position_of(geometry, &values)?;
            self.apply_marks(&mut position)?;
        }
        let given =
            |cell: &Cell| matches!(self.tokens[cell.index()], Token::Filled { given: true, .. });
        Ok(position.with_givens(geometry.cells().filter(given).collect::<CellSet>()))
    }

    /// A lone digit that a peer still has as a pencil mark has not been placed yet.
    fn is_last_candidate(&self, cell: Cell, geometry: &Geometry) -> Result<bool, Message> {
        let Token::Filled { digit, certain, .. } = self.tokens[cell.index()] else {
            return Ok(false);
        };
        let lists_it = |peer: &Cell| matches!(self.tokens[peer.index()], Token::Marks(marks) if marks.contains(digit));
        match geometry.peers(cell).iter().find(lists_it) {
            Some(peer) if certain => {
                Err(message!("read-mark-sees-digit", cell = peer, digit, filled = cell))
            }
            peer => Ok(peer.is_some()),
        }
    }

    /// Narrows the candidates that the digits allow to those that the text gives.
    fn apply_marks(&self, position: &mut Position) -> Result<(), Message> {
        // A cell that the digits themselves leave without candidates is for the solver to report.
        let open: CellSet =
            position.open().iter().filter(|&cell| !position.marks(cell).is_empty()).collect();
        self.struck.iter().for_each(|&candidate| position.eliminate(candidate));
        for cell in open {
            match self.tokens[cell.index()] {
                Token::Marks(marks) => position.restrict(cell, marks),
                Token::Filled { digit, .. } => position.restrict(cell, Digits::of(digit)),
                Token::Blank(_) | Token::Stray(_) => {}
            }
            if position.marks(cell).is_empty() {
                return Err(message!("read-cell-without-marks", cell));
            }
        }
        Ok(())
    }
}

pub(super) fn wrong_count(count: usize) -> Message {
    message!("read-cell-count", count)
}
