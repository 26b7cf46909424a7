//! The failures after which another form of the bundle is worth a try.

use std::fmt;

#[derive(Debug)]
pub enum Setback {
    DoesNotCompile(String),
    ChangesMeaning,
}

impl fmt::Display for Setback {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::DoesNotCompile(errors) => errors,
            Self::ChangesMeaning => {
                "pruning changes what it does, and with less pruning it is too large or cannot be \
                 inlined. Look for an item that a macro writes, or an `impl` inside a function."
            }
        })
    }
}

impl std::error::Error for Setback {}
