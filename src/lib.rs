//! Pencilmark.

mod brute;
mod catalogue;
mod check;
mod example;
mod explain;
mod find;
mod generate;
mod grid;
#[cfg(feature = "site")]
mod site;
mod solve;
mod step;
#[cfg(test)]
mod testing;
