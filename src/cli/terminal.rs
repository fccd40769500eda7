//! Standard output, standard error and progress bars.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Serialize, Serializer};

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

/// Prints a result and a line end. Colours are dropped unless a terminal wants them.
pub(super) fn print(text: impl Display) {
    let text = format!("{text}\n");
    let written = if text.contains('\x1b') {
        anstream::stdout().write_all(text.as_bytes())
    } else {
        io::stdout().write_all(text.as_bytes())
    };
    match written {
        Ok(()) => {}
        // The reader has stopped, as `| head` does, which is not an error.
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(cause) => {
            error(format!("cannot write the output: {cause}"));
            process::exit(1)
        }
    }
}

/// Prints a message on standard error. A failure is ignored, as it could not be reported.
pub(super) fn say(text: impl Display) {
    anstream::stderr().write_all(format!("{text}\n").as_bytes()).ok();
}

pub(super) fn error(text: impl Display) {
    say(format!("{BAD}error:{BAD:#} {text}"));
}

pub(super) fn note(text: impl Display) {
    say(format!("{CAUTION}note:{CAUTION:#} {text}"));
}

/// A bar, or a counter if the total is unknown. It draws only on a terminal, and clears itself.
pub(super) fn progress(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total), "{bar:30} {human_pos}/{human_len} puzzles, {eta} left {msg}")
        }
        None => (ProgressBar::no_length(), "{human_pos} puzzles in {elapsed} {msg}"),
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// As [`progress`], but hidden when results scroll past, which is its own sign of progress.
pub(super) fn progress_beside_results(total: Option<u64>) -> ProgressBar {
    if io::stdout().is_terminal() { ProgressBar::hidden() } else { progress(total) }
}

/// "1 page", "2 pages".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A value as one line of JSON.
pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have only strings as keys")
}

pub(super) fn print_json(value: &impl Serialize) {
    print(json(value));
}

/// Pairs that become a JSON object with its keys in this order.
pub(super) struct Ordered<'a, K, V>(pub(super) &'a [(K, V)]);

impl<K: Serialize, V: Serialize> Serialize for Ordered<'_, K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
