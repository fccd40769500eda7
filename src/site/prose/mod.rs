//! Markdown into HTML, with its figures proved and its prose checked against them.

mod claim;
mod computed;
mod figures;
mod inline;
mod link;
mod quote;
mod rating;

use std::collections::{BTreeMap, BTreeSet};

use pulldown_cmark::{CodeBlockKind, CowStr, Event, HeadingLevel, Tag, TagEnd};
use serde::{Deserialize, Serialize};

use self::figures::Placed;
use super::block::Fault;
use super::cache::{self, Key};
use super::highlight::highlight;
use super::html::escape;
use super::markdown::{self, Events, Html};
use super::outline::Outline;
use super::page::Page;
use super::source::Source;
use super::{Diagnostic, data, limits, url};

pub(super) use figures::Shown;

/// The kinds of aside, with their usual titles.
const ASIDES: [(&str, &str); 2] = [("simply", "For a twelve-year-old"), ("note", "Note")];
/// A shorter paragraph may fairly stand on several pages.
const REUSE_WORDS: usize = 15;

/// What the rest of the build needs to know about a page's prose.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Notes {
    pub(super) faults: Vec<Diagnostic>,
    /// The ids of the terms that it links to.
    pub(super) terms: BTreeSet<String>,
    /// Its words, for searching.
    pub(super) text: String,
    /// A hash of each long paragraph, and its offset.
    pub(super) paragraphs: Vec<(Key, usize)>,
    /// The file and offset at which each link was written.
    pub(super) links: BTreeMap<String, (String, usize)>,
}

#[derive(Serialize)]
pub(super) struct Heading {
    title: String,
    id: String,
}

/// Writes the texts of one page.
pub(super) struct Writer<'a> {
    site: &'a Outline<'a>,
    page: &'a Page,
    source: &'a Source,
    /// The offset in `source` of what is being written.
    at: usize,
    /// The figures that the present text can speak of.
    figures: Vec<Placed>,
    /// Which of them stands beside what is being written.
    beside: Option<usize>,
    /// Terms that will not link by themselves from here on; none will if this is `None`.
    linked: Option<BTreeSet<String>>,
    ids: BTreeSet<String>,
    pub(super) toc: Vec<Heading>,
    pub(super) shown: Vec<Shown>,
    pub(super) notes: Notes,
}

/// An element that has started and not yet ended.
struct Open<'t> {
    /// What to write at its end, if not the usual.
    close: Option<Event<'t>>,
    /// Where it starts among the events written, in the plain text, and in the source.
    event: usize,
    text: usize,
    at: usize,
    inside: Inside,
}

/// How much markup text may be given, from most to least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Inside {
    Prose,
    LinkOrHeading,
    Image,
}

impl<'a> Writer<'a> {
    pub(super) fn new(site: &'a Outline<'a>, page: &'a Page) -> Self {
        let mut writer = Self {
            site,
            page,
            source: &page.source,
            at: 0,
            figures: Vec::new(),
            beside: None,
            linked: None,
            ids: BTreeSet::new(),
            toc: Vec::new(),
            shown: Vec::new(),
            notes: Notes::default(),
        };
        writer.linked = Some(writer.unlinked_terms());
        writer
    }

    /// The page's own markdown.
    pub(super) fn body(&mut self) -> String {
        let page = self.page;
        self.blocks(&page.source.text[page.body.clone()], page.body.start, Html::Markup)
    }

    /// Turns to a text of another file, in which terms link only when asked to.
    pub(super) fn turn_to(&mut self, source: &'a Source, at: usize) {
        self.source = source;
        self.at = at;
        self.figures.clear();
        self.beside = None;
        self.linked = None;
    }

    /// Keeps an id from being given to a heading.
    pub(super) fn reserve(&mut self, id: &str) {
        self.ids.insert(id.into());
    }

    /// Markdown that starts at `offset` in the present source.
    pub(super) fn blocks(&mut self, text: &str, offset: usize, html: Html) -> String {
        let events = markdown::parse(text, html);
        self.find_figures(&events, text, offset);
        self.write(events, Some(offset))
    }

    /// One line of markdown, such as a caption, in which HTML is only text.
    pub(super) fn line(&mut self, text: &str) -> String {
        // The space stops a leading `#` or `1.` from starting a heading or a list.
        let text = format!("&#32;{}", text.replace('\n', " "));
        let mut events = markdown::parse(&text, Html::Text);
        events.retain(|(event, _)| {
            !matches!(event, Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph))
        });
        let html = self.write(events, None);
        self.notes.text.push(' ');
        html.trim().into()
    }

    fn report(&mut self, fault: Fault, as_kind: fn(Diagnostic) -> Diagnostic) {
        if self.notes.faults.len() < limits::FAULTS {
            let found = self.source.error(self.at, fault.message).help(fault.help);
            self.notes.faults.push(as_kind(found));
        }
    }

    fn error(&mut self, fault: Fault) {
        self.report(fault, std::convert::identity);
    }

    fn warn(&mut self, fault: Fault) {
        self.report(fault, Diagnostic::into_warning);
    }

    fn unique_id(&mut self, wanted: &str) -> String {
        let mut id = wanted.to_string();
        if self.ids.contains(&id) {
            // Starting from the count keeps a page of like headings from taking quadratic time.
            let start = if self.ids.len() < 500 { 2 } else { self.ids.len() };
            let mut numbered = (start..).map(|number| format!("{wanted}-{number}"));
            id = numbered.find(|id| !self.ids.contains(id)).unwrap_or_default();
        }
        self.reserve(&id);
        id
    }

    /// With no `offset`, the events have no place of their own, and keep the present one.
    fn write(&mut self, events: Events<'_>, offset: Option<usize>) -> String {
        let mut out: Vec<Event<'_>> = Vec::with_capacity(events.len());
        let mut open: Vec<Open<'_>> = Vec::new();
        let mut events = events.into_iter();
        while let Some((event, range)) = events.next() {
            if let Some(offset) = offset {
                self.at = offset + range.start;
                self.beside = self.figure_beside();
            }
            let inside = open.last().map_or(Inside::Prose, |open| open.inside);
            match event {
                Event::Start(_) if open.len() == limits::NESTING => {
                    let message = format!("this nests deeper than the limit of {}", open.len());
                    self.error(Fault::new(message, "flatten it"));
                    return String::new();
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    let code = code_of(events.as_slice().iter().map(|(event, _)| event));
                    events.find(|(event, _)| matches!(event, Event::End(_)));
                    out.push(Event::Html(self.code_block(&kind, &code).into()));
                }
                Event::Start(tag) => {
                    let inside = inside.max(match tag {
                        Tag::Image { .. } => Inside::Image,
                        Tag::Link { .. } | Tag::Heading { .. } => Inside::LinkOrHeading,
                        _ => Inside::Prose,
                    });
                    let (event, text, at) = (out.len(), self.notes.text.len(), self.at);
                    let close = self.start(tag, events.as_mut_slice(), &mut out);
                    open.push(Open { close, event, text, at, inside });
                }
                Event::End(tag) => {
                    if let Some(open) = open.pop() {
                        self.end(tag, open, &mut out);
                    }
                }
                Event::Text(_) | Event::Code(_) if inside == Inside::Image => out.push(event),
                Event::Text(text) => out.push(inline(self.text(&text, inside == Inside::Prose))),
                Event::Code(code) => out.push(inline(self.code_span(&code))),
                Event::Html(html) | Event::InlineHtml(html) => out.push(inline(self.raw(&html))),
                // What an aside's mark leaves of its line.
                Event::SoftBreak if matches!(&out[..], [.., Event::Start(Tag::Paragraph), last] if is_blank(last)) =>
                    {}
                Event::SoftBreak | Event::HardBreak => {
                    self.notes.text.push(' ');
                    out.push(event);
                }
                _ => out.push(event),
            }
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, out.into_iter());
        html
    }

    /// Writes an element's start, and gives its end if that is not the usual one.
    fn start<'t>(
        &mut self,
        tag: Tag<'t>,
        ahead: &mut [(Event<'t>, std::ops::Range<usize>)],
        out: &mut Vec<Event<'t>>,
    ) -> Option<Event<'t>> {
        match tag {
            Tag::Link { .. } | Tag::Image { .. } => {
                let (start, close) = self.link(tag, ahead.first_mut().map(|(event, _)| event));
                out.push(start);
                return close;
            }
            Tag::Table(_) => out.push(Event::Html("<div class=\"table\">".into())),
            Tag::BlockQuote(_) => {
                if let [(Event::Start(Tag::Paragraph), _), (Event::Text(text), _), ..] = ahead
                    && let Some(start) = self.aside(text)
                {
                    out.push(Event::Html(start.into()));
                    return Some(Event::Html("</aside>\n".into()));
                }
            }
            _ => {}
        }
        out.push(Event::Start(tag));
        None
    }

    /// The start of an aside, if `text` opens with a mark such as `[!simply]`, which is removed.
    fn aside(&mut self, text: &mut CowStr<'_>) -> Option<String> {
        let (kind, rest) = text.strip_prefix("[!")?.split_once(']')?;
        let Some((class, title)) = ASIDES.iter().find(|(name, _)| name.eq_ignore_ascii_case(kind))
        else {
            let help = data::suggest(kind, ASIDES.map(|(name, _)| name));
            self.error(Fault::new(format!("unknown kind of aside `{kind}`"), help));
            return None;
        };
        *text = rest.trim_start().to_string().into();
        Some(format!("<aside class=\"{class}\"><p class=\"aside-title\">{title}</p>\n"))
    }

    fn end<'t>(&mut self, tag: TagEnd, open: Open<'t>, out: &mut Vec<Event<'t>>) {
        let text = self.notes.text[open.text..].trim();
        match (tag, &mut out[open.event..]) {
            // An aside's mark, alone in its paragraph, leaves nothing.
            (TagEnd::Paragraph, [_, only]) if is_blank(only) => {
                return out.truncate(open.event);
            }
            (TagEnd::Paragraph, _) if self.source.file == self.page.source.file => {
                let words: Vec<&str> = text.split_whitespace().collect();
                if words.len() >= REUSE_WORDS {
                    self.notes.paragraphs.push((cache::key(&words), open.at));
                }
            }
            (TagEnd::Heading(level), [Event::Start(Tag::Heading { id, attrs, .. }), ..]) => {
                let title = text.to_string();
                let wanted = id.as_deref().map_or_else(|| url::slug(&title), String::from);
                let given = self.unique_id(if wanted.is_empty() { "section" } else { &wanted });
                *id = Some(given.clone().into());
                attrs.clear();
                let (href, label) = (url::encode(&given), escape(&title));
                out.push(inline(format!(
                    "<a class=\"anchor\" href=\"#{href}\" aria-label=\"Link to {label}\"></a>"
                )));
                if level == HeadingLevel::H2 {
                    self.toc.push(Heading { title, id: given });
                }
            }
            _ => {}
        }
        if matches!(tag, TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::TableCell)
        {
            self.notes.text.push(' ');
        }
        out.push(open.close.unwrap_or(Event::End(tag)));
        if tag == TagEnd::Table {
            out.push(Event::Html("</div>\n".into()));
        }
    }

    fn code_block(&mut self, kind: &CodeBlockKind<'_>, code: &str) -> String {
        match language(kind) {
            figures::LANGUAGE => self.figure_here(),
            language => self.computed(language, code).unwrap_or_else(|| {
                if strsim::damerau_levenshtein(&language.to_lowercase(), figures::LANGUAGE) <= 2 {
                    let message = format!("a `{language}` block is shown as code, not as a board");
                    self.warn(Fault::new(message, "did you mean `sudoku`?"));
                }
                format!("<pre class=\"code\"><code>{}</code></pre>\n", highlight(language, code))
            }),
        }
    }
}

fn inline(html: String) -> Event<'static> {
    Event::InlineHtml(html.into())
}

fn is_blank(event: &Event<'_>) -> bool {
    matches!(event, Event::InlineHtml(html) if html.is_empty())
}

fn language<'k>(kind: &'k CodeBlockKind<'_>) -> &'k str {
    match kind {
        CodeBlockKind::Fenced(info) => info.split_whitespace().next().unwrap_or_default(),
        CodeBlockKind::Indented => "",
    }
}

/// The text of the code block whose inside these events begin.
fn code_of<'e>(events: impl Iterator<Item = &'e Event<'e>>) -> String {
    let text = |event: &'e Event<'e>| match event {
        Event::Text(text) => Some(&**text),
        _ => None,
    };
    events.map_while(text).collect()
}
