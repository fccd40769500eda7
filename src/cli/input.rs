//! The `INPUT` argument, and answering each position in it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, Cursor, IsTerminal, Read};
use std::path::Path;

use super::error::{FileError, Located, PositionError};
use super::options::Grid;
use super::{Failure, Outcome, parallel, progress, terminal};
use crate::brute;
use crate::formats::{self, Positions, ReadError, Reading};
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

type Stream = Positions<Box<dyn BufRead + Send>>;

impl Input {
    pub(super) fn new(input: OsString, grid: Grid) -> Self {
        Self { input, grid }
    }

    /// The positions, and the name by which errors refer to their source, if it has one.
    fn open(&self) -> Result<(Stream, Option<String>), FileError> {
        let path = Path::new(&self.input);
        let name = path.display().to_string();
        let (source, file): (Box<dyn Read + Send>, _) = match File::open(path) {
            _ if name == "-" && io::stdin().is_terminal() => {
                terminal::say("Paste a position, then press Ctrl-D on an empty line.");
                (Box::new(progress::Keyboard), Some("standard input".into()))
            }
            _ if name == "-" => (Box::new(io::stdin()), Some("standard input".into())),
            Ok(_) if path.is_dir() => return Err(FileError::Folder(name)),
            Ok(file) => (Box::new(file), Some(name.clone())),
            Err(cause) if path.exists() || is_file_name(&name) => {
                return Err(FileError::Read { name, cause });
            }
            Err(_) => (Box::new(Cursor::new(self.input.as_encoded_bytes().to_vec())), None),
        };
        let lines =
            formats::decode_lines(source).map_err(|cause| FileError::Read { name, cause })?;
        Ok((Positions::new(lines, self.grid.stated), file))
    }

    /// The position, for a command that takes only one.
    pub(super) fn only(&self) -> Result<Reading, Failure> {
        let (positions, file) = self.open()?;
        Ok(positions.only().map_err(|error| unreadable(file.as_deref(), error))?)
    }

    /// The first puzzles that have one solution. Any others are reported, and fail the outcome.
    pub(super) fn puzzles(&self, limit: u64) -> Result<(Vec<Position>, Outcome), Failure> {
        let (positions, file) = self.open()?;
        let (mut puzzles, mut outcome) = (Vec::new(), Ok(()));
        for item in positions.take(limit.try_into().unwrap_or(usize::MAX)) {
            let puzzle = answer_one(file.as_deref(), item, |reading| {
                brute::examine_unique(&reading.position)?;
                Ok(reading.position)
            });
            match puzzle {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(error) => {
                    terminal::error(error);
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
        answer: impl Fn(&Reading) -> Result<Answer, PositionError> + Sync,
    ) -> Outcome {
        let (positions, file) = self.open()?;
        let work = |item| answer_one(file.as_deref(), item, |reading| answer(&reading));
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
                        terminal::note(note);
                    }
                }
                Err(error) => {
                    failed = true;
                    if layout == Layout::Json {
                        terminal::print(
                            serde_json::json!({"error": error.cause.to_string(), "line": error.line}),
                        );
                    }
                    terminal::error(&error);
                }
            }
            progress::puzzles_done(1);
        });
        if failed { Err(Failure::Reported) } else { Ok(()) }
    }
}

/// Answers one item of a stream, and gives any error its place.
fn answer_one<T>(
    file: Option<&str>,
    item: Result<(usize, Reading), ReadError>,
    answer: impl FnOnce(Reading) -> Result<T, PositionError>,
) -> Result<T, Located> {
    let (line, reading) = item.map_err(|error| unreadable(file, error))?;
    answer(reading).map_err(|error| Located::new(file, Some(line), error))
}

fn unreadable(file: Option<&str>, error: ReadError) -> Located {
    Located::new(file, error.line, error)
}

/// Whether an argument that names no file was meant to, rather than being a position.
fn is_file_name(text: &str) -> bool {
    let longest_run =
        text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.').map(str::len).max();
    let digits = text.chars().filter(|symbol| symbol.is_numeric()).count();
    let letters =
        text.chars().filter(|symbol| symbol.is_alphabetic() && !"xX".contains(*symbol)).count();
    letters > 0
        // A puzzle has at least 17 givens.
&& digits < 17.max(letters)
        && longest_run < Some(40)
        && text.len() < 200
        && !text.contains("://")
        && !text.contains('\n')
        && !formats::names_its_variant(text)
}
