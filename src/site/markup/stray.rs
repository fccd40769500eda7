//! Claims outside markdown's code spans: in running text, in raw HTML, and in texts that take no
//! markup, such as titles.

use super::claim::{MarkedClaim, Objection};
use super::writer::Writer;
use crate::notation::claims_in;
use crate::site::base::{Fault, html};

/// A text with no markup cannot mark a supposition, so these words are taken to.
const SUPPOSING: [&str; 6] = ["if", "suppose", "assume", "try", "tempting", "mistake"];

impl Writer<'_> {
    /// Gathers a paragraph's text, since a claim may run across emphasis, links and lines.
    pub(super) fn hear(&mut self, text: &str) {
        let at = self.at;
        self.heard.get_or_insert_with(|| (at, String::new())).1 += text;
    }

    /// Looks at the text gathered so far. In it, backticks stand for HTML's `<code>`.
    pub(super) fn check_heard(&mut self) {
        let Some((start, text)) = self.heard.take() else { return };
        let at = std::mem::replace(&mut self.at, start);
        for (words, code) in words_and_code(&text) {
            for claim in claims_in(words) {
                self.advance_to(claim);
                let help = "put it in a code span, between backticks";
                self.warn(Fault::new(format!("the claim `{claim}` is not checked"), help));
            }
            code.lines().for_each(|line| self.check_stray(line, false));
        }
        self.at = at;
    }

    /// Checks the claims in a text that is published as it stands.
    pub(crate) fn check_plain(&mut self, text: &str) {
        let at = self.at;
        self.advance_to(text);
        if text.split_once("{{").is_some_and(|(_, rest)| rest.contains("}}")) {
            self.warn(Fault::new("a quote here is shown with its braces", "write the fact out"));
        }
        let is_supposing = |word: &str| SUPPOSING.iter().any(|one| one.eq_ignore_ascii_case(word));
        let may_suppose = text.split(|c: char| !c.is_alphabetic()).any(is_supposing);
        for (words, code) in words_and_code(text) {
            for claim in claims_in(words).into_iter().chain([code]) {
                self.check_stray(claim, may_suppose);
            }
        }
        self.at = at;
    }

    /// Checks an author's own HTML: a block, or one tag within a paragraph.
    pub(super) fn check_html(&mut self, raw: &str, is_block: bool) {
        for label in html::labels(raw) {
            self.check_plain(&label);
        }
        let tag = raw.trim_start_matches(['<', '/']).split(|c: char| !c.is_alphabetic()).next();
        if is_block {
            self.hear(&html::words(raw));
            self.check_heard();
        } else if tag.is_some_and(|tag| tag.eq_ignore_ascii_case("code")) {
            self.hear("`");
        }
    }

    /// Here a claim need only be true, since a prefix would be printed.
    fn check_stray(&mut self, text: &str, may_suppose: bool) {
        let (text, figure) = self.subject_of(text);
        match MarkedClaim::spot(text).and_then(|claim| self.objection(&claim, figure)) {
            Some(Objection::False(fault)) if !may_suppose => self.error_at(text, fault),
            Some(Objection::False(fault) | Objection::Doubt(fault)) => self.warn(fault),
            Some(Objection::NotTheStep(_)) | None => {}
        }
    }
}

/// Each stretch of words, with the code between the backticks that follow it.
fn words_and_code(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut pieces = text.split('`');
    std::iter::from_fn(move || Some((pieces.next()?, pieces.next().unwrap_or_default())))
}
