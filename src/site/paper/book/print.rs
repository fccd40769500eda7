//! The book as one HTML file, for a browser to print.

use super::chapters::Text;
use super::tree::escape;
use crate::messages::{message, unbracketed};
use crate::site::base::{Files, Paper, english};
use crate::site::index::Index;
use crate::site::paper::styles::{self, data_url};

/// Above and below the text, and at its sides, in CSS pixels.
const MARGINS: (u32, u32) = (72, 72);

/// A sheet's width and height in whole pixels, so that `print.js` measures just what is printed.
fn size(paper: Paper) -> (u32, u32) {
    match paper {
        Paper::A4 => (794, 1123),
        Paper::Letter => (816, 1056),
    }
}

/// The styles for paper go between `ours` and the site's `own`.
pub(super) fn write(
    site: &Index<'_>,
    files: &Files,
    Text { chapters, images, .. }: Text,
    paper: Paper,
    [ours, own]: [&str; 2],
) -> String {
    let mut body = String::new();
    for mut chapter in chapters {
        chapter.body.walk(&mut |element| {
            for (_, value) in &mut element.attributes {
                if let Some(image) = images.get(value) {
                    *value = data_url(image.media_type, &image.bytes);
                }
            }
        });
        body += &english::mark(&chapter.body.with("data-title", chapter.title).markup());
        body.push('\n');
    }
    let ((width, height), (above, beside)) = (size(paper), MARGINS);
    let page = format!(
        "@page {{ size: {width}px {height}px; margin: {above}px {beside}px; }}\n\
         :root {{ --width: {}px; --height: {}px; }}\n",
        width - 2 * beside,
        height - 2 * above,
    );
    let css = [ours, &page, include_str!("print.css"), own].concat();
    format!(
        "<!doctype html>\n<html lang=\"{language}\" dir=\"{direction}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{title}</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n{css}</style>\n</head>\n\
         <body data-reference=\"{reference}\">\n{body}<script type=\"module\">\n{script}</script>\n</body>\n</html>\n",
        language = escape(site.config.language()),
        direction = site.messages.direction(),
        title = escape(&site.config.settings.title),
        css = styles::inline(&css, files, site.base()),
        reference = escape(&unbracketed(&site.messages.text(message!("book-page", number = "{}")))),
        script = include_str!("print.js"),
    )
}
