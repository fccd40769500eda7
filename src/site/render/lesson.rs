//! The files of a page that teaches a technique: its thumbnail and its practice bank.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::catalogue::Technique;
use crate::site::base::cache::File;
use crate::site::index::Index;
use crate::site::load::{Drills, Page};
use crate::site::markup::PageFigure;

pub(super) const THUMBNAIL: &str = "thumbnail.svg";
const BANKS: &str = "practice/bank/";

/// Which files a lesson has.
#[derive(Clone, Copy, Default, Hash, Serialize, Deserialize)]
pub(super) struct LessonFiles {
    pub(super) has_thumbnail: bool,
    pub(super) drills: usize,
}

/// Adds the thumbnail and the practice bank to `files`.
pub(super) fn add_files(
    site: &Index<'_>,
    page: &Page,
    shown: &[PageFigure],
    files: &mut Vec<File>,
) -> LessonFiles {
    let diagram = main_figure(page, shown).and_then(|shown| shown.figure()?.diagram(site.messages));
    if let Some(diagram) = &diagram {
        let path = page.file_beside(THUMBNAIL);
        files.push((path, diagram.thumbnail().as_bytes().into()));
    }
    let has_thumbnail = diagram.is_some();
    let Some(technique) = page.technique().filter(|_| !site.left_out.excludes(BANKS)) else {
        return LessonFiles { has_thumbnail, drills: 0 };
    };
    let bank = bank(site.drills, technique, shown);
    if !bank.is_empty() {
        let json = json!(bank).to_string();
        files.push((format!("{BANKS}{}.json", technique.id()), json.as_bytes().into()));
    }
    // Brute force is no pattern to look for. Its bank only supplies boards that hold none.
    let drills = if technique == Technique::BruteForce { 0 } else { bank.len() };
    LessonFiles { has_thumbnail, drills }
}

/// A technique's drills, then the ordinary 9×9 examples of it on its own page.
fn bank(drills: &Drills, technique: Technique, shown: &[PageFigure]) -> Vec<String> {
    let mut bank = drills.get(&technique).cloned().unwrap_or_default();
    for figure in shown.iter().filter_map(PageFigure::figure) {
        let fits = figure.proved.is_some()
            && figure.technique == Some(technique)
            && figure.variant.is_none();
        if fits && !bank.contains(&figure.position) {
            bank.push(figure.position.clone());
        }
    }
    bank
}

/// The figure that represents a page: its first example of its own technique, or else its first.
/// An exercise comes last.
pub(super) fn main_figure<'s>(page: &Page, shown: &'s [PageFigure]) -> Option<&'s PageFigure> {
    let drawn = shown.iter().filter_map(|shown| Some((shown, shown.figure()?)));
    let best = drawn.min_by_key(|(_, figure)| {
        let is_other = page.own.is_none() && figure.technique != page.technique();
        (figure.question.is_some(), figure.proved.is_none(), is_other)
    });
    best.map(|(shown, _)| shown)
}
