//! What can go wrong in a command, in the words that are printed.

use std::io;
use std::path::PathBuf;

use crate::brute::Unsolvable;
use crate::catalogue::Technique;
use crate::check::Flaw;
use crate::eureka;
use crate::example::ExampleError;
use crate::grid::Digit;
use crate::se::{self, Unrated};
use crate::solve::Order;

/// An error from another module, which a command only has to print.
pub(super) type AnyError = Box<dyn std::error::Error + Send + Sync>;

pub(super) type Outcome = Result<(), Failure>;

/// Why a command did not do all that was asked. It decides the exit status.
pub(super) enum Failure {
    /// The input or content is wrong.
    Input(AnyError),
    /// The same, and the user has already been told why.
    Reported,
    /// The command line is wrong.
    Usage(UsageError),
}

impl<E: Into<AnyError>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Input(error.into())
    }
}

/// A mistake on the command line that clap cannot see.
#[derive(Debug, thiserror::Error)]
pub(super) enum UsageError {
    #[error("--json and --to ask for different forms; give only one")]
    TwoForms,
    #[error("--near works only on classic sudoku")]
    NearOnVariant,
    #[cfg(feature = "site")]
    #[error("`{}` is not on the main track; add it to a stage in content/course.toml", .0.id())]
    NotInCourse(Technique),
    #[cfg(feature = "site")]
    #[error("an EPUB fits itself to the reader's screen; --paper is for an .html file")]
    PaperForEpub,
    #[cfg(feature = "site")]
    #[error("brute force is no pattern to look for; choose another technique")]
    NoPatternToFind,
    #[cfg(feature = "site")]
    #[error("--count must be at least {0}, so that each technique has an exercise")]
    TooFewExercises(usize),
    #[error("{} should end in {endings}", path.display())]
    WrongEnding { path: PathBuf, endings: String },
    #[error(
        "`{name}` is not one of the orders {}, nor a file: {cause}.{}",
        Order::NAMES.join(", "),
        .nearest.map(|order| format!(" Did you mean `{order}`?")).unwrap_or_default()
    )]
    UnknownOrder { name: String, cause: io::Error, nearest: Option<&'static str> },
    #[error(
        "{}; use it with `rate`, or name one of the orders {}",
        se::NOT_AN_ORDER,
        Order::NAMES.join(", ")
    )]
    ExplainerIsNoOrder,
    #[error("Sudoku Explainer's rating always assumes one solution; leave out --no-uniqueness")]
    ExplainerNeedsUniqueness,
    /// An option's value, which the engine refused.
    #[error(transparent)]
    Refused(AnyError),
}

impl UsageError {
    pub(super) fn refused(error: impl Into<AnyError>) -> Failure {
        Failure::Usage(Self::Refused(error.into()))
    }
}

/// A file that a command cannot use.
#[derive(Debug, thiserror::Error)]
pub(super) enum FileError {
    #[error("{0} is a folder; name a file of positions")]
    Folder(String),
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("cannot write {}: {cause}", .path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[cfg(not(feature = "site"))]
    #[error("this pencilmark was built without the `site` feature, and writes no PNG")]
    PngNotBuiltIn,
    #[cfg(feature = "site")]
    #[error(
        "there is no site.toml in {0}; name the site's folder with --root, or start one with `pencilmark init DIR`"
    )]
    NoSite(String),
}

/// Why one position has no answer. The others in its file are still answered.
#[derive(Debug, thiserror::Error)]
pub(super) enum PositionError {
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    #[error(transparent)]
    Unrated(#[from] Unrated),
    #[error(transparent)]
    NotOffered(#[from] ExampleError),
    #[error("{0}")]
    FalseChain(eureka::ChainError),
    #[error("cannot read --answer: {0}")]
    UnreadableAnswer(AnyError),
    #[error("--answer marks {digit} in {cell}, which is not a candidate in this position")]
    AnswerOffBoard { cell: String, digit: Digit },
    #[error(
        "the checker refused the `{}` with {effects}: {flaw}; please report this as a bug: {position}",
        .technique.id()
    )]
    Unproved { technique: Technique, effects: String, flaw: Flaw, position: String },
}

/// An error with its place, shown as `file:line: cause`.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", self.place())]
pub(super) struct Located {
    /// None for a position that was typed as an argument.
    pub(super) file: Option<String>,
    pub(super) line: Option<usize>,
    pub(super) cause: AnyError,
}

impl Located {
    pub(super) fn new(file: Option<&str>, line: Option<usize>, cause: impl Into<AnyError>) -> Self {
        Self { file: file.map(Into::into), line, cause: cause.into() }
    }

    fn place(&self) -> String {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{file}:{line}: "),
            (Some(file), None) => format!("{file}: "),
            (None, Some(line @ 2..)) => format!("line {line}: "),
            (None, _) => String::new(),
        }
    }
}
