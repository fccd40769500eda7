//! PNG output, through resvg.

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use super::model::Diagram;
use super::style::Theme;

/// Why a PNG could not be made.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PngError {
    #[error("cannot draw the picture: {0}")]
    Svg(#[from] resvg::usvg::Error),
    #[error("the picture has no size")]
    Empty,
    #[error("cannot encode the picture: {0}")]
    Encoding(#[from] png::EncodingError),
}

/// The embedded fonts, so that a picture is the same on every machine. Key 0 is regular and key 1
/// is bold.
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

fn parse(svg: &str) -> Result<Tree, PngError> {
    let resolvers = Resolvers { font: &Fonts, ..Resolvers::default() };
    Ok(Tree::from_str(svg, &Options::default(), &resolvers)?)
}

/// An SVG file in the middle of a white square, clear of the corners that a phone rounds off.
pub(crate) fn icon(svg: &str, side: u32) -> Result<Vec<u8>, PngError> {
    let tree = parse(svg)?;
    let mut pixmap = Pixmap::new(side, side).ok_or(PngError::Empty)?;
    pixmap.fill(Color::WHITE);
    let (width, height, side) = (tree.size().width(), tree.size().height(), side as f32);
    let scale = 0.76 * side / width.max(height);
    let [x, y] = [width, height].map(|length| (side - length * scale) / 2.0);
    let transform = Transform::from_scale(scale, scale).post_translate(x, y);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    encode(&pixmap, png::Compression::Fast)
}

/// Draws an SVG file at `scale` pixels to the unit. It must paint its own background.
pub(super) fn render(svg: &str, scale: f32) -> Result<Pixmap, PngError> {
    let tree = parse(svg)?;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|side| side * scale);
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or(PngError::Empty)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

pub(super) fn encode(pixmap: &Pixmap, compression: png::Compression) -> Result<Vec<u8>, PngError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}

impl Diagram<'_> {
    /// The stand-alone picture, at twice its nominal size.
    pub(crate) fn png(&self, theme: Theme) -> Result<Vec<u8>, PngError> {
        encode(&render(&self.standalone(theme), 2.0)?, png::Compression::Balanced)
    }
}
