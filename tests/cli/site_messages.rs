//! A site's own messages, and the templates' `t()`.

use crate::support::Site;

const OWN: &str = "static/locales/en/mine.ftl";

/// A page with a note, and a naked single that puts 5 in r5c5.
fn with_messages(messages: &str) -> Site {
    let body = "> [!note]\n> See [[Naked Single]] and [[naked-single]].\n\n\
                ```sudoku technique=naked-single expect=r5c5=5\n\
                53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n```";
    Site::new().page("a", "A", body).file(OWN, messages)
}

#[test]
fn a_site_replaces_messages_one_by_one() {
    let site = with_messages(
        "site-aside-note = <Aside>\nsite-not-found-title = Lost\n\
         technique-name-naked-single = Lone Digit\n\
         naked-single-conclusion = Hence { $result }!\n",
    );
    site.run(&["check", "--strict"]).succeeds();
    site.build().succeeds();
    let html = site.output("a/index.html");
    for part in ["&lt;Aside&gt;", "See Naked Single and Lone Digit.", "Hence r5c5 is 5!"] {
        assert!(html.contains(part), "{part}");
    }
    assert!(site.output("examples.json").contains("Hence r5c5 is 5!"));
    assert!(site.output("404.html").contains("Lost"));
    assert!(site.output("techniques/index.html").contains("<h1>Techniques"));
}

#[test]
fn a_regions_messages_replace_its_languages() {
    let site = with_messages("site-aside-note = General\nsite-not-found-title = Lost\n")
        .config("title = \"T\"\nlanguage = \"en-GB\"\n")
        .file("static/locales/en-GB/a.ftl", "\u{feff}site-aside-note = British\r\n")
        .file("static/locales/en-US/a.ftl", "site-not-found-title = American\n");
    site.build().succeeds();
    assert!(site.output("a/index.html").contains(">British<"));
    assert!(site.output("404.html").contains("Lost"));
}

#[test]
fn a_changed_message_is_not_taken_from_the_cache() {
    let site = with_messages("");
    for word in ["First", "Second"] {
        site.write(OWN, format!("naked-single-conclusion = {word}.\n"));
        site.build().succeeds();
        assert!(site.output("a/index.html").contains(&format!("{word}.")));
    }
}

#[test]
fn a_faulty_message_is_reported_at_its_line_by_every_build() {
    let deep = format!("site-aside-note = {}", "{".repeat(100_000));
    for (message, cause) in [
        ("site-aside-note = a } b", "cannot read this message"),
        ("site-aside-note = { $nothing }", "has no `$nothing`"),
        ("naked-single-conclusion = { $result-sideways }", "has no `$result-sideways`"),
        ("site-glossary-title = { no-such-message }", "no-such-message"),
        ("site-aside-note = { site-aside-note }", "cannot be worded"),
        ("site-aside-note =\n    .label = a", "has no text"),
        (&deep, "nest deeper than the limit"),
    ] {
        let site = with_messages(&format!("# Mine\n{message}\n"));
        for _ in 0..2 {
            site.build().fails().reports(&format!("{OWN}:2"), cause).says("help:");
        }
    }
}

#[test]
fn a_doubtful_message_is_a_warning() {
    let site = with_messages(
        "site-aside-notes = a\nsite-heading-link = { $title }\ntechnique-aliases-hidden-single = b\n",
    )
    .file("templates/page.html", "");
    (site.check().succeeds())
        .reports(&format!("{OWN}:1"), "did you mean `site-aside-note`?")
        .reports(&format!("{OWN}:2"), "which has `$heading`")
        .says("2 warnings");
}

#[test]
fn a_template_words_a_message() {
    let message = "mine = { $count ->\n [one] one <{ $name }>\n *[other] many\n}\n";
    let site = with_messages(message)
        .file("templates/page.html", "{{ t(id=\"mine\", count=1, name=page.title) }}");
    site.run(&["check", "--strict"]).succeeds();
    site.build().succeeds();
    assert_eq!(site.output("a/index.html"), "one &lt;A&gt;");
    for (call, cause) in [
        ("t(id=\"mime\")", "did you mean `mine`?"),
        ("t(id=\"site-heading-link\")", "has no `$heading`"),
        ("t(id=\"mine\", count=[1])", "must be text or a number"),
    ] {
        site.write("templates/page.html", format!("\n{{{{ {call} }}}}"));
        site.check().fails().reports("templates/page.html:2", cause);
    }
}
