//! Pages, settings, links and the glossary.

use crate::support::Site;

const TERMS: &str = r#"
[[term]]
name = "strong link"
aliases = ["strong inference"]
definition = "Not both <b>false</b>. See [[floor]]."

[[term]]
name = "floor"
definition = "Two cells."
related = ["strong link"]
autolink = false
"#;

#[test]
fn a_bare_site_has_every_standard_file() {
    let site = Site::new().page("a/b", "B", "Text");
    site.build().succeeds();
    for file in ["index.html", "404.html", "techniques/index.html", "a/index.html"] {
        assert!(site.output(file).contains("<h1>"), "{file}");
    }
    assert!(site.output("sitemap.xml").contains("<loc>https://example.org/a/b/</loc>"));
    assert_eq!(site.output("examples.json").trim(), "[]");
    assert!(std::fs::read(site.path("public/a/b/card.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn an_unknown_key_suggests_the_near_one() {
    let site = Site::new()
        .file("content/a.md", "+++\ntitle = \"A\"\nsumary = \"x\"\n+++\n")
        .file("content/b.md", "---\ntitle: B\ndraught: true\n---\n");
    (site.check().fails())
        .reports("content/a.md:3", "unknown key `sumary`")
        .says("did you mean `summary`?")
        .reports("content/b.md:3", "unknown key `draught`")
        .says("did you mean `draft`?");
    let site = site.config("title = \"T\"\nbaseurl = \"/\"\n");
    site.check().fails().says("site.toml:2").says("did you mean `base_url`?");
}

#[test]
fn a_word_processors_characters_are_named() {
    let site = Site::new()
        .file("content/a.md", "+++\ntitle = “A”\n+++\n")
        .file("content/b.md", "+++\ntitle\u{a0}= \"B\"\n+++\n");
    site.check().fails().says("curly quotes").says("non-breaking space");
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
    };
    let forms = |text: &str| {
        let windows = text.replace('\n', "\r\n");
        [
            text.as_bytes().to_vec(),
            format!("\u{feff}{windows}").into_bytes(),
            utf16(&windows, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ]
    };
    let page = "+++\ntitle = \"Café\"\n+++\nOne\ntwo.\n\n";
    let outputs = forms(page).into_iter().zip(forms("title = \"T\"\n")).map(|(page, config)| {
        let site = Site::new().file("content/a.md", page).file("site.toml", config);
        site.build().succeeds();
        site.output("a/index.html")
    });
    let outputs: Vec<String> = outputs.collect();
    assert!(outputs.iter().all(|html| *html == outputs[0] && html.contains("Café")));
    for page in forms(&format!("{page}[x](/nowhere/)\n")) {
        Site::new()
            .file("content/a.md", page)
            .check()
            .fails()
            .reports("content/a.md:7", "dead link");
    }
    let latin = Site::new().file("content/a.md", b"+++\ntitle = \"Caf\xe9\"\n+++\n");
    latin.check().fails().reports("content/a.md:2", "this file is neither UTF-8");
}

#[test]
fn links_work_under_a_sub_path() {
    let site = Site::new()
        .config("title = \"T\"\nbase_url = \"https://example.org/my guide\"\n")
        .page("a", "A", "[b](/б%20в/#раздел) [c](<б в.md>) ![p](pic.png) <a href=\"/a/\">raw</a>")
        .page("б в", "B", "## Раздел")
        .file("content/pic.png", "picture");
    site.build().succeeds();
    let html = site.output("a/index.html");
    for link in html.split("href=\"/").skip(1).chain(html.split("src=\"/").skip(1)) {
        assert!(link.starts_with("my%20guide/"), "{link}");
    }
    assert!(html.contains("src=\"/my%20guide/pic.png\""));
    assert_eq!(site.output("pic.png"), "picture");
}

#[test]
fn every_mistake_is_reported_in_one_run() {
    let site = Site::new()
        .page("about", "About", "## Rules\n\n[x](/abuot/)\n\n[y](#rulez)\n\n[[nonsense]]")
        .page("b", "B", "[up](../../x)\n\n{{nothing.here}}")
        .file("content/c.md", "No front matter.");
    (site.build().fails())
        .reports("content/about.md:6", "dead link `/abuot/`")
        .says("6 | [x](/abuot/)")
        .says("did you mean `/about/`?")
        .reports("content/about.md:8", "dead link `#rulez`")
        .reports("content/about.md:10", "`nonsense` is not")
        .reports("content/b.md:4", "dead link")
        .says("content/b.md:6:")
        .reports("content/c.md:1", "this page has no front matter");
    assert!(!site.path("public").exists());
}

#[test]
fn a_dead_link_in_the_navigation_is_reported_once() {
    let config = "title = \"T\"\nnavigation = [{ title = \"X\", url = \"/gone/\" }]\n";
    let run = Site::new().config(config).check().fails().reports("site.toml:2", "dead link");
    assert_eq!(run.stderr.matches("dead link").count(), 1);
}

#[test]
fn drafts_are_left_out() {
    let site = Site::new().file("content/a.md", "---\ntitle: A\ndraft: true\n---\n");
    site.build().succeeds();
    assert!(!site.path("public/a").exists());
    site.run(&["build", "--drafts"]).succeeds();
    assert!(site.output("a/index.html").contains("<h1>A</h1>"));
}

#[test]
fn a_section_lists_its_pages_in_order() {
    let site = Site::new()
        .file("content/s/a.md", "+++\ntitle = \"Later\"\norder = 2\n+++\n")
        .file("content/s/b.md", "+++\ntitle = \"Sooner\"\norder = 1\n+++\n");
    site.build().succeeds();
    let index = site.output("s/index.html");
    assert!(index.find("Sooner").unwrap() < index.find("Later").unwrap());
    assert!(site.output("s/b/index.html").contains("rel=\"next\" href=\"/s/a/\""));
}

#[test]
fn a_term_links_at_its_first_use_only() {
    let body = "## Strong link\n\nA [[!strong link]], a strong inference, the floor. \
                Strong links, and a strong link.";
    let site = Site::new().file("content/glossary/t.toml", TERMS).page("a", "User", body);
    site.build().succeeds();
    let html = site.output("a/index.html");
    assert_eq!(html.matches("class=\"term\"").count(), 1);
    assert!(html.contains("\">Strong links</a>"));
    let glossary = site.output("glossary/index.html");
    assert!(glossary.contains("id=\"strong-link\"") && glossary.contains("&lt;b&gt;false"));
    assert_eq!(glossary.matches(">User</a>").count(), 2, "in the navigation and under the term");
}

#[test]
fn warnings_do_not_fail_the_build() {
    let paragraph = "This paragraph is long enough that nobody would ever write it twice by mere chance at all.";
    let site = Site::new()
        .file("content/glossary/t.toml", "[[term]]\nname = \"lonely\"\ndefinition = \"x\"\n")
        .page("a", "A", paragraph)
        .page("b", "B", paragraph);
    (site.check().succeeds())
        .reports("content/glossary/t.toml:2", "no page or other term uses the term `lonely`")
        .reports("content/b.md:4", "this paragraph is also in content/a.md");
}

#[test]
fn titles_stay_text() {
    let title = "<script>x</script> & \"q\"";
    let site = Site::new().page("a&b", title, "Text");
    site.build().succeeds();
    assert!(!site.output("a&b/index.html").contains("<script>x"));
    assert!(site.output("sitemap.xml").contains("/a%26b/"));
    let index: Vec<serde_json::Value> = serde_json::from_str(&site.output("search.json")).unwrap();
    assert!(index.iter().any(|entry| entry["title"] == title));
}

#[test]
fn markdown_has_asides_tables_code_and_timelines() {
    let body = "> [!simply]\n> Easy.\n\n| a |\n|---|\n| b |\n\n```eureka\n(7)r1c1=(7)r1c5\n```\n\n\
                ```rust\nfn x() {}\n```\n\n```timeline\n2006 | Second | b\nc. 2005 | First | *a*\n```";
    let site = Site::new().page("a", "A", body);
    site.build().succeeds();
    let html = site.output("a/index.html");
    for part in [
        "<aside class=\"simply\">",
        "<p>Easy.</p>",
        "<div class=\"table\">",
        "hl-strong",
        "hl-rust",
    ] {
        assert!(html.contains(part), "{part}");
    }
    assert!(html.find("First").unwrap() < html.find("Second").unwrap());
}

#[test]
fn a_template_is_replaced_alone_and_its_faults_are_placed() {
    let site =
        Site::new().page("a", "A", "Text").file("templates/page.html", "Mine: {{ page.title }}");
    site.build().succeeds();
    assert_eq!(site.output("a/index.html"), "Mine: A");
    site.write("templates/page.html", "\n{{ page.titel }}");
    site.check().fails().says("templates/page.html:2");
}

#[test]
fn limits_refuse_clearly() {
    let site = Site::new()
        .page("deep", "D", &format!("{} x", ">".repeat(5000)))
        .page("large", "L", &"x".repeat(1 << 20))
        .page("many", "M", &"```sudoku\n```\n".repeat(201));
    (site.check().fails())
        .reports("content/deep.md:4", "this nests deeper than the limit of 64")
        .reports("content/large.md", "this file is over the limit of 1 MB")
        .says("over the limit of 200 figures");
}

#[test]
fn two_sources_cannot_share_an_address() {
    let site =
        Site::new().page("a", "A", "").page("a/index", "A", "").file("static/sitemap.xml", "");
    (site.check().fails())
        .says("the same address as content/a.md")
        .reports("sitemap.xml", "this file has the same address");
}

#[cfg(unix)]
#[test]
fn links_on_disk_are_followed_only_inside_the_site() {
    use std::os::unix::fs::symlink;
    let site = Site::new().file("notes/a.md", "+++\ntitle = \"A\"\n+++\n");
    symlink(site.path("notes/a.md"), site.path("content/a.md")).unwrap();
    symlink("nowhere", site.path("content/.#a.md")).unwrap();
    site.build().succeeds();
    assert!(site.path("public/a/index.html").exists());
    let other = Site::new();
    symlink(other.path("site.toml"), site.path("content/other.txt")).unwrap();
    symlink(site.path("content"), site.path("content/loop")).unwrap();
    site.check().fails().reports("content/other.txt", "this link leads out").says("content/loop");
}

#[test]
fn every_link_in_raw_html_is_rewritten_and_checked() {
    let html = "<video\n  poster=\"/a.png\"></video>\n\n\
                <img srcset=\"/a.png 1x, b.png 2x\"> <a href = \"/a/\">a</a>";
    let site = Site::new()
        .config("title = \"T\"\nbase_url = \"/guide/\"\n")
        .page("a", "A", html)
        .file("content/a.png", "")
        .file("content/b.png", "");
    site.build().succeeds();
    let built = site.output("a/index.html");
    for part in [
        "poster=\"/guide/a.png\"",
        "srcset=\"/guide/a.png 1x, /guide/b.png 2x\"",
        "href = \"/guide/a/\"",
    ] {
        assert!(built.contains(part), "{part}");
    }
    let dead = html.replacen("a.png", "x.png", 1).replace("b.png", "y.png").replace("/a/", "/z/");
    (site.page("a", "A", &dead).check().fails())
        .reports("content/a.md:5", "dead link `/guide/x.png`")
        .reports("content/a.md:7", "dead link `y.png`")
        .reports("content/a.md:7", "dead link `/guide/z/`");
}

#[test]
fn a_templates_links_are_checked_however_they_are_written() {
    let site = Site::new().page("a", "A", "").file(
        "templates/page.html",
        "<A HREF = '/x/'><source srcset='/y.png 2x'><!-- <a href=/z/> -->",
    );
    let run = site.check().fails().says("dead link `/x/`").says("dead link `/y.png`");
    assert!(!run.stderr.contains("`/z/`"));
}

#[test]
fn a_link_cannot_run_a_script() {
    for link in ["[a](javascript:go())", "<a href = ' Java\tScript:go()'>a</a>"] {
        Site::new().page("a", "A", link).check().fails().says("a link cannot run a script");
    }
}

#[test]
fn toml_is_highlighted() {
    let code =
        "```toml\n[[term]]\nname = \"a # b\" # why\norder = 12\ntext = \"\"\"\nx = 1\n\"\"\"\n```";
    let site = Site::new().page("a", "A", code);
    site.build().succeeds();
    let html = site.output("a/index.html");
    for part in [
        "hl-section\">[[term]]<",
        "hl-key\">name<",
        "hl-quoted\">&quot;a # b&quot;<",
        "hl-line\"># why<",
        "hl-constant\">12<",
        "\nx = 1\n",
    ] {
        assert!(html.contains(part), "{part}");
    }
}
