//! Everything that a build reads.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::config::Config;
use super::content::Content;
use super::course::{self, Course};
use super::drafts::Drafts;
use super::drills::{self, Drills};
use super::files::{self, SOURCE_FOLDERS};
use super::glossary::Glossary;
use super::guide::BuiltIn;
use super::left_out::{BlockReader, LeftOut};
use super::locale::Locale;
use super::page::Page;
use super::theme::{self, Theme};
use super::{puzzles, survey};
use crate::catalogue::Technique;
use crate::messages::Messages;
use crate::site::base::{Cache, Diagnostic, Files, Key, Options, cache};
use crate::study::survey::Survey;

pub(crate) struct Sources {
    pub(crate) config: Config,
    pub(crate) theme: Arc<Theme>,
    pub(crate) glossary: Glossary,
    /// One for each order surveyed.
    pub(crate) surveys: Vec<Survey>,
    pub(crate) drills: Drills,
    pub(crate) course: Option<Course>,
    /// By path.
    pub(crate) pages: BTreeMap<String, Page>,
    /// The files that are published as they are.
    pub(crate) assets: Files,
    pub(crate) drafts: Drafts,
    pub(crate) left_out: LeftOut,
    pub(crate) built_in: BuiltIn,
    /// A hash of all that one page can learn about the rest of the site.
    pub(crate) key: Key,
}

impl Sources {
    /// `last_theme` saves parsing the templates again if nothing in them has changed.
    pub(crate) fn read(
        root: &Path,
        options: &Options,
        cache: &Cache,
        last_theme: Option<&Arc<Theme>>,
        blocks: &dyn BlockReader,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let config = Config::read(root, options, faults)?;
        let [mut content, templates, mut statics] =
            SOURCE_FOLDERS.map(|folder| files::read_folder(root, folder, faults));
        let locale = Locale::read(config.language(), &statics, &templates, faults);
        let theme = match last_theme.filter(|theme| theme.key == Theme::key(&templates, &locale)) {
            Some(theme) => theme.clone(),
            None => Arc::new(Theme::load(&templates, locale)?),
        };
        let messages = &theme.locale.messages;
        let (built_in, waiting) = add_guide(&config, &mut content, options.drafts);
        let mut content = Content::sort(content, options.drafts, messages, faults);
        content.drafts.note_links(&waiting);
        content.settle(&config, messages, &mut statics, blocks, faults);
        let mut glossary = Glossary::read(&content.terms, &built_in, messages, faults);
        glossary.leave_out(&mut content.left_out, blocks);
        let survey = content.assets.remove(survey::FILE);
        let surveys = survey.as_deref().map(survey::read).transpose();
        let surveys =
            surveys.map_err(|fault| faults.push(fault)).ok().flatten().unwrap_or_default();
        let drills = drills::take(&mut content.assets, &content.left_out, cache, faults);
        let course_file = content.assets.remove(course::FILE);
        let mut course = course_file
            .as_deref()
            .map(|bytes| Course::read(bytes, &content.pages, &mut content.left_out, faults));
        if let Some(course) = &mut course {
            puzzles::prove_all(course, cache, faults);
        }
        let Content { pages, terms, assets: mut beside_pages, drafts, left_out } = content;
        let mut assets = theme::static_files(statics);
        assets.append(&mut beside_pages);

        let fronts: Vec<_> =
            pages.values().map(|page| (&page.path, &page.source.file, &page.front)).collect();
        // A page can learn an asset's name, but not its contents.
        let names: Vec<_> = assets.keys().collect();
        let key = cache::key(&(
            config.key,
            theme.key,
            terms,
            survey,
            course_file,
            fronts,
            names,
            &drills,
            (&left_out, &built_in),
        ));
        Ok(Self {
            config,
            theme,
            glossary,
            surveys,
            drills,
            course,
            pages,
            assets,
            drafts,
            left_out,
            built_in,
            key,
        })
    }
}

fn add_guide(config: &Config, content: &mut Files, with_drafts: bool) -> (BuiltIn, Vec<Page>) {
    match config.extends_guide() {
        true => BuiltIn::lay_under(content, with_drafts),
        false => (BuiltIn::default(), Vec::new()),
    }
}

/// The techniques of a site's main track, in order. Its puzzles are not proved, and its drafts count.
pub(crate) fn main_techniques(
    root: &Path,
    blocks: &dyn BlockReader,
) -> Result<Vec<Technique>, Vec<Diagnostic>> {
    // Faults in the settings and the pages are for a build to report.
    let ignored = &mut Vec::new();
    let config = Config::read(root, &Options::default(), ignored).map_err(|fault| [fault])?;
    let mut content = files::read_folder(root, "content", ignored);
    add_guide(&config, &mut content, true);
    let messages = Messages::english();
    let mut content = Content::sort(content, true, messages, ignored);
    content.settle(&config, messages, &mut Files::new(), blocks, ignored);
    let bytes = content.assets.get(course::FILE).ok_or_else(|| {
        [Diagnostic::error(format!("content/{}", course::FILE), "the site has no course")
            .help("write the course first, or name the site's folder with --root")]
    })?;
    let mut faults = Vec::new();
    let course = Course::read(bytes, &content.pages, &mut content.left_out, &mut faults);
    if faults.is_empty() { Ok(course.main_techniques()) } else { Err(faults) }
}
