//! Why a chain is refused.

use std::fmt;
use std::sync::Arc;

use super::{MAX_BYTES, MAX_NODES};
use crate::check::Flaw;
use crate::grid::{Geometry, Position};
use crate::messages::{Message, Messages};

/// Why a chain is refused. It displays as a clause in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ChainError {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// A link does not hold or is not allowed, or the links do not make a chain.
    #[error("{0}")]
    Links(Refusal),
    /// The chain proves nothing, or not what its conclusion says.
    #[error("{0}")]
    Conclusion(Refusal),
    /// The links hold one by one, but the checker does not accept the step.
    #[error("the chain is not proved: {0}")]
    NotProved(Flaw),
}

/// A reason that can be shown to a reader, in any language.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) message: Message,
    geometry: Arc<Geometry>,
}

impl Refusal {
    pub(super) fn new(position: &Position, message: Message) -> Self {
        Self { message, geometry: position.geometry().clone() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Messages::english().on(&self.geometry).text(&self.message))
    }
}

/// Leaves out the geometry, which is long.
impl fmt::Debug for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.message, f)
    }
}

/// Why a text cannot be read as Eureka notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SyntaxError {
    #[error("the chain is empty; write one such as `(7)r1c2 = (7)r1c5 - (7)r4c5 = (7)r4c3`")]
    Empty,
    #[error("the chain is {bytes} bytes long, and the limit is {MAX_BYTES}")]
    TooLong { bytes: usize },
    #[error("the chain has more than {MAX_NODES} nodes, which is the limit")]
    TooManyNodes,
    #[error("the text stops where it should have {0}")]
    EndsEarly(Expected),
    #[error("cannot read the chain at `{found}`: expected {expected}")]
    Unexpected { found: String, expected: Expected },
    #[error("`{0}` is not a cell of this grid; write cells as `r4c2`")]
    UnknownCell(String),
    #[error("`{0}` is not a cell of this grid; write `b5p6` for box 5’s sixth cell")]
    UnknownCellInBox(String),
}

/// What should have come next in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Exactly(&'static str),
    Digit,
    Cell,
    Node,
    LinkSign,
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
            Self::EffectSign => f.write_str("`<>` or `=`, as in `r1c2<>3`"),
        }
    }
}
