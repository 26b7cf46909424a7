//! How `run` behaves as a process. The tests start this same binary, which then acts as a solution.

use grid_io::{Input, Output, Result};
use libtest_mimic::{Arguments, Trial};
use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Command, ExitCode, Stdio};
use std::{env, path::Path};

const AS_SOLUTION: &str = "--as-solution";
const WITH_FILES: &str = "--with-files";
const SMALL: &str = "1 3\n.#.\n";
const ANSWER: &str = "2\n";

fn main() -> ExitCode {
    if env::args().any(|arg| arg == AS_SOLUTION) {
        return grid_io::run(count_floor);
    }
    if env::args().any(|arg| arg == WITH_FILES) {
        return grid_io::run_with_files("in.txt", "out.txt", count_floor);
    }
    let trial = |name, test: fn()| {
        Trial::test(name, move || {
            test();
            Ok(())
        })
    };
    let on_linux = |name, test| trial(name, test).with_ignored_flag(!cfg!(target_os = "linux"));
    let trials = vec![
        trial("does_not_wait_for_the_end", does_not_wait_for_the_end),
        trial("input_left_over_is_a_warning", input_left_over_is_a_warning),
        trial("a_closed_pipe_ends_it_quietly", a_closed_pipe_ends_it_quietly),
        trial("named_files_replace_the_streams", named_files_replace_the_streams),
        on_linux("a_file_is_checked_to_its_end", a_file_is_checked_to_its_end),
        on_linux("a_full_disk_is_an_error", a_full_disk_is_an_error),
        on_linux("a_lying_header_costs_no_memory", a_lying_header_costs_no_memory),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn count_floor(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let floor = input.grid(size, &[(b'.', 1), (b'#', 0u8)])?;
    output.int(floor.cells().iter().filter(|&&cell| cell == 1).count())
}

fn piped(mut command: Command) -> Command {
    command.arg(AS_SOLUTION).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn solution() -> Command {
    piped(Command::new(env::current_exe().unwrap()))
}

/// The exit status, stdout and stderr.
fn outcome(child: Child) -> (Option<i32>, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

/// Sends `text` and never ends the input, like a person at a terminal.
fn typing(mut child: Child, text: &str) -> (Option<i32>, String, String) {
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(text.as_bytes()).unwrap();
    outcome(child)
}

fn does_not_wait_for_the_end() {
    assert_eq!(typing(solution().spawn().unwrap(), SMALL), (Some(0), ANSWER.into(), "".into()));
}

fn input_left_over_is_a_warning() {
    let found = typing(solution().spawn().unwrap(), &format!("{SMALL} junk"));
    let warning = "warning: line 3, column 2: input left over\n";
    assert_eq!(found, (Some(0), ANSWER.into(), warning.into()));
}

fn a_closed_pipe_ends_it_quietly() {
    let mut child = solution().spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(typing(child, SMALL), (Some(0), "".into(), "".into()));
}

fn named_files_replace_the_streams() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("grid-io-named-files");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let run = || {
        let mut solution = Command::new(env::current_exe().unwrap());
        let output = solution.arg(WITH_FILES).current_dir(&folder).output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    let (code, stderr) = run();
    assert!(code == Some(1) && stderr.starts_with("error: cannot read in.txt: "), "{stderr}");
    assert!(!folder.join("out.txt").exists());

    fs::write(folder.join("in.txt"), format!("{SMALL}{}junk", "\n".repeat(200_000))).unwrap();
    assert_eq!(run(), (Some(0), "warning: line 200003, column 1: input left over\n".into()));
    assert_eq!(fs::read_to_string(folder.join("out.txt")).unwrap(), ANSWER);
}

fn a_file_is_checked_to_its_end() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("grid-io-late-junk.in");
    fs::write(&path, format!("{SMALL}{}junk", "\n".repeat(200_000))).unwrap();
    let found = outcome(solution().stdin(File::open(path).unwrap()).spawn().unwrap());
    let warning = "warning: line 200003, column 1: input left over\n";
    assert_eq!(found, (Some(0), ANSWER.into(), warning.into()));
}

fn a_full_disk_is_an_error() {
    let child = solution().stdout(File::create("/dev/full").unwrap()).spawn().unwrap();
    let (code, _, stderr) = typing(child, SMALL);
    assert_eq!(code, Some(1));
    assert!(stderr.starts_with("error: cannot write the output"), "{stderr}");
}

fn a_lying_header_costs_no_memory() {
    for text in ["10000 10000\n..\n", "1 100000000\n..\n", "1000000000 1000000000\n"] {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"ulimit -v 65536; exec "$0" "$1""#]).arg(env::current_exe().unwrap());
        let (code, stdout, stderr) = typing(piped(shell).spawn().unwrap(), text);
        assert_eq!((code, &stdout[..], stderr.lines().count()), (Some(1), "", 1), "{stderr}");
        assert!(stderr.starts_with("error: line "), "{stderr}");
    }
}
