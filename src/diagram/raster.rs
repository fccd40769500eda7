//! PNG output, through resvg.

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::fonts::Fonts;
use super::model::Diagram;
use super::palette;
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

fn parse(svg: &str, fonts: &Fonts) -> Result<Tree, PngError> {
    let resolvers = Resolvers { font: fonts, ..Resolvers::default() };
    Ok(Tree::from_str(svg, &Options::default(), &resolvers)?)
}

/// How wide a `<text>` element is set, unless it draws nothing.
pub(super) fn measure(text: &str, fonts: &Fonts) -> Option<f32> {
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">{text}</svg>"#);
    Some(parse(&svg, fonts).ok()?.root().children().first()?.bounding_box()?.width())
}

/// An SVG file in the middle of a white square, clear of the corners that a phone rounds off.
pub(crate) fn icon(svg: &str, side: u32) -> Result<Vec<u8>, PngError> {
    let tree = parse(svg, Fonts::built_in())?;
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
pub(super) fn render(svg: &str, fonts: &Fonts, scale: f32) -> Result<Pixmap, PngError> {
    let tree = parse(svg, fonts)?;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|side| side * scale);
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or(PngError::Empty)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn encode(pixmap: &Pixmap, compression: png::Compression) -> Result<Vec<u8>, PngError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixmap.data())?;
    writer.finish()?;
    Ok(bytes)
}

/// For a picture of few colours. A build makes one for every page, so it is compressed lightly.
pub(super) fn encode_with_palette(pixmap: &Pixmap) -> Result<Vec<u8>, PngError> {
    let (palette, indices) = palette::reduce(pixmap.data());
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_deflate_compression(png::DeflateCompression::FdeflateUltraFast);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    writer.finish()?;
    Ok(bytes)
}

impl Diagram<'_> {
    /// The stand-alone picture, at twice its nominal size.
    pub(crate) fn png(&self, theme: Theme) -> Result<Vec<u8>, PngError> {
        encode(
            &render(&self.standalone(theme), Fonts::built_in(), 2.0)?,
            png::Compression::Balanced,
        )
    }
}
