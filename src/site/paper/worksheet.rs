//! A file of exercises and their key.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::exercises::{self, Exercise, Shortage};
use super::styles;
use crate::catalogue::Technique;
use crate::diagram::{self, Diagram};
use crate::explain::explain;
use crate::formats;
use crate::grid::{Position, Variant};
use crate::messages::{Messages, message};
use crate::practice::Drill;
use crate::site::base::url::BaseUrl;
use crate::site::base::{Cache, Caching, Diagnostic, Files, Options, Sheet, english, limits};
use crate::site::index::Index;
use crate::site::load::{CATALOGUE, Drills, Sources, Theme, guide_files, static_files};
use crate::site::markup::{Blocks, positions_in};
use crate::site::render::{WORKSHEET, sheet_styles, site_variables};

pub(crate) const MOST_EXERCISES: usize = limits::FIGURES;

/// What is asked for.
pub(crate) struct Worksheet {
    /// They take turns. None is here twice.
    pub(crate) techniques: Vec<Technique>,
    pub(crate) count: usize,
    pub(crate) seed: u64,
    pub(crate) title: Option<String>,
    pub(crate) sheet: Sheet,
}

/// What a worksheet takes from a site: its words, its look and its drills.
pub(crate) struct Press {
    theme: Arc<Theme>,
    /// The template's `site`.
    site: tera::Value,
    styles: String,
    drills: Drills,
}

impl Press {
    /// The built-in theme, in one of the built-in languages.
    pub(crate) fn built_in(language: &str) -> Result<Self, Vec<Diagnostic>> {
        let base = BaseUrl { origin: String::new(), path: "/".into() };
        let theme = Arc::new(Theme::built_in(language).map_err(|fault| [fault])?);
        let messages = &theme.locale.messages;
        let site = json!({"language": language, "direction": messages.direction()});
        Ok(Self {
            site: tera::Value::from_serializable(&site),
            styles: stylesheets(messages, &static_files(Files::new()), &base),
            theme,
            drills: Drills::new(),
        })
    }

    /// Reads a site, but proves none of its pages.
    pub(crate) fn of_site(root: &Path) -> Result<Self, Vec<Diagnostic>> {
        let (cache, mut faults) = (Cache::new(root, Caching::ReadOnly), Vec::new());
        let sources =
            Sources::read(root, &Options::default(), &cache, None, &Blocks(&cache), &mut faults);
        let read = sources.map_err(|fault| faults.push(fault)).ok().map(|sources| Self {
            site: site_variables(&Index::new(&sources, &cache), &mut faults),
            styles: stylesheets(
                &sources.theme.locale.messages,
                &sources.assets,
                &sources.config.base,
            ),
            theme: sources.theme,
            drills: sources.drills,
        });
        faults.retain(Diagnostic::is_error);
        read.filter(|_| faults.is_empty()).ok_or(faults)
    }

    /// The template's `exercises`.
    pub(crate) fn exercises(&self, worksheet: &Worksheet) -> Result<Vec<Value>, Shortage> {
        let Worksheet { techniques, count, seed, .. } = worksheet;
        let mut turns = Vec::new();
        for (first, &technique) in techniques.iter().enumerate() {
            let numbers = (first..*count).step_by(techniques.len());
            let chosen = exercises::choose(technique, self.stock(technique), numbers.len(), *seed)?;
            turns.extend(numbers.zip(chosen));
        }
        turns.sort_by_key(|(number, _)| *number);
        Ok(turns.iter().map(|(_, one)| describe(&self.theme.locale.messages, one)).collect())
    }

    /// The HTML file.
    pub(crate) fn set(
        &self,
        worksheet: &Worksheet,
        exercises: &[Value],
    ) -> Result<String, Vec<Diagnostic>> {
        let title = worksheet.title.clone().unwrap_or_else(|| {
            self.theme.locale.messages.text(match worksheet.techniques[..] {
                [only] => message!("sheet-title", subject = only.title()),
                _ => message!("sheet-title-mixed"),
            })
        });
        let (styles, sheet) = (&self.styles, worksheet.sheet);
        let variables =
            json!({"title": title, "styles": styles, "sheet": sheet, "exercises": exercises});
        let html = self.theme.render(WORKSHEET, &self.site, &variables).map_err(|fault| [fault])?;
        let mut faults = self.theme.locale.take_faults();
        faults.retain(Diagnostic::is_error);
        if faults.is_empty() { Ok(english::mark(&html)) } else { Err(faults) }
    }

    /// Positions in which a technique applies: the site's drills; or else the guide's drills; or
    /// else the examples on the guide's page.
    fn stock(&self, technique: Technique) -> Vec<Position> {
        let read = |text: &String| Some(formats::read(text, Variant::Classic).ok()?.position);
        let of_guide = |path: String| {
            guide_files().get(&path).map(|bytes| String::from_utf8_lossy(bytes)).unwrap_or_default()
        };
        let id = technique.id();
        let mut texts = self.drills.get(&technique).cloned().unwrap_or_default();
        if texts.is_empty() {
            let bank = of_guide(format!("content/practice/{id}.jsonl"));
            texts.extend(bank.lines().filter_map(|line| Some(Drill::read(line).ok()?.position)));
        }
        let mut stock: Vec<_> = texts.iter().filter_map(read).collect();
        if stock.is_empty() {
            for reading in positions_in(&of_guide(format!("content/{CATALOGUE}{id}.md"))) {
                stock.extend(
                    exercises::reached(&reading, technique).filter(|one| !stock.contains(one)),
                );
            }
        }
        stock
    }
}

fn stylesheets(messages: &Messages, assets: &Files, base: &BaseUrl) -> String {
    let inline = |path| styles::inline(&styles::read(assets, path), assets, base);
    diagram::STYLESHEET.clone()
        + &sheet_styles(messages).into_iter().map(inline).collect::<String>()
}

fn describe(messages: &Messages, exercise: &Exercise) -> Value {
    let Exercise { position, step, is_bare, .. } = exercise;
    let (explanation, geometry) = (explain(messages, position, step), position.geometry());
    let answer = Diagram::step(messages, position, step.technique, &explanation).picture();
    json!({
        "id": step.technique.id(),
        "technique": messages.text(step.technique.title()),
        "places": !step.effects.placements.is_empty(),
        "position": formats::exact(position),
        "variant": (geometry.variant() != Variant::Classic).then(|| geometry.variant().id()),
        "board": Diagram::board(messages, position).all_candidates(!is_bare).svg(),
        "effects": step.effects.text(geometry),
        "answer": answer.svg,
        "legend": answer.legend,
        "reasons": explanation.reasons.iter().map(|reason| &reason.text).collect::<Vec<_>>(),
        "others": exercise.others().iter().map(|other| other.text(geometry)).collect::<Vec<_>>(),
    })
}
