//! # Game of Life (LeetCode 289)
//!
//! All the cells change at once, so each must see its neighbours as they were. The plain way is to
//! read from a copy of the board. To do without one, notice that a cell is a whole integer with
//! only its lowest bit in use: write the next generation into the bit above, where it hides
//! nothing. When every cell has been decided, shift them all down.
//!
//! Time: O(rows · cols). Memory: O(1) beside the board.
//! Limits: sides up to 2000 (the judge stops at 25).

use grid_io::{Input, Output, Result};

const MAX_SIDE: usize = 2000;
const ALIVE_NOW: i32 = 0b01;
const ALIVE_NEXT: i32 = 0b10;

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let place = input.arg("board")?.place()?;
    let mut board = input.array(|row| row.array(|cell| cell.int("a cell", 0..=1)))?;
    let cols = board.first().map_or(0, Vec::len);
    if cols == 0 || cols.max(board.len()) > MAX_SIDE {
        return Err(place.error(format!("expected 1 to {MAX_SIDE} rows and columns")));
    }
    if let Some(row) = board.iter().position(|row| row.len() != cols) {
        return Err(place.error(format!("rows 1 and {} differ in length", row + 1)));
    }
    Solution::game_of_life(&mut board);
    leetcode::print(output, board)
}

struct Solution;

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is LeetCode's.
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        for row in 0..board.len() {
            for col in 0..board[row].len() {
                let is_alive = board[row][col] & ALIVE_NOW != 0;
                let neighbours = live_neighbours(board, row, col);
                if neighbours == 3 || (neighbours == 2 && is_alive) {
                    board[row][col] |= ALIVE_NEXT;
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell >>= 1;
        }
    }
}

/// Counts the 3 by 3 block around a cell, as far as it is on the board, less the cell itself.
fn live_neighbours(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let around = |index: usize, len: usize| index.saturating_sub(1)..len.min(index + 2);
    let mut alive = 0;
    for cells in &board[around(row, board.len())] {
        for cell in &cells[around(col, cells.len())] {
            alive += cell & ALIVE_NOW;
        }
    }
    alive - (board[row][col] & ALIVE_NOW)
}
