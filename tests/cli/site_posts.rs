//! Dated pages, the feed, authors, the logo, `[extra]` and redirects.

use crate::support::Site;

fn post(front: &str) -> String {
    format!("+++\n{front}\n+++\nSome text.\n")
}

/// The text of each element with this name.
fn texts(xml: &str, name: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(xml).unwrap();
    let elements = document.descendants().filter(|node| node.has_tag_name(name));
    elements.map(|node| node.text().unwrap_or_default().into()).collect()
}

#[track_caller]
fn assert_in_order(html: &str, texts: &[&str]) {
    let places: Vec<_> = texts.iter().map(|text| html.find(text)).collect();
    assert!(places[0].is_some() && places.is_sorted(), "{places:?} in {html}");
}

#[test]
fn dates_are_read_as_people_type_them() {
    let toml = |date| format!("+++\ntitle = \"A\"\ndate = {date}\n+++\n");
    let yaml = |date| format!("---\ntitle: A\ndate: {date}\n---\n");
    let cases = [
        (toml("2026-03-04"), "00:00:00+00:00"),
        (toml("\"2026-3-4\""), "00:00:00+00:00"),
        (toml("2026-03-04T18:30:00"), "18:30:00+00:00"),
        (toml("2026-03-04 18:30"), "18:30:00+00:00"),
        (toml("2026-03-04T23:30:00-05:00"), "23:30:00-05:00"),
        (toml("'Wednesday, 4th March 2026'"), "00:00:00+00:00"),
        (yaml("2026-03-04"), "00:00:00+00:00"),
        (yaml("2026/03/04"), "00:00:00+00:00"),
        (yaml("2026-03-04 00:30:00 +0100"), "00:30:00+01:00"),
        (yaml("2026-03-04T18:30:00.000Z"), "18:30:00+00:00"),
        (yaml("4 mar 2026"), "00:00:00+00:00"),
        (yaml("March 4, 2026"), "00:00:00+00:00"),
    ];
    let site = Site::new();
    for (index, (page, _)) in cases.iter().enumerate() {
        site.write(&format!("content/{index}.md"), page);
    }
    site.build().succeeds();
    let feed = site.output("atom.xml");
    let published: Vec<_> = texts(&feed, "id").into_iter().zip(texts(&feed, "updated")).collect();
    for (index, (page, time)) in cases.iter().enumerate() {
        let html = site.output(&format!("{index}/index.html"));
        assert!(html.contains("<time datetime=\"2026-03-04\">4 March 2026</time>"), "{page}");
        let entry = (format!("https://example.org/{index}/"), format!("2026-03-04T{time}"));
        assert!(published.contains(&entry), "{page} in {published:?}");
    }
}

#[test]
fn a_date_with_its_year_last_is_read_if_it_has_one_meaning() {
    for date in ["14/03/2026", "3/14/2026", "14.3.2026", "14-03-2026"] {
        let site = Site::new().file("content/a.md", format!("---\ntitle: A\ndate: {date}\n---"));
        site.build().succeeds();
        assert!(site.output("a/index.html").contains(">14 March 2026<"), "{date}");
    }
}

#[test]
fn a_doubtful_date_is_refused_with_the_form_to_use() {
    let cases = [
        ("+++\ntitle = \"A\"\ndate = \"03/04/2026\"\n+++", "2026-04-03 or 2026-03-04"),
        ("---\ntitle: A\ndate: 3.4.26\n---", "is not a date"),
        ("---\ntitle: A\ndate: 2026-02-30\n---", "`2026-02-30` is not a date"),
        ("---\ntitle: A\ndate: Monday 4 March 2026\n---", "is not a date"),
        ("---\ntitle: A\ndate: 4 March 26\n---", "is not a date"),
        ("---\ntitle: A\ndate: 20260304\n---", "a date"),
        ("+++\ntitle = \"A\"\ndate = 2026-3-4\n+++", ""),
        ("+++\ntitle = \"A\"\ndate = 18:30:00\n+++", "is not a date"),
    ];
    for (page, message) in cases {
        (Site::new().file("content/a.md", page).check().fails())
            .reports("content/a.md:3", message)
            .says("write it as `2026-03-14`");
    }
}

#[test]
fn dated_pages_are_listed_newest_first() {
    let site = Site::new()
        .file("content/weekly/a.md", post("title = 'Middle'\ndate = 2026-02-01"))
        .file("content/weekly/b.md", post("title = 'Newest'\ndate = 2026-10-01"))
        .file("content/weekly/c.md", post("title = 'Oldest'\ndate = 2025-12-01"))
        .file("content/weekly/d.md", post("title = 'Unready'\ndate = 2027-01-01\ndraft = true"))
        .file("content/news.md", post("title = 'News'\ndate = 2024-01-01"));
    site.build().succeeds();
    let order = ["Newest", "1 October 2026", "Middle", "Oldest"];
    assert_in_order(&site.output("weekly/index.html"), &order);
    let home = site.output("index.html");
    assert_in_order(&home, &order);
    assert_eq!(home.matches(">News<").count(), 1, "it is among the latest, and not in the header");
    assert!(home.contains("type=\"application/atom+xml\" href=\"/atom.xml\""));
    assert!(site.output("weekly/a/index.html").contains("rel=\"next\" href=\"/weekly/b/\""));
    let titles = texts(&site.output("atom.xml"), "title");
    assert_eq!(titles, ["Test", "Newest", "Middle", "Oldest", "News"]);
}

#[test]
fn a_site_with_no_date_has_no_feed() {
    let site = Site::new().page("a", "A", "");
    site.build().succeeds();
    assert!(!site.path("public/atom.xml").exists() && !site.output("index.html").contains("atom"));
}

#[test]
fn an_authors_text_stays_text_in_the_feed_and_the_page() {
    let site = Site::new()
        .config("title = 'Q & A'\nauthor = '<b>Club</b>'\nbase_url = 'https://example.org/a b/'")
        .file("content/a.md", post("title = \"<i>&amp;]]>\\u0001\"\ndate = 2026-01-02"))
        .file("content/b.md", post("title = 'B'\nauthor = 'Zoë \"Z\"'\ndate = 2026-01-01"));
    site.build().succeeds();
    let feed = site.output("atom.xml");
    assert_eq!(texts(&feed, "title"), ["Q & A", "<i>&amp;]]> ", "B"]);
    assert_eq!(texts(&feed, "name"), ["<b>Club</b>", "Zoë \"Z\""]);
    assert_eq!(texts(&feed, "summary"), ["Some text.", "Some text."]);
    assert_eq!(texts(&feed, "id")[1], "https://example.org/a%20b/a/");
    assert!(site.output("a/index.html").contains("By &lt;b&gt;Club&lt;"));
    assert!(site.output("b/index.html").contains("By Zoë &quot;Z&quot;, <time"));
}

#[test]
fn a_site_writes_dates_its_own_way() {
    let words = "site-date = { $month } { $day }, { $year }\nsite-month-march = Mar.";
    let site = Site::new()
        .file("static/locales/en/dates.ftl", words)
        .file("content/a.md", post("title = 'A'\ndate = 2026-03-04"));
    site.build().succeeds();
    assert!(site.output("a/index.html").contains(">Mar. 4, 2026</time>"));
}

#[test]
fn templates_read_the_extra_tables() {
    let template = "{{ site.extra.room }}|{{ page.extra.due }}|{{ page.extra.marks[1] + 1 }}";
    let site = Site::new()
        .config("title = 'T'\n[extra]\nroom = '<5>'")
        .file("templates/page.html", template)
        .file("content/a.md", post("title = 'A'\n[extra]\ndue = 2026-03-04\nmarks = [1, 2]"))
        .file("content/b.md", "---\ntitle: B\nextra:\n  due: 2026-03-04\n  marks: [1, 2]\n---");
    site.build().succeeds();
    for page in ["a/index.html", "b/index.html"] {
        assert_eq!(site.output(page), "&lt;5&gt;|2026-03-04|3");
    }
}

#[test]
fn the_logo_must_exist() {
    let site = Site::new().file("static/club logo.svg", "<svg/>");
    for written in ["club logo.svg", "/club logo.svg", "static/club logo.svg"] {
        site.write("site.toml", format!("title = 'T'\nbase_url = '/a/'\nlogo = '{written}'"));
        site.build().succeeds();
        assert!(site.output("index.html").contains("<img src=\"/a/club%20logo.svg\" alt=\"\""));
    }
    site.write("site.toml", "title = 'T'\nlogo = 'club logo.png'");
    site.check().fails().reports("site.toml:2", "did you mean `club logo.svg`?");
}

#[test]
fn old_addresses_lead_to_the_page() {
    let site = Site::new()
        .config("title = 'T'\nbase_url = 'https://example.org/club/'")
        .file("content/a.md", post("title = '<A>'\nredirect_from = ['/old/', 'x/y', '/z.html']"))
        .file("content/b.md", "---\ntitle: B\nredirect_from: /café/\n---");
    site.build().succeeds();
    for file in ["old/index.html", "x/y/index.html", "z.html"] {
        let html = site.output(file);
        assert!(html.contains("content=\"0; url=/club/a/\""), "{html}");
        assert!(html.contains("rel=\"canonical\" href=\"https://example.org/club/a/\""));
        assert!(html.contains("<a href=\"/club/a/\">&lt;A&gt;</a>"));
    }
    assert!(site.output("café/index.html").contains("url=/club/b/"));
    assert!(!site.output("sitemap.xml").contains("old"));
}

#[test]
fn a_redirect_takes_nothing_elses_place() {
    let cases = [
        ("'/b/'", "content/b.md is still there"),
        ("'/B'", "content/b.md is still there"),
        ("'/'", "has a page or a file there"),
        ("'/search.json'", "has a page or a file there"),
        ("['/old', '/old/index.html']", "already leads to content/a.md"),
        ("'../up/'", "not a path in this site"),
        ("'https://example.org/old/'", "not a path in this site"),
        ("'/old?p=1'", "ignores what follows"),
        ("7", "a list of texts"),
    ];
    for (value, message) in cases {
        let page = post(&format!("title = 'A'\nredirect_from = {value}"));
        let site = Site::new().page("b", "B", "").file("content/a.md", page);
        site.check().fails().reports("content/a.md:3", message);
    }
}
