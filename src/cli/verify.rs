//! `pencilmark verify`.

use serde_json::json;

use super::error::PositionError;
use super::input::{Input, Layout};
use super::language::Language;
use super::{Outcome, steps};
use crate::formats::PositionJson;
use crate::grid::Position;
use crate::messages::message;
use crate::step::Step;
use crate::{brute, eureka};

/// Check a chain link by link, and name the first that does not hold
#[derive(clap::Args)]
#[command(
    after_help = "The position is taken exactly as given, so give it with the pencil marks that the chain needs.

Examples:
  pencilmark verify position.txt --chain '(5)r3c1=r3c8-r9c8=r9c1 => r1c1<>5'"
)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// The chain, in Eureka notation
    #[arg(long, value_name = "EUREKA", allow_hyphen_values = true)]
    chain: String,
    /// Refuse links that assume one solution
    #[arg(long)]
    no_uniqueness: bool,
    #[command(flatten)]
    language: Language,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    args.input.answer_each(Layout::Blocks.or_json(args.json), 1, |reading| {
        let (position, messages) = (&reading.position, args.language.messages());
        let step =
            steps::proved(messages, position, &chain(position, &args.chain, !args.no_uniqueness)?)?;
        let text = if args.json {
            json!({"position": PositionJson::of(position), "step": step}).to_string()
        } else {
            let holds = messages.text(message!("command-chain-holds"));
            format!("{holds}\n{}", steps::paragraph(messages, 1, &step, true))
        };
        Ok(text.into())
    })
}

/// The step that an author's chain makes.
pub(super) fn chain(
    position: &Position,
    text: &str,
    uniqueness: bool,
) -> Result<Step, PositionError> {
    let verdict = brute::examine(position)?;
    eureka::verify(position, text, uniqueness && verdict.proper).map_err(PositionError::FalseChain)
}
