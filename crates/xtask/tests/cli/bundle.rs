//! What `bundle` writes, proves and refuses.

use crate::sandbox::{Sandbox, printing, run};
use std::env::consts::EXE_SUFFIX;
use std::fs::File;

/// Compiles a bundle with bare rustc, and runs it on a golden input.
fn solve(bundle: &str, case: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("main.rs", bundle);
    let compiled =
        run(&mut sandbox.command("rustc", &["--edition", "2021", "-O", "main.rs"])).passes();
    assert_eq!(compiled.stderr, "", "the bundle has warnings");
    let input = File::open(Sandbox::in_checkout().root.join("testdata").join(case)).unwrap();
    let program = sandbox.root.join(format!("main{EXE_SUFFIX}"));
    run(sandbox.command(program.to_str().unwrap(), &[]).stdin(input)).passes().stdout
}

#[test]
fn the_robot_is_small_repeatable_and_as_its_author_wrote_it() {
    let checkout = Sandbox::in_checkout();
    let bundle =
        checkout.xtask(&["bundle", "boj-14503"]).passes().fully_pruned().says("time:").stdout;
    assert!(
        bundle.starts_with(&checkout.read("crates/problems/boj-14503-robot-vacuum/src/main.rs"))
    );
    assert!(bundle.len() <= 24 << 10, "{} bytes", bundle.len());
    assert!(!bundle.contains("fn quoted") && !bundle.contains("fn run_with_stack"));
    assert_eq!(solve(&bundle, "boj-14503-robot-vacuum/sample-2.in"), "57\n");
    assert_eq!(checkout.xtask(&["bundle", "boj-14503", "--no-check"]).passes().stdout, bundle);
}

#[test]
fn a_problem_without_a_judge_is_portable() {
    let checkout = Sandbox::in_checkout();
    let bundle =
        checkout.xtask(&["bundle", "textbook-maze-search"]).passes().says("for portable").stdout;
    let answer = checkout.read("testdata/textbook-maze-search/sample-1.out");
    assert_eq!(solve(&bundle, "textbook-maze-search/sample-1.in"), answer);
}

#[test]
fn leetcode_gets_only_impl_solution_and_what_it_needs() {
    let bundle = Sandbox::in_checkout()
        .xtask(&["bundle", "leetcode-576"])
        .passes()
        .says("edition 2024")
        .stdout;
    assert!(bundle.starts_with("// # Out of Boundary Paths") && bundle.contains("impl Solution {"));
    for unwanted in ["fn main", "struct Solution", "fn solve", "grid_io", "//!", "#!["] {
        assert!(!bundle.contains(unwanted), "{unwanted} in:\n{bundle}");
    }
}

#[test]
fn leetcode_keeps_the_grid_without_the_reader() {
    let items = "#![allow(clippy::all)]
use grid_io::{Dir, Input, Pos};
use itertools::Itertools;
use std::fmt::Write;
use std::process::ExitCode;
struct Solution;
impl Solution {
    pub fn f() -> String {
        let mut text = [1, 2].iter().join(\"\");
        write!(text, \"{}\", (Pos::new(2, 0) + Dir::South).row).unwrap();
        text
    }
}
pub fn unused(_: Input) -> ExitCode { ExitCode::SUCCESS }";
    let sandbox =
        Sandbox::with_problem("leetcode-1-parts", &printing(items, "Solution::f()"), "123");
    let bundle = sandbox.xtask(&["bundle", "parts"]).passes().fully_pruned().stdout;
    assert!(
        bundle.starts_with(
            "use grid_io::{Dir, Pos};\nuse itertools::Itertools;\nuse std::fmt::Write;\nimpl"
        ),
        "{bundle}"
    );
    assert!(!bundle.contains("Input") && !bundle.contains("mod itertools"));

    sandbox.write("testdata/leetcode-1-parts/sample-1.out", "124");
    sandbox.xtask(&["bundle", "parts"]).fails().says("expected 124, found 123");
}

#[test]
fn a_failed_proof_leaves_the_earlier_file() {
    let (name, main) = ("cses-1-failing", "crates/problems/cses-1-failing/src/main.rs");
    let sandbox = Sandbox::with_problem(name, &printing("", "6 * 9"), "42");
    sandbox.write("old.rs", "earlier");
    let refused = |reason| {
        sandbox.xtask(&["bundle", name, "-o", "old.rs"]).fails().says(reason);
        assert_eq!(sandbox.read("old.rs"), "earlier");
    };
    refused("line 1: expected 42, found 54");
    assert_eq!(sandbox.xtask(&["bundle", name]).fails().stdout, "");
    sandbox.xtask(&["bundle", "--all"]).fails().says("not bundled: cses-1-failing");
    sandbox.write(main, printing(&"// padding\n".repeat(12_000), "42"));
    refused("the limit is 128000");
    sandbox.write(main, printing("", "missing"));
    refused("cannot find value `missing`");

    sandbox.xtask(&["bundle", name, "--judge", "nowhere"]).fails().says("judges.toml has atcoder");
    sandbox.xtask(&["bundle", name, "--no-check", "-o", main]).fails().says("one of your sources");
    sandbox
        .xtask(&["bundle", name, "--no-check", "-o", "old.rs"])
        .passes()
        .says("neither compiled nor run");
    assert!(sandbox.read("old.rs").contains("mod grid_io"));
    for _ in 0..2 {
        sandbox
            .xtask(&[
                "bundle",
                name,
                "--no-check",
                "-o",
                "crates/problems/cses-1-failing/submit.rs",
            ])
            .passes();
    }
}

#[test]
fn the_report_warns_of_a_limit() {
    let slow = "{ std::thread::sleep(std::time::Duration::from_millis(20)); 1 }";
    let sandbox = Sandbox::with_problem("cses-2-slow", &printing("", slow), "1");
    sandbox.edit(
        "crates/problems/cses-2-slow/Cargo.toml",
        "title =",
        "time-limit-ms = 10\ntitle =",
    );
    sandbox
        .xtask(&["bundle", "--all"])
        .passes()
        .says("of 10 ms, on sample-1")
        .says("over the time limit");
    assert!(sandbox.read("target/submit/cses-2-slow.rs").contains("fn main"));
}

#[test]
fn a_solution_in_an_older_edition_is_told_which_to_choose() {
    let sandbox =
        Sandbox::with_problem("atcoder-1-keyword", &printing("", "{ let gen = 7; gen }"), "7");
    sandbox.xtask(&["bundle", "keyword"]).fails().says("It does compile as edition 2021");
}
