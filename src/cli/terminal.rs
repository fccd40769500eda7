//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process;

use anstyle::{AnsiColor, Style};
use serde::{Serialize, Serializer};

use super::progress;

pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

/// Prints a result and a line end. Colours are dropped unless a terminal wants them.
pub(super) fn print(text: impl Display) {
    let text = format!("{text}\n");
    let written = progress::make_way_for_result(|| {
        if text.contains('\x1b') {
            anstream::stdout().write_all(text.as_bytes())
        } else {
            io::stdout().write_all(text.as_bytes())
        }
    });
    match written {
        Ok(()) => {}
        // The reader has stopped, as `| head` does, which is not an error.
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
            progress::stop();
            process::exit(0)
        }
        Err(cause) => {
            error(format!("cannot write the output: {cause}"));
            process::exit(1)
        }
    }
}

/// Prints a message on standard error. A failure is ignored, as it could not be reported.
pub(super) fn say(text: impl Display) {
    let text = format!("{text}\n");
    progress::make_way(|| anstream::stderr().write_all(text.as_bytes())).ok();
}

pub(super) fn error(text: impl Display) {
    say(format!("{BAD}error:{BAD:#} {text}"));
}

pub(super) fn note(text: impl Display) {
    say(format!("{CAUTION}note:{CAUTION:#} {text}"));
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
