//! A page's social card.

use std::sync::Arc;

use crate::diagram::{self, CardWords, Fonts};
use crate::messages::unbracketed;
use crate::site::base::{Cached, Diagnostic, Key, Source, cache};
use crate::site::index::Index;
use crate::site::load::Page;
use crate::site::markup::PageFigure;

/// The files of `static/fonts/` that a card can be set in.
const FONT_FILES: [&str; 4] = [".ttf", ".otf", ".ttc", ".otc"];

/// How many missing letters a warning names.
const LETTERS_NAMED: usize = 20;

/// The built-in fonts and the site's own.
pub(super) struct CardFonts {
    fonts: Fonts,
    pub(super) key: Key,
    /// The files that are named like fonts, and are not.
    unreadable: Vec<String>,
}

impl CardFonts {
    pub(super) fn of(site: &Index<'_>) -> Self {
        let (mut fonts, mut unreadable) = (Fonts::built_in().clone(), Vec::new());
        for (path, bytes) in site.assets.iter().filter(|(path, _)| path.starts_with("fonts/")) {
            let is_font = FONT_FILES.iter().any(|end| path.to_ascii_lowercase().ends_with(end));
            if is_font && !fonts.add(bytes.clone()) {
                unreadable.push(format!("static/{path}"));
            }
        }
        Self { key: cache::key(&fonts), fonts, unreadable }
    }

    /// Warns of the letters that a page's card cannot show.
    pub(super) fn warnings(&self, site: &Index<'_>, page: &Page) -> Vec<Diagnostic> {
        let texts = [
            (&site.config.source, "title", Some(&site.config.settings.title)),
            // The home page may have taken the site's title.
            (
                &page.source,
                "title",
                Some(&page.front.title).filter(|&t| *t != site.config.settings.title),
            ),
            (&page.source, "summary", page.front.summary.as_ref()),
        ];
        texts
            .into_iter()
            .filter_map(|(source, key, text)| self.warning(source, key, text?))
            .collect()
    }

    fn warning(&self, source: &Source, key: &str, text: &str) -> Option<Diagnostic> {
        let lacking = self.fonts.lacking(text);
        let named: String = lacking.iter().take(LETTERS_NAMED).collect();
        let more = if lacking.len() > LETTERS_NAMED { "…" } else { "" };
        let code = u32::from(*lacking.first()?);
        let message = format!(
            "no font has `{named}{more}` (first U+{code:04X}), so the social card cannot show its {key}"
        );
        let help = match self.unreadable.first() {
            Some(file) => format!("`{file}` is not a font that can be read; replace it"),
            None => "put a .ttf or .otf font that has these letters in static/fonts/".into(),
        };
        Some(source.error_near(key, message).help(help).into_warning())
    }
}

/// The PNG and its key in the cache. It has its own entry, so an edit to the prose keeps it.
pub(super) fn draw(
    site: &Index<'_>,
    fonts: &CardFonts,
    page: &Page,
    figure: Option<&PageFigure>,
) -> (Key, Result<Arc<[u8]>, Diagnostic>) {
    let words = CardWords {
        site: &site.config.settings.title,
        title: &unbracketed(&page.front.title),
        summary: page.front.summary.as_deref().unwrap_or_default(),
        is_right_to_left: site.messages.is_right_to_left(),
    };
    let inputs = ("card", &words, fonts.key, figure.map(|shown| shown.key));
    // The value says why there is no file, if there is none.
    let (key, card) = site.cached(&inputs, || {
        let diagram = figure.and_then(|shown| shown.figure()?.diagram(site.messages));
        match diagram::card(&words, &fonts.fonts, diagram.as_ref()) {
            Ok(png) => Cached { value: String::new(), files: vec![(String::new(), png.into())] },
            Err(why) => Cached::without_files(why.to_string()),
        }
    });
    let fault = || {
        let message = format!("cannot draw this page's card: {}", card.value);
        Diagnostic::error(&page.source.file, message)
    };
    (key, card.files.first().map(|(_, png)| png.clone()).ok_or_else(fault))
}
