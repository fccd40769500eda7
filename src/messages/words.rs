//! Turns a message into text.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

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

impl Messages {
    /// The variables that a message uses, itself or through the messages that it refers to.
    pub(crate) fn variables_of(&self, id: &str) -> Vec<&str> {
        self.pattern(id, None).map_or_else(Vec::new, |pattern| self.variables(pattern))
    }

    /// A message's own id, then those of the messages that it refers to, however indirectly.
    #[cfg(feature = "site")]
    pub(crate) fn references_of<'a>(&'a self, id: &'a str) -> Vec<&'a str> {
        let search = self.search(self.patterns(id));
        [id].into_iter().chain(search.seen.into_iter().map(|(id, _)| id)).collect()
    }

    /// The arguments that a built-in message uses, in its text or its attributes.
    #[cfg(feature = "site")]
    pub(crate) fn built_in_arguments(id: &str) -> std::collections::BTreeSet<&'static str> {
        let english = Self::english();
        let variables = english.search(english.patterns(id)).names.into_iter();
        // Every list is given its length, though few English ones need it.
        let count = id.starts_with("list-").then_some("count");
        variables.filter_map(|name| name.split('-').next()).chain(count).collect()
    }

    /// What goes wrong when a message is worded with blanks for its variables.
    #[cfg(feature = "site")]
    pub(crate) fn broken_references(&self, id: &str) -> Vec<Problem> {
        let mut errors = Vec::new();
        for pattern in self.patterns(id) {
            let blanks = self.variables(pattern).into_iter().map(|name| (name, ""));
            self.bundle.format_pattern(pattern, Some(&blanks.collect()), &mut errors);
        }
        errors.iter().map(|error| Problem::from_fluent([id.to_owned()], error)).collect()
    }

    /// A message's text and its attributes.
    #[cfg(feature = "site")]
    fn patterns(&self, id: &str) -> Vec<&Pattern<&str>> {
        let Some(message) = self.bundle.get_message(id) else { return Vec::new() };
        message.value().into_iter().chain(message.attributes().map(|one| one.value())).collect()
    }

    fn variables<'a>(&'a self, pattern: &'a Pattern<&'a str>) -> Vec<&'a str> {
        self.search([pattern]).names
    }

    fn search<'a>(
        &'a self,
        patterns: impl IntoIterator<Item = &'a Pattern<&'a str>>,
    ) -> VariableSearch<'a> {
        let mut search = VariableSearch { messages: self, names: Vec::new(), seen: Vec::new() };
        patterns.into_iter().for_each(|pattern| search.pattern(pattern));
        search
    }
}

struct VariableSearch<'a> {
    messages: &'a Messages,
    names: Vec<&'a str>,
    /// The messages and attributes already followed.
    seen: Vec<(&'a str, Option<&'a str>)>,
}

impl<'a> VariableSearch<'a> {
    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &'a InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } if !self.names.contains(&id.name) => {
                self.names.push(id.name);
            }
            InlineExpression::MessageReference { id, attribute } => {
                let key = (id.name, attribute.as_ref().map(|attribute| attribute.name));
                if !self.seen.contains(&key) {
                    self.seen.push(key);
                    if let Some(pattern) = self.messages.pattern(key.0, key.1) {
                        self.pattern(pattern);
                    }
                }
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}

/// Starts a sentence. A cell's name stays as it is.
pub(crate) fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if !matches!(text.as_bytes(), [b'r', b'0'..=b'9', ..]) => {
            first.to_uppercase().chain(letters).collect()
        }
        _ => text.into(),
    }
}
