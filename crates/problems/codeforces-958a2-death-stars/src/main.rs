//! # Death Stars (Codeforces 958A2)
//!
//! Find an m by m square that is in both a tall table and a wide one.
//!
//! There can be three million pairs of squares, and comparing one pair can take 40,000 steps. So
//! give each square a *hash*: a number that is the same for equal squares, and seldom for others.
//!
//! To hash a row, read its letters as the digits of one long number, modulo a prime. That hash can
//! *roll*: to move a window one place on, add a digit at the end and take away the first one. To
//! hash a square, treat the hashes of its rows as digits in turn. This needs a second base. With
//! only one, a letter could move along a rising diagonal and leave the hash as it was.
//!
//! In the wide table, roll along each row, and then hash each column of the results. In the tall
//! table, hash each row, and then roll down the results.
//!
//! Equal hashes do not prove that the squares are equal. With a billion values and three million
//! pairs, expect a false match in about one large input in 300. So compare the letters before
//! answering. Then a false match costs a little time, and the answer is always right.
//!
//! Time: O(n²), unless an input is made to have many false matches. Memory: O(n · m).
//!
//! Practise next: Forest Queries II (CSES 1739).

use grid_io::{Grid, Input, Output, Result, Size};

const MOD: u64 = 1_000_000_007;
const BASE_ACROSS: u64 = 271_828_183;
const BASE_DOWN: u64 = 314_159_267;

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let n = input.int("N", 1..=2000)?;
    let m = input.int("M", 1..=n.min(200))?;
    let letters: Vec<(u8, u64)> = (b'a'..=b'z').zip(1..).collect();
    let place = input.place()?;
    let tall = input.grid(Size::new(n, m), &letters)?;
    let wide = input.grid(Size::new(m, n), &letters)?;
    match common_square(&tall, &wide) {
        Some((top, left)) => output.ints([top + 1, left + 1]),
        None => Err(place.error("these two tables have no square in common")),
    }
}

/// Its top row in `tall`, and its left column in `wide`.
fn common_square(tall: &Grid<u64>, wide: &Grid<u64>) -> Option<(usize, usize)> {
    let side = tall.size().cols;
    let (tall_hashes, wide_hashes) = (square_hashes(tall, side), square_hashes(wide, side));
    let letters_agree = |top: usize, left: usize| {
        (0..side).all(|row| tall.row(top + row) == &wide.row(row)[left..left + side])
    };
    for (top, tall_hash) in tall_hashes.cells().iter().enumerate() {
        for (left, wide_hash) in wide_hashes.cells().iter().enumerate() {
            if tall_hash == wide_hash && letters_agree(top, left) {
                return Some((top, left));
            }
        }
    }
    None
}

/// The hash of each square, at the position of its top-left cell.
fn square_hashes(table: &Grid<u64>, side: usize) -> Grid<u64> {
    let roll_rows = |grid: &Grid<u64>, base| {
        Grid::from_rows(grid.rows().map(|row| window_hashes(row, side, base)).collect())
    };
    let across = roll_rows(table, BASE_ACROSS);
    roll_rows(&across.transposed(), BASE_DOWN).transposed()
}

/// The hash of every `width` neighbouring digits, from left to right.
fn window_hashes(digits: &[u64], width: usize, base: u64) -> Vec<u64> {
    let append = |hash: u64, digit: u64| (hash * base + digit) % MOD;
    // What a digit is worth once `width` more have come after it.
    let leaving_weight = (0..width).fold(1, |weight, _| weight * base % MOD);
    let mut hash = digits[..width].iter().fold(0, |hash, &digit| append(hash, digit));
    let mut hashes = vec![hash];
    for (&leaving, &entering) in digits.iter().zip(&digits[width..]) {
        hash = (append(hash, entering) + MOD - leaving * leaving_weight % MOD) % MOD;
        hashes.push(hash);
    }
    hashes
}
