//! What the browser is shown: the last good build, and any errors since.

use std::sync::Arc;
use std::time::SystemTime;

use crate::site::base::Diagnostic;
use crate::site::builder::Built;

#[derive(Clone)]
pub(super) struct Shown {
    /// Changes whenever a page would, and differs from one run of the server to the next.
    pub(super) version: u128,
    /// The last build that succeeded.
    pub(super) site: Option<Arc<Built>>,
    /// Why the builds since then have failed.
    pub(super) errors: Vec<Diagnostic>,
}

impl Shown {
    pub(super) fn nothing() -> Self {
        let version = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        Self { version, site: None, errors: Vec::new() }
    }

    /// What to show after a build, unless that is the same as now.
    pub(super) fn after(&self, build: Result<Built, Vec<Diagnostic>>) -> Option<Self> {
        let (site, errors) = match build {
            Ok(built) => (Some(Arc::new(built)), Vec::new()),
            Err(errors) => (self.site.clone(), errors),
        };
        let same_site = match (&site, &self.site) {
            (Some(new), Some(old)) => new.files == old.files && new.warnings == old.warnings,
            (new, old) => new.is_none() && old.is_none(),
        };
        (!same_site || errors != self.errors).then_some(Self {
            version: self.version + 1,
            site,
            errors,
        })
    }

    pub(super) fn base_path(&self) -> &str {
        self.site.as_ref().map_or("/", |site| &site.base_path)
    }
}
