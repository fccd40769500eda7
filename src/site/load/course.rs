//! `content/course.toml`: the stages and side tracks, and each lesson's puzzle.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use toml::Spanned;

use super::data;
use super::kind::{CATALOGUE, COURSE, name_in_catalogue};
use super::left_out::LeftOut;
use super::page::Page;
use crate::catalogue::Technique;
use crate::site::base::{Diagnostic, Fault, Source, limits, suggest, url};

pub(crate) const FILE: &str = "course.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseFile {
    #[serde(default)]
    stage: Vec<StageTable>,
    #[serde(default)]
    track: Vec<StageTable>,
    /// By lesson.
    #[serde(default)]
    puzzles: BTreeMap<String, Spanned<String>>,
}

/// A `[[stage]]` or a `[[track]]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageTable {
    id: Spanned<String>,
    title: Spanned<String>,
    summary: Option<String>,
    lessons: Spanned<Vec<Spanned<String>>>,
}

#[derive(Default)]
pub(crate) struct Course {
    pub(crate) source: Source,
    /// The main track's stages, then the side tracks. Each has a lesson.
    pub(crate) stages: Vec<Stage>,
    /// The lessons that are left out of the site, by id.
    skipped: BTreeSet<String>,
    /// How many of the main track's techniques come before the first that is left out.
    pub(super) first_gap: Option<usize>,
}

/// A stage of the main track, or a side track.
pub(crate) struct Stage {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) summary: Option<String>,
    pub(crate) is_main: bool,
    pub(crate) lessons: Vec<Lesson>,
}

pub(crate) struct Lesson {
    /// `x-wing` for a page in the catalogue, and `/how-to-solve/` for any other.
    pub(crate) id: String,
    /// Its page's path.
    pub(crate) path: String,
    pub(crate) technique: Option<Technique>,
    /// Where it is named in the source.
    pub(crate) offset: usize,
    /// As it is written, until it is proved; then as 81 characters.
    pub(crate) puzzle: Option<Spanned<String>>,
}

/// Where a lesson stands in the course.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    /// Counts all the lessons, from 0.
    pub(crate) rank: usize,
    pub(crate) stage: &'a Stage,
    pub(crate) lesson: &'a Lesson,
}

type Pages = BTreeMap<String, Page>;

impl Course {
    /// A course with a fault keeps what it can, so that the rest of the site is checked.
    pub(crate) fn read(
        bytes: &[u8],
        pages: &Pages,
        left_out: &mut LeftOut,
        faults: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut course = Self::default();
        // Counted apart from the site's other faults.
        let mut found = Vec::new();
        if let Err(fault) = course.fill(bytes, pages, left_out, &mut found) {
            found.push(fault);
        }
        faults.extend(found);
        course
    }

    fn fill(
        &mut self,
        bytes: &[u8],
        pages: &Pages,
        left_out: &mut LeftOut,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        self.source = Source::decode(&format!("content/{FILE}"), bytes)?;
        let file: CourseFile = data::toml(&self.source, 0..self.source.text.len())?;
        if file.stage.is_empty() {
            return Err((self.source.error(0, "the course has no stage"))
                .help("add a `[[stage]]` with an `id`, a `title` and `lessons`"));
        }
        let stages = file.stage.into_iter().map(|table| (table, true));
        for (table, is_main) in stages.chain(file.track.into_iter().map(|table| (table, false))) {
            if faults.len() < limits::FAULTS {
                self.add_stage(table, is_main, pages, left_out, faults);
            }
        }
        for (id, puzzle) in file.puzzles {
            let offset = puzzle.span().start;
            if faults.len() < limits::FAULTS
                && !self.skipped.contains(&id)
                && let Err(fault) = self.add_puzzle(&id, puzzle)
            {
                faults.push(self.source.place(offset, fault));
            }
        }
        Ok(())
    }

    fn add_stage(
        &mut self,
        table: StageTable,
        is_main: bool,
        pages: &Pages,
        left_out: &mut LeftOut,
        faults: &mut Vec<Diagnostic>,
    ) {
        let StageTable { id, title, summary, lessons } = table;
        let mut fail = |offset, fault| faults.push(self.source.place(offset, fault));
        if let Err(fault) = self.check_id(id.get_ref()) {
            fail(id.span().start, fault);
        }
        if title.get_ref().trim().is_empty() {
            fail(title.span().start, Fault::new("the title is empty", "give one"));
        }
        if lessons.get_ref().is_empty() {
            let message = format!("`{}` has no lessons", id.get_ref());
            fail(lessons.span().start, Fault::new(message, "list some, or remove its table"));
        }
        let (id, title) = (id.into_inner(), title.into_inner());
        let mut stage = Stage { id, title, summary, is_main, lessons: Vec::new() };
        for name in lessons.get_ref() {
            let path = path_of(name.get_ref());
            if left_out.has(&path) {
                self.skip(id_of(&path), &stage);
                continue;
            }
            match Lesson::named(name, pages).and_then(|lesson| self.only_once(lesson, &stage)) {
                Ok(lesson) => stage.lessons.push(lesson),
                Err(fault) => faults.push(self.source.place(name.span().start, fault)),
            }
            if faults.len() >= limits::FAULTS {
                break;
            }
        }
        if stage.lessons.is_empty() {
            left_out.add_anchor(COURSE, stage.anchor());
        } else {
            self.stages.push(stage);
        }
    }

    fn skip(&mut self, id: String, unfinished: &Stage) {
        if self.first_gap.is_none() && Technique::with_id(&id).is_some() {
            let here = unfinished.lessons.iter().filter_map(|lesson| lesson.technique).count();
            self.first_gap = unfinished.is_main.then(|| self.main_techniques().len() + here);
        }
        self.skipped.insert(id);
    }

    /// An id is part of an address, and names a reader's saved progress.
    fn check_id(&self, id: &str) -> Result<(), Fault> {
        if id.is_empty() || url::slug(id) != id {
            let help = "use small letters, figures and hyphens, as in `first-steps`";
            return Err(Fault::new(format!("`{id}` cannot be an id"), help));
        }
        if self.stages.iter().any(|stage| stage.id == id) {
            let help = "give each stage and side track an id of its own";
            return Err(Fault::new(format!("the id `{id}` is used twice"), help));
        }
        Ok(())
    }

    fn only_once(&self, lesson: Lesson, unfinished: &Stage) -> Result<Lesson, Fault> {
        let has_it = |stage: &&Stage| stage.lessons.iter().any(|other| other.path == lesson.path);
        match self.stages.iter().chain([unfinished]).find(has_it) {
            Some(stage) => Err(Fault::new(
                format!("`{}` is in the course twice", lesson.id),
                format!("it is already in `{}`; keep one", stage.id),
            )),
            None => Ok(lesson),
        }
    }

    fn add_puzzle(&mut self, id: &str, puzzle: Spanned<String>) -> Result<(), Fault> {
        let main = self.stages.iter_mut().filter(|stage| stage.is_main);
        let mut lessons: Vec<&mut Lesson> = main.flat_map(|stage| &mut stage.lessons).collect();
        if lessons.iter().any(|lesson| lesson.id == id && lesson.technique.is_none()) {
            let message = format!("the solver does not know `{id}`, so cannot prove its puzzle");
            return Err(Fault::new(message, "remove this line, and set an exercise on its page"));
        }
        lessons.retain(|lesson| lesson.technique.is_some());
        if let Some(lesson) = lessons.iter_mut().find(|lesson| lesson.id == id) {
            lesson.puzzle = Some(puzzle);
            return Ok(());
        }
        let is_misspelt = Technique::with_id(id).is_none();
        let near = suggest::did_you_mean(id, lessons.iter().map(|lesson| lesson.id.as_str()));
        let help = "only those have puzzles; put it in a `[[stage]]`, or remove this line";
        Err(Fault::new(
            format!("`{id}` is not a technique of the main track"),
            near.filter(|_| is_misspelt).as_deref().unwrap_or(help),
        ))
    }

    /// Every lesson, in order.
    pub(crate) fn places(&self) -> impl Iterator<Item = Place<'_>> {
        let lessons = (self.stages.iter())
            .flat_map(|stage| stage.lessons.iter().map(move |lesson| (stage, lesson)));
        lessons.enumerate().map(|(rank, (stage, lesson))| Place { rank, stage, lesson })
    }

    pub(crate) fn place_of(&self, path: &str) -> Option<Place<'_>> {
        self.places().find(|place| place.lesson.path == path)
    }

    /// The lessons that are read in turn with those of `stage`: the main track, or one side track.
    pub(crate) fn track_of(&self, stage: &Stage) -> impl Iterator<Item = &Lesson> {
        let shares_track = |other: &&Stage| other.id == stage.id || other.is_main && stage.is_main;
        self.stages.iter().filter(shares_track).flat_map(|stage| &stage.lessons)
    }

    /// The techniques that the main track teaches, in order.
    pub(crate) fn main_techniques(&self) -> Vec<Technique> {
        let main = self.places().filter(|place| place.stage.is_main);
        main.filter_map(|place| place.lesson.technique).collect()
    }
}

impl Stage {
    /// Its place on the course's page.
    pub(crate) fn anchor(&self) -> String {
        format!("pm-stage-{}", self.id)
    }
}

impl Lesson {
    /// The lesson on the page with this path, or with this name in the catalogue.
    fn named(written: &Spanned<String>, pages: &Pages) -> Result<Self, Fault> {
        let name = written.get_ref().trim();
        let path = path_of(name);
        let page = pages.get(&path).ok_or_else(|| no_such_lesson(name, pages))?;
        if !page.kind.can_be_in_course() {
            let message = format!("`{name}` is a tool or a list, and cannot be a lesson");
            return Err(Fault::new(message, "link to it from a lesson instead"));
        }
        let (technique, offset) = (page.technique(), written.span().start);
        Ok(Self { id: id_of(&path), path, technique, offset, puzzle: None })
    }
}

fn path_of(name: &str) -> String {
    match name.trim().strip_prefix('/') {
        Some(path) => format!("{}/", path.trim_end_matches('/')),
        None => format!("{CATALOGUE}{}/", name.trim()),
    }
}

fn id_of(path: &str) -> String {
    name_in_catalogue(path).map_or_else(|| format!("/{path}"), String::from)
}

fn no_such_lesson(name: &str, pages: &Pages) -> Fault {
    let Err(unknown) = Technique::from_id(name) else {
        let help = format!("write content/{CATALOGUE}{name}.md, and do not mark it as a draft");
        return Fault::new(format!("the lesson `{name}` has no page"), help);
    };
    let ids: Vec<String> = pages.keys().map(|path| id_of(path)).collect();
    let by_alias = unknown.nearest.map(|technique| format!("did you mean `{}`?", technique.id()));
    let help = by_alias.or_else(|| suggest::did_you_mean(name, ids.iter().map(String::as_str)));
    Fault::new(
        format!("the lesson `{name}` is not a technique or a page"),
        help.as_deref().unwrap_or("use a technique's id, or a page's path such as `/rules/`"),
    )
}
