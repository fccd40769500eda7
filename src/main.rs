//! The `pencilmark` command.

use std::process::ExitCode;

/// A fifth of a build's time goes to the system's allocator, and this one takes much less.
#[cfg(feature = "site")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // Freed memory is kept. Each card's picture would otherwise be mapped and zeroed afresh.
    #[cfg(feature = "site")]
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, -1);
    pencilmark::run_command_line(guide)
}

/// The guide's sources, for `init --guide` and `extends`. They are embedded here, so that a program
/// that uses the library does not carry them.
#[cfg(feature = "site")]
fn guide() -> Vec<(std::path::PathBuf, &'static [u8])> {
    use include_dir::{Dir, include_dir};
    static CONTENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");

    let mut files = vec![
        ("site.toml".into(), &include_bytes!("../site.toml")[..]),
        ("LICENSE".into(), &include_bytes!("../LICENSE")[..]),
    ];
    let mut folders = vec![&CONTENT];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let from_root = |path| std::path::Path::new("content").join(path);
        files.extend(folder.files().map(|file| (from_root(file.path()), file.contents())));
    }
    files
}

#[cfg(not(feature = "site"))]
fn guide() -> Vec<(std::path::PathBuf, &'static [u8])> {
    Vec::new()
}
