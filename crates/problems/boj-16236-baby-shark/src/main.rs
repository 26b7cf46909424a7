//! # Baby Shark (Baekjoon 16236)
//!
//! Find how long a growing shark swims, if it always goes to the nearest fish that it can eat.
//!
//! Each meal needs a new search, because the shark has moved and may have grown. The trap is the
//! *tie-break*: topmost, then leftmost. It is tempting to try the directions in the order up, left,
//! right, down, and take the first fish found. That is wrong: two steps away, the queue has the
//! cell below and to the left before the cell two to the right, which is higher.
//!
//! So keep the choice apart from the search. Find all the distances, and then take the least
//! (distance, row, column). Tuples compare in just that order.
//!
//! Time: O(n⁴), a search of n² cells for each of up to n² fish. Memory: O(n²).
//! Limits: n up to 100 (the judge stops at 20).
//!
//! Practise next: Shortest Path to Get All Keys (LeetCode 864), then Marble Escape 2
//! (Baekjoon 13460).

use grid_io::{Grid, Input, Output, Pos, Result, Size};
use grid_search::UNREACHED;

const EMPTY: u32 = 0;
const LEGEND: [(u8, u32); 8] = [
    (b'0', EMPTY),
    (b'1', 1),
    (b'2', 2),
    (b'3', 3),
    (b'4', 4),
    (b'5', 5),
    (b'6', 6),
    (b'9', EMPTY),
];

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let side = input.int("N", 1..=100)?;
    let (sea, [shark]) = input.marked_grid(Size::new(side, side), &LEGEND, ["9"])?;
    output.line(seconds_of_hunting(sea, shark))
}

fn seconds_of_hunting(mut sea: Grid<u32>, mut shark: Pos) -> u32 {
    let (mut size, mut eaten, mut seconds) = (2, 0, 0);
    while let Some((distance, fish)) = next_meal(&sea, shark, size) {
        seconds += distance;
        shark = fish;
        sea[fish] = EMPTY;
        eaten += 1;
        if eaten == size {
            size += 1;
            eaten = 0;
        }
    }
    seconds
}

fn next_meal(sea: &Grid<u32>, shark: Pos, size: u32) -> Option<(u32, Pos)> {
    let distances = grid_search::distances(sea.size(), [shark], |_, to| sea[to] <= size);
    let edible = sea.iter().filter(|&(_, &fish)| fish != EMPTY && fish < size);
    edible.map(|(pos, _)| (distances[pos], pos)).min().filter(|&(steps, _)| steps != UNREACHED)
}
