//! This project's own libraries in a bundle.

use crate::project::Project;
use std::fs;
use std::path::{Path, PathBuf};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// It has `grid-io` and `grid-search`, and a library of the user's.
fn project(items: &str, expression: &str) -> Project {
    let line = |name| format!("{name}.path = '{}'", in_repository("crates").join(name).display());
    Project::new("ours", items, expression)
        .depend(&line("grid-io"))
        .depend(&line("grid-search"))
        .library("pub const N: i32 = 5;")
}

fn notices(project: &Project) -> Vec<String> {
    project.unchecked().lines().filter(|line| line.starts_with("//")).map(String::from).collect()
}

#[test]
fn one_line_gives_the_origin_of_our_code_and_of_no_other() {
    let licence = fs::read_to_string(in_repository("LICENSE")).unwrap();
    let holder = licence.lines().find_map(|line| line.strip_prefix("Copyright ")).unwrap();
    let origin = format!("from Grid problems in Rust, {holder}, MIT licence");
    let ours = format!("// `grid_io`: {origin}");

    let row = "grid_io::Pos::new(lib::N, 0).row";
    assert_eq!(notices(&project("", row)), [&ours, "// lib 0.0.0"]);
    assert_eq!(notices(&project("", row).source_limit(1)), [&ours, "// lib 0.0.0"]);
    assert_eq!(notices(&project("", "lib::N")), ["// lib 0.0.0"]);

    let both = notices(&project("", "(grid_io::Pos::new(0, 0), grid_search::UNREACHED).1"));
    assert_eq!(both, [format!("// `grid_io` and `grid_search`: {origin}")]);

    let class = "struct Solution; impl Solution { fn f() -> i32 { grid_io::Pos::new(0, 0).row } }";
    let leetcode = project(class, "Solution::f()").judge("2024", "solution-only = true");
    assert_eq!(notices(&leetcode), [ours]);
}

#[test]
fn a_solution_carries_only_the_reading_that_it_calls() {
    let main = "fn main() -> std::process::ExitCode {
    grid_io::run(|input, output| {
        let size = input.size()?;
        let floor = input.grid(size, &[(b'.', true), (b'#', false)])?;
        output.line(floor.cells().iter().filter(|&&is_floor| is_floor).count())
    })
}";
    let text = project("", "").file("src/main.rs", main).unchecked();
    for unwanted in ["ahead", "arguments", "digits", "numbers", "readable", "spell", "text"] {
        assert!(!text.contains(&format!("mod {unwanted} ")), "{unwanted} in:\n{text}");
    }
    assert!(!text.contains("fn marked_grid") && text.len() < 18_000, "{} bytes", text.len());
}
