//! Links, letters and marks on boards; schematics; and small, numbered and bare figures.

use crate::site_walkthroughs::examples_in;
use crate::support::Site;

/// It has an X-Wing on 5 in r49c27, which gives `r3c7<>5, r5c2<>5`.
const POSITION: &str = ":0000:x:84.+6+15+3+7..7.2+4+98.+6.+6.+3+8+7..42.8+734.61..+4+89+67..6.+7+1+5+2+\
                        48.4+8.+5612.7.+2.+47+8+6..+7.69+23.+4+8:351:::";
const X_WING: &str = "technique=x-wing expect=\"r3c7<>5, r5c2<>5\"";
/// An X-Wing in rows 2 and 8.
const ROWS: &str = "..*......\n//X///X//\n......*..\n.........\n.........\n.........\n.........\n//X///X//\n.........";

fn board(keys: &str) -> String {
    format!("```sudoku {keys}\n{POSITION}\n```\n\n")
}

fn schematic(keys: &str, rows: &str) -> String {
    format!("```schematic {keys}\n{rows}\n```\n\n")
}

/// The HTML of a page that builds with no warning.
#[track_caller]
fn built(body: &str) -> String {
    let site = Site::new().page("a", "A", body);
    let said = site.build().succeeds().stderr;
    assert!(!said.contains("warning"), "{said}");
    site.output("a/index.html")
}

#[track_caller]
fn refused(body: &str, cause: &str) {
    Site::new().page("a", "A", body).check().fails().reports("content/a.md:4", cause);
}

#[test]
fn the_manuals_examples_build() {
    let html = built(&examples_in(include_str!("../../docs/teaching-diagrams.md")));
    for words in [
        "A strong link joins the 5 in r4c2 to the 5 in r4c7.",
        "A weak link joins the 5 in r4c7 to the 5 in r3c7.",
        "Cell A is r4c2.",
        "strong link: at least one is true",
        "weak link: at most one is true",
        "Its fins are r2c8 and r2c9. The digit has no other place in rows 2 and 8. So it is removed from r1c7 and r3c7.",
        "the digit cannot be here",
    ] {
        assert!(html.contains(words), "no {words:?} in {html}");
    }
}

#[test]
fn links_need_not_alternate_or_join_up() {
    let links = "(9)r4c2=(5)r4c2=(5)r4c7; (5)r9c2-(5)r5c2, (5)r3c7-(5)r9c7";
    let html = built(&board(&format!("technique=none links=\"{links}\"")));
    assert_eq!(html.matches("A strong link joins").count(), 2);
    assert_eq!(html.matches("A weak link joins").count(), 2);
}

#[test]
fn an_example_takes_marks_that_its_key_keeps_apart_from_the_steps() {
    let html =
        built(&(board(&format!("{X_WING} mark=\"b2, r1c1, (5)r5c8\" labels=P=r4c2")) + "{{P}}"));
    for part in [
        "<span>box 2 and r1c1</span>",
        "<span>5 in r5c8</span>",
        "class=\"noted\"",
        "class=\"tag\"",
    ] {
        assert!(html.contains(part), "no {part} in {html}");
    }
    assert!(
        html.contains("data-cells=\"r4c2\">r4c2</span></p>") && html.contains("class=\"reasons\"")
    );
}

#[test]
fn no_letter_ever_stands_for_two_cells() {
    let skyscraper = |keys: &str| {
        let puzzle =
            "78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.";
        format!(
            "```sudoku technique=skyscraper expect=\"r4c2<>7, r9c3<>7\" {keys}\n{puzzle}\n```\n\n{{{{A}}}}"
        )
    };
    let site = Site::new().page("a", "A", &skyscraper("labels=A=r1c1"));
    site.check().reports("content/a.md:4", "has its own A");
    site.build().succeeds();
    let html = site.output("a/index.html");
    assert!(!html.contains("class=\"reasons\"") && !html.contains(">ABCD<"));
    assert!(built(&skyscraper("labels=A=r1c1 hide=explanation")).contains(">r1c1</span></p>"));
    assert!(built(&skyscraper("labels=Z=r1c1")).contains("class=\"reasons\""));
}

#[test]
fn a_bad_key_says_where_and_why() {
    for (keys, cause) in [
        ("links=(5)r4c7=(5)r9c7", "r3c7"),
        ("links=(5)r4c2-(5)r9c7", "(5)r4c2 - (5)r9c7"),
        ("links=(1)r4c2=(1)r4c7", "in `links`"),
        ("links=(5)r4c2", "in `links`"),
        ("links=nonsense", "cannot read `links`"),
        ("links=\"(5)r4c2=(5)r4c7 => r4c1<>5\"", "use `chain`"),
        ("links=(5)r4c2=(5)r4c7 view=9", "would hide"),
        (&format!("links=\"{}\"", "(5)r4c2=(5)r4c7;".repeat(101)), "limit of 100"),
        ("labels=r1c2", "no letter"),
        ("labels=AB=r1c2", "not one letter"),
        ("labels=\"<=r1c2\"", "not one letter"),
        ("labels=A=r0c2", "r0c2"),
        ("labels=A=r1c23", "several cells"),
        ("labels=\"A=r1c2, A=r1c3\"", "used twice"),
        ("labels=\"A=r1c2, B = r1c2\"", "two letters"),
        ("size=smal", "did you mean `small`?"),
        ("number=3", "yes, no"),
        ("hide=explanations", "did you mean `explanation`?"),
    ] {
        refused(&board(&format!("technique=none {keys}")), cause);
    }
    refused(&board(&format!("{X_WING} show=exercise size=small")), "cannot be small");
    refused(&board(&format!("{X_WING} mark=(1)r4c2")), "r4c2 has no candidate 1");
}

#[test]
fn a_schematic_is_read_as_people_type_it() {
    let ruled = "+-------+-------+-------+\r\n| . . * | … | . . . |\r\n| / / x | / / / | x / / |\r\n\
                 ... ... *..\n------+------\n\n...\t......\n.........\n.........\n.........\n//X///X//\n.........\n";
    assert_eq!(built(&schematic("", ruled)), built(&schematic("", ROWS)));
}

#[test]
fn a_schematic_is_small_and_can_be_quoted_and_claimed() {
    let keys = "digit=7 links=\"r2c3=r2c7-r8c7\" labels=A=r2c3";
    let page = schematic(keys, ROWS) + "{{victims}} lose it: `r1c3<>7`, as `(7)r2c3=(7)r2c7`.";
    let html = built(&page);
    assert!(html.contains("A pattern for the digit 7") && html.contains("</span> lose it"));
    let svg = html.split("<div class=\"board\">").nth(1).unwrap().split("</svg>").next().unwrap();
    assert!(svg.len() < 5000, "{}", svg.len());
    Site::new()
        .page("a", "A", &page.replace("`r1c3<>7`", "`r1c4<>7`"))
        .check()
        .fails()
        .says("r1c4<>7");
}

#[test]
fn a_schematic_that_is_false_or_impossible_or_misshapen_is_refused() {
    let three_in_two = ROWS.replacen(".........", "//X///X//", 1);
    for (keys, rows, cause) in [
        (
            "",
            ROWS.replacen("..*", ".*.", 1),
            "the `*` in r1c2 is not proved: the digit could be in r1c2, r2c",
        ),
        ("", ROWS.replacen("//X", "./X", 1), "is not proved"),
        ("", three_in_two, "no way of placing all nine"),
        ("", ROWS.replacen("//X///X//", "/////////", 1), "all of `r2` is `/`"),
        ("", ROWS.replacen("..*......\n", "", 1), "has 8"),
        ("", String::new(), "has 0"),
        ("", ROWS.replacen("//X", "/X", 1), "row 2"),
        ("", ROWS.replacen('X', "Q", 1), "`Q`, in r2c3"),
        ("technique=x-wing", ROWS.into(), "in a schematic"),
        ("links=r2c3=r8c3", ROWS.into(), "`c3` has other places"),
        ("links=r2c3-r8c7", ROWS.into(), "r2c3 does not see r8c7"),
        ("links=r2c3-r5c3", ROWS.into(), "not drawn"),
        ("mark=(1)r2c3", ROWS.into(), "no candidates"),
    ] {
        refused(&schematic(keys, &rows), cause);
    }
}

#[test]
fn small_figures_share_a_row_only_with_nothing_between_them() {
    let small = board("technique=none size=small");
    let html =
        built(&format!("{small}{}{small}Words.\n\n{small}{}", schematic("", ROWS), board(X_WING)));
    let rows = html.split("<div class=\"figures\">").skip(1);
    let rows = rows.map(|rest| rest.split("</figure>\n</div>").next().unwrap());
    assert_eq!(rows.map(|row| row.matches("<figure ").count()).collect::<Vec<_>>(), [3, 1]);
    assert_eq!(html.matches("<div").count(), html.matches("</div>").count());
}

#[test]
fn numbered_figures_are_counted_and_referred_to() {
    let figures = board("technique=none number=yes caption=\"<First>\"")
        + &board("technique=none name=plain")
        + &schematic("name=wing number=yes", ROWS);
    let html = built(&format!("See {{{{wing.figure}}}}.\n\n{figures}"));
    assert!(html.contains("See <a href=\"#figure-wing\">Figure 2</a>."));
    assert!(html.contains("<span class=\"figure-number\">Figure 1.</span> &lt;First&gt;"));
    refused(&format!("{{{{plain.figure}}}}\n\n{figures}"), "add `number=yes`");
}

#[test]
fn each_hidden_part_goes_and_the_others_stay() {
    let parts =
        [("explanation", "class=\"reasons\""), ("needed", "the solver"), ("key", "<span>removed")];
    for (hidden, _) in parts {
        let html = built(&board(&format!("{X_WING} hide={hidden}")));
        for (part, sign) in parts {
            assert_eq!(html.contains(sign), part != hidden, "{part} with hide={hidden}");
        }
    }
}
