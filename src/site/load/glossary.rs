//! The glossary's terms, and finding them in prose.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::alphabet::Alphabet;
use super::guide::BuiltIn;
use super::kind::GLOSSARY;
use super::left_out::{BlockReader, LeftOut};
use super::{data, markdown};
use crate::catalogue::Technique;
use crate::messages::{Messages, capitalise, message};
use crate::site::base::{Diagnostic, Files, Source, url};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TermFile {
    /// The heading of the topic that this file's terms share.
    title: Option<String>,
    /// That topic's place among the others.
    order: Option<i64>,
    #[serde(default)]
    term: Vec<TermTable>,
}

/// A `[[term]]` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TermTable {
    pub(crate) name: Spanned<String>,
    #[serde(default)]
    pub(crate) aliases: Vec<String>,
    /// The headword as it is inflected.
    #[serde(default)]
    forms: Vec<String>,
    topic: Option<String>,
    pub(crate) definition: Spanned<String>,
    pub(crate) usage: Option<Spanned<String>>,
    #[serde(default)]
    pub(crate) related: Vec<Spanned<String>>,
    pub(crate) technique: Option<Spanned<String>>,
    autolink: Option<bool>,
    pub(crate) diagram: Option<Spanned<String>>,
}

pub(crate) struct Term {
    pub(crate) id: String,
    pub(crate) topic: String,
    /// The letter of the alphabet that it is listed under.
    pub(crate) letter: String,
    /// The definition as plain text.
    pub(crate) plain: String,
    pub(crate) entry: TermTable,
    /// Its file, among the glossary's sources.
    source: usize,
}

impl Term {
    pub(crate) fn name(&self) -> &str {
        self.entry.name.get_ref()
    }

    /// The forms that its author lists, and its plurals as English would make them.
    fn inflections(&self) -> Vec<String> {
        let listed = self.entry.forms.iter().map(|form| form.trim().to_owned());
        listed.filter(|form| !form.is_empty()).chain(plurals(self.name())).collect()
    }
}

pub(crate) struct Topic {
    pub(crate) id: String,
    pub(crate) title: String,
    order: i64,
}

#[derive(Default)]
pub(crate) struct Glossary {
    /// In the language's alphabetical order.
    pub(crate) terms: Vec<Term>,
    pub(crate) topics: Vec<Topic>,
    pub(crate) sources: Vec<Source>,
    /// The terms that are left out of the site, by the slug of any name or plural.
    left_out: HashSet<String>,
    /// By any name or plural, exactly as written.
    names: HashMap<String, usize>,
    /// The same, by slug.
    slugs: HashMap<String, usize>,
    /// Headwords and their plurals, longest first, by their first word in lower case.
    spellings: HashMap<String, Vec<(String, usize)>>,
}

pub(crate) fn is_term_file(name: &str) -> bool {
    name.starts_with(GLOSSARY) && name.ends_with(".toml")
}

impl Glossary {
    pub(crate) fn read(
        files: &Files,
        built_in: &BuiltIn,
        messages: &Messages,
        faults: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut glossary = Self::default();
        for (name, bytes) in files {
            let source = Source::decode(&format!("content/{name}"), bytes);
            faults.extend(source.and_then(|source| glossary.add(source, messages)).err());
        }
        glossary.drop_replaced(built_in);
        let mut alphabet = Alphabet::of(&messages.language());
        glossary.terms.sort_by(|a, b| {
            let [x, y] = [a, b].map(|term| term.id.trim_start_matches(|c| !in_word(c)));
            alphabet.compare(x, y).then_with(|| a.id.cmp(&b.id))
        });
        for term in &mut glossary.terms {
            term.letter = alphabet.letter_of(term.name());
        }
        glossary.topics.sort_by_key(|topic| topic.order);
        for (index, term) in glossary.terms.iter().enumerate() {
            let fault =
                |message| glossary.source(term).error(term.entry.name.span().start, message);
            if term.id.is_empty() {
                faults.push(fault("this term has no name".into()).help("give it one"));
            } else if index > 0 && glossary.terms[index - 1].id == term.id {
                let message = format!("`{}` is defined twice", term.name());
                faults.push(fault(message).help("keep one definition"));
            }
        }
        glossary.index();
        glossary
    }

    /// A site's own term replaces the guide's term of that name.
    fn drop_replaced(&mut self, built_in: &BuiltIn) {
        let is_own = |term: &Term| !built_in.has(&self.sources[term.source].file);
        let own = self.terms.iter().filter(|term| is_own(term));
        let own: HashSet<String> = own.map(|term| term.id.clone()).collect();
        self.terms.retain(|term| is_own(term) || !own.contains(&term.id));
    }

    /// Drops every term if the glossary is excluded. With `uniqueness = false`, drops those that
    /// name or draw a technique that is ruled out.
    pub(super) fn leave_out(&mut self, left_out: &mut LeftOut, blocks: &dyn BlockReader) {
        let assumes_one_solution = |TermTable { technique, diagram, .. }: &TermTable| {
            let id = technique.as_ref().map(|id| id.get_ref().as_str());
            Technique::all().any(|one| Some(one.id()) == id && one.assumes_one_solution())
                || diagram.iter().any(|text| blocks.diagram_assumes_one_solution(text.get_ref()))
        };
        let (all, some) = (left_out.excludes(GLOSSARY), left_out.is_without_uniqueness());
        let goes = |term: &Term| all || some && assumes_one_solution(&term.entry);
        let going: Vec<bool> = self.terms.iter().map(goes).collect();
        if !going.contains(&true) {
            return;
        }
        let slugs = std::mem::take(&mut self.slugs).into_iter();
        self.left_out = slugs.filter(|(_, index)| going[*index]).map(|(slug, _)| slug).collect();
        for (term, goes) in std::mem::take(&mut self.terms).into_iter().zip(going) {
            match goes {
                true => left_out.add_anchor(GLOSSARY, term.id),
                false => self.terms.push(term),
            }
        }
        self.topics.retain(|topic| self.terms.iter().any(|term| term.topic == topic.id));
        self.names.clear();
        self.spellings.clear();
        self.index();
    }

    /// Whether this is a name, plural or alias of a term that is left out of the site.
    pub(crate) fn has_left_out(&self, name: &str) -> bool {
        !self.left_out.is_empty() && self.left_out.contains(&url::slug(name))
    }

    fn add(&mut self, source: Source, messages: &Messages) -> Result<(), Diagnostic> {
        let file: TermFile = data::toml(&source, 0..source.text.len())?;
        for entry in file.term {
            let name = entry.topic.as_deref();
            let topic = url::slug(name.unwrap_or("terms"));
            if !self.topics.iter().any(|known| known.id == topic) {
                let title = (file.title.clone().or(name.map(capitalise)))
                    .unwrap_or_else(|| messages.text(message!("site-default-topic")));
                let order = file.order.unwrap_or(i64::MAX);
                self.topics.push(Topic { id: topic.clone(), title, order });
            }
            let plain = markdown::plain(entry.definition.get_ref());
            let id = url::slug(entry.name.get_ref());
            self.terms.push(Term {
                id,
                topic,
                letter: String::new(),
                plain,
                entry,
                source: self.sources.len(),
            });
        }
        self.sources.push(source);
        Ok(())
    }

    fn index(&mut self) {
        // A headword beats a plural, which beats an alias.
        let ranks: [fn(&Term) -> Vec<String>; 4] = [
            |term| vec![term.name().into()],
            Term::inflections,
            |term| term.entry.aliases.clone(),
            |term| term.entry.aliases.iter().flat_map(|alias| plurals(alias)).collect(),
        ];
        for names in ranks {
            for (index, term) in self.terms.iter().enumerate() {
                for name in names(term) {
                    self.slugs.entry(url::slug(&name)).or_insert(index);
                    self.names.entry(name).or_insert(index);
                }
            }
        }
        // Terms that opt out are listed too, so that no shorter term links inside them.
        for (index, term) in self.terms.iter().enumerate() {
            for spelling in term.inflections().into_iter().chain([term.name().into()]) {
                let first = first_word(&spelling).to_lowercase();
                self.spellings.entry(first).or_default().push((spelling, index));
            }
        }
        for spellings in self.spellings.values_mut() {
            spellings.sort_by_key(|(spelling, _)| std::cmp::Reverse(spelling.len()));
        }
    }

    pub(crate) fn source(&self, term: &Term) -> &Source {
        &self.sources[term.source]
    }

    /// The term with this name, plural or alias.
    pub(crate) fn find(&self, name: &str) -> Option<&Term> {
        let index = self.names.get(name).or_else(|| self.slugs.get(&url::slug(name)))?;
        Some(&self.terms[*index])
    }

    /// The headwords in `text` that link automatically, except those whose ids are in `done`.
    pub(crate) fn uses(&self, text: &str, done: &BTreeSet<String>) -> Vec<(Range<usize>, &Term)> {
        let mut found: Vec<(Range<usize>, &Term)> = Vec::new();
        let mut at = 0;
        while let Some(gap) = text[at..].find(in_word) {
            let start = at + gap;
            let rest = &text[start..];
            let word = first_word(rest);
            let mut spellings = self.spellings.get(&word.to_lowercase()).into_iter().flatten();
            let longest = spellings.find(|(spelling, _)| begins_with(rest, spelling));
            at = start + longest.map_or(word.len(), |(spelling, _)| spelling.len());
            if let Some(term) = longest.map(|&(_, index)| &self.terms[index])
                && term.entry.autolink != Some(false)
                && !done.contains(&term.id)
                && found.iter().all(|(_, earlier)| earlier.id != term.id)
            {
                found.push((start..at, term));
            }
        }
        found
    }
}

/// Case is ignored, except that a name with a capital needs one.
fn begins_with(text: &str, spelling: &str) -> bool {
    text.split_at_checked(spelling.len()).is_some_and(|(start, rest)| {
        (!rest.starts_with(runs_on) || start.ends_with(is_unspaced))
            && (start.starts_with(char::is_uppercase) || !spelling.starts_with(char::is_uppercase))
            && start.to_lowercase() == spelling.to_lowercase()
    })
}

/// A hyphen joins, so that `wing` is not found in `X-Wing`.
fn in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '-' || is_unspaced(c)
}

/// Chinese and Japanese put no spaces between words, so one may start or end at any letter.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30FF}' | '\u{3400}'..='\u{9FFF}')
}

fn runs_on(c: char) -> bool {
    in_word(c) && !is_unspaced(c)
}

fn first_word(text: &str) -> &str {
    match text.chars().next() {
        Some(first) if is_unspaced(first) => &text[..first.len_utf8()],
        _ => &text[..text.find(|c| !runs_on(c)).unwrap_or(text.len())],
    }
}

fn plurals(name: &str) -> Vec<String> {
    let mut forms = vec![format!("{name}s")];
    if name.ends_with(['s', 'x', 'h']) {
        forms.push(format!("{name}es"));
    }
    forms.extend(name.strip_suffix('y').map(|stem| format!("{stem}ies")));
    forms
}
