//! The shape of each mark and line. Shape carries the meaning, and colour repeats it.

use super::canvas::Canvas;
use super::layout::{Point, point};
use super::route::{Curve, trim};
use crate::explain::sketch::{HouseRole, LinkRole, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Role(Role),
    /// A placed digit that is part of the pattern. It keeps its size, unlike any candidate.
    Filled,
    /// The end of a link, with no other part to play.
    Node,
    /// An unmarked candidate in the one-digit view.
    Possible,
    /// A cell at the end of a sight line, which lacks the candidate already.
    Blocked,
    /// In a schematic, a cell in which the digit cannot be.
    Absent,
    /// A candidate that an author picks out beside a step.
    Noted,
    /// Each with the colour that it had, if the step is a colouring.
    Eliminated(Option<Role>),
    Placed(Option<Role>),
    /// The effects of a near miss.
    TemptingElimination,
    TemptingPlacement,
    /// What a frame of a walkthrough has shown so far.
    True,
    False,
    /// `Eliminated` and `False`, on a board where their rings would run together.
    Struck,
    StruckFalse,
}

const DIAGONALS: [Point; 4] =
    [point(1.0, 1.0), point(-1.0, 1.0), point(-1.0, -1.0), point(1.0, -1.0)];

/// Corners round a centre, at the radii in turn, starting from the top.
fn star(centre: Point, corners: usize, radii: [f32; 2]) -> Vec<Point> {
    // The cosine and sine of the angle between corners, for 4, 6 and 16 of them. They are written
    // out because `sin_cos` differs from one platform to another, and the SVG must not.
    let (cos, sin) = match corners {
        4 => (0.0, 1.0),
        6 => (0.5, 0.866),
        _ => (0.9239, 0.3827),
    };
    let mut out = point(0.0, -1.0);
    let corner = |index: usize| {
        let corner = centre + out * radii[index % 2];
        out = out * cos + out.turned() * sin;
        corner
    };
    (0..corners).map(corner).collect()
}

impl Mark {
    /// Draws the mark, centred on `at`. Only the tips of a pointed shape reach past `radius`.
    pub(super) fn draw(self, canvas: &mut Canvas, at: Point, radius: f32, symbol: Option<char>) {
        let (class, size) = self.shape(canvas, at, radius);
        if let Some(symbol) = symbol.filter(|_| !matches!(self, Self::Blocked | Self::Absent)) {
            canvas.glyph(class, (size * radius).round(), at, symbol);
        }
    }

    /// Draws the shape alone. Returns the class of its digit, and the digit's size in radii.
    fn shape(self, canvas: &mut Canvas, at: Point, r: f32) -> (&'static str, f32) {
        let line = (r / 8.0).clamp(1.3, 2.4);
        let hexagon = |radius: f32| star(at, 6, [radius; 2]);
        match self {
            Self::Role(Role::Pattern | Role::Filled) => canvas.path("disc").circle(at, r),
            Self::Role(Role::End) => canvas.stroke("end", line).square(at, r * 0.9),
            Self::Role(Role::Extra) => {
                let diamond = star(at, 4, [r * 1.17; 2]);
                canvas.stroke("end", line).polygon(&diamond);
            }
            Self::Role(Role::Hollow) => {
                canvas.stroke("hollow", line * 1.7).circle(at, r - line * 0.7)
            }
            Self::Role(Role::SecondFilled) => canvas.path("disc2").polygon(&hexagon(r * 1.12)),
            Self::Role(Role::SecondHollow) => {
                canvas.stroke("hollow2", line * 1.5).polygon(&hexagon(r));
            }
            Self::Role(Role::Spoiler) => {
                let burst = star(at, 16, [r * 1.2, r * 0.88]);
                canvas.path("spoiler").polygon(&burst);
            }
            Self::Node => canvas.stroke("node", line).circle(at, r * 0.92),
            Self::Filled => canvas.stroke("seen", line).circle(at, r * 1.1),
            Self::Possible => canvas.path("possible").circle(at, r * 0.74),
            Self::Struck | Self::StruckFalse => {
                let class = if self == Self::Struck { "ticks" } else { "slash" };
                let out = point(0.8, -0.7) * r;
                canvas.stroke(class, line * 0.85).line(&[at - out, at + out]);
            }
            Self::Absent => {
                let out = point(0.45, -0.6) * r;
                canvas.stroke("slash", line).line(&[at - out, at + out]);
            }
            Self::Noted => {
                let tag = [(0.0, -1.2), (0.9, -0.55), (0.9, 0.9), (-0.9, 0.9), (-0.9, -0.55)];
                canvas.stroke("tag", line).polygon(&tag.map(|(x, y)| at + point(x, y) * r));
            }
            Self::Blocked => {
                for out in &DIAGONALS[..2] {
                    let ends = [at - *out * (r * 0.6), at + *out * (r * 0.6)];
                    canvas.stroke("ticks", 2.4).line(&ends);
                }
            }
            Self::Eliminated(colour) => {
                for out in DIAGONALS {
                    let ends = [at + out * (r * 0.62), at + out * (r * 0.98)];
                    canvas.stroke("ticks", line * 1.35).line(&ends);
                }
                canvas.stroke("gone", line * 1.15).circle(at, r * 0.88);
                if let Some(role) = colour {
                    canvas.layer();
                    return (Self::Role(role).shape(canvas, at, r * 0.74).0, 1.25);
                }
            }
            Self::Placed(None) => canvas.stroke("frame", line * 1.5).square(at, r * 0.92),
            Self::Placed(Some(role)) => {
                canvas.stroke("frame", line * 1.2).square(at, r);
                canvas.layer();
                return (Self::Role(role).shape(canvas, at, r * 0.82).0, 1.3);
            }
            Self::TemptingElimination => canvas.stroke("doubt", line * 1.6).circle(at, r * 0.92),
            Self::TemptingPlacement => canvas.stroke("doubt", line * 1.6).square(at, r * 0.92),
            Self::True => canvas.stroke("true", r * 0.5).square(at, r * 0.72),
            Self::False => canvas.stroke("false", line).circle(at, r * 0.92),
        }
        match self {
            Self::Role(Role::Pattern | Role::Filled | Role::SecondFilled | Role::Spoiler)
            | Self::True => ("reversed", 1.55),
            Self::Role(Role::End) => ("on-end", 1.55),
            Self::Role(Role::Extra) => ("on-end", 1.35),
            Self::Eliminated(_) | Self::TemptingElimination | Self::TemptingPlacement => {
                ("red", 1.4)
            }
            Self::False => ("soft", 1.45),
            Self::Possible => ("plain", 1.0),
            Self::Filled => ("bold", 1.65),
            Self::Struck => ("struck", 2.0),
            Self::StruckFalse => ("plain", 2.0),
            Self::Placed(_) => ("bold", 1.6),
            Self::Role(Role::Hollow | Role::SecondHollow)
            | Self::Node
            | Self::Blocked
            | Self::Absent
            | Self::Noted => ("bold", 1.4),
        }
    }
}

pub(super) fn draw_link(canvas: &mut Canvas, role: LinkRole, curve: Curve, scale: f32) {
    match role {
        LinkRole::Strong => canvas.stroke("strong", 3.6 * scale).curve(curve),
        LinkRole::Weak => {
            // Between close marks the usual dash would fill the gap, and look strong.
            let is_short = (curve[2] - curve[0]).length() < 26.0;
            let class = if is_short { "weak short" } else { "weak" };
            canvas.stroke(class, 2.6 * scale).curve(curve);
        }
        LinkRole::Sight => canvas.stroke("sight", 1.7 * scale).curve(curve),
        LinkRole::Implies(case) => {
            let (dots, arrow) = [
                ("implies", "arrow"),
                ("implies implies2", "arrow2"),
                ("implies implies3", "arrow3"),
                ("implies implies4", "arrow4"),
            ][usize::from(case) % 4];
            let head = ((curve[2] - curve[0]).length()).clamp(7.0, 11.0 * scale);
            let shaft = trim(curve, 0.0, head);
            let back = match (curve[2] - curve[0]).length() > head {
                true => shaft[2] - curve[2],
                false => curve[0] - curve[2],
            };
            let back = back.unit() * head;
            let wing = back.turned() * 0.45;
            canvas.stroke(dots, 3.0 * scale).curve(shaft);
            let corners = [curve[2], curve[2] + back + wing, curve[2] + back - wing];
            canvas.path(arrow).polygon(&corners);
        }
    }
}

pub(super) fn band_class(role: HouseRole) -> &'static str {
    match role {
        HouseRole::Base => "base",
        HouseRole::Cover => "cover",
    }
}

/// The classes of an outline and of its letter's tab. Letters tell outlines apart; colours help.
pub(super) fn outline_classes(index: usize) -> (&'static str, &'static str) {
    [
        ("set", "set tab"),
        ("set set2", "set set2 tab"),
        ("set set3", "set set3 tab"),
        ("set set4", "set set4 tab"),
    ][index % 4]
}
