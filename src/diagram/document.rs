//! Whole SVG documents: inline, stand-alone and thumbnail.

use serde::Serialize;

use super::board;
use super::canvas::{Canvas, Length, escape, put};
use super::draw::{Banner, Medium};
use super::layout::{Point, point};
use super::marks::{Mark, draw_link};
use super::model::Diagram;
use super::scene::{Scene, Spot};
use super::style::{Theme, rules_for};
use crate::explain::sketch::{LinkRole, Role};

/// The margin round a stand-alone picture.
const PADDING: f32 = 10.0;

/// A board and its legend, for a page that loads the stylesheet.
#[derive(Serialize)]
pub(crate) struct Picture {
    pub(crate) svg: String,
    /// An HTML list, or nothing if nothing is marked.
    pub(crate) legend: String,
}

impl Scene<'_> {
    pub(super) fn inline(&self, alt: &str, banner: Option<String>) -> String {
        let top = banner.as_ref().map_or(0.0, |_| self.banner_height());
        let (origin, size) = (point(0.0, -top), self.layout.size() + point(0.0, top));
        let (alt, banner, body) =
            (escape(alt), banner.unwrap_or_default(), self.draw(Medium::Page));
        format!(
            r#"<svg class="pm" viewBox="{origin} {size}" role="img" aria-label="{alt}">{banner}{body}</svg>"#
        )
    }

    /// The banner that heads the whole diagram, if it has one.
    fn heading(&self) -> Option<String> {
        let text = self.diagram.sentences([self.diagram.banner.clone()?]);
        Some(self.banner(Some(Banner::Heading(&text)), false))
    }
}

/// An SVG file that shows this rectangle of the body, at `zoom` pixels to the unit.
pub(super) fn file(body: &str, origin: Point, size: Point, zoom: f32, theme: Theme) -> String {
    let (width, height) = (Length((size.x * zoom).round()), Length((size.y * zoom).round()));
    let style = rules_for(body, theme);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"pm\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"{origin} {size}\" role=\"img\">{body}<style>{style}</style></svg>\n"
    )
}

impl Diagram<'_> {
    /// An `<svg>` element for a page that loads the stylesheet.
    pub(crate) fn svg(&self) -> String {
        let scene = Scene::new(self);
        scene.inline(&self.alt(), scene.heading())
    }

    /// That element and its legend, laid out once for both.
    pub(crate) fn picture(&self) -> Picture {
        let scene = Scene::new(self);
        Picture { svg: scene.inline(&self.alt(), scene.heading()), legend: scene.legend_list() }
    }

    /// An SVG file that carries its own colours, legend and proof.
    pub(crate) fn standalone(&self, theme: Theme) -> String {
        let scene = Scene::new(self);
        let (scale, board) = (scene.layout.scale, scene.layout.size());
        let left = scene.layout.extent().0.x - 6.0;
        let (legend, legend_height) = scene.legend((board.x - left) / scale);
        let heading = scene.heading();
        let top = heading.as_ref().map_or(0.0, |_| scene.banner_height());
        let below = if legend.is_empty() { 0.0 } else { (legend_height + 8.0) * scale };
        let origin = point(-PADDING / 2.0, -PADDING / 2.0 - top);
        let size = board + point(0.0, top + below) + point(PADDING, PADDING) * 1.5;

        let mut canvas = Canvas::default();
        let out = canvas.layer();
        put(out, format_args!("<title>{}</title><desc>", escape(&self.alt())));
        for (index, reason) in self.reasons.iter().enumerate() {
            put(out, format_args!("{}. {}\n", index + 1, escape(&reason.text)));
        }
        *out += "</desc>";
        // The background reaches past the edges, where rounding could leave a bare line.
        let bleed = point(2.0, 2.0);
        canvas.path("paper").rectangle(origin - bleed, size + bleed * 2.0);
        let out = canvas.layer();
        *out += &heading.unwrap_or_default();
        *out += &scene.draw(Medium::File);
        if !legend.is_empty() {
            // A length is rounded to a tenth. Round this one down, so that the legend still fits.
            let (at, scale) = (point(left, board.y + 8.0 * scale), Length(scale - 0.049));
            put(out, format_args!(r#"<g transform="translate({at}) scale({scale})">{legend}</g>"#));
        }
        file(&canvas.finish(), origin, size, 1.0 / scale.sqrt(), theme)
    }

    /// A small SVG file of the pattern's shape alone: one mark a cell, and no digits.
    pub(crate) fn thumbnail(&self) -> String {
        let scene = Scene::new(self);
        let layout = &scene.layout;
        let mut canvas = Canvas::default();
        scene.draw_bands(&mut canvas);
        canvas.group(r#"opacity=".8""#, |canvas| {
            board::lines(canvas, layout);
            board::borders(canvas, &scene, 4.0);
        });
        scene.draw_outlines(&mut canvas);
        for arc in scene.arcs.iter().filter(|a| a.link.role != LinkRole::Sight) {
            let [from, to] = [&arc.link.from, &arc.link.to].map(|end| layout.centre(end[0].cell));
            if from != to {
                let curve = [from, from.towards(to, 0.5), to];
                draw_link(&mut canvas, arc.link.role, curve, 2.4);
            }
        }
        canvas.layer();
        // A cell shows only its most important mark.
        let weight = |spot: &&Spot| match spot.mark {
            Some(Mark::Placed(_)) => 4,
            Some(Mark::Role(Role::Pattern) | Mark::Filled) => 2,
            Some(Mark::Role(_)) => 3,
            Some(Mark::Eliminated(_)) => 1,
            Some(
                Mark::Node
                | Mark::Possible
                | Mark::Blocked
                | Mark::Absent
                | Mark::Noted
                | Mark::TemptingElimination
                | Mark::TemptingPlacement
                | Mark::True
                | Mark::False
                | Mark::Struck
                | Mark::StruckFalse,
            )
            | None => 0,
        };
        // Marks are drawn small and enlarged, so that their lines thicken too.
        canvas.group(r#"transform="scale(2.5)""#, |canvas| {
            for spots in scene.spots.chunk_by(|a, b| a.candidate.cell == b.candidate.cell) {
                let main = spots.iter().max_by_key(weight).filter(|spot| weight(spot) > 0);
                if let Some(Spot { candidate, mark: Some(mark), .. }) = main {
                    mark.draw(canvas, layout.centre(candidate.cell) * 0.4, 9.5, None);
                }
            }
        });
        let (first, last) = layout.extent();
        let margin = point(4.0, 4.0);
        let size = last - first + margin * 2.0;
        file(&canvas.finish(), first - margin, size, 96.0 / size.x, Theme::Auto)
    }
}
