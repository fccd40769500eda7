//! What `init` gives a site for its editor and its styles.

use serde_json::Value;
use syntect::parsing::{Regex, Region};

use crate::support::Site;

#[test]
fn the_vs_code_task_finds_each_diagnostic() {
    let site = Site::empty();
    site.run(&["init", "."]).succeeds();
    site.write("content/a b.md", "+++\ntitle = 'A'\ndraft = true\n+++\nSee [x](/no:1:2/).");
    site.write("content/techniques/x-wings.md", "+++\ntitle = 'X'\n+++");
    let tasks: Value = serde_json::from_str(&site.read(".vscode/tasks.json")).unwrap();
    let (task, pattern) = (&tasks["tasks"][0], &tasks["tasks"][0]["problemMatcher"]["pattern"]);
    assert_eq!(task["command"], "pencilmark");
    let args = task["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
    let run = site.run(&args.collect::<Vec<_>>()).fails();

    let regex = Regex::new(pattern["regexp"].as_str().unwrap().into());
    let matched = |line: &str| {
        let mut groups = Region::new();
        regex.search(line, 0, line.len(), Some(&mut groups)).then(|| {
            let fields = ["file", "line", "column", "severity", "message"];
            let places = fields.map(|field| groups.pos(pattern[field].as_u64()? as usize));
            places.map(|place| place.map(|(start, end)| &line[start..end]).unwrap()).join("|")
        })
    };
    // The editor reads both streams.
    let found: Vec<_> = run.stdout.lines().chain(run.stderr.lines()).filter_map(matched).collect();
    let expected = [
        "content/a b.md|5|5|error|dead link `/no:1:2/`: there is no such page or file",
        "content/techniques/x-wings.md|1|1|warning|`x-wings` is not a technique's id, so this is an ordinary page",
    ];
    assert_eq!(found, expected);
}

#[test]
fn init_keeps_an_editors_existing_tasks() {
    let site = Site::empty().file(".vscode/tasks.json", "{}");
    site.run(&["init", "."]).succeeds();
    assert_eq!(site.read(".vscode/tasks.json"), "{}");
}

#[test]
fn the_variables_in_a_new_site_are_the_themes_own_and_are_documented() {
    let site = Site::empty();
    site.run(&["init", "."]).succeeds();
    let css = site.read("static/css/custom.css");
    let settings = css.lines().filter_map(|line| line.trim().split_inclusive(';').next());
    let settings: Vec<_> = settings.filter(|setting| setting.starts_with("--")).collect();
    assert_eq!(settings.len(), 14);
    for setting in settings {
        assert!(include_str!("../../static/css/book.css").contains(setting), "{setting}");
        let name = format!("`{}`", setting.split(':').next().unwrap());
        assert!(include_str!("../../docs/site.md").contains(&name), "{name}");
    }
}
