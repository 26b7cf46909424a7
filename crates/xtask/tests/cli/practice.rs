//! `try`, `judge`, and the progress in `list`.

use crate::sandbox::{Sandbox, checkout};
use std::fs;

const STATEMENT: &str = "# Twice\n\nPrint twice n.\n\n## Hints\n\n<details><summary>Hint 1</summary>\n\n\
    Think of sums.\n\n</details>\n\n<details><summary>Hint 2</summary>\n\nAdd n to itself.\n\n</details>\n\n\
    Then read [the editorial](src/main.rs).\n";
const TWICE: &str = "fn main() {
    let n: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!(\"{}\", n + n);
}";
const SIGNED: &str = "impl Solution {
    pub fn twice(mut n: i32) -> i32 { n += Self::secret(n); n }
    fn secret(n: i32) -> i32 { n }
}";
const JUDGE: &str = r#"fn main() {
    testkit::program!().random(|random| random.int(0..=99).to_string()).bench("huge", || "3000000000".into()).run();
}"#;

#[test]
fn a_student_goes_through_a_course() {
    let (first, second) = ("cses-20-twice", "leetcode-21-twice");
    let sandbox = Sandbox::with_problem(first, TWICE, "");
    for file in ["crates/practice/Cargo.toml", "crates/practice/src/lib.rs"] {
        sandbox.write(file, fs::read(checkout().join(file)).unwrap());
    }
    sandbox.edit("Cargo.toml", "members = [", "members = [\"crates/practice\", ");
    sandbox.write("editor.rs", SIGNED);
    sandbox.xtask(&["new", second, "--source", "editor.rs"]).passes();
    sandbox.write(&format!("crates/problems/{first}/tests/judge.rs"), JUDGE);
    for name in [first, second] {
        sandbox.case(name, "sample-1", "21\n", "42\n");
        sandbox.write(&format!("crates/problems/{name}/README.md"), STATEMENT);
    }
    let course = format!("| [A]({first}/README.md) |\n| [B]({second}/README.md) |\n");
    sandbox.write("crates/problems/README.md", course);
    let progress = || {
        let list = sandbox.xtask(&["list"]).passes().stdout;
        let words = list.lines().skip(1).map(|row| row.split_whitespace().nth(4).unwrap_or("-"));
        words.collect::<Vec<_>>().join(" ")
    };
    let judge = |name| sandbox.xtask(&["judge", name]);

    judge(first).fails().says("cargo xtask try");
    let told = sandbox.xtask(&["try"]).passes().says("Print twice n.").stdout;
    assert!(!told.contains("sums") && !told.contains("editorial"), "{told}");
    sandbox.xtask(&["try", "--hint", "2"]).passes().says("Add n to itself.");
    sandbox.xtask(&["try", "--hint", "3"]).fails().says("has 2 hints");
    judge(first).fails().says("run-time error").says("not yet implemented");
    assert_eq!(progress(), "tried -");

    // It is built without overflow checks, as on a judge.
    let attempt = format!("crates/practice/src/bin/{first}.rs");
    sandbox.write("older.rs", TWICE.replace("u64", "u32"));
    sandbox.write(&attempt, TWICE.replace("n + n", "n - 100 + n + 100"));
    judge(first)
        .passes()
        .says("cses-20-twice: accepted")
        .says("1 case, 300 random inputs, 1 large input");
    assert_eq!(progress(), "solved -");
    fs::rename(sandbox.root.join("older.rs"), sandbox.root.join(&attempt)).unwrap();
    assert_eq!(progress(), "edited -");
    judge(first)
        .fails()
        .says("wrong answer: the large input huge")
        .says("< target/judge/cses-20-twice.in");
    assert_eq!(progress(), "tried -");

    sandbox.write(&attempt, "fn main( {");
    sandbox.xtask(&["try"]).passes().says("as you left it");
    assert_eq!(sandbox.read(&attempt), "fn main( {");
    judge(first).fails().says("does not compile").says("unclosed delimiter");
    sandbox.xtask(&["judge", first, "--solution", "main"]).passes().says("accepted");
    sandbox
        .xtask(&["judge", first, "--program", "./missing"])
        .fails()
        .says("not judged")
        .says("cannot run");
    assert_eq!(progress(), "tried -");
    if cfg!(unix) {
        sandbox.xtask(&["judge", first, "--program", "sh -c 'read n; echo $((2 * n))'"]).passes();
        sandbox.xtask(&["try"]).passes().says(second);
    }

    sandbox.xtask(&["try", second]).passes();
    let attempt = format!("crates/practice/src/bin/{second}.rs");
    let empty = sandbox.read(&attempt);
    assert!(
        empty.contains("pub fn twice(n: i32) -> i32 {") && !empty.contains("secret"),
        "{empty}"
    );
    sandbox.edit(&attempt, "todo!()", "2 * n");
    judge(second).passes().says("accepted");
    assert!(progress().ends_with(" solved"));
}
