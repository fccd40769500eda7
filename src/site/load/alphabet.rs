//! A language's alphabetical order.

use std::cmp::Ordering;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::{Collator, CollatorBorrowed};
use icu_locale_core::Locale;

pub(super) struct Alphabet {
    /// Ignores case, and the accents that make no letter of their own in this language.
    collator: Option<CollatorBorrowed<'static>>,
    letters: Vec<String>,
}

impl Alphabet {
    pub(super) fn of(language: &str) -> Self {
        let mut options = CollatorOptions::default();
        options.strength = Some(Strength::Primary);
        let locale = language.parse().unwrap_or(Locale::UNKNOWN);
        let letters = ('A'..='Z').map(String::from).collect();
        Self { collator: Collator::try_new(locale.into(), options).ok(), letters }
    }

    pub(super) fn compare(&self, a: &str, b: &str) -> Ordering {
        self.collator.as_ref().map_or_else(|| a.cmp(b), |collator| collator.compare(a, b))
    }

    /// The letter that a name is listed under: U for Übung in German, but Å for Ångra in Swedish.
    pub(super) fn letter_of(&mut self, name: &str) -> String {
        let first = name.chars().find(|letter| letter.is_alphanumeric()).or(name.chars().next());
        let first: String = first.into_iter().flat_map(char::to_uppercase).collect();
        let known = self.letters.iter().find(|letter| self.compare(letter, &first).is_eq());
        known.cloned().unwrap_or_else(|| {
            self.letters.push(first.clone());
            first
        })
    }
}
