//! The pictures agree with the answers.

use crate::sandbox::{Outcome, Sandbox, run};
use std::fs::File;

const ROBOT: &str = "boj-14503-robot-vacuum";

fn show(args: &[&str]) -> Outcome {
    Sandbox::in_checkout().xtask(&[&["show"], args].concat())
}

/// Draws `input` with `--svg`, and gives the outcome and the file.
fn svg(problem: &str, input: &str) -> (Outcome, String) {
    let sandbox = Sandbox::new();
    sandbox.write("input", input);
    sandbox.write("picture.svg", "");
    let file = sandbox.root.join("picture.svg");
    let mut command =
        Sandbox::in_checkout().xtask_command(&["show", problem, "--svg", file.to_str().unwrap()]);
    (
        run(command.stdin(File::open(sandbox.root.join("input")).unwrap())),
        sandbox.read("picture.svg"),
    )
}

fn open_room(side: usize) -> String {
    format!("{side} {side}\n0 0 1\n{}", format!("{}\n", "0".repeat(side)).repeat(side))
}

#[test]
fn the_robot_ends_with_its_answer_cleaned() {
    let cleaned = |args: &[&str]| {
        let frame = show(args).passes().stdout;
        assert!(!frame.contains('\x1b'));
        frame
            .lines()
            .map(|line| line[..19].matches(['o', '=', '^', '>', 'v', '<']).count())
            .sum::<usize>()
    };
    assert_eq!(cleaned(&[ROBOT, "sample-2"]), 57);
    assert_eq!(cleaned(&[ROBOT, "sample-2", "--frame", "0"]), 1);
}

#[test]
fn the_maze_pops_what_the_book_prints() {
    let answer = Sandbox::in_checkout().read("testdata/textbook-maze-search/sample-1.out");
    for (frame, line) in (1..).zip(answer.lines()) {
        let note = line.strip_prefix("Maze Search ").map_or(format!("pop {line}"), String::from);
        show(&["textbook-maze-search", "sample-1", "--frame", &frame.to_string()])
            .passes()
            .says(&note);
    }
    show(&["textbook-maze-search", "edge-push-order", "--frame", "1"])
        .says("| (1, 2)\n")
        .says("stack of 4");
}

#[test]
fn the_heat_map_ends_with_the_walks_that_left() {
    show(&["leetcode-576", "sample-2"])
        .passes()
        .says("2 . 2   move 3 of 3")
        .says("left so far   12");
}

#[test]
fn the_readme_picture_is_current() {
    let checkout = Sandbox::in_checkout();
    let path = format!("testdata/{ROBOT}/sample-2.svg");
    assert!(checkout.read("README.md").contains(&path));
    let (outcome, picture) = svg(ROBOT, &checkout.read(&path.replace(".svg", ".in")));
    outcome.passes();
    assert!(picture == checkout.read(&path), "run: cargo xtask show {ROBOT} sample-2 --svg {path}");
}

#[test]
fn an_svg_grows_with_its_changes() {
    let (outcome, picture) = svg(ROBOT, &open_room(50));
    outcome.passes();
    assert!(picture.contains("<animate") && !picture.contains("<script"));
    assert!(picture.len() < 1_000_000, "{} bytes", picture.len());
}

#[test]
fn refusals() {
    svg(ROBOT, &open_room(101)).0.fails().says("too large to draw");
    svg(ROBOT, "1 1\n0 0 0\n7").0.fails().says("error: line 3, column 1");
    show(&[ROBOT, "sample-1", "--frame", "99"]).fails().says("they run from 0 to 1");
    show(&[ROBOT, "sample-9"]).fails().says("sample-1, sample-2");
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "mine");
    show(&[ROBOT, "sample-1", "--svg", sandbox.root.join("notes.txt").to_str().unwrap()]).fails();
    assert_eq!(sandbox.read("notes.txt"), "mine");
}
