//! A technique that the solver does not know, as its page's front matter describes it.

use crate::catalogue::{Class, Family, Technique};
use crate::messages::Messages;
use crate::site::base::{Fault, suggest};

pub(crate) struct OwnTechnique {
    pub(crate) class: Class,
    pub(crate) family: OwnFamily,
}

#[derive(PartialEq)]
pub(crate) enum OwnFamily {
    Known(Family),
    /// One that the author has named.
    New(String),
}

impl OwnFamily {
    pub(crate) fn title(&self, messages: &Messages) -> String {
        match self {
            Self::Known(family) => messages.text(family.title()),
            Self::New(name) => name.clone(),
        }
    }
}

/// Whether two names are the same, whatever their capitals.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}

/// A level, in English or in the site's own words.
pub(super) fn class_named(messages: &Messages, name: Option<&str>) -> Result<Class, Fault> {
    let mut classes: Vec<Class> = Technique::all().map(Technique::class).collect();
    classes.sort_unstable();
    classes.dedup();
    let help = |name| suggest::choices(name, classes.iter().map(|class| class.level()));
    let name = name.ok_or_else(|| Fault::new("your own technique needs a `level`", help("")))?;
    let is_it = |class: &Class| {
        same_name(name, class.level()) || same_name(name, &messages.text(class.title()))
    };
    let found = classes.iter().copied().find(is_it);
    found.ok_or_else(|| Fault::new(format!("`{name}` is not a technique's level"), help(name)))
}

/// A family's id or name. Any other name starts a family, unless it looks like a slip.
pub(super) fn family_named(messages: &Messages, name: Option<&str>) -> Result<OwnFamily, Fault> {
    let mut families: Vec<Family> = Technique::all().map(Technique::family).collect();
    families.sort_by_key(|family| family.id());
    families.dedup();
    let help = |name| {
        let known = suggest::choices(name, families.iter().map(|family| family.id()));
        format!("{known} (or start a family of your own, with a name such as \"Club patterns\")")
    };
    let name = name.map(str::trim).filter(|name| !name.is_empty());
    let name = name.ok_or_else(|| Fault::new("your own technique needs a `family`", help("")))?;
    let names = |family: Family| {
        [
            family.id().into(),
            Messages::english().text(family.title()),
            messages.text(family.title()),
        ]
    };
    let is_it = |family: &Family| names(*family).iter().any(|known| same_name(name, known));
    if let Some(family) = families.iter().copied().find(is_it) {
        return Ok(OwnFamily::Known(family));
    }
    let is_near =
        |known: String| strsim::osa_distance(&name.to_lowercase(), &known.to_lowercase()) == 1;
    let is_like_an_id = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
    if is_like_an_id || families.iter().copied().flat_map(names).any(is_near) {
        return Err(Fault::new(format!("there is no family `{name}`"), help(name)));
    }
    Ok(OwnFamily::New(name.into()))
}
