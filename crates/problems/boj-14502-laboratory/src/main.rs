//! # Laboratory (Baekjoon 14502)
//!
//! Build three walls so that a virus reaches as few of the empty cells as possible.
//!
//! Try every placement and flood the lab for each, as `plain.rs` does. But the judge's lab has at
//! most 64 cells, so a set of cells fits in one `u64`, a *bitboard*. A shift by 1 moves all its
//! cells sideways, and a shift by 8 moves them up or down. So four shifts spread the whole front of
//! the flood by a step, and a flood needs no queue and no memory. A larger lab takes three words.
//!
//! Time: O(c³ · d) for c cells, where the longest flood has d steps. The worst lab is an open one,
//! which has the most placements. Memory: O(c).
//! Limits: sides up to 12 (the judge stops at 8).
//!
//! Practise next: Baby Shark (Baekjoon 16236), then Chessboard and Queens (CSES 1624).

use grid_io::{Grid, Input, Output, Result, Size};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Wall,
    Virus,
}

fn main() -> std::process::ExitCode {
    grid_io::run(solve)
}

pub fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
    let size = Size::new(input.int("N", 1..=12)?, input.int("M", 1..=12)?);
    let place = input.place()?;
    let lab = input.grid(size, &[(b'0', Cell::Empty), (b'1', Cell::Wall), (b'2', Cell::Virus)])?;
    let most = if size.rows <= 8 && size.cols <= 8 {
        most_safe_cells::<1, 8>(&lab)
    } else {
        most_safe_cells::<3, 16>(&lab)
    };
    output.line(most.ok_or_else(|| place.error("the lab has under 3 empty cells"))?)
}

fn most_safe_cells<const WORDS: usize, const WIDTH: usize>(lab: &Grid<Cell>) -> Option<u32> {
    let bits_of = |kind| -> Vec<usize> {
        let cells = lab.iter().filter(|&(_, &cell)| cell == kind);
        cells.map(|(pos, _)| pos.row as usize * WIDTH + pos.col as usize).collect()
    };
    let places = bits_of(Cell::Empty);
    let empty = Cells::<WORDS, WIDTH>::of(&places);
    let viruses = Cells::of(&bits_of(Cell::Virus));
    let mut most = None;
    for (i, &first) in places.iter().enumerate() {
        for (j, &second) in places[..i].iter().enumerate() {
            let two_built = empty.without(Cells::of(&[first, second]));
            for &third in &places[..j] {
                let open = two_built.without(Cells::of(&[third]));
                most = most.max(Some(out_of_reach(open, viruses).count()));
            }
        }
    }
    most
}

/// The cells of `open` that a flood from `front` does not reach.
fn out_of_reach<const WORDS: usize, const WIDTH: usize>(
    mut open: Cells<WORDS, WIDTH>,
    mut front: Cells<WORDS, WIDTH>,
) -> Cells<WORDS, WIDTH> {
    while front.0 != [0; WORDS] {
        front = front.neighbours_in(open);
        open = open.without(front);
    }
    open
}

/// A set of cells, each as bit `row * WIDTH + col`. A word holds a whole number of rows.
#[derive(Clone, Copy)]
struct Cells<const WORDS: usize, const WIDTH: usize>([u64; WORDS]);

impl<const WORDS: usize, const WIDTH: usize> Cells<WORDS, WIDTH> {
    /// The first bit of each row in a word.
    const FIRST_COLUMN: u64 = u64::MAX / ((1 << WIDTH) - 1);

    fn of(bits: &[usize]) -> Self {
        let mut words = [0; WORDS];
        for bit in bits {
            words[bit / 64] |= 1 << (bit % 64);
        }
        Self(words)
    }

    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & !other.0[i]))
    }

    /// The cells of `open` that share a side with one of these.
    fn neighbours_in(self, open: Self) -> Self {
        Self(std::array::from_fn(|i| {
            let word = self.0[i];
            // The mask keeps a cell from wrapping round into another row.
            let sideways = (word << 1 & !Self::FIRST_COLUMN) | (word & !Self::FIRST_COLUMN) >> 1;
            let from_word_above = if i > 0 { self.0[i - 1] >> (64 - WIDTH) } else { 0 };
            let from_word_below = if i + 1 < WORDS { self.0[i + 1] << (64 - WIDTH) } else { 0 };
            let upright = word << WIDTH | word >> WIDTH | from_word_above | from_word_below;
            (sideways | upright) & open.0[i]
        }))
    }
}
