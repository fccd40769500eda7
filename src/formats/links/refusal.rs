//! Why a link gives no position. The words are in `static/locales/en/links.ftl`.

use crate::formats::error::visible;
use crate::messages::{Message, Value, message};

/// An error quotes no more of a link than this many names, of this many characters.
const MOST_NAMES: usize = 6;
const LONGEST_NAME: usize = 30;

pub(super) enum Refusal {
    Damaged,
    TooLarge,
    OnlyAnId,
    Other(Message),
}

impl Refusal {
    /// Fails if there are any of these rules, which are named as their own program names them.
    pub(super) fn if_any<'a>(rules: impl IntoIterator<Item = &'a str>) -> Result<(), Self> {
        let mut names = Vec::new();
        for name in rules.into_iter().map(quoted) {
            if names.len() < MOST_NAMES && !names.contains(&name) {
                names.push(name);
            }
        }
        match names.len() {
            0 => Ok(()),
            count => Err(message!("link-unknown-rules", rules = Value::list(names), count).into()),
        }
    }

    pub(super) fn message(self, program: &str) -> Message {
        match self {
            Self::Damaged => message!("link-damaged", program),
            Self::TooLarge => message!("link-too-large", program),
            Self::OnlyAnId => message!("link-only-an-id", program),
            Self::Other(message) => message,
        }
    }
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self::Other(message)
    }
}

/// A name from a link, between backticks.
pub(super) fn quoted(name: &str) -> String {
    format!("`{}`", visible(name.chars().take(LONGEST_NAME)))
}
