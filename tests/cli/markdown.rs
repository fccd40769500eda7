//! Markdown as authors write it elsewhere, and drafts.

use crate::support::Site;

/// Its r4c2 is 6. A Skyscraper removes 7 from there.
const SKYSCRAPER: &str = "```sudoku technique=skyscraper expect=\"r4c2<>7, r9c3<>7\"
78.5....4.4...38.7.3..7.2..............9.24......6438.3......9...2.......9..8..5.
```";

fn html(site: &Site) -> String {
    site.run(&["check", "--strict"]).succeeds();
    site.build().succeeds();
    site.output("a/index.html")
}

#[test]
fn footnotes_are_numbered_by_first_mention_and_listed_last() {
    let body = "[^b]: Second *note*.\n\nOne[^A] two[^b] one[^a].\n\n[^a]: First note.\n\nEnd.";
    let html = html(&Site::new().page("a", "A", body));
    let at = |text| html.find(text).unwrap_or_else(|| panic!("no {text} in {html}"));
    assert!(at("End.") < at("First note.") && at("First note.") < at("Second <em>note</em>."));
    assert_eq!(html.matches("href=\"#footnote-1\"").count(), 2);
    assert_eq!(html.matches("id=\"footnote-mark-1\"").count(), 1);

    let unused = Site::new().page("a", "A", "Text.\n\n[^lost]: A note.");
    unused.check().succeeds().reports("content/a.md:6", "nothing refers to this footnote");
}

#[test]
fn a_footnote_speaks_of_the_example_beside_its_mention() {
    let other = format!("```sudoku technique=none\n{}\n```", crate::support::PUZZLE);
    let page = |claim| format!("{SKYSCRAPER}\n\nSee.[^a]\n\n## Next\n\n{other}\n\n[^a]: `{claim}`");
    Site::new().page("a", "A", &page("+r4c2=6")).check().succeeds();
    Site::new().page("a", "A", &page("+r4c2=7")).check().fails().says("r4c2");
}

#[test]
fn the_five_alerts_and_a_link_to_the_top_work() {
    let kinds = ["Note", "Tip", "Important", "Warning", "Caution"];
    let alerts = kinds.map(|kind| format!("> [!{}]\n> Text.\n\n", kind.to_uppercase())).concat();
    let html = html(&Site::new().page("a", "A", &format!("{alerts}[Up](#top) [Home](/#top)")));
    for kind in kinds {
        let class = kind.to_lowercase();
        assert!(
            html.contains(&format!("<aside class=\"{class}\"><p class=\"aside-title\">{kind}<"))
        );
    }
}

#[test]
fn dollars_hold_maths_only_when_asked() {
    let body = r"From $5 to $6. $\frac{1}{9}$ and $$x^2 < \text{<script>}$$";
    let plain = html(&Site::new().page("a", "A", body));
    assert!(plain.contains(r"$\frac{1}{9}$") && !plain.contains("<math"));

    let site = || Site::new().config("title = \"T\"\nmaths = true\n");
    let maths = html(&site().page("a", "A", body));
    assert!(maths.contains("From $5 to $6.") && maths.contains("<mfrac><mn>1</mn><mn>9</mn>"));
    assert!(maths.contains("<math display=\"block\">") && !maths.contains("<script>"));

    site().page("a", "A", r"$\nonesuch$").check().fails().reports("content/a.md:4", "nonesuch");
    let deep = format!("${}1{}$", "{".repeat(99), "}".repeat(99));
    site().page("a", "A", &deep).check().fails().says("limit");
    site().page("a", "A", &format!("${}1$", r"\bar ".repeat(199))).check().succeeds();
}

#[test]
fn a_split_table_cell_and_a_broken_drawing_are_warned_of() {
    let table = |bar| format!("| a | b |\n|---|---|\n| [[x-wing{bar}a fish]] | c |");
    let drawing =
        |gap| format!("<svg viewBox=\"0 0 9 9\">\n    <g>\n{gap}    <circle r=\"1\"/></g>\n</svg>");
    let check = |body: &str| Site::new().page("a", "A", body).run(&["check", "--strict"]);
    check(&table("|")).fails().reports("content/a.md:6", "ends the table's cell");
    check(&drawing("\n")).fails().reports("content/a.md:7", "blank line");
    check(&format!("{}\n\n{}\n\n    code\n\nText.", table("\\|"), drawing(""))).succeeds();
}

#[test]
fn a_draft_hides_its_folder_and_the_files_that_only_drafts_use() {
    let draft = |body| format!("+++\ntitle = \"Draft\"\ndraft = true\n+++\n{body}\n");
    let site = Site::new()
        .file("content/club/index.md", draft("Soon."))
        .page("club/rules", "Rules", "![Badge](/badge.png)")
        .file("content/next.md", draft("![A](secret.png) <img src=\"both.png\"> ![C](/paper.png)"))
        .page("a", "A", "![B](both.png) ![Namesake](other/secret.png)")
        .file("static/css/custom.css", "body { background: url(../paper.png) }");
    let hidden = ["content/club/list.pdf", "static/badge.png", "content/secret.png"];
    let shown =
        ["content/both.png", "static/paper.png", "content/other/secret.png", "static/CNAME"];
    hidden.iter().chain(&shown).for_each(|path| site.write(path, "Bytes"));
    let is_out = |path: &&str| site.path("public").join(path.split_once('/').unwrap().1).exists();
    site.build().succeeds();
    assert!(shown.iter().all(is_out) && !hidden.iter().any(is_out));
    assert!(!site.path("public/club").exists());
    site.run(&["build", "--drafts"]).succeeds();
    assert!(hidden.iter().all(is_out) && site.path("public/club/rules/index.html").exists());
}
