//! A page's social card: its title, summary and board, as one SVG that resvg draws.

use super::canvas::{Canvas, escape, text_width, wrap};
use super::document::file;
use super::draw::Medium;
use super::fonts::Fonts;
use super::layout::{Point, point};
use super::marks::Mark;
use super::model::Diagram;
use super::raster::{PngError, encode_with_palette, measure, render};
use super::scene::Scene;
use super::slots::direction;
use super::style::Theme;
use crate::explain::sketch::Role;

const CARD: Point = point(1200.0, 630.0);
/// The top-left corner and the side of the square that holds the board.
const BOARD_CORNER: Point = point(618.0, 45.0);
const BOARD_SIDE: f32 = 540.0;

/// The column that holds the words.
const TEXT_LEFT: f32 = 64.0;
const TEXT_WIDTH: f32 = 524.0;
const TEXT_TOP: f32 = 130.0;
const TEXT_BOTTOM: f32 = 600.0;
const LINE_GAP: f32 = 11.0;
/// How far down its line a letter stands, as a share of its size.
const BASELINE: f32 = 0.86;
const SUMMARY_SIZE: f32 = 28.0;

/// Upright lines need no anti-aliasing, which is slow.
const STYLE: &str = "<style>.paper,.lines,.borders{shape-rendering:crispEdges}</style>";

/// What a card says.
#[derive(Hash)]
pub(crate) struct CardWords<'a> {
    pub(crate) site: &'a str,
    pub(crate) title: &'a str,
    pub(crate) summary: &'a str,
    pub(crate) is_right_to_left: bool,
}

/// A 1200×630 PNG for a link to a page.
pub(crate) fn card(
    words: &CardWords<'_>,
    fonts: &Fonts,
    diagram: Option<&Diagram>,
) -> Result<Vec<u8>, PngError> {
    let mut canvas = Canvas::default();
    canvas.path("paper").rectangle(Point::default(), CARD);
    let body = canvas.finish() + &set_words(words, fonts) + &board(diagram) + STYLE;
    let svg = file(&body, Point::default(), CARD, 1.0, Theme::Light);
    encode_with_palette(&render(&svg, fonts, 1.0)?)
}

/// The board, scaled and moved into its square.
fn board(diagram: Option<&Diagram>) -> String {
    let mut canvas = Canvas::default();
    let (first, last) = match diagram.map(Scene::new) {
        Some(scene) => {
            scene.draw_on(&mut canvas, Medium::Card);
            scene.layout.extent()
        }
        None => emblem(&mut canvas),
    };
    let size = last - first;
    let zoom = BOARD_SIDE / size.x.max(size.y);
    let shift = BOARD_CORNER + (point(BOARD_SIDE, BOARD_SIDE) - size * zoom) * 0.5 - first * zoom;
    format!(r#"<g transform="translate({shift}) scale({zoom})">{}</g>"#, canvas.finish())
}

/// For a page with no board: one cell, with its pencil marks. Returns its corners.
fn emblem(canvas: &mut Canvas) -> (Point, Point) {
    let centre = point(54.0, 54.0);
    canvas.stroke("borders", 1.0).square(centre, 42.0);
    for (slot, symbol) in [(0, '1'), (2, '3'), (3, '4'), (4, '5'), (7, '8'), (8, '9')] {
        let at = centre + direction(slot, 3) * 26.0;
        match symbol {
            '3' | '4' => Mark::Role(Role::Pattern).draw(canvas, at, 11.0, Some(symbol)),
            '9' => Mark::Eliminated(None).draw(canvas, at, 11.0, Some(symbol)),
            _ => canvas.glyph("muted", 17.0, at, symbol),
        }
    }
    (Point::default(), centre * 2.0)
}

fn set_words(words: &CardWords<'_>, fonts: &Fonts) -> String {
    let mut svg = String::new();
    // Writes at most so many lines from `top` down, and returns where they end.
    let mut write = |class, size: f32, text, top: f32, most_lines| {
        let mut top = top;
        for line in fit(text, size, most_lines) {
            let line = Line { text: &line, class, size, y: top + size * BASELINE };
            svg += &line.set(fonts, words.is_right_to_left);
            top += size + LINE_GAP;
        }
        top
    };
    write("brand", 30.0, words.site, 47.0, 1);
    let (size, most_lines) = title_size(words.title);
    let top = write("bold", size, words.title, TEXT_TOP, most_lines) + 2.0 * LINE_GAP;
    let room = (TEXT_BOTTOM - top) / (SUMMARY_SIZE + LINE_GAP);
    write("words", SUMMARY_SIZE, words.summary, top, room as usize);
    svg
}

struct Line<'a> {
    text: &'a str,
    class: &'a str,
    size: f32,
    y: f32,
}

impl Line<'_> {
    /// A `<text>` for each font that it needs, each starting where the one before ends.
    fn set(&self, fonts: &Fonts, is_right_to_left: bool) -> String {
        let Self { text, class, size, y } = *self;
        // resvg takes all text to run left to right, unless an embedding says otherwise. The mark
        // before its end keeps a last space inside it.
        let (mut x, forward, anchor, [start, end]) = match is_right_to_left {
            true => (TEXT_LEFT + TEXT_WIDTH, -1.0, "end", ["\u{202B}", "\u{200F}\u{202C}"]),
            false => (TEXT_LEFT, 1.0, "start", ["", ""]),
        };
        let mut svg = String::new();
        let mut runs = fonts.runs(text, class != "words").into_iter().peekable();
        while let Some((family, run)) = runs.next() {
            let element = format!(
                "<text class=\"{class}\" font-family=\"{family}\" font-size=\"{size}\" x=\"{x}\" y=\"{y}\" \
                 style=\"text-anchor:{anchor}\" xml:space=\"preserve\">{start}{}{end}</text>",
                escape(&run)
            );
            if runs.peek().is_some() {
                x += forward * measure(&element, fonts).unwrap_or_else(|| text_width(&run, size));
            }
            svg += &element;
        }
        svg
    }
}

/// The largest font size at which the whole title fits, and how many lines that size may take.
fn title_size(title: &str) -> (f32, usize) {
    let fits = |&(size, most_lines): &(f32, usize)| {
        fit(title, size, most_lines) == wrap(title, size, TEXT_WIDTH)
    };
    [(72.0, 2), (56.0, 3)].into_iter().find(fits).unwrap_or((42.0, 4))
}

/// Breaks text into at most so many lines, with an ellipsis wherever some of it is cut.
fn fit(text: &str, size: f32, most_lines: usize) -> Vec<String> {
    let lines = wrap(text, size, TEXT_WIDTH);
    let cut_short = |line: &str| {
        let ends = line.char_indices().map(|(start, symbol)| start + symbol.len_utf8());
        let end =
            ends.take_while(|&end| text_width(&line[..end], size) <= TEXT_WIDTH - size).last();
        format!("{}…", line[..end.unwrap_or(0)].trim_end())
    };
    let shown = lines.iter().take(most_lines).enumerate().map(|(index, line)| {
        let hides_the_rest = index + 1 == most_lines && lines.len() > most_lines;
        match hides_the_rest || text_width(line, size) > TEXT_WIDTH {
            true => cut_short(line),
            false => line.clone(),
        }
    });
    shown.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_is_too_long_is_cut_with_an_ellipsis() {
        assert_eq!(fit("X-Wing", 72.0, 2), ["X-Wing"]);
        for text in ["é".repeat(500), "many words ".repeat(99)] {
            let lines = fit(&text, 42.0, 4);
            assert!(lines.len() <= 4 && lines.last().unwrap().ends_with('…'), "{lines:?}");
            assert!(lines.iter().all(|line| text_width(line, 42.0) <= TEXT_WIDTH), "{lines:?}");
        }
    }

    #[test]
    fn japanese_wraps_with_no_spaces_and_keeps_its_stops() {
        let text = "数独の解き方を学ぶための本。次の一手を探す";
        assert_eq!(fit(text, 40.0, 4), ["数独の解き方を学ぶための", "本。次の一手を探す"]);
    }

    #[test]
    fn a_longer_title_is_set_smaller() {
        let size = |title| title_size(title).0;
        assert_eq!(size("X-Wing"), 72.0);
        assert_eq!(size("Unique Rectangle Forcing Chain"), 56.0);
        assert_eq!(size("What to try next when you are stuck on a hard puzzle"), 42.0);
    }
}
