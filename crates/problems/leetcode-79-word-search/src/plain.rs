//! # Word Search (LeetCode 79), by backtracking
//!
//! Can the word be traced through neighbouring cells, with no cell used twice?
//!
//! Try each cell as the start, and extend the trace one letter at a time. This looks like a flood,
//! with one difference that matters. A flood marks a cell for ever. Here a cell that failed in one
//! trace may be needed by another, so its mark must be *taken back* when the call returns. That
//! makes it backtracking, and it is why the time is no longer linear.
//!
//! The mark is simple: take the letter off the board, and put it back afterwards.
//!
//! Time: O(cells · 3ᵏ) for k letters, since a trace cannot step back. Memory: O(k).
//! Limits: the judge's.
//!
//! Practise next: Fliptile (Luogu P1985), then Word Search II (LeetCode 212).

use grid_io::{Grid, Pos};

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let mut board = Grid::from_rows(board).map(|&letter| Some(letter));
        let word: Vec<char> = word.chars().collect();
        board.size().positions().any(|start| can_trace(&mut board, start, &word))
    }
}

/// Whether `word`, which is not empty, can be traced from `pos`. It leaves the board as it was.
fn can_trace(board: &mut Grid<Option<char>>, pos: Pos, word: &[char]) -> bool {
    if board[pos] != Some(word[0]) {
        return false;
    }
    let rest = &word[1..];
    let letter = board[pos].take();
    let found = rest.is_empty() || board.neighbours(pos).any(|next| can_trace(board, next, rest));
    board[pos] = letter;
    found
}

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

struct Solution;
leetcode::main!(Solution::exist(
    board in leetcode::grid(6, LETTERS),
    word in leetcode::array(1..=15, LETTERS),
));
