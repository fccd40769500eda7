//! `from`, and the page that `solve --to page` writes.

use serde_json::Value;

use crate::support::{PUZZLE, Site, pipe, run};

/// Singles, then a pointing that gives `r9c36<>5`, then singles.
const POINTING: &str =
    "....136..2.64..........9......94..2.81.....6.....76.5...8...3..1...3...939.2.....";
/// Singles alone solve it.
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A page with the puzzle on lines 4 to 6, and then a block every three lines from line 8.
fn walk(puzzle: &str, blocks: &[&str]) -> Site {
    let blocks: String = blocks.iter().map(|keys| format!("\n```sudoku {keys}\n```\n")).collect();
    Site::new().page(
        "a",
        "A",
        &format!("```sudoku name=start technique=none\n{puzzle}\n```\n{blocks}"),
    )
}

/// The markdown examples of a page of the manual.
pub(crate) fn examples_in(manual: &str) -> String {
    let examples = manual.split("````markdown\n").skip(1);
    examples.map(|rest| rest.split("````").next().unwrap()).collect::<Vec<_>>().join("\n")
}

/// The placements that the lines of singles tell, in order.
fn told_singles(html: &str) -> Vec<String> {
    let lines = html.split("<p class=\"singles\">").skip(1);
    let lines = lines.map(|rest| rest.split("</p>").next().unwrap());
    let spans = lines.flat_map(|line| line.split("data-cells=\"").skip(1));
    spans
        .map(|span| format!("{}={}", &span[..4], &span.split_once("</span>=").unwrap().1[..1]))
        .collect()
}

/// Asserts that the page's steps and told singles are, between them, every placement once.
fn assert_complete(site: &Site, puzzle: &str) {
    let mut placed = told_singles(&site.output("a/index.html"));
    let examples: Vec<Value> = serde_json::from_str(&site.output("examples.json")).unwrap();
    let steps = examples.iter().flat_map(|one| one["step"]["placements"].as_array().unwrap());
    placed.extend(steps.map(|placement| placement.as_str().unwrap().to_string()));
    placed.sort();
    let solved = run(&["solve", puzzle, "--json"]).json().remove(0);
    let cells = puzzle.chars().zip(solved["solution"].as_str().unwrap().chars()).enumerate();
    let open = cells.filter(|(_, (given, _))| *given == '.');
    let all = open.map(|(at, (_, digit))| format!("r{}c{}={digit}", at / 9 + 1, at % 9 + 1));
    assert_eq!(placed, all.collect::<Vec<_>>());
}

#[test]
fn the_manuals_walkthrough_tells_every_single() {
    let site = Site::new().page("a", "A", &examples_in(include_str!("../../docs/walkthroughs.md")));
    assert!(!site.build().succeeds().stderr.contains("warning"));
    assert_complete(&site, POINTING);
    assert_eq!(site.output("a/index.html").matches("<p class=\"singles\">").count(), 2);
}

#[test]
fn singles_stop_where_the_step_first_applies_unless_more_are_asked_for() {
    let told = |keys: &str| {
        let site = walk(EASY, &[&format!("from=start {keys}")]);
        site.build().succeeds();
        told_singles(&site.output("a/index.html"))
    };
    assert_eq!(told("technique=naked-single expect=r5c5=5"), [""; 0]);
    assert_eq!(told("technique=none"), [""; 0]);
    assert_eq!(told("technique=none singles=3").len(), 3);
    assert_eq!(told("technique=none singles=all").len(), 51);
    // A hidden single would place this 5 long before it is the last cell of a unit.
    let held_back = told("technique=full-house expect=r5c5=5");
    assert!(!held_back.is_empty() && !held_back.contains(&"r5c5=5".into()));
}

#[test]
fn a_missing_step_is_named_with_keys_that_build() {
    let path = run(&["solve", PUZZLE, "--json"]).json().remove(0);
    let steps = path["steps"].as_array().unwrap().iter();
    let steps: Vec<_> = steps.filter(|step| step["placements"][0].is_null()).collect();
    let (first, last) = (steps[0], steps[steps.len() - 1]);
    let removed = last["eliminations"].as_array().unwrap().iter().map(|one| one.as_str().unwrap());
    let expect = removed.collect::<Vec<_>>().join(", ");
    let keys = format!("from=start technique={} expect=\"{expect}\"", last["technique"]);
    let needs = format!("the solver first needs `{}`", first["technique"].as_str().unwrap());
    let refusal = walk(PUZZLE, &[&keys]).check().fails().reports("content/a.md:8", &needs).stderr;
    let advice = refusal.split("block with `").nth(1).unwrap().split('`').next().unwrap();
    assert!(!walk(PUZZLE, &[advice]).check().succeeds().stderr.contains("warning"));
}

#[test]
fn a_step_can_be_told_or_be_a_chain_or_an_exercise() {
    let site = walk(
        POINTING,
        &[
            "name=told from=start singles=all technique=pointing expect=r9c36<>5 show=text hide=explanation",
            "from=told technique=hidden-single expect=r8c3=5 show=exercise",
            "from=start singles=all chain=\"(5)r9c7=(5)r9c9\"",
        ],
    );
    site.build().succeeds();
    let html = site.output("a/index.html");
    assert!(html.contains("<strong>Pointing:</strong> 5 is removed from r9c3 and r9c6.</p>"));
    assert!(html.contains("class=\"exercise\"") && html.contains("data-chain="));
    assert!(!html.contains("<figure class=\"sudoku example\" id=\"figure-told\""));
}

#[test]
fn a_bad_continuation_says_where_and_why() {
    for (keys, cause) in [
        ("from=strat technique=none", "did you mean `start`?"),
        ("name=me from=me technique=none", "earlier example"),
        (&format!("from=start technique=none\n{EASY}"), "no position of its own"),
        ("from=start technique=none variant=x", "`variant` does nothing"),
        ("from=start technique=none singles=some", "`all` or a number"),
        ("from=start technique=none singles=60", "they stop at 51"),
        ("from=start technique=tridagon", "singles finish the puzzle"),
        ("from=start technique=naked-single expect=r5c5=4", "its instances are"),
        ("from=start technique=naked-single show=text size=small", "draws no board"),
        (&format!("technique=none singles=all\n{EASY}"), "add `from=NAME`"),
        ("technique=none", "`from=NAME`"),
    ] {
        walk(EASY, &[keys]).check().fails().reports("content/a.md:8", cause);
    }
}

#[test]
fn one_faulty_block_is_one_error_however_many_go_on_from_it() {
    for fault in ["technique=nothing", "colour=red"] {
        let first = format!("name=a from=start {fault}");
        let site = walk(EASY, &[&first, "name=b from=a technique=none", "from=b technique=none"]);
        assert_eq!(site.check().fails().stderr.matches("--> ").count(), 1);
    }
}

#[test]
fn changing_the_puzzle_changes_the_cached_boards_that_follow() {
    let site = walk(EASY, &["from=start technique=none singles=all"]);
    site.build().succeeds();
    site.write("content/a.md", site.read("content/a.md").replace(EASY, POINTING));
    site.build().succeeds();
    assert!(told_singles(&site.output("a/index.html")).contains(&"r3c3=1".into()));
}

#[test]
fn a_written_page_builds_with_no_warning_and_leaves_nothing_out() {
    let hard = "237..9645854......6915.478........581..6...7.......1.631.97..2.5.24..9.....2.1.6.";
    for (puzzle, order) in
        [(EASY, "guide"), (PUZZLE, "guide"), (PUZZLE, "graded"), (hard, "hodoku")]
    {
        let page = run(&["solve", puzzle, "--to", "page", "--order", order]).succeeds().stdout;
        assert!((3..30).contains(&page.matches("```sudoku").count()), "{page}");
        assert_eq!(page.matches(puzzle).count(), 1);
        let site = Site::new().file("content/a.md", &page);
        assert!(!site.build().succeeds().stderr.contains("warning"), "{page}");
        assert_complete(&site, puzzle);
    }
}

#[test]
fn a_variants_page_builds() {
    for variant in ["x", "killer"] {
        let puzzle = run(&["generate", "--variant", variant, "--seed", "1"]).succeeds().stdout;
        let page = pipe(&["solve", "-", "--variant", variant, "--to", "page"], puzzle).succeeds();
        Site::new().file("content/a.md", page.stdout).check().succeeds();
    }
}

#[test]
fn a_page_is_of_one_puzzle_with_one_solution() {
    pipe(&["solve", "-", "--to", "page"], format!("{EASY}\n{PUZZLE}\n")).fails();
    run(&["solve", &".".repeat(81), "--to", "page"]).fails().says("several solutions");
    run(&["solve", EASY, "--to", "page", "--json"]).exits(2);
}
