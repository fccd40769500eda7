//! Blocks that show no step: plain boards and near misses.

use super::example::viewed;
use super::keys::{self, Keys, ValueError, View};
use super::model::{Drawn, Figure, Kind, Panel};
use crate::brute;
use crate::catalogue::Technique;
use crate::diagram::Diagram;
use crate::example;
use crate::explain::sketch::Role;
use crate::grid::{Candidate, CellSet, House, Position};
use crate::messages::Messages;
use crate::site::base::Fault;
use crate::step::Effects;

pub(super) fn board(messages: &Messages, keys: &Keys<'_>) -> Drawn {
    let position = &keys.reading.position;
    let solution = match brute::examine_unique(position) {
        Ok(verdict) => verdict.solution,
        Err(_) if keys.any_solutions => None,
        Err(why) => {
            return Err(Fault::new(
                why,
                "correct the position, or add `solutions=any` if it is not meant as a puzzle",
            ));
        }
    };
    let marks = Marks::read(keys.mark.unwrap_or_default(), position).map_err(|cause| {
        Fault::new(
            format!("cannot read `mark`: {cause}"),
            "list cells, houses and candidates: `r4c2, r3, b5, (7)r1c23`",
        )
    })?;
    let usual =
        if keys.reading.has_marks || !marks.candidates.is_empty() { View::All } else { View::None };
    let diagram = Diagram::board(messages, position)
        .cells(marks.cells)
        .houses(&marks.houses)
        .candidates(&marks.candidates);
    let diagram = match keys.view.unwrap_or(usual) {
        View::Digit(digit) => diagram.one_digit(digit),
        view => diagram.all_candidates(view == View::All),
    };
    let mut figure = Figure::new(Kind::Board, position, solution.as_deref(), &Effects::default());
    figure.panels.push(Panel::new(&diagram, None, None));
    Ok(figure)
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
    let mut figure =
        Figure::new(Kind::NearMiss, position, Some(&miss.solution), &Effects::default());
    figure.panels.push(Panel::new(&diagram, None, None));
    figure.set_explanation(messages, technique, explanation);
    figure.verdict = Some(miss.verdict);
    // Quoted as a result, the false conclusion would read as a fact.
    figure.roles.retain(|(name, _)| name != "result" && name != "tempting");
    figure.roles.push(("tempting".into(), tempting.code(position.geometry())));
    Ok(figure)
}

#[derive(Default)]
struct Marks {
    cells: CellSet,
    houses: Vec<House>,
    candidates: Vec<Candidate>,
}

impl Marks {
    fn read(text: &str, position: &Position) -> Result<Self, ValueError> {
        let geometry = position.geometry();
        let mut marks = Self::default();
        for item in text.split([',', ' ']).filter(|item| !item.is_empty()) {
            if let Some(house) = geometry.houses().find(|&house| geometry.house_code(house) == item)
            {
                marks.houses.push(house);
            } else if let Some((digits, cells)) =
                item.strip_prefix('(').and_then(|item| item.split_once(')'))
            {
                for (cell, digit) in geometry
                    .parse_cells(cells)?
                    .iter()
                    .flat_map(|cell| digits.chars().map(move |digit| (cell, digit)))
                {
                    let candidate = cell.with(keys::digit(&digit.to_string(), geometry)?);
                    if !position.has(candidate) {
                        return Err(ValueError::NoCandidate {
                            cell: geometry.cell_name(cell),
                            digit,
                        });
                    }
                    marks.candidates.push(candidate);
                }
            } else {
                marks.cells |= geometry.parse_cells(item)?;
            }
        }
        Ok(marks)
    }
}
