//! What a message uses: its variables, and the other messages that it refers to.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::Messages;
#[cfg(feature = "site")]
use super::Problem;

impl Messages {
    /// The variables that a message uses, itself or through the messages that it refers to.
    pub(crate) fn variables_of(&self, id: &str) -> Vec<&str> {
        self.pattern(id, None).map_or_else(Vec::new, |pattern| self.variables(pattern))
    }

    /// Those of its attributes too.
    #[cfg(feature = "site")]
    pub(crate) fn all_variables_of(&self, id: &str) -> Vec<&str> {
        self.search(self.patterns(id)).names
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
        let variables = english.all_variables_of(id).into_iter();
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

    pub(super) fn variables<'a>(&'a self, pattern: &'a Pattern<&'a str>) -> Vec<&'a str> {
        self.search([pattern]).names
    }

    pub(super) fn search<'a>(
        &'a self,
        patterns: impl IntoIterator<Item = &'a Pattern<&'a str>>,
    ) -> VariableSearch<'a> {
        let mut search = VariableSearch {
            messages: self,
            names: Vec::new(),
            printed: Vec::new(),
            has_words: false,
            seen: Vec::new(),
        };
        patterns.into_iter().for_each(|pattern| search.pattern(pattern));
        search
    }
}

pub(super) struct VariableSearch<'a> {
    messages: &'a Messages,
    names: Vec<&'a str>,
    /// Those of `names` that are printed, not only selected on.
    pub(super) printed: Vec<&'a str>,
    /// Whether there is any text besides punctuation.
    pub(super) has_words: bool,
    /// The messages and attributes already followed.
    seen: Vec<(&'a str, Option<&'a str>)>,
}

impl<'a> VariableSearch<'a> {
    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.expression(expression),
                PatternElement::TextElement { value } => self.text(value),
            }
        }
    }

    fn text(&mut self, text: &str) {
        self.has_words = self.has_words || text.contains(char::is_alphabetic);
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => {
                if let InlineExpression::VariableReference { id } = inline {
                    self.printed.push(id.name);
                }
                self.inline(inline);
            }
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
            InlineExpression::StringLiteral { value } => self.text(value),
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}
