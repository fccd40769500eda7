//! The puzzles that end a course's lessons, each proved to need its technique and nothing later.

use rayon::prelude::*;

use super::course::{Course, Lesson};
use crate::catalogue::Technique;
use crate::formats;
use crate::grid::Variant;
use crate::site::base::{Cache, Cached, Diagnostic, Fault, cache};
use crate::study::lesson::{self, Unsuitable};

/// Leaves in the course only the puzzles that are proved, each as 81 characters.
pub(super) fn prove_all(course: &mut Course, cache: &Cache, faults: &mut Vec<Diagnostic>) {
    let (techniques, first_gap) = (course.main_techniques(), course.first_gap);
    let main = course.stages.iter_mut().filter(|stage| stage.is_main);
    let lessons = main.flat_map(|stage| &mut stage.lessons);
    let lessons: Vec<&mut Lesson> = lessons.filter(|lesson| lesson.technique.is_some()).collect();
    let source = &course.source;
    let found = lessons.into_par_iter().with_max_len(1).enumerate().filter_map(|(rank, lesson)| {
        let (earlier, technique) = (&techniques[..rank], techniques[rank]);
        let Some(mut puzzle) = lesson.puzzle.take() else {
            let message = format!("the lesson `{}` has no puzzle", lesson.id);
            let warning = source.place(lesson.offset, Fault::new(message, how_to_find(technique)));
            return technique.holds_on(Variant::Classic).then(|| warning.into_warning());
        };
        let after_gap = first_gap.is_some_and(|gap| gap <= rank);
        let key = cache::key(&("lesson", earlier, technique, puzzle.get_ref(), after_gap));
        let make = || Cached::without_files(prove(puzzle.get_ref(), earlier, technique, after_gap));
        match cache.get(key, make).value.clone() {
            Ok(line) => *puzzle.get_mut() = line?,
            Err(fault) => return Some(source.place(puzzle.span().start, fault)),
        }
        lesson.puzzle = Some(puzzle);
        None
    });
    faults.par_extend(found);
}

fn how_to_find(technique: Technique) -> String {
    let id = technique.id();
    format!("`pencilmark hunt --technique {id} --lesson` prints lines to put under `[puzzles]`")
}

/// None if the lesson comes `after_gap`, and its puzzle cannot do without what is left out there.
fn prove(
    text: &str,
    earlier: &[Technique],
    technique: Technique,
    after_gap: bool,
) -> Result<Option<String>, Fault> {
    let message = |cause: &dyn std::fmt::Display| {
        format!("this puzzle does not suit `{}`: {cause}", technique.id())
    };
    let read = formats::read(text, Variant::Classic).map_err(|error| {
        Fault::new(message(&error), "write 81 characters, with a dot for each empty cell")
    })?;
    // The reader is given the digits alone, so marks must play no part in the proof.
    let position = read.position;
    let filled = position.geometry().cells().filter(|&cell| position.value(cell).is_some());
    let filled = filled.collect();
    let puzzle = position.with_givens(filled).puzzle();
    if puzzle.geometry().variant() != Variant::Classic {
        return Err(Fault::new(message(&"it is not a classic sudoku"), how_to_find(technique)));
    }
    let proved = lesson::Lesson::new(earlier, technique).prove(&puzzle);
    if after_gap && matches!(proved, Err(Unsuitable::TooHard(_))) {
        return Ok(None);
    }
    let proved = proved.map_err(|cause| {
        let help = match cause {
            Unsuitable::Unsolvable(_) | Unsuitable::TooHard(_) => how_to_find(technique),
            Unsuitable::TooEasy => {
                format!("move the lesson earlier, or find another: {}", how_to_find(technique))
            }
            Unsuitable::Unproved(..) => "please report this as a bug, with the puzzle".into(),
        };
        Fault::new(message(&cause), help)
    })?;
    Ok(Some(proved.position.line()))
}
