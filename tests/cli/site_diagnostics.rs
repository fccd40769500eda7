//! How errors and warnings are printed.

use serde_json::json;

use crate::support::Site;

/// A dead link at line 4, column 6, after a letter of two bytes.
fn with_dead_link() -> Site {
    Site::new().page("a", "A", "Café [x](/nowhere/)")
}

#[test]
fn a_diagnostic_marks_its_column() {
    let run = with_dead_link().check().fails();
    let expected = "\
error: dead link `/nowhere/`: there is no such page or file
 --> content/a.md:4:6
  |
4 | Café [x](/nowhere/)
  |      ^
";
    assert!(run.stderr.starts_with(expected), "{}", run.stderr);
    run.says("help: correct the link");
}

#[test]
fn json_has_the_column() {
    let expected = json!({
        "file": "content/a.md",
        "line": 4,
        "column": 6,
        "severity": "error",
        "message": "dead link `/nowhere/`: there is no such page or file",
        "excerpt": "Café [x](/nowhere/)",
        "help": "correct the link, or remove it",
    });
    assert_eq!(with_dead_link().run(&["check", "--json"]).fails().json(), [expected]);
}

#[test]
fn the_short_format_is_one_line_for_each() {
    let site = with_dead_link()
        .page("b", "B", "It is {{nothing}}.")
        .file("content/c.md", "---\ntitle: C\ndraft: perhaps\n---\n")
        .page("techniques/x-wings", "X", "");
    let run = site.run(&["check", "--format", "short"]).fails();
    let starts = [
        "content/a.md:4:6: error: dead link `/nowhere/`",
        "content/b.md:4:9: error: there is no example",
        "content/c.md:3:8: error: ",
        "content/techniques/x-wings.md:1:1: warning: `x-wings` is not",
    ];
    assert_eq!(run.stdout.lines().count(), starts.len(), "{}", run.stdout);
    for (line, start) in run.stdout.lines().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn a_long_line_is_cut_around_its_fault() {
    let words = "é ".repeat(500);
    let site = Site::new().page("a", "A", &format!("{words}[x](/nowhere/) {words}"));
    let run = site.check().fails().says("content/a.md:4:1001");
    let column = |mark| run.stderr.lines().find_map(|line| line.chars().position(|c| c == mark));
    assert!(column('[').is_some_and(|column| column < 120), "{}", run.stderr);
    assert_eq!(column('['), column('^'), "{}", run.stderr);
}

#[test]
fn a_fault_can_be_at_an_empty_line() {
    let site = Site::new().file("content/a.md", "").file("content/b.md", "\n\nText");
    (site.check().fails())
        .reports("content/a.md:1", "no front matter")
        .reports("content/b.md:1", "no front matter");
}
