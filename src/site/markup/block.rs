//! The keys and body of a `sudoku` block.

use std::collections::BTreeMap;

use crate::site::base::{Fault, suggest};

/// Keys that decide what is found and drawn.
const BOARD_KEYS: [&str; 13] = [
    "technique",
    "digit",
    "at",
    "expect",
    "chain",
    "variant",
    "view",
    "show",
    "readings",
    "tempting",
    "mark",
    "solutions",
    "easier",
];
/// Keys that only concern the page.
const PAGE_KEYS: [&str; 5] = ["name", "caption", "credit", "question", "answer"];

#[derive(Debug, Default)]
pub(crate) struct Block {
    keys: BTreeMap<&'static str, String>,
    /// The position.
    pub(crate) body: String,
}

impl Block {
    /// Keys stand after `sudoku` on the opening line, or on the first lines inside.
    pub(crate) fn parse(info: &str, mut body: &str) -> Result<Self, Fault> {
        let mut block = Self::default();
        block.read_keys(info)?;
        while let Some(line) = body.split_inclusive('\n').next().filter(|line| holds_keys(line)) {
            block.read_keys(line)?;
            body = &body[line.len()..];
        }
        block.body = body.into();
        let is_word = |name: &str| name.chars().all(|c| c.is_alphanumeric() || c == '-');
        match block.get("name") {
            Some(name) if !is_word(name) => Err(Fault::new(
                format!("`{name}` cannot be an example's name"),
                "use letters, digits and hyphens",
            )),
            _ => Ok(block),
        }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.keys.get(key).map(String::as_str)
    }

    pub(crate) fn is_exercise(&self) -> bool {
        self.get("show") == Some("exercise")
    }

    /// All that the figure depends on.
    pub(crate) fn inputs(&self) -> impl std::hash::Hash {
        (BOARD_KEYS.map(|key| self.get(key)), &self.body)
    }

    fn read_keys(&mut self, line: &str) -> Result<(), Fault> {
        let mut rest = line.trim();
        while !rest.is_empty() {
            let (word, after) = rest.split_at(rest.find([' ', '\t', '=']).unwrap_or(rest.len()));
            let Some(after) = after.trim_start().strip_prefix('=') else {
                let help = "write `key=value`, with quotes round a value that has spaces";
                return Err(Fault::new(format!("`{word}` is not a key with a value"), help));
            };
            let known = BOARD_KEYS.into_iter().chain(PAGE_KEYS);
            let key = known.clone().find(|key| *key == word).ok_or_else(|| {
                Fault::new(format!("unknown key `{word}`"), suggest::choices(word, known))
            })?;
            let (value, after) = value(after.trim_start()).ok_or_else(|| {
                Fault::new(format!("the quotes of `{key}` never close"), "close them on that line")
            })?;
            if value.trim().is_empty() {
                return Err(Fault::new(format!("`{key}` has no value"), "give one, or remove it"));
            }
            if self.keys.insert(key, value).is_some() {
                return Err(Fault::new(format!("`{key}` is given twice"), "keep one"));
            }
            rest = after.trim_start();
        }
        Ok(())
    }
}

/// No form of position starts with a lower-case word and `=`.
fn holds_keys(line: &str) -> bool {
    line.split_once('=').is_some_and(|(word, _)| {
        word.trim().len() > 1 && word.trim().bytes().all(|byte| byte.is_ascii_lowercase())
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_come_from_the_opening_line_and_the_first_lines_inside() {
        let block =
            Block::parse(r#"digit=7 credit='A "B"'"#, "caption=\"a \\\"b\\\"\"\n123\n").unwrap();
        assert_eq!(block.get("digit"), Some("7"));
        assert_eq!(block.get("credit"), Some("A \"B\""));
        assert_eq!(block.get("caption"), Some("a \"b\""));
        assert_eq!(block.body, "123\n");
    }

    #[test]
    fn any_text_is_read_or_refused() {
        let pieces = ["at", "=", "\"", "'", "\\", " ", "\n", "é", "“", "”", "name", "7", "\u{a0}"];
        let mut random = fastrand::Rng::with_seed(1);
        let mut text = || -> String { (0..6).filter_map(|_| random.choice(pieces)).collect() };
        let read = (0..5000).filter(|_| Block::parse(&text(), &text()).is_ok()).count();
        assert!((1..5000).contains(&read));
    }
}
