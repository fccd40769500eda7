//! Turns a message into text.

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::{Message, Messages, Value, message};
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
        debug_assert!(problems.is_empty(), "{problems:?} in “{text}”");
        text
    }

    /// As [`Words::text`], with a capital first letter.
    pub(crate) fn sentence(self, value: impl Into<Value>) -> String {
        capitalise(&self.text(value))
    }

    /// What makes these cells see one another: a house, or failing that a cage.
    pub(crate) fn shared(self, cells: CellSet) -> Value {
        let house = self.geometry.houses_holding(cells).next();
        house.map_or_else(|| message!("unit-a-cage").into(), Value::House)
    }

    /// The text, and what the messages asked for that they were not given.
    pub(crate) fn try_text(self, value: Value) -> (String, Vec<String>) {
        let mut formatter = Formatter { words: self, depth: 0, problems: Vec::new() };
        (formatter.text(value), formatter.problems)
    }
}

pub(super) struct Formatter<'a> {
    pub(super) words: Words<'a>,
    depth: usize,
    problems: Vec<String>,
}

impl Formatter<'_> {
    /// Works out only the forms that the message uses, so the others cost nothing.
    pub(super) fn message(&mut self, message: &Message) -> String {
        let (messages, id) = (self.words.messages, &message.id);
        let pattern = messages.pattern(id, message.attribute.as_deref());
        let Some(pattern) = pattern.filter(|_| self.depth < DEEPEST) else {
            let attribute = message.attribute.iter().map(|name| format!(".{name}"));
            let id = format!("{id}{}", attribute.collect::<String>());
            self.problems.push(format!("`{id}` is missing, or is worded in terms of itself"));
            return id;
        };
        let mut arguments = FluentArgs::new();
        self.depth += 1;
        for name in messages.variables(pattern) {
            match self.variable(message, name) {
                Some(Value::Number(number)) => arguments.set(name, number),
                Some(value) => arguments.set(name, FluentValue::from(self.text(value))),
                None => self.problems.push(format!("`{id}` has no `${name}`")),
            }
        }
        self.depth -= 1;
        let mut errors = Vec::new();
        let text = messages.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        self.problems.extend(errors.iter().map(|error| format!("`{id}`: {error}")));
        text.into_owned()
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

    fn variables<'a>(&'a self, pattern: &'a Pattern<&'a str>) -> Vec<&'a str> {
        let mut search = VariableSearch { messages: self, names: Vec::new(), seen: Vec::new() };
        search.pattern(pattern);
        search.names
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
