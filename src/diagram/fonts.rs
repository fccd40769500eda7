//! The fonts that a PNG is set in. None comes from the system, so that a picture is the same on every
//! machine.

use std::sync::{Arc, LazyLock};

use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver};
use skrifa::{FontRef, MetadataProvider};

/// Starts the name of a family that stands for one face: `face-2`.
const FAMILY: &str = "face-";

/// Inter's regular and bold faces, and then any of a site's own.
#[derive(Clone, Hash)]
pub(crate) struct Fonts(Vec<Face>);

#[derive(Clone, Hash)]
struct Face {
    bytes: Arc<[u8]>,
    is_bold: bool,
    is_upright: bool,
}

impl Face {
    fn read(bytes: Arc<[u8]>) -> Option<Self> {
        let attributes = FontRef::from_index(&bytes, 0).ok()?.attributes();
        let is_upright = attributes.style == skrifa::attribute::Style::Normal;
        Some(Self { is_bold: attributes.weight.value() > 500.0, is_upright, bytes })
    }

    fn has(&self, letter: char) -> bool {
        FontRef::from_index(&self.bytes, 0).is_ok_and(|font| font.charmap().map(letter).is_some())
    }
}

impl Fonts {
    pub(crate) fn built_in() -> &'static Self {
        static INTER: LazyLock<Fonts> = LazyLock::new(|| {
            let files: [&[u8]; 2] =
                [include_bytes!("font/inter-regular.otf"), include_bytes!("font/inter-bold.otf")];
            Fonts(files.into_iter().filter_map(|bytes| Face::read(bytes.into())).collect())
        });
        &INTER
    }

    /// Adds a TrueType or OpenType file. Says whether it is one.
    pub(crate) fn add(&mut self, bytes: Arc<[u8]>) -> bool {
        Face::read(bytes).map(|face| self.0.push(face)).is_some()
    }

    /// The letters of the text that no font has, each once.
    pub(crate) fn lacking(&self, text: &str) -> Vec<char> {
        let mut lacking = Vec::new();
        for letter in text.chars().filter(|&letter| !letter.is_ascii() && is_drawn(letter)) {
            if !lacking.contains(&letter) && self.face_for(letter, false).is_none() {
                lacking.push(letter);
            }
        }
        lacking
    }

    /// The text as runs, each with the one family that it is set in. resvg cannot mix fonts in a text
    /// that has a ligature, as most Arabic does.
    pub(super) fn runs(&self, text: &str, is_bold: bool) -> Vec<(String, String)> {
        let mut runs: Vec<(usize, String)> = Vec::new();
        for letter in text.chars() {
            let face = self.face_for(letter, is_bold);
            let is_neutral_in = |face: usize| !letter.is_alphabetic() && self.0[face].has(letter);
            match runs.last_mut() {
                Some((last, run))
                    if face.is_none_or(|face| face == *last) || is_neutral_in(*last) =>
                {
                    run.push(letter);
                }
                _ => runs.push((face.unwrap_or(usize::from(is_bold)), letter.into())),
            }
        }
        runs.into_iter().map(|(face, run)| (format!("{FAMILY}{face}"), run)).collect()
    }

    /// Inter, or else the first face that has the letter, upright and of the right weight if there is a choice.
    fn face_for(&self, letter: char, is_bold: bool) -> Option<usize> {
        let inter = usize::from(is_bold);
        if letter.is_ascii() || self.0[inter].has(letter) {
            return Some(inter);
        }
        let able = self.0.iter().enumerate().filter(|(_, face)| face.has(letter));
        let best = able.min_by_key(|(_, face)| (!face.is_upright, face.is_bold != is_bold));
        best.map(|(index, _)| index)
    }
}

/// Not a space, a joiner, a mark of direction or a choice between variants of a glyph.
fn is_drawn(letter: char) -> bool {
    !(letter.is_whitespace()
        || letter.is_control()
        || matches!(letter, '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(letter, '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'))
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let named = font.families().iter().find_map(|family| match family {
            FontFamily::Named(name) => name.strip_prefix(FAMILY)?.parse().ok(),
            _ => None,
        });
        Some(FontKey(named.unwrap_or(u64::from(font.weight() > 500))))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(self.0.get(key.0 as usize)?.bytes.clone(), 0))
    }
}
