//! # Runner's Problem (Codeforces 954F)
//!
//! Count the routes along a track of three rows and up to 10¹⁸ columns, with blocked stretches.
//!
//! On a short track, keep the number of routes to each row, and go on one column at a time. Each
//! new number is a sum of old ones, so a step is a multiplication by a 3 by 3 *transfer matrix*.
//! Its entry for rows a and b counts the ways from a to b. The product of two such matrices counts
//! the ways across both, since it adds over the row in between.
//!
//! The matrix depends only on which rows are blocked, and that changes only at the ends of the n
//! stretches. Between two changes, k equal steps are the matrix to the power k. Squaring it again
//! and again gives 2, 4, 8 and more steps, and the binary digits of k say which of those to take.
//!
//! Stretches may overlap, so count how many cover each row. A row is free when its count is 0.
//!
//! Time: O(n log n + n log m). Memory: O(n).
//!
//! Practise next: Counting Tilings (CSES 2181), where a column has many more states.

use grid_io::{Input, Output, Result};
use std::array;

const MOD: u64 = 1_000_000_007;
const ROWS: usize = 3;
const MIDDLE: usize = 1;

/// A number of routes for each row that they end in.
type Routes = [u64; ROWS];
/// The routes across some columns, for each row that they start in.
type Matrix = [Routes; ROWS];

struct Stretch {
    /// From 0. The columns count from 1.
    row: usize,
    first: u64,
    last: u64,
}

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let (cols, stretches) = read(input)?;
    output.line(count_routes(cols, &stretches))
}

fn read(input: &mut Input) -> Result<(u64, Vec<Stretch>)> {
    let count = input.int("n", 1..=10_000)?;
    let cols = input.int("m", 3..=10_u64.pow(18))?;
    let stretches = input.list(count, |input| {
        let row = input.int("a row", 1..=ROWS)? - 1;
        let first = input.int("a first column", 2..=cols - 1)?;
        Ok(Stretch { row, first, last: input.int("a last column", first..=cols - 1)? })
    })?;
    Ok((cols, stretches))
}

fn count_routes(cols: u64, stretches: &[Stretch]) -> u64 {
    // Each says: after this column, this row has one stretch more, or one less.
    let mut changes = Vec::new();
    for &Stretch { row, first, last } in stretches {
        changes.extend([(first - 1, row, 1), (last, row, -1)]);
    }
    changes.sort_unstable();

    let (mut col, mut routes) = (1, [0; ROWS]);
    routes[MIDDLE] = 1;
    let mut covers = [0; ROWS];
    for (next_col, row, change) in changes {
        routes = repeat(routes, one_step(covers), next_col - col);
        col = next_col;
        covers[row] += change;
    }
    repeat(routes, one_step(covers), cols - col)[MIDDLE]
}

/// The step into a column whose rows are covered by these numbers of stretches.
fn one_step(covers: [i32; ROWS]) -> Matrix {
    array::from_fn(|from| array::from_fn(|to| u64::from(from.abs_diff(to) <= 1 && covers[to] == 0)))
}

fn repeat(mut routes: Routes, mut matrix: Matrix, mut times: u64) -> Routes {
    while times > 0 {
        if times % 2 == 1 {
            routes = extend(routes, &matrix);
        }
        matrix = matrix.map(|from_row| extend(from_row, &matrix));
        times /= 2;
    }
    routes
}

/// Three products are about 3 · 10¹⁸ at most, so their sum fits in a `u64`.
fn extend(routes: Routes, matrix: &Matrix) -> Routes {
    array::from_fn(|to| (0..ROWS).map(|via| routes[via] * matrix[via][to]).sum::<u64>() % MOD)
}
