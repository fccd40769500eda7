//! `site.toml`.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::editions::{Edition, Translations};
use super::extra::Extra;
use super::{data, files, guide};
use crate::se;
use crate::site::base::url::{self, BaseUrl};
use crate::site::base::{Diagnostic, Files, Key, Options, Source, cache, suggest};
use crate::solve::Order;

const FILE: &str = "site.toml";
/// The one value of `extends`.
const GUIDE: &str = "guide";

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    /// The title as it is written. Only a site that extends the guide may have none.
    #[serde(rename = "title")]
    own_title: Option<String>,
    #[serde(skip)]
    pub(crate) title: String,
    base_url: Option<String>,
    pub(crate) description: Option<String>,
    language: Option<String>,
    pub(crate) navigation: Option<Vec<NavigationLink>>,
    pub(crate) footer: Option<Spanned<String>>,
    order: Option<Spanned<String>>,
    uniqueness: Option<bool>,
    offline: Option<bool>,
    #[serde(default, alias = "math")]
    pub(crate) maths: bool,
    logo: Option<Spanned<String>>,
    pub(crate) author: Option<String>,
    translations: Option<Translations>,
    extends: Option<Spanned<String>>,
    #[serde(default)]
    pub(super) exclude: Vec<Spanned<String>>,
    #[serde(default)]
    pub(crate) extra: Extra,
}

impl Settings {
    fn read(source: &Source) -> Result<Self, Diagnostic> {
        let mut settings: Self = data::toml(source, 0..source.text.len())?;
        match &settings.extends {
            Some(name) if name.get_ref() == GUIDE => settings.inherit()?,
            Some(name) => {
                let message = format!("a site cannot extend `{}`", name.get_ref());
                let help = format!("write `extends = \"{GUIDE}\"`: only the guide is built in");
                return Err(source.error(name.span().start, message).help(help));
            }
            None => {}
        }
        let missing = || source.error(0, "the key `title` is missing").help("add `title`");
        settings.title = settings.own_title.take().ok_or_else(missing)?;
        Ok(settings)
    }

    /// Takes from the guide what describes its pages. Its address, author and logo are its own.
    fn inherit(&mut self) -> Result<(), Diagnostic> {
        let bytes = guide::files().get(FILE).map_or(&[][..], |bytes| bytes);
        let source = Source::decode(FILE, bytes)?;
        let guide: Self = data::toml(&source, 0..source.text.len())?;
        // A fault in the guide's footer is shown at `extends`.
        let place = self.extends.as_ref().map_or(0..0, Spanned::span);
        let footer = guide.footer.map(|text| Spanned::new(place, text.into_inner()));
        self.own_title = self.own_title.take().or(guide.own_title);
        self.description = self.description.take().or(guide.description);
        self.language = self.language.take().or(guide.language);
        self.navigation = self.navigation.take().or(guide.navigation);
        self.footer = self.footer.take().or(footer);
        Ok(())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NavigationLink {
    pub(crate) title: String,
    pub(crate) url: String,
}

pub(crate) struct Config {
    pub(crate) source: Source,
    pub(crate) settings: Settings,
    pub(crate) base: BaseUrl,
    pub(crate) editions: Vec<Edition>,
    pub(crate) order: Order,
    /// The text of the order's file, if the site has its own.
    pub(crate) order_table: Option<String>,
    /// Whether readers' browsers keep the site.
    pub(crate) offline: bool,
    /// A hash of the order.
    pub(crate) order_key: Key,
    /// A hash of all the settings.
    pub(crate) key: Key,
}

impl Config {
    /// A faulty setting is replaced by its default, so that the pages are still checked.
    pub(crate) fn read(
        root: &Path,
        options: &Options,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let bytes = files::read(root, FILE).map_err(|fault| {
            fault.help("run this in a site's folder, name one with --root, or start one with `pencilmark init DIR`")
        })?;
        let source = Source::decode(FILE, &bytes)?;
        let settings = match Settings::read(&source) {
            Ok(settings) => settings,
            // Without the guide, every link to it would be reported as well.
            Err(fault) if data::key_offset(&source.text, "extends").is_some() => return Err(fault),
            Err(fault) => {
                faults.push(fault);
                Settings::default()
            }
        };
        let written = options.base_url.as_deref().or(settings.base_url.as_deref()).unwrap_or("/");
        let mut base = BaseUrl::parse(written).unwrap_or_else(|| {
            let message = format!("`{written}` cannot be the base URL");
            let fault = match options.base_url {
                Some(_) => Diagnostic::error("--base-url", message),
                None => source.error_near("base_url", message),
            };
            faults.push(
                fault.help("write it as `https://example.org/` or `https://example.org/guide/`"),
            );
            BaseUrl { origin: String::new(), path: "/".into() }
        });
        let language = settings.language.as_deref().unwrap_or("en");
        let editions = (settings.translations.as_ref())
            .map_or_else(Vec::new, |all| all.editions(&source, &base, language, faults));
        if let Some(origin) = &options.origin {
            base.origin = origin.trim_end_matches('/').into();
        }
        let order = settings.order.as_ref().map(|name| order(root, &source, name));
        let order = order.and_then(|order| order.map_err(|fault| faults.push(fault)).ok());
        let (mut order, order_table) = order.unwrap_or_else(|| (Order::guide(), None));
        if settings.uniqueness == Some(false) {
            order = order.without_uniqueness();
        }
        let order_key = cache::key(&format!("{order:?}"));
        let offline = settings.offline != Some(false) && !options.online_only;
        let key = cache::key(&(&source.text, &base, offline, order_key));
        Ok(Self { source, settings, base, editions, order, order_table, offline, order_key, key })
    }

    pub(super) fn extends_guide(&self) -> bool {
        self.settings.extends.is_some()
    }

    /// The logo's URL. It is one of the site's `assets`, or a picture on another site.
    pub(crate) fn logo(&self, assets: &Files) -> Result<Option<String>, Diagnostic> {
        let Some(logo) = &self.settings.logo else { return Ok(None) };
        let written = logo.get_ref().trim().replace('\\', "/");
        if written.starts_with("https://") || written.starts_with("http://") {
            return Ok(Some(written));
        }
        let path = url::resolve("/", "", &written).unwrap_or_default();
        let in_folder = ["static/", "content/"].iter().find_map(|folder| path.strip_prefix(folder));
        let found = [&*path].into_iter().chain(in_folder).find(|path| assets.contains_key(*path));
        found.map(|path| Some(self.base.url(path))).ok_or_else(|| {
            let near = suggest::did_you_mean(&path, assets.keys().map(String::as_str));
            let help = "put the picture in static/, and give its name, such as `logo.svg`";
            (self
                .source
                .error(logo.span().start, format!("there is no file `{written}` for the logo")))
            .help(near.as_deref().unwrap_or(help))
        })
    }

    pub(crate) fn language(&self) -> &str {
        self.settings.language.as_deref().unwrap_or("en")
    }
}

/// Where the site's own order is, or would be if it existed.
pub(crate) fn order_file(root: &Path) -> Option<PathBuf> {
    let source = Source::decode(FILE, &files::read(root, FILE).ok()?).ok()?;
    let settings: Settings = data::toml(&source, 0..source.text.len()).ok()?;
    let name = settings.order?.into_inner();
    url::follow("", &url::encode(&name))
        .filter(|_| Order::named(&name).is_none())
        .map(|file| root.join(file))
}

/// The order, and its table unless it is built in.
fn order(
    root: &Path,
    config: &Source,
    written: &Spanned<String>,
) -> Result<(Order, Option<String>), Diagnostic> {
    let name = written.get_ref();
    if let Some(order) = Order::named(name) {
        return Ok((order, None));
    }
    let file = url::follow("", &url::encode(name))
        .filter(|file| root.join(file).is_file())
        .ok_or_else(|| {
            if name == se::NAME {
                let help = suggest::choices(name, Order::NAMES)
                    + "; a page quotes the rating as `{{rating.se}}`";
                return config.error(written.span().start, se::NOT_AN_ORDER).help(help);
            }
            (config.error(
                written.span().start,
                format!("`{name}` is neither an order nor a file in the site"),
            ))
            .help(suggest::choices(name, Order::NAMES))
        })?;
    let source = Source::decode(&file, &files::read(root, &file)?)?;
    Order::parse(name, &source.text)
        .map(|order| (order, Some(source.text.to_string())))
        .map_err(|error| source.error(source.line_start(error.line), error.cause.to_string()))
}
