//! Blocks, quotes, claims and the cache.

use std::fs;

use serde_json::Value;

use crate::support::Site;

/// An easy puzzle whose first row is 534678912.
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// A naked single: r5c5 is 5.
fn single(keys: &str) -> String {
    format!("```sudoku technique=naked-single expect=r5c5=5 {keys}\n{PUZZLE}\n```\n\n")
}

fn with_prose(prose: &str) -> Site {
    Site::new().page("a", "A", &(single("name=one") + prose))
}

#[test]
fn a_block_becomes_a_proved_figure() {
    let site = Site::new().page("techniques/naked-single", "Naked Single", &single(""));
    site.build().succeeds();
    let html = site.output("techniques/naked-single/index.html");
    assert!(html.contains("<figure class=\"sudoku example\"") && html.contains("<svg"));
    let examples: Value = serde_json::from_str(&site.output("examples.json")).unwrap();
    let example = &examples[0];
    assert_eq!(example["page"], "techniques/naked-single/");
    assert_eq!(example["step"]["placements"][0], "r5c5=5");
    assert_eq!(example["position"]["givens"], PUZZLE);
    assert!(site.output(example["svg"].as_str().unwrap()).contains("<svg"));
    assert!(site.output("techniques/index.html").contains("naked-single/thumbnail.svg"));
}

#[test]
fn a_bad_block_says_where_and_why() {
    let block = |keys: &str, body: &str| format!("```sudoku {keys}\n{body}\n```\n");
    let several =
        "..58972417841526391923465875.728.196..951.872218769354873421965426935718951678423";
    for (page, cause) in [
        (block("technique=naked-single", &PUZZLE[1..]), "80"),
        (block("technique=naked-single", several), "several solutions"),
        (block("technique=naked-singel", PUZZLE), "naked-single"),
        (block("technique=naked-single digt=5", PUZZLE), "did you mean `digit`?"),
        (block("technique=naked-single expect=r5c5=4", PUZZLE), "r5c5=4"),
        (block("", PUZZLE), "technique=none"),
        (block("caption=\"`x`\"", PUZZLE), "backtick"),
    ] {
        Site::new().page("a", "A", &page).check().fails().says("content/a.md:4").says(cause);
    }
}

#[test]
fn true_claims_pass() {
    let prose = "`r5c5=5` `r1c1=5` `r1c3{124}` `+r1c3=4` `+r1c3<>12` `?r1c3=2` `!r1c3=2` \
                 `~r1c1=9` `one: r5c5=5` `+r1c34,r2c2<>9`";
    let site = with_prose(prose);
    site.build().succeeds();
    let html = site.output("a/index.html");
    assert!(html.contains(
        "class=\"claim mistake\" data-figure=\"figure-one\" data-cells=\"r1c3\">r1c3=2<"
    ));
}

#[test]
fn false_claims_fail() {
    let claims = [
        ("r5c5=4", "r5c5 is 5 in the solution"),
        ("r1c3=4", "does not place 4 in r1c3"),
        ("r1c3<>1", "does not eliminate 1 from r1c3"),
        ("r1c3{12}", "the candidates of r1c3 are 124"),
        ("+r1c34<>6", "r1c4 is 6 in the solution"),
        ("?r1c3=9", "9 is not a candidate of r1c3"),
        ("!r1c3<>2", "`r1c3<>2` is no mistake"),
        ("r0c3=1", "no cell r0c3"),
        ("two: r5c5=5", "no example is named `two`"),
        ("(1)r1c3=(2)r1c3", "does not hold"),
    ];
    let prose: String = claims.iter().map(|(claim, _)| format!("`{claim}`\n")).collect();
    let mut run = with_prose(&prose).check().fails();
    for (index, (_, cause)) in claims.iter().enumerate() {
        run = run.reports(&format!("content/a.md:{}", index + 8), cause);
    }
}

#[test]
fn a_claim_is_checked_against_the_example_under_its_heading() {
    let second = format!("```sudoku technique=naked-single expect=r7c9=4\n{PUZZLE}\n```\n");
    with_prose(&format!("`r5c5=5`\n\n## Next\n\n`r7c9=4`\n\n{second}")).check().succeeds();
    with_prose(&format!("## Next\n\n`r5c5=5`\n\n{second}")).check().fails();
}

#[test]
fn quotes_are_filled_in_and_captions_stay_text() {
    let block = single("name=one caption=\"<i>Digit</i> {{digit}}\" credit='A & B'");
    let site = Site::new().page(
        "a",
        "A",
        &(block + "So {{one.placements}}; score {{naked-single.score}}."),
    );
    site.build().succeeds();
    let html = site.output("a/index.html");
    for part in ["&lt;i&gt;Digit&lt;/i&gt; 5", "A &amp; B", "r5c5=5</code>; score 4."] {
        assert!(html.contains(part), "{part}");
    }
    with_prose("{{one.digt}}").check().fails().says("content/a.md:8").says("did you mean `digit`?");
}

#[test]
fn nested_blocks_are_drawn_and_no_id_repeats() {
    let indented = |prefix: &str| -> String {
        single("").lines().map(|line| format!("{prefix}{line}\n")).collect()
    };
    let body = format!(
        "<details>\n\n{}</details>\n\n- item\n\n{}\n{}",
        single(""),
        indented("  "),
        indented("> ")
    );
    let site = Site::new().page("a", "A", &body);
    site.build().succeeds();
    let html = site.output("a/index.html");
    assert_eq!(html.matches("<figure").count(), 3);
    let ids: Vec<_> = html.split(" id=\"").skip(1).map(|rest| rest.split('"').next()).collect();
    assert_eq!(ids.len(), ids.iter().collect::<std::collections::HashSet<_>>().len());
    let swallowed = Site::new().page("a", "A", &format!("<details>\n{}</details>", single("")));
    swallowed.check().fails().says("content/a.md:5").says("blank line");
}

#[test]
fn an_unpinned_block_with_several_instances_warns() {
    let site = Site::new().page("a", "A", &single("").replace("expect=r5c5=5", ""));
    site.check().succeeds().reports("content/a.md:4", "warning:").says("expect=");
}

#[test]
fn the_cache_never_changes_the_output() {
    let terms = |word: &str| format!("[[term]]\nname = \"cell\"\ndefinition = \"{word}\"\n");
    let site = with_prose("A cell. [[/b/]]")
        .page("b", "Old", "")
        .file("content/glossary/t.toml", terms("Old"));
    site.check().succeeds();
    assert!(!site.path(".pencilmark-cache").exists());
    site.build().succeeds();

    // The cache is now stale for a page whose own text has not changed.
    let site = site.page("b", "New", "").file("content/glossary/t.toml", terms("New"));
    site.build().succeeds();
    let warm = site.snapshot("public");
    assert!(!site.output("a/index.html").contains("Old"));

    let entries = site.snapshot(".pencilmark-cache");
    assert!(entries.len() > 5);
    for (index, (name, bytes)) in entries.iter().enumerate() {
        let mut bytes = bytes.clone();
        let middle = bytes.len() / 2;
        match index % 3 {
            0 => bytes[middle] ^= 1,
            1 => bytes.truncate(middle),
            _ => bytes.clone_from(&entries[index - 1].1),
        }
        fs::write(site.path(".pencilmark-cache").join(name), bytes).unwrap();
    }
    site.build().succeeds();
    assert!(site.snapshot("public") == warm, "a damaged cache changed the output");

    fs::remove_dir_all(site.path(".pencilmark-cache")).unwrap();
    site.build().succeeds();
    assert!(site.snapshot("public") == warm, "a cold build differs from a cached one");
}

/// It holds the skyscraper of [`CHAIN`].
const SKYSCRAPER: &str = ":0000:x:.7..+84..+18.+1.+3.9..+4...15..+821+9+45+687+37+8+4+12+36+9+5...8+79+41+216.+5+4..8+9+54+73+9+8+1+26..+8.+6+15..:214 332:::";
const CHAIN: &str = "(7)r3c4=(7)r3c7-(7)r7c7=(7)r7c6";

fn skyscraper(keys: &str, prose: &str) -> Site {
    Site::new().page("a", "A", &format!("```sudoku {keys}\n{SKYSCRAPER}\n```\n\n{prose}"))
}

#[test]
fn an_authors_chain_is_verified_in_a_block_and_in_prose() {
    let keys = format!("chain=\"{CHAIN}\"");
    let prose = format!("`r2c6,r9c4<>7` `(7)r3c4=(7)r3c7` `{CHAIN} => r2c6<>7` `!(7)r3c4=(7)r7c7`");
    let site = skyscraper(&keys, &prose);
    site.build().succeeds();
    assert!(site.output("examples.json").contains("\"technique\":\"skyscraper\""));
    skyscraper(&keys.replace("r3c7", "r7c7"), "").check().fails().says("content/a.md:4");
    skyscraper(&format!("{keys} technique=xy-chain"), "")
        .check()
        .fails()
        .says("is not a `xy-chain`");
    for claim in ["(7)r3c4=(7)r7c7", "!(7)r3c4=(7)r3c7", &format!("+{CHAIN} => r2c9<>7")] {
        skyscraper(&keys, &format!("`{claim}`")).check().fails().says("content/a.md:8");
    }
}

#[test]
fn a_step_has_other_presentations() {
    for (show, panels, words) in
        [("readings", 3, "Turbot Fish"), ("truths", 1, "ank"), ("cube", 3, "igit")]
    {
        let site = skyscraper(&format!("chain=\"{CHAIN}\" show={show}"), "");
        site.build().succeeds();
        let html = site.output("a/index.html");
        assert!(html.matches("<div class=\"panel\">").count() >= panels, "{show}");
        assert!(html.split("panel-label\">").skip(1).any(|label| label.contains(words)), "{show}");
    }
}

#[test]
fn a_near_miss_must_be_false() {
    let grid = "963.4.125147592638528163974..14.9267692...45175462138921698..43.79..4.164.5.16.92";
    let site = |tempting: &str| {
        let block = format!("```sudoku technique=bug-plus-1 tempting={tempting}\n{grid}\n```");
        Site::new().page("a", "A", &format!("{block}\n\nNot {{{{tempting}}}}, but `r5c4=3`."))
    };
    let miss = site("r5c4=7");
    miss.build().succeeds();
    let html = miss.output("a/index.html");
    assert!(html.contains("sudoku near-miss") && html.contains("claim mistake"));
    assert_eq!(miss.output("examples.json").trim(), "[]");
    site("r5c4=3").check().fails().says("is true of the solution");
}

#[test]
fn a_plain_board_takes_marks_and_needs_leave_to_be_ambiguous() {
    let site = skyscraper("technique=none view=7 mark=\"r3, r7c7, (7)r3c47\"", "");
    site.build().succeeds();
    assert!(site.output("a/index.html").contains("7 in r3c4 and r3c7"));
    skyscraper("technique=none mark=(1)r3c4", "").check().fails().says("r3c4 has no candidate 1");
    let empty = |keys: &str| {
        Site::new().page(
            "a",
            "A",
            &format!("```sudoku technique=none {keys}\n{}\n```", ".".repeat(81)),
        )
    };
    empty("").check().fails().says("several solutions");
    empty("solutions=any").check().succeeds();
}

#[test]
fn computed_blocks_and_quotes_read_the_survey() {
    let body = "{{survey.count}} puzzles: {{hidden-single.puzzles.graded}} use it.\n\n\
                ```survey\n```\n\n```relations\n```\n\n```variants\n```";
    let site = Site::new().page("a", "A", body);
    site.check().fails().says("the site has no survey");
    let survey = site
        .run(&["survey", "--count", "4", "--order", "guide", "--order", "graded", "--json"])
        .succeeds();
    site.write("content/survey.json", &survey.stdout);
    site.build().succeeds();
    let html = site.output("a/index.html");
    let used = &survey.json()[1]["techniques"]["hidden-single"];
    assert!(html.contains(&format!("4 puzzles: {used} use it.")));
    assert!(html.contains("<ul class=\"cases\">") && html.to_lowercase().contains("samurai"));
}

#[test]
fn drills_are_proved_and_join_the_pages_examples() {
    let site = Site::new().page("techniques/naked-single", "Naked Single", &single(""));
    let drills = site
        .run(&["hunt", "--technique", "naked-single", "--count", "2", "--drills"])
        .succeeds()
        .stdout;
    site.write("content/practice/naked-single.jsonl", &drills);
    site.build().succeeds();
    let bank: Vec<String> =
        serde_json::from_str(&site.output("practice/bank/naked-single.json")).unwrap();
    assert_eq!(bank.len(), 3);
    site.write("content/practice/naked-single.jsonl", drills.replace("naked-single", "x-wing"));
    site.check().fails().says("content/practice/naked-single.jsonl:2");
}

#[test]
fn brute_force_is_no_drill_though_its_bank_is_published() {
    let hard = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let block = format!("```sudoku expect=r1c2=7\n{hard}\n```\n");
    let site = Site::new()
        .page("techniques/brute-force", "Brute Force", &block)
        .page("techniques/naked-single", "Naked Single", &single(""))
        .page("practice", "Practice", "Try one.");
    site.build().succeeds();
    assert!(site.output("practice/bank/brute-force.json").starts_with("[\""));
    let menu = site.output("practice/index.html");
    assert!(menu.contains("<option value=\"naked-single\""));
    assert!(!menu.contains("<option value=\"brute-force\""));
    assert!(!site.output("techniques/brute-force/index.html").contains("practice/?technique="));
}

#[test]
fn a_rating_is_quoted_as_rate_gives_it() {
    let rated = &crate::support::run(&["rate", PUZZLE, "--order", "graded", "--json"]).json()[0];
    let site = with_prose("It is {{rating.level.graded}}, at {{one.rating.score.graded}} points.");
    site.build().succeeds();
    let expected =
        format!("It is {}, at {} points.", rated["level"].as_str().unwrap(), rated["score"]);
    assert!(site.output("a/index.html").contains(&expected));
    with_prose("{{one.rating.scor}}").check().fails().says("did you mean `score`?");
}

/// A Skyscraper on 7, in rows 3 and 7.

#[test]
fn an_author_chooses_the_readings() {
    let page = |ids: &str| {
        let keys = format!("technique=skyscraper digit=7 show=readings readings=\"{ids}\"");
        Site::new().page("a", "A", &format!("```sudoku {keys}\n{SKYSCRAPER}\n```\n"))
    };
    let boards = |ids: &str| {
        let site = page(ids);
        site.build().succeeds();
        site.output("a/index.html").matches("data-cell=\"r1c1\"").count()
    };
    // A Skyscraper is two sashimi X-Wings.
    assert_eq!([boards("x-chain"), boards("sashimi-x-wing")], [2, 3]);
    page("xy-wing").check().fails().says("does not read this step").says("turbot-fish");
}

#[test]
fn a_pin_that_fits_two_patterns_is_warned_of() {
    // A triple in box 3 and another in column 8 remove the same three candidates.
    let twins = ":0000:x:+9.6...7....7..9....2+1+5+7.+9.6.+1+9.+352..+58+4+712+369+2.3+9....119+23....7..+8+2+5+169+3..58+9+7+14+2:518 527 528 867 868:::";
    let check = |at: &str| {
        let keys = format!(
            "technique=naked-triple expect=\"r1c8<>8, r2c8<>8, r3c8<>8\" easier=allow {at}"
        );
        Site::new()
            .page("a", "A", &format!("```sudoku {keys}\n{twins}\n```\n"))
            .run(&["check", "--strict"])
    };
    check("").fails().says("from other cells").says("add `at=");
    check("at=r4c8").succeeds();
}
