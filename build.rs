//! Makes cargo notice a file that is added to, or removed from, a folder that is compiled in.

fn main() {
    for folder in ["content", "static", "templates", "src/site/starter"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
