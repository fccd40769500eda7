//! The kinds of fenced block.

use pulldown_cmark::{CodeBlockKind, Event};

pub(super) const SUDOKU: &str = "sudoku";

/// What the first word after a block's fence makes of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BlockKind<'k> {
    Sudoku,
    Computed(Computed),
    /// Code in this language, which may be none.
    Code(&'k str),
}

/// A block whose contents the build works out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Computed {
    Relations,
    Survey,
    Variants,
    Timeline,
}

impl<'k> BlockKind<'k> {
    pub(super) fn of(block: &'k CodeBlockKind<'_>) -> Self {
        let word = match block {
            CodeBlockKind::Fenced(info) => info.split_whitespace().next().unwrap_or_default(),
            CodeBlockKind::Indented => "",
        };
        match word {
            SUDOKU => Self::Sudoku,
            "relations" => Self::Computed(Computed::Relations),
            "survey" => Self::Computed(Computed::Survey),
            "variants" => Self::Computed(Computed::Variants),
            "timeline" => Self::Computed(Computed::Timeline),
            language => Self::Code(language),
        }
    }
}

/// The text of a block, from the events that follow its start.
pub(super) fn code_of<'e>(events: impl Iterator<Item = &'e Event<'e>>) -> String {
    let text = |event: &'e Event<'e>| match event {
        Event::Text(text) => Some(&**text),
        _ => None,
    };
    events.map_while(text).collect()
}
