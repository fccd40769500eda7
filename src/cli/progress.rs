//! The line that shows a terminal that work goes on.
//!
//! It appears once a command has been silent for a second, whatever the command is doing. Commands
//! only count what they have done, and need not know whether anyone is watching.

use std::io::{self, IsTerminal, Read};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

/// How long a command may be silent before the line appears.
const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(150);

static WATCHED: AtomicBool = AtomicBool::new(false);
/// Outside the lock, since steps are counted so often.
static STEPS: AtomicU64 = AtomicU64::new(0);
static LINE: LazyLock<Mutex<Line>> = LazyLock::new(|| {
    let (started, work) = (Instant::now(), Work::default());
    Mutex::new(Line { work, started, silent_since: started, is_typing: false, drawn: None })
});

struct Line {
    work: Work,
    started: Instant,
    silent_since: Instant,
    is_typing: bool,
    drawn: Option<ProgressBar>,
}

#[derive(Default)]
struct Work {
    puzzles: u64,
    total: Option<u64>,
    /// What is going on, or has been found.
    detail: String,
}

impl Work {
    fn describe(&self, steps: u64, elapsed: Duration) -> String {
        let done = HumanCount(self.puzzles);
        let mut parts = vec![format!("Working for {} s", elapsed.as_secs())];
        parts.extend(match (self.total, self.puzzles) {
            (Some(total), _) => Some(format!("{done} of {} puzzles", HumanCount(total))),
            (None, 0) => None,
            (None, 1) => Some("1 puzzle done".into()),
            (None, _) => Some(format!("{done} puzzles done")),
        });
        if self.puzzles == 0 && steps > 0 {
            parts.push(format!("step {}", steps + 1));
        }
        parts.extend((!self.detail.is_empty()).then(|| self.detail.clone()));
        if let Some(total) = self.total.filter(|_| self.puzzles > 0) {
            let to_go = total.saturating_sub(self.puzzles) as f64 / self.puzzles as f64;
            let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * to_go);
            parts.extend(left.map(|left| format!("{} left", HumanDuration(left))));
        }
        parts.join(", ")
    }
}

impl Line {
    fn draw(&mut self) {
        let text = self.work.describe(STEPS.load(Relaxed), self.started.elapsed());
        let bar = self.drawn.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}");
            ProgressBar::new_spinner()
                .with_style(style.expect("the template is valid"))
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_message(text);
        bar.tick();
    }

    fn clear(&mut self) {
        self.drawn = None;
        self.silent_since = Instant::now();
    }
}

fn line() -> MutexGuard<'static, Line> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watched_line() -> Option<MutexGuard<'static, Line>> {
    WATCHED.load(Relaxed).then(line)
}

/// Starts to watch the command, if standard error is a terminal.
pub(super) fn start() {
    WATCHED.store(io::stderr().is_terminal(), Relaxed);
    let watch = || {
        while WATCHED.load(Relaxed) {
            let is_due = |line: &Line| !line.is_typing && line.silent_since.elapsed() >= PATIENCE;
            // The flag is read again under the lock, so that nothing is drawn after `stop`.
            if let Some(mut line) = Some(line()).filter(|l| is_due(l) && WATCHED.load(Relaxed)) {
                line.draw();
            }
            thread::sleep(REDRAW);
        }
    };
    if WATCHED.load(Relaxed) {
        // The command can do without the line.
        thread::Builder::new().spawn(watch).ok();
    }
}

/// Clears the line for good.
pub(super) fn stop() {
    if WATCHED.swap(false, Relaxed) {
        line().clear();
    }
}

/// Clears the line, and writes a message in its place.
pub(super) fn make_way<T>(write: impl FnOnce() -> T) -> T {
    let mut line = watched_line();
    line.iter_mut().for_each(|line| line.clear());
    write()
}

/// As [`make_way`], but the line stays while results stream to a file or a pipe. It is not drawn
/// during the write, which a pager may hold up.
pub(super) fn make_way_for_result<T>(write: impl FnOnce() -> T) -> T {
    let mut line = watched_line();
    if let Some(line) = &mut line
        && (line.work.puzzles == 0 || io::stdout().is_terminal())
    {
        line.clear();
    }
    write()
}

/// Starts a count of this many puzzles.
pub(super) fn expect(total: u64) {
    if let Some(mut line) = watched_line() {
        line.work = Work { total: Some(total), ..Work::default() };
        line.started = Instant::now();
    }
}

pub(super) fn puzzles_done(count: u64) {
    if let Some(mut line) = watched_line() {
        line.work.puzzles += count;
    }
}

/// Counts a step of a solve. The count is shown until the first puzzle is done.
pub(super) fn step_done() {
    if WATCHED.load(Relaxed) {
        STEPS.fetch_add(1, Relaxed);
    }
}

/// Says what is going on, or has been found.
pub(super) fn detail(text: impl FnOnce() -> String) {
    if let Some(mut line) = watched_line() {
        line.work.detail = text();
    }
}

/// Standard input at a terminal. To wait for typing is not to work.
pub(super) struct Keyboard;

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let set_typing = |is_typing| {
            let mut line = line();
            line.clear();
            (line.is_typing, line.started) = (is_typing, Instant::now());
        };
        set_typing(true);
        let read = io::stdin().read(buffer);
        set_typing(false);
        read
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_counts_steps_until_it_can_count_puzzles() {
        let text = |puzzles, total, detail: &str, steps| {
            Work { puzzles, total, detail: detail.into() }.describe(steps, Duration::from_secs(4))
        };
        assert_eq!(text(0, None, "", 0), "Working for 4 s");
        assert_eq!(text(0, None, "", 11), "Working for 4 s, step 12");
        assert_eq!(text(1200, None, "", 11), "Working for 4 s, 1,200 puzzles done");
        assert_eq!(text(0, Some(9), "", 0), "Working for 4 s, 0 of 9 puzzles");
        assert_eq!(
            text(10, Some(60), "2 found", 0),
            "Working for 4 s, 10 of 60 puzzles, 2 found, 20 seconds left"
        );
        assert_eq!(text(1, Some(u64::MAX), "", 0).matches("left").count(), 0);
    }
}
