//! A page's social card.
//!
//! A build makes one for every page, so it has to be cheap. Setting text is most of the cost of
//! a board, so each character is set once and stamped thereafter; and the image has a palette,
//! which leaves a quarter as many bytes to compress.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use resvg::tiny_skia::{Pixmap, Transform};

use super::Diagram;
use super::canvas::{Canvas, Glyph};
use super::document::file;
use super::draw::Medium;
use super::layout::{Point, point};
use super::marks::Mark;
use super::raster::{blank, encode, parse};
use super::scene::Scene;
use super::slots::direction;
use super::style::{Theme, colour};
use crate::explain::sketch::Role;

const CARD: Point = point(1200.0, 630.0);
const LEFT: f32 = 64.0;
/// The square that holds the board.
const BOARD: (Point, f32) = (point(618.0, 45.0), 540.0);

/// A 1200×630 PNG for a link to a page.
pub(crate) fn card(
    site: &str,
    title: &str,
    summary: &str,
    diagram: Option<&Diagram>,
) -> Result<Vec<u8>, String> {
    let mut pixmap = blank(CARD)?;
    let paper = u32::from_str_radix(&colour("--paper", Theme::Light)[1..], 16).unwrap_or_default();
    let [_, red, green, blue] = paper.to_be_bytes();
    pixmap.fill(resvg::tiny_skia::Color::from_rgba8(red, green, blue, 255));

    let mut canvas = Canvas::with_loose_glyphs();
    let (first, last) = match diagram.map(Scene::new) {
        Some(scene) => {
            scene.draw_on(&mut canvas, Medium::Card);
            scene.layout.extent()
        }
        None => emblem(&mut canvas),
    };
    let size = last - first;
    let zoom = BOARD.1 / size.x.max(size.y);
    let shift = BOARD.0 + (point(BOARD.1, BOARD.1) - size * zoom) * 0.5 - first * zoom;
    let glyphs = canvas.take_loose_glyphs();
    // Upright lines need no smoothing, which is slow.
    let body = canvas.finish() + "<style>.lines,.borders{shape-rendering:crispEdges}</style>";
    let tree = parse(&file(&body, Point::default(), last, 1.0, Theme::Light))?;
    let transform = Transform::from_row(zoom, 0.0, 0.0, zoom, shift.x.round(), shift.y.round());
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    for Glyph { class, size, at, symbol } in glyphs {
        let stamp = Stamp::of(class, (size * zoom).round(), symbol)?;
        stamp.press(&mut pixmap, at * zoom + shift);
    }

    let width = BOARD.0.x - LEFT - 40.0;
    let mut title_lines = (Vec::new(), 0.0);
    for size in [72.0, 56.0, 42.0] {
        title_lines = (lines("bold", size, title, width, 4)?, size);
        let is_whole = title_lines.0.concat().iter().all(|stamp| stamp.symbol != '…');
        if is_whole && title_lines.0.len() as f32 * size <= 170.0 {
            break;
        }
    }
    let summary = (lines("axis", 28.0, summary, width, 6)?, 28.0);
    let mut top = 130.0;
    for (lines, size) in [title_lines, summary] {
        for line in lines {
            write(&mut pixmap, &line, top + size / 2.0);
            top += size + 11.0;
        }
        top += 22.0;
    }
    for line in lines("brand", 30.0, site, width, 1)? {
        write(&mut pixmap, &line, 62.0);
    }
    let (palette, indices) = index(&pixmap);
    encode(&pixmap, Some(&palette), &indices)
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

/// One character, drawn.
struct Stamp {
    symbol: char,
    advance: f32,
    /// Its painted pixels, by their offsets from its centre, with premultiplied colours.
    pixels: Vec<(i32, i32, [u8; 4])>,
}

impl Stamp {
    fn of(class: &'static str, size: f32, symbol: char) -> Result<Arc<Self>, String> {
        type Stamps = HashMap<(&'static str, u32, char), Arc<Stamp>>;
        static STAMPS: LazyLock<Mutex<Stamps>> = LazyLock::new(Mutex::default);
        let stamps = || STAMPS.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (class, size as u32, symbol);
        if let Some(stamp) = stamps().get(&key) {
            return Ok(stamp.clone());
        }
        let (centre, mut canvas) = (point(size, size), Canvas::default());
        canvas.glyph(class, size, centre, symbol);
        let tree =
            parse(&file(&canvas.finish(), Point::default(), centre * 2.0, 1.0, Theme::Light))?;
        let mut pixmap = blank(centre * 2.0)?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        let half = size as i32;
        let pixels = (0..).zip(pixmap.data().as_chunks::<4>().0);
        let pixels =
            pixels.map(|(i, &pixel)| (i % (2 * half) - half, i / (2 * half) - half, pixel));
        let stamp = Arc::new(Self {
            symbol,
            // A space draws nothing, and so has no width to measure.
            advance: (tree.root().children().first())
                .and_then(|text| text.bounding_box())
                .map_or(size * 0.27, |bounds| bounds.width()),
            pixels: pixels.filter(|pixel| pixel.2[3] > 0).collect(),
        });
        stamps().insert(key, stamp.clone());
        Ok(stamp)
    }

    fn press(&self, pixmap: &mut Pixmap, at: Point) {
        let width = pixmap.width() as i32;
        let start = at.y.round() as i32 * width + at.x.round() as i32;
        let page = pixmap.data_mut().as_chunks_mut::<4>().0;
        for &(x, y, ink) in &self.pixels {
            if let Some(pixel) = page.get_mut((start + y * width + x) as usize) {
                let clear = u16::from(255 - ink[3]);
                for channel in 0..3 {
                    pixel[channel] = ink[channel] + (u16::from(pixel[channel]) * clear / 255) as u8;
                }
            }
        }
    }
}

type Line = Vec<Arc<Stamp>>;

/// Breaks text into at most so many lines, with an ellipsis wherever some of it is cut.
fn lines(
    class: &'static str,
    size: f32,
    text: &str,
    width: f32,
    most: usize,
) -> Result<Vec<Line>, String> {
    let stamp = |symbol| Stamp::of(class, size, symbol);
    let length = |line: &Line| line.iter().map(|stamp| stamp.advance).sum::<f32>();
    let mut lines: Vec<Line> = Vec::new();
    for word in text.split_whitespace().flat_map(|word| {
        let parts = word.split_inclusive('-').enumerate();
        parts.map(|(index, part)| (index == 0, part))
    }) {
        let mut stamps = word.1.chars().map(stamp).collect::<Result<Line, _>>()?;
        let (space, is_full) = (stamp(' ')?, lines.len() == most);
        match lines.last_mut() {
            Some(line) if is_full || length(line) + space.advance + length(&stamps) <= width => {
                line.extend(word.0.then_some(space));
                line.append(&mut stamps);
            }
            _ => lines.push(stamps),
        }
    }
    for line in lines.iter_mut().filter(|line| length(line) > width) {
        let mut room = width - size;
        line.retain(|stamp| {
            room -= stamp.advance;
            room >= 0.0
        });
        line.push(stamp('…')?);
    }
    Ok(lines)
}

fn write(pixmap: &mut Pixmap, line: &Line, middle: f32) {
    let mut x = LEFT;
    for stamp in line {
        stamp.press(pixmap, point(x + stamp.advance / 2.0, middle));
        x += stamp.advance;
    }
}

/// A palette, and each pixel's place in it. Colours that agree in their top bits share a place;
/// once the palette is full, a new one takes the nearest.
fn index(pixmap: &Pixmap) -> (Vec<u8>, Vec<u8>) {
    let mut palette: Vec<[u8; 3]> = Vec::new();
    let mut places: Vec<Option<u8>> = vec![None; 1 << 12];
    let mut place_of = |[red, green, blue, _]: [u8; 4]| {
        let colour = [red, green, blue];
        let bucket = colour.iter().fold(0, |bits, &c| bits << 4 | usize::from(c >> 4));
        *places[bucket].get_or_insert_with(|| {
            if palette.len() < 256 {
                palette.push(colour);
            }
            let distance = |&place: &usize| {
                let channels = palette[place].iter().zip(colour);
                channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
            };
            (0..palette.len()).min_by_key(distance).unwrap_or(0) as u8
        })
    };
    // Most of a card is bare paper, which is its first pixel and so has place 0.
    let pixels = pixmap.data().as_chunks::<4>().0;
    let bare = [pixels[0]; 16];
    place_of(bare[0]);
    let mut indices = vec![0; pixels.len()];
    for (run, places) in pixels.chunks(16).zip(indices.chunks_mut(16)) {
        if run != bare {
            for (&pixel, place) in run.iter().zip(places) {
                *place = place_of(pixel);
            }
        }
    }
    (palette.concat(), indices)
}
