//! What a command asks of a build.

use super::cache::Caching;

/// How to build, beyond what `site.toml` says.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// Replaces the site's own `base_url`.
    pub(crate) base_url: Option<String>,
    /// Replaces only its scheme and host, keeping a sub-path: `http://127.0.0.1:1111`.
    pub(crate) origin: Option<String>,
    /// Includes the pages marked `draft = true`.
    pub(crate) drafts: bool,
    /// Leaves out what lets a browser keep the site, so that no page is ever stale.
    pub(crate) online_only: bool,
    pub(crate) caching: Caching,
    /// Leaves out the social cards, which are slow to draw and prove nothing.
    pub(crate) skip_cards: bool,
}
