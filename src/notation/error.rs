//! Why a text cannot be read.

use std::fmt;

use super::{MAX_BYTES, MAX_NODES};

/// Why a text cannot be read as notation. It displays as a clause in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SyntaxError {
    #[error("the chain is empty; write one such as `(7)r1c2 = (7)r1c5 - (7)r4c5 = (7)r4c3`")]
    Empty,
    #[error("the text is {bytes} bytes long, and the limit is {MAX_BYTES}")]
    TooLong { bytes: usize },
    #[error("the chain has more than {MAX_NODES} nodes, which is the limit")]
    TooManyNodes,
    #[error("the text stops where it should have {0}")]
    EndsEarly(Expected),
    #[error("at `{found}`, expected {expected}")]
    Unexpected { found: String, expected: Expected },
    #[error("`{0}` is not a cell of this grid; write cells as `r4c2`")]
    UnknownCell(String),
    #[error("`{0}` is not a cell of this grid; write `b5p6` for box 5’s sixth cell")]
    UnknownCellInBox(String),
    #[error("`{0}` is not a cell of this grid; write a row from A to J, then a column: `D2`")]
    UnknownLetteredCell(String),
    #[error("`{0}` is not a digit of this grid")]
    UnknownDigit(char),
    #[error("`{0}` is not a list of effects; write them as `r1c2<>3, r4c5=6`")]
    NotEffects(String),
}

/// What should have come next in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Exactly(&'static str),
    Digit,
    Cell,
    Node,
    LinkSign,
    LinkWithDigit,
    EffectSign,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(text) => write!(f, "`{text}`"),
            Self::Digit => f.write_str("a digit of this grid"),
            Self::Cell => f.write_str("a cell, such as `r4c2` or `b5p6`"),
            Self::Node => f.write_str("a node, such as `(5)r1c2`"),
            Self::LinkSign => f.write_str("`=` or `-`"),
            Self::LinkWithDigit => f.write_str("a link, such as `=5=` or `-5-`"),
            Self::EffectSign => f.write_str("`<>` or `=`, as in `r1c2<>3`"),
        }
    }
}
