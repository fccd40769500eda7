//! Turns a message into text.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};

use super::fallback::{ENGLISH_STARTS, bracketed};
use super::{Message, Messages, Problem, Value, message};
use crate::grid::{CellSet, Geometry};

/// How many messages deep one message may go. A site's own could otherwise go round in a circle.
const DEEPEST: usize = 24;

/// One language's words for the things on one grid.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub(crate) messages: &'a Messages,
    pub(crate) geometry: &'a Geometry,
}

impl Words<'_> {
    /// The words for a message, or for a bare value such as a set of cells.
    pub(crate) fn text(self, value: impl Into<Value>) -> String {
        let (text, problems) = self.try_text(value.into());
        self.messages.record(problems);
        text
    }

    /// As [`Words::text`], with a capital first letter.
    pub(crate) fn sentence(self, value: impl Into<Value>) -> String {
        capitalise(&self.text(value))
    }

    /// Whole sentences, one after another.
    pub(crate) fn paragraph(self, sentences: impl IntoIterator<Item = Message>) -> String {
        self.sentence(Message::sentences(sentences))
    }

    /// What makes these cells see one another: a house, or failing that a cage.
    pub(crate) fn shared(self, cells: CellSet) -> Value {
        let house = self.geometry.houses_holding(cells).next();
        house.map_or_else(|| message!("unit-a-cage").into(), Value::House)
    }

    /// The text, and what the messages asked for that they were not given.
    pub(crate) fn try_text(self, value: Value) -> (String, Vec<Problem>) {
        let mut formatter =
            Formatter { words: self, ids: Vec::new(), is_circular: false, problems: Vec::new() };
        (formatter.text(value), formatter.problems)
    }
}

pub(super) struct Formatter<'a> {
    pub(super) words: Words<'a>,
    /// The messages being worded, outermost first.
    ids: Vec<Cow<'static, str>>,
    is_circular: bool,
    problems: Vec<Problem>,
}

impl Formatter<'_> {
    /// Works out only the forms that the message uses, so the others cost nothing.
    pub(super) fn message(&mut self, message: &Message) -> String {
        let (messages, attribute) = (self.words.messages, message.attribute.as_deref());
        if let Some(english) = messages.fallback_for(&message.id, attribute) {
            self.words.messages = english;
            let text = self.message(message);
            self.words.messages = messages;
            // An id is selected on, and never read.
            return if attribute == Some("id") { text } else { bracketed(&text) };
        }
        self.ids.push(message.id.clone());
        let text = self.format(message);
        self.ids.pop();
        text.unwrap_or_else(|| message.id.to_string())
    }

    fn format(&mut self, message: &Message) -> Option<String> {
        let messages = self.words.messages;
        if !self.is_circular && self.ids.len() > DEEPEST {
            self.report(None, "is worded in terms of itself".into());
            // Going on could take time that doubles with each level.
            self.is_circular = true;
        }
        if self.is_circular {
            return None;
        }
        let Some(pattern) = messages.pattern(&message.id, message.attribute.as_deref()) else {
            let cause = message.attribute.as_ref().map(|name| format!("has no form `.{name}`"));
            self.report(None, cause.unwrap_or_else(|| "has no text".into()));
            return None;
        };
        let mut arguments = FluentArgs::new();
        for name in messages.variables(pattern) {
            match self.variable(message, name) {
                Some(Value::Number(number)) => arguments.set(name, number),
                Some(value) => arguments.set(name, FluentValue::from(self.text(value))),
                None => {
                    self.report(Some(name), format!("has no `${name}`"));
                    arguments.set(name, format!("${name}"));
                }
            }
        }
        let mut errors = Vec::new();
        let text = messages.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        for error in &errors {
            self.problems
                .push(Problem::from_fluent(self.ids.iter().map(|id| id.to_string()), error));
        }
        Some(text.into_owned())
    }

    fn report(&mut self, variable: Option<&str>, cause: String) {
        let ids = self.ids.iter().map(|id| id.to_string()).collect();
        self.problems.push(Problem { ids, variable: variable.map(String::from), cause });
    }

    /// `$cells-count-word` is the argument `cells`, then its form `count`, then that one's `word`.
    fn variable(&mut self, message: &Message, name: &str) -> Option<Value> {
        let mut parts = name.split('-');
        let argument = message.argument(parts.next()?)?.clone();
        parts.try_fold(argument, |value, form| self.form(value, form))
    }
}

/// Starts a sentence, after any opening mark such as Spanish's. A cell's name stays as it is.
pub(crate) fn capitalise(text: &str) -> String {
    let words = text.trim_start_matches(['¿', '¡', ENGLISH_STARTS]);
    let mut letters = words.chars();
    match letters.next() {
        Some(first) if !matches!(words.as_bytes(), [b'r', b'0'..=b'9', ..]) => {
            let opening = text[..text.len() - words.len()].chars();
            opening.chain(first.to_uppercase()).chain(letters).collect()
        }
        _ => text.into(),
    }
}
