//! Pencilmark.

#[cfg(any(feature = "wasm", test))]
mod api;
mod brute;
mod catalogue;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod diagram;
mod example;
mod explain;
mod find;
mod generate;
mod grid;
#[cfg(feature = "cli")]
mod practice;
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
