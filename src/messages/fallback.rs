//! Brackets round the English that stands in for a message that a language lacks. A page turns them
//! into `lang="en"`; `static/js/fallback.js` does the same in the browser.

/// Unicode has withdrawn these two, so no text has them, and nothing draws them.
pub(crate) const ENGLISH_STARTS: char = '\u{206A}';
pub(crate) const ENGLISH_ENDS: char = '\u{206B}';

pub(super) fn bracketed(text: &str) -> String {
    format!("{ENGLISH_STARTS}{text}{ENGLISH_ENDS}")
}

/// For text that is compared or copied, rather than read.
pub(crate) fn unbracketed(text: &str) -> String {
    text.replace([ENGLISH_STARTS, ENGLISH_ENDS], "")
}
