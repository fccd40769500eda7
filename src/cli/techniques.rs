//! `pencilmark techniques`.

use super::Outcome;
use super::language::Language;
use super::options::variants;
use super::terminal::{self, FAINT, STRONG};
use crate::catalogue::Technique;
use crate::grid::Variant;
use crate::messages::{Value, message};

/// List the techniques, with their ids and other names
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark techniques
  pencilmark techniques --variant killer --json")]
pub(super) struct Args {
    /// List only those that hold on this kind of grid
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = variants())]
    variant: Option<Variant>,
    #[command(flatten)]
    language: Language,
    /// Print one JSON object for each technique
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let techniques = Technique::all()
        .filter(|technique| args.variant.is_none_or(|variant| technique.holds_on(variant)));
    let messages = args.language.messages();
    let width = techniques.clone().map(|technique| technique.id().len()).max().unwrap_or(0);
    for technique in techniques {
        let (id, aliases) = (technique.id(), technique.aliases_in(messages));
        let name = messages.text(technique.title());
        if args.json {
            let (family, score) = (technique.family().id(), technique.score());
            terminal::print(
                serde_json::json!({"id": id, "name": name, "aliases": aliases, "family": family, "score": score}),
            );
        } else if aliases.is_empty() {
            terminal::print(format!("{STRONG}{id:width$}{STRONG:#}  {name}"));
        } else {
            let also = messages.text(message!("command-aliases", aliases = Value::list(aliases)));
            terminal::print(format!(
                "{STRONG}{id:width$}{STRONG:#}  {name} {FAINT}{also}{FAINT:#}"
            ));
        }
    }
    Ok(())
}
