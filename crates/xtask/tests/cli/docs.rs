//! The manual says what is so.

use crate::sandbox::Sandbox;
use itertools::Itertools;

/// Listed here, and not read from the folder, so that your own problems need no row.
const SHIPPED: [&str; 13] = [
    "atcoder-abc176-d-wizard-in-maze",
    "atcoder-dp-y-grid-2",
    "boj-14503-robot-vacuum",
    "boj-4991-cleaning-robot",
    "codeforces-1063b-labyrinth",
    "cses-1192-counting-rooms",
    "cses-1193-labyrinth",
    "cses-1194-monsters",
    "cses-1625-grid-path-description",
    "leetcode-1091-shortest-path-in-binary-matrix",
    "leetcode-576-out-of-boundary-paths",
    "leetcode-688-knight-probability",
    "textbook-maze-search",
];

#[test]
fn the_readme_has_a_row_for_each_shipped_problem() {
    let checkout = Sandbox::in_checkout();
    let readme = checkout.read("README.md");
    let rows = readme.lines().filter(|line| line.starts_with('|')).filter_map(|row| {
        let (name, _) = row.split_once("(crates/problems/")?.1.split_once("/src/main.rs)")?;
        Some((name, row))
    });
    let rows = rows.collect_vec();
    for name in SHIPPED {
        assert_eq!(rows.iter().filter(|row| row.0 == name).count(), 1, "rows for {name}");
    }
    for (name, row) in rows {
        let manifest: toml::Value =
            toml::from_str(&checkout.read(&format!("crates/problems/{name}/Cargo.toml"))).unwrap();
        let about = &manifest["package"]["metadata"]["problem"];
        for text in ["title", "url"].iter().filter_map(|key| about.get(key)?.as_str()) {
            assert!(row.contains(text), "no {text:?} in {row}");
        }
    }
}

#[test]
fn the_testkit_example_works_on_the_template() {
    let (sandbox, name) = (Sandbox::new(), "cses-8-example");
    let manual = Sandbox::in_checkout().read("crates/testkit/README.md");
    let example = manual.split("```").nth(1).unwrap().strip_prefix("rust,ignore").unwrap();
    sandbox.xtask(&["new", name]).passes();
    sandbox.write(&format!("crates/problems/{name}/tests/judge.rs"), example);
    sandbox.case(name, "sample-1", "1 3\n.#.\n", "2");
    sandbox.cargo(&["test", "-p", name]).passes().says("2 passed");
    sandbox.xtask(&["show", name, "sample-1"]).passes().says("1 # 2   2 so far");
    // Runs each benchmark once, without the cost of a release build.
    let bench = ["test", "-p", name, "--test", "judge", "--", "--bench", "--test"];
    sandbox.cargo(&bench).passes().says("cses-8-example/spiral-1000/solution").says("Success");
}
