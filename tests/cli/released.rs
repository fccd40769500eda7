//! A site that copied a released theme keeps building. `tests/released/` has each version's.

use std::fs;

use crate::support::Site;

#[test]
fn the_guide_builds_with_the_templates_of_version_1() {
    let site = Site::empty();
    site.run(&["init", ".", "--guide"]).succeeds();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1/templates");
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("templates/{}", entry.file_name().display());
        site.write(&name, fs::read(entry.path()).unwrap());
    }
    site.check().succeeds().says("proved examples");
}
