//! Why a message could not be worded.

use fluent_bundle::FluentError;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("the message `{}` {cause}", self.id())]
pub(crate) struct Problem {
    /// The messages that were being worded, outermost first.
    pub(crate) ids: Vec<String>,
    /// The variable that it asked for and was not given, if that is the cause.
    pub(crate) variable: Option<String>,
    pub(super) cause: String,
}

impl Problem {
    pub(super) fn from_fluent(ids: impl IntoIterator<Item = String>, error: &FluentError) -> Self {
        let cause = match error {
            FluentError::ResolverError(error) => format!("cannot be worded: {error}"),
            other => format!("cannot be worded: {other}"),
        };
        Self { ids: ids.into_iter().collect(), variable: None, cause }
    }

    /// The message in which it arose.
    pub(crate) fn id(&self) -> &str {
        self.ids.last().map_or("", String::as_str)
    }
}
