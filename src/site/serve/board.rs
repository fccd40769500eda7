//! The board preview: every instance in a pasted position, each with its pinned block.
//!
//! The page asks about one technique at a time, so that quick answers do not wait for slow ones.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::brute::{self, Unsolvable};
use crate::catalogue::{Family, Technique};
use crate::check::{Flaw, check};
use crate::diagram::{Diagram, Theme};
use crate::example::block;
use crate::explain::explain;
use crate::find::Finder;
use crate::formats::{self, ReadError};
use crate::grid::{Position, Variant};
use crate::messages::{Messages, variant_name};
use crate::step::Step;

#[derive(Deserialize)]
struct Question {
    text: String,
    variant: String,
    #[serde(default)]
    play: Play,
    /// With none, the question is what the position is.
    technique: Option<Technique>,
    /// With none, the question is which instances there are.
    instance: Option<usize>,
}

/// The easy steps to take before looking.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Play {
    #[default]
    Nothing,
    Singles,
    Basics,
}

impl Play {
    fn includes(self, technique: Technique) -> bool {
        match self {
            Self::Nothing => false,
            Self::Singles => technique.family() == Family::Singles,
            Self::Basics => technique.family().is_basic(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum NoAnswer {
    #[error(transparent)]
    Malformed(#[from] serde_json::Error),
    #[error("there is no such {0}")]
    Unknown(&'static str),
    #[error("{line}{0}", line = .0.line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    Unreadable(ReadError),
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    #[error("the checker refused this step: {0}")]
    Refused(#[from] Flaw),
}

pub(super) fn page() -> String {
    let option = |variant: Variant| {
        format!("<option value=\"{}\">{}</option>", variant.id(), variant_name(variant))
    };
    include_str!("board.html").replace("<!-- variants -->", &Variant::ALL.map(option).concat())
}

/// Answers a question in JSON, with `error` if it has no answer.
pub(super) fn answer(question: &[u8]) -> String {
    let question = serde_json::from_slice(question).map_err(NoAnswer::from);
    question
        .and_then(reply)
        .unwrap_or_else(|error| json!({ "error": error.to_string() }))
        .to_string()
}

fn reply(question: Question) -> Result<Value, NoAnswer> {
    let variant = Variant::from_id(&question.variant).ok_or(NoAnswer::Unknown("variant"))?;
    // The menu starts at classic, which must not contradict a link or a labelled line.
    let stated = Some(variant).filter(|&variant| variant != Variant::Classic);
    let stated = stated.or_else(|| formats::labelled_variant(&question.text));
    let reading = formats::read(&question.text, stated).map_err(NoAnswer::Unreadable)?;
    let variant = reading.position.geometry().variant();
    let verdict = brute::examine_unique(&reading.position)?;
    let mut finder = Finder::new(&reading.position, verdict.proper);
    let easy = Technique::all().filter(|&technique| question.play.includes(technique));
    while let Some(step) = easy.clone().find_map(|technique| finder.first(technique)) {
        finder.apply(&step.effects);
    }
    let position = finder.position();
    let Some(technique) = question.technique else {
        let offered = Technique::all()
            .filter(|&technique| technique != Technique::BruteForce && technique.holds_on(variant));
        let techniques: Vec<_> =
            offered.map(|technique| json!({"id": technique, "name": technique.name()})).collect();
        return Ok(
            json!({"svg": Diagram::board(Messages::english(), position).all_candidates(true).svg(), "techniques": techniques}),
        );
    };
    let found = finder.all(technique);
    let Some(index) = question.instance else {
        let effects: Vec<_> =
            found.steps.iter().map(|step| step.effects.text(position.geometry())).collect();
        return Ok(json!({"instances": effects, "bounded": found.bounded}));
    };
    instance(position, found.steps.get(index).ok_or(NoAnswer::Unknown("instance"))?)
}

fn instance(position: &Position, step: &Step) -> Result<Value, NoAnswer> {
    check(position, step)?;
    let explanation = explain(Messages::english(), position, step);
    let diagram = Diagram::step(Messages::english(), position, step.technique, &explanation);
    let mut after = position.clone();
    step.effects.apply(&mut after);
    let picture = diagram.picture();
    Ok(json!({
        "svg": picture.svg,
        "legend": picture.legend,
        "explanation": explanation.text(),
        "page": diagram.page(Some(&explanation.notation), Theme::Auto),
        "notation": explanation.notation,
        "block": block(position, Some(step)),
        "after": formats::labelled(&after),
    }))
}
