//! Something to say, in no language yet.

use std::borrow::Cow;
use std::fmt;

use super::Messages;
use crate::grid::{Candidate, Cell, CellSet, Digit, Digits, House, HouseKind, UnknownCell};

/// A message's id and its arguments: `message!("single-ruled-out", digit, cells = blocked)`.
///
/// The id must be a literal, so that the tests can compare every use with the message files.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::Message::new($id)
            $(.with(stringify!($name), $crate::messages::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

/// Which message to say, and what about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub(super) id: Cow<'static, str>,
    /// Set when an attribute of the message is wanted in place of its value.
    pub(super) attribute: Option<String>,
    pub(super) arguments: Vec<(Cow<'static, str>, Value)>,
}

impl Message {
    /// For an id that is worked out, such as a technique's. Otherwise use [`message!`].
    pub(crate) fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), attribute: None, arguments: Vec::new() }
    }

    /// Several whole sentences, said one after another.
    pub(crate) fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        message!("sentences", list = Value::list(sentences))
    }

    pub(crate) fn with(
        mut self,
        name: impl Into<Cow<'static, str>>,
        value: impl Into<Value>,
    ) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    pub(crate) fn attribute(self, name: &str) -> Self {
        Self { attribute: Some(name.into()), ..self }
    }

    pub(super) fn argument(&self, name: &str) -> Option<&Value> {
        self.arguments.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }
}

/// In English, for a message that names no cell and no house.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Messages::english().text(self))
    }
}

impl From<UnknownCell> for Message {
    fn from(UnknownCell { name }: UnknownCell) -> Self {
        message!("read-unknown-cell", name)
    }
}

impl fmt::Display for UnknownCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for UnknownCell {}

/// An argument. Its type decides which forms a message may ask for: see `docs/messages.md`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// The same in every language: notation, a letter, an author's text, or a key to select on.
    Text(String),
    Number(u64),
    Cell(Cell),
    Cells(CellSet),
    Digit(Digit),
    Digits(Digits),
    Candidate(Candidate),
    Candidates(Vec<Candidate>),
    House(House),
    Houses(Vec<House>),
    Kind(HouseKind),
    Effects {
        placements: Vec<Candidate>,
        eliminations: Vec<Candidate>,
    },
    Message(Message),
    List(Vec<Value>),
}

impl Value {
    pub(crate) fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! value_from {
    ($($type:ty => $make:expr,)*) => {
        $(impl From<$type> for Value {
            fn from(value: $type) -> Self {
                $make(value)
            }
        })*
    };
}

value_from! {
    String => Self::Text,
    &String => |text: &String| Self::Text(text.clone()),
    &str => |text: &str| Self::Text(text.into()),
    char => |letter: char| Self::Text(letter.into()),
    bool => |yes| Self::from(if yes { "yes" } else { "no" }),
    u32 => |number: u32| Self::Number(number.into()),
    u64 => Self::Number,
    usize => |number| Self::Number(number as u64),
    Cell => Self::Cell,
    CellSet => Self::Cells,
    Digit => Self::Digit,
    &Digit => |digit: &Digit| Self::Digit(*digit),
    Digits => Self::Digits,
    Candidate => Self::Candidate,
    Vec<Candidate> => Self::Candidates,
    &[Candidate] => |all: &[Candidate]| Self::Candidates(all.to_vec()),
    House => Self::House,
    Vec<House> => Self::Houses,
    &[House] => |all: &[House]| Self::Houses(all.to_vec()),
    HouseKind => Self::Kind,
    Message => Self::Message,
    &Message => |message: &Message| Self::Message(message.clone()),
    Vec<Message> => Self::list,
    &Value => Self::clone,
}
