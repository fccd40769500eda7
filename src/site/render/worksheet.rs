//! The one page that sets any lesson's worksheet. The browser finds and draws its exercises, so
//! that a build does not have to.

use serde_json::json;

use super::lesson::LessonFiles;
use crate::catalogue::{Family, Technique};
use crate::messages::{Messages, message};
use crate::site::base::cache::File;
use crate::site::base::{Diagnostic, Sheet, url};
use crate::site::index::Index;
use crate::site::load::Page;
use crate::site::markup::PageFigure;

pub(super) const PAGE: &str = "practice/worksheet.html";
/// The template of every worksheet.
pub(crate) const WORKSHEET: &str = "worksheet.html";

/// A worksheet's stylesheets, in order.
pub(crate) fn stylesheets(messages: &Messages) -> Vec<&'static str> {
    let mut paths = vec!["diagram.css", "css/book.css", "css/figure.css", "css/sheets.css"];
    paths.extend(messages.is_right_to_left().then_some("css/right-to-left.css"));
    paths.push("css/custom.css");
    paths
}

/// Where a lesson's sheet is set: from its drills or, with none, from its own examples.
pub(super) fn url(
    site: &Index<'_>,
    page: &Page,
    files: LessonFiles,
    shown: &[PageFigure],
) -> Option<String> {
    if site.left_out.excludes(PAGE) {
        return None;
    }
    let address = format!("{}?lesson={}", site.base().url(PAGE), url::encode(&page.path));
    if let Some(technique) = page.technique().filter(|_| files.drills > 0) {
        return Some(format!("{address}&technique={}", technique.id()));
    }
    let mut steps = shown.iter().filter_map(|shown| shown.figure()?.proved.as_ref());
    let has_exercise = steps.any(|proved| proved.step.technique != Technique::BruteForce);
    let is_lesson = page.technique_id().is_some() || site.place_of(page).is_some();
    (is_lesson && has_exercise).then_some(address)
}

/// None if the site excludes its address.
pub(super) fn page(site: &Index<'_>) -> Option<Result<File, Diagnostic>> {
    if site.left_out.excludes(PAGE) {
        return None;
    }
    let singles = Technique::all().filter(|technique| technique.family() == Family::Singles);
    let variables = json!({
        "title": site.messages.text(message!("sheet-untitled")),
        "styles": null,
        "stylesheets": stylesheets(site.messages),
        "bare": singles.collect::<Vec<_>>(),
        "sheet": Sheet::default(),
        "exercises": [],
    });
    Some(site.render(WORKSHEET, &variables).map(|html| (PAGE.into(), html.as_bytes().into())))
}
