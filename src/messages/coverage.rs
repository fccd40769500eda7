//! How a translation falls short of the English.

use std::collections::BTreeSet;

use super::Messages;
use super::files::{self, ENGLISH_FOLDER};
use super::values::BUILT_IN_FORMS;

impl Messages {
    /// The ids that the language lacks, under the name of the English file that has them. An
    /// attribute is written `id.attribute`.
    pub(crate) fn missing(&self) -> Vec<(String, Vec<String>)> {
        let Some(english) = &self.fallback else { return Vec::new() };
        // An attribute that only serves English grammar, such as `digit.a`, need not be translated.
        let variables = Self::built_in_ids().flat_map(|id| english.all_variables_of(id));
        let forms: BTreeSet<_> =
            variables.flat_map(|name| name.split('-').skip(1)).filter(|&f| f != "id").collect();
        let lacking = |id: &str| -> Vec<String> {
            if !self.has_own(id) {
                let is_optional = id.starts_with("technique-aliases-");
                return if is_optional { Vec::new() } else { vec![id.into()] };
            }
            let attributes = english.attributes(id).into_iter();
            attributes
                .filter(|name| !forms.contains(name) && self.pattern(id, Some(name)).is_none())
                .map(|name| format!("{id}.{name}"))
                .collect()
        };
        let names = ENGLISH_FOLDER.files().map(|file| file.path().display().to_string());
        let ids = files::english().iter().map(|file| files::ids(file).flat_map(lacking).collect());
        names.zip(ids).filter(|(_, ids): &(_, Vec<_>)| !ids.is_empty()).collect()
    }

    /// The arguments that the English message prints, and its translation does not use.
    pub(crate) fn arguments_left_out(&self, id: &str) -> BTreeSet<&str> {
        let Some(english) = &self.fallback else { return BTreeSet::new() };
        let used: Vec<_> = self.variables_of(id).into_iter().map(argument_of).collect();
        let printed = english.search(english.pattern(id, None)).printed.into_iter();
        printed.map(argument_of).filter(|argument| !used.contains(argument)).collect()
    }

    /// Every form that a translation may ask for.
    pub(crate) fn forms(&self) -> BTreeSet<&str> {
        let ids = || self.files.iter().flat_map(|file| files::ids(file));
        let attributes = ids().flat_map(|id| self.attributes(id));
        let named = (ids().chain(Self::built_in_ids()))
            .filter_map(|id| id.strip_prefix("form-").or(id.strip_prefix("list-")));
        attributes.chain(named).chain(BUILT_IN_FORMS).collect()
    }

    /// The language's own files, each over those before it.
    pub(crate) fn files(&self) -> &[files::File] {
        &self.files
    }

    pub(crate) fn is_translation(&self) -> bool {
        self.fallback.is_some()
    }
}

/// `cells` for `cells-count-word`.
pub(crate) fn argument_of(variable: &str) -> &str {
    variable.split_once('-').map_or(variable, |(argument, _)| argument)
}
