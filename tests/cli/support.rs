//! A throwaway site, and runs of the binary.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A generated puzzle that needs a locked pair, a claiming and a naked pair.
pub(crate) const PUZZLE: &str =
    "6..2.7..1...98......34...7...4....9.....56...3.....7.5.89..3.2.4...1.....2..9..3.";

/// The binary, with nothing inherited that would change what it prints.
pub(crate) fn binary() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pencilmark"));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

/// Runs the binary with nothing on standard input.
pub(crate) fn run(args: &[&str]) -> Run {
    pipe(args, "")
}

/// Runs the binary with `input` on standard input.
pub(crate) fn pipe(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    Run::of(binary().args(args), input.as_ref())
}

/// A finished run. Its assertions can be chained.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn of(command: &mut Command, input: &[u8]) -> Self {
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The binary may refuse its arguments without reading any input.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn succeeds(self) -> Self {
        self.exits(0)
    }

    /// Asserts exit status 1: the input or content is wrong.
    #[track_caller]
    pub(crate) fn fails(self) -> Self {
        self.exits(1)
    }

    /// Asserts that standard error holds `text`.
    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no {text:?} in:\n{}", self.stderr);
        self
    }

    /// Asserts that one diagnostic is at `place`, such as `content/a.md:4`, and holds `text`.
    #[track_caller]
    pub(crate) fn reports(self, place: &str, text: &str) -> Self {
        let origin = [format!("--> {place}:"), format!("--> {place}\n")];
        let is_there = |one: &str| origin.iter().any(|origin| one.contains(origin));
        let found = self.stderr.split("\n\n").any(|one| is_there(one) && one.contains(text));
        assert!(found, "no {text:?} at {place} in:\n{}", self.stderr);
        self
    }

    /// Asserts that standard output holds `text`.
    #[track_caller]
    pub(crate) fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "no {text:?} in:\n{}", self.stdout);
        self
    }

    /// Standard output, as one JSON value a line.
    #[track_caller]
    pub(crate) fn json(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.stdout.lines().map(parse).collect()
    }
}

/// A site in a temporary folder: `Site::new().page("about", "About", "Text").build().succeeds()`.
pub(crate) struct Site {
    folder: TempDir,
}

impl Site {
    /// A folder with nothing in it.
    pub(crate) fn empty() -> Self {
        Self { folder: TempDir::new().unwrap() }
    }

    /// A site with a `site.toml` and no pages.
    pub(crate) fn new() -> Self {
        let site = Self::empty().config("title = \"Test\"\nbase_url = \"https://example.org/\"\n");
        fs::create_dir(site.path("content")).unwrap();
        site
    }

    /// Replaces `site.toml`.
    pub(crate) fn config(self, toml: &str) -> Self {
        self.file("site.toml", toml)
    }

    /// Adds `content/NAME.md`. Its body starts on line 4.
    pub(crate) fn page(self, name: &str, title: &str, body: &str) -> Self {
        let text = format!("+++\ntitle = {}\n+++\n{body}\n", Value::from(title));
        self.file(&format!("content/{name}.md"), text)
    }

    /// Adds any file, by its path from the site's root.
    pub(crate) fn file(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(path, contents);
        self
    }

    pub(crate) fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub(crate) fn root(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.root().join(path)
    }

    /// Runs the binary in the site's root.
    pub(crate) fn run(&self, args: &[&str]) -> Run {
        Run::of(binary().args(args).current_dir(self.root()), b"")
    }

    pub(crate) fn build(&self) -> Run {
        self.run(&["build"])
    }

    pub(crate) fn check(&self) -> Run {
        self.run(&["check"])
    }

    /// The text of a file, by its path from the site's root.
    #[track_caller]
    pub(crate) fn read(&self, path: &str) -> String {
        let bytes = fs::read(self.path(path));
        assert!(bytes.is_ok(), "cannot read {path}");
        String::from_utf8(bytes.unwrap()).unwrap()
    }

    /// The text of a built file, by its path from `public/`.
    #[track_caller]
    pub(crate) fn output(&self, path: &str) -> String {
        self.read(&format!("public/{path}"))
    }

    /// Every file under a folder of the site, with its bytes, in order of name.
    pub(crate) fn snapshot(&self, folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let top = self.path(folder);
        let entries = walkdir::WalkDir::new(&top).sort_by_file_name().into_iter();
        entries
            .map(|entry| entry.unwrap().path().to_owned())
            .filter(|path| path.is_file())
            .map(|path| (path.strip_prefix(&top).unwrap().to_owned(), fs::read(&path).unwrap()))
            .collect()
    }
}
