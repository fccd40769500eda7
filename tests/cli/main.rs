//! Tests of the `pencilmark` binary, one module for each subject.
#![cfg(feature = "site")]

mod architecture;
mod cards;
mod commands;
mod course;
mod editor;
mod explainer;
mod judge;
mod languages;
mod links;
mod markdown;
mod output;
mod paper;
mod pictures;
mod progress;
mod released;
mod serve;
mod site_claims;
mod site_diagnostics;
mod site_exercises;
mod site_figures;
mod site_left_out;
mod site_messages;
mod site_own_technique;
mod site_pages;
mod site_posts;
mod site_teaching;
mod site_walkthroughs;
mod summaries;
mod support;
mod tutorial;
mod variants;
