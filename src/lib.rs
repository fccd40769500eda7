//! The sudoku engine behind the pencilmark guide: it finds a technique's instances, proves them
//! with an independent checker, explains them and draws them.
//!
//! With `default-features = false` the crate is the engine alone, without the site generator.
//!
//! ```
//! use pencilmark::Sudoku;
//!
//! let puzzle: Sudoku =
//!     "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.".parse()?;
//! assert_eq!(puzzle.rate("graded")?.level, "Expert");
//!
//! let path = puzzle.solve("guide")?;
//! let step = path.iter().find(|step| step.technique() == "skyscraper").unwrap();
//! assert_eq!(step.eliminations(), ["r4c2<>7", "r9c3<>7"]);
//! assert!(step.svg().contains("<svg"));
//! assert!(!path.last().unwrap().after().cells().contains('.'));
//! # Ok::<(), pencilmark::Error>(())
//! ```

// Each front end uses only part of the engine; the full build still reports dead code.
#![cfg_attr(not(feature = "site"), allow(dead_code, unused_imports))]

// Only the browser calls it, but what it calls is not dead.
#[cfg_attr(not(feature = "wasm"), allow(dead_code))]
mod api;
mod brute;
mod catalogue;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod diagram;
mod eureka;
mod example;
mod explain;
mod find;
mod formats;
#[cfg(all(feature = "site", any(fuzzing, test)))]
#[doc(hidden)]
pub mod fuzz;
mod generate;
mod grid;
mod judge;
mod library;
mod messages;
mod notation;
#[cfg(feature = "cli")]
mod practice;
mod se;
#[cfg(feature = "site")]
mod site;
mod solve;
mod step;
#[cfg(feature = "cli")]
mod study;
#[cfg(test)]
mod testing;
#[cfg(feature = "wasm")]
mod wasm;

#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use grid::Variant;
pub use library::{
    Candidate, Deduction, Difficulty, Effect, Error, ErrorKind, ExplainerRating, Sudoku, techniques,
};
