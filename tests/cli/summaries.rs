//! The guide's summaries, which a reader meets before anything else.

use std::fs;
use std::path::Path;

#[test]
fn a_techniques_summary_is_about_twenty_words() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("content/techniques");
    let mut lengths = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let page = fs::read_to_string(&path).unwrap();
        let front: toml::Table = page.split("+++").nth(1).unwrap().parse().unwrap();
        let words = front["summary"].as_str().unwrap().split_whitespace().count();
        assert!(words <= 28, "the summary of {} has {words} words", path.display());
        lengths.push(words);
    }
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    assert!(mean < 21.5, "the summaries average {mean:.1} words");
}
