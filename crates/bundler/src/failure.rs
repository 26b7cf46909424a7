//! The one kind of failure after which another form of the bundle is worth a try.

use std::fmt;

#[derive(Debug)]
pub struct DoesNotCompile(pub String);

impl fmt::Display for DoesNotCompile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for DoesNotCompile {}
