//! Other programs' links, on the command line and in blocks.

use crate::support::{Site, run};

fn sudoku_x_link() -> String {
    let made = run(&["generate", "--variant", "x"]).succeeds();
    format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={}", made.stdout.trim().replace('.', "0"))
}

#[test]
fn a_link_names_its_variant_and_no_other_may_be_stated() {
    let link = sudoku_x_link();
    assert_eq!(run(&["convert", &link, "--json"]).succeeds().json()[0]["variant"], "x");
    run(&["convert", &link, "--to", "line"]).succeeds().says("--variant x");
    let refused = run(&["solve", &link, "--variant", "classic"]).fails().says("set it to `x`");
    assert_eq!(refused.stderr.lines().count(), 1);

    let site = |keys: &str| {
        Site::new().page("a", "A", &format!("```sudoku technique=none {keys}\n{link}\n```"))
    };
    site("").check().succeeds();
    site("variant=killer").check().fails().says("set it to `x`");
}

#[test]
fn a_technique_is_offered_on_the_grid_that_the_link_names() {
    let killer = format!("3x3::k:769:769:{}", "0:".repeat(79));
    run(&["find", &killer, "--technique", "cage-combinations"]).succeeds().prints("Found 1");
    run(&["find", "3x3x:azzzb1", "--technique", "cage-combinations"]).fails().says("damaged");
    run(&["find", "3x3x:zzzb1", "--technique", "cage-combinations"]).fails().says("on Sudoku X");
}
