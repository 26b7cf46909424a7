//! Arguments and results, as LeetCode's JSON.

use grid_io::{Input, Output, Result};
use std::fmt::{Display, Write};

/// A type that LeetCode passes or returns.
///
/// ```
/// use leetcode::Value;
///
/// let mut input = grid_io::Input::new(r#"board = [["a", "b"], []]"#.as_bytes());
/// let board = Vec::<Vec<char>>::read(input.arg("board")?)?;
/// assert_eq!(board, [vec!['a', 'b'], vec![]]);
/// # Ok::<(), grid_io::Error>(())
/// ```
pub trait Value: Sized {
    /// Reads one, after [`Input::arg`].
    fn read(input: &mut Input) -> Result<Self>;

    /// Appends it to `json`. It is taken by value so that a deep one is dropped a node at a time.
    fn write(self, json: &mut String);
}

/// Prints a result on a line, as LeetCode does.
///
/// ```
/// let mut text = Vec::new();
/// leetcode::print(&mut grid_io::Output::new(&mut text), vec![0.5, 2.0])?;
/// assert_eq!(text, b"[0.50000,2.00000]\n");
/// # Ok::<(), grid_io::Error>(())
/// ```
pub fn print(output: &mut Output, value: impl Value) -> Result<()> {
    let mut json = String::new();
    value.write(&mut json);
    output.line(json)
}

fn append(json: &mut String, value: impl Display) {
    write!(json, "{value}").expect("a string takes any text");
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Value for $integer {
            fn read(input: &mut Input) -> Result<Self> {
                input.int("an integer", ..)
            }

            fn write(self, json: &mut String) {
                append(json, self);
            }
        }
    )*};
}

integers!(i32, i64, u32);

impl Value for f64 {
    fn read(input: &mut Input) -> Result<Self> {
        input.float("a number", ..)
    }

    fn write(self, json: &mut String) {
        append(json, format_args!("{self:.5}"));
    }
}

impl Value for bool {
    fn read(input: &mut Input) -> Result<Self> {
        input.boolean()
    }

    fn write(self, json: &mut String) {
        append(json, self);
    }
}

impl Value for char {
    fn read(input: &mut Input) -> Result<Self> {
        let place = input.place()?;
        let text = input.quoted()?;
        text.parse().map_err(|_| {
            place.error(format!("expected one character, found {}", text.chars().count()))
        })
    }

    fn write(self, json: &mut String) {
        write_quoted(self.encode_utf8(&mut [0; 4]), json);
    }
}

impl Value for String {
    fn read(input: &mut Input) -> Result<Self> {
        input.quoted()
    }

    fn write(self, json: &mut String) {
        write_quoted(&self, json);
    }
}

fn write_quoted(text: &str, json: &mut String) {
    json.push('"');
    for character in text.chars() {
        match character {
            '"' => json.push_str("\\\""),
            '\\' => json.push_str("\\\\"),
            '\n' => json.push_str("\\n"),
            '\r' => json.push_str("\\r"),
            '\t' => json.push_str("\\t"),
            _ if is_unreadable(character) => {
                append(json, format_args!("\\u{:04x}", u32::from(character)));
            }
            _ => json.push(character),
        }
    }
    json.push('"');
}

/// Whether a reader would take it for a blank or for damage, were it not escaped.
fn is_unreadable(character: char) -> bool {
    let is_odd_blank = character.is_whitespace() && character != ' ';
    is_odd_blank || character.is_control() || matches!(character, '\u{feff}' | '\u{fffd}')
}

/// What a method that returns nothing gives.
impl Value for () {
    fn read(input: &mut Input) -> Result<Self> {
        let place = input.place()?;
        if input.null()? { Ok(()) } else { Err(place.error("expected `null`")) }
    }

    fn write(self, json: &mut String) {
        json.push_str("null");
    }
}

/// A place in a tree's level order.
impl Value for Option<i32> {
    fn read(input: &mut Input) -> Result<Self> {
        if input.null()? { Ok(None) } else { input.int("an integer or `null`", ..).map(Some) }
    }

    fn write(self, json: &mut String) {
        match self {
            Some(value) => value.write(json),
            None => ().write(json),
        }
    }
}

impl<T: Value> Value for Vec<T> {
    fn read(input: &mut Input) -> Result<Self> {
        input.array(T::read)
    }

    fn write(self, json: &mut String) {
        json.push('[');
        for (i, item) in self.into_iter().enumerate() {
            if i > 0 {
                json.push(',');
            }
            item.write(json);
        }
        json.push(']');
    }
}
