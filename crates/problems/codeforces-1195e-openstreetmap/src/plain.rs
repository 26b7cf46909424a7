//! # OpenStreetMap (Codeforces 1195E), with a monotonic queue
//!
//! Add up the least entries of all the a by b windows of a table.
//!
//! Looking through each window can take 5 · 10¹² steps. But a window's minimum is the least of the
//! minima of its rows. So first slide a window of b entries along each row, and write down its
//! minima. Then slide a window of a entries down each column of those. Both passes are the same
//! problem in one dimension.
//!
//! As the window slides, an entry is of no more use once a later one is as small: the later one
//! stays in the window longer. Keep only the others, in a *monotonic queue*. They rise from front
//! to back, so the front is the minimum. A new entry removes those at the back that are no smaller
//! than it, and the front one leaves when the window has passed it. Each entry joins once and
//! leaves at most once, so the size of the window does not matter.
//!
//! The table itself is never stored. Its rows are made one at a time.
//!
//! Time and memory: O(rows · cols).
//!
//! Practise next: Maximum Building I (CSES 1147).

use grid_io::{Grid, Input, Output, Pos, Result, Size};
use std::collections::VecDeque;

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let table = Size::new(input.int("n", 1..=3000)?, input.int("m", 1..=3000)?);
    let window = Size::new(input.int("a", 1..=table.rows)?, input.int("b", 1..=table.cols)?);
    let entries = read_entries(input)?;
    output.line(sum_of_minima(entries, table, window))
}

/// The endless sequence that fills the table in reading order.
fn read_entries(input: &mut Input) -> Result<impl Iterator<Item = u32>> {
    const MAX_Z: u64 = 1_000_000_000;
    let first = input.int("g0", 0..=MAX_Z - 1)?;
    let x = input.int("x", 0..=MAX_Z - 1)?;
    let y = input.int("y", 0..=MAX_Z - 1)?;
    let z = input.int("z", first.max(x).max(y) + 1..=MAX_Z)?;
    let entries = std::iter::successors(Some(first), move |entry| Some((entry * x + y) % z));
    Ok(entries.map(|entry| entry as u32))
}

fn sum_of_minima(mut entries: impl Iterator<Item = u32>, table: Size, window: Size) -> u64 {
    let mut row_minima = Grid::new(Size::new(table.rows, table.cols - window.cols + 1), 0);
    for minima in row_minima.rows_mut() {
        let row: Vec<u32> = entries.by_ref().take(table.cols).collect();
        minima.copy_from_slice(&sliding_minima(&row, window.cols));
    }
    let mut sum = 0;
    for col in 0..row_minima.size().cols {
        let column: Vec<u32> = (0..table.rows).map(|row| row_minima[Pos::at(row, col)]).collect();
        sum += sliding_minima(&column, window.rows).into_iter().map(u64::from).sum::<u64>();
    }
    sum
}

/// The minimum of every `width` neighbouring values, from left to right.
fn sliding_minima(values: &[u32], width: usize) -> Vec<u32> {
    let mut minima = Vec::new();
    // The indexes of the values that can still be a minimum.
    let mut queue: VecDeque<usize> = VecDeque::new();
    for (index, &value) in values.iter().enumerate() {
        while queue.back().is_some_and(|&last| values[last] >= value) {
            queue.pop_back();
        }
        queue.push_back(index);
        if queue[0] + width == index {
            queue.pop_front();
        }
        if index + 1 >= width {
            minima.push(values[queue[0]]);
        }
    }
    minima
}
