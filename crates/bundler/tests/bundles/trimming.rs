//! The parts of `grid-io` that only the compiler knows to be unused.

use crate::project::Project;
use std::path::Path;

const ITEMS: &str = "use grid_io::*;
fn digits() -> Grid<i32> { Grid::from_rows(vec![vec![1, 2], vec![3, 4]]) }";
const PRINTING: &str = "Display for Grid";

fn project(name: &str, items: &str, expression: &str) -> Project {
    let grid_io = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("grid-io");
    Project::new(name, &format!("{ITEMS}\n{items}"), expression)
        .depend(&format!("grid-io.path = '{}'", grid_io.display()))
}

/// The file, which is the same with and without the checks.
#[track_caller]
fn bundle(project: &Project, answer: &str) -> String {
    let text = project.prints(answer).text;
    assert_eq!(project.with_bundler(|bundler, _| bundler.unchecked()).unwrap().text, text);
    text
}

#[test]
fn a_name_or_an_operator_of_another_type_keeps_nothing() {
    let expression =
        "[5].iter().map(|n| n * 2 - digits()[Pos::new(0, 0) + Dir::South]).sum::<i32>()";
    let text = bundle(&project("other-types", "", expression), "7");
    for gone in ["fn iter", "fn map", "fn positions", "fn mul", "fn sub", "fn index_mut", "fn fmt"]
    {
        assert!(!text.contains(gone), "{gone} in:\n{text}");
    }
}

#[test]
fn what_is_called_stays() {
    let items = "fn show(value: impl ToString) -> String { value.to_string() }
    fn changed() -> Grid<i32> {
        let mut grid = digits().map(|n| n + 1);
        grid[Dir::South * 2 - Pos::new(1, 0)] = 9;
        grid
    }";
    let text = bundle(&project("called", items, "show(changed())"), "2 3\n9 5");
    assert!(!text.contains("Debug for Grid") && !text.contains("fn add_assign"), "{text}");
}

#[test]
fn code_that_is_never_called_keeps_the_methods_that_it_names() {
    let items = "pub fn idle() -> usize { digits().iter().count() }";
    // Reading one type brings along the readers of all the others.
    let expression = "Input::new(&b\"7\"[..]).read::<u8>().unwrap()";
    let text = bundle(&project("never-called", items, expression), "7");
    assert!(text.contains("fn positions") && text.contains("fn float"), "{text}");
    assert!(!text.contains(PRINTING), "{text}");
}

#[test]
fn a_file_that_would_not_compile_is_left_untrimmed() {
    let items = "pub fn idle(pos: Pos) -> Pos { pos - pos }";
    let text = bundle(&project("idle-operator", items, "digits()[Pos::new(0, 1)]"), "2");
    assert!(text.contains("fn sub") && text.contains(PRINTING), "{text}");
}

#[test]
fn a_call_that_only_another_judge_compiles_is_kept() {
    let items = "#[cfg(ONLINE_JUDGE)] fn answer() -> String { digits().to_string() }
    #[cfg(not(ONLINE_JUDGE))] fn answer() -> i32 { digits()[Pos::new(0, 1)] }";
    assert!(bundle(&project("hidden-call", items, "answer()"), "2").contains(PRINTING));
}

#[test]
fn a_file_that_fits_only_once_it_is_trimmed_is_not_refused() {
    let limited = |limit| project("close-call", "", "digits()[Pos::new(0, 1)]").source_limit(limit);
    let minified = limited(1).with_bundler(|bundler, _| bundler.unchecked()).unwrap().text;
    assert!(!minified.contains(PRINTING), "{minified}");
    let fits = |limit| limited(limit).with_bundler(|bundler, _| bundler.ensure_fits()).is_ok();
    assert!(fits(minified.len()) && !fits(minified.len() - 1));
    assert_eq!(limited(minified.len()).prints("2").text, minified);
}
