//! Runs the stages of a build.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::base::{Cache, Caching, Diagnostic, Files, Options, english};
use super::index::Index;
use super::load::{Sources, Theme};
use super::markup::Blocks;
use super::paper::{self, Book, BookForm};
use super::{audit, load, render};
use crate::catalogue::Technique;

/// Is given a site and its files, once they are known to be sound.
type Finish<'a> = &'a mut dyn FnMut(&Index<'_>, &Files);

/// A whole site, proved and ready to write or serve.
#[derive(Clone, Debug, Default)]
pub(crate) struct Built {
    /// By path from the output's root: `techniques/x-wing/index.html`.
    pub(crate) files: Files,
    pub(crate) warnings: Vec<Diagnostic>,
    /// The path of `base_url`, which starts and ends with `/`.
    pub(crate) base_path: String,
    pub(crate) pages: usize,
    /// How many examples were proved.
    pub(crate) examples: usize,
    /// How many pages the settings leave out.
    pub(crate) left_out: usize,
    /// The files of those that are left out only for an example that assumes one solution.
    pub(crate) left_out_for_an_example: Vec<String>,
}

/// Builds one site, again and again. Each build redoes only what has changed.
pub(crate) struct Builder {
    root: PathBuf,
    options: Options,
    cache: Cache,
    /// The last build's theme, which is used again if its files have not changed.
    theme: Option<Arc<Theme>>,
}

impl Builder {
    pub(crate) fn new(root: impl Into<PathBuf>, options: Options) -> Self {
        let root: PathBuf = root.into();
        let cache = Cache::new(&root, options.caching);
        Self { root, options, cache, theme: None }
    }

    /// Reads the sources as they are now. A failure holds every error and warning.
    pub(crate) fn build(&mut self) -> Result<Built, Vec<Diagnostic>> {
        self.build_then(&mut |_, _| {})
    }

    /// Builds the site, and binds it as a book.
    pub(crate) fn book(&mut self, form: BookForm) -> Result<Book, Vec<Diagnostic>> {
        let mut book = Book::default();
        self.build_then(&mut |site, files| book = paper::bind(site, files, form))?;
        Ok(book)
    }

    fn build_then(&mut self, finish: Finish<'_>) -> Result<Built, Vec<Diagnostic>> {
        let mut faults = Vec::new();
        let built = self.run_stages(finish, &mut faults).map_err(|fault| faults.push(fault));
        faults.sort();
        faults.dedup();
        match built {
            Ok(built) if !faults.iter().any(Diagnostic::is_error) => {
                Ok(Built { warnings: faults, ..built })
            }
            _ => Err(faults),
        }
    }

    /// Collects faults and carries on. It stops only for one that leaves nothing to build with.
    fn run_stages(
        &mut self,
        finish: Finish<'_>,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<Built, Diagnostic> {
        let Self { root, options, cache, theme, .. } = &*self;
        let sources = Sources::read(root, options, cache, theme.as_ref(), &Blocks(cache), faults)?;
        self.theme = Some(sources.theme.clone());
        let mut site = Index::new(&sources, &self.cache);
        site.variables = render::site_variables(&site, faults);
        let pages = render::pages(&site, !self.options.skip_cards);
        let mut files = render::files(&site, &pages, faults);
        mark_english(&site, &mut files);
        faults.extend(audit::clashes(site.assets, &files));
        files.extend(render::published_assets(&site, &pages, &sources.drafts.links));
        render::add_offline_files(&site, &mut files, faults);
        render::add_redirects(&site, &mut files, faults);
        let other_audits = || {
            faults.extend(audit::course(&site));
            faults.extend(audit::reused_paragraphs(&pages));
            faults.extend(audit::claims_in_names(&site));
            faults.extend(audit::unused_terms(&site, &pages));
        };
        let (dead_links, ()) = rayon::join(|| audit::links(&site, &pages, &files), other_audits);
        faults.extend(dead_links);
        if !faults.iter().any(Diagnostic::is_error) {
            finish(&site, &files);
        }
        faults.extend(sources.theme.locale.take_faults());
        faults.iter_mut().for_each(|fault| sources.built_in.explain(fault));
        self.cache.sweep();
        Ok(Built {
            files,
            warnings: Vec::new(),
            base_path: site.base().path.clone(),
            pages: pages.len(),
            examples: pages.iter().map(|(_, made)| made.value.examples.len()).sum(),
            left_out: sources.left_out.count(),
            left_out_for_an_example: sources.left_out.for_an_example.clone(),
        })
    }
}

/// The techniques of a site's main track, in order, without building it.
pub(crate) fn main_techniques(root: &Path) -> Result<Vec<Technique>, Vec<Diagnostic>> {
    load::main_techniques(root, &Blocks(&Cache::new(root, Caching::Off)))
}

/// Marks the English that stands in for whatever the site's language lacks.
fn mark_english(site: &Index<'_>, files: &mut Files) {
    for (path, bytes) in files.iter_mut().filter(|_| site.messages.is_translation()) {
        if let Some(marked) = english::mark_file(path, bytes) {
            *bytes = marked.into_bytes().into();
        }
    }
}
