//! Why a request cannot be met.

use crate::brute::Unsolvable;
use crate::eureka;
use crate::example::ExampleError;
use crate::formats::ReadError;
use crate::grid::Variant;
use crate::messages::{Message, Value, message, variant_name};
use crate::se::Unrated;

#[derive(Debug)]
pub(super) enum Error {
    /// The JSON, or notation that a script wrote into it, cannot be read.
    Malformed(String),
    UnknownVariant(String),
    UnknownTechnique(String),
    UnknownLevel(String),
    Unreadable(ReadError),
    Unsolvable(Unsolvable),
    Unrated(Unrated),
    /// The variant has no empty grid, since each puzzle has its own regions or cages.
    NeedsShape(Variant),
    /// The site's order cannot finish any puzzle at that level.
    NoPuzzle,
    PlayDoesNotFit,
    AnswerOffBoard,
    NoSuchStep,
    ChainTooLong,
    Example(ExampleError),
}

impl Error {
    /// What the reader is told.
    pub(super) fn message(&self) -> Value {
        let message: Message = match self {
            Self::Malformed(detail) => message!("request-malformed", detail),
            Self::UnknownVariant(id) => message!("request-unknown-variant", id),
            Self::UnknownTechnique(id) => message!("request-unknown-technique", id),
            Self::UnknownLevel(level) => message!("request-unknown-level", level),
            Self::Unreadable(ReadError { line: Some(line @ 2..), message }) => {
                message!("request-unreadable-line", line = *line, why = message)
            }
            Self::Unreadable(error) => error.message.clone(),
            Self::Unsolvable(why) | Self::Example(ExampleError::Unsolvable(why)) => why.message(),
            Self::Unrated(why) => why.message(),
            Self::NeedsShape(variant) => {
                message!("request-needs-shape", variant = variant_name(*variant))
            }
            Self::NoPuzzle => message!("request-no-puzzle"),
            Self::PlayDoesNotFit => message!("request-play-does-not-fit"),
            Self::ChainTooLong => message!("request-chain-too-long", limit = eureka::MAX_NODES),
            Self::AnswerOffBoard => message!("request-answer-off-board"),
            Self::NoSuchStep | Self::Example(ExampleError::Solved) => {
                message!("request-no-such-step")
            }
            Self::Example(ExampleError::NotOnVariant(technique, variant)) => message!(
                "request-not-on-variant",
                technique = technique.title(),
                variant = variant_name(*variant),
                reason = Value::list(technique.why_not_on(*variant)),
            ),
            Self::Example(error) => message!("request-failed", detail = error.to_string()),
        };
        message.into()
    }
}

impl From<Unsolvable> for Error {
    fn from(why: Unsolvable) -> Self {
        Self::Unsolvable(why)
    }
}
