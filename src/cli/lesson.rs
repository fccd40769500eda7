//! `pencilmark hunt --lesson`: whole puzzles for a lesson of a site's course.

use std::path::Path;

use serde::Serialize;

use super::error::UsageError;
use super::terminal::{self, counted};
use super::{Failure, sources};
use crate::catalogue::{Family, Technique};
use crate::site;
use crate::study::lesson::{Lesson, Puzzle};

#[derive(Serialize)]
struct PuzzleJson<'a> {
    technique: Technique,
    puzzle: String,
    uses: usize,
    path: &'a [Technique],
}

/// The technique's lesson, after those that the site's main track puts before it.
pub(super) fn in_course(root: &Path, technique: Technique) -> Result<Lesson, Failure> {
    let main = site::main_techniques(root).map_err(|faults| {
        sources::report(&faults);
        Failure::Reported
    })?;
    let rank = main.iter().position(|&one| one == technique);
    let rank = rank.ok_or(Failure::Usage(UsageError::NotInCourse(technique)))?;
    Ok(Lesson::new(&main[..rank], technique))
}

/// A line for `[puzzles]`, under a comment that says how hard it is.
pub(super) fn describe(technique: Technique, puzzle: &Puzzle, json: bool) -> String {
    let Puzzle { position, path, uses, .. } = puzzle;
    if json {
        let (puzzle, uses) = (position.line(), *uses);
        return terminal::json(&PuzzleJson { technique, puzzle, uses, path });
    }
    let is_other = |&&used: &&Technique| used != technique && used.family() != Family::Singles;
    format!(
        "# {}, {}, and {} beyond singles.\n{} = \"{}\"",
        counted(position.open().len(), "empty cell"),
        counted(*uses, "use"),
        counted(path.iter().filter(is_other).count(), "other step"),
        technique.id(),
        position.line(),
    )
}
