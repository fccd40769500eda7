//! What the ids, links and images of one page become in the book.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use url::Url;

use crate::site::base::url::{self as paths, BaseUrl};
use crate::site::base::{Files, cache};
use crate::site::paper::styles::file_at;

/// What a browser leaves in an address, but a strict reader refuses.
const UNWISE: &AsciiSet =
    &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'|').add(b'^').add(b'`').add(b'\\');
const UNWISE_IN_PATH: &AsciiSet = &UNWISE.add(b'{').add(b'}').add(b'[').add(b']').add(b'#');

pub(super) struct Image {
    pub(super) media_type: &'static str,
    pub(super) bytes: Arc<[u8]>,
}

/// By their paths in the book.
pub(super) type Images = BTreeMap<String, Image>;

/// The built site, and which chapter each of its pages is.
pub(super) struct Site<'a> {
    pub(super) files: &'a Files,
    pub(super) base: &'a BaseUrl,
    /// A chapter's id, by its page's HTML file.
    pub(super) chapters: HashMap<String, String>,
}

/// One page on its way into the book.
pub(super) struct Context<'a> {
    pub(super) site: &'a Site<'a>,
    /// Its file in the site.
    pub(super) file: String,
    /// Starts each of its ids, which keeps them apart from those of other pages.
    chapter: String,
    ids: HashSet<String>,
    pub(super) images: Images,
    /// The addresses of the films, frames and images that the book cannot hold.
    pub(super) left_out: Vec<String>,
}

impl<'a> Context<'a> {
    pub(super) fn new(site: &'a Site<'a>, file: String, chapter: String) -> Self {
        let (ids, images, left_out) = Default::default();
        Self { site, file, chapter, ids, images, left_out }
    }

    /// An id of this page, as the book has it.
    pub(super) fn id(&self, id: &str) -> String {
        id_in(&self.chapter, id)
    }

    /// The same, unless an earlier element has that id.
    pub(super) fn claim(&mut self, id: &str) -> Option<String> {
        Some(self.id(id)).filter(|id| self.ids.insert(id.clone()))
    }

    /// The file of the site to which a link leads.
    pub(super) fn target(&self, link: &str) -> Option<String> {
        let path = file_at(link, &self.file, self.site.base)?;
        let forms = [format!("{path}index.html"), format!("{path}/index.html"), path.clone()];
        let is_folder = path.is_empty() || path.ends_with('/');
        let mut forms = forms.into_iter().skip(usize::from(!is_folder));
        forms.find(|file| self.site.files.contains_key(file))
    }

    /// `#id` for a place in the book, or else a whole address. None if there is neither.
    pub(super) fn link(&self, link: &str) -> Option<String> {
        let link = link.trim();
        if let Some(chapter) = self.target(link).and_then(|file| self.site.chapters.get(&file)) {
            return Some(match link.split_once('#') {
                Some((_, id)) => format!("#{}", id_in(chapter, &paths::decode(id))),
                None => format!("#{chapter}"),
            });
        }
        let here = Url::parse(&self.site.base.absolute(&self.file)).ok();
        let link = if link.starts_with("//") { format!("https:{link}") } else { link.into() };
        let url = Url::options().base_url(here.as_ref()).parse(&link).ok()?;
        ["http", "https", "mailto", "tel", "ftp"].contains(&url.scheme()).then(|| strict(&url))
    }

    /// Adds an image, and gives its path in the book.
    pub(super) fn add_image(&mut self, media_type: &'static str, bytes: Arc<[u8]>) -> String {
        let ending = media_type.trim_start_matches("image/").trim_end_matches("+xml");
        let path = format!("images/{:016x}.{ending}", cache::key(&bytes) as u64);
        self.images.insert(path.clone(), Image { media_type, bytes });
        path
    }
}

/// Any text, as an XML name. Different ids stay different.
fn id_in(chapter: &str, id: &str) -> String {
    let safe = |c: char| match c.is_ascii_alphanumeric() || c == '-' {
        true => c.to_string(),
        false => format!("_{:x}_", u32::from(c)),
    };
    format!("{chapter}-{}", id.chars().map(safe).collect::<String>())
}

/// The chapter that an id was made for.
pub(super) fn chapter_of(id: &str) -> &str {
    id.split('-').next().unwrap_or(id)
}

/// An address as RFC 3986 has it.
fn strict(url: &Url) -> String {
    let encode = |part: &str| {
        let mut pieces = part.split('%');
        let mut whole = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            let is_escape =
                piece.get(..2).is_some_and(|hex| hex.bytes().all(|b| b.is_ascii_hexdigit()));
            whole.extend([if is_escape { "%" } else { "%25" }, piece]);
        }
        utf8_percent_encode(&whole, UNWISE_IN_PATH).to_string()
    };
    let start = utf8_percent_encode(&url[..url::Position::BeforePath], UNWISE);
    let middle = encode(&url[url::Position::BeforePath..url::Position::AfterQuery]);
    let anchor = url.fragment().map(|anchor| format!("#{}", encode(anchor)));
    format!("{start}{middle}{}", anchor.unwrap_or_default())
}
