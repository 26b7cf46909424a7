//! # Labyrinth (Codeforces 1063B)
//!
//! Count the cells that can be reached with at most x moves left and y moves right.
//!
//! On any walk to a cell, the right moves minus the left moves equal the change of column. So one
//! count decides both. `plain.rs` counts the left moves, and floods cell by cell. Here we count all
//! *sideways* moves: a walk with s of them that ends d columns to the right has (s − d) / 2 left
//! ones. Round s floods up and down, and its steps left and right wait for the next round.
//!
//! The front of such a search is mostly upright, so keep 64 cells of a column in one `u64`. A few
//! shifts then flood all the vertical runs that a round has entered in that word, and one `&` steps
//! from all their cells into the next column. A round visits only every other column, so the cells
//! that wait for the next round never get mixed up with those of this one.
//!
//! Every visit to a word takes at least one cell. The worst labyrinth is made of horizontal
//! corridors, where it takes only one.
//!
//! Time: O(rows · cols). Memory: 16 bytes for each word.
//! Limits: 100 million cells (the judge stops at 2000 by 2000).
//!
//! Practise next: Hexagon Grid (AtCoder ABC269 D), then Single Dot (AtCoder ABC168 F).

use grid_io::{Input, Output, Pos, Result, Size};

/// 64 cells of one column, with the top one in the lowest bit.
type Cells = u64;

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = input.size()?;
    let place = input.place()?;
    let start = input.pos(size, 1)?;
    let max_lefts = input.int("the left moves", 0..=1_000_000_000)?;
    let max_rights = input.int("the right moves", 0..=1_000_000_000)?;
    let width = size.cols + 1;
    let mut words = read_words(input, size, width)?;
    let first = word_of(start.row as usize, width) + start.col as usize;
    if words[first].unseen >> (start.row % 64) & 1 == 0 {
        return Err(place.error("the start is an obstacle"));
    }
    output.line(count_reachable(&mut words, width, start, max_lefts, max_rights))
}

fn count_reachable(
    words: &mut [Word],
    width: usize,
    start: Pos,
    max_lefts: i32,
    max_rights: i32,
) -> u32 {
    let (mut this_round, mut next_round) = (&mut Vec::new(), &mut Vec::new());
    let first = word_of(start.row as usize, width) + start.col as usize;
    enter(words, first, 1 << (start.row % 64), this_round);
    let (free_cells, mut sideways) = (count_unseen(words), 0);
    while !this_round.is_empty() {
        while let Some(index) = this_round.pop() {
            let runs = words[index].take_runs();
            enter(words, index - width, runs << 63, this_round);
            enter(words, index + width, runs >> 63, this_round);
            let lefts = (sideways + start.col - (index % width) as i32) / 2;
            if lefts < max_lefts {
                enter(words, index - 1, runs, next_round);
            }
            if sideways - lefts < max_rights {
                enter(words, index + 1, runs, next_round);
            }
        }
        std::mem::swap(&mut this_round, &mut next_round);
        sideways += 1;
    }
    free_cells - count_unseen(words)
}

fn count_unseen(words: &[Word]) -> u32 {
    words.iter().map(|word| word.unseen.count_ones()).sum()
}

#[derive(Clone, Copy, Default)]
struct Word {
    /// Free cells that have not been reached.
    unseen: Cells,
    /// Those of them that the search has stepped into. If there are any, the word is in a round.
    entered: Cells,
}

impl Word {
    /// Removes the runs that have been entered, and gives their cells.
    fn take_runs(&mut self) -> Cells {
        let runs = whole_runs(std::mem::take(&mut self.entered), self.unseen);
        self.unseen ^= runs;
        runs
    }
}

/// A line of `width` words for each 64 rows, inside a border of empty words.
fn read_words(input: &mut Input, size: Size, width: usize) -> Result<Vec<Word>> {
    let (mut words, mut bytes, mut row) = (Vec::new(), Vec::new(), 0);
    let is_cell = |byte| byte == b'.' || byte == b'*';
    input.byte_rows(size, is_cell, |cells| {
        // Eight rows go into bytes first, because the processor can work on 16 of those at once.
        bytes.resize(cells.len(), 0u8);
        let bit = 1 << (row % 8);
        for (byte, &cell) in bytes.iter_mut().zip(cells) {
            *byte |= if cell == b'.' { bit } else { 0 };
        }
        if row % 8 == 7 || row + 1 == size.rows {
            words.resize(word_of(row, width) + 2 * width, Word::default());
            for (word, byte) in words[word_of(row, width)..].iter_mut().zip(bytes.drain(..)) {
                word.unseen |= Cells::from(byte) << (row % 64 / 8 * 8);
            }
        }
        row += 1;
    })?;
    Ok(words)
}

/// The word that holds the first cell of `row`.
fn word_of(row: usize, width: usize) -> usize {
    (row / 64 + 1) * width
}

/// Steps into some `cells` of a word, and adds it to `round` unless it is there already.
fn enter(words: &mut [Word], index: usize, cells: Cells, round: &mut Vec<usize>) {
    let word = &mut words[index];
    if cells & word.unseen != 0 {
        if word.entered == 0 {
            round.push(index);
        }
        word.entered |= cells & word.unseen;
    }
}

/// Spreads `cells` up and down through `free`, by jumps of 1, 2, 4 and so on.
fn whole_runs(mut cells: Cells, free: Cells) -> Cells {
    if (cells << 1 | cells >> 1) & free == 0 {
        return cells;
    }
    // The cells from which all is free for a jump downwards, to both of its ends.
    let mut clear = free & free >> 1;
    for jump in [1, 2, 4, 8, 16, 32] {
        cells |= (cells & clear) << jump | (cells >> jump & clear);
        clear &= clear >> jump;
    }
    cells
}
