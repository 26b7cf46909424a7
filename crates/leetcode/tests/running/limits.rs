//! Arguments with limits.

use crate::run;
use leetcode::{array, grid, solve, square, such_that};

struct Solution;

impl Solution {
    fn numbers(rows: Vec<Vec<i32>>) -> i32 {
        rows.concat().len() as i32
    }

    fn words(rows: Vec<String>) -> String {
        rows.concat()
    }

    fn add(n: i32, start_row: i32) -> i32 {
        n + start_row
    }
}

#[test]
fn a_grid_is_refused_at_its_first_fault() {
    let numbers = |case| run(solve!(Solution::numbers(rows in grid(2, 0..=9))), case);
    assert_eq!(numbers("rows = [[1,2]]"), "2");
    for (case, error) in [
        ("[[1],[2],[3], junk", "column 10: expected 1 to 2 rows and columns, found more rows"),
        ("[[1,2,3, junk", "column 7: expected 0 to 2 elements, found more"),
        ("[[1],[1,2]]", "column 1: rows 1 and 2 differ in length"),
        ("[[]]", "column 1: expected 1 to 2 rows and columns"),
        ("[[10]]", "column 3: expected a cell (0 to 9), found `10`"),
    ] {
        assert_eq!(numbers(case), format!("line 1, {error}"));
    }
}

#[test]
fn rows_may_be_strings_and_may_have_a_rule() {
    let words = |case| run(solve!(Solution::words(rows in square(9, "ab"))), case);
    assert_eq!(words(r#"["ab","ba"]"#), r#""abba""#);
    assert_eq!(words(r#"["ab"]"#), "line 1, column 1: expected a square, found 1 x 2");
    assert_eq!(words(r#"["c"]"#), "line 1, column 2: expected one of `ab`, found 'c'");

    fn rises(pair: &[i32]) -> bool {
        pair[0] < pair[1]
    }
    let pairs = |case| {
        let solve: fn(&mut grid_io::Input, &mut grid_io::Output) -> _ = solve!(Solution::numbers(
            rows in array(1..=3, such_that(array(2..=2, 0..=9), "a rising pair", rises))
        ));
        run(solve, case)
    };
    assert_eq!(pairs("[[1,2],[2,1]]"), "line 1, column 8: expected a rising pair");
    assert_eq!(pairs("[[1]]"), "line 1, column 2: expected 2 elements, found 1");
}

#[test]
fn a_limit_may_use_an_earlier_argument() {
    let add = |case| run(solve!(Solution::add(n in 1..=9, start_row in 0..=n - 1)), case);
    assert_eq!(add("3 2"), "5");
    assert_eq!(add("3 3"), "line 1, column 3: expected startRow (0 to 2), found `3`");
}

#[test]
fn zero_width_spaces_after_a_pasted_example_are_passed_over() {
    assert_eq!(run(solve!(Solution::numbers(rows)), "rows = [[1]]\u{200b}\u{200b}\n"), "1");
    assert_eq!(run(solve!(Solution::add(n, k)), "n = 1, k = 2\u{200b}\n\u{200b}"), "3");
    assert!(run(solve!(Solution::add(n, k)), "1 2\u{200b}3").ends_with("found more"));
    assert!(run(solve!(Solution::add(n, k)), "1 2\u{200b}…").ends_with("found more"));
}
