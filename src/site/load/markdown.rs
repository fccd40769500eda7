//! The dialect of markdown, parsed into events that know their place.

use std::ops::Range;

use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

use crate::notation::looks_like_claim;

const DIALECT: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_SMART_PUNCTUATION)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_WIKILINKS);

pub(crate) type Events<'a> = Vec<(Event<'a>, Range<usize>)>;

/// Whether raw HTML is markup, as in a page, or text, as in a caption or a definition.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Html {
    Markup,
    Text,
}

pub(crate) fn parse(text: &str, html: Html) -> Events<'_> {
    parse_with_maths(text, html, false)
}

/// With `maths`, dollar signs hold formulas.
pub(crate) fn parse_with_maths(text: &str, html: Html, maths: bool) -> Events<'_> {
    let dialect = if maths { DIALECT | Options::ENABLE_MATH } else { DIALECT };
    let events = Parser::new_ext(text, dialect).into_offset_iter().map(|(event, range)| {
        let event = match event {
            _ if html == Html::Markup => event,
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            _ => event,
        };
        (event, range)
    });
    let mut events = TextMergeWithOffset::new(events).peekable();
    let mut merged = Vec::new();
    while let Some((mut event, range)) = events.next() {
        // A block of HTML comes a line at a time, but one tag may take several lines.
        if let Event::Html(first) = &mut event {
            let mut block = first.to_string();
            while let Some((Event::Html(line), _)) =
                events.next_if(|(next, _)| matches!(next, Event::Html(_)))
            {
                block += &line;
            }
            *first = block.into();
        }
        merged.push((event, range));
    }
    merged
}

/// The words alone, on one line.
pub(crate) fn plain(text: &str) -> String {
    let words = parse(text, Html::Text).into_iter().filter_map(|(event, _)| match event {
        // The mark of mere notation is not printed.
        Event::Code(code) if code.strip_prefix('~').is_some_and(looks_like_claim) => {
            Some(CowStr::from(code[1..].to_string()))
        }
        Event::Text(text) | Event::Code(text) => Some(text),
        Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item) => {
            Some(CowStr::from(" "))
        }
        _ => None,
    });
    words.fold(String::new(), |all, text| all + &text).trim().into()
}
