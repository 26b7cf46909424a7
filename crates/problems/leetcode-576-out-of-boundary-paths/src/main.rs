//! # Out of Boundary Paths (LeetCode 576)
//!
//! Count the walks of at most `max_move` steps that end by leaving an m by n grid.
//!
//! Count the walks that stay inside instead. If S(t) of them have t steps, they go on in 4·S(t)
//! ways, of which S(t + 1) are still inside and the rest have just left.
//!
//! A walk stays inside when its vertical steps do and its horizontal steps do, and neither kind
//! affects the other. So let A(k) and B(k) count the k-step walks that stay on a line of m and of
//! n cells. Choosing which k of the t steps are vertical gives S(t) = Σ C(t, k)·A(k)·B(t − k).
//! Only the cells within `max_move` of the start matter, however large the grid is.
//!
//! Time: O(max_move²). Memory: O(max_move).
//! Limits: m and n up to 10⁹, and `max_move` up to 10,000 (the judge stops each at 50).

use grid_io::{Input, Output, Result};

const MOD: u32 = 1_000_000_007;

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let [m, n, max_move, row, column] = read(input)?;
    output.line(Solution::find_paths(m, n, max_move, row, column))
}

pub fn read(input: &mut Input) -> Result<[i32; 5]> {
    let mut arg = |name, range| input.arg(name)?.int(name, range);
    let (m, n) = (arg("m", 1..=1_000_000_000)?, arg("n", 1..=1_000_000_000)?);
    let max_move = arg("maxMove", 0..=10_000)?;
    Ok([m, n, max_move, arg("startRow", 0..=m - 1)?, arg("startColumn", 0..=n - 1)?])
}

struct Solution;

impl Solution {
    pub fn find_paths(m: i32, n: i32, max_move: i32, start_row: i32, start_column: i32) -> i32 {
        let vertical = walks_on_line(m, start_row, max_move);
        let horizontal = walks_on_line(n, start_column, max_move);
        let inside = interleave(&vertical, &horizontal);
        let leaving = inside.windows(2).map(|s| 4 * i64::from(s[0]) - i64::from(s[1]));
        leaving.sum::<i64>().rem_euclid(MOD.into()) as i32
    }
}

/// For each k up to `steps`, how many k-step walks from `start` stay on a line of `len` cells.
fn walks_on_line(len: i32, start: i32, steps: i32) -> Vec<u32> {
    let before = start.min(steps) as usize;
    let cells = before + (len - start).min(steps + 1) as usize;
    // The walks that stay inside, by their first cell. Each end has an outside cell, which stays 0.
    let mut walks = [&[0][..], &vec![1; cells], &[0]].concat();
    let mut longer = walks.clone();
    let mut counts = vec![1];
    for _ in 0..steps {
        for (count, (left, right)) in longer[1..].iter_mut().zip(walks.iter().zip(&walks[2..])) {
            let sum = left + right;
            *count = if sum < MOD { sum } else { sum - MOD };
        }
        std::mem::swap(&mut walks, &mut longer);
        counts.push(walks[before + 1]);
    }
    counts
}

/// Σ C(t, k)·a(k)·b(t − k) for each t, computed as t!·Σ a(k)/k! · b(t − k)/(t − k)!.
fn interleave(a: &[u32], b: &[u32]) -> Vec<u32> {
    let (mut factorial, mut inverse) = (vec![1; a.len()], vec![1; a.len()]);
    for k in 2..a.len() {
        factorial[k] = mul(factorial[k - 1], k as u32);
        // MOD = q·k + r, so 1/k = −q/r, and r is smaller than k.
        inverse[k] = mul(MOD - MOD / k as u32, inverse[MOD as usize % k]);
    }
    let mut scale = 1;
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    let sum = |t: usize| {
        scale = mul(scale, inverse[t]);
        (a[t], b[t]) = (mul(a[t], scale), mul(b[t], scale));
        let terms = a.iter().zip(b[..=t].iter().rev());
        let sum: u128 = terms.map(|(&a, &b)| u128::from(u64::from(a) * u64::from(b))).sum();
        mul(factorial[t], (sum % u128::from(MOD)) as u32)
    };
    (0..factorial.len()).map(sum).collect()
}

fn mul(a: u32, b: u32) -> u32 {
    (u64::from(a) * u64::from(b) % u64::from(MOD)) as u32
}
