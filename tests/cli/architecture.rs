//! The code keeps to the layers that `docs/architecture.md` gives.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Module = Vec<String>;

/// Each module's code, without its comments and tests.
fn modules() -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = BTreeMap::new();
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let mut module: Module = name.iter().map(|part| part.to_str().unwrap().into()).collect();
        module.retain(|part| part != "mod");
        let is_left_out = |part: &String| ["tests", "testing", "lib", "main"].contains(&&**part);
        if path.extension().is_some_and(|end| end == "rs") && !module.iter().any(is_left_out) {
            let source = fs::read_to_string(&path).unwrap();
            let lines = source.split("mod tests {").next().unwrap().lines();
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            modules.insert(module, code.map(str::trim).collect::<Vec<_>>().join(" "));
        }
    }
    modules
}

/// The paths that start with `crate::` or `super::`, from the crate's root.
fn paths_in(module: &Module, code: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        let rest = &code[start..];
        let end = rest.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap();
        let group = rest[end..].strip_prefix('{').and_then(|rest| rest.split('}').next());
        for name in group.unwrap_or_default().split(',').filter(|_| !code[..start].ends_with(':')) {
            let mut path = module.clone();
            for part in format!("{}{}", &rest[..end], name.trim()).split("::") {
                match part {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    _ => path.push(part.into()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

/// Each pair of modules in one folder of which the first imports the second.
fn imports() -> BTreeSet<(String, String)> {
    let modules = modules();
    let mut imports = BTreeSet::new();
    for (module, code) in &modules {
        for path in paths_in(module, code) {
            let depth = 1 + module.iter().zip(&path).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (module.get(..depth), path.get(..depth))
                && modules.contains_key(to)
            {
                imports.insert((from.join("/"), to.join("/")));
            }
        }
    }
    assert!(imports.contains(&("find".into(), "grid".into())));
    imports
}

#[test]
fn a_module_imports_only_from_the_rows_above_its_own() {
    let first_cells = (include_str!("../../docs/architecture.md").lines())
        .filter_map(|line| line.strip_prefix("| `")?.split("` |").next());
    let rows: Vec<Vec<_>> = first_cells.map(|cell| cell.split("`, `").collect()).collect();
    let row = |module: &str| {
        let row = rows.iter().position(|row| row.contains(&module));
        row.unwrap_or_else(|| panic!("the tables lack `{module}`"))
    };
    for (from, to) in imports() {
        if !from.trim_start_matches("site/").contains('/') {
            assert!(row(&to) < row(&from), "`{from}` imports `{to}`");
        }
    }
}

#[test]
fn no_imports_go_round_in_a_cycle() {
    let mut imports = imports();
    // Only cycles are left once every import of a module that imports nothing has been dropped.
    loop {
        let importers: BTreeSet<_> = imports.iter().map(|(from, _)| from.clone()).collect();
        let before = imports.len();
        imports.retain(|(_, to)| importers.contains(to));
        if imports.len() == before {
            break;
        }
    }
    assert_eq!(imports, BTreeSet::new());
}
