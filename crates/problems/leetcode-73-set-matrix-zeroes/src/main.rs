//! # Set Matrix Zeroes (LeetCode 73)
//!
//! Every row and every column that holds a 0 must become all 0.
//!
//! Clearing while we look would be wrong, because the new zeroes would spread too. The plain way is
//! two lists: first note the rows and columns to clear, and then clear them.
//!
//! We can do without the lists. A row's fate depends only on that row, so it needs no note. A
//! column's note can be a 0 in the top row, since that cell has to become 0 anyway. Those notes
//! hide whether the top row had a 0 of its own, so we look at that first, and clear it last.
//!
//! Time: O(rows · cols). Memory: O(1) beside the matrix.
//! Limits: sides up to 2000 (the judge stops at 200).
//!
//! Practise next: Search a 2D Matrix II (LeetCode 240) and Game of Life (LeetCode 289).

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is LeetCode's.
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let Some((top, others)) = matrix.split_first_mut() else { return };
        let top_had_zero = top.contains(&0);
        for row in others.iter() {
            copy_zeroes(row, top);
        }
        for row in others {
            if row.contains(&0) {
                row.fill(0);
            }
            copy_zeroes(top, row);
        }
        if top_had_zero {
            top.fill(0);
        }
    }
}

fn copy_zeroes(from: &[i32], to: &mut [i32]) {
    for (&source, cell) in from.iter().zip(to) {
        if source == 0 {
            *cell = 0;
        }
    }
}

struct Solution;
leetcode::main!(
    Solution::set_zeroes(&mut matrix in leetcode::grid(2000, i32::MIN..=i32::MAX)) => matrix
);
