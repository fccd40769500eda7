//! The key to a diagram: one entry for each kind of mark that it holds.

use super::canvas::{Canvas, escape, put, text_width, wrap};
use super::draw::{draw_group, draw_letter};
use super::layout::{Point, point};
use super::marks::{Mark, band_class, draw_link, outline_classes};
use super::scene::Scene;
use super::{Diagram, Kind};
use crate::explain::sketch::{HouseRole, Key, LinkRole, Role};
use crate::grid::Digit;

/// The size of a swatch.
const SWATCH: Point = point(40.0, 30.0);

#[derive(Clone, Copy, PartialEq)]
enum Swatch {
    Mark(Mark, Digit),
    Link(LinkRole),
    Band(HouseRole),
    /// Which of the sketch's outlines, and its letter.
    Outline(usize, Option<char>),
    Group,
    Folded,
    /// An empty cell whose candidates are left out.
    Hidden,
    /// Heads the entries that only seem to hold.
    Seeming,
}

impl Swatch {
    fn draw(self, canvas: &mut Canvas, at: Point) {
        let across = |x: f32| at + point(x, 0.0);
        let patch = [(-17.0, -11.0), (17.0, -11.0), (17.0, 11.0), (-17.0, 11.0)];
        let patch = patch.map(|(x, y)| at + point(x, y));
        match self {
            Self::Mark(mark, digit) => mark.draw(canvas, at, 12.0, Some(digit.to_char())),
            Self::Link(role) => draw_link(canvas, role, [across(-17.0), at, across(17.0)], 1.0),
            Self::Band(role) => canvas.path(band_class(role)).rounded(&patch, 5.0),
            Self::Outline(index, letter) => {
                let (outline, tab) = outline_classes(index);
                canvas.path(outline).rounded(&patch, 5.0);
                if let Some(letter) = letter {
                    draw_letter(canvas, tab, at - point(8.0, 2.0), letter);
                }
            }
            Self::Group => draw_group(canvas, &[(across(-8.0), 6.0), (across(8.0), 6.0)]),
            Self::Seeming => {}
            Self::Folded | Self::Hidden => {
                let size = point(if self == Self::Folded { 10.0 } else { 24.0 }, 24.0);
                canvas.stroke("borders", 1.0).rectangle(at - size * 0.5, size);
            }
        }
    }

    /// Which of the technique's words may describe it, and the words to use otherwise.
    fn words(self, kind: Kind) -> (Option<Key>, &'static str) {
        match self {
            Self::Mark(Mark::Role(role), _) => (
                Some(Key::Mark(role)),
                match role {
                    Role::Pattern => "the pattern",
                    Role::End => "one of these is true",
                    Role::Extra => "extra candidate",
                    Role::Filled => "one colour",
                    Role::Hollow => "the opposite colour",
                    Role::SecondFilled => "one colour of the second cluster",
                    Role::SecondHollow => "its opposite colour",
                    Role::Spoiler => "what breaks the pattern",
                },
            ),
            Self::Mark(mark, _) => (
                None,
                match mark {
                    Mark::Eliminated(_) if kind == Kind::Answer => "chosen to remove",
                    Mark::Placed(_) if kind == Kind::Answer => "chosen to place",
                    Mark::Eliminated(_) if kind == Kind::NearMiss => "rightly removed",
                    Mark::Placed(_) if kind == Kind::NearMiss => "rightly placed",
                    Mark::Eliminated(_) => "removed",
                    Mark::Placed(_) => "placed",
                    Mark::TemptingElimination => "tempting to remove, but not proved",
                    Mark::TemptingPlacement => "tempting to place, but not proved",
                    Mark::Possible => "other candidate",
                    Mark::Blocked => "ruled out",
                    _ => "on the way",
                },
            ),
            Self::Link(role) => (
                Some(Key::Link(role)),
                match role {
                    LinkRole::Strong => "strong link: at least one is true",
                    LinkRole::Weak => "weak link: at most one is true",
                    LinkRole::Implies(_) => "forces",
                    LinkRole::Sight => "sees",
                },
            ),
            Self::Band(role @ HouseRole::Base) => (Some(Key::House(role)), "base unit"),
            Self::Band(role @ HouseRole::Cover) => (Some(Key::House(role)), "cover unit"),
            Self::Outline(1.., Some(letter)) => (Some(Key::Lettered(letter)), "a set of cells"),
            Self::Outline(..) => (Some(Key::Outline), "a set of cells"),
            Self::Group => (None, "a group, true if any member is"),
            Self::Folded => (None, "narrow cell: candidates not shown"),
            Self::Hidden => (None, "blank cell: candidates not shown"),
            Self::Seeming => (None, "At first sight:"),
        }
    }

    /// Whether its words are true even of a look-alike.
    fn is_plain_fact(self) -> bool {
        match self {
            Self::Mark(Mark::Role(role), _) => role == Role::Spoiler,
            Self::Mark(..) | Self::Folded | Self::Hidden => true,
            _ => false,
        }
    }
}

impl Scene<'_> {
    /// The pattern first, then its links and units, then what follows from it.
    fn entries(&self) -> Vec<(Swatch, &str)> {
        let sketch = &self.diagram.sketch;
        let mut found = Vec::new();
        for spot in &self.spots {
            let swatch = |mark| Swatch::Mark(mark, spot.candidate.digit);
            match spot.mark {
                Some(mark @ Mark::Role(role)) => found.push((role as u8, swatch(mark))),
                Some(Mark::Eliminated(colour)) => {
                    found.extend(colour.map(|role| (role as u8, swatch(Mark::Role(role)))));
                    found.push((21, swatch(Mark::Eliminated(None))));
                }
                Some(Mark::Placed(colour)) => {
                    found.extend(colour.map(|role| (role as u8, swatch(Mark::Role(role)))));
                    found.push((20, swatch(Mark::Placed(None))));
                }
                Some(Mark::Possible) => found.push((22, swatch(Mark::Possible))),
                Some(Mark::Node) | None => {}
                Some(mark) => found.push((20, swatch(mark))),
            }
        }
        for arc in &self.arcs {
            let rank = if arc.link.role == LinkRole::Sight { 13 } else { 10 };
            found.push((rank, Swatch::Link(arc.link.role)));
            if arc.link.from.len().max(arc.link.to.len()) > 1 {
                found.push((9, Swatch::Group));
            }
        }
        let bands = self.bands.iter();
        found.extend(bands.map(|band| (15 + band.1 as u8, Swatch::Band(band.1))));
        for (index, outline) in sketch.outlines.iter().enumerate() {
            let key = outline.letter.map(Key::Lettered);
            if index == 0 || sketch.legend.iter().any(|entry| Some(entry.0) == key) {
                found.push((8, Swatch::Outline(index, outline.letter)));
            }
        }
        if self.diagram.hides_candidates() && self.digit.is_none() {
            found.push((23, Swatch::Hidden));
        }
        if self.layout.shown.iter().any(|c| self.layout.is_folded(c)) {
            found.push((23, Swatch::Folded));
        }
        let mut entries: Vec<(Swatch, &str)> = Vec::new();
        for rank in 0..24 {
            for &(_, swatch) in found.iter().filter(|entry| entry.0 == rank) {
                let words = swatch.words(self.diagram.kind);
                let own = sketch.legend.iter().find(|(key, _)| Some(*key) == words.0);
                if entries.iter().all(|e| e.0.words(self.diagram.kind) != words) {
                    let own = own.map(|own| own.1.as_str()).filter(|own| !own.is_empty());
                    entries.push((swatch, own.unwrap_or(words.1)));
                }
            }
        }
        if sketch.only_seems {
            let seeming: Vec<_> = entries.extract_if(.., |e| !e.0.is_plain_fact()).collect();
            entries.push((Swatch::Seeming, Swatch::Seeming.words(self.diagram.kind).1));
            entries.extend(seeming);
        }
        entries
    }

    /// The legend as SVG from the origin down, in lines of this width, and its height.
    pub(super) fn legend(&self, width: f32) -> (String, f32) {
        const SIZE: f32 = 16.0;
        let mut canvas = Canvas::default();
        let (mut x, mut bottom) = (width, 0.0);
        for (swatch, words) in self.entries() {
            let length = SWATCH.x + 4.0 + text_width(words, SIZE);
            if x + length > width || swatch == Swatch::Seeming {
                (x, bottom) = (0.0, bottom + SWATCH.y);
            }
            swatch.draw(&mut canvas, point(x, bottom) + point(SWATCH.x, -SWATCH.y) * 0.5);
            for (index, line) in wrap(words, SIZE, width - SWATCH.x - 4.0).iter().enumerate() {
                bottom += if index > 0 { 20.0 } else { 0.0 };
                let at = point(x + SWATCH.x + 4.0, bottom - SWATCH.y / 2.0);
                canvas.text("words", SIZE, at, line);
            }
            x += length + 10.0;
        }
        (canvas.finish(), bottom)
    }
}

impl Diagram<'_> {
    /// The legend as an HTML list, or nothing if nothing is marked.
    pub(crate) fn legend(&self) -> String {
        let mut items = String::new();
        for (swatch, words) in Scene::new(self).entries() {
            if swatch == Swatch::Seeming {
                put(&mut items, format_args!("</ul><ul><li><em>{words}</em></li></ul><ul>"));
                continue;
            }
            let mut canvas = Canvas::default();
            swatch.draw(&mut canvas, SWATCH * 0.5);
            let (swatch, words) = (canvas.finish(), escape(words));
            items += r#"<li><svg class="pm" width="30" height="22.5" aria-hidden="true" "#;
            put(
                &mut items,
                format_args!(r#"viewBox="0 0 {SWATCH}">{swatch}</svg><span>{words}</span></li>"#),
            );
        }
        match items.is_empty() {
            true => items,
            false => format!("<ul>{items}</ul>"),
        }
    }
}
