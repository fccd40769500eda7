//! `pencilmark completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Outcome, terminal};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pencilmark completions bash > ~/.local/share/bash-completion/completions/pencilmark
  pencilmark completions fish > ~/.config/fish/completions/pencilmark.fish")]
pub(super) struct Args {
    shell: Shell,
}

pub(super) fn run(args: Args) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "pencilmark", &mut script);
    terminal::print(String::from_utf8_lossy(&script).trim_end());
    Ok(())
}
