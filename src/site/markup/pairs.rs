//! The `key=value` pairs of a fenced block.

use std::collections::BTreeMap;

use crate::site::base::{Fault, suggest};

#[derive(Debug, Default)]
pub(super) struct Pairs(BTreeMap<&'static str, String>);

impl Pairs {
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// Adds the pairs of one line. `place` ends the error for a key that is not `known`.
    pub(super) fn read(
        &mut self,
        line: &str,
        known: &[&'static str],
        place: &str,
    ) -> Result<(), Fault> {
        let mut rest = line.trim();
        while !rest.is_empty() {
            let (word, after) = rest.split_at(rest.find([' ', '\t', '=']).unwrap_or(rest.len()));
            let Some(after) = after.trim_start().strip_prefix('=') else {
                let help = "write `key=value`, with quotes round a value that has spaces";
                return Err(Fault::new(format!("`{word}` is not a key with a value"), help));
            };
            let key = *known.iter().find(|key| **key == word).ok_or_else(|| {
                let help = suggest::choices(word, known.iter().copied());
                Fault::new(format!("unknown key `{word}`{place}"), help)
            })?;
            let (value, after) = value(after.trim_start()).ok_or_else(|| {
                Fault::new(format!("the quotes of `{key}` never close"), "close them on that line")
            })?;
            if value.trim().is_empty() {
                return Err(Fault::new(format!("`{key}` has no value"), "give one, or remove it"));
            }
            if self.0.insert(key, value).is_some() {
                return Err(Fault::new(format!("`{key}` is given twice"), "keep one"));
            }
            rest = after.trim_start();
        }
        Ok(())
    }
}

/// A bare or quoted value, and what follows it.
fn value(text: &str) -> Option<(String, &str)> {
    let mut chars = text.chars();
    let close = match chars.next() {
        Some(quote @ ('"' | '\'')) => quote,
        Some('“') => '”',
        _ => {
            let (value, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
            return Some((value.into(), rest));
        }
    };
    let mut value = String::new();
    loop {
        match chars.next()? {
            c if c == close => return Some((value, chars.as_str())),
            '\\' if chars.as_str().starts_with([close, '\\']) => value.push(chars.next()?),
            c => value.push(c),
        }
    }
}
