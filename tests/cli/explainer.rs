//! Sudoku Explainer's rating, at the command line and in a page.

use serde_json::json;

use crate::support::{PUZZLE, Site, pipe, run};

/// A generated puzzle whose first step is a pointing, and which needs a chain before any single.
const CHAINED: &str =
    "8...2...762...73.....3...1....2.39...6..1....3...5.47...7.8..5.5......4.9.......8";

#[test]
fn rate_prints_the_three_figures() {
    let plain = run(&["rate", CHAINED, "--order", "se"]).succeeds();
    assert_eq!(plain.stdout, format!("{CHAINED}\t7.1/7.1/2.6\n"));
    let rated = run(&["rate", CHAINED, "--order", "se", "--json"]).succeeds().json();
    assert_eq!(rated, [json!({"puzzle": CHAINED, "er": 7.1, "ep": 7.1, "ed": 2.6})]);
}

#[test]
fn an_improper_puzzle_is_named_and_the_rest_are_rated() {
    let input = format!("{}\n{CHAINED}\n", ".".repeat(81));
    let rated = pipe(&["rate", "-", "--order", "se"], input).fails();
    rated.says("standard input:1: ").says("several solutions").prints("7.1/7.1/2.6");
}

#[test]
fn what_the_rating_cannot_do_is_explained() {
    let rate = |more: &[&str]| run(&[&["rate", PUZZLE, "--order", "se"], more].concat());
    rate(&["--variant", "x"]).exits(2).says("only classic sudoku, not Sudoku X");
    rate(&["--no-uniqueness"]).exits(2).says("leave out --no-uniqueness");
    for command in [&["solve", PUZZLE][..], &["survey"], &["soak"]] {
        run(&[command, &["--order", "se"]].concat()).exits(2).says("use it with `rate`");
    }
    let config = "title = \"T\"\nbase_url = \"https://example.org/\"\norder = \"se\"\n";
    Site::new().config(config).check().fails().reports("site.toml:3", "has no steps to show");
}

#[test]
fn a_page_quotes_the_rating() {
    let site = |prose: &str| {
        let block = format!("```sudoku name=one technique=none\n{CHAINED}\n```\n\n");
        Site::new().page("a", "A", &(block + prose))
    };
    let good = site("It is {{rating.se}}, {{one.rating.se.ep}} and {{one.rating.se.ed}} here.");
    good.build().succeeds();
    assert!(good.output("a/index.html").contains("It is 7.1, 7.1 and 2.6 here."));
    site("{{one.rating.se.top}}").check().fails().says("use one of: er, ep, ed");
    site("{{one.rating.level.se}}").check().fails().says("write `rating.se`");
}
