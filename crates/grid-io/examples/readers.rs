//! The benchmark's readers as a process, for `scripts/compare`.
//!
//! `readers SHAPE` prints an input, and `readers SHAPE READER` reads one from stdin.

#[path = "../benches/reading/readers.rs"]
mod readers;

use std::io::{self, Write};

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> io::Result<T> {
    let names: Vec<_> = table.iter().map(|entry| entry.0).collect();
    let unknown = || {
        io::Error::new(io::ErrorKind::InvalidInput, format!("expected one of {}", names.join(", ")))
    };
    table.iter().find(|entry| entry.0 == name).map(|entry| entry.1).ok_or_else(unknown)
}

fn main() -> io::Result<()> {
    let mut args = std::env::args().skip(1);
    let shape = named(&readers::SHAPES, &args.next().unwrap_or_default())?;
    match args.next() {
        Some(reader) => writeln!(
            io::stdout(),
            "{}",
            named(&readers::READERS, &reader)?(&mut io::stdin(), shape)
        ),
        None => io::stdout().write_all(readers::text(shape).as_bytes()),
    }
}
