//! Each way for a problem's tests to fail, and what they then say.

use crate::sandbox::{Sandbox, printing, run};

const MISBEHAVING: &str = r#"
fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut grid_io::Input, output: &mut grid_io::Output) -> grid_io::Result<()> {
    match &dbg!(input.word("an order")?)[..] {
        "panic" => panic!("as ordered"),
        "hang" => loop { eprintln!("still here") },
        "flood" => loop { output.line("y".repeat(1000))? },
        word => output.line(word),
    }
}

#[test]
fn own_test() {}
"#;

#[test]
fn golden_verdicts() {
    let name = "cses-6-verdicts";
    let sandbox = Sandbox::with_problem(name, MISBEHAVING, "");
    let test = |case: &str, files: &[(&str, &str)]| {
        for (extension, text) in files {
            sandbox.write(&format!("testdata/{name}/{case}.{extension}"), text);
        }
        let mut command = sandbox.command(env!("CARGO"), &["test", "-p", name, case]);
        run(command.env("TESTKIT_TIMEOUT", if case == "hang" { "0.3" } else { "60" }))
    };
    test("right", &[("in", "a"), ("out", "\u{feff}a \r\n")]).passes().says("test right ... ok");
    test("own_test", &[]).passes().says("test own_test ... ok");
    test("wrong", &[("in", "11"), ("out", "9")])
        .fails()
        .says("wrong answer: testdata/cses-6-verdicts/wrong.in\n  line 1: expected 9, found 11")
        .says("= \"11\"")
        .says("rerun: cargo test -p cses-6-verdicts wrong");
    test("panic", &[("in", "panic"), ("out", "")])
        .fails()
        .says("run-time error")
        .says("as ordered");
    assert!(
        test("hang", &[("in", "hang"), ("out", "")])
            .fails()
            .says("time-out")
            .stdout
            .lines()
            .count()
            < 40
    );
    test("flood", &[("in", "flood"), ("out", "")]).fails().says("too much output");
    test("unread", &[("in", "a b"), ("out", "a")]).fails().says("input left over: testdata");
    test("unanswered", &[("in", "a")])
        .fails()
        .says("write testdata/cses-6-verdicts/unanswered.out");
    test("orphan", &[("out", "a")]).fails().says("orphan.in is missing");
    test("bad-1", &[("in", ""), ("err", "expected an order")]).passes().says("1 passed");
    test("bad-2", &[("in", ""), ("err", "expected a number")]).fails().says("wrong error");
    test("bad-3", &[("in", "a"), ("err", "an order")]).fails().says("wrong error");
    test("bad-4", &[("in", ""), ("err", "\n")]).fails().says("holds no message");
}

#[test]
fn properties_and_checker_examples_can_fail() {
    let items = "fn depth(n: u32) -> u32 { if n == 0 { 0 } else { 1 + depth(n - 1) } }";
    let solution = printing(items, "depth(1_000_000) + [0][input.int::<usize>(\"n\", ..)?]")
        .replace("solve(_:", "solve(input:");
    let sandbox = Sandbox::with_problem("cses-7-properties", &solution, "");
    let judge = r#"fn main() {
        testkit::problem!()
            .random(|random| random.int(0..=500).to_string())
            .reference(|input, output| input.int::<u32>("n", ..).and(output.line(0)))
            .checker(|_, _, found| Ok(testkit::ensure!(found != "no", "said no")))
            .accepts("sample-1", "no")
            .rejects("sample-1", "yes", "said no")
            .rejects("sample-1", "no", "another reason")
            .survives_junk()
            .run();
    }"#;
    sandbox.write("crates/problems/cses-7-properties/tests/judge.rs", judge);
    let outcome =
        sandbox.cargo(&["test", "-p", "cses-7-properties"]).fails().says("0 passed; 6 failed");
    // The random case shrinks past 0, which recurses a million deep and passes.
    outcome
        .says("input:\n    1\n")
        .says("input: \"")
        .says("accepted \"yes\"")
        .says("rejected \"no\": said no");
}
