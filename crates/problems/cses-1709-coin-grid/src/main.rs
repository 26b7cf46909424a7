//! # Coin Grid (CSES 1709)
//!
//! Clear all the coins with the fewest whole rows and columns.
//!
//! Taking the fullest line first can cost a move too many, so look for a bound. Call coins a
//! *matching* if no two share a row or a column. Each of them needs a move of its own, so no answer
//! is shorter than the largest matching. König's theorem says that one is just as short, and this
//! search finds both.
//!
//! Start from every unmatched row. Go from a row to a column by any coin, and from a column to a
//! row by its matched coin. On reaching an unmatched column, swap the matched and unmatched coins
//! along the way there: the matching gains one. Then search again.
//!
//! When that fails, clear the columns that were reached and the rows that were not. No coin is
//! missed, since a coin in a reached row leads to its column. Each cleared line holds a matched
//! coin. A matched coin's row and column are either both reached or both not, so just one of the
//! two is cleared. That makes one move for each matched coin.
//!
//! Time: O(n³). Memory: O(n²). Limits: n up to 1000 (the judge stops at 100).
//!
//! Practise next: Grid Puzzle I (CSES 2432), then Lotus Leaves (AtCoder ARC074 F).

use grid_io::{Grid, Input, Output, Pos, Result, Size};

enum Move {
    Row(usize),
    Column(usize),
}

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let n = input.int("n", 1..=1000)?;
    let coins = input.grid(Size::new(n, n), &[(b'.', false), (b'o', true)])?;
    let moves = fewest_moves(&coins);
    output.int(moves.len())?;
    for line in moves {
        match line {
            Move::Row(row) => output.ints([1, row + 1])?,
            Move::Column(col) => output.ints([2, col + 1])?,
        }
    }
    Ok(())
}

fn fewest_moves(coins: &Grid<bool>) -> Vec<Move> {
    let n = coins.size().rows;
    let mut matching = Matching { col_of: vec![None; n], row_of: vec![None; n] };
    loop {
        let came_from = matching.search(coins);
        match (0..n).find(|&col| came_from[col].is_some() && matching.row_of[col].is_none()) {
            Some(col) => matching.grow(col, &came_from),
            None => return matching.moves(&came_from),
        }
    }
}

/// Each row's matched column, and each column's matched row.
struct Matching {
    col_of: Vec<Option<usize>>,
    row_of: Vec<Option<usize>>,
}

impl Matching {
    /// For each column that the unmatched rows reach, the row that led to it.
    fn search(&self, coins: &Grid<bool>) -> Vec<Option<usize>> {
        let n = coins.size().rows;
        let mut came_from = vec![None; n];
        let mut rows: Vec<usize> = (0..n).filter(|&row| self.col_of[row].is_none()).collect();
        while let Some(row) = rows.pop() {
            for (col, from) in came_from.iter_mut().enumerate() {
                if from.is_none() && coins[Pos::at(row, col)] {
                    *from = Some(row);
                    if let Some(matched_row) = self.row_of[col] {
                        rows.push(matched_row);
                    }
                }
            }
        }
        came_from
    }

    /// Walks back from an unmatched column. Each row takes the column it led to and frees its own.
    fn grow(&mut self, unmatched: usize, came_from: &[Option<usize>]) {
        let mut freed = Some(unmatched);
        while let Some(col) = freed {
            let row = came_from[col].expect("the search came through this column");
            freed = self.col_of[row];
            self.col_of[row] = Some(col);
            self.row_of[col] = Some(row);
        }
    }

    /// For each matched coin, its column if the last search reached that, or else its row.
    fn moves(&self, came_from: &[Option<usize>]) -> Vec<Move> {
        let mut moves = Vec::new();
        for (row, &matched) in self.col_of.iter().enumerate() {
            match matched {
                Some(col) if came_from[col].is_some() => moves.push(Move::Column(col)),
                Some(_) => moves.push(Move::Row(row)),
                None => {}
            }
        }
        moves
    }
}
