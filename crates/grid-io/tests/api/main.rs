//! The library's rules, and the ways of delivering an input that their tests share.

mod errors;
mod forms;
mod grids;
mod memory;
mod paths;
mod spaces;
mod writing;

use grid_io::Input;
use proptest::test_runner::{Config, RngSeed};
use std::io::{self, Read};

const BITS: &[(u8, u8)] = &[(b'0', 0), (b'1', 1)];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Delivers its pieces one read at a time.
struct Pieces<'a>(Vec<&'a [u8]>);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.0.last().is_some_and(|piece| piece.is_empty()) {
            self.0.pop();
        }
        self.0.last_mut().map_or(Ok(0), |piece| piece.read(buffer))
    }
}

fn split_at(text: &[u8], cut: usize) -> Input<'_> {
    Input::new(Pieces(vec![&text[cut..], &text[..cut]]))
}

fn every_split(text: &[u8]) -> impl Iterator<Item = Input<'_>> {
    (0..text.len()).map(|cut| split_at(text, cut)).chain([byte_by_byte(text)])
}

/// Never has enough in its buffer for a fast path.
fn byte_by_byte(text: &[u8]) -> Input<'_> {
    Input::new(Pieces(text.chunks(1).rev().collect()))
}
