//! Starts a new site.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::OutputError;
use crate::messages::is_language;
use crate::site::base::CACHE_DIR;

/// Files by their paths from the site's root.
type Sources = Vec<(PathBuf, &'static [u8])>;

/// The files of `starter/FOLDER`.
macro_rules! files {
    ($folder:literal: $($path:literal),*) => {
        vec![$(($path.into(), &include_bytes!(concat!("../starter/", $folder, $path))[..])),*]
    };
}

/// A first stage of the course, whose page of rules has this name. Its drills are the guide's.
macro_rules! first_stage {
    ($folder:literal, $rules:literal) => {
        [
            files![$folder:
                "site.toml",
                "content/course.toml",
                "content/index.md",
                $rules,
                "content/solver.md",
                "content/practice.md",
                "content/techniques/full-house.md",
                "content/techniques/hidden-single.md",
                "content/techniques/naked-single.md",
                "content/glossary/terms.toml"
            ],
            files!["../../../":
                "content/practice/full-house.jsonl",
                "content/practice/hidden-single.jsonl",
                "content/practice/naked-single.jsonl"
            ],
        ]
        .concat()
    };
}

/// A small site that shows each kind of source file.
pub(crate) fn starter(language: &str) -> Sources {
    if is_language(language, "de") {
        first_stage!("de/", "content/regeln.md")
    } else if is_language(language, "es") {
        first_stage!("es/", "content/reglas.md")
    } else {
        files!["":
            "site.toml",
            "content/index.md",
            "content/techniques/naked-pair.md",
            "content/glossary/terms.toml"
        ]
    }
}

/// A `site.toml` with its `language` set.
fn with_language(settings: &[u8], language: &str) -> String {
    let line = |line: &str| match line.starts_with("language = ") {
        true => format!("language = \"{language}\"\n"),
        false => format!("{line}\n"),
    };
    String::from_utf8_lossy(settings).lines().map(line).collect()
}

/// Writes the files into a folder that has nothing in it, or only hidden things such as `.git`.
pub(crate) fn create(
    folder: &Path,
    sources: Sources,
    language: Option<&str>,
) -> Result<(), OutputError> {
    let failed = |source| OutputError::Start { folder: folder.into(), source };
    fs::create_dir_all(folder).map_err(failed)?;
    let names = fs::read_dir(folder).map_err(failed)?.flatten().map(|entry| entry.file_name());
    if let Some(name) = names.filter(|name| !name.as_encoded_bytes().starts_with(b".")).min() {
        return Err(OutputError::NotEmpty { folder: folder.into(), other: name.into() });
    }
    for (path, bytes) in sources {
        let language = language.filter(|_| path == Path::new("site.toml"));
        let settings = language.map(|language| with_language(bytes, language));
        let bytes = settings.as_ref().map_or(bytes, String::as_bytes);
        write_new(&folder.join(path), bytes).map_err(failed)?;
    }
    let ignored = format!("/public/\n/{CACHE_DIR}/\n");
    // Every site gets these, unless the folder has its own already.
    for (path, text) in [
        ("static/css/custom.css", include_str!("../starter/static/css/custom.css")),
        (".vscode/tasks.json", include_str!("../starter/editor/tasks.json")),
        (".gitignore", &ignored),
    ] {
        match write_new(&folder.join(path), text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                return Err(failed(error));
            }
            _ => {}
        }
    }
    Ok(())
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes)
}
