//! The keys and body of a `sudoku` or `schematic` block.

use super::fence::SCHEMATIC;
use super::pairs::Pairs;
use crate::site::base::{Fault, suggest};

/// Keys that decide what is found and drawn.
const BOARD_KEYS: [&str; 18] = [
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
    "from",
    "singles",
    "links",
    "labels",
    "hide",
];
/// Keys that only concern the page.
const PAGE_KEYS: [&str; 7] = ["name", "caption", "credit", "question", "answer", "size", "number"];
/// The keys of either kind that a schematic takes.
const SCHEMATIC_KEYS: [&str; 10] =
    ["digit", "mark", "links", "labels", "hide", "name", "caption", "credit", "size", "number"];
/// The keys that need a board.
const NOT_WHEN_TOLD: [&str; 8] =
    ["view", "mark", "links", "labels", "caption", "credit", "size", "number"];

#[derive(Debug, Default)]
pub(crate) struct Block {
    keys: Pairs,
    /// The position.
    pub(crate) body: String,
    pub(crate) is_schematic: bool,
    /// It stands in for a block whose keys could not be read.
    pub(crate) is_unread: bool,
}

impl Block {
    /// Keys stand after `word`, which opens the block, or on the first lines inside.
    pub(crate) fn parse(word: &str, info: &str, body: &str) -> Result<Self, Fault> {
        Self { is_schematic: word == SCHEMATIC, ..Self::default() }.read(info, body)
    }

    pub(crate) fn unread() -> Self {
        Self { is_unread: true, ..Self::default() }
    }

    fn read(mut self, info: &str, mut body: &str) -> Result<Self, Fault> {
        self.read_keys(info)?;
        while let Some(line) = body.split_inclusive('\n').next().filter(|line| holds_keys(line)) {
            self.read_keys(line)?;
            body = &body[line.len()..];
        }
        self.body = body.into();
        self.check_page_keys()?;
        Ok(self)
    }

    fn check_page_keys(&self) -> Result<(), Fault> {
        let is_word = |name: &str| name.chars().all(|c| c.is_alphanumeric() || c == '-');
        if let Some(name) = self.get("name").filter(|name| !is_word(name)) {
            let help = "use letters, digits and hyphens";
            return Err(Fault::new(format!("`{name}` cannot be an example's name"), help));
        }
        self.choice("size", &[("small", ()), ("full", ())])?;
        self.choice("number", &[("yes", ()), ("no", ())])?;
        if self.is_exercise() && self.is_small() {
            let help = "remove `size`: a reader marks the answer on its board";
            return Err(Fault::new("an exercise cannot be small", help));
        }
        match NOT_WHEN_TOLD.iter().find(|key| self.is_told() && self.get(key).is_some()) {
            Some(key) => Err(Fault::new(
                format!("`{key}` does nothing with `show=text`, which draws no board"),
                "remove one of them",
            )),
            None => Ok(()),
        }
    }

    /// The meaning of a key that takes one of a few words.
    pub(crate) fn choice<T: Copy>(
        &self,
        key: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Fault> {
        let choose = |given: &str| {
            let help = || suggest::choices(given, choices.iter().map(|(name, _)| *name));
            let found = choices.iter().find(|(name, _)| *name == given);
            found
                .map(|(_, value)| *value)
                .ok_or_else(|| Fault::new(format!("`{key}` cannot be `{given}`"), help()))
        };
        self.get(key).map(choose).transpose()
    }

    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        self.keys.get(key)
    }

    pub(crate) fn is_exercise(&self) -> bool {
        self.get("show") == Some("exercise")
    }

    /// Whether its step is told in words, with no board.
    pub(crate) fn is_told(&self) -> bool {
        self.get("show") == Some("text")
    }

    /// A schematic is small unless it says otherwise.
    pub(crate) fn is_small(&self) -> bool {
        self.get("size").map_or(self.is_schematic, |size| size == "small")
    }

    pub(crate) fn is_numbered(&self) -> bool {
        self.get("number") == Some("yes")
    }

    /// All that the figure depends on.
    pub(crate) fn inputs(&self) -> impl std::hash::Hash {
        (BOARD_KEYS.map(|key| self.get(key)), &self.body, self.is_schematic)
    }

    fn read_keys(&mut self, line: &str) -> Result<(), Fault> {
        match self.is_schematic {
            true => self.keys.read(line, &SCHEMATIC_KEYS, " in a schematic"),
            false => self.keys.read(line, &[&BOARD_KEYS[..], &PAGE_KEYS].concat(), ""),
        }
    }
}

/// No form of position starts with a lower-case word and `=`.
fn holds_keys(line: &str) -> bool {
    line.split_once('=').is_some_and(|(word, _)| {
        word.trim().len() > 1 && word.trim().bytes().all(|byte| byte.is_ascii_lowercase())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_come_from_the_opening_line_and_the_first_lines_inside() {
        let block =
            Block::parse("sudoku", r#"digit=7 credit='A "B"'"#, "caption=\"a \\\"b\\\"\"\n123\n")
                .unwrap();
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
        let read = (0..5000).filter(|_| Block::parse("sudoku", &text(), &text()).is_ok()).count();
        assert!((1..5000).contains(&read));
    }
}
