//! Links as authors write them, turned into URLs.

use pulldown_cmark::{Event, LinkType, Tag};

use super::writer::{Writer, inline};
use crate::site::base::html::{self, escape};
use crate::site::base::{Fault, url};
use crate::site::index::{Index, Target};
use crate::site::load::Term;

pub(super) fn term_start(site: &Index<'_>, term: &Term) -> String {
    let (href, definition) = (site.term_url(term), escape(&term.plain));
    format!("<a class=\"term\" href=\"{href}\" data-definition=\"{definition}\">")
}

impl Writer<'_> {
    pub(super) fn use_term(&mut self, term: &Term) {
        self.notes.terms.insert(term.id.clone());
        if let Some(linked) = &mut self.linked {
            linked.insert(term.id.clone());
        }
    }

    /// The start of a link or image, and its end if that is not the usual one.
    pub(super) fn link<'t>(
        &mut self,
        mut tag: Tag<'t>,
        label: Option<&mut Event<'t>>,
    ) -> (Event<'t>, Option<Event<'t>>) {
        match &mut tag {
            Tag::Link { link_type: LinkType::WikiLink { has_pothole }, dest_url, .. } => {
                // In a table the bar is escaped, and its backslash is left on the name.
                let name = dest_url.trim_end_matches('\\').replace('\n', " ");
                let start = self.named_link(name.trim(), label.filter(|_| !*has_pothole));
                let end = if start.is_empty() { "" } else { "</a>" };
                return (inline(start), Some(inline(end.into())));
            }
            Tag::Link { link_type: LinkType::Email, .. } => {}
            Tag::Link { dest_url, title, .. } | Tag::Image { dest_url, title, .. } => {
                self.check_plain(title);
                *dest_url = self.destination(dest_url).into();
            }
            _ => {}
        }
        (Event::Start(tag), None)
    }

    /// The opening tag for `[[name]]`, or nothing if it is not to link. `label` is its text, when
    /// the author gave none.
    fn named_link(&mut self, name: &str, label: Option<&mut Event<'_>>) -> String {
        let relabel = |text: &str| label.map(|label| *label = Event::Text(text.to_string().into()));
        let site = self.site;
        if let Some(word) = name.strip_prefix('!') {
            relabel(word);
            return String::new();
        }
        match site.target(name) {
            Ok(Target::Term(term)) => {
                self.use_term(term);
                term_start(site, term)
            }
            Ok(Target::Technique(technique)) => {
                let link = site.technique_link(technique);
                if name == technique.id() {
                    relabel(&link.title);
                }
                let url = link.url.filter(|_| self.page.technique() != Some(technique));
                url.map(|url| format!("<a href=\"{url}\">")).unwrap_or_default()
            }
            Ok(Target::Page(page)) => {
                relabel(&page.front.title);
                format!("<a href=\"{}\">", site.base().url(&page.path))
            }
            Err(fault) => {
                self.error(fault);
                String::new()
            }
        }
    }

    fn destination(&mut self, written: &str) -> String {
        if url::runs_script(written) {
            self.error(Fault::new("a link cannot run a script", "link to a page"));
        }
        if url::is_external(written) {
            return written.into();
        }
        let (path, tail) = url::split(written);
        let folder = self.source.file.strip_prefix("content/").map_or("", url::folder);
        let file = url::follow(if path.starts_with('/') { "" } else { folder }, path);
        let href = match file.and_then(|file| self.site.published(&file)) {
            Some(path) => self.site.base().url(&path) + tail,
            None => self.site.base().rebase(written),
        };
        self.notes.links.entry(url::decode(&href)).or_insert((self.source.file.clone(), self.at));
        href
    }

    /// The author's own HTML, with its links treated as markdown's are.
    pub(super) fn raw_html(&mut self, raw: &str) -> String {
        html::rewrite_links(raw, |link| {
            self.advance_to(link);
            self.destination(link)
        })
    }
}
