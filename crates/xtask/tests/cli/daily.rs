//! `new`, `list` and `stress`.

use crate::sandbox::{Sandbox, run};
use std::fs;

#[test]
fn a_new_problem_compiles_and_asks_for_a_case() {
    let sandbox = Sandbox::new();
    for (name, input, answer) in
        [("cses-3-new-map", "1 3\n.#.", "2"), ("leetcode-3-new-sum", "grid = [[1],[2]]", "3")]
    {
        sandbox.xtask(&["new", name]).passes().says(&format!("cargo test -p {name}"));
        let tested = sandbox
            .cargo(&["test", "-p", name])
            .fails()
            .says(&format!("testdata/{name}/sample-1.in"));
        assert!(!tested.stderr.contains("warning"), "{}", tested.stderr);
        sandbox.case(name, "sample-1", input, answer);
        sandbox.cargo(&["test", "-p", name]).passes().says("test sample-1 ... ok");
    }
    let from_inside =
        run(sandbox.xtask_command(&["list"]).current_dir(sandbox.root.join("testdata"))).passes();
    from_inside.says("cses-3-new-map      cses          1  New Map");
    sandbox.xtask(&["stress", "new"]).fails().says("cses-3-new-map\n  leetcode-3-new-sum");

    sandbox.write("crates/problems/cses-3-new-map/src/main.rs", "not Rust");
    sandbox.xtask(&["bundle", "sum"]).passes();
    sandbox
        .xtask(&["stress", "sum"])
        .fails()
        .says("need both `.random(generator)` and `.reference");
    sandbox.xtask(&["show", "sum"]).fails().says("Add `.pictures(draw)`");
}

#[test]
fn new_refuses_bad_names_and_never_overwrites() {
    let sandbox = Sandbox::with_problem("cses-4-mine", "my work", "1");
    sandbox.xtask(&["new", "cses-4-mine"]).fails().says("already exists");
    for name in
        ["", "word", "../cses-5", "CSES-5", "5-cses", "cses--5", "cses-é", &"a-b".repeat(30)]
    {
        sandbox.xtask(&["new", name]).fails().says("is no problem name");
    }
    sandbox.write("testdata/cses-5-blocked", "a file where the folder would go");
    sandbox.xtask(&["new", "cses-5-blocked"]).fails().says("cannot make testdata/cses-5-blocked");
    assert_eq!(sandbox.read("crates/problems/cses-4-mine/src/main.rs"), "my work");
    assert_eq!(fs::read_dir(sandbox.root.join("crates/problems")).unwrap().count(), 1);
}

#[test]
fn stress_saves_a_small_room_that_then_guards_the_robot() {
    let (name, checkout) = ("boj-1-planted", Sandbox::in_checkout());
    let original = |file| checkout.read(&format!("crates/problems/boj-14503-robot-vacuum/{file}"));
    let sandbox = Sandbox::with_problem(name, &original("src/main.rs"), "");
    sandbox.case(name, "sample-1", "1 1\n0 0 0\n0\n", "1");
    sandbox.write(&format!("crates/problems/{name}/tests/judge.rs"), original("tests/judge.rs"));
    sandbox
        .xtask(&["stress", name, "--seconds", "0.1", "--seed", "5"])
        .passes()
        .says("passed from seed 5");

    // The robot overlooks dirt to its left once it is past row 2 and column 2.
    let main = format!("crates/problems/{name}/src/main.rs");
    let bug = "if self.pos.row > 2 && self.pos.col > 2 { ahead.right() } else { ahead.left() }";
    sandbox.edit(&main, "ahead.left()", bug);
    let hunt = || sandbox.xtask(&["stress", name, "--seconds", "60", "--seed", "5"]).fails();
    hunt().says("wrong answer: seed").says("expected:").says("found:").says("regress-1.in");
    let room = sandbox.read(&format!("testdata/{name}/regress-1.in"));
    assert!(room.split_whitespace().take(2).all(|side| ["4", "5", "6"].contains(&side)), "{room}");
    sandbox.cargo(&["test", "-p", name]).fails().says("regress-1.in").says("keep it as a case");

    sandbox.edit(&main, bug, "[ahead.left()][usize::from(self.pos.row > 2)]");
    hunt().says("panicked at").says("regress-2.in");
    assert_eq!(sandbox.read(&format!("testdata/{name}/regress-1.in")), room);

    sandbox.edit(
        &main,
        "[ahead.left()][usize::from(self.pos.row > 2)]",
        "{ while self.pos.row > 2 {} ahead.left() }",
    );
    run(sandbox.xtask_command(&["stress", name]).env("TESTKIT_TIMEOUT", "1"))
        .fails()
        .says("time-out: seed");

    sandbox.write(&main, original("src/main.rs"));
    sandbox.cargo(&["test", "-p", name]).passes().says("regress-3");
}
