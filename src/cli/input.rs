//! The `INPUT` argument, and answering each position in it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal};
use std::path::Path;

use super::options::Grid;
use super::{Failure, Outcome, parallel, terminal};
use crate::brute;
use crate::formats::{Lines, Positions, ReadError, Reading};
use crate::grid::Position;

#[derive(clap::Args)]
pub(super) struct Input {
    /// A file, - for standard input, or a position typed here
    input: OsString,
    #[command(flatten)]
    pub(super) grid: Grid,
}

/// What a command has to say about one position.
pub(super) struct Answer {
    /// For standard output.
    pub(super) text: String,
    /// For standard error. A note that many positions share is given once.
    pub(super) notes: Vec<String>,
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text, notes: Vec::new() }
    }
}

/// How the answers to many positions are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// One object a line, and an error as an object in its place.
    Json,
    Lines,
    /// Several lines each, with a heading before all but the first.
    Blocks,
}

impl Layout {
    pub(super) fn or_json(self, json: bool) -> Self {
        if json { Self::Json } else { self }
    }
}

type Stream = Positions<Lines<Box<dyn BufRead + Send>>>;

impl Input {
    pub(super) fn new(input: OsString, grid: Grid) -> Self {
        Self { input, grid }
    }

    /// The positions, and the name by which errors refer to their source, if it has one.
    fn open(&self) -> Result<(Stream, Option<String>), Failure> {
        let path = Path::new(&self.input);
        let name = path.display().to_string();
        let (source, name): (Box<dyn BufRead + Send>, _) = match File::open(path) {
            _ if name == "-" => {
                if io::stdin().is_terminal() {
                    terminal::say("Paste a position, then press Ctrl-D on an empty line.");
                }
                (Box::new(BufReader::new(io::stdin())), Some("standard input".into()))
            }
            Ok(_) if path.is_dir() => {
                return Err(format!("{name} is a folder; name a file of positions").into());
            }
            Ok(file) => (Box::new(BufReader::new(file)), Some(name)),
            Err(error) if path.exists() || is_file_name(&name) => {
                return Err(format!("cannot read {name}: {error}").into());
            }
            Err(_) => (Box::new(Cursor::new(self.input.as_encoded_bytes().to_vec())), None),
        };
        Ok((Positions::new(source, self.grid.variant), name))
    }

    /// The position, for a command that takes only one.
    pub(super) fn only(&self) -> Result<Reading, Failure> {
        let (positions, name) = self.open()?;
        Ok(positions.only().map_err(|error| locate(name.as_deref(), &error))?)
    }

    /// The first puzzles that have one solution. Any others are reported, and fail the outcome.
    pub(super) fn puzzles(&self, limit: u64) -> Result<(Vec<Position>, Outcome), Failure> {
        let (positions, name) = self.open()?;
        let (mut puzzles, mut outcome) = (Vec::new(), Ok(()));
        for item in positions.take(limit.try_into().unwrap_or(usize::MAX)) {
            let puzzle =
                item.and_then(|(line, reading)| match brute::examine_unique(&reading.position) {
                    Ok(_) => Ok(reading.position),
                    Err(why) => Err(ReadError { line: Some(line), message: why.to_string() }),
                });
            match puzzle {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(error) => {
                    terminal::error(locate(name.as_deref(), &error));
                    outcome = Err(Failure::Reported);
                }
            }
        }
        Ok((puzzles, outcome))
    }

    /// Answers every position, in order. A bad one does not stop the rest.
    pub(super) fn answer_each(
        &self,
        layout: Layout,
        jobs: usize,
        answer: impl Fn(&Reading) -> Result<Answer, String> + Sync,
    ) -> Outcome {
        let (positions, name) = self.open()?;
        let work = |item: Result<(usize, Reading), ReadError>| {
            let (line, reading) = item?;
            answer(&reading).map_err(|message| ReadError { line: Some(line), message })
        };
        let progress = terminal::progress_beside_results(None);
        let (mut count, mut failed, mut noted) = (0, false, BTreeSet::new());
        parallel::in_order(positions, jobs, work, |result| {
            count += 1;
            match result {
                Ok(Answer { text, notes }) => {
                    if layout == Layout::Blocks && count > 1 {
                        terminal::print(format!("\n# Position {count}"));
                    }
                    terminal::print(text);
                    for note in notes.iter().filter(|&note| noted.insert(note.clone())) {
                        progress.suspend(|| terminal::note(note));
                    }
                }
                Err(error) => {
                    failed = true;
                    if layout == Layout::Json {
                        terminal::print(
                            serde_json::json!({"error": error.message, "line": error.line}),
                        );
                    }
                    progress.suspend(|| terminal::error(locate(name.as_deref(), &error)));
                }
            }
            if count > 1 {
                progress.set_position(count);
            }
        });
        if failed { Err(Failure::Reported) } else { Ok(()) }
    }
}

/// Whether an argument that names no file was meant to, rather than being a position.
fn is_file_name(text: &str) -> bool {
    let longest_run =
        text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.').map(str::len).max();
    let digits = text.chars().filter(|symbol| symbol.is_numeric()).count();
    let letters =
        text.chars().filter(|symbol| symbol.is_alphabetic() && !"xX".contains(*symbol)).count();
    letters > 0
        && digits < 17.max(letters)
        && longest_run < Some(40)
        && text.len() < 200
        && !text.contains("://")
        && !text.contains('\n')
}

fn locate(name: Option<&str>, error: &ReadError) -> String {
    match (name, error.line) {
        (Some(name), Some(line)) => format!("{name}:{line}: {error}"),
        (Some(name), None) => format!("{name}: {error}"),
        (None, Some(line @ 2..)) => format!("line {line}: {error}"),
        (None, _) => error.to_string(),
    }
}
