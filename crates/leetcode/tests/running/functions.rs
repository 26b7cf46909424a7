//! The arguments of a plain function.

use crate::run;
use leetcode::solve;

struct Solution;

impl Solution {
    fn scale(nums: Vec<i32>, by_factor: i32) -> Vec<i32> {
        nums.iter().map(|num| num * by_factor).collect()
    }

    fn append(count: i32, to: &mut Vec<char>, from: &mut Vec<char>) {
        to.extend(from.drain(..count as usize));
    }

    #[allow(clippy::too_many_arguments)]
    fn eight(a: bool, b: i32, c: i64, d: f64, e: char, f: String, g: bool, h: u32) -> String {
        format!("{a} {b} {c} {d} {e} {f} {g} {h}")
    }
}

fn scale(case: &str) -> String {
    run(solve!(Solution::scale(nums, by_factor)), case)
}

#[test]
fn every_form_of_a_case_is_read() {
    for case in [
        "[1,2]\n3\n",
        "\u{feff}[1, 2]\r\n3\r\n\r\n",
        "nums = [1,2], byFactor = 3",
        "Input: nums = [1,2], byFactor = 3\n",
        "Input\nnums =\n[1,2]\nbyFactor =\n3",
        "renamed = [1,2], k = 3",
    ] {
        assert_eq!(scale(case), "[3,6]", "{case}");
    }
}

#[test]
fn eight_arguments_of_any_types() {
    let case = "true\n-1\n5000000000\n0.25\n\"x\"\n\"a, b = [\"\nfalse\n4000000000";
    let result = run(solve!(Solution::eight(a, b, c, d, e, f, g, h)), case);
    assert_eq!(result, r#""true -1 5000000000 0.25 x a, b = [ false 4000000000""#);
}

#[test]
fn the_changed_argument_is_printed() {
    let case = r#"count = 1, to = ["a"], from = ["b","c"]"#;
    let result = run(solve!(Solution::append(count, &mut to, &mut from) => to), case);
    assert_eq!(result, r#"["a","b"]"#);
}

#[test]
fn wrong_arguments_are_errors() {
    let expected = "expected 2 arguments (nums, by_factor), found";
    assert_eq!(scale(""), format!("line 1, column 1: {expected} 0"));
    assert_eq!(scale("[1,2]\n"), format!("line 2, column 1: {expected} 1"));
    assert_eq!(scale("[1,2]\n3\n4"), format!("line 3, column 1: {expected} more"));
    assert_eq!(scale("a = [], b = 3, c = 4"), format!("line 1, column 14: {expected} more"));
    assert_eq!(
        scale("byFactor = 3, nums = [1]"),
        "line 1, column 1: expected the argument `nums`, found `byFactor`"
    );
}
