//! What the boards of a built page show.

use crate::support::Site;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Whether a page of this one block draws an unmarked candidate.
fn shows_candidates(keys: &str, body: &str) -> bool {
    let site = Site::new().page("a", "A", &format!("```sudoku {keys}\n{body}\n```\n"));
    site.build().succeeds();
    let html = site.output("a/index.html");
    let board = html.split_once("<svg class=\"pm\" viewBox").unwrap().1;
    let board = board.split_once("</svg>").unwrap().0;
    board.contains("class=\"pencil") || board.contains("class=\"possible")
}

#[test]
fn a_single_that_the_placed_digits_prove_has_no_candidates() {
    for technique in ["full-house", "naked-single", "hidden-single"] {
        assert!(!shows_candidates(&format!("technique={technique}"), PUZZLE), "{technique}");
    }
    assert!(shows_candidates("technique=hidden-single view=all", PUZZLE));
}

#[test]
fn a_single_that_rests_on_a_removal_keeps_its_candidates() {
    // The placed digits leave r1c3 with 1, 2 and 4, and box 1 with 4 in r1c3 or r2c2 or r2c3.
    let struck = |candidates: &str| format!(":0000:x:{PUZZLE}:{candidates}::");
    assert!(shows_candidates("technique=naked-single expect=r1c3=4", &struck("113 213")));
    assert!(shows_candidates("technique=hidden-single expect=r1c3=4", &struck("422 423")));
}
