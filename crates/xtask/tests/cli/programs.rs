//! Programs that know nothing of this workspace, straight after `new --source`.
//!
//! Each one in `fixtures/programs` reads a count and that many numbers, and prints their sum.

#![cfg(unix)]

use crate::sandbox::Sandbox;

const GENERATOR: &str = "echo 3; echo $(($1 % 7 - 3)) $(($1 % 5)) 10";
const REFERENCE: &str = "read count; read a b c; echo $((a + b + c))";

fn passes_only_while_right(judge: &str, fixture: &str) {
    let (sandbox, name) = (Sandbox::new(), &format!("{judge}-1-{}", fixture.replace('_', "-")));
    let file = format!("{}/tests/fixtures/programs/{fixture}.rs", env!("CARGO_MANIFEST_DIR"));
    sandbox.xtask(&["new", name, "--source", &file]).passes();
    sandbox.case(name, "sample-1", "3\n5 -2 4\n", "7\n");
    sandbox.write("generator.sh", GENERATOR);
    sandbox.write("reference.sh", REFERENCE);

    let test = || sandbox.cargo(&["test", "-p", name]);
    let bench =
        || sandbox.cargo(&["test", "-p", name, "--test", "judge", "--", "--bench", "--test"]);
    let bundle = || sandbox.xtask(&["bundle", name]);
    let stress = |seconds| {
        let outside = ["--generator", "sh generator.sh", "--reference", "sh reference.sh"];
        sandbox
            .xtask(&[&["stress", name, "--seed", "1", "--seconds", seconds], &outside[..]].concat())
    };
    test().passes().says("test sample-1 ... ok");
    stress("0.2").passes().says("passed");
    bench().passes().says("Success");
    bundle().passes().says("passed");

    let main = format!("crates/problems/{name}/src/main.rs");
    sandbox.edit(&main, ".sum::<i64>()", ".map(i64::abs).sum::<i64>()");
    test().fails().says("wrong answer");
    bench().fails().says("wrong answer");
    bundle().fails().says("wrong answer");
    stress("60").fails().says("wrong answer").says("regress-1.in");
}

#[test]
fn a_plain_main() {
    passes_only_while_right("cses", "plain");
}

#[test]
fn proconio() {
    passes_only_while_right("atcoder", "proconio");
}

#[test]
fn paths_from_the_crates_root() {
    passes_only_while_right("kattis", "crate_paths");
}

#[test]
fn macro_use_extern_crate() {
    passes_only_while_right("codeforces", "macro_use");
}

#[test]
fn process_exit() {
    passes_only_while_right("boj", "exit");
}

#[test]
fn unsafe_code_with_no_main() {
    passes_only_while_right("luogu", "unsafe");
}
