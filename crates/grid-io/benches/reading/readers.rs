//! Three large inputs, and the ways that a contestant might read them. Each way does the same work:
//! it adds up the integers as they come, or stores the grid and counts its ones.

use grid_io::{Input, Result};
use proconio::marker::Bytes;
use proconio::source::once::OnceSource;
use std::fmt::Write;
use std::io::{self, BufReader, Read};

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Integers,
    Spaced,
    Packed,
}

pub const SHAPES: [(&str, Shape); 3] =
    [("integers", Shape::Integers), ("spaced", Shape::Spaced), ("packed", Shape::Packed)];

type Reader = fn(&mut dyn Read, Shape) -> i64;

pub const READERS: [(&str, Reader); 4] = [
    ("grid-io", |source, shape| with_grid_io(source, shape).unwrap()),
    ("proconio", with_proconio),
    ("split", with_split),
    ("floor", only_the_bytes),
];

/// Ten million random `i64`s, or a random grid of 4000 by 4000 bits.
pub fn text(shape: Shape) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    if shape == Shape::Integers {
        let mut text = "10000000\n".to_string();
        (0..10_000_000).for_each(|_| writeln!(text, "{}", rng.i64(..)).unwrap());
        return text;
    }
    let separator = if shape == Shape::Spaced { " " } else { "" };
    let row = |_| {
        (0..4000).map(|_| ["0", "1"][rng.usize(..2)]).collect::<Vec<_>>().join(separator) + "\n"
    };
    "4000 4000\n".to_string() + &(0..4000).map(row).collect::<String>()
}

fn count(cells: &[u8], one: u8) -> i64 {
    cells
        .chunks(128)
        .map(|run| i64::from(run.iter().map(|&cell| u8::from(cell == one)).sum::<u8>()))
        .sum()
}

fn with_grid_io(source: &mut dyn Read, shape: Shape) -> Result<i64> {
    let mut input = Input::new(source);
    if shape == Shape::Integers {
        let len: usize = input.int("a count", ..)?;
        return (0..len).try_fold(0i64, |sum, _| Ok(sum.wrapping_add(input.int("a value", ..)?)));
    }
    let size = input.size()?;
    Ok(count(input.grid(size, &[(b'0', 0), (b'1', 1)])?.cells(), 1))
}

/// `OnceSource` is what `input!` uses on stdin in a release build.
fn with_proconio(source: &mut dyn Read, shape: Shape) -> i64 {
    let mut source = OnceSource::new(BufReader::new(source));
    proconio::input!(from &mut source, len: usize);
    match shape {
        Shape::Integers => (0..len).fold(0, |sum, _| {
            proconio::input!(from &mut source, value: i64);
            value.wrapping_add(sum)
        }),
        Shape::Spaced => {
            proconio::input!(from &mut source, cols: usize, grid: [[u8; cols]; len]);
            grid.iter().map(|row| count(row, 1)).sum()
        }
        Shape::Packed => {
            proconio::input!(from &mut source, _cols: usize, grid: [Bytes; len]);
            grid.iter().map(|row| count(row, b'1')).sum()
        }
    }
}

fn with_split(source: &mut dyn Read, shape: Shape) -> i64 {
    let text = io::read_to_string(source).unwrap();
    let tokens = text.split_ascii_whitespace();
    match shape {
        Shape::Integers => {
            tokens.skip(1).map(|token| token.parse().unwrap()).fold(0, i64::wrapping_add)
        }
        Shape::Spaced => {
            count(&tokens.skip(2).map(|token| token.parse().unwrap()).collect::<Vec<_>>(), 1)
        }
        Shape::Packed => {
            count(&tokens.skip(2).map(str::as_bytes).collect::<Vec<_>>().concat(), b'1')
        }
    }
}

/// Parses nothing, so it gives the length and not the answer.
fn only_the_bytes(source: &mut dyn Read, _: Shape) -> i64 {
    let mut buffer = vec![0; 1 << 16];
    let reads = std::iter::repeat_with(|| source.read(&mut buffer).unwrap() as i64);
    reads.take_while(|&len| len > 0).sum()
}
