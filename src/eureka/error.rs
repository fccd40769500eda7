//! Why a chain is refused.

use std::fmt;
use std::sync::Arc;

use crate::check::Flaw;
use crate::grid::{Geometry, Position};
use crate::messages::{Message, Messages};
use crate::notation::SyntaxError;

/// Why a chain is refused. It displays as a clause in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ChainError {
    #[error("cannot read the chain: {0}")]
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

impl ChainError {
    /// How many links hold before the fault, to compare one chain's faults in several positions.
    #[cfg(feature = "site")]
    pub(crate) fn links_passed(&self) -> usize {
        match self {
            Self::Syntax(_) => 0,
            Self::Links(refusal) => refusal.links_passed,
            Self::Conclusion(_) | Self::NotProved(_) => usize::MAX,
        }
    }
}

/// A reason that can be shown to a reader, in any language.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) message: Message,
    geometry: Arc<Geometry>,
    links_passed: usize,
}

impl Refusal {
    pub(super) fn new(position: &Position, message: Message) -> Self {
        Self { message, geometry: position.geometry().clone(), links_passed: 0 }
    }

    /// The same, met after so many links that hold.
    pub(super) fn after(self, links_passed: usize) -> Self {
        Self { links_passed, ..self }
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
