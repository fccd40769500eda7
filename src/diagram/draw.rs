//! Draws a scene, from the back to the front.

use super::board;
use super::canvas::{Canvas, text_width};
use super::contour::contours;
use super::layout::{CELL, Point, point};
use super::marks::{Mark, band_class, draw_link, outline_classes};
use super::scene::{Scene, Spot};
use crate::explain::sketch::LinkRole;
use crate::grid::{Candidate, CellSet};

/// The height of a banner over a 9×9 board.
const BANNER: f32 = 36.0;

impl Scene<'_> {
    /// With `targets`, each cell gets a rectangle that scripts can find.
    pub(super) fn draw(&self, targets: bool) -> String {
        let mut canvas = Canvas::default();
        let layout = &self.layout;
        self.draw_bands(&mut canvas);
        for contour in contours(layout, self.spotlight, 0.0) {
            canvas.path("spotlight").polygon(&contour);
        }
        if targets && self.is_upright() {
            board::targets(&mut canvas, layout);
        }
        board::lines(&mut canvas, layout);
        board::borders(&mut canvas, self, 2.4);
        if self.is_upright() {
            board::cages(&mut canvas, layout);
        }
        self.draw_outlines(&mut canvas);
        let is_marked = |spot: &&Spot| spot.mark.is_some_and(|mark| mark != Mark::Possible);
        let marked = self.spots.iter().filter(is_marked).filter(|s| !s.faint);
        board::labels(
            &mut canvas,
            self,
            marked.map(|s| s.candidate.cell).collect(),
        );

        // A placement that has its cell to itself is written large, over the other candidates.
        let is_large = |spot: &&Spot| {
            spot.mark == Some(Mark::Placed) && self.is_free_for_placement(spot.candidate.cell)
        };
        let large = self.spots.iter().filter(is_large);
        let taken: CellSet = large.map(|spot| spot.candidate.cell).collect();
        self.draw_groups(&mut canvas);
        for spot in &self.spots {
            let symbol = spot.candidate.digit.to_char();
            if spot.mark.is_none() && spot.size > 0.0 && !taken.contains(spot.candidate.cell) {
                canvas.glyph(spot.class, spot.size, spot.at, symbol);
            }
        }
        for (faint, attributes) in [(true, r#"class="faint""#), (false, r#"class="marks""#)] {
            canvas.group(attributes, &mut |canvas| {
                for arc in self.arcs.iter().rev().filter(|arc| arc.faint == faint) {
                    if arc.link.role != LinkRole::Sight && !faint {
                        let width = 7.0 * layout.scale.sqrt();
                        canvas.stroke("casing", width).curve(arc.curve);
                    }
                }
                for arc in self.arcs.iter().rev().filter(|arc| arc.faint == faint) {
                    draw_link(canvas, arc.link.role, arc.curve, layout.scale.sqrt());
                }
                canvas.layer();
                for spot in self.spots.iter().filter(|spot| spot.faint == faint) {
                    let Some(mark) = spot.mark else { continue };
                    let radius = match mark {
                        _ if is_large(&spot) => 25.0,
                        Mark::Blocked => 10.0,
                        _ => spot.radius,
                    };
                    let centre = layout.centre(spot.candidate.cell);
                    let at = if is_large(&spot) { centre } else { spot.at };
                    mark.draw(canvas, at, radius, Some(spot.candidate.digit.to_char()));
                }
            });
        }
        for letter in &self.letters {
            let class = letter.outline.map_or("name tab", |i| outline_classes(i).1);
            draw_letter(&mut canvas, class, letter.at, letter.symbol);
        }
        canvas.finish()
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
            let inset = if outlined.intersects(outline.cells) {
                5.5
            } else {
                2.0
            };
            outlined |= outline.cells;
            for contour in contours(&self.layout, outline.cells, inset) {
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
            draw_group(
                canvas,
                &spots.iter().map(|s| (s.at, s.radius)).collect::<Vec<_>>(),
            );
        }
    }

    /// The height that a banner adds above the board.
    pub(super) fn banner_height(&self) -> f32 {
        (BANNER * self.layout.scale).round()
    }

    /// Draws a line of text above the board, with a key to the marks for true and false.
    pub(super) fn banner(&self, text: Option<&str>, supposes: bool, with_key: bool) -> String {
        let mut canvas = Canvas::default();
        let scale = self.layout.scale;
        let (first, last) = self.layout.extent();
        let (middle, mut right) = (-self.banner_height() / 2.0, last.x);
        for (mark, word) in [(Mark::False, "false"), (Mark::True, "true")] {
            if with_key {
                let size = (17.0 * scale).round();
                right -= text_width(word, size);
                canvas.text("words", size, point(right, middle), word);
                mark.draw(
                    &mut canvas,
                    point(right - 14.0 * scale, middle),
                    9.0 * scale,
                    None,
                );
                right -= 33.0 * scale;
            }
        }
        if let Some(text) = text {
            let class = if supposes { "suppose" } else { "heading" };
            let corner = point(first.x, middle - 15.0 * scale);
            let size = point(right - first.x, 30.0 * scale);
            canvas.path(class).rectangle(corner, size);
            let fitted = (size.x - 12.0) / text_width(text, 1.05);
            let class = if supposes { "on-end" } else { "bold" };
            canvas.text(class, fitted.min(19.0 * scale), corner + size * 0.5, text);
        }
        canvas.finish()
    }
}

pub(super) fn draw_letter(canvas: &mut Canvas, class: &'static str, at: Point, symbol: char) {
    canvas.path(class).square(at, 7.5);
    canvas.glyph("reversed", 16.0, at, symbol);
}

/// A sleeve round marks, given as centres and radii. It narrows to a thread between far ones.
pub(super) fn draw_group(canvas: &mut Canvas, members: &[(Point, f32)]) {
    for (class, margin) in [("sleeve", 4.6), ("lining", 3.0)] {
        for (index, &(at, radius)) in members.iter().enumerate() {
            let width = 2.0 * (radius + margin);
            canvas
                .stroke(class, width)
                .line(&[at, at + point(0.1, 0.0)]);
            let earlier = members[..index].iter().map(|member| member.0);
            if let Some(nearest) = earlier.min_by_key(|&other| (other - at).length() as u32) {
                let is_near = (nearest - at).length() < 2.3 * CELL;
                let width = if is_near { width } else { 2.0 * margin };
                canvas.stroke(class, width).line(&[nearest, at]);
            }
        }
        canvas.layer();
    }
}
