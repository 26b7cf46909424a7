//! # Goodbye, Fine Dust! (Baekjoon 17144)
//!
//! Each second the dust spreads, and then a purifier blows it round two loops. How much is left?
//!
//! Follow the statement. All cells spread at once, so first work out every cell's *share*: a fifth
//! of its old amount, rounded down. The plain way then goes through the cells, and moves a share to
//! each neighbour that is in the room and is not the purifier. That is fast enough for the judge.
//!
//! It is faster to think of pairs: every two neighbours exchange their shares. A cell at a wall is
//! simply in fewer pairs, so this needs no tests, and the compiler makes it vector code. The
//! purifier's own share is 0, and afterwards it gives back the shares that it got.
//!
//! For the wind, list each loop's cells once, in the order in which the air passes them. Blowing is
//! then the same for both loops: each cell takes the dust of the one before it, and the first takes
//! clean air.
//!
//! Time: O(t · rows · cols) for t seconds. Memory: O(rows · cols). Limits: the judge's.
//!
//! Practise next: 2048 (Easy) (Baekjoon 12100).

use grid_io::{Dir, Grid, Input, Output, Pos, Result, Size};
use std::iter::zip;

const PURIFIER: i32 = -1;

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = Size::new(input.int("R", 6..=50)?, input.int("C", 6..=50)?);
    let seconds = input.int("T", 1..=1000)?;
    let place = input.place()?;
    let room = input.grid_of(size, |input| input.int("an amount", PURIFIER..=1000))?;
    let Some(upper) = find_purifier(&room) else {
        return Err(
            place.error("expected two -1, one above the other, in column 1 and rows 3 to R-2")
        );
    };
    output.line(dust_left(room, upper, seconds))
}

/// Its upper cell, if it is where the statement says.
fn find_purifier(room: &Grid<i32>) -> Option<Pos> {
    let cells: Vec<Pos> = room.size().positions().filter(|&pos| room[pos] == PURIFIER).collect();
    let [upper, lower] = cells[..] else { return None };
    let is_clear_of_corners = upper.row >= 2 && lower.row <= room.size().last().row - 2;
    (upper.col == 0 && lower == upper + Dir::South && is_clear_of_corners).then_some(upper)
}

fn dust_left(mut room: Grid<i32>, upper: Pos, seconds: u32) -> i32 {
    let loops = [
        air_loop(room.size(), upper, Dir::left),
        air_loop(room.size(), upper + Dir::South, Dir::right),
    ];
    for _ in 0..seconds {
        spread(&mut room, upper);
        for cells in &loops {
            let mut carried = 0;
            for &pos in cells {
                std::mem::swap(&mut carried, &mut room[pos]);
            }
        }
    }
    room.cells().iter().filter(|&&cell| cell != PURIFIER).sum()
}

/// The cells that the air passes on its way from `purifier` back to it. It turns at each wall.
fn air_loop(size: Size, purifier: Pos, turn: fn(Dir) -> Dir) -> Vec<Pos> {
    let (mut pos, mut heading) = (purifier + Dir::East, Dir::East);
    let mut cells = Vec::new();
    while pos != purifier {
        cells.push(pos);
        if !size.contains(pos + heading) {
            heading = turn(heading);
        }
        pos += heading;
    }
    cells
}

fn spread(room: &mut Grid<i32>, upper: Pos) {
    let shares = room.map(|amount| amount / 5);
    let cols = room.size().cols;
    exchange(room.cells_mut(), shares.cells(), cols);
    for (amounts, shares) in room.rows_mut().zip(shares.rows()) {
        exchange(amounts, shares, 1);
    }
    // The purifier takes no dust, so its neighbours get their shares back.
    for purifier in [upper, upper + Dir::South] {
        room[purifier] = PURIFIER;
        for next in room.neighbours(purifier) {
            room[next] += shares[next];
        }
    }
}

/// Every two cells that are `gap` apart give each other their shares.
fn exchange(amounts: &mut [i32], shares: &[i32], gap: usize) {
    let gains = || zip(shares, &shares[gap..]).map(|(first, second)| second - first);
    for (first, gain) in zip(&mut amounts[..], gains()) {
        *first += gain;
    }
    for (second, loss) in zip(&mut amounts[gap..], gains()) {
        *second -= loss;
    }
}
