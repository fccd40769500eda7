//! The built-in guide, which `extends = "guide"` lays under a site's own files.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::{LazyLock, OnceLock};

use super::page::{self, Page};
use crate::site::base::{Diagnostic, Files};

/// Gives the guide's source files, by their paths from its root.
type Guide = fn() -> Vec<(PathBuf, &'static [u8])>;

/// Under `content/`, so that it is published with every copy of the guide.
pub(crate) const LICENCE: &str = "LICENSE-guide.txt";

static GUIDE: OnceLock<Guide> = OnceLock::new();

/// The guide is in the executable and not in the library, so the command line hands it over.
pub(crate) fn provide_guide(guide: Guide) {
    GUIDE.get_or_init(|| guide);
}

/// By path from the guide's root.
pub(crate) fn files() -> &'static Files {
    static FILES: LazyLock<Files> = LazyLock::new(|| {
        let files = GUIDE.get().into_iter().flat_map(|guide| guide());
        files
            .map(|(path, bytes)| (path.to_string_lossy().replace('\\', "/"), bytes.into()))
            .collect()
    });
    &FILES
}

/// The files of a site that are the guide's, by path from the site's root.
#[derive(Default, Hash)]
pub(crate) struct BuiltIn(BTreeSet<&'static str>);

impl BuiltIn {
    /// Adds the guide's files to a site's `content`, except where it has its own. A page of the
    /// site's replaces the one at the same address, however their files are named; but while it is
    /// an unpublished draft, the guide's stays. Such drafts are returned.
    pub(super) fn lay_under(content: &mut Files, with_drafts: bool) -> (Self, Vec<Page>) {
        let address = |name: &str| match page::is_markdown(name) {
            true => page::path_of(name).to_lowercase(),
            false => name.to_lowercase(),
        };
        let own: HashMap<String, String> =
            content.keys().map(|name| (address(name), name.clone())).collect();
        let (mut built_in, mut drafts) = (BTreeSet::new(), Vec::new());
        for (file, bytes) in files() {
            let Some(name) = file.strip_prefix("content/") else { continue };
            if let Some(own) = own.get(&address(name)) {
                let may_be_draft = !with_drafts && page::is_markdown(own);
                let page = may_be_draft.then(|| Page::read(own, &content[own]).0);
                let draft = page.filter(|page| page.front.draft);
                if draft.is_none() && name != LICENCE {
                    continue;
                }
                drafts.extend(draft);
                content.remove(own);
            }
            content.insert(name.into(), bytes.clone());
            built_in.insert(file.as_str());
        }
        (Self(built_in), drafts)
    }

    pub(crate) fn has(&self, file: &str) -> bool {
        self.0.contains(file)
    }

    /// Makes a diagnostic in one of the guide's files say so, since the author has no such file.
    pub(crate) fn explain(&self, fault: &mut Diagnostic) {
        let Some(name) = fault.file.strip_prefix("content/").filter(|_| self.has(&fault.file))
        else {
            return;
        };
        let mut remedy = format!(
            "this file is built in, and something in your site does not fit it. Undo that, or save your own {}, which replaces it (`pencilmark init DIR --guide` gives a copy to start from)",
            fault.file
        );
        if page::is_markdown(name) && !page::path_of(name).is_empty() {
            remedy += &format!(", or add \"/{}\" to `exclude` in site.toml", page::path_of(name));
        }
        let help = fault.help.take().map(|help| format!("{help}\n")).unwrap_or_default();
        fault.help = Some((help + &remedy).into());
        fault.message = format!("in the built-in guide: {}", fault.message);
    }
}
