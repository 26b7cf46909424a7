//! How a solution behaves as a process, shown on the maze.

use crate::sandbox::{Outcome, Sandbox, run, target};
use std::fs::File;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

static MAZE: LazyLock<String> = LazyLock::new(|| {
    Sandbox::in_checkout().cargo(&["build", "-p", "textbook-maze-search"]).passes();
    target().join("debug/textbook-maze-search").to_str().unwrap().into()
});

const SMALL: &str = "1 2\nex\n";
const ANSWER: &str = "(0, 0)\n(0, 1)\nMaze Search Success\n";

fn piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Sends `text` and never ends the input, like a person at a terminal.
fn typing(mut child: Child, text: &str) -> Outcome {
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(text.as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

#[test]
fn the_answer_does_not_wait_for_the_end_of_the_input() {
    let outcome = typing(piped(&mut Command::new(&*MAZE)), SMALL).passes();
    assert_eq!((&outcome.stdout[..], &outcome.stderr[..]), (ANSWER, ""));
}

#[test]
fn input_left_over_is_a_warning() {
    let outcome = typing(piped(&mut Command::new(&*MAZE)), &format!("{SMALL} junk")).passes();
    assert_eq!(outcome.stderr, "warning: line 3, column 2: input left over\n");
    assert_eq!(outcome.stdout, ANSWER);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = piped(&mut Command::new(&*MAZE));
    drop(child.stdout.take());
    assert_eq!(typing(child, SMALL).passes().stderr, "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_is_checked_to_its_end_and_a_full_disk_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("input", format!("{SMALL}{}junk", "\n".repeat(200_000)));
    let maze = || {
        let mut maze = Command::new(&*MAZE);
        maze.stdin(File::open(sandbox.root.join("input")).unwrap());
        maze
    };
    run(&mut maze()).passes().says("line 200003, column 1: input left over");
    run(maze().stdout(File::create("/dev/full").unwrap()))
        .fails()
        .says("error: cannot write the output");
}

#[test]
#[cfg(target_os = "linux")]
fn a_lying_header_costs_no_memory() {
    for text in ["10000 10000\ne0\n", "1 100000000\ne0\n", "1000000000 1000000000\n"] {
        let outcome = typing(
            piped(Command::new("sh").args(["-c", "ulimit -v 65536; exec \"$0\"", &MAZE])),
            text,
        );
        assert_eq!(
            (outcome.code, outcome.stderr.lines().count()),
            (Some(1), 1),
            "{}",
            outcome.stderr
        );
        assert_eq!(outcome.says("error: line ").stdout, "");
    }
}
