//! The book's chapters: the site's pages, and the title page, contents, parts and answers.

use std::collections::HashMap;

use rayon::prelude::*;

use super::context::{Context, Images, Site, chapter_of};
use super::plan::{self, Entry, Matter};
use super::tree::{Element, Node};
use crate::messages::{Messages, message};
use crate::site::base::{Diagnostic, Files};
use crate::site::index::Index;
use crate::site::load::{COURSE, Page, PageKind};

/// The ids of the first two chapters. No chapter's id has a hyphen.
pub(super) const TITLE_PAGE: &str = "title";
pub(super) const CONTENTS: &str = "contents";

pub(super) struct Chapter {
    pub(super) id: String,
    pub(super) title: String,
    depth: usize,
    /// A `<section>` with the chapter's id. Each of its links within the book is `#id`.
    pub(super) body: Element,
}

pub(super) struct Text {
    pub(super) chapters: Vec<Chapter>,
    pub(super) images: Images,
    /// The id of the chapter that holds each id.
    pub(super) homes: HashMap<String, String>,
}

impl Chapter {
    fn new(id: String, title: String, depth: usize, class: &str, nodes: Vec<Node>) -> Self {
        let text = Element { children: nodes, ..Element::new("div").with("class", "matter") };
        let body =
            Element::new("section").with("id", &id).with("class", format!("chapter {class}"));
        Self { id, title, depth, body: body.holding(text) }
    }

    fn link(&self) -> Element {
        Element::new("a").with("href", format!("#{}", self.id)).holding(&*self.title)
    }

    fn push(&mut self, node: impl Into<Node>) {
        if let Some(Node::Element(text)) = self.body.children.first_mut() {
            text.children.push(node.into());
        }
    }
}

/// Warns of each film, frame or remote image that has become a link.
pub(super) fn gather(index: &Index<'_>, files: &Files, faults: &mut Vec<Diagnostic>) -> Text {
    let entries = plan::entries(index);
    let id = |number: usize| format!("c{}", number + 1);
    let mut site = Site { files, base: index.base(), chapters: HashMap::new() };
    site.chapters.insert("index.html".into(), TITLE_PAGE.into());
    let course = index.pages.get(COURSE).filter(|page| page.kind == PageKind::Course);
    site.chapters.extend(course.map(|page| (page.output(), CONTENTS.into())));
    for (number, entry) in entries.iter().enumerate() {
        if let Matter::Page(page) = entry.matter {
            site.chapters.insert(page.output(), id(number));
        }
    }
    let written = entries.par_iter().enumerate().map(|(number, one)| write(&site, id(number), one));
    let (mut chapters, mut images) = (Vec::new(), Images::new());
    for (chapter, mut own, warnings) in written.collect::<Vec<_>>() {
        chapters.push(chapter);
        images.append(&mut own);
        faults.extend(warnings);
    }

    for (number, entry) in entries.iter().enumerate() {
        if let Matter::Part(_) = entry.matter {
            let lessons = chapters[number + 1..].iter().take_while(|chapter| chapter.depth > 0);
            let list = list(&chapters[number + 1..][..lessons.count()]);
            chapters[number].push(Element::new("div").with("class", "toc").holding(list));
        }
    }
    if let Some(back) = entries.iter().position(|entry| matches!(entry.matter, Matter::Answers)) {
        let answers = take_answers(index.messages, &mut chapters, &id(back));
        match answers.is_empty() {
            true => drop(chapters.remove(back)),
            false => answers.into_iter().for_each(|answer| chapters[back].push(answer)),
        }
    }
    let contents = contents(index, &chapters);
    chapters.splice(..0, [title_page(index), contents]);
    if index.messages.is_right_to_left() {
        chapters.iter_mut().for_each(|chapter| chapter.body.walk(&mut keep_left_to_right));
    }
    let homes = settle_links(&mut chapters);
    Text { chapters, images, homes }
}

fn write(site: &Site<'_>, id: String, entry: &Entry<'_>) -> (Chapter, Images, Vec<Diagnostic>) {
    let Entry { title, depth, matter } = entry;
    let (mut images, mut warnings) = (Images::new(), Vec::new());
    let (class, nodes) = match *matter {
        Matter::Page(page) => {
            let mut context = Context::new(site, page.output(), id.clone());
            let html = site.files.get(&page.output()).map(|html| String::from_utf8_lossy(html));
            let nodes = context.clean(&html.unwrap_or_default());
            warnings.extend(context.left_out.iter().map(|link| left_out(page, link)));
            images = context.images;
            ("page", nodes)
        }
        Matter::Part(summary) => ("part", vec![heading(title, summary).into()]),
        Matter::Answers => ("back", vec![heading(title, None).into()]),
        Matter::Licence(bytes) => {
            let text = String::from_utf8_lossy(bytes).replace('\r', "");
            let paragraphs =
                text.split("\n\n").map(|one| line("p", "licence", one).with("dir", "auto"));
            ("back", [heading(title, None)].into_iter().chain(paragraphs).map(Node::from).collect())
        }
    };
    (Chapter::new(id, title.clone(), *depth, class, nodes), images, warnings)
}

/// Boards and notation run left to right in any language. An EPUB may not say so in its stylesheet.
fn keep_left_to_right(element: &mut Element) {
    let is_board = element.name == "div" && element.has_class("board");
    if is_board || ["code", "pre"].contains(&element.name) {
        element.set("dir", "ltr".into());
    }
}

fn left_out(page: &Page, link: &str) -> Diagnostic {
    let name = link.rsplit('/').find(|part| !part.is_empty()).unwrap_or(link);
    let shown: String = link.chars().take(80).collect();
    (page.source.error_near(name, format!("the book cannot hold `{shown}`, and only names it")))
        .help("use an image from the site's own files, or leave this out with `class=\"screen-only\"`")
        .into_warning()
}

fn line(name: &'static str, class: &str, text: &str) -> Element {
    Element::new(name).with("class", class).holding(text)
}

fn heading(title: &str, summary: Option<&str>) -> Element {
    let mut heading = Element::new("div").with("class", "title");
    heading.children.push(Element::new("h1").holding(title).into());
    heading.children.extend(summary.map(|summary| line("p", "summary", summary).into()));
    heading
}

fn title_page(index: &Index<'_>) -> Chapter {
    let (settings, base) = (&index.config.settings, index.base());
    let mut nodes = vec![heading(&settings.title, settings.description.as_deref()).into()];
    nodes.extend(settings.author.as_deref().map(|author| line("p", "author", author).into()));
    if !base.origin.is_empty() {
        nodes.push(line("p", "address", &base.absolute("")).with("dir", "ltr").into());
    }
    Chapter::new(TITLE_PAGE.into(), settings.title.clone(), 0, "title-page", nodes)
}

fn contents(index: &Index<'_>, chapters: &[Chapter]) -> Chapter {
    let title = index.messages.text(message!("book-contents"));
    // An EPUB's contents may not be empty.
    let list = if chapters.is_empty() { list(&[title_page(index)]) } else { list(chapters) };
    let nav = Element::new("nav").with("class", "toc").with("role", "doc-toc");
    let nav = nav.holding(Element::new("h1").holding(&*title)).holding(list);
    Chapter::new(CONTENTS.into(), title, 0, "front", vec![nav.into()])
}

/// Links to chapters, each with a list of the deeper ones that follow it.
fn list(mut chapters: &[Chapter]) -> Element {
    let mut items = Element::new("ol");
    while let [first, rest @ ..] = chapters {
        let under = rest.iter().take_while(|chapter| chapter.depth > first.depth).count();
        let item = Element::new("li").holding(first.link());
        items = items.holding(if under > 0 { item.holding(list(&rest[..under])) } else { item });
        chapters = &rest[under..];
    }
    items
}

/// Takes each folded answer from under its question, and leaves a link to it in `back`.
fn take_answers(messages: &Messages, chapters: &mut [Chapter], back: &str) -> Vec<Element> {
    let mut answers = Vec::new();
    for Chapter { title, body, .. } in chapters {
        body.walk(&mut |exercise| {
            let is_exercise = exercise.has_class("exercise");
            let mut question = None;
            for child in exercise.children.iter_mut().filter(|_| is_exercise) {
                let Node::Element(part) = child else { continue };
                if part.has_class("question") {
                    question = part.get("id").map(|id| format!("#{id}"));
                } else if part.has_class("was-details") {
                    let number = answers.len() + 1;
                    let (id, chapter) = (format!("{back}-{number}"), &*title);
                    let name = messages.text(message!("book-answer", number, chapter));
                    let mut name = Element::new("a").holding(&*name);
                    name.attributes.extend(question.take().map(|link| ("href", link)));
                    let words = messages.text(message!("site-answer-link", number));
                    let link = Element::new("a").with("href", format!("#{id}")).holding(&*words);
                    let link = Element::new("p").with("class", "to-answer").holding(link);
                    let mut answer = Element::new("div").with("class", "solution").with("id", id);
                    answer.children.push(Element::new("h2").holding(name).into());
                    answer.children.append(&mut std::mem::replace(part, link).children);
                    answers.push(answer);
                }
            }
        });
    }
    answers
}

/// Leads a link whose anchor is not in the book to the top of its chapter, and says where each id is.
fn settle_links(chapters: &mut [Chapter]) -> HashMap<String, String> {
    let mut homes = HashMap::new();
    for Chapter { id, body, .. } in chapters.iter_mut() {
        body.walk(&mut |one| homes.extend(one.get("id").map(|own| (own.to_string(), id.clone()))));
    }
    for chapter in chapters {
        chapter.body.walk(&mut |element| {
            let anchor = element.get("href").and_then(|link| link.strip_prefix('#'));
            if let Some(lost) = anchor.filter(|id| !homes.contains_key(*id)) {
                element.set("href", format!("#{}", chapter_of(lost)));
            }
        });
    }
    homes
}
