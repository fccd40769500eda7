//! Writes SVG elements. Shapes and digits of one class share an element, which keeps it small.

use std::fmt::{self, Display, Write};

use super::layout::{Point, point};

/// A length, to a tenth.
pub(super) struct Length(pub(super) f32);

impl Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i32;
        let sign = if tenths < 0 { "-" } else { "" };
        match (tenths.abs() / 10, tenths.abs() % 10) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (whole, part) => write!(f, "{sign}{whole}.{part}"),
        }
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Length(self.x), Length(self.y))
    }
}

/// Appends formatted text to a string, which cannot fail.
pub(super) fn put(out: &mut String, text: fmt::Arguments<'_>) {
    let _ = out.write_fmt(text);
}

/// Whether XML would refuse or change this character, even escaped.
pub(crate) fn is_unfit_for_xml(symbol: char) -> bool {
    matches!(symbol, '\0'..'\t' | '\u{b}'..' ' | '\u{fffe}' | '\u{ffff}')
}

/// Makes text safe in an element or an attribute.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            _ if is_unfit_for_xml(symbol) => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    escaped
}

/// A little more than the width of a line of text, whichever font the viewer has.
pub(super) fn text_width(text: &str, size: f32) -> f32 {
    let width = |symbol| match symbol {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | '’' => 0.3,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.42,
        'm' | 'w' | 'M' | 'W' => 0.94,
        'A'..='Z' => 0.72,
        'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' | 'ω' => 0.88,
        'Ж' | 'М' | 'Ф' | 'Ш' | 'Щ' | 'Ы' | 'Ю' => 1.05,
        'Ά'..='Ω' | 'Ѐ'..='Я' => 0.74,
        '\u{300}'..='\u{36F}' | '\u{2060}'..='\u{206F}' => 0.0,
        _ if is_wide(symbol) => 1.0,
        _ => 0.62,
    };
    text.chars().map(width).sum::<f32>() * size
}

/// Chinese, Japanese and Korean letters, which are square.
fn is_wide(symbol: char) -> bool {
    matches!(symbol, '\u{2E80}'..='\u{D7AF}' | '\u{FF01}'..='\u{FF60}')
}

/// Breaks text into lines no wider than `width`, unless one word is.
pub(super) fn wrap(text: &str, size: f32, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for mut word in text.split_whitespace() {
        let mut gap = " ";
        while !word.is_empty() {
            let (part, rest) = word.split_at(first_break(word));
            match lines.last_mut() {
                Some(line) if text_width(&format!("{line}{gap}{part}"), size) <= width => {
                    put(line, format_args!("{gap}{part}"));
                }
                _ => lines.push(part.into()),
            }
            (word, gap) = (rest, "");
        }
    }
    lines
}

/// A line may end beside any wide letter, though not before a closing mark.
fn first_break(word: &str) -> usize {
    let mut pairs = word.chars().zip(word.char_indices().skip(1));
    let found = pairs.find(|&(before, (_, after))| {
        (is_wide(before) || is_wide(after)) && !"、。，．：；！？）」』ー.,:;!?)".contains(after)
    });
    found.map_or(word.len(), |(_, (at, _))| at)
}

struct Shapes {
    class: &'static str,
    /// The stroke's width, where the stylesheet leaves it open.
    width: Option<f32>,
    path: String,
}

/// Characters of one class and size, which share a `<text>` element.
struct Glyphs {
    class: &'static str,
    size: f32,
    xs: String,
    ys: String,
    symbols: String,
}

/// Within a layer, text lies over shapes, and classes lie in the order of their first use.
#[derive(Default)]
pub(super) struct Canvas {
    out: String,
    shapes: Vec<Shapes>,
    glyphs: Vec<Glyphs>,
    texts: String,
}

impl Canvas {
    /// The path data of a class in this layer, to be added to.
    pub(super) fn path(&mut self, class: &'static str) -> Path<'_> {
        self.shapes(class, None)
    }

    /// The same, for a class that is stroked at several widths.
    pub(super) fn stroke(&mut self, class: &'static str, width: f32) -> Path<'_> {
        self.shapes(class, Some(width))
    }

    fn shapes(&mut self, class: &'static str, width: Option<f32>) -> Path<'_> {
        let is_same = |shapes: &Shapes| shapes.class == class && shapes.width == width;
        let index = self.shapes.iter().position(is_same).unwrap_or_else(|| {
            let path = String::new();
            self.shapes.push(Shapes { class, width, path });
            self.shapes.len() - 1
        });
        Path(&mut self.shapes[index].path)
    }

    /// One digit or capital, centred on a point.
    pub(super) fn glyph(&mut self, class: &'static str, size: f32, at: Point, symbol: char) {
        let is_same = |glyphs: &Glyphs| glyphs.class == class && glyphs.size == size;
        let index = self.glyphs.iter().position(is_same).unwrap_or_else(|| {
            let [xs, ys, symbols] = Default::default();
            self.glyphs.push(Glyphs { class, size, xs, ys, symbols });
            self.glyphs.len() - 1
        });
        let glyphs = &mut self.glyphs[index];
        put(&mut glyphs.xs, format_args!(" {}", Length(at.x)));
        put(&mut glyphs.ys, format_args!(" {}", baseline(at, size)));
        glyphs.symbols += &escape(symbol.encode_utf8(&mut [0; 4]));
    }

    /// A line of text, whose class says whether it starts or is centred at the point.
    pub(super) fn text(&mut self, class: &str, size: f32, at: Point, text: &str) {
        let (x, y) = (Length(at.x), baseline(at, size));
        write_text(&mut self.texts, class, size, [&x, &y], &escape(text));
    }

    /// Ends the layer: whatever comes next lies over it.
    pub(super) fn layer(&mut self) -> &mut String {
        for Shapes { class, width, path } in self.shapes.drain(..) {
            if path.is_empty() {
                continue;
            }
            put(&mut self.out, format_args!("<path class=\"{class}\""));
            if let Some(width) = width.map(Length) {
                put(&mut self.out, format_args!(" stroke-width=\"{width}\""));
            }
            put(&mut self.out, format_args!(" d=\"{path}\"/>"));
        }
        for run in self.glyphs.drain(..) {
            let (xs, ys) = (run.xs.trim_start(), run.ys.trim_start());
            write_text(&mut self.out, run.class, run.size, [&xs, &ys], &run.symbols);
        }
        self.out += &std::mem::take(&mut self.texts);
        &mut self.out
    }

    /// Draws in a group with these attributes. An empty group is left out.
    pub(super) fn group(&mut self, attributes: &str, draw: impl FnOnce(&mut Self)) {
        let before = self.layer().len();
        put(&mut self.out, format_args!("<g {attributes}>"));
        let empty = self.out.len();
        draw(self);
        match self.layer().len() == empty {
            true => self.out.truncate(before),
            false => self.out += "</g>",
        }
    }

    pub(super) fn finish(mut self) -> String {
        self.layer();
        self.out
    }
}

/// Where the baseline goes for figures to be centred on a point. Viewers disagree about
/// `dominant-baseline`.
fn baseline(at: Point, size: f32) -> Length {
    Length(at.y + size * 0.36)
}

fn write_text(out: &mut String, class: &str, size: f32, [x, y]: [&dyn Display; 2], text: &str) {
    let size = Length(size);
    put(
        out,
        format_args!(r#"<text class="{class}" font-size="{size}" x="{x}" y="{y}">{text}</text>"#),
    );
}

/// Path data.
pub(super) struct Path<'a>(&'a mut String);

impl Path<'_> {
    pub(super) fn line(&mut self, points: &[Point]) {
        for (index, point) in points.iter().enumerate() {
            let command = if index == 0 { 'M' } else { 'L' };
            put(self.0, format_args!("{command}{point}"));
        }
    }

    pub(super) fn polygon(&mut self, points: &[Point]) {
        self.line(points);
        self.0.push('Z');
    }

    pub(super) fn curve(&mut self, [from, control, to]: [Point; 3]) {
        put(self.0, format_args!("M{from}Q{control} {to}"));
    }

    pub(super) fn circle(&mut self, centre: Point, radius: f32) {
        // A chord rounded down would leave the two halves bulging.
        let radius = (radius * 10.0).round() / 10.0;
        let (left, r, d) = (centre - point(radius, 0.0), Length(radius), Length(2.0 * radius));
        put(self.0, format_args!("M{left}a{r} {r} 0 0 0 {d} 0a{r} {r} 0 0 0-{d} 0Z"));
    }

    pub(super) fn rectangle(&mut self, corner: Point, size: Point) {
        let (width, height) = (Length(size.x), Length(size.y));
        put(self.0, format_args!("M{corner}h{width}v{height}h-{width}Z"));
    }

    pub(super) fn square(&mut self, centre: Point, half: f32) {
        self.rectangle(centre - point(half, half), point(half, half) * 2.0);
    }

    /// A polygon with its corners rounded off.
    pub(super) fn rounded(&mut self, points: &[Point], radius: f32) {
        for (index, &corner) in points.iter().enumerate() {
            let near = |offset: usize| {
                corner + (points[(index + offset) % points.len()] - corner).unit() * radius
            };
            let command = if index == 0 { 'M' } else { 'L' };
            let (before, after) = (near(points.len() - 1), near(1));
            put(self.0, format_args!("{command}{before}Q{corner} {after}"));
        }
        self.0.push('Z');
    }
}
