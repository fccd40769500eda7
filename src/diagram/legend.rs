//! The key to a diagram: one entry for each kind of mark that it holds.

use super::canvas::{Canvas, escape, put, text_width, wrap};
use super::draw::{draw_group, draw_letter};
use super::layout::{Point, point};
use super::marks::{Mark, band_class, draw_link, outline_classes};
use super::model::Kind;
use super::scene::Scene;
use crate::explain::sketch::{HouseRole, Key, LinkRole, Role};
use crate::messages::{Message, message};

/// The size of a swatch.
const SWATCH: Point = point(40.0, 30.0);

#[derive(Clone, Copy, PartialEq)]
enum Swatch {
    Mark(Mark, char),
    Link(LinkRole),
    Band(HouseRole),
    /// Which of the sketch's outlines, and its letter.
    Outline(usize, Option<char>),
    Group,
    Noted,
    /// A cell of a narrowed row or column.
    Folded,
    /// An empty cell whose candidates are left out.
    Hidden,
    /// In a near miss, the heading of the entries that only seem to hold.
    AtFirstSight,
}

impl Swatch {
    fn draw(self, canvas: &mut Canvas, at: Point) {
        let across = |x: f32| at + point(x, 0.0);
        let patch = [(-17.0, -11.0), (17.0, -11.0), (17.0, 11.0), (-17.0, 11.0)];
        let patch = patch.map(|(x, y)| at + point(x, y));
        match self {
            // It fills little of its radius, and would be hard to read at the usual one.
            Self::Mark(Mark::Possible, digit) => Mark::Possible.draw(canvas, at, 16.0, Some(digit)),
            Self::Mark(mark, digit) => mark.draw(canvas, at, 12.0, Some(digit)),
            Self::Link(role) => draw_link(canvas, role, [across(-17.0), at, across(17.0)], 1.0),
            Self::Band(role) => canvas.path(band_class(role)).rounded(&patch, 5.0),
            Self::Outline(index, letter) => {
                let (outline, tab) = outline_classes(index);
                canvas.path(outline).rounded(&patch, 5.0);
                if let Some(letter) = letter {
                    draw_letter(canvas, tab, at - point(8.0, 2.0), letter, 1.0);
                }
            }
            Self::Group => draw_group(canvas, &[(across(-8.0), 6.0), (across(8.0), 6.0)]),
            Self::Noted => canvas.path("noted").rounded(&patch, 5.0),
            Self::AtFirstSight => {}
            Self::Folded | Self::Hidden => {
                let size = point(if self == Self::Folded { 10.0 } else { 24.0 }, 24.0);
                canvas.stroke("borders", 1.0).rectangle(at - size * 0.5, size);
            }
        }
    }

    /// The key under which a technique may give its own words for this swatch.
    fn key(self) -> Option<Key> {
        match self {
            Self::Mark(Mark::Role(role), _) => Some(Key::Mark(role)),
            Self::Mark(Mark::Filled, _) => Some(Key::Mark(Role::Pattern)),
            Self::Mark(Mark::Noted, _) => Some(Key::NotedCandidate),
            Self::Noted => Some(Key::Noted),
            Self::Link(role) => Some(Key::Link(role)),
            Self::Band(role) => Some(Key::House(role)),
            Self::Outline(1.., Some(letter)) => Some(Key::Lettered(letter)),
            Self::Outline(..) => Some(Key::Outline),
            Self::Mark(..) | Self::Group | Self::Folded | Self::Hidden | Self::AtFirstSight => None,
        }
    }

    /// Its words where the technique gives none. A swatch that has none is not listed.
    fn usual_words(self, kind: Kind) -> Option<Message> {
        Some(match self {
            Self::Mark(mark, _) => return mark_words(mark, kind),
            Self::Link(LinkRole::Strong) => message!("legend-strong-link"),
            Self::Link(LinkRole::Weak) => message!("legend-weak-link"),
            Self::Link(LinkRole::Implies(_)) => message!("legend-forces"),
            Self::Link(LinkRole::Sight) => message!("legend-sees"),
            Self::Band(HouseRole::Base) => message!("legend-base"),
            Self::Band(HouseRole::Cover) => message!("legend-cover"),
            Self::Outline(..) => message!("legend-set"),
            Self::Group => message!("legend-group"),
            Self::Folded => message!("legend-narrow-cell"),
            Self::Noted => message!("legend-noted"),
            Self::Hidden if kind == Kind::Schematic => message!("legend-schematic-blank"),
            Self::Hidden => message!("legend-blank-cell"),
            Self::AtFirstSight => message!("legend-at-first-sight"),
        })
    }

    /// Its place in the legend: the pattern, then its links and units, then what follows from it.
    fn order(self) -> u8 {
        match self {
            Self::Mark(Mark::Role(role), _) => match role {
                Role::Pattern => 0,
                Role::End => 1,
                Role::Extra => 2,
                Role::Filled => 3,
                Role::Hollow => 4,
                Role::SecondFilled => 5,
                Role::SecondHollow => 6,
                Role::Spoiler => 7,
            },
            Self::Mark(Mark::Filled, _) => 0,
            Self::Outline(..) => 8,
            Self::Group => 9,
            Self::Link(LinkRole::Strong | LinkRole::Weak | LinkRole::Implies(_)) => 10,
            Self::Link(LinkRole::Sight) => 11,
            Self::Band(HouseRole::Base) => 12,
            Self::Band(HouseRole::Cover) => 13,
            Self::Mark(Mark::Eliminated(_) | Mark::Struck, _) => 15,
            Self::Mark(Mark::Possible | Mark::Noted, _) | Self::Noted => 16,
            Self::Mark(..) => 14,
            Self::Folded | Self::Hidden => 17,
            Self::AtFirstSight => 18,
        }
    }

    /// Whether its words stay true in a near miss, where the pattern only seems to hold.
    fn is_true_of_a_near_miss(self) -> bool {
        match self {
            Self::Mark(Mark::Role(role), _) => role == Role::Spoiler,
            Self::Mark(Mark::Filled, _) => false,
            Self::Mark(..) | Self::Noted | Self::Folded | Self::Hidden => true,
            Self::Link(_)
            | Self::Band(_)
            | Self::Outline(..)
            | Self::Group
            | Self::AtFirstSight => false,
        }
    }
}

fn mark_words(mark: Mark, kind: Kind) -> Option<Message> {
    Some(match mark {
        Mark::Role(Role::Pattern) | Mark::Filled => message!("legend-pattern"),
        Mark::Role(Role::End) => message!("legend-end"),
        Mark::Role(Role::Extra) => message!("legend-extra"),
        Mark::Role(Role::Filled) => message!("legend-colour"),
        Mark::Role(Role::Hollow) => message!("legend-opposite-colour"),
        Mark::Role(Role::SecondFilled) => message!("legend-second-colour"),
        Mark::Role(Role::SecondHollow) => message!("legend-second-opposite-colour"),
        Mark::Role(Role::Spoiler) => message!("legend-spoiler"),
        Mark::Eliminated(_) | Mark::Struck => match kind {
            Kind::Answer => message!("legend-chosen-to-remove"),
            Kind::NearMiss => message!("legend-rightly-removed"),
            Kind::Board | Kind::Play | Kind::Step | Kind::Schematic => message!("legend-removed"),
        },
        Mark::Placed(_) => match kind {
            Kind::Answer => message!("legend-chosen-to-place"),
            Kind::NearMiss => message!("legend-rightly-placed"),
            Kind::Board | Kind::Play | Kind::Step | Kind::Schematic => message!("legend-placed"),
        },
        Mark::TemptingElimination => message!("legend-tempting-to-remove"),
        Mark::TemptingPlacement => message!("legend-tempting-to-place"),
        Mark::Possible => message!("legend-other-candidate"),
        Mark::Blocked => message!("legend-ruled-out"),
        Mark::Absent => message!("legend-schematic-absent"),
        Mark::Noted => message!("legend-noted"),
        // The links' entries explain a node, and a frame's banner explains true and false.
        Mark::Node | Mark::True | Mark::False | Mark::StruckFalse => return None,
    })
}

impl Scene<'_> {
    /// A swatch for everything that is drawn, with repeats.
    fn swatches(&self) -> Vec<Swatch> {
        let sketch = &self.diagram.sketch;
        let mut swatches = Vec::new();
        for spot in &self.spots {
            // An effect on a coloured candidate is listed as the colour and the effect.
            let (colour, mark) = match spot.mark {
                Some(Mark::Eliminated(colour)) => (colour, Some(Mark::Eliminated(None))),
                Some(Mark::Placed(colour)) => (colour, Some(Mark::Placed(None))),
                mark => (None, mark),
            };
            let marks = colour.map(Mark::Role).into_iter().chain(mark).map(|m| self.as_drawn(m));
            let symbol = self.diagram.symbol_of(spot.candidate.digit);
            swatches.extend(marks.map(|mark| Swatch::Mark(mark, symbol)));
        }
        for arc in &self.arcs {
            swatches.push(Swatch::Link(arc.link.role));
            if arc.link.from.len().max(arc.link.to.len()) > 1 {
                swatches.push(Swatch::Group);
            }
        }
        swatches.extend(self.bands.iter().map(|&(_, role)| Swatch::Band(role)));
        for (index, outline) in sketch.outlines.iter().enumerate() {
            let key = outline.letter.map(Key::Lettered);
            if index == 0 || sketch.legend.iter().any(|entry| Some(entry.0) == key) {
                swatches.push(Swatch::Outline(index, outline.letter));
            }
        }
        swatches.extend(self.diagram.noted.first().map(|_| Swatch::Noted));
        let hides = self.diagram.hides_candidates() && self.digit.is_none();
        if hides || self.diagram.kind == Kind::Schematic {
            swatches.push(Swatch::Hidden);
        }
        if self.layout.shown.iter().any(|cell| self.layout.is_folded(cell)) {
            swatches.push(Swatch::Folded);
        }
        swatches
    }

    /// One swatch of each kind, in order, with its words.
    fn entries(&self) -> Vec<(Swatch, String)> {
        let (diagram, mut swatches) = (self.diagram, self.swatches());
        swatches.sort_by_key(|swatch| swatch.order());
        if diagram.sketch.only_seems {
            swatches.insert(0, Swatch::AtFirstSight);
            swatches.sort_by_key(|swatch| !swatch.is_true_of_a_near_miss());
        }
        let (mut entries, mut listed) = (Vec::new(), Vec::new());
        for swatch in swatches {
            let Some(usual) = swatch.usual_words(diagram.kind) else { continue };
            let meaning = (swatch.key(), usual);
            if listed.contains(&meaning) {
                continue;
            }
            let own = diagram.sketch.legend.iter().find(|(key, _)| Some(*key) == swatch.key());
            let own = own.map(|(_, words)| words.clone()).filter(|words| !words.is_empty());
            entries.push((swatch, own.unwrap_or_else(|| diagram.text(&meaning.1))));
            listed.push(meaning);
        }
        entries
    }

    /// The legend as SVG from the origin down, in lines of this width, and its height.
    pub(super) fn legend(&self, width: f32) -> (String, f32) {
        const SIZE: f32 = 16.0;
        let mut canvas = Canvas::default();
        let (mut x, mut bottom) = (width, 0.0);
        for (swatch, words) in self.entries() {
            let length = SWATCH.x + 4.0 + text_width(&words, SIZE);
            if x + length > width || swatch == Swatch::AtFirstSight {
                (x, bottom) = (0.0, bottom + SWATCH.y);
            }
            swatch.draw(&mut canvas, point(x, bottom) + point(SWATCH.x, -SWATCH.y) * 0.5);
            for (index, line) in wrap(&words, SIZE, width - SWATCH.x - 4.0).iter().enumerate() {
                bottom += if index > 0 { 20.0 } else { 0.0 };
                let at = point(x + SWATCH.x + 4.0, bottom - SWATCH.y / 2.0);
                canvas.text("words", SIZE, at, line);
            }
            x += length + 10.0;
        }
        (canvas.finish(), bottom)
    }

    /// The legend as HTML.
    pub(super) fn legend_list(&self) -> String {
        let mut items = String::new();
        for (swatch, words) in self.entries() {
            let words = escape(&words);
            if swatch == Swatch::AtFirstSight {
                put(&mut items, format_args!("</ul><ul><li><em>{words}</em></li></ul><ul>"));
                continue;
            }
            let mut canvas = Canvas::default();
            swatch.draw(&mut canvas, SWATCH * 0.5);
            let swatch = canvas.finish();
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
