//! The catalogue's words, from `static/locales/en/catalogue.ftl`.
//!
//! A `title` is for readers, in a site's own messages. A `name` is the built-in English, for
//! diagnostics, the command line and the library.

use std::sync::LazyLock;

use super::{Class, Family, Kinship, Technique};
use crate::messages::{Message, Messages, message};

/// The built-in words for one technique.
struct English {
    name: String,
    aliases: Vec<String>,
}

static ENGLISH: LazyLock<Vec<English>> = LazyLock::new(|| {
    let messages = Messages::english();
    let words = |technique: Technique| English {
        name: messages.text(technique.title()),
        aliases: technique.aliases_in(messages),
    };
    Technique::all().map(words).collect()
});

fn optional(messages: &Messages, id: String) -> Option<String> {
    messages.has(&id).then(|| messages.text(Message::new(id)))
}

impl Technique {
    pub(crate) fn title(self) -> Message {
        Message::new(format!("technique-name-{}", self.id()))
    }

    /// Its other names. Their number differs from one language to another.
    pub(crate) fn aliases_in(self, messages: &Messages) -> Vec<String> {
        let id = format!("technique-aliases-{}", self.id());
        let list = messages.has_own(&id).then(|| messages.text(Message::new(id)));
        let aliases = list.iter().flat_map(|list| list.split(';')).map(str::trim);
        aliases.filter(|alias| !alias.is_empty()).map(String::from).collect()
    }

    /// Sudoku Explainer's rating, where it has a rule for the technique.
    pub(crate) fn se_rating_in(self, messages: &Messages) -> Option<String> {
        optional(messages, format!("technique-rating-{}", self.id()))
    }

    pub(crate) fn name(self) -> &'static str {
        &ENGLISH[self as usize].name
    }

    pub(crate) fn aliases(self) -> &'static [&'static str] {
        static ALIASES: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
            ENGLISH.iter().map(|words| words.aliases.iter().map(String::as_str).collect()).collect()
        });
        &ALIASES[self as usize]
    }
}

impl Family {
    pub(crate) fn title(self) -> Message {
        Message::new(format!("family-name-{}", self.id()))
    }
}

impl Class {
    pub(crate) fn title(self) -> Message {
        Message::new(format!("level-name-{}", self.level()))
    }
}

/// A level of a solving order, for readers. One with no message is shown as the order writes it.
pub(crate) fn level_title(messages: &Messages, level: &str) -> String {
    optional(messages, format!("level-name-{level}")).unwrap_or_else(|| level.into())
}

impl Kinship {
    /// Labels the techniques that are `general` to this one.
    pub(crate) fn title(self) -> Message {
        match self {
            Self::SpecialCase => message!("relation-special-case-of"),
            Self::Complement => message!("relation-complement-of"),
        }
    }

    /// Labels the techniques that are `special` to this one.
    pub(crate) fn converse_title(self) -> Message {
        match self {
            Self::SpecialCase => message!("relation-generalises"),
            Self::Complement => self.title(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::parse;
    use crate::solve::Order;

    fn levels() -> Vec<String> {
        let orders = Order::NAMES.map(|name| Order::named(name).unwrap());
        orders.iter().flat_map(Order::bands).map(|band| band.name.clone()).collect()
    }

    #[test]
    fn every_technique_family_and_level_has_its_words() {
        let english = Messages::english();
        for technique in Technique::all() {
            assert!(english.has(&format!("technique-name-{}", technique.id())), "{technique:?}");
            assert!(english.has(&format!("family-name-{}", technique.family().id())));
            assert_eq!(english.text(technique.class().title()), technique.class().level());
        }
        for level in levels() {
            assert_eq!(optional(english, format!("level-name-{level}")), Some(level));
        }
        assert_eq!(
            Technique::Claiming.aliases(),
            ["Box/Line Reduction", "Locked Candidates Type 2"]
        );
        assert_eq!(Technique::XWing.se_rating_in(english).as_deref(), Some("3.2"));
        assert_eq!(Technique::Whale.se_rating_in(english), None);
    }

    #[test]
    fn no_words_are_for_something_that_does_not_exist() {
        for line in include_str!("../../static/locales/en/catalogue.ftl").lines() {
            let id = line.split(' ').next().unwrap();
            let is_known = match id.splitn(3, '-').collect::<Vec<_>>()[..] {
                ["technique", "name" | "aliases" | "rating", id] => {
                    Technique::with_id(id).is_some()
                }
                ["technique", ..] => false,
                ["family", _, id] => Technique::all().any(|one| one.family().id() == id),
                ["level", _, level] => levels().iter().any(|known| known == level),
                _ => true,
            };
            assert!(is_known, "{line}");
        }
    }

    #[test]
    fn a_site_rewords_a_level_and_its_own_levels_are_shown_as_written() {
        let file = "level-name-Easy = Gentle\ntechnique-aliases-x-wing = Cross; Square;";
        let messages = Messages::replacing([parse(file.into()).0]);
        assert_eq!(level_title(&messages, "Easy"), "Gentle");
        assert_eq!(level_title(&messages, "Très dur"), "Très dur");
        assert_eq!(Technique::XWing.aliases_in(&messages), ["Cross", "Square"]);
    }
}
