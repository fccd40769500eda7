//! Reading a site's files, whatever saved them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use walkdir::WalkDir;

use super::{Diagnostic, limits};

/// Files by their path, with `/` between its parts.
pub(super) type Files = BTreeMap<String, Arc<[u8]>>;

/// A text file, decoded, with `\n` ending each line.
#[derive(Debug, Default)]
pub(super) struct Source {
    pub(super) file: String,
    pub(super) text: String,
}

impl Source {
    pub(super) fn decode(file: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        if bytes.len() > limits::TEXT_BYTES {
            return Err(too_large(file, limits::TEXT_BYTES));
        }
        let text = match bytes {
            [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
            [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
            [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
            [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
            _ => String::from_utf8(bytes.to_vec())
                .map_err(|_| String::from_utf8_lossy(bytes).into_owned()),
        };
        let tidy = |text: String| {
            let text = text.trim_start_matches('\u{feff}');
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            Self { file: file.into(), text }
        };
        text.map(tidy).map_err(|lossy| {
            let source = tidy(lossy);
            let offset = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            (source.error(offset, "this file is neither UTF-8 nor UTF-16"))
                .help("save it again with the encoding UTF-8")
        })
    }

    pub(super) fn error(&self, offset: usize, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(&self.file, message).at(&self.text, offset)
    }

    /// The offset of a line, counted from 1.
    pub(super) fn line_start(&self, line: usize) -> usize {
        self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()
    }

    /// An error at the first place that `needle` is written, if it is.
    pub(super) fn error_near(&self, needle: &str, message: impl Into<String>) -> Diagnostic {
        match self.text.find(needle) {
            Some(offset) => self.error(offset, message),
            None => Diagnostic::error(&self.file, message),
        }
    }
}

/// On failure, gives as much as could be read.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    (String::from_utf16(&units).ok())
        .filter(|_| odd.is_empty())
        .ok_or_else(|| String::from_utf16_lossy(&units))
}

fn too_large(file: &str, limit: usize) -> Diagnostic {
    let message = format!("this file is over the limit of {} MB", limit >> 20);
    Diagnostic::error(file, message).help("split it, or move it out of the site")
}

/// Reads `file`, a path from `root`.
pub(super) fn read(root: &Path, file: &str) -> Result<Arc<[u8]>, Diagnostic> {
    let path = root.join(file);
    let failed = |error| Diagnostic::error(file, format!("cannot read this file: {error}"));
    let metadata = fs::metadata(&path).map_err(failed)?;
    // Reading a pipe or a device might never end.
    if !metadata.is_file() {
        return Err(Diagnostic::error(file, "this is not an ordinary file").help("remove it"));
    }
    if metadata.len() > limits::FILE_BYTES as u64 {
        return Err(too_large(file, limits::FILE_BYTES));
    }
    fs::read(path).map(Arc::from).map_err(failed)
}

/// Hidden files, and those that editors and file managers leave about.
fn is_litter(name: &str) -> bool {
    (name.starts_with(['.', '#']) && name != ".well-known" && name != ".nojekyll")
        || name.starts_with("~$")
        || ["~", ".swp", ".tmp", ".bak"].iter().any(|end| name.ends_with(end))
        || ["Thumbs.db", "desktop.ini"].contains(&name)
}

/// Every file under `folder`, by its path from there. The folder need not exist.
pub(super) fn read_folder(root: &Path, folder: &str, faults: &mut Vec<Diagnostic>) -> Files {
    let mut files = Files::new();
    let top = root.join(folder);
    if !top.exists() {
        return files;
    }
    let real_root = root.canonicalize().unwrap_or_else(|_| root.into());
    let shown = |path: &Path| {
        let parts = path.strip_prefix(root).unwrap_or(path).iter();
        parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    };
    let mut walk = WalkDir::new(&top).follow_links(true).sort_by_file_name().into_iter();
    let mut seen = 0;
    while let Some(entry) = walk.next() {
        seen += 1;
        if seen > limits::FILES {
            let message = format!("this folder is over the limit of {} files", limits::FILES);
            faults.push(Diagnostic::error(folder, message).help("move some out of the site"));
            return Files::new();
        }
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let path = error.path().unwrap_or(&top);
                if !path.file_name().is_some_and(|name| is_litter(&name.to_string_lossy())) {
                    let fault =
                        Diagnostic::error(shown(path), format!("cannot read this: {error}"));
                    faults.push(fault.help("if it is a link, mend it or remove it"));
                }
                continue;
            }
        };
        let file = shown(entry.path());
        let litter = is_litter(&entry.file_name().to_string_lossy());
        let refusal = refusal(&entry, &real_root).filter(|_| !litter);
        if let Some((message, help)) = &refusal {
            faults.push(Diagnostic::error(&file, message).help(*help));
        }
        if entry.file_type().is_dir() {
            if litter || refusal.is_some() {
                walk.skip_current_dir();
            }
        } else if !litter && refusal.is_none() && entry.depth() > 0 {
            match read(root, &file) {
                Ok(bytes) => drop(files.insert(file[folder.len() + 1..].into(), bytes)),
                Err(fault) => faults.push(fault),
            }
        }
    }
    files
}

/// Why an entry cannot be published, and what to do.
fn refusal(entry: &walkdir::DirEntry, real_root: &Path) -> Option<(String, &'static str)> {
    let odd = |name: &str| name.contains(|c: char| c.is_control() || c == '\\');
    if entry.file_name().to_str().is_none_or(odd) {
        return Some(("this name cannot be part of a URL".into(), "rename it"));
    }
    if entry.depth() > limits::FOLDER_DEPTH {
        let message = format!("folders nest deeper than the limit of {}", limits::FOLDER_DEPTH);
        return Some((message, "move it higher up"));
    }
    // Following such a link would publish a file that the author may not mean to.
    let outside = |real: std::path::PathBuf| !real.starts_with(real_root);
    if entry.path_is_symlink() && entry.path().canonicalize().is_ok_and(outside) {
        return Some(("this link leads out of the site".into(), "put a copy in its place"));
    }
    None
}
