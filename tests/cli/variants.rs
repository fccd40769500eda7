//! Puzzles of a chosen level, and cages of one cell.

use crate::support::{Site, pipe, run};

#[test]
fn generated_puzzles_have_the_level_asked_for() {
    for (variant, order, level) in [
        ("classic", "guide", "Tricky"),
        ("classic", "graded", "Expert"),
        ("x", "guide", "Hard"),
        ("jigsaw", "guide", "Medium"),
        ("killer", "guide", "Easy"),
        ("16x16", "guide", "Hard"),
        ("samurai", "guide", "Extreme"),
    ] {
        let (grid, typed) = (["--variant", variant, "--order", order], level.to_lowercase());
        let made = run(&[&["generate", "--count", "2", "--level", &typed], &grid[..]].concat());
        let rated = pipe(&[&["rate", "-", "--json"], &grid[..]].concat(), made.succeeds().stdout);
        let rated = rated.succeeds();
        assert!(!rated.stdout.contains("brute-force"), "{variant}");
        let ratings = rated.json();
        assert_eq!([&ratings[0]["level"], &ratings[1]["level"]], [level; 2], "{variant}");
        assert_ne!(ratings[0], ratings[1]);
    }
}

#[test]
fn a_level_that_cannot_be_had_is_refused() {
    run(&["generate", "--level", "fiendish"]).exits(2).says("its levels are Beginner, Easy,");
    run(&["generate", "--order", "graded"]).exits(2).says("--level");
    let site = Site::empty().file("order.txt", "full-house, 1, Gentle\nrule-of-45, 1, Firm");
    let order = site.path("order.txt");
    let args = ["generate", "--count", "50", "--level", "firm", "--order", order.to_str().unwrap()];
    run(&args).fails().says("no Firm puzzle");
}

#[test]
fn a_page_may_name_a_one_cell_cage_by_its_digit_or_by_what_that_clears() {
    let killer = run(&["generate", "--variant", "killer"]).succeeds().stdout;
    let cleared: Vec<_> = "12356789".chars().map(|digit| format!("r3c7<>{digit}")).collect();
    for expect in ["r3c7=4", &cleared.join(", ")] {
        let keys = format!("variant=killer technique=cage-combinations expect=\"{expect}\"");
        let site = Site::new().page("cage", "A cage", &format!("```sudoku {keys}\n{killer}```\n"));
        site.check().succeeds();
    }
}
