//! The case of a plain function: its arguments, one to a line or named as in a statement.

use crate::names;
use crate::value::Value;
use grid_io::{Input, Result};

/// Reads the arguments in turn.
pub struct Arguments<'a, 'input> {
    input: &'a mut Input<'input>,
    parameters: &'a [&'a str],
    taken: usize,
}

impl<'a, 'input> Arguments<'a, 'input> {
    /// The arguments for a function with these parameters.
    pub fn new(input: &'a mut Input<'input>, parameters: &'a [&'a str]) -> Self {
        Self { input, parameters, taken: 0 }
    }

    /// The next argument. People rename parameters, so it may have any name but another's.
    pub fn read<T: Value>(&mut self) -> Result<T> {
        if self.input.at_end()? {
            return self.miscounted(&self.taken.to_string());
        }
        let (parameters, name) = (self.parameters, self.parameters[self.taken]);
        self.taken += 1;
        let accepts = |given: &str| {
            names::same(given, name) || !parameters.iter().any(|other| names::same(given, other))
        };
        T::read(self.input.arg_if(name, accepts)?)
    }

    /// Checks that nothing follows the last argument.
    pub fn end(mut self) -> Result<()> {
        if self.input.at_end()? { Ok(()) } else { self.miscounted("more") }
    }

    fn miscounted<T>(&mut self, found: &str) -> Result<T> {
        let wanted = names::counted(self.parameters);
        Err(self.input.place()?.error(format!("expected {wanted}, found {found}")))
    }
}
