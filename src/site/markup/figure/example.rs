//! A block that shows a proved step.

use serde_json::json;

use super::keys::{Keys, Show, Subject, View};
use super::model::{Drawn, Figure, Kind, Panel, Proved};
use super::{annotate, exercise};
use crate::catalogue::Technique;
use crate::diagram::{self, Annotations, Diagram, Theme};
use crate::example::{self, Example, rank};
use crate::site::base::Fault;
use crate::site::markup::highlight::{EUREKA, highlight};

use crate::explain::{Explanation, StepJson, explain};
use crate::formats::PositionJson;
use crate::grid::Position;
use crate::messages::Messages;
use crate::solve::Order;
use crate::step::{Effects, Step};

pub(super) fn draw(
    messages: &Messages,
    keys: &Keys<'_>,
    example: &Example,
    taught: Option<Technique>,
    order: &Order,
) -> Drawn {
    let Example { position, solution, step, needed, .. } = example;
    let explanation = explain(messages, position, step);
    let is_exercise = keys.show == Some(Show::Exercise);
    // An exercise may be set with no candidates, but its answer shows all that the proof uses.
    let view = keys.view.filter(|&view| !is_exercise || view != View::None);
    let diagram = viewed(messages, position, step.technique, &explanation, view)?;
    let annotations = annotate::read(keys.block, position)?;
    annotate::check_visible(&annotations, keys.view)?;
    let taken = diagram.letters_in_use(&annotations.letters);
    let diagram = diagram.annotated(&annotations);
    let readings = example::readings(position, step);

    let mut figure = Figure::new(Kind::Example, position, Some(solution), &step.effects);
    figure.panels =
        panels(messages, keys, example, &explanation, &diagram, &readings, &annotations)?;
    figure.question = is_exercise
        .then(|| exercise::question(messages, example, keys.view, &annotations))
        .transpose()?;
    figure.readings = readings.iter().map(|reading| reading.technique).collect();
    figure.readings.dedup();
    figure.needed = Some(*needed);
    figure.notation = Some(highlight(EUREKA, &explanation.notation));
    figure.set_explanation(messages, step.technique, &explanation);
    figure.roles.extend(roles(position, step, &explanation));
    figure.warnings = warnings(keys, example, &readings, taught, order);
    figure.give_up_letters(&taken, keys.hidden);
    figure.add_letters(&annotations.letters, position.geometry());
    let mut json = json!({
        "technique": step.technique,
        "needed": needed,
        "position": PositionJson::of(position),
        "step": StepJson::of(position, step, &explanation),
    });
    if let Some(variant) = &figure.variant {
        json["variant"] = variant.as_str().into();
    }
    figure.proved =
        Some(Proved { step: step.clone(), json, stand_alone: diagram.standalone(Theme::Auto) });
    Ok(figure)
}

/// A step's diagram, with the candidates that the author asks for.
pub(super) fn viewed<'m>(
    messages: &'m Messages,
    position: &Position,
    technique: Technique,
    explanation: &Explanation,
    view: Option<View>,
) -> Result<Diagram<'m>, Fault> {
    let diagram = Diagram::step(messages, position, technique, explanation);
    match view {
        None => Ok(diagram),
        Some(View::All) => Ok(diagram.all_candidates(true)),
        Some(View::Digit(digit)) if explanation.sketch.digit == Some(digit) => Ok(diagram),
        Some(View::Digit(_) | View::None) => Err(Fault::new(
            "this `view` would hide part of the proof",
            "remove it, or use `view=all`",
        )),
    }
}

fn panels(
    messages: &Messages,
    keys: &Keys<'_>,
    example: &Example,
    explanation: &Explanation,
    diagram: &Diagram,
    readings: &[Step],
    annotations: &Annotations,
) -> Result<Vec<Panel>, Fault> {
    let Example { position, step, .. } = example;
    let refuse = |why: &str| Fault::new(why, "choose another example, or remove `show`");
    let scene = |panel: &diagram::Panel| {
        let diagram = panel.diagram.clone().annotated(annotations);
        Panel::new(&diagram, Some(panel.label.to_string()), Some(panel.note.clone()))
    };
    let own = |label| Panel::new(diagram, label, None);
    match keys.show {
        None | Some(Show::Exercise) => Ok(vec![own(None)]),
        Some(Show::Text) => Ok(Vec::new()),
        Some(Show::Readings) if readings.is_empty() => {
            Err(refuse("no other technique reads this step"))
        }
        Some(Show::Readings) => {
            let is_read =
                |name: &&Technique| readings.iter().any(|other| other.technique == **name);
            if let Some(name) = keys.readings.iter().find(|name| !is_read(name)) {
                let ids: Vec<_> = readings.iter().map(|other| other.technique.id()).collect();
                let help = format!("choose from {}", ids.join(", "));
                return Err(Fault::new(format!("`{}` does not read this step", name.id()), help));
            }
            let is_wanted = |other: &&Step| {
                keys.readings.is_empty() || keys.readings.contains(&other.technique)
            };
            let others = readings.iter().filter(is_wanted).map(|other| {
                let explanation = explain(messages, position, other);
                let diagram = viewed(
                    messages,
                    position,
                    other.technique,
                    &explanation,
                    keys.view.filter(|&view| view == View::All),
                )?;
                Ok(Panel::new(
                    &diagram.annotated(annotations),
                    Some(messages.text(other.technique.title())),
                    Some(explanation.notation),
                ))
            });
            [Ok(own(Some(messages.text(step.technique.title()))))]
                .into_iter()
                .chain(others)
                .collect()
        }
        Some(Show::Truths) => {
            let cover = rank::cover(position, step)
                .ok_or_else(|| refuse("counting truths and links does not prove this step"))?;
            let counted = Step { effects: Effects::eliminate(cover.victims), ..step.clone() };
            Ok(vec![scene(&diagram::truths_and_links(
                messages,
                position,
                &counted,
                &cover.truths,
                &cover.links,
            ))])
        }
        Some(Show::Cube) => Ok(diagram::cube(messages, position, step, explanation)
            .map_err(|why| refuse(&why.to_string()))?
            .iter()
            .map(scene)
            .collect()),
    }
}

/// What any step can be quoted for, beyond its own roles.
fn roles(
    position: &Position,
    step: &Step,
    explanation: &Explanation,
) -> impl Iterator<Item = (String, String)> {
    let code = |effects: &Effects| effects.code(position.geometry());
    let Effects { placements, eliminations } = step.effects.clone();
    let roles = [
        ("eliminations", code(&Effects::eliminate(eliminations))),
        ("placements", code(&Effects::new(placements, Vec::new()))),
        ("effects", code(&step.effects)),
        ("notation", explanation.notation.clone()),
    ];
    roles.into_iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| (name.into(), text))
}

fn warnings(
    keys: &Keys<'_>,
    example: &Example,
    readings: &[Step],
    taught: Option<Technique>,
    order: &Order,
) -> Vec<Fault> {
    let Example { position, step, instances, has_twin, needed, .. } = example;
    let (id, geometry) = (step.technique.id(), position.geometry());
    let mut warnings = Vec::new();
    if *instances > 1 && keys.request.expect.is_none() {
        warnings.push(Fault::new(
            format!("this block is not pinned, and `{id}` has {instances} instances here"),
            format!("add `expect=\"{}\"` to keep the one shown", step.effects.text(geometry)),
        ));
    } else if *has_twin {
        warnings.push(Fault::new(
            format!("another `{id}` here does the same from other cells"),
            format!("add `at={}` to keep the one shown", geometry.cells_code(step.cells(position))),
        ));
    }
    // An author chose this way of seeing the step, and its other readings are no easier.
    let is_own = matches!(keys.subject, Subject::Chain(_));
    let same: Vec<_> = readings.iter().filter(|_| is_own).map(|other| other.technique).collect();
    if !needed
        && !keys.allows_easier
        && let Some(easier) = example::easier_technique(position, step, order, &same)
    {
        warnings.push(Fault::new(
            format!("the easier `{}` also gives all that this `{id}` does", easier.id()),
            "find a better example with `pencilmark hunt`, or add `easier=allow` if that is the point",
        ));
    }
    // The page that teaches a technique states its relations, so they must hold in its examples.
    let is_taught = taught == Some(step.technique);
    let broken = is_taught.then(|| example::broken_relations(position, step, readings));
    for other in broken.into_iter().flatten() {
        warnings.push(Fault::new(
            format!(
                "`{id}` is listed as related to `{}`, which does not make this step",
                other.id()
            ),
            "choose another example, and report this position as a bug",
        ));
    }
    warnings
}
