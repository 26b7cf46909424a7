//! Checkouts and settings that differ from the usual ones.

use crate::sandbox::{Sandbox, printing, run};
use std::{fs, thread};

#[test]
fn a_moved_checkout_judges_its_own_cases() {
    let name = "cses-10-moved";
    let original = Sandbox::with_problem(name, &printing("", "1"), "1");
    original.cargo(&["test", "-p", name]).passes();
    let moved = Sandbox::new();
    for folder in ["crates", "testdata"] {
        let _ = fs::remove_dir_all(moved.root.join(folder));
        fs::rename(original.root.join(folder), moved.root.join(folder)).unwrap();
    }
    moved.case(name, "sample-1", "", "2");
    moved.cargo(&["test", "-p", name]).fails().says("expected 2, found 1");
}

#[test]
fn an_older_source_that_is_moved_into_place_is_built() {
    let (name, main) = ("cses-11-stale", "crates/problems/cses-11-stale/src/main.rs");
    let sandbox = Sandbox::with_problem(name, &printing("", "1"), "1");
    sandbox.write("older-wrong.rs", printing("", "22"));
    sandbox.cargo(&["test", "-p", name]).passes();
    fs::rename(sandbox.root.join("older-wrong.rs"), sandbox.root.join(main)).unwrap();
    sandbox.cargo(&["test", "-p", name]).fails();
    sandbox.cargo(&["test", "-p", name]).fails().says("expected 1, found 22");
}

#[test]
fn provided_crates_are_found_wherever_cargo_is_told_to_build() {
    let main = "fn main() { proconio::input! { n: u8 } println!(\"{n}\"); }\n";
    let (sandbox, name) = (Sandbox::new(), "atcoder-12-settings");
    sandbox.write("main.rs", main);
    sandbox.xtask(&["new", name, "--source", "main.rs"]).passes();
    assert!(sandbox.read(&format!("crates/problems/{name}/Cargo.toml")).contains("\"2024\""));
    let host = run(&mut sandbox.command("rustc", &["--print", "host-tuple"])).stdout;
    let mut bundle = sandbox.xtask_command(&["bundle", name, "--no-run"]);
    bundle
        .env("CARGO_BUILD_TARGET", host.trim())
        .env("CARGO_BUILD_BUILD_DIR", sandbox.root.join("build"));
    assert!(run(&mut bundle).passes().stdout.starts_with(&format!("{main}// Made from")));
    let _ = fs::remove_dir_all(sandbox.root.join("build"));
    sandbox.edit(&format!("crates/problems/{name}/src/main.rs"), "u8", "u16");
    run(&mut bundle).passes();
}

#[test]
fn solutions_that_are_added_at_once_all_arrive_with_one_kind_of_line_end() {
    let (name, file) = ("cses-13-crowd", "crates/problems/cses-13-crowd/Cargo.toml");
    let sandbox = &Sandbox::with_problem(name, &printing("", "1"), "1");
    sandbox.write(file, sandbox.read(file).replace('\n', "\r\n"));
    thread::scope(|scope| {
        for label in ["a", "b", "c"] {
            scope.spawn(move || sandbox.xtask(&["new", name, "--solution", label]).passes());
        }
    });
    let manifest = fs::read_to_string(sandbox.root.join(file)).unwrap();
    assert_eq!(manifest.matches("crowd--").count(), 3);
    assert_eq!(manifest.matches('\n').count(), manifest.matches("\r\n").count());
    sandbox.xtask(&["new", name, "--solution", "aux"]).fails().says("on Windows");
}
