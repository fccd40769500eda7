//! Blocks that show no step: plain boards and near misses.

use super::annotate;
use super::example::viewed;
use super::keys::{Keys, View};
use super::model::{Drawn, Figure, Kind, Panel};
use crate::brute;
use crate::catalogue::Technique;
use crate::diagram::{Annotations, Diagram};
use crate::example;
use crate::explain::sketch::Role;
use crate::grid::{Candidate, Digits, Position};
use crate::messages::Messages;
use crate::site::base::Fault;
use crate::step::Effects;

pub(super) fn board(messages: &Messages, keys: &Keys<'_>) -> Drawn {
    let position = &keys.reading.position;
    let solution = match brute::examine_unique(position) {
        Ok(verdict) => verdict.solution,
        Err(_) if keys.any_solutions => None,
        Err(why @ brute::Unsolvable::TooHard) => {
            return Err(Fault::new(
                why,
                "add `solutions=any` to draw the board without that count",
            ));
        }
        Err(why) => {
            return Err(Fault::new(
                why,
                "correct the position, or add `solutions=any` if it is not meant as a puzzle",
            ));
        }
    };
    let annotations = annotate::read(keys.block, position)?;
    if !annotations.links.is_empty() {
        annotate::check_visible(&annotations, keys.view)?;
    }
    let diagram = Diagram::board(messages, position).annotated(&annotations);
    let diagram = match keys.view.unwrap_or_else(|| usual_view(keys, &annotations)) {
        View::Digit(digit) => diagram.one_digit(digit),
        view => diagram.all_candidates(view == View::All),
    };
    let mut figure = Figure::new(Kind::Board, position, solution.as_deref(), &Effects::default());
    figure.panels.push(Panel::new(&diagram, None, None));
    figure.add_letters(&annotations.letters, position.geometry());
    Ok(figure)
}

fn usual_view(keys: &Keys<'_>, annotations: &Annotations) -> View {
    let position = &keys.reading.position;
    let digits: Digits = annotations.candidates().map(|candidate| candidate.digit).collect();
    // A walkthrough needs no pencil marks until one of its steps has removed a candidate.
    let has_marks = match keys.block.get("from") {
        Some(_) => has_lost_candidates(position),
        None => keys.reading.has_marks,
    };
    match digits.single() {
        Some(digit) if !annotations.links.is_empty() => View::Digit(digit),
        _ if has_marks || !digits.is_empty() => View::All,
        _ => View::None,
    }
}

/// Whether the filled cells alone would allow more candidates than there are.
fn has_lost_candidates(position: &Position) -> bool {
    Position::new(position.geometry().clone(), position.values())
        .is_ok_and(|plain| plain.with_givens(position.givens()) != *position)
}

pub(super) fn near_miss(
    messages: &Messages,
    keys: &Keys<'_>,
    technique: Technique,
    tempting: &Effects,
) -> Drawn {
    let position = &keys.reading.position;
    let miss = example::near_miss(messages, position, technique, tempting, keys.request.at)?;
    let explanation = &miss.explanation;
    let spoilers = explanation.sketch.marks.iter().filter(|(_, role)| *role == Role::Spoiler);
    let spoilers: Vec<Candidate> = spoilers.map(|&(candidate, _)| candidate).collect();
    let diagram =
        viewed(messages, position, technique, explanation, keys.view)?.near_miss(&spoilers);
    let annotations = annotate::read(keys.block, position)?;
    annotate::check_visible(&annotations, keys.view)?;
    let taken = diagram.letters_in_use(&annotations.letters);
    let diagram = diagram.annotated(&annotations);
    let mut figure =
        Figure::new(Kind::NearMiss, position, Some(&miss.solution), &Effects::default());
    figure.panels.push(Panel::new(&diagram, None, None));
    figure.set_explanation(messages, technique, explanation);
    figure.give_up_letters(&taken, keys.hidden);
    figure.add_letters(&annotations.letters, position.geometry());
    figure.verdict = Some(miss.verdict);
    // Quoted as a result, the false conclusion would read as a fact.
    figure.roles.retain(|(name, _)| name != "result" && name != "tempting");
    figure.roles.push(("tempting".into(), tempting.code(position.geometry())));
    Ok(figure)
}
