//! # Forest Queries (CSES 1652)
//!
//! Count the trees in each of many rectangles of a grid.
//!
//! Counting a rectangle's trees cell by cell takes up to n² steps a query. Count once instead, for
//! every rectangle that starts at the top-left corner: these are the *prefix sums*.
//!
//! Any other rectangle is the prefix that ends where it does, less the prefix above it and the one
//! to its left. Those two overlap, and their overlap has been taken away twice, so add it back:
//!
//! ```text
//! A A B B B
//! C C D D D     D = (A + B + C + D) − (A + B) − (A + C) + A
//! C C D D D
//! ```
//!
//! Time and memory: O(n² + q).
//! Limits: n up to 5000 and a million queries (the judge stops at 1000 and 200,000).
//!
//! Practise next: Increment Submatrices by One (LeetCode 2536), then Forest Queries II (CSES 1739).

use grid_io::{Grid, Input, Output, Pos, Result, Size};

/// The rows `top..bottom` of the columns `left..right`.
struct Rectangle {
    top: i32,
    left: i32,
    bottom: i32,
    right: i32,
}

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let n = input.int("n", 1..=5000)?;
    let queries = input.int("q", 0..=1_000_000)?;
    let trees = input.grid(Size::new(n, n), &[(b'.', false), (b'*', true)])?;
    let rectangles = input.list(queries, |input| read_rectangle(input, n as i32))?;
    let sums = PrefixSums::new(&trees);
    for rectangle in rectangles {
        output.int(sums.inside(rectangle))?;
    }
    Ok(())
}

/// The input counts from 1, and includes both corners.
fn read_rectangle(input: &mut Input, n: i32) -> Result<Rectangle> {
    let y1 = input.int("y1", 1..=n)?;
    let x1 = input.int("x1", 1..=n)?;
    let y2 = input.int("y2", y1..=n)?;
    let x2 = input.int("x2", x1..=n)?;
    Ok(Rectangle { top: y1 - 1, left: x1 - 1, bottom: y2, right: x2 })
}

/// At (r, c), the trees in the first r rows and c columns. Row 0 and column 0 hold the empty
/// prefixes, so a rectangle on the border is no special case.
struct PrefixSums(Grid<i32>);

impl PrefixSums {
    fn new(trees: &Grid<bool>) -> Self {
        let Size { rows, cols } = trees.size();
        let mut sums = Grid::new(Size::new(rows + 1, cols + 1), 0);
        for (row, cells) in (1..).zip(trees.rows()) {
            let mut in_this_row = 0;
            for (col, &is_tree) in (1..).zip(cells) {
                in_this_row += i32::from(is_tree);
                sums[Pos::new(row, col)] = sums[Pos::new(row - 1, col)] + in_this_row;
            }
        }
        Self(sums)
    }

    fn inside(&self, Rectangle { top, left, bottom, right }: Rectangle) -> i32 {
        let prefix = |rows, cols| self.0[Pos::new(rows, cols)];
        prefix(bottom, right) - prefix(top, right) - prefix(bottom, left) + prefix(top, left)
    }
}
