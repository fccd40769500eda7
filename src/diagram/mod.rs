//! Pictures of positions and steps: a [`Diagram`] says what to show, a scene places it, and a
//! canvas writes its SVG.

mod annotations;
mod board;
mod canvas;
#[cfg(feature = "site")]
mod card;
mod contour;
mod cube;
mod document;
mod draw;
#[cfg(feature = "site")]
mod fonts;
mod frames;
mod layout;
mod legend;
mod marking;
mod marks;
mod model;
#[cfg(feature = "cli")]
mod page;
#[cfg(feature = "site")]
mod palette;
#[cfg(feature = "site")]
mod raster;
mod route;
mod scene;
#[cfg(feature = "site")]
mod schematic;
mod slots;
mod style;
#[cfg(test)]
mod tests;
mod truths;

pub(crate) use annotations::Annotations;
#[cfg(feature = "site")]
pub(crate) use annotations::Marks;
#[cfg(feature = "site")]
pub(crate) use canvas::is_unfit_for_xml;
#[cfg(feature = "site")]
pub(crate) use card::{CardWords, card};
pub(crate) use cube::cube;
pub(crate) use document::Picture;
#[cfg(feature = "site")]
pub(crate) use fonts::Fonts;
pub(crate) use model::{Diagram, Marking, Panel, Play};
#[cfg(feature = "site")]
pub(crate) use raster::icon;
#[cfg(feature = "site")]
pub(crate) use schematic::Schematic;
#[cfg(feature = "site")]
pub(crate) use style::rules_for;
pub(crate) use style::{STYLESHEET, Theme};
pub(crate) use truths::truths_and_links;
