//! What long work says while it goes on.

use std::io::Write;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use crate::support::{PUZZLE, binary, pipe};

/// One cell is empty, so a hunt has nothing to find and is quick about it.
const ALL_BUT_DONE: &str =
    ".95237841247981563813465279154728396978356412362149785589673124436812957721594638\n";

#[test]
fn a_hunt_says_once_and_early_that_it_has_nothing() {
    let hunt = |puzzles: usize, technique| {
        let args = ["hunt", "--technique", technique, "--from", "-", "--count", "900", "-j", "1"];
        pipe(&args, ALL_BUT_DONE.repeat(puzzles)).succeeds()
    };
    let barren = hunt(1200, "x-wing").says(" of 1200; ").says("found 0 of 900");
    assert_eq!(barren.stderr.matches("nothing yet after").count(), 1);
    assert!(!hunt(1200, "full-house").stderr.contains("nothing yet"));
}

#[test]
fn a_pipe_gets_no_progress_however_long_the_silence() {
    let mut command = binary();
    command.args(["rate", "-"]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    thread::sleep(Duration::from_millis(1500));
    child.stdin.take().unwrap().write_all(PUZZLE.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
