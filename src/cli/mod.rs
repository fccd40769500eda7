//! The command line: one file for each command, and a few for what they share.

mod board;
#[cfg(feature = "site")]
mod book;
#[cfg(feature = "site")]
mod build;
#[cfg(feature = "site")]
mod check;
mod completions;
mod convert;
mod error;
mod find;
mod generate;
mod hunt;
#[cfg(feature = "site")]
mod init;
mod input;
mod judge;
mod language;
#[cfg(feature = "site")]
mod lesson;
mod options;
mod out;
mod parallel;
mod progress;
mod rate;
mod render;
#[cfg(feature = "site")]
mod serve;
mod soak;
mod solve;
#[cfg(feature = "site")]
mod sources;
mod steps;
mod survey;
mod techniques;
mod terminal;
mod verify;
mod walkthrough;
#[cfg(feature = "site")]
mod worksheet;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use error::{Failure, Outcome};

/// Gives the guide's source files, by their paths from its root.
type Guide = fn() -> Vec<(PathBuf, &'static [u8])>;

/// Build a sudoku guide whose every diagram is found by a solver and proved by a checker
#[derive(Parser)]
#[command(
    name = "pencilmark",
    version,
    after_help = "Examples:
  pencilmark init my-guide && pencilmark serve --root my-guide
  pencilmark solve puzzle.txt
  pencilmark find puzzle.txt --technique x-wing
  pencilmark rate - --json < puzzles.txt

Exit status: 0 done; 1 the input or content is wrong; 2 the command line is wrong."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[cfg(feature = "site")]
    Init(init::Args),
    #[cfg(feature = "site")]
    Build(build::Args),
    #[cfg(feature = "site")]
    Serve(serve::Args),
    #[cfg(feature = "site")]
    Check(check::Args),
    #[cfg(feature = "site")]
    Book(book::Args),
    #[cfg(feature = "site")]
    Worksheet(worksheet::Args),
    Find(find::Args),
    Solve(solve::Args),
    Rate(rate::Args),
    Convert(convert::Args),
    Render(render::Args),
    Verify(verify::Args),
    Judge(judge::Args),
    Hunt(hunt::Args),
    Survey(survey::Args),
    Generate(generate::Args),
    Soak(soak::Args),
    Techniques(techniques::Args),
    Completions(completions::Args),
}

/// Runs the `pencilmark` command on the process's arguments.
#[doc(hidden)]
pub fn run_command_line(
    #[cfg_attr(not(feature = "site"), expect(unused_variables))] guide: Guide,
) -> ExitCode {
    progress::start();
    #[cfg(feature = "site")]
    crate::site::provide_guide(guide);
    let outcome = match Cli::parse_from(std::env::args_os().map(escape_leading_dash)).command {
        #[cfg(feature = "site")]
        Command::Init(args) => init::run(args, guide),
        #[cfg(feature = "site")]
        Command::Build(args) => build::run(args),
        #[cfg(feature = "site")]
        Command::Serve(args) => serve::run(args),
        #[cfg(feature = "site")]
        Command::Check(args) => check::run(args),
        #[cfg(feature = "site")]
        Command::Book(args) => book::run(args),
        #[cfg(feature = "site")]
        Command::Worksheet(args) => worksheet::run(args),
        Command::Find(args) => find::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Render(args) => render::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Hunt(args) => hunt::run(args),
        Command::Survey(args) => survey::run(args),
        Command::Soak(args) => soak::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Techniques(args) => techniques::run(args),
        Command::Completions(args) => completions::run(args),
    };
    progress::stop();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Input(error)) => {
            terminal::error(error);
            ExitCode::FAILURE
        }
        Err(Failure::Usage(error)) => {
            terminal::error(error);
            ExitCode::from(2)
        }
    }
}

/// A typed position may start with a dash, as a blank or a border. A space keeps it from being
/// taken for an option.
fn escape_leading_dash(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text)
            if text.len() > 40
                && text.starts_with('-')
                && !text.trim_start_matches('-').starts_with(char::is_alphabetic) =>
        {
            format!(" {text}").into()
        }
        _ => argument,
    }
}
