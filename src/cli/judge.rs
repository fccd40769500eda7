//! `pencilmark judge`.

use serde::Serialize;

use super::error::PositionError;
use super::input::{Input, Layout};
use super::language::Language;
use super::options::{TechniqueId, offered};
use super::{Outcome, terminal};
use crate::brute;
use crate::catalogue::Technique;
use crate::find::Finder;
use crate::grid::Position;
use crate::judge::{Verdict, judge};
use crate::messages::message;
use crate::step::Effects;

/// Judge an answer as practice does: right, incomplete, unsupported or wrong
#[derive(clap::Args)]
#[command(
    after_help = "The position is taken exactly as given. The exit status is 0 whatever the verdict.

Examples:
  pencilmark judge position.txt --technique x-chain --answer 'r1c2<>3, r4c5<>3'
  pencilmark judge position.txt --technique x-wing --answer '' --json"
)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// The technique that the answer should follow from
    #[arg(long, short, value_name = "ID", value_parser = TechniqueId, hide_possible_values = true)]
    technique: Technique,
    /// The removals and placements, as in "r1c2<>3, r4c5=6"; empty for "none here"
    #[arg(long, value_name = "MARKS")]
    answer: String,
    #[command(flatten)]
    language: Language,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct JudgementJson {
    verdict: Verdict,
    text: String,
}

pub(super) fn run(args: Args) -> Outcome {
    args.input.grid.check_offered(args.technique, true)?;
    args.input.answer_each(Layout::Blocks.or_json(args.json), 1, |reading| {
        let (position, messages) = (&reading.position, args.language.messages());
        offered(args.technique, position.geometry().variant())?;
        let answer = marks(&args.answer, position)?;
        let puzzle = brute::examine_unique(position)?;
        let finder = Finder::new(position, puzzle.proper);
        let solution = puzzle.solution.unwrap_or_default();
        let judgement = judge(messages, &finder, &solution, args.technique, &answer);
        let (verdict, text) = (judgement.verdict, judgement.text);
        let printed = if args.json {
            terminal::json(&JudgementJson { verdict, text })
        } else {
            messages.text(message!("command-verdict", verdict = key(verdict), reasons = text))
        };
        Ok(printed.into())
    })
}

fn key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "right",
        Verdict::Incomplete => "incomplete",
        Verdict::Unsupported => "unsupported",
        Verdict::Wrong => "wrong",
    }
}

fn marks(text: &str, position: &Position) -> Result<Effects, PositionError> {
    if text.trim().is_empty() {
        return Ok(Effects::default());
    }
    let geometry = position.geometry();
    let answer = Effects::parse(text, geometry)
        .map_err(|cause| PositionError::UnreadableAnswer(cause.into()))?;
    let absent = answer.candidates().find(|&candidate| !position.has(candidate));
    absent.map_or(Ok(answer), |candidate| {
        let (cell, digit) = (geometry.cell_name(candidate.cell), candidate.digit);
        Err(PositionError::AnswerOffBoard { cell, digit })
    })
}
