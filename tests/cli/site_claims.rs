//! No claim is published in silence.

use crate::support::Site;

/// Its skyscraper removes 7 from r4c2, which is 6.
const BLOCK: &str = "```sudoku technique=skyscraper name=one expect=\"r4c2<>7, r9c3<>7\"
78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.\n```\n";

/// Each text is a paragraph, and must be reported on its own line.
fn assert_reported(texts: &[&str], severity: &str, code: i32) {
    let site = Site::new().page("a", "A", &format!("{BLOCK}\n{}", texts.join("\n\n")));
    let mut run = site.check().exits(code);
    for index in 0..texts.len() {
        run = run.reports(&format!("content/a.md:{}", 8 + 2 * index), severity);
    }
}

#[test]
fn a_false_claim_is_an_error_in_any_spelling_and_place() {
    let texts = [
        "`r4c2=7.`",
        "`+7 r4c2`",
        "`-6 r4c2`",
        "`r4c2{1,9}`",
        "`r4c2=7 or r9c3=7`",
        "`7r1c3=7r9c9-7r2c1=7r4c4 => r4c2<>7`",
        "`(7)r12/c34 => r4c2<>7`",
        "`X-Chain: 7 r1c3 =7= r9c9`",
        "`-7[A3]+7[J9]`",
        "`r4c2={{digit}}`",
        "![So r4c2=7](https://example.org/a.png)",
        "[a](https://example.org/ \"r4c2=7\")",
        "So <code>r4c2=7</code>",
        "<p><code>r4c2&lt;&gt;6</code></p>",
        "<p title=\"r4c2=7\"></p>",
    ];
    assert_reported(&texts, "error:", 1);
    let page = format!("+++\ntitle = \"A\"\nsummary = \"So r4c2=7.\"\n+++\n{BLOCK}");
    Site::new().file("content/a.md", page).check().fails().reports("content/a.md:3", "r4c2 is 6");
}

#[test]
fn a_claim_that_is_not_checked_is_a_warning() {
    let texts = [
        "`r4c2 is 7`",
        "`magic => r4c2<>7`",
        "**r4c2** = 7",
        "## So r4c2=7",
        "<p>r4c2=7</p>",
        "`{{one.digt}}`",
    ];
    assert_reported(&texts, "warning:", 0);
    let site = Site::new().config("title = \"T\"\nfooter = \"`r4c2=7`\"\n").page("index", "A", "");
    site.check().succeeds().reports("site.toml:2", "no board");
}

#[test]
fn true_claims_pass_and_quotes_in_code_are_filled_in() {
    let prose = "`-7 r4c2` `r4c2<>{{digit}}.` `r4c2=6 or r9c3=7` `~{{digit}}` <code>r4c2=6</code>";
    let site = Site::new().page("a", "A", &format!("{BLOCK}\n{prose}"));
    site.run(&["check", "--strict"]).succeeds();
    site.build().succeeds();
    assert!(site.output("a/index.html").contains(">r4c2&lt;&gt;7.<"));
}

#[test]
fn other_silent_mistakes_are_reported() {
    let unclosed = BLOCK.replace("\n```\n", "\n\nSome prose.\n");
    Site::new()
        .page("a", "A", &unclosed)
        .check()
        .fails()
        .reports("content/a.md:4", "closing fence");
    Site::new().page("techniques/x-wing", "X", BLOCK).check().succeeds().says("no example of it");
    let survey =
        r#"{"format":1,"order":"guide","seed":1,"count":6,"levels":{},"techniques":{"x-wing":50}}"#;
    Site::new().file("content/survey.json", survey).check().fails().says("of 6 puzzles counts 50");
}

#[test]
fn titles_and_formulas_are_checked_too() {
    let body = format!("{BLOCK}\n```timeline\n2005 | Then r4c2=7 | Text.\n```\n\n$r4c2 \\neq 6$");
    let site = Site::new().config("title = \"T\"\nmaths = true\n").page("a", "So r4c2=7", &body);
    let mut run = site.check().fails();
    for line in [2, 9, 12] {
        run = run.reports(&format!("content/a.md:{line}"), "r4c2 is 6");
    }
}

#[test]
fn a_chain_is_faulted_where_it_gets_furthest() {
    let digits = BLOCK.lines().nth(1).unwrap();
    let chain = "(7)r6c3=(7)r6c4-(7)r7c4=(7)r7c2-(7)r1c1=(7)r1c2";
    let site = Site::new().page("a", "A", &format!("```sudoku chain=\"{chain}\"\n{digits}\n```"));
    site.check().fails().says("gets furthest").says("link 4");
}

#[test]
fn a_chain_read_as_a_loop_is_not_easier() {
    let block = "```sudoku technique=aic chain=\"(8)r1c7 = (8-6)r8c7 = (6)r5c7 - (6=8)r5c6 => r1c6<>8\"
:0000:x:.3+297...1948+5.....+1.+7..+3+9...8+3..9+2.4.+21....93..+923...+8+8+1+53+6+74+2+9+37+4+192..5296+485..+7:617 618 627 628 638 456 666 667:::\n```";
    // Both nice loops come before ALS-XZ in the order, and both have this effect.
    Site::new().page("a", "A", block).check().succeeds().says("the easier `als-xz`");
}
