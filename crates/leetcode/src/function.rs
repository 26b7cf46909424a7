//! The case of a plain function: its arguments, one to a line or named as in a statement.

use crate::limits::Limit;
use crate::names;
use crate::value::Value;
use grid_io::{Input, Place, Result};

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

    /// The next argument.
    pub fn read<T: Value>(&mut self) -> Result<T> {
        self.advance()?;
        T::read(self.input)
    }

    /// The next argument, which must be within `limit`.
    pub fn read_within<T>(&mut self, limit: impl Limit<T>) -> Result<T> {
        let name = names::as_in_statement(self.advance()?);
        limit.read(self.input, &name)
    }

    /// Moves to the next argument, and gives its parameter. People rename parameters, so it may
    /// have any name but another's.
    fn advance(&mut self) -> Result<&'a str> {
        if self.input.at_end()? {
            let place = self.input.place()?;
            return self.miscounted(place, &self.taken.to_string());
        }
        let (parameters, name) = (self.parameters, self.parameters[self.taken]);
        self.taken += 1;
        let accepts = |given: &str| {
            names::same(given, name) || !parameters.iter().any(|other| names::same(given, other))
        };
        self.input.arg_if(name, accepts)?;
        Ok(name)
    }

    /// Checks that nothing follows the last argument.
    pub fn end(self) -> Result<()> {
        match leftover(self.input)? {
            Some(place) => self.miscounted(place, "more"),
            None => Ok(()),
        }
    }

    fn miscounted<T>(&self, place: Place, found: &str) -> Result<T> {
        let wanted = names::counted(self.parameters);
        Err(place.error(format!("expected {wanted}, found {found}")))
    }
}

/// Where the input goes on, if it does. The site puts zero-width spaces after some examples, and
/// those do not count.
pub(crate) fn leftover(input: &mut Input) -> Result<Option<Place>> {
    let place = input.place()?;
    // They are U+200B to U+200F, which differ only in the last of their three bytes.
    while input.eat(0xe2)? {
        if !input.eat(0x80)? || !(0x8b..=0x8f).any(|last| matches!(input.eat(last), Ok(true))) {
            return Ok(Some(place));
        }
    }
    Ok(if input.at_end()? { None } else { Some(place) })
}
