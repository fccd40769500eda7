//! Explains pattern overlay: by listing the templates if they are few, and otherwise by showing
//! where each removed candidate runs into a dead end.

mod dead_ends;

use super::ExplanationBuilder;
use super::sketch::Role;
use crate::grid::{CellSet, Digit, Position};
use crate::messages::{Message, message};
use crate::step::templates::{Templates, each_template};

/// No more templates than this are listed.
const MAX_LISTED: usize = 6;

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &Templates) {
    let (digit, has_claims) = (pattern.digit, !pattern.claims.is_empty());
    let definition = message!("templates-definition", digit);
    let all_places = out.position.places(digit);
    if has_claims {
        out.say(definition.clone()).cells(all_places);
    } else {
        out.one_digit(digit);
    }
    let position = explain_claims(out, pattern);
    let (count, listed) = count_templates(&position, digit);
    let is_listed = count <= MAX_LISTED;

    let kept = all_places - out.victims();
    match listed.first() {
        Some(&first) if is_listed => {
            let legend = message!("templates-legend-first", count);
            out.mark(Role::Pattern, legend, (kept & first).candidates(digit));
            let legend = message!("templates-legend-others");
            out.mark(Role::Hollow, legend, (kept - first).candidates(digit));
        }
        _ => {
            let legend = message!("templates-legend-places", digit);
            out.mark(Role::Pattern, legend, kept.candidates(digit));
        }
    }
    out.role("templates", message!("number-word", number = count));
    out.notation(code(out, pattern, count));

    let how_many = if has_claims {
        message!("templates-left", count, digit)
    } else {
        Message::sentences([definition, message!("templates-allowed", count, digit)])
    };
    out.say(how_many).cells(position.places(digit));
    if is_listed {
        list_templates(out, digit, &listed);
    } else {
        dead_ends::explain(out, &position, digit);
    }

    let cells: CellSet = out.effects().placements.iter().map(|placed| placed.cell).collect();
    if !cells.is_empty() {
        let conclusion = if is_listed {
            message!("templates-in-every-one", cells, digit)
        } else {
            message!("templates-only-place-left", cells, digit)
        };
        out.conclude(conclusion).cells(cells);
    }
}

/// `(3)r1c2 (7) 4 templates`: the cells that other digits claim, then the digit and its count.
fn code(out: &ExplanationBuilder, pattern: &Templates, count: usize) -> String {
    let geometry = out.geometry();
    let claims: String = (pattern.claims.iter())
        .map(|claim| format!("({}){} ", claim.digit, geometry.cell_name(claim.cell)))
        .collect();
    format!("{claims}({}) {}", pattern.digit, out.term(message!("notation-templates", count)))
}

/// How many templates there are, and the first few.
fn count_templates(position: &Position, digit: Digit) -> (usize, Vec<CellSet>) {
    let (mut count, mut listed) = (0, Vec::new());
    each_template(position, digit, &mut |template| {
        count += 1;
        if count <= MAX_LISTED {
            listed.push(template);
        }
    });
    (count, listed)
}

/// Says which cells other digits must have, and returns the position with those cells reserved.
fn explain_claims(out: &mut ExplanationBuilder, pattern: &Templates) -> Position {
    let mut narrowed = out.position.clone();
    for (index, claims) in pattern.claims.chunk_by(|a, b| a.digit == b.digit).enumerate() {
        let digit = claims[0].digit;
        let cells: CellSet = claims.iter().map(|claim| claim.cell).collect();
        let (count, _) = count_templates(&narrowed, digit);
        let rivals: Vec<_> = narrowed.candidates_in(cells).filter(|c| c.digit != digit).collect();
        rivals.iter().for_each(|&rival| narrowed.eliminate(rival));
        let reason = match index {
            0 => message!("templates-first-claim", count, digit, cells),
            _ => message!("templates-next-claim", count, digit, cells),
        };
        out.mark(Role::End, message!("templates-legend-claimed"), claims.iter().copied());
        out.say(reason).cells(cells).on(claims.iter().copied()).off(rivals);
    }
    narrowed
}

fn list_templates(out: &mut ExplanationBuilder, digit: Digit, templates: &[CellSet]) {
    let (count, victims) = (templates.len(), out.victims());
    for (index, &cells) in templates.iter().enumerate() {
        let number = index + 1;
        out.suppose(message!("templates-banner-one", number, count));
        out.say(message!("templates-one", number, count, digit, cells))
            .cells(cells)
            .on(cells.candidates(digit));
    }
    out.stop_supposing();
    if !victims.is_empty() {
        out.say(message!("templates-unused", victims, digit))
            .cells(victims)
            .concludes(victims.candidates(digit));
    }
}
