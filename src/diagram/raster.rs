//! PNG output, through resvg.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use super::Diagram;
use super::layout::{Point, point};
use super::style::Theme;

/// The embedded fonts: key 0 is regular and key 1 is bold.
struct Fonts;

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(u64::from(font.weight() > 500)))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let data: &'static [u8] = match key.0 {
            0 => include_bytes!("font/inter-regular.ttf"),
            _ => include_bytes!("font/inter-bold.ttf"),
        };
        Some(FontData::new(data, 0))
    }
}

pub(super) fn parse(svg: &str) -> Result<Tree, String> {
    let resolvers = Resolvers { font: &Fonts, ..Resolvers::default() };
    Tree::from_str(svg, &Options::default(), &resolvers)
        .map_err(|error| format!("cannot draw the picture: {error}"))
}

pub(super) fn blank(size: Point) -> Result<Pixmap, String> {
    Pixmap::new(size.x as u32, size.y as u32).ok_or_else(|| "the picture has no size".into())
}

/// Encodes an image of the pixmap's size: RGBA, or with a palette, a byte a pixel and in haste.
pub(super) fn encode(
    pixmap: &Pixmap,
    palette: Option<&[u8]>,
    data: &[u8],
) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    if let Some(palette) = palette {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
    }
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(data)?;
        writer.finish()
    });
    written.map_err(|error| format!("cannot encode the picture: {error}"))?;
    Ok(bytes)
}

impl Diagram<'_> {
    /// The stand-alone picture, at twice its nominal size.
    pub(crate) fn png(&self, theme: Theme) -> Result<Vec<u8>, String> {
        let tree = parse(&self.standalone(theme))?;
        let mut pixmap = blank(point(tree.size().width(), tree.size().height()) * 2.0)?;
        resvg::render(&tree, Transform::from_scale(2.0, 2.0), &mut pixmap.as_mut());
        encode(&pixmap, None, pixmap.data())
    }
}
