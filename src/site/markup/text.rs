//! Running text, with its quotes filled in and its glossary terms linked.

use super::link::term_start;
use super::writer::Writer;
use crate::site::base::Fault;

impl Writer<'_> {
    pub(super) fn text(&mut self, text: &str, may_link: bool) -> String {
        let mut html = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once("{{") {
            html += &self.words(before, may_link);
            let Some((quote, after)) = after.split_once("}}") else {
                let help = "close it with `}}` on the same line, or put the braces in a code span";
                self.error_at("{{", Fault::new("this `{{` never closes", help));
                return html;
            };
            html += &self.quote(quote.trim());
            rest = after;
        }
        html + &self.words(rest, may_link)
    }

    fn words(&mut self, text: &str, may_link: bool) -> String {
        if text.contains("[[") && text.contains("]]") {
            let help = "write `[[term]]` or `[[term|label]]`; in a table, `[[term\\|label]]`";
            self.error_at("[[", Fault::new("this link cannot be read", help));
        }
        let site = self.site;
        let linked = self.linked.as_ref().filter(|_| may_link);
        let uses = linked.map(|linked| site.glossary.uses(text, linked));
        let mut html = String::new();
        let mut done = 0;
        for (range, term) in uses.into_iter().flatten() {
            html += &self.with_cells(&text[done..range.start], self.beside);
            html += &term_start(site, term);
            html += &self.with_cells(&text[range.clone()], None);
            html += "</a>";
            self.use_term(term);
            done = range.end;
        }
        html + &self.with_cells(&text[done..], self.beside)
    }
}
