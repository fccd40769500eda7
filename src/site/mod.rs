//! The generator: a site's sources in, its files out, all in memory.

mod diagnostic;
pub(crate) mod init;
pub(crate) mod output;
pub(crate) mod serve;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use diagnostic::{Diagnostic, Severity};

/// The folder, in a site's root, that holds the build cache.
pub(crate) const CACHE_DIR: &str = ".pencilmark-cache";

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
}

impl Builder {
    pub(crate) fn new(root: impl Into<PathBuf>, options: Options) -> Self {
        Self {
            root: root.into(),
            options,
        }
    }

    /// Reads the sources as they are now. A failure holds every error and warning.
    pub(crate) fn build(&mut self) -> Result<Built, Vec<Diagnostic>> {
        let _ = &self.options;
        Err(vec![Diagnostic::error(
            self.root.display().to_string(),
            "pages cannot be built yet",
        )])
    }
}
