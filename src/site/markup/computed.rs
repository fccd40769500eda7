//! Fenced blocks whose contents the build works out.

use serde_json::{Value, json};

use super::fence::Computed;
use super::map::{self, Node};
use super::writer::Writer;
use crate::catalogue::{Technique, level_title};
use crate::grid::Variant;
use crate::messages::{capitalise, variant_name};
use crate::site::base::Fault;
use crate::site::index::{complements, generalisations};
use crate::site::load::page;
use crate::solve::Order;
use crate::study::survey::Survey;

impl Writer<'_> {
    pub(super) fn computed(&mut self, kind: Computed, body: &str) -> String {
        let left_out = self.site.left_out;
        let listed = |body| {
            let mut techniques = listed(body)?;
            techniques.retain(|&technique| !left_out.has_technique(technique));
            Ok(techniques)
        };
        let (template, variables) = match kind {
            Computed::Relations => ("relations.html", listed(body).map(|all| self.relations(&all))),
            Computed::Survey => {
                let with_levels = body.trim().is_empty();
                ("survey.html", listed(body).and_then(|all| self.survey(&all, with_levels)))
            }
            Computed::Variants => ("variants.html", listed(body).map(|all| self.variants(&all))),
            Computed::Timeline => ("timeline.html", Ok(self.timeline(body))),
        };
        let html = variables.map(|variables| self.template(template, &variables));
        html.map_err(|fault| self.error(fault)).unwrap_or_default()
    }

    /// A technique's link, with further fields.
    fn row(&self, technique: Technique, mut fields: Value) -> Value {
        let link = self.site.technique_link(technique);
        fields["title"] = link.title.into();
        fields["url"] = link.url.into();
        fields
    }

    fn relations(&self, techniques: &[Technique]) -> Value {
        let is_classic = |technique: &Technique| technique.holds_on(Variant::Classic);
        let techniques: Vec<_> = techniques.iter().copied().filter(is_classic).collect();
        let index = |other| techniques.iter().position(|&technique| technique == other);
        let node = |&technique: &Technique| Node {
            link: self.site.technique_link(technique),
            general: generalisations(technique).filter_map(index).collect(),
            complements: complements(technique).into_iter().filter_map(index).collect(),
        };
        let row = |&technique: &Technique| {
            let relations = self.site.relations(technique);
            self.row(
                technique,
                json!({"family": self.site.messages.text(technique.family().title()), "relations": relations}),
            )
        };
        let nodes: Vec<Node<'_>> = techniques.iter().map(node).collect();
        json!({"svg": map::draw(self.site.messages, &nodes), "techniques": techniques.iter().map(row).collect::<Value>()})
    }

    fn survey(&self, techniques: &[Technique], with_levels: bool) -> Result<Value, Fault> {
        let surveys = self.surveys()?;
        let techniques = techniques.iter().filter(|technique| technique.holds_on(Variant::Classic));
        let row = |&technique: &Technique| {
            let percents: Vec<_> =
                surveys.iter().map(|survey| survey.frequency(technique)).collect();
            self.row(
                technique,
                json!({"percents": percents, "preempted_by": self.site.preempted_by(technique)}),
            )
        };
        // Each order has levels of its own, even where it shares a name with another's.
        let levels = |survey: &Survey| {
            let bands = Order::named(&survey.order).map(|order| order.bands().to_vec());
            let mut levels: Vec<_> = survey.levels.iter().collect();
            levels.sort_by_key(|(name, _)| {
                bands.iter().flatten().position(|band| band.name == **name)
            });
            let level = |(name, &puzzles): (&String, _)| json!({"title": level_title(self.site.messages, name), "percent": survey.percent(puzzles)});
            json!({"order": survey.order, "shares": levels.into_iter().map(level).collect::<Value>()})
        };
        Ok(json!({
            "count": surveys[0].count,
            "seed": surveys[0].seed,
            "orders": surveys.iter().map(|survey| &survey.order).collect::<Vec<_>>(),
            "rows": techniques.map(row).collect::<Value>(),
            "levels": surveys.iter().filter(|_| with_levels).map(levels).collect::<Value>(),
        }))
    }

    fn variants(&self, techniques: &[Technique]) -> Value {
        let variants = || Variant::ALL.into_iter().filter(|&variant| variant != Variant::Classic);
        let link = |variant: Variant| {
            let page = self.site.pages.get(&format!("variants/{}/", variant.id()));
            let title = capitalise(&self.site.messages.text(variant_name(variant)));
            json!({"title": title, "url": page.map(|page| self.site.base().url(&page.path))})
        };
        let row = |&technique: &Technique| {
            let holds: Vec<bool> = variants().map(|variant| technique.holds_on(variant)).collect();
            self.row(technique, json!({ "holds": holds }))
        };
        json!({"variants": variants().map(link).collect::<Value>(), "rows": techniques.iter().map(row).collect::<Value>()})
    }

    fn timeline(&mut self, body: &str) -> Value {
        let mut events = Vec::new();
        for line in body.lines().filter(|line| !line.trim().is_empty()) {
            self.advance_to(line);
            let fields: Vec<&str> = line.splitn(3, '|').map(str::trim).collect();
            let (&[date, title, text], Some(when)) = (&fields[..], year(fields[0])) else {
                let help = "write `date | title | text`, with a four-figure year in the date";
                self.error(Fault::new("this line is not an event", help));
                continue;
            };
            self.check_plain(date);
            self.check_plain(title);
            let url = page::technique_named(self.site.messages, title)
                .and_then(|technique| self.site.technique_link(technique).url);
            events.push((
                when,
                json!({"date": date, "title": title, "url": url, "text": self.line(text)}),
            ));
        }
        events.sort_by_key(|(when, _)| *when);
        json!({"events": events.into_iter().map(|(_, event)| event).collect::<Value>()})
    }
}

/// The techniques that a block lists by id, or all of them.
fn listed(body: &str) -> Result<Vec<Technique>, Fault> {
    let mut techniques = Vec::new();
    for id in body.split(|c: char| c.is_whitespace() || c == ',').filter(|id| !id.is_empty()) {
        let technique = Technique::from_id(id)
            .map_err(|error| Fault::new(error, "list ids, or leave the block empty"))?;
        if !techniques.contains(&technique) {
            techniques.push(technique);
        }
    }
    Ok(if techniques.is_empty() { Technique::all().collect() } else { techniques })
}

/// Events of one year keep their author's order, as "late 2005" cannot be sorted.
fn year(date: &str) -> Option<&[u8]> {
    date.as_bytes().windows(4).find(|year| year.iter().all(u8::is_ascii_digit))
}
