//! `pencilmark convert`.

use super::error::{Failure, Outcome, UsageError};
use super::input::{Answer, Input, Layout};
use crate::formats::Form;
use crate::messages::variant_name;

/// Rewrite positions in another form
#[derive(clap::Args)]
#[command(
    after_help = "It checks only the form and direct conflicts, not that there is one solution.

Examples:
  pencilmark convert saved.sdk --to line
  pencilmark convert - --to library < forum-post.txt"
)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// The form to write
    #[arg(long, value_name = "FORM", required_unless_present = "json")]
    to: Option<Form>,
    /// The same as --to json
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let form = args.to.unwrap_or(Form::Json);
    if args.json && form != Form::Json {
        return Err(Failure::Usage(UsageError::TwoForms));
    }
    let layout = match form {
        Form::Json => Layout::Json,
        Form::Grid => Layout::Blocks,
        Form::Line | Form::Library => Layout::Lines,
    };
    args.input.answer_each(layout, 1, |reading| {
        let lost = form.loses(&reading.position);
        let note = lost
            .map(|lost| format!("a line cannot hold {lost}; use --to library to keep everything"));
        let variant = reading.position.geometry().variant();
        let unsaid = (variant != args.input.grid.variant()).then(|| {
            format!(
                "the link is to a {}; read this with --variant {}",
                variant_name(variant),
                variant.id()
            )
        });
        Ok(Answer { text: form.write(reading), notes: note.into_iter().chain(unsaid).collect() })
    })
}
