//! Walks the events of a markdown text, and writes its HTML.

use math_core::MathDisplay;
use pulldown_cmark::{CodeBlockKind, CowStr, Event, HeadingLevel, Tag, TagEnd};

use super::fence::{BlockKind, SCHEMATIC, SUDOKU, code_of};
use super::footnotes::Footnotes;
use super::highlight::highlight;
use super::writer::{Heading, Writer, inline};
use crate::messages::message;
use crate::site::base::html::escape;
use crate::site::base::{Fault, cache, limits, suggest, url};
use crate::site::load::markdown::{self, Events, Html};

/// A paragraph with fewer words than this may be on several pages without a warning.
const REUSE_WORDS: usize = 15;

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

/// What text is inside. Each allows less markup than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Inside {
    Prose,
    LinkOrHeading,
    Image,
}

impl Writer<'_> {
    /// The page's own markdown.
    pub(crate) fn body(&mut self) -> String {
        let page = self.page;
        let html = self.blocks(&page.source.text[page.body.clone()], page.body.start, Html::Markup);
        // The title and the summary are about the page's first example.
        self.at = 0;
        self.beside = self.figure_beside();
        for text in [&page.front.title].into_iter().chain(&page.front.summary) {
            self.check_plain(text);
        }
        self.warn_if_off_topic();
        html
    }

    /// Markdown that starts at `offset` in the current source.
    pub(crate) fn blocks(&mut self, text: &str, offset: usize, html: Html) -> String {
        let events = markdown::parse_with_maths(text, html, self.has_maths());
        self.warn_of_pitfalls(&events, text, offset);
        self.find_figures(&events, text, offset);
        self.find_answers(&events, offset);
        self.write(events, Some(offset))
    }

    /// One line of markdown, such as a caption, in which HTML is only text.
    pub(crate) fn line(&mut self, text: &str) -> String {
        // The space stops a leading `#` or `1.` from starting a heading or a list.
        let text = format!("&#32;{}", text.replace('\n', " "));
        let mut events = markdown::parse_with_maths(&text, Html::Text, self.has_maths());
        events.retain(|(event, _)| {
            !matches!(event, Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph))
        });
        let beside = self.beside;
        let html = self.write(events, None);
        (self.beside, self.chosen) = (beside, None);
        self.notes.text.push(' ');
        html.trim().into()
    }

    /// With no `offset`, the events have no place of their own, and keep the current one.
    fn write(&mut self, events: Events<'_>, offset: Option<usize>) -> String {
        let mut out: Vec<Event<'_>> = Vec::with_capacity(events.len());
        let mut open: Vec<Open<'_>> = Vec::new();
        let mut footnotes = Footnotes::default();
        let mut in_footnote: Option<CowStr<'_>> = None;
        let mut events = events.into_iter();
        while let Some((event, range)) = events.next() {
            if !is_within_paragraph(&event) {
                self.check_heard();
            }
            if let Some(offset) = offset {
                self.at = offset + range.start;
                self.chosen = self.chosen.filter(|_| is_within_paragraph(&event));
                let of_footnote = in_footnote.as_ref().and_then(|label| footnotes.figure_of(label));
                self.beside = self.chosen.or(of_footnote).or_else(|| self.figure_beside());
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
                Event::Start(Tag::FootnoteDefinition(label)) => {
                    let (event, text, at) = (out.len(), self.notes.text.len(), self.at);
                    open.push(Open { close: None, event, text, at, inside });
                    in_footnote = Some(label);
                }
                Event::End(TagEnd::FootnoteDefinition) => {
                    if let Some((open, label)) = open.pop().zip(in_footnote.take()) {
                        footnotes.define(&label, html_of(out.drain(open.event..)), open.at);
                    }
                }
                Event::FootnoteReference(label) => {
                    out.push(inline(self.footnote_mark(&mut footnotes, &label)));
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
                Event::Text(ref text) | Event::Code(ref text) if inside == Inside::Image => {
                    self.check_plain(text);
                    out.push(event);
                }
                Event::InlineMath(_) | Event::DisplayMath(_) if inside == Inside::Image => {
                    out.push(event);
                }
                Event::InlineMath(latex) => {
                    out.push(inline(self.formula(&latex, MathDisplay::Inline)));
                }
                Event::DisplayMath(latex) => {
                    out.push(inline(self.formula(&latex, MathDisplay::Block)));
                }
                Event::Text(text) => out.push(inline(self.text(&text, inside == Inside::Prose))),
                Event::Code(code) => out.push(inline(self.code_span(&code))),
                Event::Html(ref html) | Event::InlineHtml(ref html) => {
                    self.check_html(html, matches!(event, Event::Html(_)));
                    out.push(inline(self.raw_html(html)))
                }
                // The line break after an aside's mark is dropped with it.
                Event::SoftBreak if matches!(&out[..], [.., Event::Start(Tag::Paragraph), last] if is_blank(last)) =>
                    {}
                Event::SoftBreak | Event::HardBreak => {
                    self.notes.text.push(' ');
                    self.hear(" ");
                    out.push(event);
                }
                _ => out.push(event),
            }
        }
        self.check_heard();
        html_of(out.into_iter()) + &self.footnote_list(footnotes)
    }

    fn has_maths(&self) -> bool {
        self.page.front.maths.unwrap_or(self.site.config.settings.maths)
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
        let asides = [
            ("simply", message!("site-aside-simply")),
            ("note", message!("site-aside-note")),
            ("tip", message!("site-aside-tip")),
            ("important", message!("site-aside-important")),
            ("warning", message!("site-aside-warning")),
            ("caution", message!("site-aside-caution")),
        ];
        let Some((class, title)) = asides.iter().find(|(name, _)| name.eq_ignore_ascii_case(kind))
        else {
            let help = suggest::choices(kind, asides.map(|(name, _)| name));
            self.error(Fault::new(format!("unknown kind of aside `{kind}`"), help));
            return None;
        };
        let title = escape(&self.site.messages.text(title));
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
                let label =
                    self.site.messages.text(message!("site-heading-link", heading = &title));
                let (href, label) = (url::encode(&given), escape(&label));
                out.push(inline(format!(
                    "<a class=\"anchor\" href=\"#{href}\" aria-label=\"{label}\"></a>"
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

    fn code_block(&mut self, block: &CodeBlockKind<'_>, code: &str) -> String {
        match BlockKind::of(block) {
            BlockKind::Figure(_) => self.placed_figure(),
            BlockKind::Computed(kind) => self.computed(kind, code),
            BlockKind::Answers => self.answers(block, code).unwrap_or_else(|| listing("", code)),
            BlockKind::Code(language) => {
                let is_near =
                    |word: &&str| strsim::damerau_levenshtein(&language.to_lowercase(), word) <= 2;
                if let Some(word) = [SUDOKU, SCHEMATIC].into_iter().find(is_near) {
                    let message = format!("a `{language}` block is shown as code, not as a board");
                    self.warn(Fault::new(message, format!("did you mean `{word}`?")));
                }
                listing(language, code)
            }
        }
    }
}

fn listing(language: &str, code: &str) -> String {
    format!("<pre class=\"code\"><code>{}</code></pre>\n", highlight(language, code))
}

fn html_of<'t>(events: impl Iterator<Item = Event<'t>>) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// Whether a paragraph, a heading, a list's item or a table's cell carries on through this event.
fn is_within_paragraph(event: &Event<'_>) -> bool {
    let spans =
        [TagEnd::Emphasis, TagEnd::Strong, TagEnd::Strikethrough, TagEnd::Link, TagEnd::Image];
    match event {
        Event::Start(tag) => spans.contains(&tag.to_end()),
        Event::End(tag) => spans.contains(tag),
        _ => true,
    }
}

fn is_blank(event: &Event<'_>) -> bool {
    matches!(event, Event::InlineHtml(html) if html.is_empty())
}
