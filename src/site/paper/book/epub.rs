//! The book as an EPUB 3.

use std::io::{Cursor, Write};
use std::time::SystemTime;

use chrono::DateTime;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::chapters::{CONTENTS, Chapter, Text};
use super::drawing::SVG_TYPE;
use super::tree::{Element, escape};
use super::vocabulary::is_language;
use crate::messages::unbracketed;
use crate::site::base::{Files, cache, english};
use crate::site::index::Index;
use crate::site::paper::styles;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
const CONTAINER: &str = r#"<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
"#;
/// Every reader shows these. Any other image needs one of them to fall back on.
const CORE_IMAGES: [&str; 4] = ["image/png", "image/jpeg", "image/gif", SVG_TYPE];
const EMPTY_FRAME: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48"><path d="M1 1h46v46H1zl46 46m0-46L1 47" fill="none" stroke="gray"/></svg>"#;

/// The files of the book, as they are added.
struct Package {
    files: Vec<(String, Vec<u8>)>,
    manifest: Element,
    spine: Element,
}

impl Package {
    /// Adds a file, and gives its id.
    fn add(&mut self, path: &str, bytes: impl Into<Vec<u8>>, item: Element) -> String {
        let (id, name) = (path.replace('/', "-"), format!("EPUB/{path}"));
        if self.files.iter().all(|(known, _)| *known != name) {
            self.files.push((name, bytes.into()));
            self.manifest.children.push(item.with("id", &id).with("href", path).into());
        }
        id
    }

    fn add_resource(&mut self, path: &str, media_type: &str, bytes: &[u8]) {
        let mut item = Element::new("item").with("media-type", media_type);
        if media_type.starts_with("image/") && !CORE_IMAGES.contains(&media_type) {
            let frame = Element::new("item").with("media-type", SVG_TYPE);
            item.set("fallback", self.add("images/frame.svg", EMPTY_FRAME, frame));
        }
        self.add(path, bytes, item);
    }
}

pub(super) fn write(site: &Index<'_>, files: &Files, text: Text, css: &str) -> Vec<u8> {
    let written = site.config.language().replace('_', "-");
    let language = if is_language(&written) { &written } else { "und" };
    let direction = site.messages.direction();
    let spine = Element::new("spine").with("page-progression-direction", direction);
    let mut package = Package { files: Vec::new(), manifest: Element::new("manifest"), spine };

    let Text { chapters, images, homes } = text;
    for Chapter { id, title, mut body, .. } in chapters {
        let mut properties = Vec::from_iter((id == CONTENTS).then_some("nav"));
        body.walk(&mut |element| {
            let anchor = element.get("href").and_then(|link| link.strip_prefix('#'));
            if let Some((anchor, home)) = anchor.and_then(|id| homes.get_key_value(id)) {
                element.set("href", format!("{home}.xhtml#{anchor}"));
            }
            match element.name {
                "nav" => element.set("epub:type", "toc".into()),
                "svg" => properties.push("svg"),
                "math" => properties.push("mathml"),
                _ => {}
            }
        });
        properties.sort_unstable();
        properties.dedup();
        let mut item = Element::new("item").with("media-type", "application/xhtml+xml");
        item.attributes
            .extend((!properties.is_empty()).then(|| ("properties", properties.join(" "))));
        let page = format!(
            "{DECLARATION}<!DOCTYPE html>\n<html xmlns=\"http://www.w3.org/1999/xhtml\" \
             xmlns:epub=\"http://www.idpf.org/2007/ops\" lang=\"{language}\" xml:lang=\"{language}\" \
             dir=\"{direction}\">\n<head><meta charset=\"utf-8\"/><title>{}</title>\
             <link rel=\"stylesheet\" href=\"book.css\"/></head>\n<body>{}</body>\n</html>\n",
            escape(&unbracketed(&title)),
            english::mark(&body.markup()),
        );
        let id = package.add(&format!("{id}.xhtml"), page, item);
        package.spine.children.push(Element::new("itemref").with("idref", id).into());
    }
    for (path, image) in &images {
        package.add_resource(path, image.media_type, &image.bytes);
    }
    let css = styles::relink(css, files, site.base(), |path, bytes| {
        let ending =
            path.rsplit('.').next().filter(|end| end.chars().all(|c| c.is_ascii_alphanumeric()));
        let name = format!("styles/{:016x}.{}", cache::key(&path) as u64, ending.unwrap_or("bin"));
        package.add_resource(
            &name,
            mime_guess::from_path(path).first_or_octet_stream().as_ref(),
            bytes,
        );
        name
    });
    package.add_resource("book.css", "text/css", css.as_bytes());

    let Package { mut files, manifest, spine } = package;
    let whole = (Element::new("package").with("xmlns", "http://www.idpf.org/2007/opf"))
        .with("version", "3.0")
        .with("unique-identifier", "book")
        .with("xml:lang", language)
        .with("dir", direction);
    let whole = whole.holding(metadata(site, language)).holding(manifest).holding(spine);
    files.push(("EPUB/package.opf".into(), format!("{DECLARATION}{}\n", whole.markup()).into()));
    files.push(("META-INF/container.xml".into(), format!("{DECLARATION}{CONTAINER}").into()));
    zipped(&files).expect("the names are our own, and the archive is in memory")
}

fn metadata(site: &Index<'_>, language: &str) -> Element {
    let settings = &site.config.settings;
    // A later edition has the same identifier, so that a reader's bookmarks and notes carry over.
    let key = cache::key(&(site.base().absolute(""), &settings.title, language));
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let now = DateTime::UNIX_EPOCH + since_1970;
    let field = |name, text: &str| Element::new(name).holding(text);
    let mut metadata = (Element::new("metadata")
        .with("xmlns:dc", "http://purl.org/dc/elements/1.1/"))
    .holding(field("dc:identifier", &format!("urn:pencilmark:{key:032x}")).with("id", "book"))
    .holding(field("dc:title", &settings.title))
    .holding(field("dc:language", language))
    .holding(field("meta", &now.format("%FT%TZ").to_string()).with("property", "dcterms:modified"));
    for (name, text) in
        [("dc:creator", &settings.author), ("dc:description", &settings.description)]
    {
        let text = text.as_deref().filter(|text| !text.trim().is_empty());
        metadata.children.extend(text.map(|text| field(name, text).into()));
    }
    metadata
}

fn zipped(files: &[(String, Vec<u8>)]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    // Readers know an EPUB by this file, which must come first and uncompressed.
    let options = SimpleFileOptions::default();
    archive.start_file("mimetype", options.compression_method(CompressionMethod::Stored))?;
    archive.write_all(b"application/epub+zip")?;
    for (name, bytes) in files {
        archive.start_file(name, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
