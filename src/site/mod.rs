//! The generator: a site's sources in, its files out, all in memory.

mod audit;
mod block;
mod board;
mod cache;
mod card;
mod config;
mod content;
mod data;
mod diagnostic;
mod drills;
mod entries;
mod figure;
mod glossary;
mod highlight;
mod html;
mod indexes;
pub(crate) mod init;
mod limits;
mod map;
mod markdown;
mod outline;
pub(crate) mod output;
mod page;
mod prose;
mod render;
pub(crate) mod serve;
mod source;
mod survey;
mod terms;
mod theme;
mod url;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use self::cache::Cache;
use self::config::Config;
use self::content::Content;
use self::glossary::Glossary;
use self::outline::Outline;
use self::prose::Writer;
use self::source::Files;
use self::theme::Templates;

pub(crate) use diagnostic::Diagnostic;

/// The folder, in a site's root, that holds the build cache.
pub(crate) const CACHE_DIR: &str = ".pencilmark-cache";

/// Whether a `sudoku` block's keys and position can be read. Nothing is searched for.
#[cfg(any(fuzzing, test))]
pub(crate) fn parse_block(info: &str, body: &str) -> bool {
    block::Block::parse(info, body).is_ok_and(|block| figure::is_readable(&block))
}

/// How to build, beyond what `site.toml` says.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// Replaces the site's own `base_url`.
    pub(crate) base_url: Option<String>,
    /// Replaces only its scheme and host, keeping a sub-path: `http://127.0.0.1:1111`.
    pub(crate) origin: Option<String>,
    /// Includes the pages marked `draft = true`.
    pub(crate) drafts: bool,
    /// Saves the cache under [`CACHE_DIR`].
    pub(crate) write_cache: bool,
    /// Ignores a saved cache.
    pub(crate) cold: bool,
    /// Keeps finished work in memory, for the same builder's next build.
    pub(crate) rebuilds: bool,
    /// Leaves out the social cards, which are slow to draw and prove nothing.
    pub(crate) skip_cards: bool,
}

/// A whole site, proved and ready to write or serve.
#[derive(Clone, Debug, Default)]
pub(crate) struct Built {
    /// By path from the output's root: `techniques/x-wing/index.html`.
    pub(crate) files: BTreeMap<String, Arc<[u8]>>,
    pub(crate) warnings: Vec<Diagnostic>,
    /// The path of `base_url`, which starts and ends with `/`.
    pub(crate) base_path: String,
    pub(crate) pages: usize,
    /// How many examples were proved.
    pub(crate) examples: usize,
}

/// Builds one site, again and again. Each build redoes only what has changed.
pub(crate) struct Builder {
    root: PathBuf,
    options: Options,
    cache: Cache,
    templates: Option<Arc<Templates>>,
}

impl Builder {
    pub(crate) fn new(root: impl Into<PathBuf>, options: Options) -> Self {
        let root: PathBuf = root.into();
        let cache = Cache::new(root.join(CACHE_DIR), &options);
        Self { root, options, cache, templates: None }
    }

    /// Reads the sources as they are now. A failure holds every error and warning.
    pub(crate) fn build(&mut self) -> Result<Built, Vec<Diagnostic>> {
        let mut faults = Vec::new();
        let built = self.attempt(&mut faults).map_err(|fault| faults.push(fault));
        faults.sort();
        faults.dedup();
        match built {
            Ok(built) if !faults.iter().any(Diagnostic::is_error) => {
                Ok(Built { warnings: faults, ..built })
            }
            _ => Err(faults),
        }
    }

    /// Goes on past every fault but one that leaves nothing to build with.
    fn attempt(&mut self, faults: &mut Vec<Diagnostic>) -> Result<Built, Diagnostic> {
        let config = Config::read(&self.root, &self.options, faults)?;
        let [content, templates, statics] = ["content", "templates", "static"]
            .map(|folder| source::read_folder(&self.root, folder, faults));
        let templates = self.templates(&templates)?;
        let mut content =
            Content::sort(content, &config.settings.title, self.options.drafts, faults);
        let glossary = Glossary::read(&content.terms, faults);
        let survey = content.assets.remove(survey::FILE);
        let surveys = survey.as_deref().map(survey::read).transpose();
        let surveys = surveys.map_err(|fault| faults.push(fault)).ok().flatten();
        let drills = drills::take(&mut content.assets, &self.cache, faults);
        let mut assets = theme::static_files(statics);
        assets.append(&mut content.assets);

        let fronts: Vec<_> = content
            .pages
            .values()
            .map(|page| (&page.path, &page.source.file, &page.front))
            .collect();
        // Of an asset, a page can see only the name.
        let names: Vec<_> = assets.keys().collect();
        let key = cache::key(&(
            config.key,
            templates.key,
            &content.terms,
            survey,
            fronts,
            names,
            &drills,
        ));
        let mut site = Outline {
            config: &config,
            templates: &templates,
            cache: &self.cache,
            glossary: &glossary,
            surveys: surveys.as_deref().unwrap_or_default(),
            drills: &drills,
            pages: &content.pages,
            assets: &assets,
            variables: tera::Value::none(),
        };
        site.variables = site.site_variables(footer(&site, faults));
        let built = assemble(&site, &render::all(&site, key, !self.options.skip_cards), faults);
        self.cache.sweep();
        Ok(built)
    }

    fn templates(&mut self, own: &Files) -> Result<Arc<Templates>, Diagnostic> {
        let kept = self.templates.take().filter(|templates| templates.key == cache::key(own));
        let templates = kept.map_or_else(|| Templates::load(own).map(Arc::new), Ok)?;
        Ok(self.templates.insert(templates).clone())
    }
}

fn footer(site: &Outline<'_>, faults: &mut Vec<Diagnostic>) -> Option<String> {
    let text = site.config.settings.footer.as_ref()?;
    let mut writer = Writer::new(site, site.pages.get("")?);
    writer.turn_to(&site.config.source, text.span().start);
    let html = writer.line(text.get_ref());
    faults.append(&mut writer.notes.faults);
    Some(html)
}

/// Gathers every file, and checks the site as a whole.
fn assemble(
    site: &Outline<'_>,
    pages: &[render::Rendered<'_>],
    faults: &mut Vec<Diagnostic>,
) -> Built {
    let mut files = Files::new();
    files.insert("diagram.css".into(), crate::diagram::STYLESHEET.as_bytes().into());
    files.extend(indexes::files(site, pages).map(|(name, bytes)| (name, bytes.into())));
    for (_, made) in pages {
        files.extend(made.files.iter().cloned());
        faults.extend(made.value.notes.faults.iter().cloned());
    }
    faults.extend(audit::clashes(site.assets, &files));
    files.extend(site.assets.clone());
    faults.extend(audit::links(site, pages, &files));
    faults.extend(audit::reused_paragraphs(pages));
    faults.extend(audit::unused_terms(site, pages));
    Built {
        files,
        warnings: Vec::new(),
        base_path: site.base().path.clone(),
        pages: pages.len(),
        examples: pages.iter().map(|(_, made)| made.value.examples.len()).sum(),
    }
}
