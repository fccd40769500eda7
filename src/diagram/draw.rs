//! Draws a scene, from the back to the front.

use super::board;
use super::canvas::{Canvas, text_width};
use super::contour::contours;
use super::layout::{CELL, Point, point};
use super::marks::{Mark, band_class, draw_link, outline_classes};
use super::model::Kind;
use super::scene::{Scene, Spot};
use crate::explain::sketch::{LinkRole, Outline};
use crate::grid::{Candidate, CellSet};
use crate::messages::message;

/// The height of a banner over a 9×9 board.
const BANNER: f32 = 36.0;

/// Where a picture will be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Medium {
    /// Each cell gets a rectangle that scripts can find.
    Page,
    File,
    /// Too small for labels or muted candidates.
    #[cfg(feature = "site")]
    Card,
}

/// A line of text above the board.
#[derive(Clone, Copy)]
pub(super) enum Banner<'a> {
    Heading(&'a str),
    /// What a frame of a walkthrough supposes.
    Supposition(&'a str),
}

impl Scene<'_> {
    pub(super) fn draw(&self, medium: Medium) -> String {
        let mut canvas = Canvas::default();
        self.draw_on(&mut canvas, medium);
        canvas.finish()
    }

    pub(super) fn draw_on(&self, canvas: &mut Canvas, medium: Medium) {
        let (layout, is_detailed) = (&self.layout, matches!(medium, Medium::Page | Medium::File));
        for contour in self.diagram.noted.iter().flat_map(|&cells| contours(layout, cells, 4.0)) {
            canvas.path("noted").rounded(&contour, 5.0);
        }
        self.draw_bands(canvas);
        self.draw_tiles(canvas);
        self.draw_marking(canvas);
        for contour in contours(layout, self.spotlight, 0.0) {
            canvas.path("spotlight").polygon(&contour);
        }
        if medium == Medium::Page && self.is_upright() {
            board::targets(canvas, layout, self.targets());
        }
        board::lines(canvas, layout);
        board::borders(canvas, self, 2.4);
        self.draw_outlines(canvas);
        if self.is_upright() {
            board::cages(canvas, layout, self.outlined(|_| true));
        }
        if is_detailed {
            let is_marked = |spot: &&Spot| {
                !spot.faint && !matches!(spot.mark, None | Some(Mark::Possible | Mark::Absent))
            };
            let marked = self.spots.iter().filter(is_marked);
            board::labels(canvas, self, marked.map(|s| s.candidate.cell).collect());
        }
        self.draw_groups(canvas);
        let large = self.spots.iter().filter(|spot| self.is_large(spot));
        let taken: CellSet = large.map(|spot| spot.candidate.cell).collect();
        for spot in self.spots.iter().filter(|spot| spot.mark.is_none()) {
            let is_hidden =
                taken.contains(spot.candidate.cell) || !is_detailed && spot.class == "pencil muted";
            if spot.size > 0.0 && !is_hidden {
                canvas.glyph(spot.class, spot.size, spot.at, spot.candidate.digit.to_char());
            }
        }
        canvas.group(r#"class="faint""#, |canvas| self.draw_links(canvas, true));
        self.draw_links(canvas, false);
        canvas.group(r#"class="faint""#, |canvas| self.draw_marks(canvas, true));
        self.draw_marks(canvas, false);
        // A schematic is shown smaller than other boards.
        let letter_scale = if self.diagram.kind == Kind::Schematic { 1.35 } else { 1.0 };
        for letter in &self.letters {
            let class = letter.outline.map_or("name tab", |i| outline_classes(i).1);
            draw_letter(canvas, class, letter.at, letter.symbol, letter_scale);
        }
    }

    /// The cells that a page may light. A schematic keeps small by leaving out its blank ones.
    fn targets(&self) -> CellSet {
        if self.diagram.kind != Kind::Schematic {
            return self.layout.shown;
        }
        let lettered = self.diagram.sketch.letters.iter().map(|letter| letter.0);
        let drawn = self.spots.iter().filter(|spot| spot.mark != Some(Mark::Absent));
        drawn.map(|spot| spot.candidate.cell).chain(lettered).collect()
    }

    fn outlined(&self, keep: fn(&Outline) -> bool) -> CellSet {
        let outlines = self.diagram.sketch.outlines.iter().filter(|outline| keep(outline));
        outlines.fold(CellSet::EMPTY, |all, outline| all | outline.cells)
    }

    /// Shades each cell that has small marks. They lie near its edges, and could otherwise seem to
    /// belong to the next cell.
    fn draw_tiles(&self, canvas: &mut Canvas) {
        let diagram = self.diagram;
        let is_busy = !diagram.sketch.patches.is_empty() || !diagram.geometry.cages().is_empty();
        if self.digit.is_some() || is_busy {
            return;
        }
        let is_small = |spot: &&Spot| {
            !spot.faint && spot.class == "pencil" && matches!(spot.mark, Some(Mark::Role(_)))
        };
        let cells: CellSet = self.spots.iter().filter(is_small).map(|s| s.candidate.cell).collect();
        for cell in cells - self.outlined(|outline| outline.apart) {
            let (corner, size) = self.layout.bounds(cell);
            canvas.path("tile").rectangle(corner + point(1.5, 1.5), size - point(3.0, 3.0));
        }
    }

    /// A placement that has its cell to itself is written large, over the other candidates.
    fn is_large(&self, spot: &Spot) -> bool {
        matches!(spot.mark, Some(Mark::Placed(_)))
            && self.is_free_for_placement(spot.candidate.cell)
    }

    fn draw_links(&self, canvas: &mut Canvas, faint: bool) {
        let scale = self.layout.scale.sqrt();
        let arcs = self.arcs.iter().rev().filter(|arc| arc.faint == faint);
        for arc in arcs.clone().filter(|arc| arc.link.role != LinkRole::Sight && !faint) {
            canvas.stroke("casing", 5.6 * scale).curve(arc.curve);
        }
        for arc in arcs {
            draw_link(canvas, arc.link.role, arc.curve, scale);
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, faint: bool) {
        for spot in self.spots.iter().filter(|spot| spot.faint == faint) {
            let Some(mark) = spot.mark else { continue };
            let (at, radius) = match mark {
                Mark::Blocked => (spot.at, 10.0),
                _ if self.is_large(spot) && self.digit.is_some() => (spot.at, spot.radius * 1.35),
                _ if self.is_large(spot) => (self.layout.centre(spot.candidate.cell), 23.0),
                _ => (spot.at, spot.radius),
            };
            let symbol = self.diagram.symbol_of(spot.candidate.digit);
            self.as_drawn(mark).draw(canvas, at, radius, Some(symbol));
        }
    }

    /// A killer's cells are too tight for several rings, so there its removals are struck through.
    pub(super) fn as_drawn(&self, mark: Mark) -> Mark {
        let is_tight = || {
            let removed = &self.diagram.sketch.effects.eliminations;
            let cells: CellSet = removed.iter().map(|candidate| candidate.cell).collect();
            self.diagram.kind == Kind::Step
                && !self.diagram.geometry.cages().is_empty()
                && cells.len() < removed.len()
        };
        if mark == Mark::Eliminated(None) && is_tight() {
            Mark::Struck
        } else if mark == Mark::False && is_tight() {
            Mark::StruckFalse
        } else {
            mark
        }
    }

    pub(super) fn draw_bands(&self, canvas: &mut Canvas) {
        // One element each, so that their tints add up where they cross.
        for &(cells, role) in &self.bands {
            for contour in contours(&self.layout, cells, 3.0) {
                canvas.path(band_class(role)).rounded(&contour, 5.0);
            }
            canvas.layer();
        }
    }

    pub(super) fn draw_outlines(&self, canvas: &mut Canvas) {
        let mut outlined = CellSet::EMPTY;
        for (index, outline) in self.diagram.sketch.outlines.iter().enumerate() {
            let inset = if outlined.intersects(outline.cells) { 5.5 } else { 2.0 };
            outlined |= outline.cells;
            let parts = match outline.apart {
                true => outline.cells.iter().map(CellSet::of).collect(),
                false => vec![outline.cells],
            };
            for contour in parts.into_iter().flat_map(|part| contours(&self.layout, part, inset)) {
                canvas.path(outline_classes(index).0).rounded(&contour, 7.0);
            }
        }
    }

    /// Ties together the candidates that act as one end of a link.
    fn draw_groups(&self, canvas: &mut Canvas) {
        let mut groups: Vec<&Vec<Candidate>> = Vec::new();
        for arc in &self.arcs {
            for end in [&arc.link.from, &arc.link.to] {
                if end.len() > 1 && !arc.faint && !groups.contains(&end) {
                    groups.push(end);
                }
            }
        }
        for group in groups {
            let spots: Vec<_> = group.iter().filter_map(|&c| self.spot(c)).collect();
            draw_group(canvas, &spots.iter().map(|s| (s.at, s.radius)).collect::<Vec<_>>());
        }
    }

    /// The height that a banner adds above the board.
    pub(super) fn banner_height(&self) -> f32 {
        (BANNER * self.layout.scale).round()
    }

    /// Draws a line of text above the board, with a key to the marks for true and false.
    pub(super) fn banner(&self, banner: Option<Banner>, with_key: bool) -> String {
        let mut canvas = Canvas::default();
        let scale = self.layout.scale;
        let (first, last) = self.layout.extent();
        let (middle, mut right) = (-self.banner_height() / 2.0, last.x);
        if with_key {
            let key =
                [(Mark::False, message!("legend-false")), (Mark::True, message!("legend-true"))];
            for (mark, word) in key {
                let word = &self.diagram.text(word);
                let size = (17.0 * scale).round();
                right -= text_width(word, size);
                canvas.text("words", size, point(right, middle), word);
                let at = point(right - 14.0 * scale, middle);
                self.as_drawn(mark).draw(&mut canvas, at, 9.0 * scale, None);
                right -= 33.0 * scale;
            }
        }
        if let Some(banner) = banner {
            let (text, background, class) = match banner {
                Banner::Heading(text) => (text, "heading", "bold"),
                Banner::Supposition(text) => (text, "suppose", "on-end"),
            };
            let corner = point(first.x, middle - 15.0 * scale);
            let size = point(right - first.x, 30.0 * scale);
            canvas.path(background).rectangle(corner, size);
            let fitted = (size.x - 12.0) / text_width(text, 1.05);
            canvas.text(class, fitted.min(19.0 * scale), corner + size * 0.5, text);
        }
        canvas.finish()
    }
}

pub(super) fn draw_letter(
    canvas: &mut Canvas,
    class: &'static str,
    at: Point,
    symbol: char,
    scale: f32,
) {
    canvas.path(class).square(at, 7.5 * scale);
    canvas.glyph("reversed", 16.0 * scale, at, symbol);
}

/// A band round a group's marks, given as centres and radii. It is thin between distant ones.
pub(super) fn draw_group(canvas: &mut Canvas, members: &[(Point, f32)]) {
    for (class, margin) in [("sleeve", 4.6), ("lining", 3.0)] {
        for (index, &(at, radius)) in members.iter().enumerate() {
            let width = 2.0 * (radius + margin);
            canvas.stroke(class, width).line(&[at, at + point(0.1, 0.0)]);
            let earlier = members[..index].iter().map(|member| member.0);
            if let Some(nearest) = earlier.min_by_key(|&other| (other - at).length() as u32) {
                // Among small marks, a wide sleeve would cover the candidates of a cell between.
                let reach = if radius > 14.0 { 2.3 } else { 1.4 };
                let is_near = (nearest - at).length() < reach * CELL;
                let width = if is_near { width } else { 2.0 * margin };
                canvas.stroke(class, width).line(&[nearest, at]);
            }
        }
        canvas.layer();
    }
}
