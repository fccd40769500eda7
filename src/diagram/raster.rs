//! PNG output: a diagram, and a page's social card.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use super::Diagram;
use super::canvas::{Canvas, put, text_width, wrap};
use super::document::file;
use super::layout::{Point, point};
use super::scene::Scene;
use super::style::Theme;

const CARD: Point = point(1200.0, 630.0);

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

fn rasterise(svg: &str, zoom: f32) -> Result<Pixmap, String> {
    let resolvers = Resolvers {
        font: &Fonts,
        ..Resolvers::default()
    };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)
        .map_err(|error| format!("cannot draw the picture: {error}"))?;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|n| (n * zoom) as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or("the picture has no size")?;
    resvg::render(
        &tree,
        Transform::from_scale(zoom, zoom),
        &mut pixmap.as_mut(),
    );
    Ok(pixmap)
}

fn encode(pixmap: &Pixmap) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(pixmap.data())?;
        writer.finish()
    });
    written.map_err(|error| format!("cannot encode the picture: {error}"))?;
    Ok(bytes)
}

impl Diagram {
    /// The stand-alone picture, at twice its nominal size.
    pub(crate) fn png(&self, theme: Theme) -> Result<Vec<u8>, String> {
        encode(&rasterise(&self.standalone(theme), 2.0)?)
    }
}

/// A 1200×630 PNG for a link to a page.
pub(crate) fn card(
    site: &str,
    title: &str,
    summary: &str,
    diagram: Option<&Diagram>,
) -> Result<Vec<u8>, String> {
    let mut canvas = Canvas::default();
    canvas.path("paper").rectangle(Point::default(), CARD);
    let width = if diagram.is_some() { 500.0 } else { 1080.0 };
    let size = (60.0_f32)
        .min(width / text_width(title.split(' ').max_by_key(|w| w.len()).unwrap_or(""), 1.08));
    let mut y = 150.0;
    canvas.text("words", 28.0, point(60.0, 70.0), site);
    for line in wrap(title, size * 1.08, width).iter().take(3) {
        canvas.text("sum", size, point(60.0, y), line);
        y += size * 1.15;
    }
    for line in wrap(summary, 28.0, width).iter().take(5) {
        canvas.text("words", 28.0, point(60.0, y), line);
        y += 38.0;
    }
    if let Some(diagram) = diagram {
        put(
            canvas.layer(),
            format_args!(
                r#"<g transform="translate(600 30)">{}</g>"#,
                Scene::new(diagram).draw(false)
            ),
        );
    }
    encode(&rasterise(
        &file(&canvas.finish(), Point::default(), CARD, 1.0, Theme::Light),
        1.0,
    )?)
}
