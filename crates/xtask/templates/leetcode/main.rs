impl Solution {
    pub fn total(grid: Vec<Vec<i32>>) -> i32 {
        grid.iter().flatten().sum()
    }
}

struct Solution;
leetcode::main!(Solution::total(grid));
