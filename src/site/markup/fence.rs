//! The kinds of fenced block.

use pulldown_cmark::{CodeBlockKind, Event};

pub(super) const ANSWERS: &str = "answers";
pub(super) const SUDOKU: &str = "sudoku";
pub(super) const SCHEMATIC: &str = "schematic";

/// What the first word after a block's fence makes of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BlockKind<'k> {
    /// A figure, opened by this word.
    Figure(&'static str),
    Computed(Computed),
    Answers,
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
            SUDOKU => Self::Figure(SUDOKU),
            SCHEMATIC => Self::Figure(SCHEMATIC),
            "relations" => Self::Computed(Computed::Relations),
            "survey" => Self::Computed(Computed::Survey),
            "variants" => Self::Computed(Computed::Variants),
            "timeline" => Self::Computed(Computed::Timeline),
            ANSWERS => Self::Answers,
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

/// Whether a block, as written, ends at a fence of its own, and not at a later block's or at none.
pub(super) fn is_closed(written: &str) -> bool {
    let mut lines =
        written.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end());
    let opening = lines.next().unwrap_or_default();
    let fence = &opening[..opening.len() - opening.trim_start_matches(['`', '~']).len()];
    let mut rest = lines.skip_while(|line| !line.starts_with(fence));
    rest.next().is_some_and(|line| line.trim_start_matches(['`', '~']).is_empty())
        && rest.next().is_none()
}
