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
            // Only the text stays, which for a picture is its description.
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }
                if self.leads_to_left_out(dest_url) =>
            {
                return (inline(String::new()), Some(inline(String::new())));
            }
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
                let link = site.lesson_link(technique);
                if name == technique.id() {
                    relabel(&link.title);
                }
                let url = link.url.filter(|_| self.page.technique() != Some(technique));
                url.map(|url| format!("<a href=\"{url}\">")).unwrap_or_default()
            }
            Ok(Target::Page(page)) => {
                if name.starts_with('/') || page.technique_id() == Some(name) {
                    relabel(&page.front.title);
                }
                match page.own.is_some() && page.path == self.page.path {
                    true => String::new(),
                    false => format!("<a href=\"{}\">", site.base().url(&page.path)),
                }
            }
            Ok(Target::LeftOut(title)) => {
                if let Some(title) = title {
                    relabel(title);
                }
                String::new()
            }
            Err(fault) => {
                self.error(fault);
                String::new()
            }
        }
    }

    /// The file that is being written, by its path from `content/`.
    fn file(&self) -> &str {
        self.source.file.strip_prefix("content/").unwrap_or_default()
    }

    /// A relative link may be meant from the source file or from the page's address.
    fn leads_to_left_out(&self, link: &str) -> bool {
        [self.file(), &self.page.path].iter().any(|from| self.site.leads_to_left_out(from, link))
    }

    fn destination(&mut self, written: &str) -> String {
        if url::runs_script(written) {
            self.error(Fault::new("a link cannot run a script", "link to a page"));
        }
        if url::is_external(written) {
            return written.into();
        }
        let (path, tail) = url::split(written);
        let file = url::resolve("/", self.file(), written).filter(|_| !path.is_empty());
        let href = match file.and_then(|file| self.site.published(&file)) {
            Some(path) => self.site.base().url(&path) + tail,
            None => self.site.base().rebase(written),
        };
        self.notes.links.entry(url::decode(&href)).or_insert((self.source.file.clone(), self.at));
        href
    }

    /// The author's own HTML, with its links treated as markdown's are.
    pub(super) fn raw_html(&mut self, raw: &str) -> String {
        let is_gone = |link: &str| self.leads_to_left_out(link);
        let kept = self.site.left_out.is_in_use().then(|| html::without_links(raw, is_gone));
        html::rewrite_links(kept.as_deref().unwrap_or(raw), |link| {
            self.advance_to(link);
            self.destination(link)
        })
    }
}
