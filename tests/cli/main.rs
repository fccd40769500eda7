//! Tests of the `pencilmark` binary, one module for each subject.
#![cfg(feature = "site")]

mod commands;
mod support;
